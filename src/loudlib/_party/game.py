"""All that a game hands the party. Each folder under `_games` has one in its `definition.py`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any, Generic, TypeVar

import msgspec

from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._lists.library import Library
from loudlib._party.bots import Bots
from loudlib._party.commands import offer_of, phrases_of
from loudlib._party.option_rows import Option
from loudlib._party.options import Launch, Plan
from loudlib._party.scene import Choice, Context, Scene
from loudlib._party.scenes.keep_words import HouseRuling
from loudlib._party.scenes.lesson import Lesson
from loudlib._party.scorekeeper import Scorekeeper
from loudlib._party.table import Table
from loudlib._play.rules import Rules, Setup, State
from loudlib._play.step import EventTexts
from loudlib._understanding.expected import expected
from loudlib._understanding.offer import Command, Offer, Request
from loudlib._words.category import Category
from loudlib._words.referee import Referee

_Subject = TypeVar("_Subject")


@dataclass(frozen=True)
class Rehearsal:
    """A turn with no game around it, for `loudlib listen`."""

    vocabulary: Vocabulary
    commands: Sequence[Command]
    answers: Callable[[Heard], list[tuple[str, bool]]]  # each with whether it is doubtful
    guesser: int | None = None  # the close microphone that alone may answer

    @property
    def offer(self) -> Offer:
        return offer_of([Request(each) for each in self.commands], self.vocabulary, ())

    @property
    def listened_for(self) -> Vocabulary:
        phrases, likely = phrases_of(self.commands), expected(self.offer.requests)
        return replace(self.vocabulary, commands=phrases, expected=likely)


@dataclass
class ListCheck:
    """What could spoil a game with a list, for `loudlib wordlists check`."""

    clashes: list[str] = field(default_factory=list)  # with the commands of a turn
    stuck: list[str] = field(default_factory=list)
    thin: list[str] = field(default_factory=list)
    off_track: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class ListUse(Generic[_Subject]):
    """What can be asked of a game about its lists, outside play."""

    rehearse: Callable[[_Subject, str], Rehearsal]  # also given the lit letters
    check: Callable[[Category, Category], ListCheck]  # a list's own answers, and with its includes
    rate: Callable[[Library, str], tuple[int, float]] | None = None  # answers, and difficulty
    take: Callable[[Context, str], None] = lambda context, id: None  # an own list, to play next


@dataclass(frozen=True, kw_only=True)
class GameDefinition(Generic[Setup, State]):
    rules: Rules[Setup, State]
    title: str
    blurb: str
    command: Command  # its spoken names; the menu is in the order of their keys
    page: Path  # a folder with index.js and style.css
    first_scene: Callable[[Context, Setup | None], Scene]  # given the last set-up, for a rematch
    open_table: Callable[[Scorekeeper[State]], Table[State]]
    progress: Callable[[Context, State], str]  # a saved game, as the menu tells of it
    # Those of a finished game that the room may want to keep.
    house_rulings: Callable[[Context, State], list[HouseRuling]] = lambda context, game: []
    # What it makes of the command line, kept in the plan. It may warn, or raise Trouble.
    flags: Callable[[Launch, Library, Callable[[str], None]], object] = lambda *launch: None
    categories: ListUse[Referee] | None = None  # if its lists are things to shout
    secrets: ListUse[str] | None = None  # if they are words to guess
    commands: tuple[Command, ...] = ()  # all its own, so that none is ever taken for a word
    shortcuts: Callable[[Scene], list[Choice]] = lambda menu: []  # other ways in from the menu
    keeps_guest_list: bool = False  # so `--players` is for it alone, if it is the game launched
    lesson: Callable[[Context], Lesson] | None = None
    bots: Callable[[Library, Random], Bots] = Bots
    settings: type[msgspec.Struct] = msgspec.Struct  # kept in settings.json, so names are unique
    options: tuple[Option, ...] = ()
    terminal: EventTexts = field(default_factory=dict)

    @property
    def id(self) -> str:
        return self.rules.game


Games = Mapping[str, GameDefinition[Any, Any]]


def category_use(games: Games) -> ListUse[Referee]:
    return next(game.categories for game in games.values() if game.categories)


def secret_use(games: Games) -> ListUse[str]:
    return next(game.secrets for game in games.values() if game.secrets)


def make_plan(games: Games, launch: Launch, warn: Callable[[str], None]) -> Plan:
    """Raises Trouble for a flag that cannot be met, before anything has opened."""
    if launch.game and games[launch.game].secrets and not games[launch.game].categories:
        launch = replace(launch, lists=(), secret_lists=(*launch.secret_lists, *launch.lists))
    library = Library(launch.lists)
    taken = launch.game and games[launch.game].keeps_guest_list
    others = replace(launch, players=None) if taken else launch
    flags = (
        g.flags(launch if id == launch.game else others, library, warn) for id, g in games.items()
    )
    return Plan(library, flags=tuple(flags))
