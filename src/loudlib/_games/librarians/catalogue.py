"""The categories that a room can pick from."""

from functools import cached_property
from random import Random

from loudlib._lists.library import Library
from loudlib._words.plurals import key

SPOKEN_OWN = 100  # of the newest own lists are listened for; any can be browsed or typed


class Catalogue:
    """Only own lists that are shown or picked are read."""

    def __init__(self, library: Library, kids: bool) -> None:
        self._library, self.kids = library, kids

    @cached_property
    def own(self) -> list[str]:
        library = self._library
        return [name for name in library.own if not self.kids or library.is_for_kids(name)]

    @cached_property
    def deck(self) -> list[str]:
        library = self._library
        suited = (name for name, header in library.deck.items() if header.kids or not self.kids)
        shipped = (name for name in suited if not library.is_own(name))
        return sorted(shipped, key=lambda name: library.title(name).casefold())

    @cached_property
    def ids(self) -> list[str]:
        """The likeliest to be asked for first."""
        return [*self.own[:SPOKEN_OWN], *self.deck, *self.own[SPOKEN_OWN:]]

    @cached_property
    def titles(self) -> tuple[str, ...]:
        return tuple(map(self._library.title, self.ids))

    @property
    def spoken(self) -> tuple[str, ...]:
        return self.titles[: len(self.own[:SPOKEN_OWN]) + len(self.deck)]

    def own_called(self, text: str) -> str | None:
        """The own list with this title, or with this for its file's name."""
        title, wanted = self._library.title, key(text)
        return next((name for name in self.own if wanted in (key(title(name)), key(name))), None)

    def suggestions(self, used: set[str], random: Random) -> list[str]:
        """All of them. What has not been played comes first, and of that the newest own list."""
        fresh_own = [name for name in self.own if name not in used]
        rest = [name for name in self.ids if name not in fresh_own[:1]]
        return [*fresh_own[:1], *sorted(random.sample(rest, len(rest)), key=used.__contains__)]
