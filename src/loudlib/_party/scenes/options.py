"""The options screen. Saying an option's phrase changes it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import partial

from loudlib._party import commands, lines
from loudlib._party.commands import Command
from loudlib._party.scene import Aside, Choice, Context, Scene
from loudlib._party.scenes.at_table import AtTable
from loudlib._party.scenes.engine_change import change_engine, engine_shown
from loudlib._party.scenes.sound_check import SoundCheck
from loudlib._party.view import View, Viewer

SWITCH: Mapping[object, str] = {False: "off", True: "on"}
_KEYS = "1234567890"


class Option(ABC):
    """A row of the screen. The rows are in the order of their keys."""

    command: Command
    about: str

    @abstractmethod
    def shown(self, context: Context) -> str: ...

    @abstractmethod
    def change(self, scene: Scene) -> None: ...


class Cycle(Option):
    """A setting that moves on to its next value."""

    def __init__(
        self,
        setting: str,
        phrases: tuple[str, ...],
        key: str,
        about: str,
        values: Mapping[object, str],
    ) -> None:
        self.command = Command(setting, phrases[0], key, phrases[1:], repeats=True)
        self.about, self._setting, self._values = about, setting, values

    def values(self, context: Context) -> Mapping[object, str]:
        return self._values

    def shown(self, context: Context) -> str:
        value = context.options.by_name[self._setting]
        return self.values(context).get(value, str(value))

    def change(self, scene: Scene) -> None:
        context = scene.context
        values, now = list(self.values(context)), context.options.by_name[self._setting]
        following = values[(values.index(now) + 1) % len(values)] if now in values else values[0]
        context.options.set(self._setting, following)
        context.speech.tune()
        context.speech.say(lines.OPTION_IS(value=self.shown(context).capitalize()))


class _Voices(Cycle):
    def values(self, context: Context) -> Mapping[object, str]:
        # The first voice is often the standard one, which would sound like no change.
        voices = context.speech.out.voices()
        return {"": "standard", **{voice: voice for voice in (*voices[1:], *voices[:1])}}


_SHARED = (
    Cycle("kids", ("children's deck",), "3", "Only easy categories", SWITCH),
    _Voices("voice", ("different voice",), "7", "The synthetic announcer", {}),
    Cycle(
        "volume",
        ("change the volume",),
        "8",
        "Voice and sounds",
        {n: f"{n} percent" for n in (25, 50, 75, 100, 0)},
    ),
    Cycle(
        "talk",
        ("announcer style",),
        "9",
        "How much I talk",
        {talk: talk for talk in ("quiet", "normal", "chatty")},
    ),
    Cycle("music", ("background music",), "-", "Between turns", SWITCH),
    Cycle("replay", ("action replay",), "=", "Your best shouts, at the end", SWITCH),
)


class OptionView(View, frozen=True):
    command: str
    about: str
    value: str


class OptionsView(View, frozen=True):
    options: list[OptionView]
    mid_game: bool


class OptionsScene(Aside):
    name = "options"
    music = True

    def __init__(self, back: Scene, of_games: Iterable[Option]) -> None:
        super().__init__(back)
        self._options = sorted((*of_games, *_SHARED), key=_place)

    def choices(self) -> list[Choice]:
        rows = [Choice(o.command, partial(o.change, self), place="row") for o in self._options]
        close = Choice(commands.CLOSE_OPTIONS, self.go_back, "when you are done")
        return [*rows, close, *self._hearing_choices()]

    def _hearing_choices(self) -> list[Choice]:
        if not (engines := self.context.hearing.engines):
            return []
        change = partial(change_engine, self, engines, lambda: self.go.to(self))
        return [
            Choice(commands.CHANGE_ENGINE, change, engine_shown(engines)),
            Choice(commands.CHECK_SOUND, self._check_sound, place="more"),
        ]

    def _check_sound(self) -> None:
        self.go.to(SoundCheck(self.context, lambda: self.go.to(self)))

    def view(self, viewer: Viewer) -> View:
        rows = [OptionView(o.command.id, o.about, o.shown(self.context)) for o in self._options]
        return OptionsView(rows, mid_game=isinstance(self.back, AtTable))


def _place(option: Option) -> int:
    key = option.command.key
    return _KEYS.index(key) if key.isdecimal() else len(_KEYS)
