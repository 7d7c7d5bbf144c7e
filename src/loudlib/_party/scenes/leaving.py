"""Leaving a game or the program, which talk must never do by accident."""

from collections.abc import Callable

from loudlib._party import commands
from loudlib._party.scene import Choice, Scene, View, or_say

_PATIENCE_SECONDS = 15.0


class Confirm(Scene):
    name = "confirm"

    def __init__(self, back: Scene, question: str, yes: Callable[[], None]) -> None:
        super().__init__(back.party)
        self._back, self._question, self._yes = back, question, yes

    def enter(self) -> None:
        self.party.say(self._question)

    def choices(self) -> list[Choice]:
        no = or_say(commands.GO_BACK, "no")
        return [Choice(commands.CONFIRM, self._yes), Choice(no, self._go_back)]

    def tick(self) -> None:
        if self.age > _PATIENCE_SECONDS:
            self._go_back()

    def view(self) -> View:
        return {"question": self._question}

    def _go_back(self) -> None:
        self.party.go(self._back)


class Goodbye(Scene):
    name = "goodbye"

    def enter(self) -> None:
        self.party.say("The library is closed. Good night!", "normal")

    def tick(self) -> None:
        self.party.done = self.said_all(least=0.5, most=4.0)


def ask_to_quit(scene: Scene) -> None:
    party = scene.party
    party.go(Confirm(scene, "Finished for tonight?", lambda: party.go(Goodbye(party))))


def leave_choices(scene: Scene) -> list[Choice]:
    party = scene.party
    ask = Confirm(scene, "Leave this game?", lambda: party.go(party.home(party)))
    return [
        Choice(commands.MENU, lambda: party.go(ask), place="more"),
        Choice(commands.QUIT, lambda: ask_to_quit(scene), place="more"),
    ]
