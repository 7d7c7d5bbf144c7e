"""Levels, noise and rooms."""

import numpy as np

from loudlib._audio.samples import RATE, Samples, resample

LEVEL = 0.05  # of a player's voice, as root mean square
_RT60 = 0.5
_LONGEST_ECHO = 3 * RATE // 2


def gain(decibels: float) -> np.float32:
    return np.float32(10 ** (decibels / 20))


def _frame_power(sound: Samples) -> Samples:
    return np.asarray((sound[: len(sound) // 160 * 160].reshape(-1, 160) ** 2).mean(axis=1))


def trimmed(sound: Samples) -> Samples:
    """Without the quiet at either end, so that delays run from the true end of a word."""
    power = _frame_power(sound)
    sounding = np.flatnonzero(power >= max(power.max() / 3000, np.percentile(power, 5) * 3))
    return sound[sounding[0] * 160 : (sounding[-1] + 1) * 160] if len(sounding) > 9 else sound


def levelled(sound: Samples) -> Samples:
    """At `LEVEL`, measured while it sounds."""
    power = _frame_power(sound)
    return sound * np.float32(LEVEL / np.sqrt(power[power >= power.max() / 1000].mean() + 1e-12))


def pink(size: int, decibels: float, rng: np.random.Generator) -> Samples:
    piece = 1 << 19  # a whole scene at once would take more memory than the engine does
    slope = np.sqrt(np.maximum(np.fft.rfftfreq(piece, 1 / RATE), 50))
    pieces = (
        np.fft.irfft(np.fft.rfft(rng.normal(size=piece)) / slope) for _ in range(0, size, piece)
    )
    noise = np.concatenate([each.astype(np.float32) for each in pieces])[:size]
    return np.asarray(noise / noise.std() * LEVEL * gain(decibels), np.float32)


def simulated_room(rng: np.random.Generator) -> Samples:
    """An impulse response that is half direct sound and half reverberation."""
    size = round(_RT60 * RATE)
    response = rng.normal(size=size) * 10 ** (-3 * np.arange(size) / size)
    response[: RATE // 200] = 0
    response /= np.linalg.norm(response)
    response[0] = 1
    return response.astype(np.float32)


def reverberated(sound: Samples, response: Samples) -> Samples:
    """With the same energy as before, and with the direct sound neither early nor late."""
    direct = int(np.argmax(np.abs(response) > np.abs(response).max() / 4))
    response = response[max(0, direct - RATE // 1000) :][:_LONGEST_ECHO]
    total = len(sound) + len(response)
    padded = min(1 << total.bit_length(), 1 << 17)  # a whole scene at once is several times slower
    spectrum, step = np.fft.rfft(response, padded), padded - len(response)
    wet = np.zeros(total, np.float32)
    for at in range(0, len(sound), step):
        piece = np.fft.irfft(np.fft.rfft(sound[at : at + step], padded) * spectrum)
        wet[at : at + padded] += piece[: total - at]
    return np.asarray(wet * np.sqrt((sound**2).sum() / (wet**2).sum()), np.float32)


def pitched(sound: Samples, semitones: float) -> Samples:
    """By playing it faster, which raises the formants too."""
    return resample(sound, RATE * 2 ** (semitones / 12))
