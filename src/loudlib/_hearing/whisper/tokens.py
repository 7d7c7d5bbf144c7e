"""Whisper's tokens, as the letters that they add to a transcript.

Lists are matched letter by letter, so no phrase is ever tokenised: every way in which the model
might split, space or capitalise it counts, and a new list is ready at once.
"""

import json
import re
from pathlib import Path
from typing import NamedTuple

from loudlib._words.spelling import words

UNFINISHED = "..."  # the adapted model ends with this when the sound stops in mid-word


class Token(NamedTuple):
    text: str
    letters: str  # in the spelling of `spelling.words`; none for punctuation
    opens: bool  # it begins a word
    closes: bool  # it ends one
    pause: bool  # it is a comma or a full stop


def _token(text: str) -> Token:
    numeric = bool(re.search("[0-9&]", text))
    # The "q" keeps "St" from being read as "saint" when it may be the start of "Stork".
    letters = "".join(words(text)) if numeric else "".join(words(text + "q"))[:-1]
    pause = not letters and bool(re.search("[.,!?:]", text))
    return Token(text, letters, numeric or text[:1] == " ", numeric or pause or "-" in text, pause)


class Tokens:
    """Numbered as the prepared model numbers them, which is the order of `inputs`."""

    def __init__(self, folder: Path) -> None:
        content = json.loads((folder / "tokens.json").read_text("utf-8"))
        self.texts: list[str] = content["texts"]
        self.end, self.unfinished = len(self.texts), self.texts.index(UNFINISHED)
        *self.prompt, self.transcribe, self.spot = range(self.end + 1, content["count"])
        self._known: dict[int, Token] = {}

    def __getitem__(self, number: int) -> Token:
        if number not in self._known:
            self._known[number] = _token(self.texts[number])
        return self._known[number]
