"""Asking the room which teams or guests it means."""

from collections.abc import Callable, Sequence
from functools import partial

from loudlib._party import commands, lines
from loudlib._party.announcing import Line
from loudlib._party.guests import listed
from loudlib._party.scene import Aside, Choice, Scene
from loudlib._party.view import View, Viewer
from loudlib._understanding.names import alike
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
        self.go_back()
        self.speech.hush()
        tell_apart(self.back, self._among, found.every, self._done)

    def _pick(self, places: Sequence[int]) -> None:
        self.go_back()
        self.speech.hush()
        self._done(places)

    def view(self, viewer: Viewer) -> View:
        return WhomView(self._prompt.text, self._among)


def tell_apart(
    scene: Scene,
    among: Sequence[Candidate],
    named: Sequence[int],
    done: Callable[[Sequence[int]], None],
    sure: Sequence[int] = (),
) -> None:
    """Calls `done` with those `named`, once the room has chosen among any that sound alike."""
    if not named:
        done(sure)
        return
    places = alike([each.name for each in among], named[0])

    def chosen(picks: Sequence[int]) -> None:
        tell_apart(scene, among, named[1:], done, [*sure, *(places[n] for n in picks)])

    if len(places) == 1:
        chosen([0])
    else:
        scene.go.to(Whom(scene, lines.WHICH_OF_THEM, [among[n] for n in places], chosen))
