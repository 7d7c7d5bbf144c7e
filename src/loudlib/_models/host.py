"""The person who waits for a model: is told what happens, and decides on a big download."""

import sys
from typing import Protocol

from tqdm import tqdm

from loudlib._models.catalogue import KnownModel

UNASKED_MEGABYTES = 100


class Host(Protocol):
    def tell(self, line: str) -> None: ...

    def allows(self, model: KnownModel) -> bool:
        """Asked before a download of more than UNASKED_MEGABYTES. May wait for the answer."""

    def show_progress(self, model: KnownModel, done: int | None) -> None:
        """`done` counts bytes, and is None once the download has ended, well or not."""


class Terminal:
    """With `asks` off, or with nobody at it, every download goes ahead."""

    def __init__(self, asks: bool = False) -> None:
        self._asks = asks and all(each and each.isatty() for each in (sys.stdin, sys.stderr))
        self._bar: tqdm | None = None

    def tell(self, line: str) -> None:
        print(line, file=sys.stderr, flush=True)

    def allows(self, model: KnownModel) -> bool:
        if not self._asks:
            return True
        self.tell(f"Download {model.name} ({model.megabytes} MB) now? [y/N]")
        return sys.stdin.readline().strip().lower() in ("y", "yes")

    def show_progress(self, model: KnownModel, done: int | None) -> None:
        if done is not None:
            if self._bar is None:
                self._bar = tqdm(
                    desc=model.name, total=model.size, initial=done, unit="B", unit_scale=True
                )
            self._bar.update(done - self._bar.n)
        elif self._bar is not None:
            self._bar.close()
            self._bar = None
