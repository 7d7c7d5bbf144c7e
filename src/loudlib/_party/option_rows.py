"""An option: its row on the options screen, and the ways to ask for a value from anywhere."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from loudlib._party import lines
from loudlib._party.scene import Choice, Context, Scene
from loudlib._understanding.offer import Amount, Command


class Option(ABC):
    """The rows are in the order of their keys."""

    command: Command
    about: str

    @abstractmethod
    def shown(self, context: Context) -> str: ...

    @abstractmethod
    def change(self, scene: Scene) -> None: ...

    def requests(self, scene: Scene) -> list[Choice]:
        return [Choice(self.command, partial(self.change, scene), place="meant")]


class Cycle(Option):
    """A setting whose phrase moves it on to its next value."""

    def __init__(
        self,
        setting: str,
        phrases: tuple[str, ...],
        key: str,
        about: str,
        values: Mapping[Any, str],
        told: str = "",
        meanings: Mapping[str, object] | None = None,
        rule: bool = True,
    ) -> None:
        """`told` has a {} for the value. Each of `meanings` asks for a value, or for a `Nudge`."""
        self.command = Command(setting, phrases[0], key, phrases[1:], repeats=True)
        self.about, self._setting, self._values = about, setting, values
        self._told, self._meanings, self._rule = told or "{}", meanings or {}, rule

    def values(self, context: Context) -> Mapping[Any, str]:
        return self._values

    def shown(self, context: Context) -> str:
        return self._name(context, self._now(context))

    def change(self, scene: Scene) -> None:
        self._set(scene, self._wanted(scene.context, NEXT, None))

    def requests(self, scene: Scene) -> list[Choice]:
        return [
            Choice(
                Command(f"{self._setting}_{meaning}", self.command.phrase, meanings=(meaning,)),
                partial(self._obey, scene, wanted),
                place="meant",
                slots=(self._slot,),
                ask=partial(self._ask, scene.context, wanted),
            )
            for meaning, wanted in self._meanings.items()
        ]

    _slot = Amount()

    def _now(self, context: Context) -> Any:
        return context.options.by_name[self._setting]

    def _name(self, context: Context, value: object) -> str:
        return self.values(context).get(value, str(value))

    def _wanted(self, context: Context, wanted: object, number: int | None) -> object:
        if not isinstance(wanted, Nudge):
            return wanted
        values, now = list(self.values(context)), self._now(context)
        place = values.index(now) + wanted.steps if now in values else 0
        return values[place % len(values) if wanted.round else max(0, min(place, len(values) - 1))]

    def _tell(self, context: Context, value: object) -> str:
        told = self._told.format(self._name(context, value))
        return told[0].upper() + told[1:]

    def _ask(self, context: Context, wanted: object, number: int | None) -> str:
        return f"{self._tell(context, self._wanted(context, wanted, number))}?"

    def _obey(self, scene: Scene, wanted: object, number: int | None) -> None:
        self._set(scene, self._wanted(scene.context, wanted, number))

    def _set(self, scene: Scene, value: object) -> None:
        context = scene.context
        context.options.set(self._setting, value)
        context.speech.tune()
        when = scene.home.amend_rules(self._setting) if self._rule else None
        context.speech.say(lines.OPTION_IS(value=self._tell(context, value)), when)


@dataclass(frozen=True)
class Nudge:
    steps: int
    round: bool = False  # from the last value to the first


NEXT, UP, DOWN, AS_SAID = Nudge(1, round=True), Nudge(1), Nudge(-1), Nudge(0)


class Switch(Cycle):
    def __init__(
        self,
        setting: str,
        phrases: tuple[str, ...],
        key: str,
        about: str,
        meaning: str,
        rule: bool = True,
    ) -> None:
        meanings = {f"{meaning}_on": True, f"{meaning}_off": False}
        values = {False: "off", True: "on"}
        super().__init__(setting, phrases, key, about, values, f"{phrases[0]} {{}}", meanings, rule)


class Dial(Cycle):
    """A number. Any within its limits can be asked for, and not only the usual ones."""

    def __init__(
        self,
        setting: str,
        phrase: str,
        key: str,
        about: str,
        usual: Sequence[int],
        limits: tuple[int, int],
        unit: Literal["seconds", "points", "percent"],
        told: str,
        meanings: Mapping[str, object],
        rule: bool = True,
    ) -> None:
        super().__init__(
            setting, (phrase,), key, about, dict.fromkeys(usual, ""), told, meanings, rule
        )
        self._limits, self._unit = limits, unit
        self._slot = Amount("" if unit == "points" else unit)

    def _name(self, context: Context, value: object) -> str:
        return f"{value} {self._unit}"

    def _wanted(self, context: Context, wanted: object, number: int | None) -> object:
        if not isinstance(wanted, Nudge) or wanted.round:
            return super()._wanted(context, wanted, number)
        now, (least, most), steps = self._now(context), self._limits, wanted.steps
        if number is None or (steps and number < max(2, least)):  # as in "the shorter one"
            further = [each for each in self._values if each and (each - now) * steps > 0]
            step = now + steps * max(1, now // 3)
            number = min(further, key=lambda each: abs(each - now), default=max(1, step))
        elif (steps > 0 and number < now) or (
            steps < 0 and self._unit == "seconds" and number * 3 < now
        ):
            number = now + steps * number  # "ten seconds longer"
        return max(least, min(number, most))


class _Voices(Cycle):
    def values(self, context: Context) -> Mapping[Any, str]:
        # The first voice is often the standard one, which would sound like no change.
        voices = context.speech.out.voices()
        return {"": "standard", **{voice: voice for voice in (*voices[1:], *voices[:1])}}


SHARED_OPTIONS = (
    Switch("kids", ("children's deck",), "3", "Only easy categories", "kids"),
    _Voices(
        "voice",
        ("different voice",),
        "7",
        "The synthetic announcer",
        {},
        "voice: {}",
        {"other_voice": NEXT},
        rule=False,
    ),
    Dial(
        "volume",
        "change the volume",
        "8",
        "Voice and sounds",
        usual=(25, 50, 75, 100, 0),
        limits=(0, 100),
        unit="percent",
        told="volume {}",
        meanings={"louder": UP, "quieter": DOWN, "volume": AS_SAID, "mute": 0},
        rule=False,
    ),
    Cycle(
        "talk",
        ("announcer style",),
        "9",
        "How much I talk",
        {talk: talk for talk in ("quiet", "normal", "chatty")},
        "my style: {}",
        {"talk_less": DOWN, "talk_more": UP},
        rule=False,
    ),
    Switch("music", ("background music",), "-", "Between turns", "music", rule=False),
    Switch("replay", ("action replay",), "=", "Your best shouts, at the end", "replay", rule=False),
)
