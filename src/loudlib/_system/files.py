"""Writing so that a crash leaves either the old file or the new one."""

import hashlib
import os
import tempfile
import time
from contextlib import suppress
from pathlib import Path

_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6)  # seconds; short, since a game may be waiting


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        move(Path(name), path)
    finally:
        Path(name).unlink(missing_ok=True)


def move(source: Path, target: Path, pauses: tuple[float, ...] = _PAUSES) -> None:
    """Windows refuses a rename for as long as a virus scanner or an indexer has a file open."""
    for pause in pauses:
        try:
            source.replace(target)
            return
        except PermissionError:
            time.sleep(pause)
    source.replace(target)


def is_gone(path: Path) -> bool:
    with suppress(OSError):  # one that cannot be looked at may well be there
        return not path.exists()
    return False


def has_hash(path: Path, sha256: str) -> bool:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == sha256
    except OSError:
        return False
