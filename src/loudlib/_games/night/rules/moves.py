"""The actions and events of game night. Within a turn they are those of its box."""

from loudlib._games.clue.rules import moves as clue
from loudlib._games.librarians.rules import moves as librarians
from loudlib._games.librarians.rules.state import Card
from loudlib._games.night.rules.turn import Bill, Deal, Pair
from loudlib._play.step import Action, Event, GameEnd, RoundEnd, StartClock, StopClock

WordMove = (
    librarians.Shout
    | librarians.MoveOn
    | librarians.Respell
    | librarians.Strike
    | librarians.Remove
    | librarians.Count
)
ClueMove = (
    clue.Show
    | clue.Guess
    | clue.Confirm
    | clue.Slip
    | clue.Pass
    | clue.Strike
    | clue.Award
    | clue.Replace
)


class Announce(Action, frozen=True):
    """The next round, or another in its place if it has not begun."""

    bill: Bill


class Skip(Action, frozen=True):
    """The round that was announced waits as if it had been played."""


class Pick(Action, frozen=True):
    card: Card
    guest: str = ""


class BeginTurn(Action, frozen=True):
    deal: Deal


class Words(Action, frozen=True):
    move: WordMove


class Clues(Action, frozen=True):
    move: ClueMove


class EndTurn(Action, frozen=True):
    pass


class EndIn(Action, frozen=True):
    """The room has so long left."""

    minutes: float


class Away(Action, frozen=True):
    """The night was put aside for so long, which is not taken from its time."""

    seconds: float


Move = (
    Announce
    | Skip
    | Pick
    | BeginTurn
    | StartClock
    | StopClock
    | Words
    | Clues
    | EndTurn
    | EndIn
    | Away
)


class RoundBegan(Event, frozen=True):
    round: int
    kind: str


class TurnBegan(Event, frozen=True):
    team: int
    categories: tuple[str, ...]


class Accepted(Event, frozen=True):
    """Where there is no chain to move."""

    answer: str
    said: str
    team: int
    worth: int


class Struck(Event, frozen=True):
    said: str


class RoundScored(RoundEnd, frozen=True):
    kind: str
    winner: int | None
    points: Pair
    scores: Pair


class GameOver(GameEnd, frozen=True):
    winner: int | None
    scores: Pair
