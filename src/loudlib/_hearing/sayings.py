"""What recent shouts may have been. A player who is not heard says the same word again."""

import math
from collections import deque
from collections.abc import Mapping

_REMEMBERED = 6.0  # seconds: time to see that nothing happened, and to draw breath


class Sayings:
    """A chance that is smaller than `faint` tells next to nothing."""

    def __init__(self, faint: float = 0.01) -> None:
        self._faint = faint
        self._recent: deque[tuple[float, Mapping[str, float]]] = deque(maxlen=8)

    def note(self, end: float, chances: Mapping[str, float]) -> None:
        """`chances` are by this saying's own sound, or an error would feed on itself."""
        self._recent.append((end, chances))

    def clear(self) -> None:
        self._recent.clear()

    def support(self, start: float) -> dict[str, float]:
        """The log of how much likelier each word is, for a saying that begins then."""
        total: dict[str, float] = {}
        for end, chances in self._recent:
            if 0 <= start - end < _REMEMBERED:
                for word, chance in chances.items():
                    total[word] = total.get(word, 0.0) + chance
        faint = self._faint
        return {w: math.log1p(min(c, 1) / faint) for w, c in total.items() if c > faint / 3}
