"""The actions and events of Shout the Clue. `card` is an index into the round's cards."""

from loudlib._play.step import Action, Event, GameEnd, RoundEnd, StartClock, StopClock


class BeginRound(Action, frozen=True):
    edition: int = 1


class Show(Action, frozen=True):
    """The top card is on the screen."""


class Reveal(Action, frozen=True):
    """The Decoder is shown the words that were missed."""


class Guess(Action, frozen=True):
    word: str
    doubtful: bool = False


class Pass(Action, frozen=True):
    pass


class Strike(Action, frozen=True):
    card: int


class Award(Action, frozen=True):
    card: int


class Replace(Action, frozen=True):
    card: int


class EndRound(Action, frozen=True):
    pass


Move = (
    BeginRound
    | StartClock
    | StopClock
    | Show
    | Guess
    | Pass
    | Strike
    | Award
    | Replace
    | Reveal
    | EndRound
)


class RoundBegan(Event, frozen=True):
    round: int
    decoder: str
    cards: int


class Accepted(Event, frozen=True):
    answer: str
    left: int
    seconds_back: float = 0.0
    awarded: bool = False


class Doubted(Event, frozen=True):
    pass


class Passed(Event, frozen=True):
    left: int


class Struck(Event, frozen=True):
    card: int


class Replaced(Event, frozen=True):
    card: int
    dealt: bool = True  # whether another card takes its place


class RoundScored(RoundEnd, frozen=True):
    guessed: tuple[str, ...]
    missed: tuple[str, ...]
    notches: int


class GameOver(GameEnd, frozen=True):
    won: bool
    notches: int
