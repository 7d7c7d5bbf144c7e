"""Every category that can be played: the shipped deck and the player's own lists."""

import contextlib
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

from rapidfuzz import fuzz, process

from loudlib._lists.file_names import as_id, id_of, title_of
from loudlib._lists.reader import marked_for_kids, read_list, shipped_header
from loudlib._system.folders import data_folder, shipped
from loudlib._system.trouble import Trouble
from loudlib._words.category import Category
from loudlib._words.merging import joined

READ_AT_LAUNCH = 24  # of the newest own lists, to report their faults

_LEFTOVERS = frozenset({"desktop.ini", "thumbs.db"})


def deck_folder() -> Path:
    return shipped("wordlists") / "categories"


def own_folder() -> Path:
    return data_folder() / "categories"


def files_in(folder: Path) -> list[Path]:
    """The lists in a folder, without what editors and file managers leave beside them."""
    try:
        with os.scandir(folder) as found:
            names = sorted(entry.name for entry in found if not entry.is_dir())
    except FileNotFoundError:
        return []
    except OSError as error:
        raise Trouble(f"{folder}: cannot be read ({error.strerror})") from error
    return [
        folder / name
        for name in names
        if not name.startswith((".", "~", "#"))
        and not name.endswith(("~", ".bak"))
        and name.lower() not in _LEFTOVERS
    ]


