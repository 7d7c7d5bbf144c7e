"""Splices the room microphone and the close ones into one stream, so that the engine runs once.

A close microphone *leads* when its holder speaks: it is then well above the room microphone. The
stream follows the one that leads most, holds it to the end of the word, and otherwise is the
room's. Only the room's has the announcer subtracted, so the announcer never makes another lead.
"""

from dataclasses import dataclass

import numpy as np

from loudlib._audio.samples import RATE, Samples, silence
from loudlib._hearing.channels.attribution import ROOM, Evidence, Speaker, who_spoke
from loudlib._hearing.channels.channel import FRAME, Channel, frame_tape, moving_sums, power_ratio
from loudlib._hearing.channels.close_microphone import CloseMicrophone

# Counts are frames of 10 ms.
_BEFORE, _AHEAD = 2, 3  # what a frame's level is taken from
_SPAN = _BEFORE + 1 + _AHEAD
_ONSET = 16  # the room's sound is kept back so long, since a word may begin too softly to lead
_HOLD = 35
_HOLD_UNDER_ECHO = 10
_TAKES_OVER = power_ratio(3)
_FOCUS_GAIN = power_ratio(10)
_CLAIM_FADES = power_ratio(-0.4)  # a frame
# How far the stream may fall behind the room's sound for the sake of a late microphone.
_PATIENCE = 12
_PATIENCE_IF_NEEDED = 50
_SOUNDING = power_ratio(6)  # over the room's floor
_STALLED = 100
_FORGOTTEN_AFTER = 60_000
_FADE = np.linspace(0, 1, FRAME, dtype=np.float32)


@dataclass(frozen=True)
class Focus:
    """Whose voices matter now. They win when several speak at once."""

    microphones: frozenset[int] = frozenset()
    # The others never stop talking, so their microphones are not to be played at all.
    only: bool = False


