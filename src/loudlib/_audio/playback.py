"""What the speaker really gave out, written by the announcer and read by hearing."""

import threading
import time
from collections import deque
from dataclasses import dataclass

from loudlib._audio.samples import RATE, Samples
from loudlib._audio.tape import sound_tape

_LATEST = 0.25


@dataclass(frozen=True)
class PlayedLine:
    text: str
    start: float
    end: float  # as planned; a line that was cut shows as silence in the samples


class Playback:
    """Times are `time.monotonic()`, and always a little before the sound was in the room."""

    def __init__(self) -> None:
        self._tape = sound_tape(30)
        self._lines: deque[PlayedLine] = deque(maxlen=64)
        self._lock = threading.Condition()
        self._until = 0.0
        self._more = False

    def expect(self, more: bool = True) -> None:
        """Say whether sound is on its way that has not been recorded yet."""
        with self._lock:
            self._more = more
            self._lock.notify_all()

    def record(self, samples: Samples, at: float, more: bool = False) -> None:
        self._tape.write(round(at * RATE), samples)
        self._until = at + len(samples) / RATE
        self.expect(more)

    def played(self, at: float, count: int) -> Samples:
        """The speaker works in bursts, so while it is sounding this may wait a moment for it."""
        end = at + count / RATE
        with self._lock:
            self._lock.wait_for(
                lambda: not self._more or self._until >= end,
                min(_LATEST, end + _LATEST - time.monotonic()),
            )
        first = round(at * RATE)
        return self._tape.read(first, first + count)

    def begin(self, line: PlayedLine) -> None:
        with self._lock:
            self._lines.append(line)

    def lines(self, after: float, until: float) -> list[PlayedLine]:
        """The lines that began in this stretch."""
        with self._lock:
            return [line for line in self._lines if after < line.start <= until]
