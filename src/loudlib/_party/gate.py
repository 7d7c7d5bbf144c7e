"""The one way out for whatever is spoken or shown. No scene can leak a live word, or a slur."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import TypeVar

from loudlib._party.options import Options
from loudlib._party.view import rewritten
from loudlib._stored.saves import SavedGame
from loudlib._words.decency import bleeped, rude_in
from loudlib._words.secret import Secret

_View = TypeVar("_View")
_WITHHELD = "…"
_MOST_GAMES = 10


class Gate:
    """Guards the game on the screen, and those that the room has left or looked at tonight."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._games: dict[str, SavedGame] = {}  # by id, the latest last
        self._present: SavedGame | None = None
        self._dealt_again: set[str] = set()  # to the present game, which alone decides on them
        self._hosts_own: dict[str, bool] = {}  # in this game; whether also for children

    def guard(self, game: SavedGame) -> None:
        """The game that is being played."""
        self._games.pop(game.header.id, None)
        self.guard_too(game)
        self._present, self._hosts_own = game, {}
        self._dealt_again = {name for hidden in game.secrets() for name in hidden.names}

    def guard_too(self, game: SavedGame) -> None:
        kept = [(id, each) for id, each in self._games.items() if each.secrets()]
        self._games = dict(kept[1 - _MOST_GAMES :]) | {game.header.id: game}

    def secrets(self) -> set[str]:
        """Of every game, so that a new one can be dealt other words."""
        games = self._games.values()
        return {name for game in games for hidden in game.secrets() for name in hidden.names}

    def allow(self, own_words: Iterable[str], for_kids: bool) -> None:
        """A host's own list is their own affair, in the game that plays it."""
        for entry in (each.entry for text in own_words for each in rude_in(text)):
            self._hosts_own[entry] = for_kids or self._hosts_own.get(entry, False)

    def _allowed(self) -> set[str]:
        kids = self._options.shared.kids
        return {entry for entry, for_kids in self._hosts_own.items() if for_kids or not kids}

    def lets_out(self, line: str) -> bool:
        """To the whole room, and so to whoever has to guess."""
        return not _holds(line, self._kept_from("", None))

    def aloud(self, line: str) -> str:
        """She repeats no obscenity, whoever is playing."""
        return bleeped(line, True, self._allowed())

    def for_room(self, view: _View) -> _View:
        return rewritten(view, str, self._decent())

    def for_guest(self, view: _View, game: str, seat: int | None) -> _View:
        """`seat` is theirs in `game`. With none, they may be anybody."""
        names, decent = self._kept_from(game, seat), self._decent()
        return rewritten(view, str, lambda text: _WITHHELD if _holds(text, names) else decent(text))

    def _decent(self) -> Callable[[str], str]:
        return partial(bleeped, obscenities=self._options.shared.kids, allowed=self._allowed())

    def _kept_from(self, game: str, seat: int | None) -> tuple[str, ...]:
        present, names = self._present, list[str]()
        for other in (each for each in self._games.values() if each is not present):
            names += (n for h in other.secrets() for n in h.names if n not in self._dealt_again)
        if present:
            anybody = seat is None or present.rules.game != game
            theirs = (h for h in present.secrets() if anybody or h.guesser in (None, seat))
            names += (name for hidden in theirs for name in hidden.names)
        return tuple(names)


_secret = lru_cache(maxsize=32)(Secret)


@lru_cache(maxsize=2048)
def _holds(text: str, names: tuple[str, ...]) -> bool:
    return bool(names) and _secret(*names).is_in(text)
