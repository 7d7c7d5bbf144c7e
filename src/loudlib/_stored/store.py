"""The user's data folder. Whatever goes wrong with it is reported, and the game goes on."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

import filelock
import msgspec

from loudlib._lists.house import HouseWords, Rulings
from loudlib._lists.library import Library
from loudlib._stored import saves, tonight
from loudlib._stored.json_file import JsonFile
from loudlib._stored.save_folder import SaveFolder
from loudlib._stored.settings import FORMAT, History, Settings
from loudlib._stored.shelf import Shelf
from loudlib._stored.tonight import Tonight
from loudlib._stored.waiting_lists import WaitingLists
from loudlib._stored.writes import Writes
from loudlib._system.files import is_gone, write_atomically
from loudlib._system.trouble import Trouble

_Kept = TypeVar("_Kept")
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
        self._settings = self._open("settings.json", self._as_settings, FORMAT)
        history = self._open("history.json", lambda raw: msgspec.convert(raw, History), FORMAT)
        guests = self._open(
            "tonight.json", lambda raw: msgspec.convert(raw, Tonight), tonight.FORMAT
        )
        self._files: list[JsonFile[Any]] = [self._settings, history, guests]
        self.settings, self.history, self.tonight = (
            self._settings.value,
            history.value,
            guests.value,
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
        if self._target and self._lock and is_gone(Path(self._lock.lock_file)):
            self._restore_folder(self._target)
        if self._take_edited_settings() or any(file.deleted for file in self._files):
            self.keep()
        self._restore_house_words()
        for shelf in self._shelves.values():
            shelf.restore()
        if self.saves.restore():
            self._note("saves", "Saved games were deleted. I am writing back the unfinished ones.")
        self._writes.retry()

    def _restore_folder(self, folder: Path) -> None:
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

    def _restore_house_words(self) -> None:
        """One file that goes was meant to. The whole folder is an accident."""
        lost = {c: r for c, r in self._rulings.items() if r != self._unwritten.get(c, {})}
        if lost and self._target and is_gone(folder := house_words(self._target).folder):
            self._note_deleted(folder, "the house words used tonight")
            for category, rulings in lost.items():
                self._send_rulings(category, rulings)

    def _note_deleted(self, folder: Path, what: str) -> None:
        if "deleted" not in self._problems:  # which has said it all
            told = f"The folder {folder.name} was deleted. I am writing back {what}."
            self._note(folder.name, f"{told} Older ones may be lost.")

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
        for file in self._files if self._target else ():
            self._writes.do(file, partial(self._write, file))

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
        self._restore_house_words()
        try:
            kept = house_words(self._folder).read(category) if self._folder else {}
        except Trouble as trouble:
            self._note("house", str(trouble))
            kept = {}
        self._rulings[category] = {**kept, **self._unwritten.get(category, {})}
        return self._rulings[category]

    def keep_rulings(self, category: str, rulings: Rulings) -> None:
        self._restore_house_words()
        self._send_rulings(category, rulings)

    def _send_rulings(self, category: str, rulings: Rulings) -> None:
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
        deleted = partial(self._note_deleted, what="the lists made or changed tonight")
        return self._shelves.setdefault(library, Shelf(library, writes, deleted))

    def _write(self, file: JsonFile[Any]) -> None:
        if file is self._settings:
            self._take_edited_settings()
        file.write()

    def _take_edited_settings(self) -> bool:
        if edit := self._settings.take_edit():
            before, after = edit
            self.settings |= {name: value for name, value in after.items() if value != before[name]}
        return bool(edit)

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

    def _open(self, name: str, check: Callable[[Any], _Kept], format: int) -> JsonFile[_Kept]:
        file = JsonFile(check, format, partial(self._note, name))
        if self._folder:
            file.read(self._folder / name, writable=self._target is not None)
        return file
