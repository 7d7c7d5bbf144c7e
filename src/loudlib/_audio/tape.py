"""Recent sound in memory, and the clock that says when each block of a stream belongs."""

import threading
from collections import deque
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from loudlib._audio.samples import RATE

_Value = TypeVar("_Value", np.float32, np.float64)


class Tape(Generic[_Value]):
    """The last `length` samples of a stream, or its last levels, by their place in it.

    What was never written, or is too old, reads as `blank`. Safe to share between threads.
    """

    def __init__(self, length: int, blank: _Value) -> None:
        self.end = 0  # the place after the last that was written
        self._blank: _Value = blank
        self._ring: NDArray[_Value] = np.full(length, blank)
        self._lock = threading.Lock()

    def write(self, first: int, values: NDArray[_Value]) -> None:
        last = first + len(values)
        with self._lock:
            oldest = max(self.end, last) - len(self._ring)
            self._ring[self._places(max(self.end, oldest), first)] = self._blank
            self._ring[self._places(max(first, oldest), last)] = values[max(0, oldest - first) :]
            self.end = max(self.end, last)

    def read(self, first: int, last: int) -> NDArray[_Value]:
        with self._lock:
            values = self._ring[self._places(first, last)].copy()
            values[max(0, self.end - first) :] = self._blank
            values[: max(0, self.end - len(self._ring) - first)] = self._blank
        return values

    def _places(self, first: int, last: int) -> slice | NDArray[np.int_]:
        length = len(self._ring)
        if first // length == last // length:
            return slice(first % length, last % length)
        return np.arange(first, last) % length


def sound_tape(seconds: float) -> Tape[np.float32]:
    return Tape(round(seconds * RATE), np.float32(0))


class StreamClock:
    """Gives a stream's blocks their times.

    Callbacks come late and in bursts, but an echo can only be cancelled if no sample slips. So
    blocks are laid end to end, and moved only when even the promptest of them disagree with the
    system's clock: samples were lost, or the two clocks have drifted apart.
    """

    _TOLERANCE = 0.05
    _WINDOW = 0.6

    def __init__(self) -> None:
        self._next: int | None = None
        self._lateness: deque[tuple[int, float]] = deque()

    def place(self, count: int, stamp: float) -> float:
        """When a block of `count` samples began, given that it began no later than `stamp`."""
        start = round(stamp * RATE) if self._next is None else self._next
        late = stamp - start / RATE
        self._lateness.append((start, late))
        if start - self._lateness[0][0] > self._WINDOW * RATE:
            self._lateness.popleft()
            recent = [each for _, each in self._lateness]
            # The oldest may be from before a loss, so only the newer half can size it.
            slip = min(recent[len(recent) // 2 :] if min(recent) > self._TOLERANCE else recent)
        else:
            slip = min(late, 0)
        if abs(slip) > self._TOLERANCE:
            start += round(slip * RATE)
            self._lateness.clear()
        self._next = start + count
        return start / RATE
