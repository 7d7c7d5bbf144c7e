"""A picture of the results and the reel of best shouts. Nothing else writes the room's sound."""

import io
from collections.abc import Sequence
from datetime import datetime

import numpy as np
import soundfile

from loudlib._audio.samples import RATE, Samples, silence
from loudlib._games.night.views import Results
from loudlib._system.files import write_atomically
from loudlib._system.folders import keepsakes_folder
from loudlib._system.trouble import Trouble

_GAP_SECONDS, _PEAK, _FAINTEST = 0.6, 0.8, 0.01


class Keepsakes:
    """Of one night. Asking twice writes the same files again."""

    def __init__(self) -> None:
        self._when = datetime.now()
        self.folder = keepsakes_folder() / f"Game night {self._when:%Y-%m-%d %H.%M.%S}"

    def write(self, results: Results, shouts: Sequence[Samples]) -> None:
        from loudlib._games.night.picture import picture  # Pillow is slow to load

        day = f"{self._when.day} {self._when:%B %Y}"
        try:
            write_atomically(self.folder / "Results.png", picture(results, day))
            if shouts:
                write_atomically(self.folder / "Best shouts.wav", _reel(shouts))
        except OSError as error:
            raise Trouble(f"I could not write the keepsakes: {error.strerror}.") from error


def _reel(shouts: Sequence[Samples]) -> bytes:
    levelled = (each * (_PEAK / max(float(np.abs(each).max()), _FAINTEST)) for each in shouts)
    parts = [part for each in levelled for part in (each, silence(_GAP_SECONDS))]
    soundfile.write(file := io.BytesIO(), np.concatenate(parts), RATE, format="WAV")
    return file.getvalue()
