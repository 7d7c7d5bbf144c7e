"""Telling the Decoder from the Informants with one microphone: the Decoder sits nearest to it.

scripts/bench/slips.py measures this.
"""

from statistics import fmean

import numpy as np

from loudlib._audio.samples import RATE, Samples

_FURTHER_DECIBELS = 5.1
_VOWEL = RATE // 10


def loudness(sound: Samples) -> float:
    """Of its strongest vowel, which the clues around a word hardly add to."""
    energy = np.cumsum(np.square(np.pad(sound, (_VOWEL, 0)), dtype=np.float64))
    strongest = (energy[_VOWEL:] - energy[:-_VOWEL]).max(initial=0) / _VOWEL
    return float(10 * np.log10(strongest + 1e-12))


class DecoderVoice:
    """For one round. It is learned from their "ready", and then from each word that they catch."""

    def __init__(self) -> None:
        self._levels: list[float] = []

    def learn(self, sound: Samples | None) -> None:
        if sound is not None:
            self._levels.append(loudness(sound))

    def rules_out(self, sound: Samples | None) -> bool:
        """Whether this plainly came from further off."""
        if sound is None or not self._levels:
            return False
        return loudness(sound) < fmean(self._levels) - _FURTHER_DECIBELS
