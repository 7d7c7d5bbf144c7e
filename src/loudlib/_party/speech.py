"""Saying lines and playing sounds."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import get_args

import numpy as np

from loudlib._announcer.sounds import sound
from loudlib._audio.samples import Samples
from loudlib._party.options import Options
from loudlib._party.rotation import Rotation
from loudlib._party.sound import SoundOut
from loudlib._play.step import Event
from loudlib._stored.settings import Settings, Talk

_TALK = get_args(Talk)
_CLIP_PEAK = 0.7
_FAINTEST = 0.01  # so that mere hiss is not turned into a roar


class Said(Event, frozen=True):
    text: str


@dataclass(frozen=True)
class Line:
    """Something that the announcer can say. Calling it fills in its fields.

    An echo sometimes gets through, so no line may give a command of its own scene: none set off by
    a pause, and none at all that is obeyed amid other speech.
    """

    text: str  # the plainest words: said first, and shown on the screen
    fallbacks: tuple[str, ...] = ()  # only for when the others would give a secret away
    variants: tuple[str, ...] = ()  # as good as `text`; each is said before any comes again
    talk: Talk = "quiet"  # the least talkative setting at which it is spoken
    urgent: bool = False  # cuts off whatever is being said
    is_remark: bool = False
    template: tuple[str, ...] = field(default=(), compare=False)  # the wordings before filling in

    def __call__(self, **fields: object) -> "Line":
        def filled(texts: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(text.format(**fields).strip() for text in texts)

        text, *variants = filled(self.wordings)
        return replace(
            self,
            text=text,
            variants=tuple(variants),
            fallbacks=filled(self.fallbacks),
            template=self.key,
        )

    @property
    def wordings(self) -> tuple[str, ...]:
        return (self.text, *self.variants)

    @property
    def key(self) -> tuple[str, ...]:
        """The same however the fields are filled in."""
        return self.template or self.wordings


def remark(*wordings: str, talk: Talk = "normal") -> Line:
    """A line that the game can do without. Once every wording is spent, it is left out."""
    return Line(wordings[0], variants=wordings[1:], talk=talk, is_remark=True)


def count_of(number: int, thing: str) -> str:
    return f"{number} {thing}" + ("" if number == 1 else "es" if thing.endswith("ch") else "s")


class Speech:
    def __init__(
        self,
        out: SoundOut,
        options: Options,
        emit: Callable[[Event], None],
        gives_away: Callable[[str], bool],
        seed: int | None,
    ) -> None:
        self.out = out
        self._options, self._emit, self._gives_away = options, emit, gives_away
        self._said: list[str] = []  # in this scene
        self._rotation = Rotation(seed)
        self._last_remark: Line | None = None
        self._background: tuple[bool, bool] | None = None
        self.tune()

    def tune(self) -> None:
        settings = self._options.of(Settings)
        self.out.configure(settings.voice, settings.volume / 100)

    def say(self, *lines: Line | None) -> None:
        for line in filter(None, lines):
            wanted = _TALK.index(line.talk) <= _TALK.index(self._options.get("talk"))
            if wanted and (text := self._wording(line)):
                self._said = [*self._said[-3:], text]
                self.out.say(text, line.urgent)
                self._emit(Said(text))

    def remark(self, fitting: Iterable[Line]) -> None:
        """The first of these remarks that still has something new to say."""
        line = next((each for each in fitting if self._rotation.unsaid(each.key)), None)
        if line != self._last_remark:  # as it is after a challenge that changed nothing
            self.say(line)
        self._last_remark = line

    def prepare(self, *lines: Line) -> None:
        """Have lines rendered now that will be wanted at once."""
        self.out.prepare(text for line in lines for text in line.wordings)

    def set_background(self, turn: bool, music: bool) -> None:
        wanted = (turn, music and bool(self._options.get("music")))
        if wanted != self._background:
            self._background = wanted
            self.out.set_background(*wanted)

    def repeat(self) -> None:
        self.out.hush()
        for text in dict.fromkeys(self._said):
            self.out.say(text)

    def begin_scene(self) -> None:
        self._said = []

    def play(self, name: str) -> None:
        self.out.play(sound(name))

    def play_clip(self, samples: Samples) -> None:
        # A voice from across the room is recorded far more faintly than the announcer speaks.
        peak = max(float(np.abs(samples).max(initial=0)), _FAINTEST)
        self.out.play(samples * np.float32(_CLIP_PEAK / peak))

    def hush(self) -> None:
        self.out.hush()

    def _wording(self, line: Line) -> str:
        order = self._rotation.unsaid(line.key)
        if not line.is_remark:
            order = sorted(order, key=bool) + self._rotation.said(line.key)
        for index in order:
            if not self._gives_away(line.wordings[index]):
                self._rotation.note(line.key, index)
                return line.wordings[index]
        return next((text for text in line.fallbacks if not self._gives_away(text)), "")
