"""The one way out for whatever is spoken, or sent to a guest. No scene can leak a live word."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

from loudlib._party.view import rewritten
from loudlib._play.rules import Hidden
from loudlib._words.secret import Secret

_View = TypeVar("_View")
_WITHHELD = "…"


class Gate:
    """Guards the latest game of each kind, whether it is on the screen or waits behind the menu."""

    def __init__(self) -> None:
        self._games: dict[str, Callable[[], Sequence[Hidden]]] = {}
        self._looked_at: list[Callable[[], Sequence[Hidden]]] = []

    def guard(self, game: str, secrets: Callable[[], Sequence[Hidden]]) -> None:
        self._games[game], self._looked_at = secrets, []

    def guard_too(self, secrets: Callable[[], Sequence[Hidden]]) -> None:
        """An older game that the room is looking at, until it takes one up."""
        self._looked_at = [*(each for each in self._looked_at[-9:] if each != secrets), secrets]

    def lets_out(self, line: str) -> bool:
        """To the whole room, and so to whoever has to guess."""
        return not _holds(line, self._kept_from("", None))

    def for_guest(self, view: _View, game: str, seat: int | None) -> _View:
        """`seat` is theirs in `game`. With none, they may be anybody."""
        names = self._kept_from(game, seat)
        return rewritten(view, str, lambda text: _WITHHELD if _holds(text, names) else text)

    def _kept_from(self, game: str, seat: int | None) -> tuple[str, ...]:
        return tuple(
            name
            for each, secrets in (*self._games.items(), *((None, s) for s in self._looked_at))
            for hidden in secrets()
            if each != game or seat is None or hidden.guesser in (None, seat)
            for name in hidden.names
        )


_secret = lru_cache(maxsize=32)(Secret)


@lru_cache(maxsize=2048)
def _holds(text: str, names: tuple[str, ...]) -> bool:
    return bool(names) and _secret(*names).is_in(text)
