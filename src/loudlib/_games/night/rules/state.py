"""The state of a game night."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import msgspec

from loudlib._games.librarians.rules.state import Card
from loudlib._games.night import kinds
from loudlib._games.night.rules.turn import Bill, Pair, RoundRules, Turn, tally_of
from loudlib._play.clock import Clock
from loudlib._play.rules import Hidden

LEAST_MINUTES, MOST_MINUTES = 15, 90


@cache
def round_rules() -> Mapping[str, RoundRules]:
    return {module.RULES.id: module.RULES for module in kinds.modules("rules")}


class Setup(msgspec.Struct, frozen=True, tag="night"):
    teams: tuple[str, str] = ("Team Gertrude", "Team Wilfred")  # as they were called at the start
    minutes: float = 30.0
    order: tuple[str, ...] = ()  # in which the kinds first come
    only: str = ""  # the kind, if this is one round on its own
    categories: tuple[str, ...] = ()  # the only ones to be dealt, if any are named
    lists: tuple[str, ...] = ()  # files that were named at launch


@dataclass(frozen=True)
class Round:
    bill: Bill
    began: float  # in seconds of the night
    picked: Card | None = None
    picker: str = ""  # a guest's id
    turns: tuple[Turn[Any], ...] = ()
    ended: float = 0.0

    @property
    def rules(self) -> RoundRules:
        return round_rules()[self.bill.kind]

    @property
    def next_team(self) -> int | None:
        """None once every turn has been played."""
        rest = self.rules.order[len(self.turns) :]
        return rest[0] ^ self.bill.first if rest else None

    @property
    def winner(self) -> int | None:
        return self.rules.winner(self.turns)

    @cached_property
    def points(self) -> Pair:
        points = [max(0, each) * self.rules.pay for each in tally_of(self.turns)]
        if (winner := self.winner) is not None:
            # No count of words may leave the winner of a round with the fewer points.
            points[winner] = max(points) + self.rules.prize(self.bill, winner)
        return points[0], points[1]


@dataclass(frozen=True)
class Night:
    setup: Setup
    origin: float | None = None  # the evening's time at which the night's own was nought
    ends: float | None = None  # in seconds of the night, if the room has changed its mind
    played: tuple[Round, ...] = ()
    skipped: tuple[tuple[int, str], ...] = ()  # each kind, after so many rounds
    round: Round | None = None
    turn: Turn[Any] | None = None  # open to challenges until the room moves on

    @property
    def open_round(self) -> Round:
        assert self.round is not None
        return self.round

    @property
    def open_turn(self) -> Turn[Any]:
        assert self.turn is not None
        return self.turn

    @property
    def clock(self) -> Clock | None:
        return self.turn.clock if self.turn else None

    def turn_over(self, at: float) -> bool:
        return bool(self.open_turn.box.turn_over(at))

    def secrets(self, at: float) -> list[Hidden]:
        return self.turn.secrets(at) if self.turn else []

    def elapsed(self, at: float) -> float:
        return 0.0 if self.origin is None else at - self.origin

    def left(self, at: float) -> float:
        """Seconds until it should be over."""
        return (self.setup.minutes * 60 if self.ends is None else self.ends) - self.elapsed(at)

    @cached_property
    def scores(self) -> Pair:
        first, second = (sum(each.points[team] for each in self.played) for team in (0, 1))
        return first, second

    @property
    def leader(self) -> int | None:
        first, second = self.scores
        return None if first == second else int(second > first)

    @property
    def over(self) -> bool:
        return bool(self.played) and bool(self.setup.only or self.played[-1].rules.finale_of)
