"""One microphone's recent sound, and its power in frames of 10 ms."""

import numpy as np
from numpy.typing import NDArray

from loudlib._audio.samples import RATE, Samples, silence
from loudlib._audio.tape import Tape, sound_tape

FRAME = RATE // 100
_KEPT = 2000  # frames

Powers = NDArray[np.float64]

# A windowed Fourier transform from 200 to 4,000 Hz: no hum, and no rumble of a hand on the phone.
# The tilt evens out a voice's spectrum, so that no one resonance of the room decides its power.
_TILT = np.sqrt(np.minimum(np.arange(2, 41) / 15, 1))
_WAVES = np.fft.rfft(np.diag(np.hanning(FRAME + 2)[1:-1]))[:, 2:41] * _TILT
_SPEECH = np.hstack([_WAVES.real, _WAVES.imag]).astype(np.float32)
_DIGITAL_SILENCE = 1e-9


def power_ratio(decibels: float) -> float:
    return float(10 ** (decibels / 10))


def frame_tape() -> Tape[np.float64]:
    """A number for each recent frame. Any other frame reads as NaN."""
    return Tape(_KEPT, np.float64("nan"))


class Channel:
    """Sound may be written with gaps, or over what was written before."""

    def __init__(self) -> None:
        self.powers = frame_tape()
        self._sound = sound_tape(_KEPT * FRAME / RATE)
        self._part = silence(0)  # of the frame that is being filled
        self._written = 0

    def write(self, samples: Samples, start: int) -> None:
        if start != self._written:
            self._part = np.resize(samples[::-1], start % FRAME)  # so that no frame is left out
        self._written = start + len(samples)
        samples = np.concatenate([self._part, samples])
        count, first = len(samples) // FRAME, start // FRAME
        frames, self._part = (
            samples[: count * FRAME].reshape(count, FRAME),
            samples[count * FRAME :],
        )
        if count:
            self._sound.write(first * FRAME, frames.ravel())
            self.powers.write(first, np.square(frames @ _SPEECH).sum(axis=1) + _DIGITAL_SILENCE)

    def sound(self, frame: int) -> Samples:
        return self._sound.read(frame * FRAME, (frame + 1) * FRAME)


def moving_sums(powers: Powers, span: int) -> Powers:
    """Of each `span` frames in a row, along the last axis. A missing frame adds nothing."""
    totals = np.fmax(powers, 0).cumsum(axis=-1)
    sums = totals[..., span - 1 :].copy()
    sums[..., 1:] -= totals[..., :-span]
    return np.asarray(sums)
