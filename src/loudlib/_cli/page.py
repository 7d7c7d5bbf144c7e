"""Opening the page, for play and the demo."""

import os
import sys
import time
from typing import TYPE_CHECKING

from loudlib._cli import options
from loudlib._cli.options import tell
from loudlib._system.trouble import Trouble

if TYPE_CHECKING:
    from loudlib._party.drivers.display import Display
    from loudlib._party.drivers.live import Inbox
    from loudlib._party.game import Games
    from loudlib._stored.store import Store

_PATIENCE_SECONDS = 5.0  # after a double click, the other copy is still starting


def has_browser() -> bool:
    """Without a desktop, `webbrowser` would take over the terminal with a text browser."""
    desktop = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_DISTRO_NAME")
    return sys.platform != "linux" or any(map(os.environ.get, desktop))


def open_display(
    inbox: "Inbox", port: int | None, no_browser: bool, games: "Games", demo: bool = False
) -> "Display":
    from loudlib._party.drivers.display import Display

    display = Display(inbox.put, options.PORT if port is None else port, games, demo)
    if port and display.server.port != port:
        tell(f"Port {port} is busy, so the page is on port {display.server.port}.")
    tell(f"The game is at {display.url}")
    if not no_browser and has_browser():
        display.open_browser()
    return display


def show_running_game(store: "Store", no_browser: bool) -> None:
    """Two copies would hear each other, and only one could save."""
    import webbrowser

    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (url := store.running_page()) and time.monotonic() < deadline:
        time.sleep(0.1)
    running = "Another loudlib is running" + f", at {url}" * bool(url)
    if not url or no_browser or not has_browser():
        raise Trouble(f"{running}. Play there, or quit it first.")
    tell(f"{running}. Opening its page.")
    webbrowser.open(url)
