"""The user's data folder. Whatever goes wrong with it is reported, and the game goes on."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from typing import Any, Protocol, TypeVar

import filelock
import msgspec

from loudlib._lists.house import HouseWords, Rulings
from loudlib._lists.library import Library
from loudlib._stored import saves, tonight
from loudlib._stored.save_folder import SaveFolder
from loudlib._stored.settings import FORMAT, History, Settings
from loudlib._stored.shelf import Shelf
from loudlib._stored.tonight import Tonight
from loudlib._stored.waiting_lists import WaitingLists
from loudlib._stored.writes import Writes
from loudlib._system.files import write_atomically
from loudlib._system.trouble import Trouble

_Kept = TypeVar("_Kept")
_MOST_BYTES = 5_000_000  # in each of the JSON files
_SETTINGS = "settings.json"
_PAGE = ".page"  # the address of the running copy's page


class StoredGame(Protocol):
    @property
    def rules(self) -> saves.AnyRules: ...
    @property
    def settings(self) -> type[msgspec.Struct]: ...


def house_words(folder: Path) -> HouseWords:
    return HouseWords(folder / "house-words")


class Store:
    """With no folder nothing is read or kept, as the demo wants."""

    def __init__(self, games: Collection[StoredGame], folder: Path | None = None) -> None:
        self._games = games
        self._problems: dict[str, str] = {}
        self._writes = Writes()
        self._shelves: dict[Library, Shelf] = {}
        self._unwritten: dict[str, Rulings] = {}  # house words, by category
        self._rulings: dict[str, Rulings] = {}  # likewise, as they were last read or kept
        self._page = ""
        self._folder = folder
        self._lock: filelock.BaseFileLock | None = None
        self.taken = False  # by another copy of the program
        self._target = folder if folder and self._claim(folder) else None
        self._on_disk: dict[str, bytes | None] = {}  # None for a file that must be left alone
        self._seen: set[Path] = set()  # of those, the ones that have been there
        self._as_found: dict[str, bytes] = {}  # byte for byte, to tell when somebody edits one
        self.settings = self._read(_SETTINGS, self._as_settings)
        self._settings_found = dict(self.settings)
        self.history = self._read("history.json", lambda found: msgspec.convert(found, History))
        self.tonight = self._read(
            "tonight.json", lambda found: msgspec.convert(found, Tonight), tonight.FORMAT
        )
        rules = [game.rules for game in games]
        writes = self._writes if self._target else None
        self.saves = SaveFolder(folder and folder / "saves", rules, writes)

    @property
    def problems(self) -> list[str]:
        return [*self._problems.values(), *self.saves.problems]

    @property
    def unsaved(self) -> str:
        """Why something is waiting to be written, or nothing if all is saved."""
        cause = self._writes.cause
        return cause and f"Not saved yet: {cause} ({self._target}). I will keep trying."

    def retry(self) -> None:
        """Writes whatever is waiting, and whatever has been deleted. Takes up edited settings."""
        if self._target and self._lock and _is_gone(Path(self._lock.lock_file)):
            self._restore_folder(self._target)
        if gone := set(filter(_is_gone, self._seen)):
            self._seen -= gone
            self._on_disk |= {path.name: b"" for path in gone}
            self.keep()
        if self._target and self._take_edits(self._target / _SETTINGS):
            self.keep()
        if self.saves.restore():
            self._note("saves", "Saved games were deleted. I am writing back the unfinished ones.")
        self._writes.retry()

    def _restore_folder(self, folder: Path) -> None:
        """One list or house word that goes was meant to. All at once is an accident."""
        self._note(
            "deleted",
            f"The data folder was deleted ({folder}). I am writing back tonight's guests, the "
            "options, the records and unfinished games. Older lists and house words may be lost.",
        )
        self._release_lock()
        self._writes.do("lock", partial(self._lock_again, folder))
        if self._page:
            self.note_page(self._page)
        self.saves.restore()
        for category, rulings in self._rulings.items():
            if rulings:
                self.keep_rulings(category, rulings)
        for shelf in self._shelves.values():
            shelf.restore()

    def _lock_again(self, folder: Path) -> None:
        with suppress(filelock.Timeout):  # another copy has started meanwhile
            self._take_lock(folder)

    def _take_lock(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(folder / ".lock", thread_local=False)
        lock.acquire(timeout=0)
        self._lock = lock

    def _release_lock(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = None

    def close(self) -> None:
        """Raises Trouble if something could still not be written."""
        self.retry()
        self._release_lock()
        if cause := self._writes.cause:
            raise Trouble(f"The last moves or changes were not saved: {cause} ({self._target}).")

    def keep(self) -> None:
        """Write the settings, the history and tonight's guests, if they have changed."""
        kept = {
            _SETTINGS: self.settings,
            "history.json": self.history,
            "tonight.json": self.tonight,
        }
        for name, value in kept.items():
            if self._target:
                self._writes.do(name, partial(self._write, self._target / name, value))

    def note_page(self, url: str) -> None:
        self._page = url
        with suppress(OSError):  # nothing of the room's is lost with it
            if self._target:
                write_atomically(self._target / _PAGE, url.encode())

    def running_page(self) -> str:
        """That of the copy which has taken the folder, or nothing if it has none yet."""
        with suppress(OSError):
            if self._folder:
                return (self._folder / _PAGE).read_text("ascii", "replace")
        return ""

    def house_rulings(self, category: str) -> Rulings:
        try:
            kept = house_words(self._folder).read(category) if self._folder else {}
        except Trouble as trouble:
            self._note("house", str(trouble))
            kept = {}
        self._rulings[category] = {**kept, **self._unwritten.get(category, {})}
        return self._rulings[category]

    def keep_rulings(self, category: str, rulings: Rulings) -> None:
        if self._target:
            self._unwritten[category] = {**self._unwritten.get(category, {}), **rulings}
            self._rulings[category] = {**self._rulings.get(category, {}), **rulings}
            write = partial(self._write_rulings, house_words(self._target), category)
            self._writes.do(("house", category), write)

    @cached_property
    def waiting_lists(self) -> WaitingLists:
        return WaitingLists(self._target / "waiting-lists" if self._target else None, self._writes)

    def shelf(self, library: Library) -> Shelf:
        """There is one for each library, so that its changes reach the disk in order."""
        writes = self._writes if self._target else None
        return self._shelves.setdefault(library, Shelf(library, writes))

    def _write(self, path: Path, value: object) -> None:
        if self._on_disk.get(path.name, b"") in (None, _encode(value)):
            return
        if value is self.settings:
            self._take_edits(path)
        if self._edited(path) is not None:
            kept = path.rename(_unused(path, "edited"))
            self._note(path.name, f"I could not use the edit to {path.name}. It is kept as {kept}.")
        write_atomically(path, content := _encode(value))
        self._on_disk[path.name] = self._as_found[path.name] = content
        self._seen.add(path)
        if value is self.settings:
            self._settings_found = dict(self.settings)

    def _edited(self, path: Path) -> bytes | None:
        """What it holds, if somebody else has changed it."""
        with suppress(OSError), path.open("rb") as file:
            if (content := file.read(_MOST_BYTES)) != self._as_found.get(path.name):
                return content
        return None

    def _take_edits(self, path: Path) -> bool:
        """Of the settings. One that is faulty may be half done, so it is left until a write."""
        if self._on_disk.get(path.name, b"") is None or (content := self._edited(path)) is None:
            return False
        try:
            found = _decode(path, content, self._as_settings, FORMAT)
        except (*saves.UNREADABLE, Trouble):
            return False
        before, self._settings_found = self._settings_found, found
        self.settings |= {name: value for name, value in found.items() if value != before[name]}
        self._on_disk[path.name], self._as_found[path.name] = _encode(found), content
        return True

    def _write_rulings(self, house: HouseWords, category: str) -> None:
        try:
            house.keep(category, self._unwritten[category])
        except Trouble as trouble:
            if isinstance(trouble.__cause__, OSError):
                raise trouble.__cause__ from None
            self._note("house", str(trouble))
        else:
            del self._unwritten[category]

    def _note(self, about: str, problem: str) -> None:
        self._problems[about] = problem

    def _claim(self, folder: Path) -> bool:
        try:
            self._take_lock(folder)
            (folder / _PAGE).unlink(missing_ok=True)
        except filelock.Timeout:
            self.taken = True
            self._note("folder", "Another loudlib is running, so this one will save nothing.")
        except OSError as error:
            self._note("folder", f"Nothing will be saved: {error.strerror} ({folder}).")
        return "folder" not in self._problems

    def _as_settings(self, found: Any) -> dict[str, object]:
        """Checked, and with a default for each that is missing."""
        kinds = (Settings, *(game.settings for game in self._games))
        parts = (msgspec.structs.asdict(msgspec.convert(found, kind)) for kind in kinds)
        return {name: value for part in parts for name, value in part.items()}

    def _read(self, name: str, check: Callable[[Any], _Kept], format: int = FORMAT) -> _Kept:
        if self._folder is None:
            return check({})
        path = self._folder / name
        try:
            if path.stat().st_size > _MOST_BYTES:
                raise msgspec.DecodeError(f"it is over {_MOST_BYTES // 10**6} MB, the limit")
            self._as_found[name] = path.read_bytes()
            value = _decode(path, self._as_found[name], check, format)
            self._on_disk[name] = _encode(value)
            self._seen.add(path)
            return value
        except (FileNotFoundError, NotADirectoryError):
            self._on_disk[name] = _encode(check({}))
        except saves.UNREADABLE as error:
            self._set_aside(path, str(error))
        except (OSError, Trouble) as error:
            self._on_disk[name] = None
            cause = (
                f"Cannot read {path}: {error.strerror}." if isinstance(error, OSError) else error
            )
            self._note(name, str(cause))
        return check({})

    def _set_aside(self, path: Path, cause: str) -> None:
        aside = _unused(path, "damaged")
        try:
            kept = path.rename(aside) if self._target else path
        except OSError:
            kept, self._on_disk[path.name] = path, None
        self._note(path.name, f"{path.name} is damaged ({cause}). It is kept as {kept}.")


def _decode(path: Path, content: bytes, check: Callable[[Any], _Kept], format: int) -> _Kept:
    content = content.removeprefix(b"\xef\xbb\xbf")
    saves.check_format(path, content, format)
    return check(msgspec.json.decode(content, type=dict) | {"format": format})


def _unused(path: Path, suffix: str) -> Path:
    names = (path.with_suffix(f".{suffix}-{n}") for n in count(1))
    return next(name for name in names if not name.exists())


def _is_gone(path: Path) -> bool:
    with suppress(OSError):  # one that cannot be looked at may well be there
        return not path.exists()
    return False


def _encode(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value, order="deterministic")) + b"\n"
