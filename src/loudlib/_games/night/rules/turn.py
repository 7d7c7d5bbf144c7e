"""What the rules of a kind of round are made of."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

import msgspec

from loudlib._games.librarians.rules.state import Card
from loudlib._play.clock import Clock
from loudlib._play.rules import GameState, Hidden
from loudlib._play.step import Action, Event

Pair = tuple[int, int]  # one for each team
Box = TypeVar("Box", bound=GameState)


def for_team(team: int, ours: int, theirs: int = 0) -> Pair:
    return (theirs, ours) if team else (ours, theirs)


class Bill(msgspec.Struct, frozen=True):
    """A round as it is announced, with all that must be the same for both teams."""

    kind: str
    seconds: float
    first: int  # the team that begins, and picks if there is a pick
    scores: Pair
    offered: tuple[Card, ...] = ()
    start: int = 0  # on the track
    tiles: str = ""
    kids: bool = False
    honour: bool = False
    stuck_rule: bool = True


class Deal(msgspec.Struct, frozen=True):
    """What chance and the guest list have decided for one turn."""

    team: int
    edition: int
    stretch: tuple[float, float] = (1.0, 1.0)  # of each team's seconds, by a head start
    cards: tuple[Card, ...] = ()
    everyday: tuple[str, ...] = ()  # of the first card's answers
    words: tuple[tuple[str, ...], ...] = ()  # to be guessed, each under all its names
    spares: int = 0  # so many of the last are held back, to replace any caught by mistake
    decoder: str = ""
    guest: str = ""  # the Decoder's id


@dataclass(frozen=True)
class Find:
    """A word that counted."""

    at: float
    word: str
    team: int
    worth: int
    guest: str = ""  # who said it, if that is known
    star: bool = False  # it was worth more than most
    heard: bool = True  # or else it was awarded, or may have slipped out


@dataclass(frozen=True)
class Turn(ABC, Generic[Box]):
    """One run of the clock. It is played on one of the boxes, as a game with that turn open."""

    deal: Deal
    box: Box

    # The move that holds each of its box's moves in a save, and the types of those.
    carrier: ClassVar[Any]
    carried: ClassVar[Any]

    @property
    def clock(self) -> Clock:
        assert self.box.clock is not None
        return self.box.clock

    @property
    def holder(self) -> int:
        """The team whose clock it is."""
        return self.deal.team

    @abstractmethod
    def step(self, move: Action, now: float) -> tuple[Self, list[Event]]:
        """`now` is when the move reached the game, which is later than it was spoken."""

    @abstractmethod
    def carry_over(self, latest: Self) -> Self:
        """As `Rules.carry_over`."""

    @property
    @abstractmethod
    def finds(self) -> list[Find]: ...

    @property
    def tally(self) -> Pair:
        first, second = (sum(f.worth for f in self.finds if f.team == team) for team in (0, 1))
        return first, second

    def secrets(self, at: float) -> list[Hidden]:
        return []


class RoundRules(ABC):
    """A kind of round. Its id is its folder's name, and is written to saves."""

    id: str
    seconds = 55.0  # of a turn, before the programme trims or fills
    in_steps_of = 5
    order: tuple[int, ...] = (0, 1)  # whose each turn is; 0 is the team that begins
    pay = 1  # points for each one of the tally
    least_players = 1  # in each team
    finale_of = ""  # set in the final alone: the kind that it is a form of

    @abstractmethod
    def begin(self, bill: Bill, deal: Deal, before: Sequence[Turn[Any]]) -> Turn[Any]:
        """`before` are the round's earlier turns."""

    def play_seconds(self, seconds: float) -> float:
        """For how long its clocks are likely to run."""
        return 2 * seconds

    def winner(self, turns: Sequence[Turn[Any]]) -> int | None:
        first, second = tally_of(turns)
        return None if first == second else int(second > first)

    def prize(self, bill: Bill, winner: int) -> int:
        """What the winner gets on top."""
        return 5


def tally_of(turns: Sequence[Turn[Any]]) -> Pair:
    return sum(turn.tally[0] for turn in turns), sum(turn.tally[1] for turn in turns)
