"""What the speaker really gave out, written by the announcer and read by the ears."""

import threading
from collections import deque
from dataclasses import dataclass

from loudlib._sound import Samples
from loudlib._tape import Tape


@dataclass(frozen=True)
class Line:
    text: str
    start: float
    end: float  # as planned; a line that was cut shows as silence in the samples


class Playback:
    """Times are `time.monotonic()`, and always a little before the sound was in the room."""

    def __init__(self) -> None:
        self._tape = Tape(30)
        self._lines: deque[Line] = deque(maxlen=64)
        self._lock = threading.Lock()

    def record(self, samples: Samples, at: float) -> None:
        self._tape.write(samples, at)

    def played(self, at: float, count: int) -> Samples:
        return self._tape.read(at, count)

    def begin(self, line: Line) -> None:
        with self._lock:
            self._lines.append(line)

    def lines(self, after: float, until: float) -> list[Line]:
        """The lines that began in this stretch."""
        with self._lock:
            return [line for line in self._lines if after < line.start <= until]
