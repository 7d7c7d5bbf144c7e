"""How likely it is that a line asks the host for each thing on offer.

examples/README.md says how the examples are written and the weights are fitted.
"""

import math
import re
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from importlib.resources import files

import numpy as np

from loudlib._understanding.encoder import WIDTH, Encoder, Floats, spoken
from loudlib._understanding.head import Head

CERTAIN = 0.98  # From here up, a harmless request is obeyed with no question.
SURE = 0.85  # From here up, a line is taken to mean this, where nothing comes of it at once.
LIKELY = 0.5  # From here up, she asks.

EXAMPLES = files("loudlib._understanding") / "examples"
WEIGHTS = files("loudlib._understanding") / "weights.npz"


class Meanings:
    def __init__(self, encoder: Encoder, head: Head) -> None:
        self._encoder, self._head = encoder, head
        # Two caches, so that an evening's talk does not push out the categories' titles.
        self._log_odds = lru_cache(maxsize=256)(self._find_log_odds)
        self._embedding = lru_cache(maxsize=4096)(self._find_embedding)

    def weigh(self, text: str, among: Collection[str]) -> dict[str, float]:
        """The probability of each meaning on offer. The rest is talk, or is not on offer.

        Meanings that come to the same thing just now ("ready" and "carry_on" in a pause) share
        their probability, so add those up. A meaning without examples gets 0.
        """
        said = spoken(text)
        known = self._log_odds(said) if said else {}
        offered = {meaning: known.get(meaning, -math.inf) for meaning in among}
        total = float(np.logaddexp.reduce([0.0, *offered.values()]))
        return {meaning: math.exp(log_odds - total) for meaning, log_odds in offered.items()}

    def nearest(self, text: str, candidates: Sequence[str]) -> list[float]:
        """The cosine similarity of a topic to each candidate."""
        topic = self._embedding(text)
        return [float(topic @ self._embedding(candidate)) for candidate in candidates]

    def _find_log_odds(self, said: tuple[str, ...]) -> dict[str, float]:
        return self._head.log_odds(said, self._encoder.encode(said))

    def _find_embedding(self, text: str) -> Floats:
        return self._encoder.encode(spoken(text))[:WIDTH]


@cache
def example_lines(meaning: str) -> tuple[str, ...]:
    """Commonest first, with their slots left out. This needs no model."""
    file = EXAMPLES / f"{meaning}.txt"
    lines = file.read_text("utf-8").splitlines() if file.is_file() else []
    bare = (" ".join(re.sub(r"\{\w+\}", " ", line).split()) for line in lines)
    return tuple(dict.fromkeys(line for line in bare if line and line[0] != "#"))
