"""What Shout the Clue hands the party."""

from pathlib import Path

from loudlib._games.clue import commands, dealer, flags, summary, terminal
from loudlib._games.clue.bots import Cluers
from loudlib._games.clue.lesson import lesson
from loudlib._games.clue.rules.transitions import RULES
from loudlib._games.clue.scenes import open_table
from loudlib._games.clue.setup import first_scene
from loudlib._games.clue.vocabulary import rehearse
from loudlib._party.kit import GameDefinition, ListUse, declared_in

GAME = GameDefinition(
    rules=RULES,
    title="Shout the Clue",
    blurb="2 to 8 of you against the bomb, all at once.",
    command=commands.PLAY,
    commands=declared_in(commands),
    page=Path(__file__).parent / "page",
    first_scene=first_scene,
    open_table=open_table,
    progress=summary.progress,
    flags=flags.flags,
    secrets=ListUse(rehearse, flags.check, take=dealer.take_list),
    lesson=lesson,
    bots=Cluers,
    terminal=terminal.TEXTS,
)
