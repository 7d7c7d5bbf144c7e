"""What the announcer and hearing tell each other: what was played, and who spoke over it."""

import math
import threading
import time

from loudlib._audio.samples import RATE, Samples
from loudlib._audio.tape import sound_tape

_LATEST = 0.25


class Playback:
    """Times are `time.monotonic()`, and always a little before the sound was in the room."""

    def __init__(self) -> None:
        self.shouted = -math.inf  # when hearing last noticed somebody's voice
        self._tape = sound_tape(30)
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
