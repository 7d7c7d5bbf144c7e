"""What somebody wants of the game, whether they spoke or typed."""

from dataclasses import dataclass
from typing import Literal

from loudlib._hearing.engine import Heard

Means = Literal["voice", "typing"]


@dataclass(frozen=True)
class Intent:
    heard: Heard  # the words, and when they were begun
    means: Means
    command: str = ""  # a command's id, or nothing for a word
    seat: int | None = None  # from whom, where that is known
    near: bool = False  # nearly a command, so hardly a word

    @property
    def at(self) -> float:
        return self.heard.start

    @property
    def by_hand(self) -> bool:
        return self.means != "voice"
