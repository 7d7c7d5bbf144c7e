"""The state of a game of Shout the Clue. Seats are numbered from 0, clockwise."""

import math
from dataclasses import dataclass
from typing import Literal

import msgspec

from loudlib._play.clock import Clock
from loudlib._play.rules import Hidden

PILES = {3: 5, 4: 5, 5: 6, 6: 6, 7: 7, 8: 7}
# Notches between the Fiasco token and the bomb; scripts/build/fiasco.py chooses them.
NOTCHES = {3: 3, 4: 4, 5: 6, 6: 8, 7: 10, 8: 12}
ROUND_SECONDS = 90.0

Status = Literal["pile", "guessed", "struck", "replaced"]


class Tile(msgspec.Struct, frozen=True):
    """A Constraint with one side up."""

    name: str
    rule: str
    example: str
    difficult: bool


class Setup(msgspec.Struct, frozen=True, tag="clue"):
    names: tuple[str, ...]
    first: int  # the first Decoder's seat
    piles: tuple[tuple[str, ...], ...]  # one for each round
    spares: tuple[str, ...]  # to replace cards caught by mistake
    hands: tuple[tuple[Tile, ...], ...]  # starting on the Decoder's left
    notches: int
    seconds: float = ROUND_SECONDS
    other_names: dict[str, tuple[str, ...]] = {}  # of those words that have any

    def names_of(self, word: str) -> tuple[str, ...]:
        return (word, *self.other_names.get(word, ()))


@dataclass(frozen=True)
class Card:
    word: str
    status: Status = "pile"
    seen: bool = False
    seconds: float = 0.0  # spent on it before it last left the top of the pile
    laid: float = 0.0  # when it left the pile
    doubted: float | None = None  # when it was last heard doubtfully
    caught: bool = False  # heard as a guess, and so known to the Decoder
    refunded: float = 0.0  # seconds that an award gave back


@dataclass(frozen=True)
class Round:
    decoder: int
    clock: Clock
    cards: tuple[Card, ...]
    pile: tuple[int, ...]  # indices into `cards`, top first
    edition: int
    shown: float = 0.0  # when the top card came up
    revealed: bool = False  # the Decoder has seen the rest of the pile

    @property
    def live(self) -> Card | None:
        return self.cards[self.pile[0]] if self.pile else None

    @property
    def guessed(self) -> list[str]:
        return [card.word for card in self.cards if card.status == "guessed"]

    @property
    def caught(self) -> list[Card]:
        """Guesses that were heard. An award says nothing of when the word was guessed."""
        return [card for card in self.cards if card.status == "guessed" and card.caught]

    @property
    def seconds(self) -> float | None:
        """How long it took, if that is known."""
        return self.clock.used(math.inf) if len(self.caught) == len(self.guessed) else None

    @property
    def missed(self) -> list[str]:
        return [card.word for card in self.cards if card.status in ("pile", "struck")]

    def over(self, at: float) -> bool:
        return self.revealed or not self.pile or not self.clock.left(at)


@dataclass(frozen=True)
class Game:
    setup: Setup
    played: tuple[Round, ...] = ()
    round: Round | None = None  # open to challenges until the room moves on
    spares_used: int = 0

    @property
    def open_round(self) -> Round:
        assert self.round is not None
        return self.round

    @property
    def clock(self) -> Clock | None:
        return self.round.clock if self.round else None

    def turn_over(self, at: float) -> bool:
        return self.open_round.over(at)

    def secrets(self, at: float) -> list[Hidden]:
        """The words that somebody has still to guess, or may yet be dealt."""
        if self.over:
            return []
        setup, round_ = self.setup, self.round
        piles = list(setup.piles[len(self.played) :])
        if round_:
            piles[0] = () if round_.over(at) else tuple(round_.cards[n].word for n in round_.pile)
        dealt = [
            Hidden(setup.names_of(word), (self.decoder + later) % len(setup.names))
            for later, pile in enumerate(piles)
            for word in pile
        ]
        return dealt + [Hidden(setup.names_of(w), None) for w in setup.spares[self.spares_used :]]

    @property
    def decoder(self) -> int:
        return (self.setup.first + len(self.played)) % len(self.setup.names)

    @property
    def informants(self) -> list[tuple[int, tuple[Tile, ...]]]:
        """Seats and their Constraints. Tiles pass left with the timer, so they keep their place
        relative to the Decoder."""
        seats = len(self.setup.names)
        return [((self.decoder + 1 + n) % seats, hand) for n, hand in enumerate(self.setup.hands)]

    @property
    def notches(self) -> int:
        """How many more missed words set off the bomb."""
        return max(0, self.setup.notches - sum(len(round_.missed) for round_ in self.played))

    @property
    def won(self) -> bool:
        return self.notches > 0 and len(self.played) == len(self.setup.names)

    @property
    def over(self) -> bool:
        return self.won or not self.notches
