"""Leaving a game or the program, which talk must never do by accident."""

from collections.abc import Callable

from loudlib._party import commands, lines
from loudlib._party.announcing import Line
from loudlib._party.scene import Aside, Choice, Scene
from loudlib._party.view import View, Viewer

_PATIENCE_SECONDS = 15.0


class ConfirmView(View, frozen=True):
    question: str


class Confirm(Aside):
    name = "confirm"

    def __init__(self, back: Scene, question: Line, yes: Callable[[], None]) -> None:
        super().__init__(back)
        self._question, self._yes = question, yes

    def enter(self) -> None:
        self.speech.say(self._question)

    def choices(self) -> list[Choice]:
        return [Choice(commands.CONFIRM, self._yes), Choice(commands.DECLINE, self.go_back)]

    def tick(self) -> None:
        if self.age > _PATIENCE_SECONDS:
            self.go_back()

    def view(self, viewer: Viewer) -> View:
        return ConfirmView(self._question.text)


class Goodbye(Aside):
    name = "goodbye"

    def enter(self) -> None:
        self.speech.say(lines.GOODBYE)

    def tick(self) -> None:
        if self.said_all(least=0.5, most=4.0):
            self.go.close()


def ask_to_quit(scene: Scene) -> None:
    scene.go.to(Confirm(scene, lines.QUIT, lambda: scene.go.to(Goodbye(scene))))


def leave_choices(scene: Scene) -> list[Choice]:
    ask = Confirm(scene, lines.LEAVE_GAME, scene.go.menu)
    return [
        Choice(commands.MENU, lambda: scene.go.to(ask), place="more"),
        Choice(commands.QUIT, lambda: ask_to_quit(scene), place="more"),
    ]
