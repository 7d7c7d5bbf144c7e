"""One folder a game. They are found by looking, so nothing outside a folder names its game."""

import pkgutil
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from loudlib._party.kit import Games


def game_ids() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__) if module.ispkg]


def find_games() -> "Games":
    """By id, in the menu's order."""
    found = (import_module(f"{__name__}.{id}.definition").GAME for id in game_ids())
    return {game.id: game for game in sorted(found, key=lambda game: game.command.key)}
