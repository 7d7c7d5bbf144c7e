"""The finale's playback of the best shouts."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from loudlib._audio.samples import RATE, Samples
from loudlib._party.announcing import Line
from loudlib._party.highlights import Award, Clip, Highlights
from loudlib._party.scene import Context
from loudlib._party.view import View

_LINGER = 1.2  # for the laugh


class ShoutView(View, frozen=True):
    label: str
    word: str
    by: str


@dataclass(frozen=True)
class Encore:
    line: Line
    view: ShoutView
    sound: Samples | None


def _encore(award: Award, clip: Clip) -> Encore:
    return Encore(award.line, ShoutView(award.label, clip.shout.word, clip.shout.by()), clip.sound)


class ShoutReplay:
    """Plays them back, each after its introduction. Each is worded only when it is wanted."""

    def __init__(self, context: Context, highlights: Highlights) -> None:
        self._context = context
        self._waiting: list[Callable[[], Encore]] = [
            partial(_encore, *each) for each in highlights.best()
        ]
        self._showing: Callable[[], Encore] | None = None
        self._until: float | None = 0.0  # None while a shout is being introduced

    @property
    def over(self) -> bool:
        return not self._waiting and not self._showing

    def put_first(self, *encores: Callable[[], Encore]) -> None:
        self._waiting[:0] = encores

    def tick(self) -> None:
        context = self._context
        speech, now = context.speech, context.time.now
        if speech.out.busy or now < (self._until or 0.0):
            return
        if self._showing and self._until is None:
            self._until = now + _LINGER
            if (sound := self._showing().sound) is not None:
                speech.replay(sound)
                self._until += len(sound) / RATE
        elif self._waiting:
            self._showing, self._until = self._waiting.pop(0), None
            speech.say(self._showing().line)
        else:
            self._showing = None

    def view(self) -> ShoutView | None:
        return self._showing().view if self._showing else None