class ChannelSelector:
    """Gives back as many samples as the room gave it: untouched and at once while there is no
    close microphone. Times are seconds of the room's sound."""

    def __init__(self, now: float = 0.0) -> None:
        self.focus = Focus()
        self._close: dict[int, CloseMicrophone] = {}
        self._heard, self._voices = Channel(), Channel()  # the room, with and without the announcer
        self._heard_until = self._voices_until = self._given = round(now * RATE)
        self._waiting = silence(0)
        self._chosen = frame_tape()
        self._plan: list[int] = []  # the microphone for each frame that is chosen but not yet given
        self._current = self._playing = ROOM
        self._claim = 0.0  # the current microphone's recent peak
        self._led_at = 0
        self._floor = 0.0

    def feed_close(self, number: int, samples: Samples, start: float) -> None:
        if number not in self._close:
            self._close[number] = CloseMicrophone()
        self._close[number].write(samples, round(start * RATE))

    def feed(self, heard: Samples, voices: Samples) -> Samples:
        """`voices` goes on from the last `voices`, and may run a little behind `heard`."""
        if self._close:
            self._heard.write(heard, self._heard_until)
            self._voices.write(voices, self._voices_until)
        self._heard_until += len(heard)
        self._voices_until += len(voices)
        self._waiting = np.concatenate([self._waiting, voices])
        if not self._close:
            return self._take(len(self._waiting))
        self._study()
        return self._splice(self._voices_until // FRAME - _AHEAD, patient=True)

    def flush(self) -> Samples:
        spliced = self._splice(self._voices_until // FRAME, patient=False)
        return np.concatenate([spliced, self._take(len(self._waiting))])

    def speaker(self, start: float, end: float) -> Speaker:
        first, last = round(start * RATE / FRAME), round(end * RATE / FRAME)
        aligned = {n: each for n, each in self._close.items() if each.aligned and each.end > first}
        if not aligned or last <= first:
            return Speaker()
        return who_spoke(self._evidence(aligned, first, last), self._chosen.read(first, last))

    def _take(self, count: int) -> Samples:
        taken, self._waiting = self._waiting[:count], self._waiting[count:]
        self._given += len(taken)
        return taken

    def _study(self) -> None:
        now = self._heard.powers.end
        for number, close in list(self._close.items()):
            if now - close.end > _FORGOTTEN_AFTER:
                del self._close[number]
            elif now >= close.due and now - close.end < _STALLED:
                close.study(now, self._heard.powers, self._voices.powers)
                recent = np.sort(self._voices.powers.read(now - 400, now))
                self._floor = float(recent[np.count_nonzero(~np.isnan(recent)) // 4])

    def _evidence(self, close: dict[int, CloseMicrophone], first: int, last: int) -> Evidence:
        room = self._voices.powers.read(first, last)
        echo = np.maximum(self._heard.powers.read(first, last) - room, 0)
        powers = np.array([each.powers(first, last) for each in close.values()])
        leads = np.array([[each.calibration.lead] for each in close.values()])
        echoes = np.array([[each.calibration.echo] for each in close.values()])
        return Evidence(list(close), powers, room, echo, leads, leads * (room + echoes * echo))

    def _splice(self, last: int, patient: bool) -> Samples:
        pieces = [self._take(-self._given % FRAME)]
        first = self._given // FRAME + len(self._plan)
        usable = {
            number: each
            for number, each in self._close.items()
            if (each.aligned or number == self._home)
            and (number in self.focus.microphones or not self.focus.only)
            and first - each.end < _STALLED
        }
        if not usable:
            self._current = ROOM
            self._plan += [ROOM] * (last - first)
        elif last > first and not (patient and self._must_wait(usable, first, sounding=False)):
            self._extend_plan(usable, first, last, patient)
        kept = _ONSET if usable and patient and self._current == ROOM else 0
        count = max(0, len(self._plan) - kept)
        ready, self._plan = self._plan[:count], self._plan[count:]
        self._chosen.write(self._given // FRAME, np.array(ready, float))
        return np.concatenate([*pieces, *map(self._frame, ready)])

    def _extend_plan(
        self, usable: dict[int, CloseMicrophone], first: int, last: int, patient: bool
    ) -> None:
        near = self._evidence(usable, first - _BEFORE, last + _AHEAD)
        levels, bars = moving_sums(np.array([near.powers, near.bars]), _SPAN)
        room, echo = moving_sums(np.array([near.room, near.echo]), _SPAN).tolist()
        leading = np.where(levels > bars, levels, 0).T.tolist()
        present = (~np.isnan(near.powers[:, _BEFORE:-_AHEAD])).T.tolist()
        for at, frame in enumerate(range(first, last)):
            sounding = room[at] > _SOUNDING * self._floor * _SPAN
            if patient and self._must_wait(usable, frame, sounding):
                break
            here = zip(near.numbers, leading[at], present[at], strict=True)
            levels_here = {number: level for number, level, there in here if there}
            before, under_echo = self._current, echo[at] > room[at]
            self._choose(frame, levels_here, under_echo)
            if before == ROOM != self._current and not under_echo:
                self._take_onset(frame)
            self._plan.append(self._current)

    def _take_onset(self, frame: int) -> None:
        """Give the microphone that has begun to lead the frames just before, too."""
        onset = self._plan[-_ONSET:]
        first = frame - len(onset)
        usable = ~np.isnan(self._close[self._current].powers(first, frame))
        # A close microphone has the announcer in it still.
        usable &= self._heard.powers.read(first, frame) < 2 * self._voices.powers.read(first, frame)
        self._plan[-_ONSET:] = [
            self._current if fits and number == ROOM else number
            for number, fits in zip(onset, usable, strict=True)
        ]

    @property
    def _home(self) -> int:
        """What is played while nobody leads. A lone focus keeps its quietest sounds so."""
        focused = self.focus.microphones
        return min(focused) if self.focus.only and len(focused) == 1 else ROOM

    def _must_wait(self, close: dict[int, CloseMicrophone], frame: int, sounding: bool) -> bool:
        """A late microphone is waited for only while it could change what is heard."""
        now = self._voices_until // FRAME
        for number, each in close.items():
            if each.end > frame + (0 if number == self._current else _AHEAD):
                continue
            needed = number in (self._current, self._home) or (sounding and self._current == ROOM)
            patience = _PATIENCE_IF_NEEDED if needed else _PATIENCE
            if now - min(each.end, frame) <= patience:
                return True
        return False

    def _choose(self, frame: int, leading: dict[int, float], under_echo: bool) -> None:
        """`leading` has each microphone that has this frame: its level if it leads, or else 0."""
        home = self._home if self._home in leading else ROOM
        claims = {
            number: level * (_FOCUS_GAIN if number in self.focus.microphones else 1)
            for number, level in leading.items()
        }
        if self._current not in claims:
            self._current, self._claim = ROOM, 0.0
        self._claim = max(self._claim * _CLAIM_FADES, claims.get(self._current, 0.0))
        best = max(claims, key=claims.__getitem__, default=ROOM)
        if claims.get(best, 0.0) > self._claim * _TAKES_OVER:
            self._current, self._claim = best, claims[best]
        if claims.get(self._current):
            self._led_at = frame
        elif frame - self._led_at > (_HOLD_UNDER_ECHO if under_echo else _HOLD):
            self._current, self._claim = ROOM if under_echo else home, 0.0

    def _frame(self, microphone: int) -> Samples:
        frame, room = self._given // FRAME, self._take(FRAME)

        def sound(number: int) -> Samples:
            close = self._close.get(number)
            return close.sound(frame) if close and close.end > frame else room

        before, self._playing, now = self._playing, microphone, sound(microphone)
        return now if before == microphone else now * _FADE + sound(before) * (1 - _FADE)
