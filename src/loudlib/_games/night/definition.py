"""What game night hands the party."""

from pathlib import Path

from loudlib._games.librarians import parts as librarians
from loudlib._games.night import commands, finale, setup, terminal
from loudlib._games.night.bots import Room
from loudlib._games.night.rules.transitions import RULES
from loudlib._games.night.scenes import open_table
from loudlib._party.kit import GameDefinition

GAME = GameDefinition(
    rules=RULES,
    title="Game Night",
    blurb="Seven kinds of round, fitted to your evening.",
    command=commands.PLAY,
    commands=(commands.PLAY, librarians.MOVE_ON, librarians.REMOVE, librarians.COUNT),
    page=Path(__file__).parent / "page",
    first_scene=setup.first_scene,
    open_table=open_table,
    progress=finale.progress,
    house_rulings=finale.house_rulings,
    flags=setup.flags,
    shortcuts=setup.shortcuts,
    keeps_guest_list=True,
    bots=Room,
    terminal=terminal.TEXTS,
)
