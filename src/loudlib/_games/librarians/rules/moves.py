"""The actions and events of Really Loud Librarians. `word` is an index into the turn's words."""

from loudlib._games.librarians.rules.state import Card, Setup
from loudlib._play.step import Action, Event, GameEnd, RoundEnd, StartClock, StopClock


class Queue(Action, frozen=True):
    """All the cards that the room now asks for, to be dealt before any other."""

    cards: tuple[Card, ...]


class Swap(Action, frozen=True):
    """The card that Wilfred asks for, in place of the one that he was dealt."""

    card: Card


class Amend(Action, frozen=True):
    """Names and the winning score change at once, and the rest with the next round."""

    setup: Setup


class Deal(Action, frozen=True):
    cards: tuple[Card, Card]
    tile: str  # empty once none is left


class BeginTurn(Action, frozen=True):
    seconds: float
    edition: int = 1


class Shout(Action, frozen=True):
    """A word as the matcher judged it. `answer` is empty if it does not fit the category."""

    said: str
    answer: str
    letter: str
    reason: str = ""
    doubtful: bool = False
    by: str = ""  # the player, where a phone leaves little doubt
    heckle: bool = False  # it plainly came from the other team
    seen: str = ""  # the letters that the screen showed lit as it was begun
    guest: str = ""  # the id of the player, who may since have been renamed


class Think(Action, frozen=True):
    """The simulated team says nothing more until the clock has run for so long."""

    until: float


class MoveOn(Action, frozen=True):
    pass


class Strike(Action, frozen=True):
    word: int


class Remove(Action, frozen=True):
    word: int


class Count(Action, frozen=True):
    word: int
    said: str
    answer: str
    letter: str


class Respell(Action, frozen=True):
    """What the room says a word was. Only a ruling makes that count."""

    word: int
    said: str
    answer: str


class EndTurn(Action, frozen=True):
    pass


Move = (
    Queue
    | Swap
    | Amend
    | Deal
    | BeginTurn
    | StartClock
    | StopClock
    | Shout
    | Think
    | MoveOn
    | Respell
    | Strike
    | Remove
    | Count
    | EndTurn
)


class RoundBegan(Event, frozen=True):
    round: int
    tile: str


class TurnBegan(Event, frozen=True):
    team: int
    category: str
    title: str
    lit: str


class Accepted(Event, frozen=True):
    answer: str
    said: str
    letter: str
    spaces: int
    distance: int
    lit: str
    reason: str


class Refused(Event, frozen=True):
    said: str
    verdict: str
    reason: str


class BonusToken(Event, frozen=True):
    tokens: int


class Lap(Event, frozen=True):
    laps: int


class MovedOn(Event, frozen=True):
    lit: str


class Struck(Event, frozen=True):
    said: str
    fallen: tuple[str, ...]
    seconds_back: float
    lit: str


class Removed(Event, frozen=True):
    said: str
    lit: str


class TurnEnded(Event, frozen=True):
    team: int
    distance: int
    tokens: int


class RoundScored(RoundEnd, frozen=True):
    winner: int | None
    points: int
    scores: tuple[int, int]


class GameOver(GameEnd, frozen=True):
    winner: int
    scores: tuple[int, int]
