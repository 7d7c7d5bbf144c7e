"""What was asked for at launch. It holds for this evening only."""

from dataclasses import dataclass, field
from typing import TypeVar

from loudlib._lists.library import Library

_Flags = TypeVar("_Flags")


@dataclass
class Plan:
    library: Library
    seed: int | None = None
    lessons: bool = True
    overrides: dict[str, object] = field(default_factory=dict)  # of settings
    unhearable: frozenset[str] = frozenset()  # words that the engine could never catch
    flags: tuple[object, ...] = ()  # each of a class that one game defines

    def flags_of(self, kind: type[_Flags]) -> _Flags:
        return next((each for each in self.flags if isinstance(each, kind)), None) or kind()
