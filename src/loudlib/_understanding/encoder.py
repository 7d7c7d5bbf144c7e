"""A line as numbers, from a frozen sentence encoder (all-MiniLM-L6-v2)."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from loudlib._words.spelling import words

Floats = NDArray[np.float32]

WIDTH = 384
MOST_WORDS = 48  # Longer than any request, and it bounds the time that a line takes.
_MOST_LETTERS = 20 * MOST_WORDS
_MOST_PIECES = 2 * MOST_WORDS

# `words` drops apostrophes, as typists do, but the encoder learnt its English with them.
_CONTRACTIONS = {
    written.replace("'", ""): written.replace("'", " ' ").split()
    for written in """don't doesn't didn't can't couldn't won't wouldn't shouldn't isn't aren't
    wasn't weren't haven't hasn't hadn't ain't i'm i've i'll i'd we're we've we'll we'd you're
    you've you'll you'd they're they've they'll he's she's it's it'll that's that'll there's here's
    what's who's where's how's let's""".split()
}


def spoken(text: str) -> tuple[str, ...]:
    """The same words, whether the line was typed or came from either engine."""
    return words(text[:_MOST_LETTERS])[:MOST_WORDS]


class Encoder:
    def __init__(self, pieces: Sequence[str], run: Callable[[list[int]], Floats]) -> None:
        """`run` takes indexes into `pieces`, and gives the encoder's last state for each."""
        self._ids = {piece: index for index, piece in enumerate(pieces)}
        self._run = run

    def encode(self, said: Sequence[str]) -> Floats:
        """The mean state, which is the usual embedding, and then each dimension's greatest.

        The second half keeps the one word that a long line turns on, which the mean waters down.
        """
        parts = (part for word in said for part in _CONTRACTIONS.get(word, [word]))
        pieces = [piece for part in parts for piece in self._split(part)][:_MOST_PIECES]
        states = self._run([self._ids[piece] for piece in ("[CLS]", *pieces, "[SEP]")])
        halves = (states.mean(axis=0), states.max(axis=0))
        return np.concatenate([half / np.linalg.norm(half) for half in halves])

    def _split(self, word: str) -> Iterator[str]:
        """WordPiece: the longest known beginning, again and again."""
        mark = ""
        while word:
            end = next((n for n in range(len(word), 0, -1) if mark + word[:n] in self._ids), 0)
            if not end:
                yield "[UNK]"
                return
            yield mark + word[:end]
            word, mark = word[end:], "##"
