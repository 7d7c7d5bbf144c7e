"""The state of a game of Really Loud Librarians."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import msgspec

from loudlib._games.librarians.rules.track import lit_letters
from loudlib._play.clock import Clock

GERTRUDE, WILFRED = 0, 1
MOST_TOKENS = 6
STRIKABLE = 3
STUCK_SECONDS = 15.0

Verdict = Literal[
    "accepted",
    "wrong_letter",
    "overtaken",
    "repeat",
    "unknown",
    "doubtful",
    "struck",
    "fallen",
    "removed",
    "heckle",
]


class Setup(msgspec.Struct, frozen=True, tag="librarians"):
    teams: tuple[str, str] = ("Team Gertrude", "Team Wilfred")
    seconds: float = 60.0
    target: int = 12
    stuck_rule: bool = True
    honour: bool = False
    card_number: int = 0  # 0 is "mixed"
    kids: bool = False
    rival: int = 0  # the strength, 1 to 3, of a simulated Team Wilfred; 0 for people
    track: str = "ELSKBIDFGNCTPJMOHAWR"  # as it was for saves that name none
    categories: tuple[str, ...] = ()  # the only ones to be dealt, if any are named
    lists: tuple[str, ...] = ()  # files that were named at launch


class Card(msgspec.Struct, frozen=True):
    category: str
    title: str


ANY_CARD = Card("", "")  # holds the place of a team that takes what it is dealt


@dataclass(frozen=True)
class Word:
    """Something shouted during a turn, counted or not."""

    at: float
    said: str
    answer: str
    letter: str
    verdict: Verdict
    reason: str
    chain: int  # where the chain stood when it was spoken,
    distance: int  # and how far the team had come
    spaces: int = 0
    by_ruling: bool = False
    by: str = ""
    guest: str = ""
    unsure: bool = False  # heard doubtfully, whatever its verdict

    @property
    def counted(self) -> bool:
        return self.verdict == "accepted"


@dataclass(frozen=True)
class Slide:
    at: float
    to: int


@dataclass(frozen=True)
class Turn:
    team: int
    card: Card
    start: int
    tiles: str
    clock: Clock
    track: str
    edition: int
    words: tuple[Word, ...] = ()
    slides: tuple[Slide, ...] = ()
    respelled: tuple[tuple[int, str, str], ...] = ()  # a word's index, form and answer
    struck_after_buzzer: bool = False
    refunds: tuple[tuple[float, float], ...] = ()  # stretches of clock time given back
    thinking_until: float = 0.0  # the clock time of the simulated team's next word

    def rewritten(self, changed: dict[int, Word]) -> "Turn":
        return replace(self, words=tuple(changed.get(i, word) for i, word in enumerate(self.words)))

    @cached_property
    def counted(self) -> list[Word]:
        return [word for word in self.words if word.counted]

    @cached_property
    def chain(self) -> int:
        """The furthest point that still stands, so that counting a word never costs distance."""
        reached = [word.chain + word.spaces for word in self.counted]
        return max([self.start, *reached, *(slide.to for slide in self.slides)])

    @cached_property
    def distance(self) -> int:
        return max((word.distance + word.spaces for word in self.counted), default=0)

    @property
    def laps(self) -> int:
        return self.distance // len(self.track)

    @property
    def lit(self) -> str:
        return lit_letters(self.chain, self.track)

    @property
    def tokens(self) -> int:
        landings = [w.chain + w.spaces for w in self.counted if w.letter in self.tiles]
        return min(MOST_TOKENS, len(set(landings) if self.edition > 1 else landings))

    @property
    def moved_at(self) -> list[float]:
        return [word.at for word in self.counted] + [slide.at for slide in self.slides]

    def stalled(self, at: float) -> float:
        """Seconds on the clock since the chain last moved."""
        return self.clock.used(at) - max(map(self.clock.used, self.moved_at), default=0.0)

    def strikable(self, at: float) -> list[int]:
        counted = [index for index, word in enumerate(self.words) if word.counted]
        if self.clock.left(at):
            return counted[-STRIKABLE:]
        return [] if self.struck_after_buzzer else counted[-1:]


@dataclass(frozen=True)
class Game:
    setup: Setup
    scores: tuple[int, int] = (0, 0)
    tiles: str = ""
    start: int = 0  # where both teams begin this round
    cards: tuple[Card, Card] | None = None  # dealt for this round
    queued: tuple[Card, ...] = ()
    swapped: Card = ANY_CARD  # asked for in place of Wilfred's, once the round was dealt
    amended: Setup | None = None  # from the next round
    played: tuple[Turn, ...] = ()
    turn: Turn | None = None  # open to challenges until the room moves on

    @property
    def open_turn(self) -> Turn:
        assert self.turn is not None
        return self.turn

    @property
    def coming(self) -> Setup:
        """The next round's."""
        return self.amended or self.setup

    @property
    def clock(self) -> Clock | None:
        return self.turn.clock if self.turn else None

    def turn_over(self, at: float) -> bool:
        return not self.open_turn.clock.left(at)

    @property
    def rivals_turn(self) -> bool:
        return bool(self.setup.rival) and self.team == WILFRED

    @property
    def new_tile(self) -> str:
        """Placed this round, if there was one left."""
        return self.tiles[-1] if len(self.tiles) == self.round else ""

    @property
    def team(self) -> int:
        """Whose turn it is, or is about to be."""
        return len(self.played) % 2

    @property
    def round(self) -> int:
        return len(self.played) // 2 + 1

    @property
    def mark(self) -> Turn | None:
        """The turn that Wilfred has to beat."""
        return self.played[-1] if self.team == WILFRED else None

    @property
    def winner(self) -> int | None:
        best = max(self.scores)
        return self.scores.index(best) if best >= self.setup.target else None

    @property
    def over(self) -> bool:
        return self.winner is not None
