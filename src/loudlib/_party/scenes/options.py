"""The options screen, where saying an option's phrase moves it on to its next value."""

from collections.abc import Iterable
from functools import partial

from loudlib._party import commands
from loudlib._party.option_rows import SHARED_OPTIONS, Option
from loudlib._party.scene import Aside, Choice, Scene
from loudlib._party.scenes.engine_change import change_engine, engine_shown
from loudlib._party.view import View, Viewer

_KEYS = "1234567890"


class OptionView(View, frozen=True):
    command: str
    about: str
    value: str


class OptionsView(View, frozen=True):
    options: list[OptionView]


class OptionsScene(Aside):
    name = "options"
    music = True

    def __init__(self, back: Scene, of_games: Iterable[Option]) -> None:
        super().__init__(back)
        self._options = sorted((*of_games, *SHARED_OPTIONS), key=_place)

    def choices(self) -> list[Choice]:
        rows = [Choice(o.command, partial(o.change, self), place="row") for o in self._options]
        close = Choice(commands.CLOSE_OPTIONS, self.go_back, "when you are done")
        return [*rows, close, *self._hearing_choices()]

    def _hearing_choices(self) -> list[Choice]:
        if not (engines := self.context.hearing.engines):
            return []
        change = partial(change_engine, self, engines, lambda: None)
        return [
            Choice(commands.CHANGE_ENGINE, change, engine_shown(engines), "more"),
            Choice(commands.CHECK_SOUND, self.go.sound_check, place="more"),
        ]

    def view(self, viewer: Viewer) -> View:
        rows = [OptionView(o.command.id, o.about, o.shown(self.context)) for o in self._options]
        return OptionsView(rows)


def _place(option: Option) -> int:
    key = option.command.key
    return _KEYS.index(key) if key.isdecimal() else len(_KEYS)
