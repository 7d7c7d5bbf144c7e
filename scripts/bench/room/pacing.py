"""Feeding sound with the delays of live play."""

import time
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

CLOCKS = {"wall": time.perf_counter, "processor": time.process_time}
_RATE = 16_000
_BLOCK = _RATE // 50


@dataclass(frozen=True)
class Pace:
    clock: str = "wall"  # a busy machine hardly changes processor time
    hurried: bool = True  # else the engine is never told that it is behind, and results repeat


class Pacer:
    """A block is taken once it has been spoken and the one before it has been dealt with.

    `cues` are the times at which each is due.
    """

    def __init__(self, size: int, cues: Sequence[float], pace: Pace) -> None:
        self._size, self._cues, self._pace = size, cues, pace
        self._timer = CLOCKS[pace.clock]
        self._began = self._taken = self._spent = 0.0
        self.spoken = 0.0
        self.cue = -1

    def blocks(self) -> Iterator[slice]:
        """The last is empty, which calls for a flush."""
        for first in (*range(0, self._size, _BLOCK), self._size):
            block = slice(first, min(first + _BLOCK, self._size))
            self.spoken = block.stop / _RATE
            self._taken, self._began = max(self._taken, self.spoken), self._timer()
            yield block
            took = self._timer() - self._began
            self._taken, self._spent = self._taken + took, self._spent + took

    def next_cue(self) -> bool:
        """Move on to the latest cue that is due, and say whether that is a new one."""
        before, self.cue = self.cue, bisect_right(self._cues, self.spoken) - 1
        return self.cue != before

    @property
    def behind(self) -> float:
        return self._taken - self.spoken if self._pace.hurried else 0.0

    @property
    def now(self) -> float:
        return self._taken + self._timer() - self._began

    @property
    def load(self) -> float:
        """Seconds spent for each second of sound."""
        return self._spent * _RATE / self._size
