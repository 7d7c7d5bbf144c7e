"""Continuous sound, with a record of who said what when, and of what the game knew."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from loudlib._audio.samples import RATE, Samples, silence
from loudlib._words.category import Answer, Category

# An answer, a guess or a command ought to be heard, and so ought an answer on an unlit letter.
# The others ought to give nothing.
Role = Literal["answer", "unlit", "guess", "command", "off-list", "talk"]


@dataclass(frozen=True, eq=False)
class Said:
    text: str
    start: float
    end: float
    role: Role = "answer"
    groups: tuple[str, ...] = ()  # the rows of the report that it counts in
    player: int = 0  # in Shout the Clue, 0 is the Decoder
    dry: Samples = field(default_factory=lambda: silence(0))  # as loud as it is in the room
    speaker: str = ""


@dataclass(frozen=True)
class Again:
    """A second saying, which is made only if the first has not counted."""

    first: Said
    second: Said
    sound: Samples  # at the laptop's microphone


@dataclass(frozen=True)
class Cue:
    """What the game knows from `at` onwards."""

    category: Category
    commands: tuple[str, ...]
    at: float = 0.0
    lit: str = ""  # none means all
    secret: str = ""


@dataclass(frozen=True)
class Recording:
    samples: Samples
    rate: int


@dataclass
class Scene:
    cues: list[Cue]
    sound: Samples = field(default_factory=lambda: silence(1))  # at the laptop's microphone
    said: list[Said] = field(default_factory=list)
    again: list[Again] = field(default_factory=list)
    played: Samples | None = None  # by the laptop's speaker
    lines: list[Said] = field(default_factory=list)  # the announcer's
    phones: list[Recording] = field(default_factory=list)

    @property
    def minutes(self) -> float:
        return len(self.sound) / RATE / 60

    def mix(self, sound: Samples, at: float) -> None:
        first = round(at * RATE)
        if (short := first + len(sound) + RATE - len(self.sound)) > 0:
            self.sound = np.pad(self.sound, (0, short))
        self.sound[first : first + len(sound)] += sound

    def dry_track(self, player: int) -> Samples:
        """One player's voice with no room and no noise, as long as `sound`."""
        track = np.zeros_like(self.sound)
        for said in self.said:
            if said.player == player:
                first = round(said.start * RATE)
                track[first : first + len(said.dry)] += said.dry
        return track


def category_of(answers: list[str] | tuple[str, ...]) -> Category:
    return Category("bench", "", tuple(Answer((answer,)) for answer in dict.fromkeys(answers)))
