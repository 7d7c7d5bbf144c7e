"""What Alphabet Relay hands the party."""

from pathlib import Path

import msgspec

from loudlib._party.kit import Command, CountIn, Cycle, GameDefinition, Line, Scorekeeper

from .rules import RULES, Setup
from .table import open_table


class Settings(msgspec.Struct):
    relay_players: int = 3


def first_scene(context, last):
    setup = Setup(context.options.of(Settings).relay_players, seconds=40)
    return CountIn(open_table(Scorekeeper.begin(context, RULES, setup)), Line("Animals!"))


GAME = GameDefinition(
    rules=RULES,
    title="Alphabet Relay",
    blurb="Take turns. Never the same letter twice.",
    command=Command("play_alphabet", "alphabet relay", "4"),
    page=Path(__file__).parent / "page",
    first_scene=first_scene,
    open_table=open_table,
    progress=lambda context, game: f"Alphabet Relay, {len(game.words)} letters",
    settings=Settings,
    options=(Cycle("relay_players", ("relay size",), "", "Who runs", {3: "three", 4: "four"}),),
)
