"""A game's events in the terminal, as JSON or for reading."""

import json

import msgspec

from loudlib._cli.options import show
from loudlib._party.announcing import Said
from loudlib._party.game import Games
from loudlib._party.listener import Obeyed
from loudlib._play.record import Undone
from loudlib._play.step import ClockStopped, Event, EventTexts

_SHARED: EventTexts = {
    Said: lambda e: f'"{e.text}"',
    Obeyed: lambda e: f"> {e.command}",
    Undone: lambda e: "  the ruling is undone",
    ClockStopped: lambda e: f"  the clock stops at {e.left:.0f} s",
}


class EventPrinter:
    def __init__(self, games: Games, as_json: bool) -> None:
        tables = (_SHARED, *(game.terminal for game in games.values()))
        self._texts = {kind: text for table in tables for kind, text in table.items()}
        self._as_json = as_json

    def __call__(self, event: Event, at: float, **more: object) -> None:
        if self._as_json:
            print(
                json.dumps({**msgspec.to_builtins(event), "at": round(at, 3), **more}), flush=True
            )
        elif text := self._texts.get(type(event)):
            show(text(event))
