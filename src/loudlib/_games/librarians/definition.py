"""What Really Loud Librarians hands the party."""

from pathlib import Path

from loudlib._games.librarians import commands, difficulty, list_check, options, summary, terminal
from loudlib._games.librarians.bots import Shouters
from loudlib._games.librarians.categories import house_rulings
from loudlib._games.librarians.lesson import lesson
from loudlib._games.librarians.rules.transitions import RULES
from loudlib._games.librarians.scenes import open_table
from loudlib._games.librarians.setup import LibrariansSetup
from loudlib._games.librarians.turns import rehearse
from loudlib._party.kit import GameDefinition, ListUse, declared_in

GAME = GameDefinition(
    rules=RULES,
    title="Really Loud Librarians",
    blurb="Two teams race by shouting words. Or play solo.",
    command=commands.PLAY,
    commands=declared_in(commands),
    page=Path(__file__).parent / "page",
    first_scene=LibrariansSetup,
    open_table=open_table,
    progress=summary.progress,
    house_rulings=house_rulings,
    flags=options.flags,
    categories=ListUse(rehearse, list_check.check, difficulty.size_and_difficulty),
    lesson=lesson,
    bots=Shouters,
    settings=options.Settings,
    options=options.OPTIONS,
    terminal=terminal.TEXTS,
)
