"""All that a game hands the party. Each folder under `_games` has one in its `definition.py`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Generic

import msgspec

from loudlib._lists.library import Library
from loudlib._party.commands import Command
from loudlib._party.demo.bots import Bots
from loudlib._party.scene import Context, Scene
from loudlib._party.scenes.keep_words import HouseRuling
from loudlib._party.scenes.lesson import Lesson
from loudlib._party.scenes.options import Option
from loudlib._party.scorekeeper import Scorekeeper
from loudlib._party.table import Table
from loudlib._play.rules import Rules, Setup, State
from loudlib._play.step import EventTexts


@dataclass(frozen=True, kw_only=True)
class GameDefinition(Generic[Setup, State]):
    rules: Rules[Setup, State]
    title: str
    blurb: str
    command: Command  # its spoken names; the menu is in the order of their keys
    page: Path  # a folder with index.js and style.css
    first_scene: Callable[[Context, Setup | None], Scene]  # given the last set-up, for a rematch
    open_table: Callable[[Scorekeeper[State]], Table[State]]
    progress: Callable[[State], str]  # a saved game, as the menu tells of it
    # Those of a finished game that the room may want to keep.
    house_rulings: Callable[[Context, State], list[HouseRuling]] = lambda context, game: []
    plays_lists: bool = False  # the menu starts this game for a list dropped on the page
    commands: tuple[Command, ...] = ()  # all its own, so that none is ever taken for a word
    lesson: Callable[[Context], Lesson] | None = None
    bots: Callable[[Library, Random], Bots] = Bots
    settings: type[msgspec.Struct] = msgspec.Struct  # kept in settings.json, so names are unique
    options: tuple[Option, ...] = ()
    terminal: EventTexts = field(default_factory=dict)

    @property
    def id(self) -> str:
        return self.rules.game


Games = Mapping[str, GameDefinition[Any, Any]]
