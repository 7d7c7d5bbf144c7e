"""Notices at once that somebody has spoken up, long before an engine knows what they said."""

from collections import deque

import numpy as np

from loudlib._audio.echo_removal import Cleaned, EchoRemover
from loudlib._audio.samples import RATE

_SPAN = RATE // 50
_HERTZ = np.fft.rfftfreq(_SPAN, 1 / RATE)
_WEIGHTS = (_HERTZ > 150) * np.minimum(_HERTZ / 1000, 1)  # no rumble, and consonants lifted
_WINDOW = np.hanning(_SPAN)
_MEMORY = 6 * RATE // _SPAN
# Decibels. A shout stands further over a murmur that swings, as talk does, than over a steady one.
_OVER_MURMUR = (9.0, 13.0)
_UNDER_LOUDEST = 25.0
_FADES = 0.004  # a frame
_HALF = 3.0
_UNDER_ECHO = 12.0


class Shouts:
    def __init__(self, echo: EchoRemover) -> None:
        self._echo = echo
        self._rest = np.zeros((3, 0), np.float32)
        self._levels: deque[float] = deque(maxlen=_MEMORY)
        self._loudest = -np.inf

    def found_in(self, cleaned: Cleaned) -> bool:
        """`cleaned` is what the echo remover has just given."""
        sound = np.concatenate(
            [self._rest, [cleaned.heard, cleaned.voices, cleaned.others]], axis=1
        )
        if sound.shape[1] < _SPAN:
            self._rest = sound
            return False
        # Frames are counted back from the newest sound, so that none of it has to wait.
        frames, self._rest = sound[:, sound.shape[1] % _SPAN :], sound[:, :0]
        spectra = np.fft.rfft(frames.reshape(3, -1, _SPAN) * _WINDOW)
        found = False
        for heard, voices, others in 10 * np.log10(np.abs(spectra) ** 2 @ _WEIGHTS + 1e-6).T:
            self._levels.append(voices)
            self._loudest -= _FADES
            bar = max(self._over_murmur(), self._loudest - _UNDER_LOUDEST)
            bar = max(bar, voices - _HALF, heard - _UNDER_ECHO)
            if others > bar and not self._echo.learning:
                self._loudest = max(self._loudest, others)
                found = True
        return found

    def _over_murmur(self) -> float:
        levels = sorted(self._levels)
        low, murmur = levels[len(levels) // 5], levels[len(levels) // 2]
        return murmur + min(max(2.5 * (murmur - low), _OVER_MURMUR[0]), _OVER_MURMUR[1])
