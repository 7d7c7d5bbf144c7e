"""The state of a game of Shout the Clue. Seats are numbered from 0, clockwise."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Literal

import msgspec

from loudlib._play.clock import Clock
from loudlib._play.rules import Hidden

PILES = {2: 6, 3: 5, 4: 5, 5: 6, 6: 6, 7: 7, 8: 7}
# Notches between the Fiasco token and the bomb; scripts/build/fiasco.py chooses them.
NOTCHES = {2: 5, 3: 3, 4: 4, 5: 6, 6: 8, 7: 10, 8: 12}
ROUND_SECONDS = 90.0
CONFIRM_SECONDS = 6.0  # in which the Informants can say yes to a half-heard guess

Status = Literal["pile", "guessed", "struck", "replaced"]


def rounds_for(players: int) -> int:
    """Everyone decodes once, or each of two players twice."""
    return 4 if players == 2 else players


class Tile(msgspec.Struct, frozen=True):
    """A Constraint with one side up."""

    name: str
    rule: str
    example: str
    difficult: bool


Hands = tuple[tuple[Tile, ...], ...]


class Setup(msgspec.Struct, frozen=True, tag="clue"):
    names: tuple[str, ...]
    first: int  # the first Decoder's seat
    piles: tuple[tuple[str, ...], ...]  # one for each round
    spares: tuple[str, ...]  # to replace cards caught by mistake
    hands: Hands  # starting on the Decoder's left
    notches: int
    seconds: float = ROUND_SECONDS
    other_names: dict[str, tuple[str, ...]] = {}  # of those words that have any
    reserve: Hands = ()  # the rest of the game's eight tiles
    level: int = 0  # of the words, from 1 to 3; 0 is all three
    pack: str = ""  # their theme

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
    slipped: bool = False  # an Informant may have said it


@dataclass(frozen=True)
class Round:
    decoder: int
    clock: Clock
    cards: tuple[Card, ...]
    pile: tuple[int, ...]  # indices into `cards`, top first
    edition: int
    hands: Hands
    empty: tuple[int, ...] = ()  # seats
    shown: float = 0.0  # when the top card came up
    revealed: bool = False  # the Decoder has seen the rest of the pile
    star: int | None = None  # the seat of its best performance

    @property
    def live(self) -> Card | None:
        return self.cards[self.pile[0]] if self.pile else None

    @property
    def guessed(self) -> list[str]:
        return [card.word for card in self.cards if card.status == "guessed"]

    @property
    def caught(self) -> list[Card]:
        """Guesses that were heard. Neither an award nor a word that may have slipped out sets a
        record."""
        return [c for c in self.cards if c.status == "guessed" and c.caught and not c.slipped]

    @property
    def seconds(self) -> float | None:
        """How long it took, if that is known."""
        return self.clock.used(math.inf) if len(self.caught) == len(self.guessed) else None

    @property
    def missed(self) -> list[str]:
        return [card.word for card in self.cards if card.status in ("pile", "struck")]

    def in_doubt(self, at: float) -> bool:
        """Whether the live word has just been half heard."""
        doubted = self.live.doubted if self.live else None
        return doubted is not None and self.shown <= doubted <= at < doubted + CONFIRM_SECONDS

    def informants(self) -> list[tuple[int, tuple[Tile, ...]]]:
        return _left_of(self.decoder, self.hands, self.empty)

    def over(self, at: float) -> bool:
        return self.revealed or not self.pile or not self.clock.left(at)


def _left_of(
    decoder: int, hands: Hands, empty: tuple[int, ...]
) -> list[tuple[int, tuple[Tile, ...]]]:
    held = (((decoder + 1 + n) % (len(hands) + 1), hand) for n, hand in enumerate(hands))
    return [(seat, hand) for seat, hand in held if seat not in empty]


@dataclass(frozen=True)
class Game:
    setup: Setup
    played: tuple[Round, ...] = ()
    round: Round | None = None  # open to challenges until the room moves on
    spares_used: int = 0
    swaps: int = 0
    seconds: float = 0.0  # of a round, if that has been changed since the set-up
    empty: tuple[int, ...] = ()  # the seats of those who have left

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
            Hidden(setup.names_of(word), decoder)
            for pile, decoder in zip(piles, self._decoders(), strict=False)
            for word in pile
        ]
        return dealt + [Hidden(setup.names_of(w), None) for w in setup.spares[self.spares_used :]]

    @property
    def rounds(self) -> tuple[Round, ...]:
        return (*self.played, *filter(None, [self.round]))

    @property
    def round_seconds(self) -> float:
        return self.seconds or self.setup.seconds

    @property
    def decoder(self) -> int:
        return next(self._decoders())

    def _decoders(self) -> Iterator[int]:
        """Of the open round, if there is one, and of each to come."""
        if self.round:
            yield self.round.decoder
        start = self.rounds[-1].decoder + 1 if self.rounds else self.setup.first
        seats = (n % len(self.setup.names) for n in count(start))
        yield from (seat for seat in seats if seat not in self.empty)

    @property
    def hands(self) -> Hands:
        """For the next round to begin. Tiles pass left with the timer, so they keep their place
        relative to the Decoder. Of two players, the Informant takes a new one each round."""
        dealt, held = (*self.setup.hands, *self.setup.reserve), len(self.setup.hands)
        first = self.swaps * held + (len(self.played) if held == 1 else 0)
        return tuple(dealt[(first + n) % len(dealt)] for n in range(held))

    @property
    def informants(self) -> list[tuple[int, tuple[Tile, ...]]]:
        """Seats and their Constraints."""
        return (
            self.round.informants()
            if self.round
            else _left_of(self.decoder, self.hands, self.empty)
        )

    @property
    def notches(self) -> int:
        """How many more missed words set off the bomb."""
        return max(0, self.setup.notches - sum(len(round_.missed) for round_ in self.played))

    @property
    def won(self) -> bool:
        return self.notches > 0 and len(self.played) == len(self.setup.piles)

    @property
    def over(self) -> bool:
        return self.won or not self.notches
