"""Opens the evening's engine, and later another, on a thread of its own."""

import queue
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from loudlib._audio.samples import Samples, silence
from loudlib._hearing.engine import Engine, Vocabulary
from loudlib._hearing.opening import open_engine
from loudlib._models.catalogue import KnownModel
from loudlib._models.choice import megabytes_to_fetch
from loudlib._models.host import Terminal
from loudlib._system.log import log_error
from loudlib._system.trouble import Trouble

_Request = tuple[str | None, Path | None]  # an engine and a model, as `open_engine` takes them

_TO_TURN_UP = 3.0  # seconds for a host to open the page, before a download goes ahead unasked


@dataclass(frozen=True)
class Fetch:
    engine: str
    megabytes: int
    stage: Literal["asking", "downloading", "preparing"]
    done: int = 0  # megabytes


class EngineSwitch:
    def __init__(self, attended: Callable[[], bool]) -> None:
        """`attended` says whether there is a host who could answer a question."""
        self.current = ""
        self.wanted = ""  # differs from `current` while a change is under way
        self.failure = ""
        self.may_change = True  # off in a turn, where a change would lose the words under way
        self._opened: Callable[[Engine], None] = lambda _: None
        self._fresh: list[Engine] = []
        self._host = _Host(attended, superseded=lambda: not self._requests.empty())
        self._first: _Request = (None, None)
        self._saved = ""
        self._models: dict[str, Path | None] = {}  # as named at launch, by engine
        self._requests: queue.Queue[tuple[_Request, bool | None]] = queue.Queue()
        threading.Thread(target=self._work, name="engine switch", daemon=True).start()

    @property
    def busy(self) -> bool:
        return bool(self._requests.unfinished_tasks)

    @property
    def fetch(self) -> Fetch | None:
        return self._host.fetch

    @property
    def told(self) -> str:
        """The last thing that the terminal was told about models."""
        return self._host.told

    @property
    def other(self) -> str:
        return "whisper" if self.wanted == "vosk" else "vosk"

    def start(
        self, name: str | None, model: Path | None, saved: str, opened: Callable[[Engine], None]
    ) -> None:
        """`opened` is told of each engine, once `take` would give it."""
        self._first, self._saved, self._opened = (name, model), saved, opened
        self.try_again()

    def take(self) -> Engine:
        """The current engine, unused: after a failure it is opened again."""
        if self._fresh:
            return self._fresh.pop()
        return open_engine(self.current, self._models[self.current], Terminal())

    def wait(self) -> None:
        """Until the engine is open, has failed, or turns out to need a download."""
        while self.busy and not self.fetch:
            time.sleep(0.02)

    def try_again(self) -> None:
        self._requests.put((self._first, None))

    def answer(self, allowed: bool) -> None:
        """To the question of a big download, whether it has been put yet or not."""
        self._host.allowed = allowed

    def change_to(self, engine: str) -> None:
        """The host has agreed to any download. The present engine listens until the other is ready
        and `may_change` is on."""
        self.wanted = engine
        self._requests.put(((engine, self._models.get(engine)), True))

    def megabytes_for(self, engine: str) -> int | None:
        return 0 if engine in self._models else megabytes_to_fetch(engine)

    def trial(self, clips: Sequence[Samples], vocabulary: Vocabulary) -> Future[list[set[str]]]:
        """The phrases that the other engine, which must be here, finds in each clip."""
        result: Future[list[set[str]]] = Future()
        name = self.other

        def run() -> None:
            try:
                engine = open_engine(name, self._models.get(name), Terminal())
                engine.listen_for(vocabulary)
                heard = (engine.feed(c) + engine.feed(silence(0.5)) + engine.flush() for c in clips)
                result.set_result([{h.text for h in each if h.listed} for each in heard])
            except Exception as error:
                result.set_exception(error)

        threading.Thread(target=run, name="engine trial", daemon=True).start()
        return result

    def _work(self) -> None:
        while True:
            (name, model), self._host.allowed = self._requests.get()
            self.failure = ""
            try:
                if name != self.current:
                    self._open(name, model)
            except _Superseded:
                pass
            except Trouble as trouble:
                self._fail(str(trouble))
            except Exception as error:
                log_error(error)
                self._fail(f"The speech engine would not start ({type(error).__name__}).")
            self._host.fetch = None
            self._requests.task_done()

    def _open(self, name: str | None, model: Path | None) -> None:
        engine = open_engine(name, model, self._host, self._saved)
        self._models[engine.name], self._host.fetch = model, None
        while self.current and not self.may_change:
            self._host.give_way()
            time.sleep(0.05)
        self.current, self._fresh = engine.name, [engine]
        if self._requests.empty():
            self.wanted = engine.name
        self._opened(engine)

    def _fail(self, cause: str) -> None:
        if self._requests.empty():
            self.failure, self.wanted = cause, self.current or self.wanted


class _Host(Terminal):
    """The terminal, and through `fetch` the page."""

    def __init__(self, attended: Callable[[], bool], superseded: Callable[[], bool]) -> None:
        super().__init__()
        self.fetch: Fetch | None = None
        self.allowed: bool | None = None
        self.told = ""
        self._attended, self._superseded = attended, superseded

    def tell(self, line: str) -> None:
        self.told = line
        super().tell(line)

    def allows(self, model: KnownModel) -> bool:
        if self.allowed is not None:
            return self.allowed
        self.fetch = Fetch(model.kind, model.megabytes, "asking")
        deadline = time.monotonic() + _TO_TURN_UP
        self._wait(lambda: self._attended() or time.monotonic() > deadline)
        if self.allowed is None and self._attended():
            super().tell(f"Download {model.name} ({model.megabytes} MB)? Type yes or no.")
            self._wait(lambda: False)
        return self.allowed is not False

    def show_progress(self, model: KnownModel, done: int | None) -> None:
        super().show_progress(model, done)
        if done is not None:
            self.give_way()
            self.fetch = Fetch(model.kind, model.megabytes, "downloading", round(done / 1e6))
        elif self.fetch:
            self.fetch = replace(self.fetch, stage="preparing")

    def _wait(self, over: Callable[[], bool]) -> None:
        while self.allowed is None and not over():
            self.give_way()
            time.sleep(0.05)

    def give_way(self) -> None:
        if self._superseded():
            raise _Superseded


class _Superseded(Exception):
    """Something else has been asked for. What has been downloaded is kept."""
