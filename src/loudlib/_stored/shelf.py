"""The host's own lists, and every change to them. Each raises Trouble if it cannot be made.

A change is played at once and reaches the disk when the disk can take it. Whatever it would write
over or remove is kept in the folder `put-away`, unless the game itself wrote all of it.
"""

import contextlib
import re
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from pathlib import Path

from loudlib._lists.clean_list import CleanList, clean_list
from loudlib._lists.decoding import cleaned
from loudlib._lists.entries import sayable, tidy
from loudlib._lists.file_names import id_of, own_folder, title_of
from loudlib._lists.library import Library
from loudlib._lists.limits import MAX_BYTES
from loudlib._lists.list_file import quoted
from loudlib._lists.own_lists import name_for
from loudlib._lists.reader import MOST_READINGS, Reading, playable, read, readings
from loudlib._stored.writes import Writes
from loudlib._system.files import is_gone, move, write_atomically
from loudlib._system.trouble import Trouble
from loudlib._words.plurals import key
from loudlib._words.spelling import plain

_UNDOS = 20
_NUMBER, _COPY = re.compile(r"-\d+$"), re.compile(r" \(\d+\)$")
_Files = dict[Path, bytes | None]  # None for a file that is not there


@dataclass(frozen=True)
class OwnList:
    id: str
    title: str
    file: Path = Path()
    kids: bool = False
    answers: tuple[tuple[str, ...], ...] = ()  # each one's name, then all else that counts for it
    doubts: tuple[str, ...] = ()  # to be settled by `keep` with one of its `readings`
    fault: str = ""  # why it cannot be played as it is


def offered(name: str, data: bytes, most: int = MOST_READINGS) -> list[Reading]:
    """The readings of a dropped file or of pasted text. One with no doubts is the only one."""
    return readings(name_for(name), data, most)


