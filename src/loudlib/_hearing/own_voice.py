"""Tells the game's own sound from a player's by how it sounds, whatever the words are."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from loudlib._audio.echo_path import LONGEST_DELAY, power_of
from loudlib._audio.echo_removal import Cleaned
from loudlib._audio.samples import RATE, Samples
from loudlib._audio.tape import sound_tape
from loudlib._hearing.engine import Heard

_KEPT = 30.0  # seconds
_SLACK = RATE // 20  # around a known delay
_SHORTEST = round(0.4 * RATE)  # Less sound than this matches anything by chance.
_LEAST_OTHERS = 0.5  # of the energy in a player's word
# Correlations that another voice hardly ever reaches, even on the same words.
_SAME_WAVE = 0.12
_SAME_TUNE = 0.36
_MOST_NOTES = 0.15  # of the spectrum; speech fills more
_ON_THE_NOTES = 0.85  # of the energy

_WAVE_SPAN = 512
_TUNE_SPAN, _TUNE_HOP = 2048, 256
_TUNE_BINS = slice(12, 768)  # 100 to 6,000 Hz
_ENVELOPE = 41  # bins, which is wider than the gap between two harmonics


class OwnVoice:
    """Times are the engine's."""

    def __init__(self, now: float) -> None:
        self._played, self._voices, self._others = (sound_tape(_KEPT) for _ in range(3))
        self._delays, self._fed = sound_tape(_KEPT), sound_tape(_KEPT)
        self._cleaned_until = self._fed_until = round(now * RATE)

    def note_room(self, cleaned: Cleaned) -> None:
        self._played.write(self._cleaned_until, cleaned.played)
        self._voices.write(self._cleaned_until, cleaned.voices)
        self._others.write(self._cleaned_until, cleaned.others)
        self._delays.write(self._cleaned_until, cleaned.delays)
        self._cleaned_until += len(cleaned.voices)

    def note_fed(self, samples: Samples) -> None:
        """What the engine is given, which may come from close microphones."""
        self._fed.write(self._fed_until, samples)
        self._fed_until += len(samples)

    def made(self, heard: Heard) -> bool:
        # An engine may time a word by no more than its beginning.
        first = round(heard.start * RATE)
        last = max(round(heard.end * RATE), min(first + _SHORTEST, self._fed_until))
        first = min(first, last - _SHORTEST)
        in_the_room = heard.microphone is None
        return (in_the_room and self._is_residue(first, last)) or self._is_copy(first, last)

    def _is_residue(self, first: int, last: int) -> bool:
        """Most of the room's sound was no more than taking the echo out is known to leave."""
        voices, others = (np.diff(tape.read(first, last)) for tape in (self._voices, self._others))
        return bool(others @ others < _LEAST_OTHERS * (voices @ voices))

    def _is_copy(self, first: int, last: int) -> bool:
        """The engine heard something that was played. This needs no echo path, so it holds before
        one is learnt, after a hiccup, and on a close microphone."""
        delays = self._delays.read(first, min(last, self._cleaned_until))
        least, most = 0, LONGEST_DELAY
        # Where the delay is known, a player may repeat her word even in her own tune.
        if len(delays) and not np.isnan(delays).any():
            least, most = int(delays.min()) - _SLACK, int(delays.max()) + _SLACK
        heard, played = self._fed.read(first, last), self._played.read(first - most, last - least)
        if not (heard.any() and played.any()):
            return False
        # A chime is too simple to correlate, yet an engine with a list will make it a word.
        source = _spectrum(played)
        if (notes := source > source.max() / 300).mean() < _MOST_NOTES:
            sound = _spectrum(heard)
            sound = np.maximum(sound - 6 * np.median(sound), 0)  # less the room's hiss
            return bool(sound[notes].sum() > _ON_THE_NOTES * sound.sum())
        return wave_match(heard, played) > _SAME_WAVE or tune_match(heard, played) > _SAME_TUNE


def wave_match(heard: Samples, played: Samples) -> float:
    """The best correlation at any delay, with every frequency made as loud as every other."""
    size = 1 << len(played).bit_length()
    sound, source = _whitened(heard), _whitened(played)
    match = np.fft.irfft(np.fft.rfft(source, size) * np.fft.rfft(sound, size).conj())
    return float(np.abs(match[: len(played) - len(heard) + 1]).max() / (sound @ sound + 1e-9))


def tune_match(heard: Samples, played: Samples) -> float:
    """The same for how the harmonics rise and fall. That outlasts distortion, and a room that is
    all reverberation."""
    sound, source = _harmonics(heard), _harmonics(played)
    pairs = sliding_window_view(source @ sound.T, len(sound), axis=0)
    energy = np.convolve((source**2).sum(axis=1), np.ones(len(sound)), "valid")
    scale = np.sqrt((energy + energy.max() / 10) * (sound**2).sum()) + 1e-9
    return float((pairs.trace(axis1=1, axis2=2) / scale).max())


def _spectra(sound: Samples, span: int, hop: int) -> NDArray[np.complexfloating]:
    window = np.hanning(span + 1)[:-1].astype(np.float32)
    return np.fft.rfft(sliding_window_view(sound, span)[::hop] * window)


def _spectrum(sound: Samples) -> Samples:
    """The most power that each frequency had, with the higher ones lifted."""
    spectra = _spectra(np.pad(np.diff(sound), _WAVE_SPAN), _WAVE_SPAN * 2, _WAVE_SPAN)
    return np.asarray(power_of(spectra).max(axis=0), np.float32)


def _whitened(sound: Samples) -> Samples:
    half = _WAVE_SPAN // 2
    spectra = _spectra(np.pad(sound, (half, _WAVE_SPAN)), _WAVE_SPAN, half)
    size = np.abs(spectra)
    frames = np.fft.irfft(spectra / (size + size.max() / 300 + 1e-9))
    return np.asarray((frames[1:, :half] + frames[:-1, half:]).ravel()[: len(sound)], np.float32)


def _harmonics(sound: Samples) -> Samples:
    """A spectrogram less its envelope, which is what two voices saying one word have in common."""
    size = np.abs(_spectra(sound, _TUNE_SPAN, _TUNE_HOP))[:, _TUNE_BINS]
    levels = np.log(size + size.max() / 1000 + 1e-9)
    sums = np.pad(levels, ((0, 0), (_ENVELOPE // 2 + 1, _ENVELOPE // 2)), "edge").cumsum(axis=1)
    envelope = (sums[:, _ENVELOPE:] - sums[:, :-_ENVELOPE]) / _ENVELOPE
    return np.asarray((levels - envelope) * np.exp(envelope / 10), np.float32)
