"""Says lines one after another, as sound if it can and as captions always. Nothing here blocks."""

import math
import threading
import time
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from loudlib._announcer.mixer import Mixer, Sounding
from loudlib._announcer.music import FADE, tune
from loudlib._announcer.renderer import Renderer
from loudlib._announcer.speaker import Speaker
from loudlib._announcer.voice import NO_VOICE
from loudlib._audio.playback import Playback
from loudlib._audio.samples import RATE, Samples
from loudlib._models.voices import fetch_in_background

_TICK = 0.02
_BREATH = 0.25  # between lines, and for the end of one to leave the speaker
_LINGER = 1.5  # of a caption
_NATURAL_PATIENCE = 0.8  # then the system's voice says the line
_RENDER_PATIENCE = 3.0  # then its caption stands in
_CALL_WORDS = 4
_STALE = 2.5
_TOGETHER = 0.2


def reading_time(text: str) -> float:
    return 0.6 + len(text) / 17


@dataclass(eq=False)
class _QueuedLine:
    text: str
    asked: float
    rendered: bool = False
    samples: Samples | None = None
    shown: float = math.inf
    sounding: Sounding | None = None
    over: float = math.inf

    @property
    def is_call(self) -> bool:
        return len(self.text.split()) <= _CALL_WORDS


class Announcer:
    def __init__(
        self, playback: Playback, speaker_name: str | None = None, sound: bool = True
    ) -> None:
        self._changed = threading.Condition()
        self._lines: deque[_QueuedLine] = deque()  # the first is being said
        self._caption, self._caption_until = "", 0.0
        self._voice_trouble = ""
        self._download: threading.Thread | None = None
        self._tune: Samples | None = None
        self._closed = False
        self._mixer = Mixer(playback)
        self._renderer = Renderer() if sound else None
        self._speaker = Speaker(self._mixer, speaker_name) if sound else None
        threading.Thread(target=self._conduct, name="announcer", daemon=True).start()
        if self._renderer:
            arguments = (self._renderer,)
            threading.Thread(target=self._render, args=arguments, name="lines", daemon=True).start()

    @property
    def busy(self) -> bool:
        return bool(self._lines)

    @property
    def caption(self) -> str:
        with self._changed:
            return self._caption if time.monotonic() < self._caption_until else ""

    @property
    def trouble(self) -> str:
        return (self._speaker.trouble or self._voice_trouble) if self._speaker else ""

    def voices(self) -> list[str]:
        return self._renderer.voices() if self._renderer else []

    def configure(self, voice: str, volume: float) -> None:
        """`volume` runs from 0 to 1."""
        if self._renderer:
            self._renderer.choose(voice)
            if not voice:  # Not sooner: a first launch needs the network for its speech model.
                self._download = self._download or fetch_in_background()
        self._mixer.volume = min(1.0, max(0.0, volume))

    def say(self, text: str, urgent: bool = False) -> None:
        with self._changed:
            if urgent:
                self.hush()
            waiting = [line.text for line in self._lines][1:]
            if text.strip() and waiting[-1:] != [text] and not self._closed:
                self._lines.append(_QueuedLine(text, time.monotonic()))
                self._advance()
                self._changed.notify_all()

    def prepare(self, texts: Iterable[str]) -> None:
        """Render these before they are needed, and before any that were asked for earlier."""
        if self._renderer:
            self._renderer.prepare(texts)

    def set_background(self, turn: bool, music: bool) -> None:
        """In a `turn`, lines wait for a gap, nothing is rendered ahead and no music plays."""
        self._mixer.turn = turn
        if self._renderer:
            self._renderer.hold(turn)
            with self._changed:
                self._tune = tune() if music and not turn else None
                self._accompany()

    def play(self, samples: Samples) -> None:
        if self._audible:
            self._mixer.add(samples)

    def hush(self) -> None:
        """Stop talking. Effects ring on."""
        with self._changed:
            if self._lines and self._lines[0].sounding:
                self._mixer.cut(self._lines[0].sounding)
            self._lines.clear()
            self._accompany()
            self._caption_until = 0.0

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self.hush()
            self._changed.notify_all()
        if self._renderer:
            self._renderer.close()
        if self._speaker:
            self._speaker.close()

    @property
    def _audible(self) -> bool:
        return self._speaker is not None and not self._speaker.trouble and not self._closed

    def _conduct(self) -> None:
        with self._changed:
            while not self._closed:
                self._advance()
                self._accompany()
                self._changed.wait(_TICK if self._lines else None)

    def _accompany(self) -> None:
        """The music has faded by the last word, since that is when the room answers."""
        last = self._lines[-1].sounding if self._lines else None
        talking = bool(self._lines) and (last is None or len(last.rest) > FADE * RATE)
        self._mixer.loop(self._tune if talking else None)

    def _advance(self) -> None:
        now = time.monotonic()
        if self._lines and now >= self._lines[0].over:
            self._lines.popleft()
            self._caption_until = now + _LINGER
            while self._overtaken(now):
                self._lines.popleft()
        if not self._lines:
            return
        line = self._lines[0]
        line.shown = min(line.shown, now)
        self._caption, self._caption_until = line.text, math.inf
        if line.sounding:
            if not self._audible:
                line.sounding, line.over = None, line.shown + reading_time(line.text)
            elif not len(line.sounding.rest):
                line.over = min(line.over, now + _BREATH)
        elif line.over == math.inf:
            if line.samples is not None and self._audible:
                line.sounding = self._mixer.say(line.samples)
                # Even a speaker that stalls without saying so cannot hold up the game.
                line.over = now + len(line.samples) / RATE + 3
            elif line.rendered or not self._audible or now > line.shown + _RENDER_PATIENCE:
                line.over = line.shown + reading_time(line.text)

    def _overtaken(self, now: float) -> bool:
        """A short call that has waited gives way to a later one, but not to its own other half."""
        if len(self._lines) < 2:
            return False
        line = self._lines[0]
        later = next((each for each in self._lines if each.asked > line.asked + _TOGETHER), None)
        return (
            later is not None
            and now > line.asked + _STALE
            and later.is_call
            and all(each.is_call for each in self._lines if each.asked < later.asked)
        )

    def _render(self, renderer: Renderer) -> None:
        self._voice_trouble = "" if renderer.can_speak() else NO_VOICE
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._unrendered())
                if (line := self._unrendered()) is None:
                    return
            samples = renderer.render(line.text, partial(self._due, line))
            if any(char.isalnum() for char in line.text):
                self._voice_trouble = NO_VOICE if samples is None else ""
            with self._changed:
                line.samples, line.rendered = samples, True
                self._changed.notify_all()

    def _unrendered(self) -> _QueuedLine | None:
        return next((line for line in self._lines if not line.rendered), None)

    def _due(self, line: _QueuedLine) -> float | None:
        """When the room will have waited long enough for it; None once it is not wanted."""
        with self._changed:
            return line.shown + _NATURAL_PATIENCE if line in self._lines else None