class Shelf:
    """Without `writes`, changes last for the evening only."""

    def __init__(
        self,
        library: Library,
        writes: Writes | None,
        deleted: Callable[[Path], None] = lambda folder: None,
    ) -> None:
        self._library, self._writes, self._deleted = library, writes, deleted
        self._steps: deque[Callable[[], object]] = deque()  # for the disk, in order
        self._undos: deque[tuple[_Files, _Files]] = deque(maxlen=_UNDOS)  # before, and after
        self._changed: _Files = {}  # tonight
        self.news: list[str] = []  # of the host's files, for the room to be told

    def ids(self) -> list[str]:
        """As the folder is now, the newest first."""
        self.restore()
        self._library.refresh()
        return list(self._library.folder)

    def look(self, id: str) -> OwnList:
        path = self._path(id)
        try:
            reading = self._library.reading(path)
        except Trouble as trouble:
            return OwnList(id, title_of(path), path, fault=str(trouble))
        own = reading.category
        played = {} if reading.unsettled else {a.name: a for a in self._library.get(id).answers}
        answers = tuple(played.get(answer.name, answer).forms for answer in own.answers)
        return OwnList(id, own.title, path, own.kids, answers, reading.doubts, reading.unsettled)

    def readings(self, id: str, most: int = MOST_READINGS) -> list[Reading]:
        """The first is the one that is played now."""
        path = self._path(id)
        return readings(path, self._library.unwritten.get(path), most)

    def namesake(self, reading: Reading) -> str:
        """The list that an offered file is probably a correction of, if there is one."""
        new, ids = reading.category, self.ids()
        if new.id in ids:
            return new.id
        # The game numbers a file that has a shipped list's name, and a browser a second download.
        for id in (each for each in ids if _NUMBER.sub("", each) == _NUMBER.sub("", new.id)):
            with contextlib.suppress(Trouble):
                old = self._library.reading(self._path(id)).category
                numbered = new.id in self._library.deck and _COPY.search(self._path(id).stem)
                if numbered or [a.name for a in old.answers] == [a.name for a in new.answers]:
                    return id
        return ""

    def as_correction(self, reading: Reading, id: str) -> Reading:
        """With what the host has set on the old list, unless the new one says otherwise."""
        try:
            old = self._library.reading(self._path(id)).category
        except Trouble:  # an unreadable list has nothing to hand on
            return reading
        new = replace(
            reading.category,
            title=reading.category.title if "title" in reading.given else old.title,
            kids=reading.category.kids if "kids" in reading.given else old.kids,
            struck=tuple(dict.fromkeys((*old.struck, *reading.category.struck))),
        )
        return replace(reading, category=new)

    def keep(self, reading: Reading, without: Collection[int] = (), replacing: str = "") -> str:
        """Returns its id. `without` are the struck rows, as places in `reading.listed`."""
        if replacing not in self.ids():
            return self._put_new(clean_list(reading, without))
        path, new = (
            self._path(replacing),
            clean_list(self.as_correction(reading, replacing), without),
        )
        if not self._holds(path, new.as_bytes()):
            self._put(path, new, keep_old=True)
        return replacing

    def extend(self, id: str, reading: Reading, without: Collection[int] = ()) -> None:
        rows = clean_list(reading, without).rows
        self._change(id, lambda old: replace(old, rows=(*old.rows, *rows)))

    def make(self, title: str) -> str:
        """An empty list, which is played under honour rules until it has answers."""
        path = name_for(re.sub(r"[/\\]", " ", title) + ".txt")
        return self.keep(read(path, f"# title: {_title(title)}".encode()))

    def add(self, id: str, text: str) -> None:
        """An answer to a line, with "=" before each of its other names."""
        lines = (tidy(line).replace('"', "").split("=") for line in cleaned(text).split("\n"))
        found = [tuple(name.strip() for name in line if sayable(name)) for line in lines]
        if not (rows := [("", forms) for forms in found if forms and key(forms[0])]):
            raise Trouble("There is nothing in that to say.")
        self._change(id, lambda old: replace(old, rows=(*old.rows, *rows)))

    def remove(self, id: str, answer: str) -> None:
        def without(old: CleanList) -> CleanList:
            return replace(old, rows=tuple(row for row in old.rows if row[1][0] != answer))

        self._change(id, without)

    def strike(self, id: str, name: str) -> None:
        """One of an answer's other names no longer counts. Adding it again undoes that."""

        def without(old: CleanList) -> CleanList:
            rows = tuple(
                (section, (first, *(other for other in others if plain(other) != plain(name))))
                for section, (first, *others) in old.rows
            )
            struck = tuple(dict.fromkeys((*old.header.struck, tidy(name).replace(";", " "))))
            return CleanList(replace(old.header, struck=struck), rows)

        self._change(id, without)

    def rename(self, id: str, title: str) -> None:
        """The id stays, and so do its house words and its place in saved games."""
        title = _title(title)
        self._change(id, lambda old: replace(old, header=replace(old.header, title=title)))

    def mark_for_kids(self, id: str, kids: bool) -> None:
        self._change(id, lambda old: replace(old, header=replace(old.header, kids=kids)))

    def put_away(self, id: str) -> None:
        self._path(id)
        paths = self._library.folder[id]
        self._do(dict.fromkeys(paths), *(partial(_put_away, path) for path in paths))

    @property
    def last_changed(self) -> str:
        """The list that `undo` would change, if there is one."""
        return id_of(next(iter(self._undos[-1][0]))) if self._undos else ""

    def undo(self) -> None:
        if not self._undos:
            return
        before, after = self._undos.pop()
        steps: list[Callable[[], object]] = []
        for path, content in before.items():
            if content is None or self._content(path) != after[path]:  # or edited by hand since
                steps.append(partial(_put_away, path))
            if content is not None:
                steps.append(partial(write_atomically, path, content))
        self._do(before, *steps, undoable=False)

    def restore(self) -> None:
        """Writes back tonight's lists if their folder is gone. One that goes alone was meant to."""
        written = self._changed.keys() - self._library.unwritten.keys()
        lost = {path: content for path in written if (content := self._changed[path]) is not None}
        if lost and is_gone(own_folder()):
            self._deleted(own_folder())
            steps = (partial(write_atomically, *each) for each in lost.items())
            self._do(dict(lost), *steps, undoable=False)

    def _path(self, id: str) -> Path:
        if id not in self.ids():
            raise Trouble(f"There is no list {quoted(id)} on the shelf any more.")
        return max(self._library.folder[id])  # the one that the library plays

    def _change(self, id: str, change: Callable[[CleanList], CleanList]) -> None:
        path = self._path(id)
        old = clean_list(playable(self._library.reading(path)))
        if (new := change(old)) != old:
            hosts_own = not self._holds(path, old.as_bytes())
            self._put(path, new, keep_old=hosts_own)
            if hosts_own and self._writes:
                self.news.append(
                    f"{path.with_suffix('.txt').name} now holds only the answers. "
                    f"Your {path.name} is kept whole, in the folder {_away_folder().name}."
                )

    def _content(self, path: Path) -> bytes | None:
        if path in self._library.unwritten:
            return self._library.unwritten[path]
        with contextlib.suppress(OSError):
            return (
                path.read_bytes() if path.is_file() and path.stat().st_size <= MAX_BYTES else None
            )
        return None

    def _holds(self, path: Path, content: bytes) -> bool:
        return self._content(path) == content

    def _put_new(self, new: CleanList) -> str:
        titled = name_for(f"{new.header.title}.txt")
        name = titled.stem if id_of(titled) == new.header.id else new.header.id
        taken = {*self.ids(), *self._library.own, *self._library.deck}
        for copy in count(1):
            path = own_folder() / f"{name}{f' ({copy})' * (copy > 1)}.txt"
            if self._holds(path, new.as_bytes()):  # kept twice
                break
            if id_of(path) not in taken:
                self._put(path, new, keep_old=False)
                break
        return id_of(path)

    def _put(self, old: Path, new: CleanList, keep_old: bool) -> None:
        path = old.with_suffix(".txt")
        # Read back, so that duplicates are joined and what is past a limit is never written.
        content = clean_list(read(Path(path.name), new.as_bytes())).as_bytes()
        others = [each for each in self._library.folder.get(id_of(old), ()) if each != path]
        copy = [partial(_copy_away, path)] * (keep_old or path != old)
        write = partial(write_atomically, path, content)
        files = {path: content, **dict.fromkeys(others)}
        self._do(files, *copy, write, *(partial(_put_away, other) for other in others))

    def _do(self, files: _Files, *steps: Callable[[], object], undoable: bool = True) -> None:
        if undoable:
            self._undos.append(({path: self._content(path) for path in files}, files))
        self._library.unwritten |= files
        self._changed |= files
        if self._writes:
            self._steps += steps
            self._writes.do(self, self._write)
        self._library.refresh()

    def _write(self) -> None:
        while self._steps:
            self._steps[0]()
            self._steps.popleft()
        self._library.unwritten.clear()


def _title(text: str) -> str:
    if not sayable(text):
        raise Trouble("A list needs a title that can be said.")
    return tidy(cleaned(text))


def _away_folder() -> Path:
    return own_folder() / "put-away"


def _place_away(path: Path) -> Path:
    _away_folder().mkdir(exist_ok=True)
    places = (_away_folder() / f"{path.stem}{f' ({n})' * (n > 1)}{path.suffix}" for n in count(1))
    return next(place for place in places if not place.exists())


def _copy_away(path: Path) -> None:
    if path.is_file():
        write_atomically(_place_away(path), path.read_bytes())


def _put_away(path: Path) -> None:
    if path.exists():
        move(path, _place_away(path))
