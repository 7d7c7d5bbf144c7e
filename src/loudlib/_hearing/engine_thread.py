"""The thread that owns the engine. It turns blocks into reports, timed by the system clock."""

import bisect
import gc
import math
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

from loudlib._audio.echo_removal import Cleaned
from loudlib._audio.samples import RATE
from loudlib._hearing.channels.sources import CloseSources
from loudlib._hearing.engine import Engine, Heard, Vocabulary
from loudlib._hearing.pipeline import Pipeline
from loudlib._hearing.reports import Report, Settled
from loudlib._system.log import log_error
from loudlib._system.trouble import Trouble

_MOST_AT_ONCE = 0.25
_GAP = 0.25  # Across a longer one, what came before cannot be part of the same word.
_STARVED = 0.5


@dataclass(frozen=True)
class CleanedBlock:
    sound: Cleaned
    end: float

    @property
    def start(self) -> float:
        return self.end - len(self.sound.heard) / RATE


class EngineThread:
    """Good for one engine: when that fails or hangs, it is abandoned and another is made."""

    def __init__(
        self,
        open_engine: Callable[[], Engine],
        post: Callable[[Report], None],
        vocabulary: Vocabulary,
        sources: CloseSources,
    ) -> None:
        self.engine_name = ""  # set once it can listen
        self.failure = ""
        self.busy_since = math.inf
        self.settled = -math.inf
        self._open_engine = open_engine
        self._post = post
        self._sources = sources
        self._changed = threading.Condition()
        self._vocabulary: Vocabulary | None = vocabulary
        self._blocks: deque[CleanedBlock] = deque()
        self._abandoned = False
        self._fed = self._told = 0
        self._fed_until = -math.inf
        # Where each unbroken run of sound began: in seconds fed, and by the clock.
        self._runs: deque[tuple[float, float]] = deque(maxlen=200)
        self._thread = threading.Thread(target=self._run, name="recogniser", daemon=True)
        self._thread.start()

    @property
    def behind(self) -> float:
        with self._changed:
            return sum(block.end - block.start for block in self._blocks)

    def hear(self, block: CleanedBlock) -> None:
        with self._changed:
            self._blocks.append(block)
            self._changed.notify()

    def listen_for(self, vocabulary: Vocabulary) -> None:
        with self._changed:
            self._vocabulary = vocabulary
            self._changed.notify()

    def shed(self) -> float | None:
        """Drop the sound that is waiting, and say when it began."""
        with self._changed:
            start = self._blocks[0].start if self._blocks else None
            self._blocks.clear()
        return start

    def abandon(self, wait: float = 0.0) -> None:
        with self._changed:
            self._abandoned = True
            self._changed.notify()
        self._thread.join(wait)

    def _run(self) -> None:
        try:
            self._listen(Pipeline(self._open_engine()))
        except Trouble as trouble:
            self.failure = str(trouble)
        except Exception as error:
            log_error(error)
            what = (str(error).strip() or type(error).__name__).splitlines()[0][:100]
            self.failure = f"The recogniser failed ({what}) and is being restarted."
        gc.collect()  # An engine is large, and live play makes no full collection by itself.

    def _listen(self, pipeline: Pipeline) -> None:
        self._fed = round(pipeline.engine.settled * RATE)
        while not self._abandoned:
            self._step(pipeline)

    def _step(self, pipeline: Pipeline) -> None:
        with self._changed:
            self.busy_since = math.inf
            woken = self._changed.wait_for(
                lambda: self._abandoned or self._vocabulary or self._blocks, _STARVED
            )
            vocabulary, self._vocabulary = self._vocabulary, None
            blocks = self._unbroken()
            self.busy_since = time.monotonic()
        if self._abandoned:
            return
        if vocabulary:
            pipeline.engine.listen_for(vocabulary)
        self.engine_name = pipeline.engine.name
        if blocks:
            self._feed(pipeline, blocks)
        elif not woken:
            self._flush(pipeline)

    def _unbroken(self) -> list[CleanedBlock]:
        blocks: list[CleanedBlock] = []
        while self._blocks and (not blocks or _joins(blocks[-1].end, self._blocks[0].start)):
            blocks.append(self._blocks.popleft())
            if blocks[-1].end - blocks[0].start >= _MOST_AT_ONCE:
                break
        return blocks

    def _feed(self, pipeline: Pipeline, blocks: list[CleanedBlock]) -> None:
        start, end, fed = blocks[0].start, blocks[-1].end, self._fed / RATE
        if not _joins(self._fed_until, start):
            if start - self._fed_until > _GAP:
                self._flush(pipeline)
            self._runs.append((fed, start))
        cleaned = Cleaned.joined([block.sound for block in blocks])
        pipeline.channels.focus = self._sources.focus
        for number, sound, at in self._sources.take():
            pipeline.channels.feed_close(number, sound, fed + at - start)
        self._fed += len(cleaned.heard)
        self._fed_until = end
        heard = pipeline.recognise(cleaned, self.behind)
        self._report(heard, self._clock_time(pipeline.engine.settled))

    def _flush(self, pipeline: Pipeline) -> None:
        if self.settled < self._fed_until:
            self._report(pipeline.flush(), self._fed_until, final=True)

    def _report(self, heard: list[Heard], settled: float, final: bool = False) -> None:
        if self._abandoned:
            return
        for each in heard:
            start = self._clock_time(each.start)
            end = max(start, self._clock_time(each.end - 1 / RATE))
            self._post(replace(each, start=start, end=end))
        if final or self._fed - self._told >= 0.09 * RATE:
            self._told, self.settled = self._fed, max(self.settled, settled)
            self._post(Settled(self.settled))

    def _clock_time(self, fed: float) -> float:
        index = bisect.bisect_right(self._runs, fed, key=lambda run: run[0])
        run_fed, run_start = self._runs[max(0, index - 1)]
        return run_start + fed - run_fed


def _joins(end: float, start: float) -> bool:
    return abs(start - end) < 0.5 / RATE
