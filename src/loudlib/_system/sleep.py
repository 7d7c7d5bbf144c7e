"""Keeps the computer awake, and notices when it has slept all the same."""

import time
from contextlib import AbstractContextManager

from wakepy import keep

ASLEEP = "The computer was asleep."

_GAP = 2.0  # seconds
_STARVED = 10  # how many times longer our own work may take on a busy computer


def staying_awake() -> AbstractContextManager[object]:
    """Nobody touches the laptop during a game. The page asks too, which covers desktops that wakepy
    does not know; Safari refuses it."""
    return keep.presenting(on_fail="pass")


class SleepDetector:
    """For one loop, which asks many times a second."""

    def __init__(self) -> None:
        self._last = _clocks()

    def slept_since(self) -> float | None:
        """The monotonic time of the last call, if there has been a sleep since."""
        before, self._last = self._last, _clocks()
        steady, wall, worked = (now - then for now, then in zip(self._last, before, strict=True))
        # The monotonic clock stops in sleep on some systems and runs on in others.
        return before[0] if max(steady, wall) - _STARVED * worked > _GAP else None


def _clocks() -> tuple[float, float, float]:
    return time.monotonic(), time.time(), time.process_time()
