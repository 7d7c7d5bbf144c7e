"""The live close microphones: any that are plugged in beside the room's, and the phones."""

import itertools
import time
from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial

from loudlib._audio.samples import Samples, meter_level
from loudlib._hearing.channels.remote import RemoteStream
from loudlib._hearing.channels.selection import Focus
from loudlib._hearing.microphone import Block, Microphone

_MOST_WAITING = 2000  # pieces, while there is no engine to take them


class CloseSources:
    """Any thread may add sound, and the engine's thread takes it. Times are the system clock's."""

    def __init__(self, plugged_in: Sequence[str] = ()) -> None:
        self.focus = Focus()
        self.plugged_in = {
            number: Microphone(name, partial(self._deliver, number))
            for number, name in enumerate(plugged_in, 1)
        }
        self.loudness = dict.fromkeys(self.plugged_in, 0.0)  # of those, for a meter
        self.free_numbers = itertools.count(len(plugged_in) + 1)
        self._remote: dict[int, tuple[int, RemoteStream]] = {}
        self._waiting: deque[tuple[int, Samples, float]] = deque(maxlen=_MOST_WAITING)

    def start(self) -> None:
        for microphone in self.plugged_in.values():
            microphone.start()

    def close(self) -> None:
        for microphone in self.plugged_in.values():
            microphone.close()

    def receive(self, number: int, take: int, rate: int, first: int, samples: Samples) -> None:
        """A phone's sound, as it arrives. `first` counts from the start of the recording `take`."""
        known, stream = self._remote.get(number, (None, None))
        if stream is None or known != take or stream.rate != rate:
            stream = RemoteStream(rate)
            self._remote[number] = take, stream
        self._waiting.append((number, *stream.place(samples, first, time.monotonic())))

    def take(self) -> Iterator[tuple[int, Samples, float]]:
        for _ in range(len(self._waiting)):
            yield self._waiting.popleft()

    def _deliver(self, number: int, block: Block) -> None:
        level = meter_level(float(block.samples.var()))
        self.loudness[number] = max(level, 0.97 * self.loudness[number])
        if block.peak:  # A muted microphone must not be taken for a quiet room.
            self._waiting.append((number, block.samples, block.start))
