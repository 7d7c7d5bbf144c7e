"""What was asked for at launch, and the options in force: the stored settings under those."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

import msgspec

from loudlib._lists.library import Library
from loudlib._stored.settings import Settings
from loudlib._stored.store import Store

_Settings = TypeVar("_Settings", bound=msgspec.Struct)


class Options:
    def __init__(self, store: Store, overrides: Mapping[str, object]) -> None:
        self._store, self._overrides = store, dict(overrides)

    def of(self, kind: type[_Settings]) -> _Settings:
        """The party's `Settings`, or a game's."""
        return msgspec.convert(self.by_name, kind)

    @property
    def by_name(self) -> dict[str, object]:
        return self._store.settings | self._overrides

    @property
    def shared(self) -> Settings:
        return self.of(Settings)

    def set(self, name: str, value: object) -> None:
        self._overrides.pop(name, None)
        self._store.settings[name] = value
        self._store.keep()


_Flags = TypeVar("_Flags")


@dataclass(frozen=True)
class Launch:
    """The flags of `loudlib play` that the games interpret."""

    game: str | None = None
    categories: Sequence[str] = ()
    lists: Sequence[Path] = ()
    secret_lists: Sequence[Path] = ()  # of words to be guessed
    players: str | None = None
    pile: int = 0
    seconds: float = 0.0
    points: int = 0
    minutes: int = 0


@dataclass
class Plan:
    """It holds for this evening only."""

    library: Library
    seed: int | None = None
    lessons: bool = True
    overrides: dict[str, object] = field(default_factory=dict)  # of settings
    cannot_hear: Callable[[Iterable[str]], list[str]] = lambda words: []  # the engine, of these
    flags: tuple[object, ...] = ()  # what each game made of the `Launch`

    def flags_of(self, kind: type[_Flags]) -> _Flags:
        return next((each for each in self.flags if isinstance(each, kind)), None) or kind()
