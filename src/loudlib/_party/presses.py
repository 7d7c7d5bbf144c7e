"""A press belongs to the view that it was made on: not to a later screen, nor to a later card."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

from loudlib._party.scene import Choice, Scene

_REACTION_SECONDS = 0.3  # a finger that lands sooner was already on its way
_DOUBLE_CLICK_SECONDS = 0.5


@dataclass(frozen=True)
class Press:
    """A button or its key."""

    command: str
    moment: float | None = None  # of its view, if it was not made on the present one
    phone: int | None = None


class Buttons:
    def __init__(self) -> None:
        self.moment = 0.0  # when the buttons, or the subject, last changed
        self.asked = 0.0  # when what an answer is for last changed
        self._subject: Hashable = None
        self._offered: dict[str, tuple[Hashable, float]] = {}  # each about what, and since when
        self._last: dict[int | None, tuple[str, float]] = {}  # by phone

    def note(self, scene: Scene, choices: list[Choice]) -> None:
        now, before = scene.time.now, self._offered
        self._offered = {}
        for choice in choices:
            about = (scene, scene.visits) if choice.about is None else choice.about
            was = before.get(choice.command.id)
            self._offered[choice.command.id] = was if was and was[0] == about else (about, now)
        if (subject := scene.subject) != self._subject:
            self._subject, self.asked, self.moment = subject, now, now
        if self._offered != before:
            self.moment = now

    def since(self, command: str) -> float | None:
        return self._offered[command][1] if command in self._offered else None

    def admit(self, press: Press, choice: Choice, now: float) -> bool:
        _, since = self._offered[press.command]
        if now - since < _REACTION_SECONDS or (press.moment is not None and press.moment < since):
            return False
        command, at = self._last.get(press.phone, ("", -math.inf))
        again = not choice.command.repeats if command == press.command else self.moment >= at
        if again and now - at < _DOUBLE_CLICK_SECONDS:
            return False
        self._last[press.phone] = press.command, now
        return True
