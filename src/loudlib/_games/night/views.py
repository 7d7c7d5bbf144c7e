"""What the page is told about game night."""

from msgspec.structs import asdict

from loudlib._games.librarians.rules.state import Card
from loudlib._games.night.awards import Award
from loudlib._games.night.kind import kind_of
from loudlib._games.night.rules.state import Night
from loudlib._games.night.rules.turn import Pair, tally_of
from loudlib._party.kit import ClockView, Guests, View


class Team(View, frozen=True):
    name: str
    score: int
    members: list[str]


class Scoreboard(View, frozen=True):
    codes = ("kind",)

    teams: list[Team]
    kind: str
    title: str
    round: int  # 0 for one on its own


class Board(Scoreboard, frozen=True):
    team: int
    clock: ClockView
    tally: Pair  # of this round, so far
    chasing: bool  # the other team has played
    play: View  # its box's board
    extra: View | None  # its kind's own


class Entry(View, frozen=True):
    """A round on the programme."""

    codes = ("kind",)

    kind: str
    title: str
    winner: int | None = None


class BillView(View, frozen=True):
    board: Scoreboard
    rule: str
    programme: list[Entry]
    minutes: int
    first: int
    call: str
    offered: tuple[Card, ...]


class Chip(View, frozen=True):
    word: str
    team: int
    worth: int
    star: bool


class Summary(View, frozen=True):
    heading: str
    finds: list[Chip]
    points: Pair | None  # once the round is complete
    winner: int | None
    call: str


class Played(View, frozen=True):
    codes = ("kind",)

    kind: str
    title: str
    winner: int | None
    points: Pair


class Results(Scoreboard, frozen=True):
    headline: str
    winner: int | None
    rounds: list[Played]
    awards: list[Award]


def scoreboard(night: Night, guests: Guests) -> Scoreboard:
    round_ = night.round or night.played[-1]
    teams = [Team(guests.teams[n], night.scores[n], guests.names_in(n)) for n in (0, 1)]
    number = 0 if night.setup.only else len(night.played) + bool(night.round)
    return Scoreboard(teams, round_.bill.kind, kind_of(round_).title, number)


def board(night: Night, guests: Guests, clock: ClockView, play: View, now: float) -> Board:
    round_, turn = night.open_round, night.open_turn
    first, second = (each * round_.rules.pay for each in tally_of((*round_.turns, turn)))
    return Board(
        **asdict(scoreboard(night, guests)),
        team=turn.holder,
        clock=clock,
        tally=(first, second),
        chasing=turn.deal.team != round_.bill.first,
        play=play,
        extra=kind_of(round_).extra(turn, now),
    )
