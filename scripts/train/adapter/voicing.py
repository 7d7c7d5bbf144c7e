"""Turning a calm voice into another speaker's, a child's or a shout."""

import numpy as np
import pyworld

from loudlib._audio.samples import RATE, Samples, resample
from scripts.bench.room.acoustics import levelled

_PERIOD = 10.0  # milliseconds between the vocoder's frames
_BINS = 513
_HERTZ = np.linspace(0, RATE / 2, _BINS)


def faster(sound: Samples, speed: float) -> Samples:
    """Pitch and formants rise with it."""
    return resample(sound, RATE * speed)


def revoiced(sound: Samples, rng: np.random.Generator, effort: float, child: bool) -> Samples:
    """Through the WORLD vocoder. `effort` runs from 0 for calm to 1 for a scream.

    With effort, pitch and the first formant rise, the spectrum flattens, and vowels grow longer and
    louder while consonants do not.
    """
    wave = sound.astype(np.float64)
    pitch, times = pyworld.dio(wave, RATE, frame_period=_PERIOD, allowed_range=0.2)
    if (voiced := pitch > 0).sum() < 5:
        return sound
    envelope = pyworld.cheaptrick(wave, pitch, times, RATE)
    usual = np.median(pitch[voiced])
    wanted = rng.uniform(230, 340) if child else usual * rng.uniform(0.7, 1.4)
    wanted = min(wanted * (1 + effort * rng.uniform(0.4, 1.3)), 650)
    along = np.linspace(0, 1, len(pitch))
    tune = rng.normal(0, 0.15) * (along - 0.5) + rng.uniform(0, 0.3) * effort * np.sin(
        np.pi * along
    )
    tune += rng.normal(0, 0.025 * effort, len(pitch))  # a strained voice is rough
    pitch = voiced * wanted * (pitch / usual) ** rng.uniform(0.6, 1.4) * np.exp(tune)

    tract = (
        rng.uniform(1.1, 1.25) * (1.1 if usual < 160 else 1) if child else rng.uniform(0.9, 1.12)
    )
    warp = tract * (1 + 0.25 * effort * rng.random() * np.exp(-((_HERTZ / 1100) ** 2)))
    envelope = envelope[:, np.minimum(np.arange(_BINS) / warp, _BINS - 1).round().astype(int)]
    tilt = np.interp(_HERTZ, (0, 350, 1000, 3000, 8000), (-8, -4, 7, 12, 2)) * rng.uniform(0.6, 1.3)
    envelope[voiced] *= 10 ** (effort * (tilt + rng.uniform(0, 6)) / 10)
    breath = np.clip((_HERTZ / rng.uniform(4000, 8000)) ** 2 + rng.uniform(0, 0.15), 0.001, 0.999)
    aperiodicity = np.where(voiced[:, None], breath, 0.999)

    power = envelope.sum(axis=1)
    vowel = voiced & (power > power.max() / 10)
    ends = np.cumsum(np.where(vowel, rng.uniform(0.8, 1.3 + 0.8 * effort), 1))
    frames = np.searchsorted(ends, np.arange(ends[-1]))
    parts = (np.ascontiguousarray(each[frames]) for each in (pitch, envelope, aperiodicity))
    return levelled(pyworld.synthesize(*parts, RATE, _PERIOD).astype(np.float32))
