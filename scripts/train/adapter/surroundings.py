"""Simulated rooms, microphones, noise and music."""

import numpy as np
from numpy.typing import NDArray

from loudlib._audio.samples import RATE, Samples
from scripts.bench.room.acoustics import levelled

_BANDS = np.array([0, 250, 700, 1800, 4000, 8000])


def _filtered(sound: Samples, decibels: Samples) -> Samples:
    """With a gain at each of `_BANDS`."""
    size = 1 << len(sound).bit_length()
    gains = 10 ** (np.interp(np.fft.rfftfreq(size, 1 / RATE), _BANDS, decibels) / 20)
    return np.fft.irfft(np.fft.rfft(sound, size) * gains)[: len(sound)].astype(np.float32)


def room(rng: np.random.Generator) -> Samples:
    """An impulse response: direct sound, early reflections, and a tail whose treble dies first."""
    rt60, seconds = rng.uniform(0.2, 1.3), np.arange(RATE) / RATE
    tail = np.zeros(RATE)
    for band, lasts in enumerate(rt60 * np.linspace(1.1, rng.uniform(0.35, 0.9), len(_BANDS))):
        only = np.where(np.arange(len(_BANDS)) == band, rng.normal(0, 3), -40).astype(np.float32)
        tail += _filtered(rng.normal(size=RATE).astype(np.float32), only) * 10 ** (
            -3 * seconds / lasts
        )
    sparse = rng.random(RATE) < (density := np.clip(seconds / rng.uniform(0.02, 0.1), 0.02, 1))
    tail *= sparse / np.sqrt(density) * (seconds > rng.uniform(0.002, 0.012))
    tail *= 10 ** (rng.uniform(-8, 10) / 20) / np.linalg.norm(tail)
    tail[0] = 1
    return tail.astype(np.float32)


def microphone(sound: Samples, rng: np.random.Generator) -> Samples:
    decibels = rng.normal(0, 3, len(_BANDS)).astype(np.float32)
    decibels[0] -= rng.uniform(0, 20) * (rng.random() < 0.4)
    decibels[-1] -= rng.uniform(0, 35) * (rng.random() < 0.3)
    sound = _filtered(sound, decibels)
    limit = np.abs(sound).max() * (rng.uniform(0.2, 0.8) if rng.random() < 0.12 else 1)
    return np.asarray(np.clip(sound, -limit, limit), np.float32)


def hiss(size: int, rng: np.random.Generator) -> Samples:
    slope = np.linspace(0, -rng.uniform(0, 35), len(_BANDS)) + rng.normal(0, 2, len(_BANDS))
    return levelled(_filtered(rng.normal(size=size).astype(np.float32), slope.astype(np.float32)))


def music(size: int, rng: np.random.Generator) -> Samples:
    """Notes and drum beats, or the one without the other, which is chimes or clapping."""
    sound, seconds = np.zeros(size + RATE, np.float32), np.arange(RATE // 2) / RATE
    drums, beat = rng.choice([0, 0.4, 1]), round(rng.uniform(0.08, 0.4) * RATE)
    partials = rng.random(int(rng.integers(1, 7))) ** 2 + 0.01
    note: NDArray[np.floating]
    for at in range(int(rng.integers(min(beat, size // 2))), size, beat):
        if rng.random() < drums:
            note = hiss(len(seconds), rng) * 20 * np.exp(-seconds * rng.uniform(20, 120))
        else:
            hertz = 110 * 2 ** (rng.integers(40) / 12) * np.arange(1, len(partials) + 1)
            note = partials @ np.sin(2 * np.pi * hertz[:, None] * seconds)
            note *= np.exp(-seconds * rng.uniform(5, 14))
        sound[at : at + len(note)] += note
    return levelled(sound[:size])
