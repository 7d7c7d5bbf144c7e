"""A scene is one screen: what it shows, what can be said to it, and what time does to it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._party import commands
from loudlib._party.commands import Command

if TYPE_CHECKING:
    from loudlib._party.party import Party

View = dict[str, Any]


@dataclass(frozen=True)
class Choice:
    command: Command
    do: Callable[[], object]
    label: str = ""
    # main: the way forward; more: said less often; row: drawn beside its subject; hidden.
    place: str = "main"


def or_say(command: Command, *phrases: str) -> Command:
    """The command, with what a room says for it unprompted where that can mean nothing else."""
    return replace(command, also=(*command.also, *phrases))


class Scene:
    name = ""
    typing = ""  # what typed words are for here, besides commands
    settling = 0.0  # seconds before spoken commands are taken as meant for this scene
    waiting_out_a_fault = False

    def __init__(self, party: "Party") -> None:
        self.party = party
        self.since = party.now

    @property
    def age(self) -> float:
        return self.party.now - self.since

    def enter(self) -> None:
        pass

    def choices(self) -> list[Choice]:
        return []

    def vocabulary(self) -> Vocabulary:
        """What to listen for besides the choices."""
        return Vocabulary()

    def hear(self, heard: Heard, typed: bool) -> None:
        """Speech or typing that was not a command."""

    def tick(self) -> None:
        pass

    def view(self) -> View:
        return {}

    def said_all(self, least: float = 0.0, most: float = 12.0) -> bool:
        """Whether the announcer is done, without ever waiting long on one that hangs."""
        return self.age >= most or (self.age >= least and not self.party.mouth.busy)

    def repeat_choice(self) -> Choice:
        return Choice(commands.REPEAT, self.party.repeat, place="more")
