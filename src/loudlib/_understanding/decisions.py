"""What goes into understanding, and what comes out. Every decision gives its reason."""

from dataclasses import dataclass

from loudlib._hearing.engine import Heard
from loudlib._understanding.offer import Command, Value


@dataclass(frozen=True)
class Utterance:
    """Something spoken or typed."""

    heard: Heard
    typed: bool = False
    seat: int | None = None  # from whom, where that is known
    faint: bool = False  # far fainter than those who have been talking to the game

    @property
    def at(self) -> float:
        return self.heard.start


@dataclass(frozen=True)
class Decision:
    utterance: Utterance
    reason: str


@dataclass(frozen=True)
class Obey(Decision):
    command: Command
    values: tuple[Value, ...] = ()
    printed: bool = False  # it was said in its printed words


@dataclass(frozen=True)
class Ask(Decision):
    """It is costly or doubtful, so the room is asked."""

    command: Command
    values: tuple[Value, ...] = ()
    or_a_name: bool = False  # so after a no it goes to the scene


@dataclass(frozen=True)
class Rename(Decision):
    """A guest or a team. No list holds the new name, so it is found by wording, not the model."""

    old: str
    new: str  # empty if it is still to be asked for


@dataclass(frozen=True)
class Reply(Decision):
    """To the open question."""

    yes: bool


@dataclass(frozen=True)
class Answer(Decision):
    """For the scene: a shout to be judged, a guess, or a name."""


@dataclass(frozen=True)
class Ignore(Decision):
    note: str = ""  # for the screen, if the room plainly wanted something


@dataclass(frozen=True)
class Unclear(Ignore):
    """It came as a reply to the open question would, but is neither a yes nor a no."""
