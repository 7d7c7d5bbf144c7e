"""The log-mel spectrogram that Whisper reads."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from loudlib._audio.samples import RATE, Samples
from loudlib._models.whisper.checkpoint import Floats

HOP = 160
SPAN = 400
FRAME_RATE = RATE // HOP
WINDOW = np.hanning(SPAN + 1)[:-1].astype(np.float32)
_PEAK = 1.0  # log10 of the loudest cell: every window is brought to one level
_RANGE = 8.0


@cache
def filters(mels: int) -> Floats:
    """Slaney's mel triangles, as [frequency, band]."""
    step = np.log(6.4) / 27
    points = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, mels + 2)
    edges = np.where(points < 15, points * 200 / 3, 1000 * np.exp(step * (points - 15)))
    hertz = np.fft.rfftfreq(SPAN, 1 / RATE)[:, None]
    rising = (hertz - edges[:-2]) / (edges[1:-1] - edges[:-2])
    falling = (edges[2:] - hertz) / (edges[2:] - edges[1:-1])
    triangles = np.maximum(0, np.minimum(rising, falling)) * 2 / (edges[2:] - edges[:-2])
    return np.asarray(triangles, np.float32)


def band_power(samples: Samples, mels: int) -> Floats:
    """[frame, band], for each whole frame in the samples."""
    spectrum = np.fft.rfft(sliding_window_view(samples, SPAN)[::HOP] * WINDOW)
    # einsum, since a matrix product would wake the BLAS threads and leave them spinning.
    power = (spectrum.real**2 + spectrum.imag**2).astype(np.float32)
    return np.asarray(np.einsum("tf,fb->tb", power, filters(mels)), np.float32)


def log_mel(samples: Samples, mels: int, least: int = 0) -> Floats:
    """[band, frame], filled out with silence to `least` frames."""
    frames = max(2 * round(len(samples) / HOP / 2), least, 2)
    power = band_power(np.pad(samples, (SPAN // 2, SPAN)), mels)[:frames]
    level = np.log10(np.maximum(power, 1e-20))
    mel = np.full((mels, frames), _PEAK - _RANGE, np.float32)
    mel[:, : len(level)] = np.maximum(level - max(level.max(), -10) + _PEAK, _PEAK - _RANGE).T
    return np.asarray((mel + 4) / 4, np.float32)
