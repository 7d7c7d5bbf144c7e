"""Who is here tonight, and the games that they have finished. Field names are a stored format."""

from typing import Literal

import msgspec

FORMAT = 2

Side = Literal[0, 1] | str  # a team, whatever it is called by now, or some other side's name


class Handicap(msgspec.Struct, frozen=True):
    longer: bool = False  # turns
    easier: bool = False  # the children's categories, or the easiest words to guess

    @property
    def stretch(self) -> float:
        """Of a clock. It makes up for finding a third fewer words."""
        return 1.6 if self.longer else 1.0


class Guest(msgspec.Struct, eq=False):
    id: str
    name: str = ""
    team: Literal[0, 1] | None = None
    seat: int | None = None  # clockwise, from 0
    earlier_ids: list[str] = []  # of guests who turned out to be this one
    number: int = 0  # on the guest list, to go by if they give no name
    handicap: Handicap = Handicap()  # for any turn that they play in


class Result(msgspec.Struct, frozen=True):
    winner: Side
    guests: tuple[str, ...] = ()  # on that side


class Tonight(msgspec.Struct):
    format: int = FORMAT
    last_played: float = 0.0  # seconds since 1970
    guests: list[Guest] = []
    results: dict[str, Result] = {}  # by the game's id, so that none counts twice
    handicaps: tuple[Handicap, Handicap] = (Handicap(), Handicap())  # of the teams
    lists: dict[str, str] = {}  # the own list that a game takes all its words from, by game
    # Word cards, each with the id of the one guest, if any, who has not seen it. New in format 2.
    shown: dict[str, str] = {}
