"""Every category that can be played: the shipped deck and the player's own lists."""

import contextlib
import math
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from rapidfuzz import fuzz, process

from loudlib._lists.file_names import as_id, id_of, title_of
from loudlib._lists.file_names import own_folder as own_folder
from loudlib._lists.header import header_of, read_settings
from loudlib._lists.limits import MAX_BYTES
from loudlib._lists.list_file import ListFile
from loudlib._lists.office import is_office
from loudlib._lists.reader import Reading, playable, read
from loudlib._system.folders import shipped
from loudlib._system.trouble import Trouble
from loudlib._words.category import Category
from loudlib._words.merging import joined
from loudlib._words.other_names import with_other_names

READ_AT_LAUNCH = 24  # of the newest own lists, to report their faults

_LEFTOVERS = frozenset({"desktop.ini", "thumbs.db"})
_KIDS = re.compile(rb"""kids["']?\s*[:=](?!\W*(?:no|false)\b)""")
_FOR_KIDS = re.compile(rb"^# kids: yes\r?$", re.MULTILINE)


def deck_folder() -> Path:
    return shipped("wordlists") / "categories"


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
        self._readings: dict[Path, Reading] = {}
        self._merged: dict[str, Category] = {}
        self._earlier: dict[str, Category] = {}  # as last played, for a game that outlives a file
        self._problems: dict[str, list[str]] = defaultdict(list)  # by id
        self._doubts: dict[Path, str] = {}
        self._marked_for_kids: dict[Path, bool | None] = {}
        self._dropped_in = dropped_in
        self._stamps: dict[Path, tuple[float, int]] = {}  # the folder's files: when, and which
        self.folder: dict[str, list[Path]] = {}  # its files by id, readable or not, newest first
        # What the folder will hold once the disk has taken it. None is a file that will be gone.
        self.unwritten: dict[Path, bytes | None] = {}
        self.named: tuple[str, ...] = ()  # the ids of those named or added this evening
        self.changes = 0  # how often the folder has been seen to change
        self.refresh()
        self.add_all(named)

    def refresh(self) -> None:
        """Take in what has changed in the player's folder. Asking for `own` does this too."""
        before, self._stamps = self._stamps, self._look()
        changed = {path for path, _ in before.items() ^ self._stamps.items()}
        if not changed:
            return
        self.folder, self.changes = {}, self.changes + 1
        for path in sorted(self._stamps, key=lambda path: (-self._stamps[path][0], path)):
            self.folder.setdefault(id_of(path), []).append(path)
        for path in changed & before.keys():
            for kept in (self._lists, self._readings, self._doubts, self._marked_for_kids):
                kept.pop(path, None)
        for name in set(map(id_of, changed)):
            if name in self.named and self._file(name).parent != own_folder():
                continue
            for known in (self._unread, self._own, self._broken, self._problems):
                known.pop(name, None)
            if name in self.folder:
                self._unread[name] = sorted(self.folder[name])
        self._earlier |= self._merged
        self._merged.clear()

    def _look(self) -> dict[Path, tuple[float, int]]:
        stamps: dict[Path, tuple[float, int]] = {}
        self._problems.pop("", None)
        try:
            for path in files_in(own_folder()) if self._dropped_in else ():
                stamps[path] = (0, 0)
                with contextlib.suppress(OSError):
                    found = path.stat()
                    stamps[path] = (found.st_mtime, hash((found.st_size, found.st_ino)))
        except Trouble as trouble:
            self._problems[""] = [str(trouble)]
        for path, data in self.unwritten.items():
            stamps[path] = (math.inf, hash(data))
            if data is None:
                del stamps[path]
        return stamps

    def add_all(self, paths: Iterable[Path]) -> None:
        ids = [self.add(path) for path in paths]
        self.named = tuple(dict.fromkeys((*ids, *self.named)))

    def add(self, path: Path, reading: Reading | None = None) -> str:
        """Take in a list, ahead of the others, and return its id. It may have been read."""
        name = id_of(path)
        # Two folders may each hold a "words.txt", and both were asked for.
        while name in self.named and self._file(name).resolve() != path.resolve():
            name += "-2"
        if reading:
            self._note(path, reading)
        if reading or self._file(name).resolve() != path.resolve():
            self._unread.setdefault(name, []).append(path)
            self._merged.clear()
        self.named = tuple(dict.fromkeys((name, *self.named)))
        return name

    @property
    def own(self) -> tuple[str, ...]:
        """The named lists and then the newest first. Any not yet read may prove unreadable."""
        self.refresh()
        ids = dict.fromkeys((*self.named, *self.folder))
        return tuple(name for name in ids if name in self._own or name in self._unread)

    @property
    def problems(self) -> list[str]:
        """What the host should be told."""
        return [*self.faults, *self.doubts]

    @property
    def faults(self) -> list[str]:
        """Those of the named and the newest lists, and of any other that has been read."""
        for name in self.own[: len(self.named) + READ_AT_LAUNCH]:
            self.is_own(name)
        return [problem for problems in self._problems.values() for problem in problems]

    @property
    def doubts(self) -> list[str]:
        """A line for each list that has been read and is played, but may not be read as meant."""
        return list(self._doubts.values())

    def is_own(self, id: str) -> bool:
        """Whether the player has a list of this id that can be read."""
        for path in self._unread.pop(id, ()):
            self._take(id, path)
        return id in self._own

    def get(self, id: str) -> Category:
        name = as_id(id)
        if name in self._earlier and not (self.is_own(name) or name in self._deck):
            return self._earlier[name]
        path = self.path(name)
        if name not in self._merged:
            whole = self.with_includes(path, self._list(path))
            if path != self._deck.get(name):
                whole = with_other_names(whole, self._list(path).answers)
            self._merged[name] = replace(whole, id=name)
        return self._merged[name]

    def reading(self, path: Path) -> Reading:
        """A list as its file has it, whether or not it can be played so."""
        if path not in self._readings:
            self._readings[path] = read(path, self.unwritten.get(path))
        return self._readings[path]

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
            if path not in self._lists and path not in self.unwritten:
                if path not in self._marked_for_kids:
                    self._marked_for_kids[path] = _marked_for_kids(path)
                if (marked := self._marked_for_kids[path]) is not None:
                    return marked
        if self.is_own(id):
            return self._list(self._own[id]).kids
        return id in self.deck and self.deck[id].kids

    @cached_property
    def deck(self) -> Mapping[str, Category]:
        """The shipped categories without their answers."""
        return {name: _shipped_header(path) for name, path in self._deck.items()}

    @property
    def headers(self) -> Mapping[str, Category]:
        """Every category without its answers. This reads all the player's lists."""
        own = {name: self._list(self._own[name]) for name in self.own if self.is_own(name)}
        return {**self.deck, **{name: replace(own[name], id=name, answers=()) for name in own}}

    @property
    def kids(self) -> tuple[str, ...]:
        return tuple(filter(self.is_for_kids, self.categories))

    def _file(self, id: str) -> Path:
        return self._unread[id][-1] if id in self._unread else self._own.get(id, Path())

    def _take(self, name: str, path: Path) -> None:
        try:
            includes = self._list(path).includes
        except Trouble as trouble:
            self._problems[name].append(str(trouble))
            self._broken[name] = str(trouble)
            return
        if name in self._own and self._own[name].resolve() != path.resolve():
            problem = f'{self._own[name]}: left out, since {path} is also "{name}"'
            self._problems[name].append(problem)
        self._own[name] = path
        self._problems[name] += [
            f'{path}: there is no list "{other}" to include{self._nearest(other)}'
            for other in includes
            if not any(other in ids for ids in (self._own, self._unread, self._deck))
        ]

    def _list(self, path: Path) -> Category:
        if path not in self._lists:
            self._note(path, playable(self.reading(path)))
        return self._lists[path]

    def _note(self, path: Path, reading: Reading) -> None:
        self._lists[path] = reading.category
        for doubt in reading.doubts[:1]:
            cure = "settle it on the shelf, or see `loudlib wordlists check`"
            self._doubts[path] = f"{path}, {doubt}; {cure}"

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


def _shipped_header(path: Path) -> Category:
    """A shipped list without its answers, which is far quicker to read."""
    file = ListFile(path)
    read_settings(file, re.findall("^#.*", path.read_text("utf-8"), re.MULTILINE))
    return header_of(file)


def _marked_for_kids(path: Path) -> bool | None:
    """A look at the bytes, to spare reading every list. None if only reading it can tell."""
    try:
        # A pipe or a device has no size, and so is never opened.
        data = path.read_bytes() if 0 < path.stat().st_size <= MAX_BYTES else b""
    except OSError:
        return False
    text = data.replace(b"\0", b"").lower()
    if not (is_office(data) or _KIDS.search(text)):
        return False
    return True if _FOR_KIDS.search(text) else None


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
