"""The best shouts of a game, in the players' own voices. They stay in memory."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from loudlib._audio.samples import RATE, Samples
from loudlib._hearing.engine import Heard
from loudlib._party import lines
from loudlib._party.announcing import Line
from loudlib._party.devices import Hearing
from loudlib._party.options import Options

_LONGEST = 3.0  # seconds; more is not one shout
_MOST_CLIPS = 200  # in a turn
_MOST_TURNS = 20  # on a reel
_BUZZER_SECONDS = 3.0
_SYLLABLE = RATE // 10


@dataclass(frozen=True)
class Counted:
    """A word that counted."""

    at: float
    word: str
    by: Callable[[], str]  # who may be renamed before it is played back
    seconds_left: float
    real: bool = True  # or else the room may have spelled it any way it liked


@dataclass(frozen=True, eq=False)
class Clip:
    shout: Counted
    sound: Samples


@dataclass(frozen=True)
class Award:
    label: str
    line: Line
    merit: Callable[[Clip], float]  # negative for a clip that cannot have it


def _loudness(clip: Clip) -> float:
    energy = np.cumsum(np.square(clip.sound, dtype=np.float64))
    return float((energy[_SYLLABLE:] - energy[:-_SYLLABLE]).max(initial=0))


def _letters(clip: Clip) -> float:
    return sum(map(str.isalpha, clip.shout.word)) if clip.shout.real else -1


_AWARDS = (
    Award("The loudest", lines.LOUDEST, _loudness),
    Award("The longest word", lines.LONGEST, _letters),
    Award("On the buzzer", lines.ON_THE_BUZZER, lambda c: _BUZZER_SECONDS - c.shout.seconds_left),
)


class Highlights:
    def __init__(self, hearing: Hearing, options: Options) -> None:
        self._hearing, self._options = hearing, options
        self._this_turn: dict[float, tuple[float, Samples]] = {}  # each with its end, by its start
        self._best: list[Clip] = []
        self._loudest: deque[Clip] = deque(maxlen=_MOST_TURNS)

    def record(self, heard: Heard) -> None:
        """At once, since hearing keeps less sound than a turn and its challenges can take."""
        wanted = self._options.shared.replay and 0 < heard.end - heard.start <= _LONGEST
        if wanted and (sound := self._hearing.clip(heard.start, heard.end)) is not None:
            self._this_turn[heard.start] = heard.end, sound
            if len(self._this_turn) > _MOST_CLIPS:
                del self._this_turn[min(self._this_turn)]

    def end_turn(self, counted: Iterable[Counted]) -> None:
        """Forget all but the best of the words that survived the turn's challenges."""
        heard, self._this_turn = self._this_turn, {}
        # A rude word may have been heard only after the one that it followed.
        sounds = {at: s for at, (end, s) in heard.items() if not self._hearing.is_rude(at, end)}
        clips = [Clip(shout, sounds[shout.at]) for shout in counted if shout.at in sounds]
        self._loudest.extend(sorted(clips, key=_loudness)[-1:])
        self._best = [clip for _, clip in _awarded([*self._best, *clips])]

    def reel(self) -> list[Samples]:
        """The loudest of each of the latest turns, and then the best of all."""
        best = [clip for _, clip in self.best()]
        clips = [clip for clip in self._loudest if clip not in best] + best
        return [clip.sound for clip in clips] if best else []

    def best(self) -> list[tuple[Award, Clip]]:
        return _awarded(self._best) if self._options.shared.replay else []


def _awarded(clips: list[Clip]) -> list[tuple[Award, Clip]]:
    """No clip gets two. The last award has the fewest candidates, so it chooses first."""
    awarded: list[tuple[Award, Clip]] = []
    for award in reversed(_AWARDS):
        best = max(clips, key=award.merit, default=None)
        if best and award.merit(best) >= 0:
            awarded.insert(0, (award, best))
            clips = [clip for clip in clips if clip is not best]
    return awarded
