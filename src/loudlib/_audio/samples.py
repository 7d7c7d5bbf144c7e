"""The form that all sound takes inside the program: mono float32 in -1..1 at `RATE`."""

from collections.abc import Iterator
from io import BufferedReader
from itertools import chain
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from loudlib._system.trouble import Trouble

RATE = 16_000
Samples = NDArray[np.float32]

_RATES = range(4_000, 768_001)
_LOUDEST = 2**15  # some programs save floats on the scale of integers; beyond that is damage
_OPPOSED = -0.3  # correlation


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def meter_level(power: float) -> float:
    """From 0 to 1 for -60 to -6 dB of full scale."""
    return min(1.0, max(0.0, float(10 * np.log10(power + 1e-12) + 60) / 54))


def decibels(samples: Samples) -> float:
    """Below full scale."""
    return 20 * float(np.log10(max(float(samples.std()), 1e-6)))


def resample(samples: Samples, rate: float, to: float = RATE) -> Samples:
    return samples if rate == to else np.asarray(soxr.resample(samples, rate, to), np.float32)


class Downmix:
    """Makes one stream's channels mono. A channel of opposite phase, as a miswired plug gives, is
    turned over, or it would cancel the others."""

    def __init__(self) -> None:
        self._covariance = np.zeros(())  # of all the sound so far, so that it seldom changes sign

    def __call__(self, frames: Samples) -> Samples:
        varying = frames - frames.mean(axis=0, dtype=np.float64)
        self._covariance = self._covariance + varying.T @ varying
        powers = self._covariance.diagonal()
        loudest = powers.argmax()
        opposed = self._covariance[loudest] < _OPPOSED * np.sqrt(powers * powers[loudest])
        return np.asarray(np.where(opposed == opposed[0], frames, -frames).mean(axis=1))


def read_sound(path: Path, to: int = RATE) -> Samples:
    return np.concatenate([silence(0), *read_blocks(path, 10 * to, to)])


def read_blocks(path: Path, size: int, to: int = RATE) -> Iterator[Samples]:
    """Any file that libsndfile reads, whatever its name says, as mono blocks of `size` samples.

    The last may be shorter. A bad file is refused at once, not at the first block.
    """
    pieces = _pieces(path, to)
    return _in_blocks(chain([next(pieces)], pieces), size)


def _pieces(path: Path, to: int) -> Iterator[Samples]:
    try:
        with path.open("rb") as file, soundfile.SoundFile(_unless_m4a(file, path)) as sound:
            if sound.samplerate not in _RATES:
                raise Trouble(
                    f"Cannot read {path}: it says that its sample rate is {sound.samplerate} Hz, "
                    f"and speech needs {_RATES[0]} to {_RATES[-1]}."
                )
            resampler, mono = soxr.ResampleStream(sound.samplerate, to, 1), Downmix()
            while len(frames := sound.read(1 << 14, dtype="float32", always_2d=True)):
                mended = np.where(np.abs(frames) <= _LOUDEST, frames, np.float32(0))
                yield resampler.resample_chunk(mono(mended))
            yield resampler.resample_chunk(silence(0), last=True)
    except OSError as error:
        raise Trouble(f"Cannot read {path}: {error.strerror}.") from error
    except soundfile.SoundFileError as error:
        raise Trouble(
            f"Cannot read {path}: it is damaged, or not WAV, FLAC, Ogg or MP3 audio."
        ) from error


def _unless_m4a(file: BufferedReader, path: Path) -> BufferedReader:
    """It is what phones save voice memos as, and libsndfile would only call it damaged."""
    if file.peek(8)[4:8] == b"ftyp":
        raise Trouble(f"Cannot read {path}: it is M4A or MP4. Save it as WAV, FLAC, Ogg or MP3.")
    return file


def _in_blocks(pieces: Iterator[Samples], size: int) -> Iterator[Samples]:
    rest = silence(0)
    for piece in pieces:
        rest = np.concatenate([rest, piece])
        while len(rest) >= size:
            yield rest[:size]
            rest = rest[size:]
    if len(rest):
        yield rest
