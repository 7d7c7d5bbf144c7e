"""Listening utterance by utterance: wait for a pause, decode, and report what is surely over.

A segment is first decoded at its early endpoint, and reported at once if it is a sure phrase.
Otherwise it is decoded again at the final endpoint: in babble, the first comes before a word's end.
"""

from dataclasses import dataclass, replace

from loudlib._hearing.engine import Heard
from loudlib._hearing.whisper.decoder import Decoder
from loudlib._hearing.whisper.features import FRAME_RATE
from loudlib._hearing.whisper.thresholds import ACTIVITY, BEAMS, STREAMING, Beam
from loudlib._hearing.whisper.utterance import Talk, Utterance, Window
from loudlib._hearing.whisper.voice_activity import Endpoint, Segment, find_segment


@dataclass(frozen=True)
class _Held:
    """Words that may be the start of a longer phrase or sentence."""

    heard: list[Heard]
    start: int
    until: int
    cut: int
    window: Window
    segment: Segment


class UtteranceDecoder(Decoder):
    _held: _Held | None = None
    _early: Window | None = None
    _put_off = 0  # until this frame, because the model heard a word go on past its endpoint
    _talk: tuple[Talk, ...] = ()
    _players: tuple[float, ...] = ()  # the peaks of the latest phrases between turns

    def restart(self, since: int) -> None:
        self.since, self._held, self._early, self._put_off = since, None, None, 0

    def advance(self, now: int, behind: float) -> list[Heard]:
        if now < self._put_off:
            return []
        held = self._held
        segment = find_segment(self._audio, held.cut if held else self.since, now)
        if held and (segment is None or segment.is_background or self._is_faint(segment)):
            return self._release(held) if now >= held.until else []
        if held and segment and segment.peak > held.segment.peak + STREAMING.faint:
            return self._release(held)  # Given two voices, the model writes out only the first.
        if segment is None:
            # At first there is no telling a word from the room's own noise, so all of it is kept.
            if now > FRAME_RATE:
                self.since = max(self.since, now - STREAMING.lead - ACTIVITY.soft_onset)
            return []
        if held:
            segment = replace(segment, start=held.start)
        else:
            self.since = max(self.since, segment.start - STREAMING.lead)
        if segment.endpoint == Endpoint.FINAL:
            return self._decode(segment, now, behind, may_hold=True)
        sentences = self.prior.vocabulary.sentences
        if now - segment.start >= (STREAMING.longest_sentence if sentences else STREAMING.longest):
            return self._decode(segment, now, behind, may_hold=False)
        if segment.endpoint == Endpoint.EARLY and behind < STREAMING.hurry:
            return self._try_early(segment, now)
        return []

    def finish(self, now: int) -> list[Heard]:
        if segment := find_segment(self._audio, self.since, now):
            return self._decode(replace(segment, endpoint=Endpoint.FINAL), now, 0, may_hold=False)
        return self._release(self._held) if self._held else []

    def _release(self, held: _Held) -> list[Heard]:
        self.restart(held.cut)
        self._note(held.window, held.segment, held.heard)
        return held.heard

    def _try_early(self, segment: Segment, now: int) -> list[Heard]:
        tried = self._early and segment.end <= self._early.end
        long = segment.end - segment.start > STREAMING.longest_early
        # Sentences are not worth the extra work, and would be cut at every command in them.
        if tried or long or _skipped(segment, 0) or self.prior.vocabulary.sentences:
            return []
        self._early = self._window(segment, now, BEAMS.early)
        utterance = self._utterance(self._early, segment)
        if not utterance.is_settled:
            return []
        self.restart(self._cut(segment, now))
        self._sayings.clear()
        return utterance.heard(0, len(utterance.best.words))

    def _decode(self, segment: Segment, now: int, behind: float, may_hold: bool) -> list[Heard]:
        start, window, held, cut = self.since, self._early, self._held, self._cut(segment, now)
        long = segment.end - segment.start > STREAMING.longest_early
        if _skipped(segment, behind) or (long and self._is_faint(segment)):
            self.restart(cut)
            return held.heard if held else []
        hurry = behind > STREAMING.hurry
        if not window or segment.end > window.end or not (hurry or window.is_clear):
            window = self._window(segment, now, BEAMS.narrow if hurry else BEAMS.full)
        if may_hold and window.hypotheses[0].unfinished and not (hurry or self._put_off):
            self._put_off = now + STREAMING.put_off
            return []
        utterance = self._utterance(window, segment)
        count, edges, held = len(utterance.best.words), utterance.edges, None
        if not segment.endpoint:
            count = utterance.finished()
            count = utterance.lead(count) or count
            cut = edges[count] if count else max(now - STREAMING.overlap, start)
            cut = max(cut, start + (1 if count else STREAMING.least_step))
        elif may_hold and utterance.is_a_sentence and not hurry:
            until = segment.end + STREAMING.comma
            held = _Held(utterance.heard(0, count), edges[0], until, cut, window, segment)
            count, cut = 0, start
        elif may_hold and (lead := utterance.lead(count)) < count:
            waiting = utterance.heard(lead, count, held=True)
            patience = STREAMING.hold_answer if any(h.listed for h in waiting) else STREAMING.hold
            held = _Held(waiting, edges[lead], segment.end + patience, cut, window, segment)
            count, cut = lead, edges[lead] if lead else start
        self.restart(cut)
        self._held, self._talk = held, tuple(utterance.talk(count))
        heard = utterance.heard(0, count) if count or not held else []
        if not held:
            self._note(window, segment, heard)
        return heard

    def _is_faint(self, segment: Segment) -> bool:
        """Steady talk between turns, far under the players, who would have to wait for it."""
        steady = segment.peak - segment.murmur < STREAMING.steady
        faint = segment.peak < min(self._players, default=segment.peak) - STREAMING.faint
        return self.prior.vocabulary.sentences and steady and faint

    def _cut(self, segment: Segment, now: int) -> int:
        if not segment.endpoint:
            return now
        return self._audio.quietest(min(segment.end + ACTIVITY.cut_after, now), now)

    def _window(self, segment: Segment, now: int, beam: Beam) -> Window:
        prior = self.prior.after(self._sayings.support(segment.start / FRAME_RATE))
        sound = self._audio.sound(self.since, now)
        hypotheses, uncalled = self._recogniser.transcribe(sound, prior, beam)
        if prior.would_overrule(hypotheses):
            prior = prior.without_letters()
            hypotheses = prior.ranked(hypotheses)
        return Window(self.since, now, hypotheses, uncalled, prior)

    def _utterance(self, window: Window, segment: Segment) -> Utterance:
        """By the best transcript, or else by the likeliest phrase if that is worth a question."""
        parts = segment, self._audio, self._talk, self._confidence
        if segment.endpoint and (phrase := window.runner_up):
            utterance = Utterance(window, phrase, *parts)
            if utterance.verdict(phrase.spans[0]):
                return utterance
        return Utterance(window, window.hypotheses[0], *parts)

    def _note(self, window: Window, segment: Segment, heard: list[Heard]) -> None:
        """A shout that has not counted is likely to be said again."""
        if any(each.listed and not each.doubtful for each in heard):
            self._sayings.clear()
            if self.prior.vocabulary.sentences:
                self._players = (*self._players, segment.peak)[-STREAMING.players :]
        elif segment.endpoint and not self.prior.vocabulary.sentences:
            self._sayings.note(segment.end / FRAME_RATE, window.prior.chances(window.hypotheses))


def _skipped(segment: Segment, behind: float) -> bool:
    """A machine that is falling behind gives up quiet voices first, and then long talk."""
    if segment.is_slight or segment.is_background:
        return True
    if behind > STREAMING.hurry and segment.under > STREAMING.hurry_under:
        return True
    word = segment.endpoint and segment.end - segment.start < STREAMING.longest_early
    return behind > (STREAMING.drop_all if word else STREAMING.drop_talk)
