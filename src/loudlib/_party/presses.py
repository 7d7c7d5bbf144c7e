"""A press belongs to the view that it was made on: not to a later screen, nor to a later card.

So does a run of presses, however long it goes on. Pages therefore report those that hit nothing.
"""

import math
from collections.abc import Hashable
from dataclasses import dataclass

from loudlib._party.commands import CHALLENGE, PAUSE
from loudlib._party.scene import Choice, Scene

_REACTION_SECONDS = 0.3  # a finger that lands sooner was already on its way
_DOUBLE_CLICK_SECONDS = 0.5
_PAUSE_SECONDS = 1.0  # ends a run under which the view has changed by itself
URGENT = (CHALLENGE.id, PAUSE.id)  # meant for whatever is on, and harmless


@dataclass(frozen=True)
class Press:
    """A button or its key."""

    command: str  # empty if it hit nothing
    moment: float | None = None  # of its view, if it was not made on the present one
    phone: int | None = None


@dataclass
class _Run:
    """Presses with no pause between them."""

    began: float  # it was aimed at what was on offer by then
    last: float
    command: str  # of the last; empty if that was not on offer
    obeyed: bool = False  # the last was
    overtaken: bool = False  # by a view that it did not bring about


class Buttons:
    def __init__(self) -> None:
        self.moment = 0.0  # when the buttons, or the subject, last changed
        self.asked = 0.0  # when what an answer is for last changed
        self._subject: Hashable = None
        self._offered: dict[str, tuple[Hashable, float]] = {}  # each about what, and since when
        self._last: dict[int | None, tuple[str, float]] = {}  # obeyed, by phone
        self._runs: dict[int | None, _Run] = {}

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

    def miss(self, phone: int | None, now: float) -> None:
        """A press on nothing, or the Enter that ends a typed line."""
        self._join_run(phone, "", now)

    def admit(self, press: Press, choice: Choice, now: float) -> bool:
        _, since = self._offered[press.command]
        run = self._join_run(press.phone, press.command, now, choice.command.repeats)
        if press.moment is not None and press.moment < since:
            run.began = min(run.began, press.moment)
        if run.began < since:
            return False
        command, at = self._last.get(press.phone, ("", -math.inf))
        again = not choice.command.repeats if command == press.command else self.moment >= at
        if again and now - at < _DOUBLE_CLICK_SECONDS:
            return False
        self._last[press.phone] = press.command, now
        self._runs[press.phone] = _Run(now - _REACTION_SECONDS, now, press.command, obeyed=True)
        return True

    def is_insistent(self, phone: int | None) -> bool:
        """Whether its presses have been dropped for so long that they may now be meant."""
        run = self._runs[phone]
        return run.last - run.began > 2 * _PAUSE_SECONDS

    def _join_run(self, phone: int | None, command: str, now: float, repeats: bool = False) -> _Run:
        fresh = _Run(now - _REACTION_SECONDS, now, command)
        run = self._runs.get(phone, fresh)
        changed = self._offered[command][1] if command else self.moment
        overtaken = run.overtaken or changed > run.last
        same = run.command in ("", command) and command not in URGENT
        pause = _PAUSE_SECONDS if overtaken and same else _DOUBLE_CLICK_SECONDS
        paging = repeats and run.obeyed and run.command == command and not overtaken
        protest = command in URGENT and not (run.command or overtaken)
        goes_on = now - run.last < pause and not (paging or protest)
        self._runs[phone] = _Run(run.began, now, command, overtaken=overtaken) if goes_on else fresh
        return self._runs[phone]
