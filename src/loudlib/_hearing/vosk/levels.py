"""How loud sound is, in decibels, and whether it has a voice in it."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from loudlib._audio.samples import RATE, Samples

FRAME = RATE // 25
_TONE = RATE // 10
_PADDED = 1024
_HARMONICS = np.abs(np.fft.rfftfreq(_PADDED, 1 / RATE) - 1050) < 950
_PERIODS = slice(RATE // 660, RATE // 70)


def _power(sound: Samples, frame: int) -> Samples:
    padded = np.pad(sound, (-len(sound) % frame, 0))
    return np.asarray((padded.reshape(-1, frame) ** 2).mean(axis=1))


def peak_level(sound: Samples) -> float:
    return float(10 * np.log10(_power(sound, FRAME).max(initial=1e-12)))


def usual_level(sound: Samples) -> float:
    return float(10 * np.log10(np.median(_power(sound, FRAME)) + 1e-12))


def rise_and_fall(sound: Samples, first: int, last: int) -> tuple[float, float]:
    """How far the peak between those samples stands above the quietest moment on each side.

    Rumble is left out, since its level wanders as much as a word's does.
    """
    levels = 10 * np.log10(_power(np.diff(sound, prepend=sound[:1])[::-1], FRAME)[::-1] + 1e-12)
    levels = levels[: max(1, len(sound) // FRAME)]
    first = min(first // FRAME, len(levels) - 1)
    peak = first + int(levels[first : last // FRAME + 1].argmax())
    return float(levels[peak] - levels[: peak + 1].min()), float(levels[peak] - levels[peak:].min())


def room_tone(sound: Samples, seconds: float) -> Samples:
    """Its quietest moment, drawn out and 20 dB down. Zeros would upset the feature means."""
    whole = sound[len(sound) % _TONE :]
    quietest = whole.reshape(-1, _TONE)[_power(whole, _TONE).argmin()]
    tone = np.pad(quietest / 10, (0, round(seconds * RATE) - _TONE), "symmetric")
    return np.asarray(tone, np.float32)


def voicing(sound: Samples) -> float:
    """How nearly its most regular loud moment repeats at a voice's pitch: from 0 for hiss to 1."""
    frames = sliding_window_view(np.pad(sound, FRAME), FRAME)[:: FRAME // 4] * np.hanning(FRAME)
    # Magnitudes in place of powers, or any one resonance would pass for a pitch.
    spectra = np.abs(np.fft.rfft(frames, _PADDED)) * _HARMONICS
    likeness = np.fft.irfft(spectra)
    peaks = likeness[:, _PERIODS].max(axis=1) / (likeness[:, 0] + 1e-12)
    power = (spectra**2).sum(axis=1)
    lasting = sliding_window_view(peaks, 3).min(axis=1)
    return float(lasting[power[1:-1] >= power.max() / 30].max(initial=0))
