"""How much likelier a hypothesis is than Whisper supposes, given what the game listens for."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from loudlib._hearing.engine import Priors, Vocabulary
from loudlib._hearing.whisper.calibration import Against, Calibration, For
from loudlib._hearing.whisper.hypothesis import Hypothesis, log_sum, pieces
from loudlib._hearing.whisper.lexicon import LONGEST, Lexicon, Span
from loudlib._hearing.whisper.thresholds import BARS, SEARCH, SPOTTING, STREAMING
from loudlib._words.language import FUNCTION_WORDS, is_word

_USUAL_LIST, _SHORTEST_LIST = 300, 100


@dataclass
class PriorFeatures:
    """Each is summed over the phrases of a hypothesis."""

    answer: For = 0
    command: For = 0
    everyday: For = 0
    pieces: For = 0
    lit: For = 0  # 1 for an answer on a lit letter, and -1 for one that is not, or is used
    again: For = 0  # the support of earlier sayings
    list_size: Against = 0  # as a log, for an answer that is not an everyday one
    further: Against = 0  # there are several: whoever says two may well say five
    led_in: Against = 0  # it ends a sentence
    amid: Against = 0  # other words follow it
    non_word: Against = 0  # "krum" is more likely a spelling of "crumb" than a rival to it


def fixed_prior(hypothesis: Hypothesis) -> float:
    return SEARCH.variant * sum(span.entry.variant for span in hypothesis.spans)


class Prior:
    """`support` is what earlier sayings lend to each `Hypothesis.call`."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        lexicon: Lexicon,
        calibration: Calibration,
        support: Mapping[str, float] | None = None,
    ) -> None:
        self.vocabulary, self.lexicon, self.calibration = vocabulary, lexicon, calibration
        self.support, self._weights = support or {}, dict(calibration.prior)
        if vocabulary.awaited:
            self._weights |= SPOTTING.priors
        elif vocabulary.sentences:
            self._weights |= STREAMING.between_turns
        weights, self._lit = self._weights, vocabulary.priors.initials.lower()
        self._list_size = math.log(max(lexicon.answers, _SHORTEST_LIST) / _USUAL_LIST)
        self._listed = weights["answer"] + weights["everyday"]
        self._begun: dict[str, float] = {}  # the most support for a call that begins so
        for call, lent in sorted(self.support.items(), key=lambda each: each[1]):
            self._begun |= {call[:size]: lent for size in range(1, len(call) + 1)}
        self.most_hope = max(map(self.hope, ["?", *self._lit, *self.support]))

    def after(self, support: Mapping[str, float]) -> "Prior":
        return Prior(self.vocabulary, self.lexicon, self.calibration, support)

    def without_letters(self) -> "Prior":
        vocabulary = replace(self.vocabulary, priors=Priors())
        return Prior(vocabulary, self.lexicon, self.calibration, self.support)

    def would_overrule(self, hypotheses: Iterable[Hypothesis]) -> bool:
        """Whether the letters speak against a word that was heard clearly."""
        plain = max(hypotheses, key=lambda each: each.log_p)
        if not self._lit or plain.log_p < math.log(BARS.clear) or not plain.call:
            return False
        if plain.spans:
            return self.lit(plain.spans[0], plain.spans) <= 0
        return plain.is_english

    def hope(self, letters: str) -> float:
        """About the most that a first word which begins so can gain by being listed."""
        weights = self._weights
        lit = weights["lit"] * (1 if letters[0] in self._lit else -1) if self._lit else 0
        command = weights["command"] if self.lexicon.begins_a_command(letters) else 0
        return max(self._listed + lit, command) + weights["again"] * self._begun.get(letters, 0)

    def lit(self, span: Span, spans: Sequence[Span]) -> int:
        """The letters say nothing of a second answer."""
        entry = span.entry
        if not self._lit or entry.command or span != spans[0]:
            return 0
        fresh = entry.phrase not in self.vocabulary.priors.used
        return 1 if fresh and entry.letters[0] in self._lit else -1

    def features(self, hypothesis: Hypothesis) -> PriorFeatures:
        it, others, said = PriorFeatures(), hypothesis.others, hypothesis.said
        whole = (said[at] for at in others if hypothesis.closed or at < len(said) - 1)
        it.non_word = sum(not is_word(word) and word not in FUNCTION_WORDS for word in whole)
        if self.support and not hypothesis.unfinished:
            it.again = self.support.get(hypothesis.call, 0)
        # A phrase gains once, or a stutter of Whisper's would beat the plain word.
        for span in {each.entry.phrase: each for each in reversed(hypothesis.spans)}.values():
            entry = span.entry
            if entry.command and others and self.vocabulary.sentences:
                continue  # a sentence is understood by its meaning, and must not be bent
            everyday = entry.phrase in self.vocabulary.everyday
            it.answer += not entry.command
            it.command += entry.command
            it.everyday += everyday
            it.list_size += 0 if everyday or entry.command else self._list_size
            it.pieces += pieces(hypothesis.words[span.first : span.last])
            it.lit += self.lit(span, hypothesis.spans)
            it.further = max(it.further, span != hypothesis.spans[0])
            followed = bool(others) and others[-1] > span.first
            it.amid += followed
            it.led_in += bool(others) and not followed
        return it

    def weigh(self, hypothesis: Hypothesis, final: bool = False) -> Hypothesis:
        """Until it is `final`, the beginning of a phrase is trusted to become one."""
        said, lexicon = hypothesis.said, self.lexicon
        spans = tuple(lexicon.spans(said, hypothesis.pauses))
        hypothesis = replace(hypothesis, spans=spans, closed=hypothesis.closed or final)
        prior, opens = self._total(hypothesis), []
        for first in range(max(0, len(said) - LONGEST), 0 if final else len(said)):
            if lexicon.begins(letters := "".join(said[first:])):
                opens.append(letters)
                if not hypothesis.closed or lexicon.leads_on(said[first:]):
                    prior = max(prior, self._hoped_for(hypothesis, first))
        return replace(hypothesis, prior=prior, opens=tuple(opens))

    def ranked(self, hypotheses: Iterable[Hypothesis]) -> list[Hypothesis]:
        """Finished ones, weighed afresh."""
        weighed = (replace(each, prior=self._total(each)) for each in hypotheses)
        return sorted(weighed, key=lambda each: -each.score)

    def chances(self, hypotheses: Iterable[Hypothesis]) -> dict[str, float]:
        """Of each call, by its sound and the list alone."""
        plain, trust = self.without_letters().after({}), self.calibration.trust
        scores = [(each, trust * (each.log_p + plain._total(each))) for each in hypotheses]
        total, found = log_sum(score for _, score in scores), dict[str, float]()
        for each, score in scores:
            if each.call and not each.unfinished:
                found[each.call] = found.get(each.call, 0) + math.exp(score - total)
        return found

    def spelling(self, hypotheses: Iterable[Hypothesis]) -> Hypothesis:
        """The likeliest with no list in mind, though with a dictionary."""
        cost = self._weights["non_word"]
        return max(hypotheses, key=lambda each: each.log_p + cost * self.features(each).non_word)

    def _hoped_for(self, hypothesis: Hypothesis, first: int) -> float:
        """The prior, should the words from `first` on become a phrase."""
        weights = self._weights
        if not first:
            return self.hope("".join(hypothesis.said)) + weights["pieces"] * pieces(
                hypothesis.words
            )
        spans = tuple(span for span in hypothesis.spans if span.last <= first)
        before = replace(hypothesis, said=hypothesis.said[:first], spans=spans, closed=True)
        costs = weights["further"] * (len(spans) == 1) + weights["led_in"] * bool(before.others)
        return self._total(before) + weights["answer"] + costs

    def _total(self, hypothesis: Hypothesis) -> float:
        features = vars(self.features(hypothesis))
        fitted = sum(self._weights[name] * value for name, value in features.items() if value)
        return float(fitted + fixed_prior(hypothesis))
