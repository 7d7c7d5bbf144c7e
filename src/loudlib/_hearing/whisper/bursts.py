"""Finding the stretches of sound that are worth decoding, by loudness against the room's own."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from loudlib._hearing.whisper.mel import HOP, SPAN, WINDOW
from loudlib._hearing.whisper.network import Floats
from loudlib._sound import RATE, Samples

PER_SECOND = RATE // HOP  # all times in this file are frames
_KEPT = 10 * PER_SECOND
_MEMORY = 4 * PER_SECOND  # how far back the room's level is judged
_SILENT = -80.0  # dB of full scale
_LONGEST = 220  # talk that goes on for this long is decoded without waiting for a pause

_HERTZ = np.fft.rfftfreq(SPAN, 1 / RATE)
# Hum and rumble are left out, and the weak consonants lifted.
_WEIGHTS = (_HERTZ > 150) * np.minimum(_HERTZ / 1000, 1.5) * 2 / (SPAN * (WINDOW**2).sum())


@dataclass(frozen=True)
class Burst:
    start: int
    end: int
    peak: float
    floor: float
    over: bool  # a pause has followed


class Tape:
    """The last few seconds of sound, and the level of each frame."""

    def __init__(self) -> None:
        self._samples = np.zeros(0, np.float32)
        self._power = np.zeros(0, np.float32)
        self._levels = np.zeros(0, np.float32)
        self._first = 0

    @property
    def frames(self) -> int:
        return self._first + len(self._levels)

    def add(self, samples: Samples, keep_from: int) -> None:
        drop = min(keep_from, self.frames) - _MEMORY - self._first
        if drop > _KEPT - _MEMORY:
            self._samples = self._samples[drop * HOP :]
            self._levels, self._first = self._levels[drop:], self._first + drop
        self._samples = np.concatenate([self._samples, samples])
        fresh = self._samples[len(self._levels) * HOP :]
        if len(fresh) >= SPAN:
            spectrum = np.fft.rfft(sliding_window_view(fresh, SPAN)[::HOP] * WINDOW)
            power = ((spectrum.real**2 + spectrum.imag**2) * _WEIGHTS).sum(axis=1)
            recent = np.concatenate([self._power if len(self._power) else power[[0, 0]], power])
            smooth = (recent[2:] + recent[1:-1] + recent[:-2]) / 3
            levels = 10 * np.log10(smooth + 10 ** (_SILENT / 10))
            self._power = recent[-2:]
            self._levels = np.concatenate([self._levels, levels.astype(np.float32)])

    def levels(self, start: int, end: int) -> Floats:
        return self._levels[max(0, start - self._first) : max(0, end - self._first)]

    def sound(self, start: int, end: int) -> Samples:
        return self._samples[max(0, start - self._first) * HOP : (end - self._first) * HOP]

    def quietest(self, start: int, end: int) -> int:
        levels = self.levels(start, end + 1)
        return start + int(levels.argmin()) if len(levels) else start

    def burst(self, since: int, now: int) -> Burst | None:
        """The sound between `since` and `now`, once there is any."""
        levels = self.levels(since, now)
        if not len(levels) or (peak := float(levels.max())) < _SILENT + 10:
            return None
        room = np.sort(self.levels(now - _MEMORY, now))
        floor, murmur = float(room[len(room) // 10]), float(room[len(room) // 2])
        # What is left of an earlier word only fades; a new one rises.
        rise = float(
            (levels - np.minimum.accumulate(self.levels(since - 5, now))[-len(levels) :]).max()
        )
        if peak < floor + 8 or (rise < 5 and since > 0):
            return None
        bar = min(max(floor + 5, peak - 28, min(murmur + 3, floor + 12)), peak - 6)
        loud = np.flatnonzero(levels > bar)
        # A much louder sound is not part of the murmur that came before it.
        gaps = np.flatnonzero((np.diff(loud) > 30) & (loud[1:] <= levels.argmax()))
        start, end = since + int(loud[gaps[-1] + 1 if len(gaps) else 0]), since + int(loud[-1]) + 1
        strong = since + int(np.flatnonzero(levels > peak - 14)[-1]) + 1
        if now - end >= 20:
            return Burst(start, end, peak, floor, True)
        if now - strong >= 36 and (now - end >= 6 or peak - floor < 30):
            return Burst(start, min(end, strong + 16), peak, floor, True)
        return Burst(start, end, peak, floor, False)


def too_long(burst: Burst, now: int) -> bool:
    return now - burst.start >= _LONGEST
