"""The demo's players in the shared scenes. They know only what the screen shows."""

from dataclasses import dataclass
from random import Random

from loudlib._lists.library import Library
from loudlib._party import commands
from loudlib._party.scenes.challenge import ChallengeView
from loudlib._party.view import Frame
from loudlib._understanding.offer import Command


@dataclass(frozen=True)
class Cue:
    say: str | Command
    after: float = 0.0  # seconds from now, so that voices can overlap


class Bots:
    """A game's own kind adds what they say in a turn."""

    ruling = commands.STAND  # given in their one challenge, if it is on offer

    def __init__(self, library: Library, random: Random) -> None:
        self.library, self.random = library, random
        self.challenged = False

    def play(self, frame: Frame) -> list[Cue]:
        return []

    def between_turns(self, frame: Frame) -> list[Cue]:
        onward = (choice for choice in frame.choices if choice.place == "main")
        return [Cue(Command(choice.command, choice.phrase), 0.5) for choice in onward][:1]

    def next_cues(self, frame: Frame) -> list[Cue]:
        """Called whenever the room has fallen quiet."""
        if frame.scene == "playing":
            return self.play(frame)
        if isinstance(frame.body, ChallengeView):
            self.challenged = True
            offered = any(ruling.command == self.ruling.id for ruling in frame.body.rulings)
            ruling = self.ruling if offered else commands.STAND
            return [] if frame.body.pending else [Cue(ruling, 0.8)]
        if frame.caption or frame.scene in ("count_in", "finale"):
            return []
        return self.between_turns(frame)
