"""One window's hypotheses, turned into what was heard."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from loudlib._hearing.engine import Heard
from loudlib._hearing.whisper.alignment import Alignment
from loudlib._hearing.whisper.confidence import Candidate, Confidence, PhraseEvidence, Verdict
from loudlib._hearing.whisper.hypothesis import ASIDES, Hypothesis, log_sum, spelled
from loudlib._hearing.whisper.lexicon import LONGEST, Span
from loudlib._hearing.whisper.priors import Prior
from loudlib._hearing.whisper.thresholds import BARS, BEAMS, CONTEXT, STREAMING
from loudlib._hearing.whisper.voice_activity import AudioBuffer, Endpoint, Segment
from loudlib._words.language import FUNCTION_WORDS

# Evidence beyond these says no more.
_MOST_ODDS, _MOST_UNDER, _SHORT_WORD = 6.0, 12.0, 4


class Talk(NamedTuple):
    """A word that was neither listed nor an aside."""

    end: int
    level: float
    clause: int  # how many such words its clause had held so far, or 0 if it ended there


class Window(NamedTuple):
    start: int
    end: int
    hypotheses: list[Hypothesis]
    uncalled: float
    prior: Prior

    @property
    def runner_up(self) -> Hypothesis | None:
        """The likeliest phrase on its own, if the best transcript has none and only they matter."""
        best, vocabulary = self.hypotheses[0], self.prior.vocabulary
        if best.spans or vocabulary.sentences or vocabulary.free:
            return None
        near = (each for each in self.hypotheses if each.score > best.score - BEAMS.full.reach)
        return next(
            (each for each in near if each.spans and each.call and not each.unfinished), None
        )

    @property
    def is_clear(self) -> bool:
        """Whether a little more sound is unlikely to change it."""
        best = self.hypotheses[0]
        return not best.unfinished and best.log_p > STREAMING.clear_log_p


class Utterance:
    def __init__(
        self,
        window: Window,
        best: Hypothesis,
        segment: Segment,
        audio: AudioBuffer,
        earlier: Sequence[Talk],
        confidence: Confidence,
    ) -> None:
        self.best, self._hypotheses, self._uncalled = best, window.hypotheses, window.uncalled
        self._prior, self._vocabulary = window.prior, window.prior.vocabulary
        self._segment, self._confidence = segment, confidence
        self._times = Alignment(self.best, audio, window.start, segment)
        self.edges, self._others = self._times.edges, self.best.others
        self._earlier = [talk for talk in earlier if talk.end > segment.start - CONTEXT.nearby]
        recent = self._earlier and self._earlier[-1].end > segment.start - CONTEXT.same_breath
        self._carried = self._earlier[-1].clause if recent else 0

    @property
    def is_settled(self) -> bool:
        """Whether it is only sure phrases that no further sound is likely to change."""
        best = self.best
        if best.unfinished or self._others or not best.spans:
            return False
        first, last, entry = best.spans[-1]
        if last < len(best.said) or self.lead(last) < last:
            return False
        if self._prior.lexicon.may_grow("".join(best.said[first:]), entry.phrase):
            return False
        verdicts = (self.verdict(span, STREAMING.early_margin) for span in best.spans)
        return min(verdicts) == Verdict.ACCEPT

    @property
    def is_a_sentence(self) -> bool:
        """Whether it is to be reported whole, whatever phrases it holds."""
        return self._vocabulary.sentences and bool(self._others) and len(self.best.words) > 1

    def finished(self) -> int:
        """How many words of talk that goes on are surely whole. The rest will be decoded again."""
        count = len(self.best.words)
        count -= bool(count) and not (self._times.sound_follows or self.best.unfinished)
        return min([count, *(s.first for s in self.best.spans if s.first < count < s.last)])

    def lead(self, count: int) -> int:
        """The word from which the first `count` may be the start of a longer phrase."""
        for first in range(max(0, count - LONGEST), count):
            said = self.best.said[first:count]
            inside = any(span.first < first < span.last for span in self.best.spans)
            if (
                self._prior.lexicon.leads_on(said)
                and not inside
                and not FUNCTION_WORDS.issuperset(said)
            ):
                return first
        return count

    def talk(self, count: int) -> list[Talk]:
        """What the next utterance should know of, once `count` words of this one are reported."""
        own = []
        for at in self._others if len(self._others) > 1 else ():
            if at < count:
                goes_on = not self._segment.endpoint and at + 1 not in self.best.pauses
                clause = sum(other <= at for other in self._clause(at, at + 1)) * goes_on
                own.append(Talk(self.edges[at + 1], self._times.level(at, at + 1), clause))
        return self._earlier + own

    def heard(self, first: int, last: int, held: bool = False) -> list[Heard]:
        heard: list[Heard] = []
        for span in () if self.is_a_sentence else self.best.spans:
            if span.first >= first and span.last <= last and (verdict := self.verdict(span)):
                heard += self._unlisted(first, span.first, held)
                times, alone = self._times.seconds(*span[:2]), not (self._others or self._carried)
                heard.append(
                    Heard(span.entry.phrase, *times, True, verdict == Verdict.ASK, alone, held)
                )
                first = span.last
        return heard + self._unlisted(first, last, held)

    def _unlisted(self, first: int, last: int, held: bool) -> list[Heard]:
        words, vocabulary = self.best.words[first:last], self._vocabulary
        whole = last - first == len(self.best.words) and self._segment.endpoint != Endpoint.NONE
        log_p = sum(word.log_p for word in words)
        if whole and not self.is_a_sentence:  # the list had its chance, and must not colour this
            unaided = self._prior.spelling(self._hypotheses)
            words, log_p = unaided.words, unaided.log_p
        meant = words and (vocabulary.sentences or not ASIDES.issuperset(w.letters for w in words))
        noise = not words and log_p > CONTEXT.noise_log_p
        if not (meant or (whole and self._is_a_shout and not noise)):
            return []
        each = log_p / max(1, len(words))
        legible = each > CONTEXT.legible_log_p or vocabulary.free or vocabulary.sentences
        times = self._times.seconds(first, max(last, 1))
        doubtful, alone = not words or each < CONTEXT.trusted_log_p, whole and not self._carried
        return [Heard(spelled(words) if legible else "", *times, False, doubtful, alone, held)]

    @property
    def _is_a_shout(self) -> bool:
        it = self._segment
        short = it.end - it.start < CONTEXT.longest_shout
        return (
            short and it.under < CONTEXT.shout_under and it.peak - it.murmur > 2 * CONTEXT.as_loud
        )

    def _clause(self, first: int, last: int) -> list[int]:
        """The other words that no comma or stop parts from these."""
        opens = max((at for at in self.best.pauses if at <= first), default=0)
        closes = min((at for at in self.best.pauses if at >= last), default=len(self.best.words))
        return [at for at in self._others if opens <= at < closes]

    def verdict(self, span: Span, margin: float = 0.0) -> Verdict:
        clause = self._clause(span.first, span.last)
        size = len(clause) + self._carried * all(at > span.first for at in self.best.pauses)
        buried = size > CONTEXT.longest_clause or any(at > span.first for at in clause)
        if buried and not span.entry.command:
            return Verdict.IGNORE
        entry, times = span.entry, self._times.seconds(span.first, span.last)
        if entry.command:
            bar = BARS.between_turns if self._vocabulary.sentences else BARS.command
        elif size or self._uncalled > BARS.clear:
            bar = BARS.in_talk
        else:
            repeated = self._prior.support.get(entry.letters, 0) >= BARS.support
            bar = BARS.repeated if repeated else BARS.answer
        candidate = Candidate(entry.phrase, *times, self._evidence(span), bar)
        return self._confidence.judge(candidate, self._vocabulary.caution + margin)

    def _evidence(self, span: Span) -> PhraseEvidence:
        first, last, entry = span
        words = self.best.words[first:last]
        holding = [each for each in self._hypotheses if each.holds(entry.phrase)]
        rivals = [each for each in self._hypotheses if not each.holds(entry.phrase)]
        trust = self._prior.calibration.trust
        against = log_sum(trust * each.score for each in rivals)
        level = self._times.level(first, last)
        nearby = [talk.level for talk in self._earlier]
        nearby += [self._times.level(at, at + 1) for at in self._others]
        return PhraseEvidence(
            odds=min(log_sum(trust * each.score for each in holding) - against, _MOST_ODDS),
            log_p=max(sum(word.log_p for word in words), log_sum(each.log_p for each in holding)),
            letters=math.log(max(len(entry.letters), _SHORT_WORD)),
            uncalled=self._uncalled,
            talk=math.log1p(sum(other > level - CONTEXT.as_loud for other in nearby)),
            under=min(self._segment.loudest - level, _MOST_UNDER),
        )
