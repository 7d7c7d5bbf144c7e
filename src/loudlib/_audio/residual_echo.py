"""Turns down what subtracting the echo leaves behind, and notices any sound beyond that."""

from collections import deque

import numpy as np

from loudlib._audio.echo_path import BINS, FRAME, Echo, Powers, power_of
from loudlib._audio.samples import Samples

_WINDOW = np.sin(np.pi * (np.arange(2 * FRAME) + 0.5) / (2 * FRAME)).astype(np.float32)
_BANDS = np.array([0, 12, 24, 40, 64, 96, 144, 208])
_WIDTHS = np.diff([*_BANDS, BINS])
_SPEECH = slice(6, 200)  # 150 to 5,000 Hz
_MARGIN_ALONE = 3.0
_MARGIN_SHARED = 0.5
_HANGOVER = 20  # frames
_PLAIN = 8.0
# Against digital silence even the faintest scraps are words, so some leak is always assumed.
_LEAST_LEAK = 0.003
_NOTHING = np.zeros((2, 0), np.float32)


class Suppressor:
    """Each step gives back the frame before, as two rows: all that is kept, and the part of it that
    is plainly no echo. `echo` says whether the two frames held any."""

    def __init__(self) -> None:
        self.echo = False
        # The share of the echo that survives, by band. Players add to it but only now and then,
        # so a median leaves them out. Loud frames weigh most, since it is they that distort.
        self._leaks: deque[tuple[Powers, Powers]] = deque(maxlen=120)
        self._leak: Powers = np.ones(len(_BANDS))
        self._distortion: Powers = np.zeros(len(_BANDS))
        self.begin(np.zeros(2 * FRAME, np.float32))

    @property
    def leak(self) -> float:
        return float(np.median(self._leak))

    def begin(self, before: Samples) -> None:
        """`before` is the room just before the speaker began. Its hiss is to stay as it is."""
        frames = np.lib.stride_tricks.sliding_window_view(before, 2 * FRAME)[::FRAME]
        powers = power_of(np.fft.rfft(frames * _WINDOW))
        quietest = np.argsort(powers.sum(axis=1))[: 1 + len(powers) // 6]
        self._noise = powers[quietest].mean(axis=0) + 1e-10
        self._last = np.array([before[-FRAME:], np.zeros(FRAME)], np.float32)
        self._overlap: Samples | None = None
        self._ringing: Powers = np.zeros(BINS)
        self._kept: Powers = np.zeros(BINS)
        self._shared_for = 0

    def release(self) -> Samples:
        overlap, self._overlap = self._overlap, None
        return _NOTHING if overlap is None else overlap + self._last[0] * _WINDOW[:FRAME] ** 2

    def step(self, heard: Samples, echo: Echo) -> Samples:
        now = np.array([heard - echo.wave, echo.wave], np.float32)
        spectra = np.fft.rfft(np.concatenate([self._last, now], axis=1) * _WINDOW)
        self._last = now
        power, echo_power = power_of(spectra)
        residue = self._residue(power, np.maximum(echo_power, echo.power), echo.misfit)

        expected = residue + self._noise
        plain = np.where(power > _PLAIN * expected, power, 0)
        share = plain[_SPEECH].sum() / (power + expected)[_SPEECH].sum()

        # Scraps of echo become words, but so does a voice with holes cut in it. So be firm with
        # the echo alone, and gentle from the first sign of a voice.
        self._shared_for = _HANGOVER if share > 0.2 else self._shared_for - 1
        beyond = power > _PLAIN * residue
        residue *= _MARGIN_SHARED if self._shared_for > 0 else _MARGIN_ALONE
        wanted = 0.7 * self._kept + 0.3 * np.maximum(power - residue, 0)
        gain = np.maximum(
            wanted / (wanted + residue), np.sqrt(self._noise / (self._noise + residue))
        )
        self._kept = gain**2 * power

        waves = (np.fft.irfft(spectra[0] * [gain, gain * beyond]) * _WINDOW).astype(np.float32)
        done = _NOTHING if self._overlap is None else self._overlap + waves[:, :FRAME]
        self._overlap = waves[:, FRAME:]
        return done

    def _residue(self, power: Powers, echo: Powers, misfit: Powers) -> Powers:
        self._ringing = np.maximum(echo, 0.7 * self._ringing)
        self.echo = bool(self._ringing[_SPEECH].sum() > 2 * self._noise[_SPEECH].sum())
        # A small loud speaker distorts, which spreads some of the echo over every frequency.
        spread = np.convolve(self._ringing, [0.25, 0.5, 0.25], "same") + self._ringing.mean() / 50
        # A faint echo under a loud voice says nothing about the leak.
        loudness = self._ringing.sum()
        if self.echo and self._ringing[_SPEECH].sum() > power[_SPEECH].sum() / 2:
            left, whole, noise = np.add.reduceat([power, spread, self._noise], _BANDS, axis=1)
            scales = np.concatenate([whole, loudness * _WIDTHS])
            self._leaks.append((np.tile(np.maximum(left - noise, 0), 2) / scales, scales))
            if len(self._leaks) > 10:
                leak, self._distortion = np.split(
                    _weighted_median(*np.swapaxes(self._leaks, 0, 1)), 2
                )
                self._leak = np.clip(leak, _LEAST_LEAK, 4)
        leaked = np.repeat(self._leak, _WIDTHS) * spread
        distorted = np.repeat(self._distortion, _WIDTHS) * loudness
        return np.asarray(np.max([leaked, distorted, misfit], axis=0) + 1e-14)


def _weighted_median(values: Powers, weights: Powers) -> Powers:
    """Of each column."""
    order, columns = values.argsort(axis=0), np.arange(values.shape[1])
    below = weights[order, columns].cumsum(axis=0)
    return np.asarray(values[order[(below < below[-1] / 2).sum(axis=0), columns], columns])
