"""The phones' listener and the close microphones, as the party uses them."""

import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from loudlib._hearing.channels.selection import Focus
from loudlib._hearing.channels.sources import CloseSources
from loudlib._phones import PAGE
from loudlib._phones.messages import FromPhone, Phone, Step, Visitor
from loudlib._screen.files import File, folder_files, page_files
from loudlib._system.folders import data_folder

if TYPE_CHECKING:
    from loudlib._phones.listener import Listener


@dataclass(frozen=True)
class Invitation:
    host: str
    code: str
    other_addresses: bool

    @property
    def link(self) -> str:
        """The code is in the fragment, which a browser sends to nobody."""
        return f"https://{self.host}/#{self.code}"


class PhoneService:
    """Listens only between `start` and `stop`. `post` is called from the listener's thread."""

    def __init__(
        self,
        game_pages: Mapping[str, Path],
        sources: CloseSources,
        post: Callable[[FromPhone], None],
    ) -> None:
        self._game_pages = game_pages
        self._sources, self._post = sources, post
        self._listener: Listener | None = None
        self._addresses: list[str] = []

    @property
    def invitation(self) -> Invitation | None:
        if (listener := self._listener) is None:
            return None
        return Invitation(listener.host, listener.code, len(self._addresses) > 1)

    def start(self, elsewhere: bool = False) -> None:
        """At the likeliest address, or `elsewhere` at the next. It stays put if it can."""
        from loudlib._phones.listener import Listener  # slow to load, and most evenings need none
        from loudlib._phones.network import addresses

        self._addresses = found = addresses()
        address = found[0]
        if self._listener and self._listener.address in found:
            if not elsewhere:
                return
            address = found[(found.index(self._listener.address) + 1) % len(found)]
        self.stop()
        numbers, hear = self._sources.free_numbers, self._sources.receive
        self._listener = Listener(
            address, data_folder() / "phones", self._files, numbers, self._post, hear
        )

    def stop(self) -> None:
        listener, self._listener = self._listener, None
        if listener:
            listener.close()

    def phones(self) -> list[Phone]:
        sources = self._sources
        plugged_in = [
            Phone(n, Step.GONE if each.trouble else Step.HEARD, sources.loudness[n], True)
            for n, each in sources.plugged_in.items()
        ]
        return plugged_in + (self._listener.phones() if self._listener else [])

    def visitors(self) -> list[Visitor]:
        return self._listener.visitors() if self._listener else []

    def show(self, number: int, view: bytes) -> None:
        if self._listener:
            self._listener.show(number, view)

    def remove(self, number: int) -> None:
        if self._listener:
            self._listener.remove(number)

    def focus(self, focus: Focus) -> None:
        self._sources.focus = focus

    @functools.cached_property
    def _files(self) -> dict[str, File]:
        """The phone's page, and the big screen's files for the drawings that they share."""
        files = page_files(self._game_pages) | folder_files("/_phone", PAGE)
        return files | {"/": files.pop("/_phone/index.html")}
