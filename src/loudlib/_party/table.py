"""A game in progress, as the shared scenes see it: parts that each game supplies."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Generic, Protocol

from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._party import commands, lines
from loudlib._party.announcing import Line
from loudlib._party.phones.seating import Seating
from loudlib._party.scene import Choice, Scene
from loudlib._party.scorekeeper import Scorekeeper
from loudlib._party.view import View, Viewer
from loudlib._play.rules import State
from loudlib._play.step import Action
from loudlib._stored.tonight import Guest
from loudlib._understanding.decisions import Utterance
from loudlib._understanding.offer import Command
from loudlib._words.category import Category


class Play(ABC):
    """What happens while the clock runs."""

    time_calls: tuple[int, ...] = (30, 10)
    pause: Command = commands.PAUSE
    sudden_death = False  # a word still on its way could put time back, so the buzzer waits for it
    grace = 0.0  # seconds for which the last subject still holds

    @abstractmethod
    def vocabulary(self) -> Vocabulary: ...

    @abstractmethod
    def hear(self, utterance: Utterance) -> None: ...

    @abstractmethod
    def board(self, viewer: Viewer, stopped: bool) -> View:
        """With a `clock`. `stopped` leaves out what would let the room think ahead."""

    def subject(self) -> Hashable:
        """What an answer is for: whose turn it is, and in what."""
        return None

    def choices(self) -> list[Choice]:
        return []

    def late_choices(self, age: float) -> list[Choice]:
        """In the recap, so many seconds old, for what was begun as the buzzer went."""
        return []

    def tick(self) -> None:
        return None

    def end(self) -> None:
        """The turn is over, and all of it is on show."""
        return None

    def guests_changed(self) -> None:
        return None

    def cannot_spare(self, guest: Guest) -> str:
        return ""

    def cannot_swap(self, guest: Guest) -> str:
        return ""

    def seating(self) -> Seating | None:
        return None

    def reminder(self, afresh: bool) -> Line | None:
        """What to say as the clock is about to start, for those who cannot see the screen."""
        return None


@dataclass(frozen=True)
class Dispute:
    """A word or card that the room can rule on."""

    index: int
    text: str
    verdict: str
    reason: str
    likely: bool = True  # could well be what the challenge is about
    listed: bool = True  # or else shown only once somebody names it
    ended: float | None = None  # when it had been spoken


@dataclass(frozen=True)
class Ruling:
    command: Command
    label: str
    moves: tuple[Action, ...] = ()
    outcome: str = ""  # what it would do, for the room to read
    preview: View | None = None  # the same, for the game's page to draw
    options: tuple["Ruling", ...] = ()  # the word must be said again, or one of these chosen


class Respelling(Protocol):
    """For a game whose disputes are spoken words, which may have been misheard."""

    def replay(self, index: int) -> None: ...
    def word_in(self, text: str) -> str:
        """Nothing if that was only talk."""

    def rename(self, index: int, heard: Heard, typed: bool) -> None: ...


class Rulings(ABC):
    """What can be done in a challenge."""

    commands: tuple[Command, ...]  # the question of each has a {} for the word
    respelling: Respelling | None = None

    @abstractmethod
    def disputes(self, viewer: Viewer) -> list[Dispute]: ...

    @abstractmethod
    def ruling(self, command: Command, index: int) -> Ruling | None:
        """What this command would do to this dispute, if it applies."""


@dataclass(frozen=True)
class Table(Generic[State]):
    keeper: Scorekeeper[State]
    play: Play
    rulings: Rulings
    score: Callable[[State], Line]
    recap: Callable[["Table[State]"], Scene]  # for a turn that is over and still open to challenges
    next_scene: Callable[["Table[State]"], Scene]  # scores the open turn, if any, and goes on
    # Takes up a changed option if it can, and says from when.
    amend: Callable[[str], Line | None] = lambda setting: lines.FROM_THE_NEXT_GAME

    def after_the_turn(self) -> Scene:
        self.play.end()
        return self.recap(self)

    def move_on(self) -> None:
        self.keeper.context.speech.hush()
        self.keeper.context.go.to(self.next_scene(self))


AnyTable = Table[Any]


def vocabulary_of(category: Category, free: bool = False) -> Vocabulary:
    forms = (form for answer in category.answers for form in answer.forms)
    return Vocabulary(
        answers=tuple(dict.fromkeys((*forms, *category.refused))),
        everyday=frozenset(answer.name for answer in category.answers if answer.everyday),
        topic=category.title,
        free=free,
    )
