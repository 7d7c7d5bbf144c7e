"""Writes that are tried again until they succeed, so that a full disk loses nothing."""

from collections.abc import Callable, Hashable


class Writes:
    def __init__(self) -> None:
        self._waiting: dict[Hashable, Callable[[], object]] = {}
        self.cause = ""  # of the last failure, for as long as anything waits

    def do(self, what: Hashable, write: Callable[[], object]) -> None:
        """Takes the place of any write of the same thing that is still waiting."""
        self._waiting[what] = write
        self.retry()

    def retry(self) -> None:
        self.cause = ""
        for what, write in list(self._waiting.items()):
            try:
                write()
            except OSError as error:
                self.cause = error.strerror or str(error)
            else:
                del self._waiting[what]
