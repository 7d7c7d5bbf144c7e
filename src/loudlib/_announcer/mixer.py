"""Adds up whatever is sounding, and keeps the record of it."""

import threading
import time
from dataclasses import dataclass

import numpy as np

from loudlib._announcer.music import Music
from loudlib._audio.playback import Playback, PlayedLine
from loudlib._audio.samples import RATE, Samples

_FADE = round(0.015 * RATE)


@dataclass(eq=False)
class Sounding:
    rest: Samples
    added: float
    text: str = ""  # until it has begun


class Mixer:
    def __init__(self, playback: Playback) -> None:
        self.volume = 1.0
        self._playback = playback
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

    def add(self, samples: Samples, text: str = "") -> Sounding:
        with self._lock:
            self._playback.expect()
            sounding = Sounding(samples, time.monotonic(), text)
            self._sounding.append(sounding)
        return sounding

    def cut(self, sounding: Sounding) -> None:
        """Fade it out too quickly to notice, but slowly enough not to click."""
        with self._lock:
            tail = sounding.rest[: 0 if sounding.text else _FADE]
            sounding.rest = tail * np.linspace(1, 0, len(tail), dtype=np.float32)
            sounding.text = ""

    def clear(self) -> None:
        with self._lock:
            for sounding in self._sounding:
                sounding.rest = sounding.rest[:0]
            self._sounding = []
            self._playback.expect(False)

    def take(self, count: int, at: float) -> Samples:
        """The next `count` samples, which go out at time `at`."""
        with self._lock:
            block = self._music.take(count)
            for each in self._sounding:
                if at < each.added:  # Hearing may already have taken this moment for silence.
                    continue
                if each.text:
                    self._playback.begin(PlayedLine(each.text, at, at + len(each.rest) / RATE))
                    each.text = ""
                block[: len(each.rest)] += each.rest[:count]
                each.rest = each.rest[count:]
            self._sounding = [each for each in self._sounding if len(each.rest)]
            np.clip(block * np.float32(self.volume), -1, 1, out=block)
            self._playback.record(block, at, more=bool(self._sounding) or self._music.sounding)
        return block
