"""Files that were dropped during play. Each stays on the disk until the room has dealt with it."""

import contextlib
from collections import deque
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

from loudlib._lists.own_lists import name_for
from loudlib._stored.writes import Writes
from loudlib._system.files import write_atomically
from loudlib._system.trouble import Trouble

MOST = 20


@dataclass(frozen=True)
class WaitingList:
    name: str
    data: bytes


class WaitingLists:
    """Without a `folder`, they last for the evening only."""

    def __init__(self, folder: Path | None, writes: Writes) -> None:
        self._folder, self._writes = folder, writes
        self._paths: dict[WaitingList, Path] = {}
        for path in sorted(folder.glob("[0-9][0-9] *"))[:MOST] if folder else ():
            with contextlib.suppress(OSError):
                self._paths[WaitingList(path.name[3:], path.read_bytes())] = path
        self.unshown = deque(self._paths)

    def add(self, file: WaitingList) -> None:
        if file in self.unshown:
            return
        if len(self.unshown) >= MOST:
            raise Trouble(f"{file.name} was not taken: {MOST} files are waiting already.")
        self.unshown.append(file)
        if self._folder and file not in self._paths:
            taken = {path.name[:2] for path in self._paths.values()}
            number = next(text for n in count(1) if (text := f"{n:02}") not in taken)
            safe = name_for(file.name)
            path = self._folder / f"{number} {safe if Path(file.name).suffix else safe.stem}"
            self._paths[file] = path
            self._writes.do(path, partial(write_atomically, path, file.data))

    def remove(self, file: WaitingList) -> None:
        if path := self._paths.pop(file, None):
            self._writes.do(path, partial(path.unlink, missing_ok=True))
