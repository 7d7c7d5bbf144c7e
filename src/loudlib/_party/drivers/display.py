"""Keeping the page up to date, and noticing when it has gone."""

import threading
import time
import webbrowser
from collections.abc import Callable
from typing import Any

import msgspec

from loudlib._party.game import Games
from loudlib._party.party import Party
from loudlib._party.presses import Press
from loudlib._party.view import Frame, with_time_left
from loudlib._screen.messages import Dropped, Message, Pages, Pressed, Typed
from loudlib._screen.server import Server

_CLOCK_SECONDS = 0.4  # the page runs its own clock in between
_RELOAD_SECONDS = 3.0


class Display:
    def __init__(
        self, post: Callable[[Message], None], port: int, games: Games, demo: bool = False
    ) -> None:
        self.server = Server(post, port, {id: game.page for id, game in games.items()})
        self.url = self.server.start()
        self._demo = demo
        self._page: dict[str, Any] = {}
        self._timeless: Frame | None = None
        self._sent = 0.0
        self._gone: float | None = None
        self.watched = False  # a page is open

    def open_browser(self) -> None:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(self.url,), daemon=True).start()

    def take(self, party: Party, message: Message) -> None:
        match message:
            case Typed(text, moment):
                party.type(text, moment)
            case Pressed(command, moment):
                party.press(Press(command, moment))
            case Dropped(name, data):
                party.drop(name, data)
            case Pages(count):
                self.watched = count > 0
                self._gone = None if count else party.context.time.now
                if count:
                    party.context.faults.end("screen")

    def refresh(self, party: Party) -> None:
        if self._gone is not None and party.context.time.now - self._gone > _RELOAD_SECONDS:
            party.context.faults.begin("screen", self._gone, "The page was closed. Open it again.")
        view = msgspec.structs.replace(party.view(), demo=self._demo)
        timeless, now = with_time_left(view, lambda left: 0), time.monotonic()
        page = view.for_page()
        if page != self._page and (timeless != self._timeless or now - self._sent > _CLOCK_SECONDS):
            self._page, self._timeless, self._sent = page, timeless, now
            self.server.show(page)
