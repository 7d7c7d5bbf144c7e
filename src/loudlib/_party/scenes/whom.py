"""Asking the room which teams or guests it means."""

from collections.abc import Callable, Sequence
from functools import partial

from loudlib._party import commands
from loudlib._party.announcing import Line
from loudlib._party.guests import listed
from loudlib._party.scene import Aside, Choice, Scene
from loudlib._party.view import View, Viewer
from loudlib._understanding.offer import Command, Found, OneOf

_BY_NAME = Command("by_name", "that one")


class Candidate(View, frozen=True):
    name: str
    team: int | None
    note: str | None = None  # who is in it, for a team


class WhomView(View, frozen=True):
    prompt: str
    candidates: Sequence[Candidate]


class Whom(Aside):
    name = "whom"
    between_turns = False

    def __init__(
        self,
        back: Scene,
        prompt: Line,
        among: Sequence[Candidate],
        done: Callable[[Sequence[int]], None],
    ) -> None:
        super().__init__(back)
        self._prompt, self._among, self._done = prompt, among, done

    def enter(self) -> None:
        self.speech.say(self._prompt)

    def choices(self) -> list[Choice]:
        names = OneOf(tuple(each.name for each in self._among), alone="obey", several=True)
        numbers = enumerate(commands.TICKS[: len(self._among)])
        return [
            *(Choice(number, partial(self._pick, [n]), place="row") for n, number in numbers),
            Choice(_BY_NAME, self._named, place="meant", slots=(names,), ask=self._about),
            Choice(commands.GO_BACK, self.go_back, place="more"),
        ]

    def _about(self, found: Found) -> str:
        return f"{listed([self._among[n].name for n in found.every])}?"

    def _named(self, found: Found) -> None:
        self._pick(found.every)

    def _pick(self, places: Sequence[int]) -> None:
        self.go_back()
        self.speech.hush()
        self._done(places)

    def view(self, viewer: Viewer) -> View:
        return WhomView(self._prompt.text, self._among)
