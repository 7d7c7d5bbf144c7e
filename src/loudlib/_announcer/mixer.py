"""Adds up whatever is sounding, makes it give way to people, and keeps the record of it."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from loudlib._announcer.music import Music
from loudlib._audio.playback import Playback
from loudlib._audio.samples import RATE, Samples

_FADE = round(0.015 * RATE)
_DUCKED = 0.15  # of her amplitude
# Seconds.
_FALL, _RISE = 0.02, 0.3
_HOLD = 0.6  # after a voice, for the words to be recognised and for her to be hushed
_GAP = 0.25  # with no shout, in a turn
_LONGEST_WAIT = 1.0  # for a gap


@dataclass(eq=False)
class Sounding:
    rest: Samples
    added: float
    is_line: bool
    begun: bool = False


class Mixer:
    def __init__(self, playback: Playback, clock: Callable[[], float] = time.monotonic) -> None:
        self.volume = 1.0
        self.turn = False
        self.ducking = 1.0  # the gain of her voice and the music
        self._playback, self._clock = playback, clock
        self._music = Music()
        self._sounding: list[Sounding] = []
        self._lock = threading.Lock()

    @property
    def idle(self) -> bool:
        """Music aside, which may be interrupted."""
        return not self._sounding

    def loop(self, tune: Samples | None) -> None:
        """Play `tune` under everything else, over and over. None fades it out."""
        with self._lock:
            self._music.play(tune)

    def add(self, samples: Samples) -> Sounding:
        """An effect or a clip, which sounds at once and in full."""
        return self._add(samples, is_line=False)

    def say(self, samples: Samples) -> Sounding:
        """A line, which ducks under any voice. In a turn it first waits for a gap."""
        return self._add(samples, is_line=True)

    def cut(self, sounding: Sounding) -> None:
        """Fade it out too quickly to notice, but slowly enough not to click."""
        with self._lock:
            tail = sounding.rest[: _FADE if sounding.begun else 0]
            sounding.rest = tail * np.linspace(1, 0, len(tail), dtype=np.float32)

    def clear(self) -> None:
        with self._lock:
            for sounding in self._sounding:
                sounding.rest = sounding.rest[:0]
            self._sounding = []
            self._playback.expect(False)

    def take(self, count: int, at: float) -> Samples:
        """The next `count` samples, which go out at time `at`."""
        with self._lock:
            quiet_for = at - self._playback.shouted
            gains = self._duck(count, quiet_for < (_GAP if self.turn else _HOLD))
            block = self._music.take(count) * gains
            for each in self._sounding:
                waits = each.is_line and self.turn and quiet_for < _GAP
                # Before it was added, hearing may already have taken the moment for silence.
                each.begun |= at >= each.added + (_LONGEST_WAIT if waits else 0)
                if each.begun:
                    piece, each.rest = each.rest[:count], each.rest[count:]
                    block[: len(piece)] += piece * gains[: len(piece)] if each.is_line else piece
            self._sounding = [each for each in self._sounding if len(each.rest)]
            np.clip(block * np.float32(self.volume), -1, 1, out=block)
            self._playback.record(block, at, more=bool(self._sounding) or self._music.sounding)
        return block

    def _add(self, samples: Samples, is_line: bool) -> Sounding:
        with self._lock:
            self._playback.expect()
            self._sounding.append(sounding := Sounding(samples, self._clock(), is_line))
        return sounding

    def _duck(self, count: int, down: bool) -> Samples:
        change = np.arange(1, count + 1) / (RATE * (-_FALL if down else _RISE))
        gains = np.clip(self.ducking + change, _DUCKED, 1)
        self.ducking = float(gains[-1])
        return np.asarray(gains, np.float32)
