"""One of the data folder's JSON files, which somebody may edit or delete during play."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from loudlib._stored import saves
from loudlib._system.files import is_gone, write_atomically
from loudlib._system.trouble import Trouble

_Kept = TypeVar("_Kept")
_MOST_BYTES = 5_000_000


class JsonFile(Generic[_Kept]):
    """`check` makes the value of what is found, and `tell` is given any problem."""

    def __init__(
        self, check: Callable[[Any], _Kept], format: int, tell: Callable[[str], None]
    ) -> None:
        self._check, self._format, self._tell = check, format, tell
        self.value = check({})
        self._path: Path | None = None  # None if it must be left alone
        self._saved = _encode(self.value)  # the value that the file stands for
        self._bytes: bytes | None = None  # as last read or written, if it has been there

    def read(self, path: Path, writable: bool) -> None:
        try:
            if path.stat().st_size > _MOST_BYTES:
                raise msgspec.DecodeError(f"it is over {_MOST_BYTES // 10**6} MB, the limit")
            self.value = self._decode(path, content := path.read_bytes())
            self._saved, self._bytes = _encode(self.value), content
        except (FileNotFoundError, NotADirectoryError):
            pass
        except saves.UNREADABLE as error:
            kept = path
            with suppress(OSError):
                kept = path.rename(_unused(path, "damaged")) if writable else path
            self._tell(f"{path.name} is damaged ({error}). It is kept as {kept}.")
            writable = kept != path
        except OSError as error:
            self._tell(f"Cannot read {path}: {error.strerror}.")
            return
        except Trouble as trouble:
            self._tell(str(trouble))
            return
        self._path = path if writable else None

    @property
    def deleted(self) -> bool:
        return self._path is not None and self._bytes is not None and is_gone(self._path)

    def write(self) -> None:
        path, content = self._path, _encode(self.value)
        if path is None or (content == self._saved and not self.deleted):
            return
        if self._edited(path) is not None:
            kept = path.rename(_unused(path, "edited"))
            self._tell(f"I could not use the edit to {path.name}. It is kept as {kept}.")
        write_atomically(path, content)
        self._saved = self._bytes = content

    def take_edit(self) -> tuple[_Kept, _Kept] | None:
        """What it held before and holds now. A faulty edit may be half done, so it is left."""
        if (path := self._path) is None or (content := self._edited(path)) is None:
            return None
        try:
            before, after = self._decode(path, self._saved), self._decode(path, content)
        except (*saves.UNREADABLE, Trouble):
            return None
        self._saved, self._bytes = _encode(after), content
        return before, after

    def _edited(self, path: Path) -> bytes | None:
        """What it holds, if somebody else has changed it."""
        with suppress(OSError), path.open("rb") as file:
            if (content := file.read(_MOST_BYTES)) != self._bytes:
                return content
        return None

    def _decode(self, path: Path, content: bytes) -> _Kept:
        content = content.removeprefix(b"\xef\xbb\xbf")
        saves.check_format(path, content, self._format)
        return self._check(msgspec.json.decode(content, type=dict) | {"format": self._format})


def _unused(path: Path, suffix: str) -> Path:
    names = (path.with_suffix(f".{suffix}-{n}") for n in count(1))
    return next(name for name in names if not name.exists())


def _encode(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value, order="deterministic")) + b"\n"
