"""The natural voices. They take time to render, so each sentence is kept on disk."""

import contextlib
import hashlib
import io
import re
from pathlib import Path

import numpy as np
import soundfile

from loudlib._announcer.piper_process import Piper
from loudlib._announcer.voice import Voice, speakable
from loudlib._audio.samples import RATE, Samples, read_sound, silence
from loudlib._models.voices import installed
from loudlib._system.files import write_atomically
from loudlib._system.folders import cache_folder
from loudlib._system.trouble import Trouble

_EDITION = 3  # Raise it when pronunciation changes, so that kept sentences are rendered again.
_KEPT_SENTENCES = 2000
_PAUSE = 0.2


def sentences(text: str) -> list[str]:
    """The pieces that are rendered and kept apart, so that a name or a number in one of them
    leaves the others to be reused. A colon ends one, and so does a comma after a single letter."""
    pieces = re.split(r"(?<=[.:!?])(?<!\b(?:Mr|Dr|St|Mt)\.) |(?<=\b[A-Z],) ", speakable(text))
    return [piece for piece in pieces if any(char.isalnum() for char in piece)]


class NaturalVoice(Voice):
    _synthesiser = Piper

    def __init__(self, deadline: float = 90.0) -> None:
        super().__init__(deadline)
        self._folder = cache_folder() / "lines"
        with contextlib.suppress(OSError):
            by_use = sorted(self._folder.glob("*.flac"), key=lambda path: path.stat().st_mtime)
            for path in by_use[:-_KEPT_SENTENCES]:
                path.unlink()

    def voices(self) -> list[str]:
        return installed()

    def render(self, text: str, voice: str = "", speed: float = 1.0) -> Samples | None:
        if not (names := self.voices()):
            return None
        voice = voice if voice in names else names[0]
        return join([self._sentence(each, voice, speed) for each in sentences(text)])

    def load(self, voice: str) -> bool:
        """Get ready to render. False if onnxruntime or the voice's files are broken."""
        return self._ask("Hello.", voice, 1.0) is not None

    def recall(self, sentence: str, voice: str, speed: float = 1.0) -> Samples | None:
        """A sentence that was rendered before. This never waits for the child."""
        path = self._path(sentence, voice, speed)
        try:
            samples = read_sound(path)
        except Trouble:
            return self._cache.get((sentence, voice, speed))  # The disk may be full.
        with contextlib.suppress(OSError):
            path.touch()
        return samples

    def _sentence(self, sentence: str, voice: str, speed: float) -> Samples | None:
        samples = self.recall(sentence, voice, speed)
        if samples is None and (samples := super().render(sentence, voice, speed)) is not None:
            file = io.BytesIO()
            soundfile.write(file, samples, RATE, format="FLAC")
            with contextlib.suppress(OSError, Trouble):
                write_atomically(self._path(sentence, voice, speed), file.getvalue())
        return samples

    def _path(self, sentence: str, voice: str, speed: float) -> Path:
        key = ascii((_EDITION, sentence, voice, speed)).encode()
        return self._folder / f"{hashlib.sha256(key).hexdigest()[:24]}.flac"


def join(pieces: list[Samples | None]) -> Samples | None:
    """Sentences into a line. None unless all of them are there."""
    whole = [piece for piece in pieces if piece is not None]
    if not whole or len(whole) < len(pieces):
        return None
    return np.concatenate([part for piece in whole for part in (silence(_PAUSE), piece)][1:])
