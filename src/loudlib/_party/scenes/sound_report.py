"""What the sound check found, with the cures. Left alone, it goes on by itself."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Literal

import numpy as np

from loudlib._audio.samples import RATE, Samples, decibels, silence
from loudlib._hearing.engine import Vocabulary
from loudlib._hearing.reports import SpeakerEcho
from loudlib._party import commands, lines
from loudlib._party.announcing import Line
from loudlib._party.scene import Choice, Scene
from loudlib._party.scenes.engine_change import change_engine, offer_whisper
from loudlib._party.view import View, Viewer

_TRIAL_SECONDS = 20.0
_READING_SECONDS = 25.0
_FINDINGS_SHOWN = 3
_TOO_FAR = "Move the laptop closer to where you sit, or use a phone as a microphone."


@dataclass(frozen=True)
class CheckedWord:
    word: str
    heard: bool
    clip: Samples | None


class WordView(View, frozen=True):
    word: str
    heard: bool | None  # None until its turn is over


class SoundReportView(View, frozen=True):
    headline: str
    checked: list[WordView]
    findings: list[str]


class SoundReport(Scene):
    name = "sound_report"
    settling = 1.0

    def __init__(
        self,
        again: Scene,
        shouts: Sequence[CheckedWord],
        vocabulary: Vocabulary,
        then: Callable[[], None],
        first: bool,
    ) -> None:
        super().__init__(again.context, again.beneath)
        self._again, self._shouts, self._then = again, shouts, then
        self._heard = sum(shout.heard for shout in shouts)
        self._missed = self._heard < len(shouts)
        hearing = self.context.hearing
        clips = [silence(0) if shout.clip is None else shout.clip for shout in shouts]
        self._faults = faults_of(Levels.of(clips), hearing.echo, self._missed)

        self._engine_advice, self._offer_engine = "", False
        self._trial: Future[list[set[str]]] | None = None
        engines = self._engines = hearing.engines
        if self._missed and engines and not engines.busy:
            megabytes = engines.megabytes_for(engines.other)
            if megabytes == 0:
                self._trial = engines.trial(clips, vocabulary)
                self._engine_advice = f"Trying {engines.other.title()} on the same shouts…"
            elif megabytes and engines.other == "whisper":
                self._offer_engine = True
                self._engine_advice = f"Whisper may hear you better. It is {megabytes} MB to fetch."
        self._to_ask = first and not self._trial  # which gives advice of its own

    def enter(self) -> None:
        if not self._findings():
            self.speech.say(lines.LOUD_AND_CLEAR)
        else:
            self.speech.say(lines.WORDS_HEARD(heard=self._heard, of=len(self._shouts)))
            self.speech.say(*map(Line, self._room_findings()[:1]))

    def choices(self) -> list[Choice]:
        choices = [Choice(commands.READY, self._ready, "to play")]
        if not self._findings():
            return choices
        if (engines := self._engines) and self._offer_engine:
            label = f"to {engines.other.title()}"
            change = partial(change_engine, self, engines, self._then)
            choices.append(Choice(commands.CHANGE_ENGINE, change, label, "more"))
        if "loud_speaker" in self._faults:
            choices.append(Choice(commands.TURN_DOWN, self._turn_down, place="more"))
        again = Choice(commands.CHECK_SOUND, lambda: self.go.to(self._again), "again", "more")
        return [*choices, *self.phone_choices() * self._missed, again]

    def tick(self) -> None:
        if self._trial and (self._trial.done() or self.age > _TRIAL_SECONDS):
            self._compare(self._trial)
        elif self._to_ask:
            if self.said_all(least=1.5):
                self._to_ask = False
                offer_whisper(self, self._then)
        elif self.age > _READING_SECONDS or (not self._findings() and self.said_all(least=1.5)):
            self._then()

    def _ready(self) -> None:
        self._then()
        if self._to_ask:
            offer_whisper(self)

    def _compare(self, trial: Future[list[set[str]]]) -> None:
        assert self._engines
        self._trial, self._engine_advice, self.since = None, "", self.time.now
        if not trial.done() or trial.exception():
            return
        found = zip(self._shouts, trial.result(), strict=True)
        heard = sum(shout.word in phrases for shout, phrases in found)
        self._offer_engine = heard > self._heard
        other, current = self._engines.other.title(), self._engines.current.title()
        verdict = f"so I recommend {other}" if self._offer_engine else f"so stay with {current}"
        self._engine_advice = f"{other} caught {heard} of the same shouts, {verdict}."
        self.speech.say(Line(self._engine_advice))

    def _turn_down(self) -> None:
        volume = self.context.options.shared.volume
        if volume not in (0, 25):
            self.context.options.set("volume", 25 if volume == 50 else 50)
            self.speech.tune()
            self.speech.say(lines.TURNED_DOWN)
        else:
            self.speech.say(lines.USE_THE_KNOB)

    def _room_findings(self) -> list[str]:
        hearing = self.context.hearing
        delay = hearing.echo.delay if hearing.echo else 0.0
        findings = [CURES[fault].format(delay=delay) for fault in self._faults]
        if self._missed and not {"noisy", "faint"} & set(self._faults):
            findings.insert(0, hearing.advice or _TOO_FAR)
        return findings

    def _findings(self) -> list[str]:
        engine = [self._engine_advice] * bool(self._engine_advice)
        return self._room_findings()[: _FINDINGS_SHOWN - len(engine)] + engine

    def view(self, viewer: Viewer) -> View:
        count = f"I caught {self._heard} of {len(self._shouts)}"
        headline = count if self._findings() else "Loud and clear!"
        words = [WordView(shout.word, shout.heard) for shout in self._shouts]
        return SoundReportView(headline, words, self._findings())


RoomFault = Literal["noisy", "faint", "loud_speaker", "late_speaker"]

_FRAME = RATE // 20
_CLEAR = 15.0  # decibels that a shout should stand above the room
_FAINT = -45.0  # decibels below full scale
_DROWNED = 3.0  # decibels that the announcer may stand above a shout
_LATE = 1.0  # seconds

CURES: dict[RoomFault, str] = {
    "noisy": "Your shouts barely rise above the room. Move the laptop closer, turn music off, "
    "or use a phone as a microphone.",
    "faint": "You are very faint. Move the laptop closer, or turn its microphone up.",
    "loud_speaker": "At the microphone I am louder than you. Turn the speaker down.",
    "late_speaker": "The speaker lags by {delay:.1f} seconds. I allow for that, but the laptop's "
    "own keeps better time.",
}


@dataclass(frozen=True)
class Levels:
    """In decibels, at the microphone."""

    room: float
    shout: float

    @classmethod
    def of(cls, clips: Sequence[Samples]) -> "Levels | None":
        """Each clip holds a wait and one word."""
        whole = (clip[: len(clip) // _FRAME * _FRAME].reshape(-1, _FRAME) for clip in clips)
        frames = [[decibels(frame) for frame in clip] for clip in whole if len(clip)]
        if not frames:
            return None
        # The third loudest frame, so that a click or a knock is not taken for the word.
        shouts = [sorted(clip)[-3:][0] for clip in frames]
        return cls(float(np.percentile(np.concatenate(frames), 25)), float(np.median(shouts)))


def faults_of(levels: Levels | None, echo: SpeakerEcho | None, missed: bool) -> list[RoomFault]:
    """Worst first. Levels that cost no word are not worth a complaint."""
    faults: list[RoomFault] = []
    if levels and missed and levels.shout < _FAINT:
        faults.append("faint")
    elif levels and missed and levels.shout - levels.room < _CLEAR:
        faults.append("noisy")
    if levels and echo and echo.level > levels.shout + _DROWNED:
        faults.append("loud_speaker")
    if echo and echo.delay > _LATE:
        faults.append("late_speaker")
    return faults
