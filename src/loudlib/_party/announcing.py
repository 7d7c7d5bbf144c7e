"""Saying lines and playing sounds."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from random import Random
from typing import get_args

import numpy as np

from loudlib._announcer.sounds import sound
from loudlib._audio.samples import RATE, Samples
from loudlib._hearing.engine import Heard
from loudlib._party.devices import SoundOut
from loudlib._party.gate import Gate
from loudlib._party.options import Options
from loudlib._party.timeline import Timeline
from loudlib._play.step import Event
from loudlib._stored.settings import Talk
from loudlib._words.decency import is_rude

_TALK = get_args(Talk)
_CLIP_PEAK = 0.7
_ECHO_SECONDS = 1.0
_REPLY_SECONDS = 4.0
_FAINTEST = 0.01  # so that mere hiss is not turned into a roar


class Said(Event, frozen=True):
    text: str


@dataclass(frozen=True)
class Line:
    """Something that the announcer can say. Calling it fills in its fields."""

    text: str  # the plainest words: said first, and shown on the screen
    fallbacks: tuple[str, ...] = ()  # only for when the others would give a secret away
    variants: tuple[str, ...] = ()  # as good as `text`; each is said before any comes again
    talk: Talk = "quiet"  # the least talkative setting at which it is spoken
    urgent: bool = False  # cuts off whatever is being said
    is_remark: bool = False
    replies: tuple[str, str] = ("", "")  # what a bare yes and a bare no mean just after it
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
        time: Timeline,
        emit: Callable[[Event], None],
        gate: Gate,
        seed: int | None,
    ) -> None:
        self.out = out
        self._options, self._time, self._emit, self._gate = options, time, emit, gate
        self._replayed: list[tuple[float, float]] = []
        self._said: list[str] = []  # in this scene
        self._rotation = Rotation(seed)
        self._last_remark: Line | None = None
        self._inviting: tuple[str, Line] | None = None  # as it was worded
        self._invited_at = -math.inf  # when that was last heard
        self._background: tuple[bool, bool] | None = None
        self.tune()

    def tune(self) -> None:
        settings = self._options.shared
        self.out.configure(settings.voice, settings.volume / 100)

    def say(self, *lines: Line | None) -> None:
        for line in filter(None, lines):
            wanted = _TALK.index(line.talk) <= _TALK.index(self._options.shared.talk)
            if wanted and (text := self._gate.aloud(self._wording(line))):
                self._said = [*self._said[-3:], text]
                self.out.say(text, line.urgent)
                self._emit(Said(text))
                if any(line.replies):
                    self._inviting = text, line

    def ask(self, question: Line) -> None:
        """It is not among the lines that she repeats."""
        said = self._said
        self.say(question)
        self._said, self._inviting = said, None

    def tick(self) -> None:
        if self._inviting and self.out.caption == self._inviting[0]:
            self._invited_at = self._time.now

    def replies(self, at: float) -> tuple[str, str]:
        """What a bare yes and no would mean, begun at this time."""
        invited = self._inviting if at - self._invited_at < _REPLY_SECONDS else None
        return invited[1].replies if invited else ("", "")

    def remark(self, fitting: Iterable[Line]) -> None:
        """The first of these remarks that still has something new to say."""
        decent = (each for each in fitting if not is_rude(each.text))
        line = next((each for each in decent if self._rotation.unsaid(each.key)), None)
        if line != self._last_remark:  # as it is after a challenge that changed nothing
            self.say(line)
        self._last_remark = line

    def prepare(self, *lines: Line) -> None:
        """Have lines rendered now that will be wanted at once."""
        self.out.prepare(text for line in lines for text in line.wordings)

    def set_background(self, turn: bool, music: bool) -> None:
        wanted = (turn, music and self._options.shared.music)
        if wanted != self._background:
            self._background = wanted
            self.out.set_background(*wanted)

    def repeat(self) -> None:
        self.out.hush()
        for text in filter(self._gate.lets_out, dict.fromkeys(self._said)):
            self.out.say(text)

    def begin_scene(self) -> None:
        self._said, self._inviting, self._invited_at = [], None, -math.inf

    def play(self, name: str) -> None:
        self.out.play(sound(name))

    def play_clip(self, samples: Samples) -> None:
        # A voice from across the room is recorded far more faintly than the announcer speaks.
        peak = max(float(np.abs(samples).max(initial=0)), _FAINTEST)
        self.out.play(samples * np.float32(_CLIP_PEAK / peak))

    def replay(self, shout: Samples) -> None:
        self.play_clip(shout)
        now = self._time.now
        self._replayed = [*self._replayed[-3:], (now, now + len(shout) / RATE + _ECHO_SECONDS)]

    def may_be_echo(self, heard: Heard) -> bool:
        """Nobody knows what else was said in a replayed shout, and it may have been a command."""
        return any(start <= heard.start < end for start, end in self._replayed)

    def hush(self) -> None:
        self.out.hush()

    def _wording(self, line: Line) -> str:
        order = self._rotation.unsaid(line.key)
        if not line.is_remark:
            order = sorted(order, key=bool) + self._rotation.said(line.key)
        for index in order:
            if self._gate.lets_out(line.wordings[index]):
                self._rotation.note(line.key, index)
                return line.wordings[index]
        return next((text for text in line.fallbacks if self._gate.lets_out(text)), "")


Wordings = tuple[str, ...]


class Rotation:
    """Has chance of its own, so that what is said never changes what is dealt."""

    def __init__(self, seed: int | None) -> None:
        self._random = Random(seed)
        self._said: dict[Wordings, list[int]] = defaultdict(list)

    def unsaid(self, line: Wordings) -> list[int]:
        """In a random order."""
        places = [place for place in range(len(line)) if place not in self._said[line]]
        return self._random.sample(places, len(places))

    def said(self, line: Wordings) -> list[int]:
        """The longest ago first."""
        return list(self._said[line])

    def note(self, line: Wordings, place: int) -> None:
        self._said[line] = [*(each for each in self._said[line] if each != place), place]
