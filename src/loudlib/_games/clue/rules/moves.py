"""The actions and events of Shout the Clue. `card` is an index into the round's cards."""

from loudlib._play.step import Action, Event, GameEnd, RoundEnd, StartClock, StopClock


class BeginRound(Action, frozen=True):
    edition: int = 1
    stretch: float = 1.0  # of the clock, for a Decoder with a head start
    easier: tuple[str, ...] = ()  # in place of their pile: easier cards, or ones they have not seen


class Show(Action, frozen=True):
    """The top card is on the screen."""


class Reveal(Action, frozen=True):
    """The Decoder is shown the words that were missed."""


class Guess(Action, frozen=True):
    word: str
    doubtful: bool = False


class Confirm(Action, frozen=True):
    """The Informants say that what was just half heard, or held up, was the Decoder's guess."""


class Slip(Action, frozen=True):
    """The live word, in what seemed another voice than the Decoder's."""

    doubtful: bool = False  # it may have been the Decoder's after all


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


class Reopen(Action, frozen=True):
    """The round that won the game is challenged."""


class Honour(Action, frozen=True):
    """This Informant gave the latest round's best performance."""

    seat: int


class SwapTiles(Action, frozen=True):
    """From the next round, the Constraints in reserve come into play."""


class SetSeconds(Action, frozen=True):
    """From the next round."""

    seconds: float


class EmptySeats(Action, frozen=True):
    """From the next round these players have left, and any others are back."""

    seats: tuple[int, ...]


Move = (
    BeginRound
    | StartClock
    | StopClock
    | Show
    | Guess
    | Confirm
    | Slip
    | Pass
    | Strike
    | Award
    | Replace
    | Reveal
    | EndRound
    | Reopen
    | Honour
    | SwapTiles
    | SetSeconds
    | EmptySeats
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


class Slipped(Event, frozen=True):
    pass


class Passed(Event, frozen=True):
    left: int


class Struck(Event, frozen=True):
    card: int


class Replaced(Event, frozen=True):
    card: int
    dealt: bool = True  # whether another card takes its place


class Honoured(Event, frozen=True):
    seat: int


class RulesChanged(Event, frozen=True):
    pass


class Reopened(Event, frozen=True):
    pass


class RoundScored(RoundEnd, frozen=True):
    guessed: tuple[str, ...]
    missed: tuple[str, ...]
    notches: int


class GameOver(GameEnd, frozen=True):
    won: bool
    notches: int
