"""`loudlib replay`: a saved game's events."""

from pathlib import Path
from typing import Annotated

import typer

from loudlib._cli import options


def replay(
    file: Annotated[Path, typer.Argument(help="A file from the data folder's saves/.")],
    as_json: options.Json = False,
) -> None:
    """Play back a saved game's events."""
    from loudlib._cli.events import EventPrinter
    from loudlib._games import find_games
    from loudlib._stored import saves
    from loudlib._system.trouble import Trouble

    games = find_games()
    saved = saves.load(file, (game.rules for game in games.values()))
    print_event = EventPrinter(games, as_json)
    for at, event in saved.events:
        print_event(event, at)
    if saved.damage:
        raise Trouble(saved.damage)