class Library:
    """A list is read when it is first asked for, so a player may have thousands.

    A player's list takes the place of a shipped one with the same id, and may include it. One that
    cannot be read is left out. Without `dropped_in` the player's folder is left out.
    """

    def __init__(self, named: Sequence[Path] = (), *, dropped_in: bool = True) -> None:
        self.categories: Mapping[str, Category] = _Categories(self)
        self._deck = {path.stem: path for path in files_in(deck_folder())}
        self._unread: dict[str, list[Path]] = {}
        self._own: dict[str, Path] = {}
        self._broken: dict[str, str] = {}
        self._lists: dict[Path, Category] = {}
        self._merged: dict[str, Category] = {}
        self._problems: list[str] = []
        self._marked_for_kids = cache(marked_for_kids)
        try:
            for path in files_in(own_folder()) if dropped_in else ():
                self._unread.setdefault(id_of(path), []).append(path)
        except Trouble as trouble:
            self._problems.append(str(trouble))
        self.named: tuple[str, ...] = ()  # the ids of those named or added this evening
        self.add_all(named)

    def add_all(self, paths: Iterable[Path]) -> None:
        ids = [self.add(path) for path in paths]
        self.named = tuple(dict.fromkeys((*ids, *self.named)))

    def add(self, path: Path, category: Category | None = None) -> str:
        """Take in a list, ahead of the others, and return its id. It may have been read."""
        name = id_of(path)
        # Two folders may each hold a "words.txt", and both were asked for.
        while name in self.named and self._file(name).resolve() != path.resolve():
            name += "-2"
        if category:
            self._lists[path] = category
        if category or self._file(name).resolve() != path.resolve():
            self._unread.setdefault(name, []).append(path)
            self._merged.clear()
        self.named = tuple(dict.fromkeys((name, *self.named)))
        return name

    @property
    def own(self) -> tuple[str, ...]:
        """The named lists and then the newest first. Any not yet read may prove unreadable."""
        ids = dict.fromkeys((*self.named, *self._by_age))
        return tuple(name for name in ids if name in self._own or name in self._unread)

    @property
    def problems(self) -> list[str]:
        """Those of the named and the newest lists, and of any other that has been read."""
        for name in self.own[: len(self.named) + READ_AT_LAUNCH]:
            self.is_own(name)
        return self._problems

    def is_own(self, id: str) -> bool:
        """Whether the player has a list of this id that can be read."""
        for path in self._unread.pop(id, ()):
            self._take(id, path)
        return id in self._own

    def get(self, id: str) -> Category:
        name = as_id(id)
        path = self.path(name)
        if name not in self._merged:
            self._merged[name] = replace(self.with_includes(path, self._list(path)), id=name)
        return self._merged[name]

    def with_includes(self, path: Path, category: Category) -> Category:
        """A list that was read from `path`, with the answers of those that it includes."""
        if not category.includes:
            return category
        self._lists[path] = category
        _, *included = self._parts(path)
        return joined(category, included)

    def path(self, id: str) -> Path:
        if path := self._own[id] if self.is_own(id) else self._deck.get(id):
            return path
        raise Trouble(self._broken.get(id) or f'There is no category "{id}"{self._nearest(id)}')

    def title(self, id: str) -> str:
        """Without reading a list: an own one that is still unread goes by its file's name."""
        if id in self._unread:
            return title_of(self._file(id))
        if id in self._own:
            return self._list(self._own[id]).title
        return self.deck[id].title if id in self.deck else id

    def is_for_kids(self, id: str) -> bool:
        if id in self._unread and id not in self._deck:
            path = self._file(id)
            if path not in self._lists and (marked := self._marked_for_kids(path)) is not None:
                return marked
        if self.is_own(id):
            return self._list(self._own[id]).kids
        return id in self.deck and self.deck[id].kids

    @cached_property
    def deck(self) -> Mapping[str, Category]:
        """The shipped categories without their answers."""
        return {name: shipped_header(path) for name, path in self._deck.items()}

    @property
    def headers(self) -> Mapping[str, Category]:
        """Every category without its answers. This reads all the player's lists."""
        own = {name: self._list(self._own[name]) for name in self.own if self.is_own(name)}
        return {**self.deck, **{name: replace(own[name], id=name, answers=()) for name in own}}

    @property
    def kids(self) -> tuple[str, ...]:
        return tuple(filter(self.is_for_kids, self.categories))

    @cached_property
    def _by_age(self) -> list[str]:
        def changed(name: str) -> float:
            with contextlib.suppress(OSError):
                return self._file(name).stat().st_mtime
            return 0

        return sorted(sorted({*self._unread, *self._own}), key=changed, reverse=True)

    def _file(self, id: str) -> Path:
        return self._unread[id][-1] if id in self._unread else self._own.get(id, Path())

    def _take(self, name: str, path: Path) -> None:
        try:
            includes = self._list(path).includes
        except Trouble as trouble:
            self._problems.append(str(trouble))
            self._broken[name] = str(trouble)
            return
        if name in self._own and self._own[name].resolve() != path.resolve():
            self._problems.append(f'{self._own[name]}: left out, since {path} is also "{name}"')
        self._own[name] = path
        self._problems += [
            f'{path}: there is no list "{other}" to include{self._nearest(other)}'
            for other in includes
            if not any(other in ids for ids in (self._own, self._unread, self._deck))
        ]

    def _list(self, path: Path) -> Category:
        if path not in self._lists:
            self._lists[path] = read_list(path)
        return self._lists[path]

    def _parts(self, path: Path) -> Iterator[Category]:
        """The list and all that it includes, each once even if they include each other."""
        queue = [path]
        for part in queue:
            category = self._list(part)
            yield category
            # The deck is never changed by what a player's list happens to be called.
            players = part != self._deck.get(category.id)
            for name in category.includes:
                own = players and name != category.id and self.is_own(name)
                other = self._own[name] if own else self._deck.get(name)
                if other and other not in queue:
                    queue.append(other)

    def _nearest(self, name: str) -> str:
        ids = [*(self._deck | self._own | self._unread)]
        near = process.extract(name, ids, scorer=fuzz.WRatio, limit=3, score_cutoff=60)
        if not near:
            return '; "loudlib categories" lists them all'
        return f"; the nearest: {', '.join(found for found, _, _ in near)}"


class _Categories(Mapping[str, Category]):
    """Going through them reads every list, to leave out those that cannot be read."""

    def __init__(self, library: Library) -> None:
        self._library = library

    def __getitem__(self, id: str) -> Category:
        if id not in self:
            raise KeyError(id)
        return self._library.get(id)

    def __contains__(self, id: object) -> bool:
        return isinstance(id, str) and (id in self._library.deck or self._library.is_own(id))

    def __iter__(self) -> Iterator[str]:
        return iter(self._library.headers)

    def __len__(self) -> int:
        return len(self._library.headers)
