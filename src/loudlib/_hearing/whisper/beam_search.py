"""A beam search for what was said, which favours the vocabulary but is not confined to it.

The hypotheses that stray from the list are what the listed ones have to beat.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from operator import add, attrgetter

import numpy as np

from loudlib._hearing.whisper.hypothesis import Hypothesis, SpelledWord, log_sum
from loudlib._hearing.whisper.network import Tree
from loudlib._hearing.whisper.priors import Prior
from loudlib._hearing.whisper.thresholds import SEARCH, Beam
from loudlib._hearing.whisper.tokens import Tokens
from loudlib._models.whisper.checkpoint import Floats

_CUT_OFF = -3.0  # the log-probability of an ending that the search imposes
_LONGEST_WORD = 24
_KEPT = 12  # a hypothesis further behind than this has no say


class _Pool(dict[object, Hypothesis]):
    """Hypotheses that differ only in capitals, marks or tokens share their probability."""

    def add(self, new: Hypothesis) -> None:
        key = new.said, new.closed, new.unfinished
        if old := self.get(key):
            likelier = max(old, new, key=lambda each: each.log_p)
            new = replace(likelier, log_p=log_sum((old.log_p, new.log_p)))
        self[key] = new


def _ranked(hypotheses: Iterator[Hypothesis]) -> list[Hypothesis]:
    return sorted(hypotheses, key=lambda each: -each.score)


def _loops(said: tuple[str, ...]) -> bool:
    return (len(said) > 2 and len(set(said[-3:])) == 1) or len("".join(said[-1:])) > _LONGEST_WORD


class BeamSearch:
    """With `rivals`, no prior raises the bar, so "lettuce" is spelled out beside "letter"."""

    def __init__(
        self, tree: Tree, tokens: Tokens, prior: Prior, beam: Beam, rivals: bool = False
    ) -> None:
        self._tree, self._tokens, self._prior, self._beam = tree, tokens, prior, beam
        self._standing: Callable[[Hypothesis], float] = attrgetter("log_p" if rivals else "score")
        self._done = _Pool()

    def run(self, root: int, first: Floats, steps: int) -> list[Hypothesis]:
        """The likeliest hypotheses after that node, best first. `first` scores what follows it."""
        tree, rows, beam = self._tree, first[None], [Hypothesis(root)]
        width = self._beam.width
        for step in range(steps):
            going = []
            for hypothesis, scores in zip(beam, rows, strict=True):
                cut_off = step == steps - 1 or _loops(hypothesis.said)
                self._end(hypothesis, scores, cut_off)
                going += [] if cut_off else [(hypothesis, scores)]
            reeled_off = any(len(each.spans) > 1 and not each.others for each in beam)
            narrowest = width if reeled_off else SEARCH.narrowest
            beam = self._next_beam(going, max(narrowest, width - 3 * step))
            if not beam:
                break
            rows = tree.grow([each.node for each in beam], [each.token for each in beam])
            beam = [replace(each, node=len(tree) - len(beam) + n) for n, each in enumerate(beam)]
        done = _ranked(iter(self._done.values()))
        least = max(each.log_p for each in done) - self._beam.reach
        return [each for each in done if each.log_p > least or each.score > done[0].score - _KEPT]

    def _end(self, hypothesis: Hypothesis, scores: Floats, cut_off: bool) -> None:
        ended = self._prior.weigh(hypothesis, final=True)
        whole, unfinished = scores[[self._tokens.end, self._tokens.unfinished]].tolist()
        self._done.add(replace(ended, log_p=ended.log_p + whole))
        unfinished = max(unfinished, _CUT_OFF) if cut_off else unfinished
        self._done.add(replace(ended, log_p=ended.log_p + unfinished, unfinished=True))

    def _next_beam(self, going: list[tuple[Hypothesis, Floats]], width: int) -> list[Hypothesis]:
        best = max(map(self._standing, self._done.values()))
        plainest = max(each.log_p for each in self._done.values())
        ahead = max([plainest, *(each.log_p + float(scores.max()) for each, scores in going)])
        bar, unaided_bar = max(best, ahead) - self._beam.reach, ahead - self._beam.unaided_reach
        grown = _Pool()
        for hypothesis, scores in going:
            for number, log_p in self._successors(hypothesis, scores, bar, unaided_bar, width):
                grown.add(self._extended(hypothesis, number, log_p))
        ranked = _ranked(map(self._prior.weigh, grown.values()))
        # The best without their priors may be the truth.
        plain = sorted((h for h in ranked if h.log_p > unaided_bar), key=lambda each: -each.log_p)
        beaten = not plain or plain[0].log_p < plainest - 1
        if not ranked or (beaten and ranked[0].score < best - SEARCH.give_up):
            for each in ranked:  # they count against the best, by at most this much
                if not (each.spans or each.opens):
                    self._done.add(replace(each, closed=True))
            return []
        least = max(best, *map(self._standing, ranked)) - self._beam.reach
        unaided = plain[: min(SEARCH.unaided, width // 2)]
        others = [h for h in ranked if h.score > least and not any(h is kept for kept in unaided)]
        return [*unaided, *others][:width]

    def _successors(
        self, old: Hypothesis, scores: Floats, bar: float, unaided_bar: float, width: int
    ) -> list[tuple[int, float]]:
        """The tokens worth following, each with its log-probability."""
        prior, begins, least = self._prior, self._prior.lexicon.begins, bar - old.score
        least_free = min(least, unaided_bar - old.log_p)
        scores = scores[: self._tokens.end]
        numbers = np.flatnonzero(scores > least_free - (0 if old.words else prior.most_hope))
        numbers = numbers[numbers != self._tokens.unfinished]
        shortlist = SEARCH.shortlist if old.words else SEARCH.first_shortlist
        numbers = numbers[np.argsort(-scores[numbers])[:shortlist]]
        free: list[tuple[int, float]] = []
        listed = []
        for number, log_p in zip(numbers.tolist(), scores[numbers].tolist(), strict=True):
            token = self._tokens[number]
            if len(free) < SEARCH.free and log_p > least_free:
                free += [(number, log_p)] if token.letters or not old.closed else []
            elif token.letters and (
                any(begins(letters + token.letters) for letters in old.opens)
                or ((token.opens or old.closed) and begins(token.letters))
            ):
                hope = log_p + (0 if old.words else prior.hope(token.letters))
                listed += [(hope, number, log_p)] if hope > least else []
        listed.sort(reverse=True)
        hopeful = (each for each in listed[: 2 * width] if each[0] > listed[0][0] - _KEPT)
        return free + [(number, log_p) for _, number, log_p in hopeful]

    def _extended(self, old: Hypothesis, number: int, log_p: float) -> Hypothesis:
        token, words, pauses = self._tokens[number], old.words, old.pauses
        if token.letters:
            word = SpelledWord(token.letters, token.text, (self._tree.frames[old.node],), log_p)
            if not (token.opens or old.closed):
                words, word = words[:-1], SpelledWord(*map(add, words[-1], word))
            words = (*words, word)
        else:
            words = (*words[:-1], words[-1]._replace(text=words[-1].text + token.text))
            pauses = (*pauses, len(words)) if token.pause else pauses
        said = tuple(word.letters for word in words)
        return Hypothesis(
            old.node, number, words, said, pauses, token.closes, log_p=old.log_p + log_p
        )
