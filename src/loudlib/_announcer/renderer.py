"""Gives each line a voice: the natural one if it is ready in time, or else the system's."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterable

from loudlib._announcer.natural_voice import NaturalVoice, join, sentences
from loudlib._announcer.voice import Voice
from loudlib._audio.samples import Samples
from loudlib._models.voices import natural_wanted

_POLL = 0.02
_LOOK_FOR_DOWNLOAD = 2.0
# A laptop that is late with this many of its latest lines keeps to the system's voice.
_TOO_MANY_LATE, _LATEST = 3, 8


class Renderer:
    """One thread renders in the background: first what is being said, then what will be."""

    def __init__(self, natural: NaturalVoice | None = None, system: Voice | None = None) -> None:
        self._natural, self._system = natural or NaturalVoice(), system or Voice()
        self._changed = threading.Condition()
        self._system_names: list[str] = []
        self._natural_names = self._natural.voices()
        self._chosen = ""
        self._loaded: dict[str, bool] = {}  # False for a natural voice that is broken
        self._late: deque[bool] = deque(maxlen=_LATEST)
        self._needed: deque[str] = deque()  # sentences; the first is being rendered
        self._expected: dict[str, None] = {}  # every line that was ever prepared; the last first
        self._ahead: list[str] = []
        self._held = self._closed = False
        threading.Thread(target=self._work, name="renderer", daemon=True).start()

    def voices(self) -> list[str]:
        working = [name for name in self._natural_names if self._loaded.get(name, True)]
        return [*working, *self._system_names]

    def can_speak(self) -> bool:
        """This starts the system's voice, and may take seconds."""
        if self._system.render("Hello") is not None:
            self._system_names = self._system.voices() or ["system"]
        return bool(self.voices())

    def choose(self, voice: str) -> None:
        with self._changed:
            if voice != self._chosen:
                self._chosen = voice
                self._late.clear()
                self._start_over()

    def prepare(self, texts: Iterable[str]) -> None:
        with self._changed:
            for text in reversed(list(texts)):
                if text not in self._expected or text in self._ahead:
                    self._expected[text] = None
                    self._ahead = [*(each for each in self._ahead if each != text), text]
            self._changed.notify_all()

    def hold(self, held: bool) -> None:
        """While held, nothing is rendered ahead."""
        with self._changed:
            self._held = held
            self._changed.notify_all()

    def render(self, text: str, due: Callable[[], float | None]) -> Samples | None:
        """Waits for the natural voice until the time that `due` gives, which may change."""
        if (voice := self._natural_name()) and (
            samples := self._await(text, voice, due)
        ) is not None:
            return samples
        return self._system.render(text, self._chosen)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._natural.close()
        self._system.close()

    def _natural_name(self) -> str | None:
        """The natural voice that should be speaking, if any."""
        if sum(self._late) >= _TOO_MANY_LATE:
            return None
        standard = not self._chosen and natural_wanted()
        names = (name for name in self._natural_names if standard or name == self._chosen)
        return next((name for name in names if self._loaded.get(name, True)), None)

    def _await(self, text: str, voice: str, due: Callable[[], float | None]) -> Samples | None:
        pieces = {each: self._natural.recall(each, voice) for each in sentences(text)}
        missing = [each for each, samples in pieces.items() if samples is None]
        with self._changed:
            self._needed.extend(each for each in missing if each not in self._needed)
            self._changed.notify_all()
        while any(each in self._needed for each in missing):
            if (deadline := due()) is None:
                return None
            # With no system voice to stand in, late is better than never.
            if time.monotonic() > deadline and self._system_names:
                self._late.append(voice in self._loaded)
                return None
            time.sleep(_POLL)
        self._late.append(False)
        pieces |= {each: self._natural.recall(each, voice) for each in missing}
        return join([pieces[each] for each in sentences(text)])

    def _start_over(self) -> None:
        self._ahead = list(self._expected)
        self._changed.notify_all()

    def _work(self) -> None:
        while not self._closed:
            voice = self._natural_name()
            if voice and voice not in self._loaded and (self._needed or not self._held):
                self._loaded[voice] = self._natural.load(voice)
            elif self._needed:
                if voice:
                    self._natural.render(self._needed[0], voice)
                with self._changed:
                    self._needed.popleft()
            elif not self._render_ahead(voice):
                self._rest()

    def _render_ahead(self, voice: str | None) -> bool:
        with self._changed:
            if self._held or not self._ahead:
                return False
            text = self._ahead.pop()
            if voice:  # A sentence at a time, so that a line which is needed now waits for little.
                text, *rest = sentences(text) or [""]
                self._ahead += reversed(rest)
        if voice:
            self._natural.render(text, voice)
        else:
            self._system.render(text, self._chosen)
        return True

    def _rest(self) -> None:
        names = self._natural.voices()
        with self._changed:
            if names != self._natural_names:  # A download has ended.
                self._natural_names = names
                self._start_over()
            elif not (self._closed or self._needed or (self._ahead and not self._held)):
                self._changed.wait(_LOOK_FOR_DOWNLOAD)
