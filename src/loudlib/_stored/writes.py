"""Writes that are tried again until they succeed, so that a full disk loses nothing."""

from collections.abc import Callable, Hashable


class Writes:
    def __init__(self) -> None:
        self._waiting: dict[Hashable, Callable[[], object]] = {}
        self._last: set[Hashable] = set()
        self.cause = ""  # of the last failure, for as long as anything waits

    def do(self, what: Hashable, write: Callable[[], object]) -> None:
        """Takes the place of any write of the same thing that is still waiting."""
        self._waiting[what] = write
        self.retry()

    def do_last(self, what: Hashable, write: Callable[[], object]) -> None:
        """Only once everything else has been written."""
        self._last.add(what)
        self.do(what, write)

    def retry(self) -> None:
        self.cause = ""
        for what, write in sorted(self._waiting.items(), key=lambda each: each[0] in self._last):
            if self.cause and what in self._last:
                return
            try:
                write()
            except OSError as error:
                self.cause = error.strerror or str(error)
            else:
                del self._waiting[what]
                self._last.discard(what)
