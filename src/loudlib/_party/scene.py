"""A scene is one screen: what it shows, what can be said to it, and what time does to it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Literal, Protocol

from loudlib._hearing.engine import Vocabulary
from loudlib._party import commands, lines
from loudlib._party.announcing import Line, Speech
from loudlib._party.devices import Hearing
from loudlib._party.gate import Gate
from loudlib._party.guests import Guests
from loudlib._party.notices import Faults, Notices
from loudlib._party.options import Options, Plan
from loudlib._party.phones.holders import Phones
from loudlib._party.phones.seating import Seating
from loudlib._party.questions import Questions
from loudlib._party.timeline import Timeline
from loudlib._party.view import Place, View, Viewer
from loudlib._play.dice import Dice
from loudlib._play.step import Event
from loudlib._stored.store import Store
from loudlib._stored.tonight import Guest
from loudlib._system.trouble import Trouble
from loudlib._understanding.decisions import Utterance
from loudlib._understanding.offer import Command, Request, Slot, Value


@dataclass(frozen=True)
class Choice:
    command: Command
    do: Callable[..., object]  # takes a value for each slot
    label: str = ""
    place: Place = "main"
    about: Hashable = None  # the card or word that it would act on, if not just this scene
    slots: tuple[Slot, ...] = ()
    # Words a question about it, given the same values. It gives none if a yes would change nothing.
    ask: Callable[..., str] | None = None
    confirm: bool = False  # she asks first, even after its printed phrase or its button

    @property
    def request(self) -> Request:
        command = replace(self.command, costly=True) if self.confirm else self.command
        return Request(command, self.slots, printed=self.place != "meant")

    def question(self, values: tuple[Value, ...]) -> str:
        command = self.command
        return (
            self.ask(*values) if self.ask else command.question or f"{command.phrase.capitalize()}?"
        )


class Navigator(Protocol):
    """Changes the scene. Those that lead everywhere are asked for here, and never imported."""

    scene: "Scene"

    def to(self, scene: "Scene", hush: bool = True) -> None: ...
    def menu(self) -> None: ...
    def options(self) -> None: ...
    def shelf(self) -> None: ...
    def lesson(self) -> None: ...
    def add_phone(self) -> None: ...
    def sound_check(self) -> None: ...
    def game(self, id: str, last_setup: object = None, teach: bool = False) -> None: ...
    def close(self) -> None: ...


@dataclass(frozen=True)
class Context:
    """All that a scene can reach."""

    go: Navigator
    time: Timeline
    speech: Speech
    questions: Questions
    hearing: Hearing
    guests: Guests
    gate: Gate
    options: Options
    notices: Notices
    faults: Faults
    phones: Phones
    store: Store
    plan: Plan
    random: Dice
    emit: Callable[[Event], None]


class Scene:
    name = ""  # the page draws it by this, and by `game`
    game = ""
    typing = ""  # what typed words are for here, besides commands
    settling = 0.0  # seconds before spoken commands are taken as meant for this scene
    waiting_out_a_fault = False
    expects: Literal["requests", "shouts", "a name"] = "requests"  # what most speech is here
    dictation = False  # any words may be the answer, so a request in the room's own is asked about
    between_turns = True  # so that all in anywhere.py can be asked for
    in_a_game = False  # so that leaving is asked about first
    takes_arrivals = False  # "Sam's here" is a request, even with nobody on the guest list yet
    music = False  # only where nothing but commands is listened for
    shows_hosts_list = False  # word for word, however rude
    clock_runs = False  # so the announcer leaves the processor to hearing

    def __init__(self, context: Context, beneath: "Scene | None" = None) -> None:
        """`beneath` is the scene that it interrupts, which still decides how a game is left."""
        self.context, self.beneath = context, beneath
        self.go, self.time, self.speech = context.go, context.time, context.speech
        self.since = context.time.now
        self.visits = 0

    @property
    def age(self) -> float:
        return self.time.now - self.since

    @property
    def subject(self) -> Hashable:
        """What an answer is for. One whose typing began under another is not taken."""
        return None

    @property
    def grace(self) -> float:
        """Seconds for which the last subject still holds."""
        return 0.0

    def enter(self) -> None:
        pass

    def choices(self) -> list[Choice]:
        return []

    def vocabulary(self) -> Vocabulary:
        """What to listen for besides the choices."""
        return Vocabulary()

    def hear(self, utterance: Utterance) -> None:
        """A shout, or the reply to "what is it called?". Never a command."""

    @property
    def home(self) -> "Scene":
        """The scene that this one interrupts, or else itself."""
        return self.beneath.home if self.beneath else self

    def leave(self, then: Callable[[], None]) -> None:
        """For the menu, another game or the end of the evening."""
        then()

    def leave_when_done(self, then: Callable[[], None]) -> None:
        """The room asked to leave before this scene came on."""
        self.leave(then)

    def amend_rules(self, setting: str) -> Line | None:
        """This option has changed. Gives what the room should know of when it applies."""
        return None

    def guests_changed(self) -> None:
        """Somebody has come, gone, changed teams or been given a head start."""

    def let_in(self, guest: Guest) -> None:
        """They have no seat, and the room wants them to play. Only before seats are fixed."""

    def cannot_spare(self, guest: Guest) -> str:
        """Why they cannot leave just now, if that is so."""
        return ""

    def cannot_swap(self, guest: Guest) -> str:
        """Why they cannot change teams just now, if that is so."""
        return ""

    def tick(self) -> None:
        pass

    def view(self, viewer: Viewer) -> View:
        return View()

    def list_player(self) -> Callable[[str], None] | None:
        """What plays a list from here, given its id. None where a new list has to wait."""
        return None

    def seating(self) -> Seating | None:
        """The places that phones can take."""
        return None

    def phone_board(self, viewer: Viewer) -> View | None:
        """All that a seated phone is told of the game."""
        return None

    def said_all(self, least: float = 0.0, most: float = 12.0) -> bool:
        """Whether the announcer is done, without ever waiting long on one that hangs."""
        return self.age >= most or (self.age >= least and not self.speech.out.busy)

    def complain(self, trouble: Trouble) -> None:
        self.context.notices.complain(str(trouble))
        self.speech.say(lines.TROUBLE(cause=trouble))

    def repeat_choice(self) -> Choice:
        return Choice(commands.REPEAT, self.speech.repeat, place="more")

    def options_choice(self) -> Choice:
        return Choice(commands.OPTIONS, self.go.options, place="more")

    def shelf_choice(self) -> Choice:
        return Choice(commands.MY_LISTS, self.go.shelf, place="more")

    def phone_choices(self, reason: str = "") -> list[Choice]:
        """With a `reason` the offer stands out, but in only one scene of the evening."""
        phones = self.context.phones
        place: Place = "main" if reason and phones.may_offer(self) else "more"
        return [Choice(commands.ADD_PHONE, self.go.add_phone, reason, place)] * bool(phones.service)

    def teach_choice(self) -> Choice:
        return Choice(commands.TEACH, self.go.lesson, place="more")


class Aside(Scene):
    """A scene that interrupts another."""

    def __init__(self, back: Scene) -> None:
        super().__init__(back.context, back)
        self.back = back

    def go_back(self) -> None:
        self.go.to(self.back)

    def seating(self) -> Seating | None:
        return self.back.seating()
