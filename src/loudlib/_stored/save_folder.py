"""The folder of saved games: one file a game, numbered in the order that they were last played."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import msgspec

from loudlib._play.step import Action
from loudlib._stored import saves
from loudlib._stored.saves import FORMAT, AnyRules, Header, SavedGame
from loudlib._stored.writes import Writes
from loudlib._system.files import write_atomically
from loudlib._system.trouble import Trouble

_CLOSED = b'{"type":"closed"'


class SaveFile:
    """Lines that cannot be written just now wait in memory. With no path they are dropped."""

    def __init__(self, path: Path | None, writes: Writes, start: bytes, written: int = 0) -> None:
        self._path, self._writes = path, writes
        self._waiting = start
        self._written = written  # stays 0 until the first move, so an unplayed game leaves no file

    def append(self, *entries: Action) -> None:
        if path := self._path:
            self._waiting += b"".join(msgspec.json.encode(entry) + b"\n" for entry in entries)
            self._writes.do(path, lambda: self._flush(path))

    def _flush(self, path: Path) -> None:
        if self._written:
            with path.open("r+b") as file:
                file.seek(self._written)  # over whatever a failed write or a kill left
                file.write(self._waiting)
                file.truncate()
        else:
            write_atomically(path, self._waiting)
        self._written, self._waiting = self._written + len(self._waiting), b""


@dataclass(frozen=True)
class _Glance:
    """What can be told of a file without replaying it."""

    header: Header
    content: bytes | None  # None once it is closed


class SaveFolder:
    def __init__(self, folder: Path | None, known: Collection[AnyRules], writes: Writes) -> None:
        self._folder, self._known, self._writes = folder, known, writes
        self.problems: list[str] = []
        self._highest = 0  # among files that may not have been written yet
        self._over: set[Path] = set()  # finished saves of format 1, which had no closing line

    def open_games(self) -> list[SavedGame]:
        """Those that are unfinished, or over with rulings still to be kept. The latest first."""
        self.problems = []
        glances = {path: glance for path in self._paths() if (glance := self._glance(path))}
        games = []
        for path, glance in glances.items():
            if glance.content is None or path in self._over or _superseded(path, glances):
                continue
            try:
                saved = saves.load(path, self._known)
            except Trouble as trouble:
                self.problems.append(str(trouble))
                continue
            self.problems += filter(None, [saved.damage])
            if saved.header.format == 1 and saved.record.game.over:
                self._over.add(path)
            elif saved.record.moves:
                games.append(saved)
        return games

    def unfinished(self) -> list[SavedGame]:
        return [saved for saved in self.open_games() if not saved.record.game.over]

    def is_latest(self, saved: SavedGame) -> bool:
        return self._paths()[:1] == [saved.path]

    def file_for(self, saved: SavedGame) -> SaveFile:
        """Where a game's next moves go: its own file, unless that must be left as it is."""
        if self._folder is None:
            return SaveFile(None, self._writes, b"")
        # Numbered, since the latest must sort last even if the computer's clock went back.
        self._highest = max(self._highest, *map(_number, self._paths()), 0) + 1
        path = self._folder / f"{self._highest:05}-{datetime.now():%Y-%m-%d}.jsonl"
        if saved.path and saved.header.format == FORMAT:
            with suppress(OSError, Trouble):
                first, *rest = saves.read(saved.path).splitlines(keepends=True)
                good, left_out = rest[: len(saved.lines)], rest[len(saved.lines) :]
                kept = b"".join([first, *good])
                # Only a line that a kill tore is written over.
                if kept.endswith(b"\n") and b"\n" not in b"".join(left_out):
                    return SaveFile(saved.path.rename(path), self._writes, b"", len(kept))
        continues = saved.path.name if saved.path else ""
        header = msgspec.structs.replace(saved.header, format=FORMAT, continues=continues)
        lines = (msgspec.json.encode(header), *saved.lines, b"")
        return SaveFile(path, self._writes, b"\n".join(lines))

    def _paths(self) -> list[Path]:
        with suppress(OSError):
            if self._folder:
                return sorted(self._folder.glob("*.jsonl"), key=_number, reverse=True)
        return []

    def _glance(self, path: Path) -> _Glance | None:
        try:
            content = saves.read(path)
            first = content.partition(b"\n")[0]
            saves.check_format(path, first, FORMAT)
            header = msgspec.json.decode(first, type=Header)
        except Trouble as trouble:
            self.problems.append(str(trouble))
        except saves.UNREADABLE:
            self.problems.append(f"{path} is damaged or not a saved game; it is left as it is.")
        else:
            closed = content.rstrip().rpartition(b"\n")[2].startswith(_CLOSED)
            return _Glance(header, None if closed else content)
        return None


def _superseded(path: Path, glances: dict[Path, _Glance]) -> bool:
    """Whether a later file goes on from this one. In format 1 each was a plain copy."""
    own = glances[path]
    whole = (own.content or b"").rpartition(b"\n")[0]
    return any(
        later.header.continues == path.name
        or (own.header.format == 1 and (later.content or b"").startswith(whole))
        for other, later in glances.items()
        if _number(other) > _number(path)
    )


def _number(save: Path) -> int:
    digits = save.name.split("-")[0]
    return int(digits) if digits.isdecimal() else 0
