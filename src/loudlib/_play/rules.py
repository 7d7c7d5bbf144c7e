"""A game's rules, as the scorekeeper and the saves use them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

import msgspec

from loudlib._play.clock import Clock
from loudlib._play.step import ClockStarted, ClockStopped, Event


class GameState(Protocol):
    @property
    def over(self) -> bool: ...

    @property
    def clock(self) -> Clock | None:
        """That of the turn which has been begun and not yet scored."""

    def turn_over(self, at: float) -> bool:
        """Whether that turn has nothing left to play."""


Setup = TypeVar("Setup", bound=msgspec.Struct)
State = TypeVar("State", bound=GameState)


@dataclass(frozen=True)
class Hidden:
    """A word that is live, or still to be dealt."""

    names: tuple[str, ...]
    guesser: int | None  # the seat that must not learn it; None if that could be any


@dataclass(frozen=True)
class Rules(Generic[Setup, State]):
    setup: type[Setup]  # tagged with the game's id, which is its folder's name
    moves: Any  # the union of their types
    begin: Callable[[Setup], State]
    step: Callable[[State, Any], tuple[State, list[Event]]]
    harmless: tuple[type[Event], ...] = ()  # after these a ruling can still be undone
    # An undo restores the state before a ruling. This adds what must be kept of the latest one.
    carry_over: Callable[[State, State], State] = lambda restored, latest: restored
    secrets: Callable[[State, float], Sequence[Hidden]] = lambda state, at: ()

    def changes_play(self, event: Event) -> bool:
        return not isinstance(event, (ClockStarted, ClockStopped, *self.harmless))

    @property
    def game(self) -> str:
        return str(self.setup.__struct_config__.tag)
