"""What is wrong just now: notices along the top of the screen, and faults that stop the clock."""

from collections.abc import Iterable
from dataclasses import dataclass

from loudlib._party.timeline import Timeline

_SECONDS = 12.0


class Notices:
    def __init__(self, time: Timeline) -> None:
        self._time = time
        self._posted: dict[str, float] = {}
        self._complaint = ""

    def complain(self, text: str) -> None:
        """Of what the room has just asked for, so it goes as soon as they try something else."""
        self.put_right()
        self._complaint = text
        self.post(text)

    def put_right(self) -> None:
        self._posted.pop(self._complaint, None)
        self._complaint = ""

    def post(self, text: str) -> None:
        self._posted[text] = self._time.now

    def post_once(self, texts: Iterable[str]) -> None:
        for text in texts:
            if text:
                self._posted.setdefault(text, self._time.now)

    def current(self) -> list[str]:
        return [text for text, at in self._posted.items() if self._time.now - at < _SECONDS]


@dataclass
class Fault:
    since: float
    cause: str
    waived: bool = False


class Faults:
    def __init__(self) -> None:
        self._faults: dict[str, Fault] = {}

    def begin(self, kind: str, since: float, cause: str) -> None:
        self._faults.setdefault(kind, Fault(since, cause)).cause = cause

    def end(self, kind: str) -> None:
        self._faults.pop(kind, None)

    def waive(self) -> None:
        """The room knows, and plays on regardless."""
        for fault in self._faults.values():
            fault.waived = True

    def cause(self, kind: str) -> str:
        return self._faults[kind].cause if kind in self._faults else ""

    @property
    def blocking(self) -> Fault | None:
        unwaived = (fault for fault in self._faults.values() if not fault.waived)
        return min(unwaived, key=lambda fault: fault.since, default=None)
