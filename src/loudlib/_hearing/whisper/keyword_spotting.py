"""Listening for a few awaited phrases in talk that never pauses.

Windows overlap, and a sound that stands out and ends gets one at once. The model is first asked
what was called out in it. Failing that, it is transcribed, since a guess may be in a sentence.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from loudlib._hearing.engine import Heard
from loudlib._hearing.whisper.alignment import Alignment
from loudlib._hearing.whisper.confidence import Candidate, KeywordEvidence, Verdict
from loudlib._hearing.whisper.decoder import Decoder
from loudlib._hearing.whisper.features import FRAME_RATE
from loudlib._hearing.whisper.hypothesis import ASIDES, Hypothesis, log_sum, spelled
from loudlib._hearing.whisper.lexicon import Span
from loudlib._hearing.whisper.thresholds import ACTIVITY, BARS, BEAMS, CONTEXT, SPOTTING, STREAMING
from loudlib._hearing.whisper.voice_activity import Endpoint, Segment, find_segment
from loudlib._words.pronunciation import sound_close, speech_sounds

_LEAST_LOG_P, _MOST_ODDS = -12.0, 4.0  # evidence beyond these says no more
_UNSEEN = -5.0  # the log-probability of the rivals that the search did not reach
_SAME_TIME = 0.25  # seconds between two sightings of one spoken phrase
_SAID_AGAIN = 0.6  # and between two reports, since times are rough under other voices
_REMEMBERED = 20


class _Sighting(NamedTuple):
    """What one look made of a stretch of sound."""

    phrase: str  # empty for other words
    start: float
    end: float
    log_p: float


class KeywordSpotter(Decoder):
    _decoded = 0  # the end of the latest window
    _paused = 0  # the latest endpoint
    _reported: tuple[Heard, ...] = ()
    _sighted: tuple[_Sighting, ...] = ()

    @property
    def unreported(self) -> int:
        ends = (round(each.end * FRAME_RATE) for each in self._reported if each.listed)
        return max([self.since, *ends])

    def restart(self, since: int) -> None:
        self.since, self._decoded = since, max(self._decoded, since)
        self._paused = max(self._paused, since)

    def advance(self, now: int, behind: float) -> list[Heard]:
        self.since = max(self.since, now - SPOTTING.window)
        segment = find_segment(self._audio, max(self.since, self._paused), now)
        if segment and segment.endpoint == Endpoint.FINAL:
            wanted = not (segment.is_slight or segment.is_background or behind > STREAMING.drop_all)
            heard = self._decode(segment, now, behind) if wanted else []
            self._paused = now
            if wanted:
                return heard
        hop = SPOTTING.hurried_hop if behind > STREAMING.hurry else SPOTTING.hop
        if now - self._decoded < hop:
            return []
        sound = find_segment(self._audio, self.since, now)
        news = sound and self._audio.peak(self._decoded, now) > sound.floor + ACTIVITY.rise
        if not (sound and news) or behind > STREAMING.drop_talk:
            self.since = max(self.since, now - STREAMING.lead - ACTIVITY.soft_onset)
            return []
        if now - self.since < SPOTTING.window:  # the first sound after a lull may end by itself
            return []
        return self._decode(replace(sound, endpoint=Endpoint.NONE), now, behind)

    def finish(self, now: int) -> list[Heard]:
        segment = find_segment(self._audio, max(self.since, self._paused), now)
        return self._decode(replace(segment, endpoint=Endpoint.FINAL), now, 0) if segment else []

    def _decode(self, segment: Segment, now: int, behind: float) -> list[Heard]:
        recogniser, start = self._recogniser, self.since
        samples = self._audio.sound(start, now)
        sound = replace(segment, start=start, end=segment.end if segment.endpoint else now)
        called, uncalled = recogniser.spot(samples, self.prior)
        only_talk = uncalled > SPOTTING.only_talk
        heard = [] if only_talk else list(self._phrases(called, sound, spotted=True))
        self._note_other_words(called, sound)
        # A clear call accounts for the window, and so does a lack of time.
        sure = any(not each.doubtful for each in heard)
        other = [] if heard else list(self._other_call(called, sound))
        if not (sure or other or (called and behind > STREAMING.hurry)):
            transcripts = recogniser.transcribe(samples, self.prior, BEAMS.narrow).hypotheses
            heard += self._phrases(transcripts, sound, spotted=False)
            other = [] if heard else list(self._talk(transcripts[0], sound, now))
        self._decoded = now
        self.since = max(start, now + SPOTTING.hop - SPOTTING.window)
        return self._fresh(sorted(heard + other, key=lambda each: each.start))

    def _phrases(
        self, hypotheses: list[Hypothesis], sound: Segment, spotted: bool
    ) -> Iterator[Heard]:
        sightings: dict[str, tuple[Hypothesis, Span]] = {}
        for hypothesis in sorted(hypotheses[: None if spotted else 1], key=lambda each: each.log_p):
            sightings |= {span.entry.phrase: (hypothesis, span) for span in hypothesis.spans}
        for phrase, (hypothesis, span) in sightings.items():
            alone = not hypothesis.others and (spotted or not self._recogniser.adapter)
            last_look = sound.start + max(hypothesis.words[span.last - 1].frames)
            if self.prior.lexicon.leads_on(hypothesis.said[span.first : span.last]):
                may_go_on = not sound.endpoint and last_look > sound.end - STREAMING.hold
                if may_go_on or hypothesis.unfinished or not alone:
                    continue
            if not sound.endpoint and last_look > sound.end - SPOTTING.margin:
                continue
            times = Alignment(hypothesis, self._audio, sound.start, sound)
            start, end = times.seconds(span.first, span.last)
            evidence = self._evidence(hypotheses, hypothesis, span, (start, end))
            bar = BARS.awaited_command if span.entry.command else BARS.secret
            candidate = Candidate(phrase, start, end, evidence, bar)
            if verdict := self._confidence.judge(candidate, self.prior.vocabulary.caution):
                yield Heard(phrase, start, end, True, verdict == Verdict.ASK, alone)

    def _evidence(
        self,
        hypotheses: list[Hypothesis],
        best: Hypothesis,
        span: Span,
        times: tuple[float, float],
    ) -> KeywordEvidence:
        """From this look and the earlier ones at that moment, which it then joins."""
        phrase, words = span.entry.phrase, best.words[span.first : span.last]
        holding = (
            each.log_p + SPOTTING.variant * own.entry.variant
            for each in hypotheses
            if (own := next((s for s in each.spans if s.entry.phrase == phrase), None))
        )
        log_p = log_sum(holding, _LEAST_LOG_P)
        if len(words) < len(best.words):  # the rest of a sentence is not held against it
            log_p = max(
                log_p, sum(word.log_p for word in words) + SPOTTING.variant * span.entry.variant
            )
        start, end = times
        then = [
            each for each in self._sighted if each.end + _SAME_TIME > start and each.start < end
        ]
        self._sight(_Sighting(phrase, start, end, log_p))
        others = [each for each in hypotheses if each.is_english and not each.holds(phrase)]
        rivals = [each.log_p for each in others]
        rivals += [each.log_p for each in then if not each.phrase and each.end > start]
        close = (each for each in others if sound_close(" ".join(each.said), phrase))
        log_p = log_sum([log_p, *(each.log_p for each in then if each.phrase == phrase)])
        return KeywordEvidence(
            odds=min(log_p - log_sum(rivals, _UNSEEN), _MOST_ODDS),
            log_p=log_p,
            sounds=math.log(max(1, len(speech_sounds(phrase)))),
            sound_alike=sum(math.exp(each.log_p) for each in close),
            command=span.entry.command,
        )

    def _sight(self, sighting: _Sighting) -> None:
        self._sighted = (*self._sighted[-_REMEMBERED:], sighting)

    def _note_other_words(self, hypotheses: list[Hypothesis], sound: Segment) -> None:
        """The next window may hold only the end of "Puerto Rico", and take it for Mexico."""
        others = (each for each in hypotheses if each.said and not (each.spans or each.unfinished))
        if best := max(others, key=lambda each: each.log_p, default=None):
            over = sound.start + max(best.words[-1].frames) <= sound.end - SPOTTING.margin
            if (sound.endpoint or over) and (best.is_english or len(best.said) > 1):
                times = Alignment(best, self._audio, sound.start, sound).seconds(0, len(best.words))
                self._sight(_Sighting("", *times, best.log_p))

    def _other_call(self, hypotheses: list[Hypothesis], sound: Segment) -> Iterator[Heard]:
        for each in hypotheses:
            clear = each.log_p > SPOTTING.clear_log_p and not each.unfinished
            if clear and not each.spans and not ASIDES.issuperset(each.said):
                times = Alignment(each, self._audio, sound.start, sound).seconds(0, len(each.words))
                yield Heard(spelled(each.words), *times, listed=False)

    def _talk(self, best: Hypothesis, sound: Segment, now: int) -> Iterator[Heard]:
        """It may be a protest. The awaited phrase was weighed, and must not come in this way."""
        first = max(self._paused, now - SPOTTING.longest_remark)
        whole = find_segment(self._audio, first, now) if sound.endpoint else None
        if whole and first + STREAMING.lead <= whole.start < sound.start + STREAMING.lead:
            samples = self._audio.sound(whole.start - STREAMING.lead, now)
            best = self._recogniser.transcribe(samples, self.prior, BEAMS.narrow).hypotheses[0]
        legible = best.log_p > CONTEXT.trusted_log_p * len(best.words)
        if len(best.words) > 1 and legible and not best.holds(self.prior.vocabulary.awaited):
            times = sound.start / FRAME_RATE, sound.end / FRAME_RATE
            yield Heard(spelled(best.words), *times, listed=False, alone=False)

    def _fresh(self, heard: Sequence[Heard]) -> list[Heard]:
        """Each spoken phrase once, or twice if a doubt is then lifted, and in spoken order."""
        fresh = []
        for new in heard:
            same = [
                old
                for old in self._reported
                if (old.text, old.listed) == (new.text, new.listed)
                and old.end + _SAID_AGAIN > new.start
            ]
            if all(old.doubtful and not new.doubtful for old in same):
                start = max([new.start, *(old.start for old in self._reported[-1:])])
                fresh.append(replace(new, start=start, end=max(start, new.end)))
                self._reported = (*self._reported[-_REMEMBERED:], fresh[-1])
        return fresh
