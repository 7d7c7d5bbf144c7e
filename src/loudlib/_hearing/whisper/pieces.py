"""Whisper's tokens, as the letters that they add to a transcript.

Lists are matched letter by letter, so no phrase is ever tokenised: every way in which the model
might split, space or capitalise it counts, and a new list is ready at once.
"""

import json
import re
from pathlib import Path
from typing import NamedTuple

import numpy as np

from loudlib._words.spelling import words

_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_BYTES = {chr(byte): byte for byte in _PRINTABLE} | {
    chr(256 + n): byte for n, byte in enumerate(sorted(set(range(256)) - set(_PRINTABLE)))
}
_SPEECH = re.compile(r"[ A-Za-zÀ-ÖØ-öø-ÿ0-9.,!?'&:-]+")
_NOISE = re.compile(r" ?[\[(*♪].*")  # how Whisper begins "[Music]" or "(laughs)"


class Piece(NamedTuple):
    text: str
    letters: str  # in the spelling of `spelling.words`; none for punctuation
    opens: bool  # it begins a word
    closes: bool  # it ends one
    pause: bool  # it is a comma or a full stop


def _piece(text: str) -> Piece:
    numeric = bool(re.search("[0-9&]", text))
    # The "q" keeps "St" from being read as "saint" when it may be the start of "Stork".
    letters = "".join(words(text)) if numeric else "".join(words(text + "q"))[:-1]
    pause = not letters and bool(re.search("[.,!?:]", text))
    return Piece(text, letters, numeric or text[:1] == " ", numeric or pause or "-" in text, pause)


def write_pieces(tokenizer: Path, folder: Path) -> None:
    table = json.loads(tokenizer.read_text("utf-8"))
    special = {token["content"]: token["id"] for token in table["added_tokens"]}
    end = special["<|endoftext|>"]
    texts = [""] * end
    for name, token in table["model"]["vocab"].items():
        if token < end:
            texts[token] = bytes(map(_BYTES.__getitem__, name)).decode("utf-8", "replace")
    start = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]
    if end == 50256:  # an English-only model is told neither language nor task
        del start[1:3]
    content = {
        "texts": [text if _SPEECH.fullmatch(text) and text.strip() else "" for text in texts],
        "noises": [token for token, text in enumerate(texts) if _NOISE.fullmatch(text)],
        "start": [special[name] for name in start],
        "before": special["<|startofprev|>"],
    }
    (folder / "pieces.json").write_text(json.dumps(content), "utf-8")


class Pieces:
    def __init__(self, folder: Path) -> None:
        content = json.loads((folder / "pieces.json").read_text("utf-8"))
        self._texts: list[str] = content["texts"]
        self.start: list[int] = content["start"]
        self.before: int = content["before"]
        self._tokens = {text: token for token, text in enumerate(self._texts) if text}
        self._pieces: dict[int, Piece] = {}
        self.count = len(self._texts)
        self.endings = np.array([self.count, *content["noises"]])  # no more speech follows
        self.barred = np.array([0 if text else -np.inf for text in self._texts], np.float32)

    def __getitem__(self, token: int) -> Piece:
        if token not in self._pieces:
            self._pieces[token] = _piece(self._texts[token])
        return self._pieces[token]

    def spell(self, text: str) -> list[int]:
        """Tokens for a prompt, for which taking the longest first will do."""
        tokens, rest = [], f" {text}"
        while rest:
            size = next((n for n in range(16, 1, -1) if rest[:n] in self._tokens), 1)
            if rest[:size] in self._tokens:
                tokens.append(self._tokens[rest[:size]])
            rest = rest[size:]
        return tokens
