"""How much likelier a hypothesis is than Whisper supposes, given what the game listens for."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from loudlib._hearing.engine import Vocabulary
from loudlib._hearing.whisper.hypothesis import Hypothesis, rarity
from loudlib._hearing.whisper.lexicon import LONGEST, Lexicon, Span
from loudlib._hearing.whisper.thresholds import SPOTTING
from loudlib._words.language import FUNCTION_WORDS, is_word

_USUAL_LIST, _SHORTEST_LIST = 300, 100


@dataclass
class PriorFeatures:
    """Each is summed over the phrases of a hypothesis."""

    answer: float = 0
    command: float = 0
    everyday: float = 0
    list_size: float = 0  # as a log, for an answer that is not an everyday one
    variant: float = 0
    rarity: float = 0
    aimed: float = 0  # it begins with one of the initials
    unaimed: float = 0
    used: float = 0
    further: float = 0  # it follows another phrase
    amid: float = 0  # there are other words too
    non_word: float = 0  # "krum" is more likely a spelling of "crumb" than a rival to it


class Prior:
    def __init__(
        self, vocabulary: Vocabulary, lexicon: Lexicon, weights: Mapping[str, float]
    ) -> None:
        if vocabulary.awaited:
            changes = {"answer": SPOTTING.boost, "further": -SPOTTING.boost}
            weights = {name: weight + changes.get(name, 0) for name, weight in weights.items()}
        self.vocabulary, self.lexicon, self._weights = vocabulary, lexicon, weights
        self._list_size = math.log(max(lexicon.answers, _SHORTEST_LIST) / _USUAL_LIST)
        # About the most that a word can gain by turning out to be listed.
        listed = max(weights["answer"] + weights["everyday"], weights["command"])
        self.hope = listed + weights["aimed"] * bool(vocabulary.priors.initials)

    def aim(self, span: Span, spans: Sequence[Span]) -> int:
        """1 on one of the initials and -1 off them. They say nothing of a second answer."""
        initials = self.vocabulary.priors.initials
        if not initials or span.entry.command or span != spans[0]:
            return 0
        return 1 if span.entry.initial in initials else -1

    def features(self, hypothesis: Hypothesis) -> PriorFeatures:
        it, others, said = PriorFeatures(), hypothesis.others, hypothesis.said
        whole = (said[at] for at in others if hypothesis.closed or at < len(said) - 1)
        it.non_word = sum(not is_word(word) and word not in FUNCTION_WORDS for word in whole)
        # A phrase gains once, or a stutter of Whisper's would beat the plain word.
        for span in {each.entry.phrase: each for each in reversed(hypothesis.spans)}.values():
            entry, aim = span.entry, self.aim(span, hypothesis.spans)
            if entry.command and others and self.vocabulary.sentences:
                continue  # a sentence is understood by its meaning, and must not be bent
            everyday = entry.phrase in self.vocabulary.everyday
            it.answer += not entry.command
            it.command += entry.command
            it.everyday += everyday
            it.list_size += 0 if everyday or entry.command else self._list_size
            it.variant += entry.variant
            it.rarity += rarity(hypothesis.words[span.first : span.last])
            it.aimed += aim > 0
            it.unaimed += aim < 0
            it.used += entry.phrase in self.vocabulary.priors.used
            it.further += span != hypothesis.spans[0]
            it.amid += bool(others)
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

    def _hoped_for(self, hypothesis: Hypothesis, first: int) -> float:
        """The prior, should the words from `first` on become a phrase."""
        weights, initials = self._weights, self.vocabulary.priors.initials
        if not first:
            missed = bool(initials) and hypothesis.said[0][0].upper() not in initials
            return self.hope - weights["aimed"] * missed
        spans = tuple(span for span in hypothesis.spans if span.last <= first)
        before = replace(hypothesis, said=hypothesis.said[:first], spans=spans, closed=True)
        costs = weights["further"] * bool(spans) + weights["amid"] * bool(before.others)
        return self._total(before) + weights["answer"] + costs

    def _total(self, hypothesis: Hypothesis) -> float:
        features = vars(self.features(hypothesis))
        return float(sum(self._weights[name] * value for name, value in features.items()))
