"""What is wrong with the room just now. The clock never runs through a fault unless waived."""

from dataclasses import dataclass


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
