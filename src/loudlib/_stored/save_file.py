"""One game's lines. They live in memory, and the file is their copy."""

import time
from pathlib import Path

from loudlib._stored.saves import Header, SavedGame
from loudlib._system.files import write_atomically

_CLOSED = b'{"type":"closed"'


class SaveFile:
    def __init__(self, path: Path, header: Header, content: bytes, played: float = 0.0) -> None:
        """With the time that it was last `played`, the file is there already."""
        self.path = path  # where the copy belongs
        self.header, self.content, self.played = header, content, played
        self.closed = content[-200:].rstrip().rpartition(b"\n")[2].startswith(_CLOSED)
        self.game: SavedGame | None = None  # replayed only when somebody wants it
        self._copy = path if played else None
        self._written = len(content) if played else 0

    @property
    def number(self) -> int:
        return number_of(self.path)

    def add(self, lines: bytes) -> None:
        self.content += lines
        self.played = time.time()

    def close(self, line: bytes) -> None:
        if not self.closed:
            self.closed = True
            self.content += line
        self.write()

    def drop_torn_line(self) -> None:
        self.content = self.content[: self.content.rfind(b"\n") + 1]
        self._written = min(self._written, len(self.content))

    def write(self) -> None:
        """Brings the copy up to date, whatever has become of it. Raises OSError."""
        if self._copy is None or not self._copy.exists():
            write_atomically(self.path, self.content)
        else:
            if self._copy != self.path:
                self.path.parent.mkdir(exist_ok=True)
                self._copy = self._copy.rename(self.path)
            start = min(self._written, self.path.stat().st_size)
            if start < len(self.content):
                with self.path.open("r+b") as file:
                    file.seek(start)  # over whatever a failed write or a kill left
                    file.write(self.content[start:])
                    file.truncate()
        self._copy, self._written = self.path, len(self.content)


def number_of(save: Path) -> int:
    digits = save.name.split("-")[0]
    return int(digits) if digits.isdecimal() else 0
