"""Three synthetic players around the real program, who count what it fails to answer."""

import threading
import time
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from typing import Any

import numpy as np

from loudlib._audio.samples import Samples, silence
from scripts.bench import kokoro
from scripts.bench.room.acoustics import gain, levelled, reverberated, simulated_room

TALK = (
    "I really do not think that one should have counted.",
    "Could somebody move over a little, so that I can see?",
    "It was much easier the last time we tried.",
    "Does anybody want anything while I am up?",
)
_TALK_UNDER = 20  # decibels
_LOUDER = 3  # so that they are about as loud as the announcer
_ECHO = 0.3  # the share of each voice that comes by way of the walls
_TAIL = 0.2  # seconds of echo played after the last word
_PATIENCE = 3.0
_MARKS = ("accepted", "refused", "doubted")


class Table:
    program: Any

    def __init__(self, room: Any, voices: Sequence[str], verbose: bool) -> None:
        """The first three `voices` play, of whom the third only decodes. The others chat."""
        self._room, self._voices, self._verbose = room, voices, verbose
        self._response = simulated_room(np.random.default_rng(0))
        self._began, self._shown = 0.0, 0
        self._asked: Counter[str] = Counter()
        self.requests = 0
        self.ignored: list[str] = []
        self.asked: list[str] = []  # she asked first
        self.typed: list[str] = []  # after every way of saying it had failed
        self.unmarked: list[str] = []
        self.marks: list[float] = []  # seconds from the end of a shout

    def rehearse(self, texts: Sequence[str], voices: Sequence[int | None] = (None,)) -> None:
        """Render now, so that the game has the processor to itself."""
        for text, voice in zip(texts, cycle(voices)):
            self._sound(text, voice)

    @contextmanager
    def seated(self, program: Any) -> Iterator[None]:
        lines = [levelled(kokoro.speak(*each)) for each in zip(TALK, cycle(self._voices[3:]))]
        over = threading.Event()

        def chat() -> None:
            for line in cycle(lines):
                if over.wait(0.3):
                    return
                self._room.play(_LOUDER * gain(-_TALK_UNDER) * reverberated(line, self._response))

        (chatting := threading.Thread(target=chat)).start()
        self.program, self._began = program, time.monotonic()
        try:
            yield
        finally:
            over.set()
            chatting.join()

    def now(self) -> float:
        return time.monotonic() - self._began

    @property
    def view(self) -> Any:
        return self.program.view

    @property
    def scene(self) -> str:
        return str(self.view["scene"])

    def count(self, *kinds: str) -> int:
        return sum(event["type"] in kinds for event in self.program.events)

    def unasked(self) -> list[str]:
        return list((Counter(self.program.of("obeyed", "command")) - self._asked).elements())

    def pause(self, seconds: float) -> None:
        self._until(lambda: False, seconds)

    def wait_for(self, scene: str, patience: float = 30.0) -> bool:
        return self._until(lambda: self.scene == scene, patience)

    def listen(self, unless: Sequence[str] = ()) -> str:
        """Let the announcer finish, unless a clock or a lesson is running. Gives the scene."""

        def quiet() -> bool:
            talking = self.view["caption"] or self.view.get("shout")  # or the replay
            return not talking or self.scene in ("playing", "lesson", *unless)

        self.pause(0.2)
        while self._until(quiet, 60) and self.scene not in ("playing", *unless):
            self.pause(0.4)  # between two lines
            if quiet():
                break
        return self.scene

    def say(self, *texts: str, voices: Sequence[int | None] = (None,), gap: float = 0.0) -> float:
        """Gives the time at which the last word ended."""
        self._log(" / ".join(texts))
        sounds = map(self._sound, texts, cycle(voices))
        dry = np.concatenate([part for sound in sounds for part in (silence(gap), sound)])
        dry = np.concatenate([dry, silence(_TAIL)])
        wet = reverberated(dry, self._response)[: len(dry)]
        self._room.play(_LOUDER * ((1 - _ECHO) * dry + _ECHO * wet))
        return self.now() - _TAIL

    def shout(
        self, text: str, voice: int | None = None, marked: Callable[[], object] | None = None
    ) -> None:
        before = self.count(*_MARKS)
        ended = self.say(text, voices=(voice,))
        if self._until(marked or (lambda: self.count(*_MARKS) > before), _PATIENCE):
            self.marks.append(self.now() - ended)
        else:
            self.unmarked.append(text)
        self.pause(0.8)

    def request(self, command: str, ways: Sequence[str], voice: int | None = None) -> float:
        """Ask until it is obeyed, each time in other words. Gives the time of the first try."""

        def replies(kind: str) -> int:
            return int(self.program.of(kind, "command").count(command))

        began, scene, obeyed = self.now(), self.scene, replies("obeyed")
        self._asked[command] += 1
        for attempt in range(3):
            text = ways[(self._asked[command] - 1 + attempt) % len(ways)]
            self.requests += 1
            self.say(text, voices=(voice,))
            self._until(lambda: replies("obeyed") > obeyed or self.view["question"], _PATIENCE)
            if replies("obeyed") == obeyed and self.view["question"]:
                self.asked.append(text)
                self.pause(0.8)  # to take the question in
                self.say("Yes." if self.program.of("asked", "command")[-1] == command else "No.")
            if self._until(
                lambda: replies("obeyed") > obeyed, 2 * bool(self.view["question"]) + 0.3
            ):
                break
            self.ignored.append(text)
            if self.scene != scene:
                break
        else:
            self.typed.append(command)
            self.program.type(command)
        self.pause(0.2)
        return began

    def _sound(self, text: str, voice: int | None) -> Samples:
        name = self._voices[zlib.crc32(text.encode()) % 2 if voice is None else voice]
        return levelled(kokoro.speak(text if text[-1] in ".!?" else f"{text}!", name))

    def _until(self, done: Callable[[], object], patience: float) -> bool:
        deadline = time.monotonic() + patience
        while not done():
            if time.monotonic() > deadline:
                return False
            time.sleep(0.02)
        return True

    def _log(self, text: str) -> None:
        if self._verbose:
            for event in self.program.events[self._shown :]:
                self._shown += 1
                print("       ", *event.values())
            print(f"{self.now():6.1f}  {text}", flush=True)
