"""One guess at what a window of sound holds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from loudlib._hearing.whisper.lexicon import Span
from loudlib._words.language import FILLERS, is_word

ASIDES = FILLERS | {"the", "and", "or", "no", "hey", "wait", "please"}
_MOST_PIECES = 2


class SpelledWord(NamedTuple):
    letters: str
    text: str
    frames: tuple[int, ...]  # where in the window the model looked for each of its tokens
    log_p: float


@dataclass(frozen=True)
class Hypothesis:
    node: int  # in the decoder's tree
    token: int = -1
    words: tuple[SpelledWord, ...] = ()
    said: tuple[str, ...] = ()  # their letters
    pauses: tuple[int, ...] = ()  # the words that follow a comma or a stop
    closed: bool = True  # the last word can grow no longer
    unfinished: bool = False  # the sound stopped in the middle of a further word
    log_p: float = 0.0  # by the model alone
    prior: float = 0.0  # what the vocabulary adds to that
    spans: tuple[Span, ...] = ()
    opens: tuple[str, ...] = ()  # the last letters, where they may be the start of a phrase

    @property
    def score(self) -> float:
        return self.log_p + self.prior

    @property
    def others(self) -> list[int]:
        """The words that are neither listed nor asides."""
        listed = {at for span in self.spans for at in range(span.first, span.last)}
        return [at for at, word in enumerate(self.said) if at not in listed and word not in ASIDES]

    @property
    def call(self) -> str:
        """The letters of the one phrase, or of the unlisted words, that it amounts to."""
        others = "".join(self.said[at] for at in self.others)
        if not self.spans:
            return others
        return self.spans[0].entry.letters if len(self.spans) == 1 and not others else ""

    @property
    def is_english(self) -> bool:
        """Whether it is finished, and made of real words."""
        return bool(self.said) and not self.unfinished and all(map(is_word, self.said))

    def holds(self, phrase: str) -> bool:
        return any(span.entry.phrase == phrase for span in self.spans)


def spelled(words: Sequence[SpelledWord]) -> str:
    return "".join(word.text for word in words).strip(" .,!?:-")


def pieces(words: Sequence[SpelledWord]) -> int:
    """Tokens that go on with a word. Whisper charges for each, but rare answers are fair too."""
    return min(_MOST_PIECES, sum(len(word.frames) - 1 for word in words))


def log_sum(logs: Iterable[float], least: float = -np.inf) -> float:
    return float(np.logaddexp.reduce([least, *logs]))
