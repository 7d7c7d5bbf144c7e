"""The only file that calls libvosk, which answers bad input by killing the process."""

import ctypes
import json
import math
import sys
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from loudlib._audio.samples import RATE, Samples
from loudlib._models.vosk import is_static, lacking
from loudlib._system.trouble import Trouble

UNKNOWN = "[unk]"
_FRAME = 0.031  # seconds
_ALTERNATIVES = 10


@dataclass(frozen=True)
class DecodedWord:
    text: str
    start: float
    end: float
    confidence: float = 1.0
    level: float = 0.0  # decibels
    in_burst: bool = True  # else nothing in its utterance stood out from the room
    rivals: tuple[tuple[str, float], ...] = ()  # what else that sound may be, with the chance

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2

    def coincides(self, other: "DecodedWord") -> bool:
        return self.start <= other.middle < self.end or other.start <= self.middle < other.end


@contextmanager
def _native_path(folder: Path) -> Iterator[str]:
    """On Windows libvosk opens only ASCII paths, which the short form of a path is."""
    path = str(folder)
    if sys.platform == "win32" and not path.isascii():
        short = ctypes.create_unicode_buffer(1024)
        ctypes.windll.kernel32.GetShortPathNameW(path, short, len(short))
        if not (short.value and short.value.isascii()):
            with chdir(folder):  # Short names can be switched off.
                yield "."
            return
        path = short.value
    yield path


class Model:
    def __init__(self, folder: Path) -> None:
        if missing := lacking(folder):
            raise Trouble(f"The Vosk model in {folder} has no {missing[0]}.")
        try:
            import vosk
        except (ImportError, OSError) as error:
            raise Trouble(f"The Vosk library does not load here: {error}.") from error
        vosk.SetLogLevel(-1)  # the usual level prints the grammar, secret words and all
        try:
            with _native_path(folder) as path:
                self._model = vosk.Model(path)
        except Exception as error:  # the library raises nothing narrower
            raise Trouble(f"The Vosk model in {folder} is damaged.") from error
        self._recognizer = vosk.KaldiRecognizer
        self.static = is_static(folder)
        self.knows = lru_cache(1 << 14)(self._knows)

    def _knows(self, word: str) -> bool:
        # The word table also holds "<eps>", "#0" and the like, which abort in a grammar.
        spoken = word == UNKNOWN or (word[:1].isalpha() and word.isprintable())
        return spoken and self._model.vosk_model_find_word(word) > 0

    def decoder(self, grammar: Sequence[str] = ()) -> "Decoder":
        """`grammar` holds known words only. With none, the model's own language model is used."""
        listed = [json.dumps(grammar, ensure_ascii=False)] if grammar and not self.static else []
        return Decoder(self._recognizer(self._model, RATE, *listed))


class Decoder:
    """Decodes one utterance after another, and stays adapted to the voices and the room."""

    def __init__(self, native: Any) -> None:
        self._native = native
        self._native.SetWords(True)
        self._native.SetMaxAlternatives(_ALTERNATIVES)
        self._fed = 0  # samples, by which libvosk times its words
        self._start = self._offset = 0.0

    def begin(self, start: float) -> None:
        """`start` is the time of the next sample."""
        self._start, self._offset = start, start - self._fed / RATE

    def feed(self, samples: Samples) -> None:
        """Vosk's own endpoints are ignored: they wait for a silence that a party may never give."""
        self._fed += len(samples)
        self._native.AcceptWaveform((np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes())

    def partial(self) -> list[str]:
        text: str = json.loads(self._native.PartialResult()).get("partial", "")
        return text.split()

    def finish(self, padding: Samples) -> list[DecodedWord]:
        """End the utterance. `padding` pushes its last sounds through the network.

        FinalResult would do that too, but it throws away the i-vector, which is the adaptation.
        """
        until = self._offset + self._fed / RATE
        self.feed(padding)
        result = json.loads(self._native.Result())
        paths = result.get("alternatives") or [result]
        readings = [self._words(path.get("result", []), until) for path in paths]
        scores = [path.get("confidence", 0.0) for path in paths]  # log-likelihoods, best first
        weights = [math.exp(score - max(scores)) for score in scores]
        chances = [weight / sum(weights) for weight in weights]
        return [_among(word, readings, chances) for word in readings[0]]

    def _words(self, rows: list[dict[str, Any]], until: float) -> list[DecodedWord]:
        words = (
            DecodedWord(
                row["word"],
                max(self._offset + row["start"], self._start),
                min(self._offset + row["end"], until),
            )
            for row in rows
        )
        return [word for word in words if word.end - word.start > _FRAME]  # else it was padding


def _among(
    word: DecodedWord, readings: Sequence[Sequence[DecodedWord]], chances: Sequence[float]
) -> DecodedWord:
    """With its own chance and its rivals', summed over the readings of the utterance."""
    found: dict[str, float] = {}
    for reading, chance in zip(readings, chances, strict=True):
        there = [each.text for each in reading if each.coincides(word)]
        text = word.text if word.text in there else " ".join(there)
        found[text] = found.get(text, 0.0) + chance
    return replace(word, confidence=found.pop(word.text), rivals=tuple(found.items()))
