"""A synthesiser's side of `Voice`: it sends its voices, then a sound file for each request."""

import faulthandler
from collections.abc import Callable
from typing import Protocol

from loudlib._system.child import Parent

_GIVE_UP_AFTER = 120.0


class Synthesiser(Protocol):
    def voices(self) -> list[str]: ...
    def render(self, text: str, voice: str, speed: float) -> bytes: ...


def serve(parent: Parent, start: Callable[[], Synthesiser]) -> None:
    # This timer ends the process even if a driver hangs with the interpreter locked.
    faulthandler.dump_traceback_later(_GIVE_UP_AFTER, exit=True)
    synthesiser = start()
    parent.send(synthesiser.voices())
    while True:
        faulthandler.cancel_dump_traceback_later()
        request = parent.receive()
        faulthandler.dump_traceback_later(_GIVE_UP_AFTER, exit=True)
        parent.send(synthesiser.render(*request))
