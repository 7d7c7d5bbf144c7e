"""A beam search for what was said, which favours the vocabulary but is not confined to it.

The hypotheses that stray from the list are what the listed ones have to beat.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from operator import add, attrgetter

import numpy as np

from loudlib._hearing.whisper.hypothesis import Hypothesis, SpelledWord, log_sum
from loudlib._hearing.whisper.network import Tree
from loudlib._hearing.whisper.priors import Prior
from loudlib._hearing.whisper.thresholds import SEARCH
from loudlib._hearing.whisper.tokens import Tokens
from loudlib._models.whisper.checkpoint import Floats

_CUT_OFF = -3.0  # the log-probability of an ending that the search imposes
_LONGEST_WORD = 24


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

    def __init__(self, tree: Tree, tokens: Tokens, prior: Prior, rivals: bool = False) -> None:
        self._tree, self._tokens, self._prior = tree, tokens, prior
        self._standing: Callable[[Hypothesis], float] = attrgetter("log_p" if rivals else "score")
        self._done = _Pool()

    def run(self, task: int, steps: int, width: int) -> list[Hypothesis]:
        """The likeliest hypotheses after the prompt for this task, best first."""
        tree, rows = self._tree, self._tree.plant([*self._tokens.prompt, task])
        beam = [Hypothesis(len(tree) - 1)]
        for step in range(steps):
            going = []
            for hypothesis, scores in zip(beam, rows, strict=True):
                cut_off = step == steps - 1 or _loops(hypothesis.said)
                self._end(hypothesis, scores, cut_off)
                going += [] if cut_off else [(hypothesis, scores)]
            beam = self._next_beam(going, max(SEARCH.narrowest, width - 2 * max(0, step - 1)))
            if not beam:
                break
            rows = tree.grow([each.node for each in beam], [each.token for each in beam])
            beam = [replace(each, node=len(tree) - len(beam) + n) for n, each in enumerate(beam)]
        return _ranked(iter(self._done.values()))

    def _end(self, hypothesis: Hypothesis, scores: Floats, cut_off: bool) -> None:
        ended = self._prior.weigh(hypothesis, final=True)
        whole, unfinished = scores[[self._tokens.end, self._tokens.unfinished]].tolist()
        self._done.add(replace(ended, log_p=ended.log_p + whole))
        unfinished = max(unfinished, _CUT_OFF) if cut_off else unfinished
        self._done.add(replace(ended, log_p=ended.log_p + unfinished, unfinished=True))

    def _next_beam(self, going: list[tuple[Hypothesis, Floats]], width: int) -> list[Hypothesis]:
        best = max(map(self._standing, self._done.values()))
        lead = max([best, *(each.log_p + float(scores.max()) for each, scores in going)])
        grown = _Pool()
        for hypothesis, scores in going:
            for each in self._successors(hypothesis, scores, lead - SEARCH.reach):
                grown.add(each)
        ranked = _ranked(map(self._prior.weigh, grown.values()))
        if not ranked or ranked[0].score < best - SEARCH.give_up:
            for each in ranked:  # they count against the best, by at most this much
                if not (each.spans or each.opens):
                    self._done.add(replace(each, closed=True))
            return []
        least = max(best, *map(self._standing, ranked)) - SEARCH.reach
        # The best without their priors may be the truth.
        unaided = sorted(ranked, key=lambda each: -each.log_p)[: min(SEARCH.unaided, width // 2)]
        others = [each for each in ranked if not any(each is kept for kept in unaided)]
        return [each for each in (*unaided, *others) if each.score > least][:width]

    def _successors(self, old: Hypothesis, scores: Floats, bar: float) -> Iterator[Hypothesis]:
        begins, least = self._prior.lexicon.begins, bar - old.score
        scores = scores[: self._tokens.end]
        numbers = np.flatnonzero(scores > least - (0 if old.words else self._prior.hope))
        numbers = numbers[numbers != self._tokens.unfinished]
        shortlist = SEARCH.shortlist if old.words else SEARCH.first_shortlist
        numbers = numbers[np.argsort(-scores[numbers])[:shortlist]]
        for rank, number in enumerate(numbers.tolist()):
            token, log_p = self._tokens[number], float(scores[number])
            free = rank < SEARCH.free and log_p > least
            if not token.letters:
                wanted = free and not old.closed
            else:
                wanted = (
                    free
                    or any(begins(letters + token.letters) for letters in old.opens)
                    or ((token.opens or old.closed) and begins(token.letters))
                )
            if wanted:
                yield self._extended(old, number, log_p)

    def _extended(self, old: Hypothesis, number: int, log_p: float) -> Hypothesis:
        token, words, pauses = self._tokens[number], old.words, old.pauses
        if token.letters:
            frame, rarity = self._tree.frames[old.node], math.log1p(number / 100)
            word = SpelledWord(token.letters, token.text, (frame,), log_p, rarity)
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
