"""Who is here tonight, and the games that they have finished. Field names are a stored format."""

from typing import Literal

import msgspec

FORMAT = 1

Side = Literal[0, 1] | str  # a team, whatever it is called by now, or some other side's name


class Guest(msgspec.Struct, eq=False):
    id: str
    name: str = ""
    team: Literal[0, 1] | None = None
    seat: int | None = None  # clockwise, from 0
    earlier_ids: list[str] = []  # of guests who turned out to be this one


class Result(msgspec.Struct, frozen=True):
    winner: Side
    guests: tuple[str, ...] = ()  # on that side


class Tonight(msgspec.Struct):
    format: int = FORMAT
    last_played: float = 0.0  # seconds since 1970
    guests: list[Guest] = []
    results: dict[str, Result] = {}  # by the game's id, so that none counts twice
