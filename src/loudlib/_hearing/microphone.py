"""Keeps an input device open, and hands on its sound with the time at which it was made."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import soxr

from loudlib._audio.devices import Callback, Device
from loudlib._audio.samples import RATE, Downmix, Samples
from loudlib._audio.tape import StreamClock


@dataclass(frozen=True)
class Block:
    samples: Samples
    start: float
    peak: float  # as the device gave it, before mixing down and resampling
    overflowed: bool = False

    @property
    def end(self) -> float:
        return self.start + len(self.samples) / RATE


class Microphone(Device):
    """`deliver` is called on the audio thread, so it may only put the block on a queue."""

    kind = "microphone"

    def __init__(self, name: str | None, deliver: Callable[[Block], None]) -> None:
        super().__init__(name)
        self._deliver = deliver

    def _make_callback(self, rate: float) -> Callback:
        clock, mono = StreamClock(), Downmix()
        resampler = soxr.ResampleStream(rate, RATE, 1, quality="MQ")
        peak, overflowed = 0.0, False

        def receive(frames: Samples, now: float, lost: bool) -> None:
            nonlocal peak, overflowed
            frames = np.nan_to_num(frames, posinf=1, neginf=-1)
            peak, overflowed = max(peak, float(np.abs(frames).max())), overflowed or lost
            samples = resampler.resample_chunk(mono(frames))
            if count := len(samples):  # The resampler saves up for longer blocks.
                start = clock.place(count, now - (count + resampler.delay()) / RATE)
                self._deliver(Block(samples, start, peak, overflowed))
                peak, overflowed = 0.0, False

        return receive
