"""This game's settings, their rows among the options, and its launch flags."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated

import msgspec
from msgspec import Meta

from loudlib._games.librarians import commands, lines
from loudlib._lists.library import Library
from loudlib._party.kit import SWITCH, Context, Cycle, Launch, Naming, Option, Scene

_LONGEST_TEAM = 24


class Settings(msgspec.Struct, frozen=True):
    """Field names are a stored format."""

    turn_seconds: Annotated[int, Meta(ge=5, le=600)] = 60
    points_to_win: Annotated[int, Meta(ge=1, le=99)] = 12
    card_number: Annotated[int, Meta(ge=0, le=4)] = 0
    honour: bool = False
    stuck_rule: bool = True
    read_letters: bool = False


@dataclass
class Flags:
    categories: tuple[str, ...] = ()  # deal only these
    first_game: bool = True  # of the evening, when named lists come first even if played lately


def flags(launch: Launch, library: Library, warn: Callable[[str], None]) -> Flags:
    return Flags(tuple(dict.fromkeys(library.get(name).id for name in launch.categories)))


class _TeamNames(Option):
    command = commands.NAME_TEAMS
    about = "Who is playing"

    def shown(self, context: Context) -> str:
        return " and ".join(context.guests.teams)

    def change(self, scene: Scene, team: int = 0) -> None:
        prompt = lines.WHICH_TEAM(which=("first", "second")[team])
        scene.go.to(Naming(scene, prompt, partial(self._name, scene, team), skippable=True))

    def _name(self, scene: Scene, team: int, name: str | None) -> None:
        context = scene.context
        teams = list(context.guests.teams)
        if name and name[:_LONGEST_TEAM].casefold() == teams[1 - team].casefold():
            context.notices.post(f"The other team is already called {teams[1 - team]}.")
            self.change(scene, team)
            return
        if name:
            teams[team] = name[0].upper() + name[1:_LONGEST_TEAM]
            context.options.set("teams", tuple(teams))
        if name is None or team:
            scene.go.to(scene)
        else:
            self.change(scene, 1)


_SECONDS: dict[object, str] = {n: f"{n} seconds" for n in (30, 45, 60, 90)}
_POINTS: dict[object, str] = {n: f"{n} points" for n in (6, 9, 12, 18)}
OPTIONS = (
    Cycle("turn_seconds", ("turn length",), "1", "How long a team shouts", _SECONDS),
    Cycle("points_to_win", ("winning score",), "2", "Points that end the game", _POINTS),
    Cycle("honour", ("honour rules", "honor rules"), "4", "Any real word counts", SWITCH),
    Cycle("stuck_rule", ("help when stuck",), "5", "Move on after 15 seconds", SWITCH),
    Cycle("read_letters", ("read the letters",), "6", "Lit letters out loud", SWITCH),
    _TeamNames(),
)
