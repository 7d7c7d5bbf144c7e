"""This game's settings, their rows among the options, and its launch flags."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated

import msgspec
from msgspec import Meta

from loudlib._games.librarians import commands, lines
from loudlib._games.librarians.rules.moves import Amend
from loudlib._games.librarians.rules.state import Game
from loudlib._games.librarians.summary import teams_now
from loudlib._lists.library import Library
from loudlib._party.kit import (
    AS_SAID,
    DOWN,
    FROM_THE_NEXT_GAME,
    UP,
    Context,
    Dial,
    Launch,
    Line,
    Naming,
    Option,
    Scene,
    Scorekeeper,
    Switch,
    name_team,
)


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
        if name and not name_team(scene, team, name):
            return  # she is still asking
        if name is None or team:
            scene.go.to(scene)
        else:
            self.change(scene, 1)


OPTIONS = (
    Dial(
        "turn_seconds",
        "turn length",
        "1",
        "How long a team shouts",
        usual=(30, 45, 60, 90),
        limits=(5, 600),
        unit="seconds",
        told="turns of {}",
        meanings={"shorter": DOWN, "longer": UP, "seconds": AS_SAID},
    ),
    Dial(
        "points_to_win",
        "winning score",
        "2",
        "Points that end the game",
        usual=(6, 9, 12, 18),
        limits=(1, 99),
        unit="points",
        told="first to {}",
        meanings={"fewer_points": DOWN, "more_points": UP, "points": AS_SAID},
    ),
    Switch("honour", ("honour rules", "honor rules"), "4", "Any real word counts", "honour"),
    Switch("stuck_rule", ("help when stuck",), "5", "Move on after 15 seconds", "stuck"),
    Switch(
        "read_letters", ("read the letters",), "6", "Lit letters out loud", "letters", rule=False
    ),
    _TeamNames(),
)
# The name of each setting in a game's set-up.
_IN_A_GAME = {"turn_seconds": "seconds", "points_to_win": "target"} | {
    name: name for name in ("honour", "stuck_rule", "kids", "teams")
}


def amend(keeper: Scorekeeper[Game], setting: str) -> Line | None:
    """The game in progress takes up a changed option, as soon as is fair to both teams."""
    context, game = keeper.context, keeper.game
    if setting not in _IN_A_GAME:
        return None
    value = context.options.by_name[setting]
    if setting == "teams":
        value = teams_now(context, game)
        if value == game.setup.teams:
            return None
    move = Amend(
        context.time.now, msgspec.structs.replace(game.coming, **{_IN_A_GAME[setting]: value})
    )
    if keeper.preview(move) is None:
        return FROM_THE_NEXT_GAME
    keeper.play(move)
    return None if setting in ("points_to_win", "teams") else lines.FROM_THE_NEXT_ROUND
