"""faster-whisper, as the peer. It does not stream, so it is told where each word lies."""

import importlib
import os
from typing import Any

from rapidfuzz import fuzz, process

from loudlib._audio.samples import RATE, Samples
from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._system.trouble import Trouble
from loudlib._words.spelling import plain
from scripts.bench.room.oracle import Oracle
from scripts.bench.room.scene import Scene

_AROUND = 0.2  # seconds of sound either side of a word
_ALIKE = 75  # of 100, for a transcript to be taken for an answer
_MOST_TOKENS = 12  # or a stutter would spoil its delay


def open_peer(model: str) -> Any:
    try:
        library = importlib.import_module("faster_whisper")
    except ImportError as error:
        raise Trouble("The peer needs `pip install faster-whisper==1.2.1`.") from error
    threads = int(os.environ.get("LOUDLIB_THREADS", 0))
    return library.WhisperModel(model, "cpu", compute_type="int8", cpu_threads=threads)


class Peer(Oracle):
    name = "faster-whisper"

    def __init__(self, model: Any, scene: Scene) -> None:
        super().__init__(scene)
        self._model, self._sound = model, scene.sound
        self._answers: tuple[str, ...] = ()

    def listen_for(self, vocabulary: Vocabulary) -> None:
        self._answers = vocabulary.answers

    def feed(self, samples: Samples, behind: float = 0.0) -> list[Heard]:
        return [self._read(word.start, word.end) for word in super().feed(samples)]

    def _read(self, start: float, end: float) -> Heard:
        sound = self._sound[round((start - _AROUND) * RATE) : round((end + _AROUND) * RATE)]
        segments, _ = self._model.transcribe(
            sound, "en", temperature=0, without_timestamps=True, max_new_tokens=_MOST_TOKENS
        )
        text = "".join(segment.text for segment in segments).strip()
        nearest = process.extractOne(
            text, self._answers, scorer=fuzz.ratio, processor=plain, score_cutoff=_ALIKE
        )
        return Heard(nearest[0] if nearest else text, start, end, listed=bool(nearest))
