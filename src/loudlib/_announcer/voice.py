"""Text into sound, by way of a child process that is replaced when it hangs or dies."""

import contextlib
import io
import sys
import threading
import time
from collections import OrderedDict

import numpy as np
import soundfile

from loudlib._announcer.pyttsx3_process import Pyttsx3
from loudlib._announcer.serving import Synthesiser, serve
from loudlib._audio.samples import RATE, Samples, resample
from loudlib._system.child import Child
from loudlib._system.trouble import Trouble

NO_VOICE = "There is no voice: " + (
    "install espeak-ng (sudo apt install espeak-ng)."
    if sys.platform == "linux"
    else "add an English voice in the system's speech settings."
)

_START_DEADLINE = 20.0
_REST = 30.0  # before another try at a voice that would not start
_CACHED_SAMPLES = 600 * RATE
_PEAK = 0.7


def speakable(text: str) -> str:
    """Without what a synthesiser would obey: espeak's control codes, Apple's [[...]], XML."""
    kept = (char if char.isprintable() and char not in "[]<>" else " " for char in text)
    return " ".join("".join(kept).split())


class Voice:
    """The system's voices. Safe to share between threads. The child starts when first needed."""

    _synthesiser: type[Synthesiser] = Pyttsx3

    def __init__(self, deadline: float = 8.0) -> None:
        self._deadline = deadline
        self._lock = threading.Lock()
        self._child: Child | None = None
        self._names: list[str] = []
        self._cache: OrderedDict[tuple[str, str, float], Samples] = OrderedDict()
        self._rest_until = 0.0
        self._closed = False

    @property
    def pid(self) -> int | None:
        child = self._child
        return child.pid if child else None

    def voices(self) -> list[str]:
        with self._lock:
            if not self._names:
                self._running()
            return list(self._names)

    def render(self, text: str, voice: str = "", speed: float = 1.0) -> Samples | None:
        """None if there is no voice, or nothing to say. An unknown voice is the default one."""
        if not any(char.isalnum() for char in text):
            return None
        key = (speakable(text), voice, speed)
        with self._lock:
            if key not in self._cache:
                if (samples := self._ask(*key)) is None:
                    return None
                self._cache[key] = samples
            self._cache.move_to_end(key)
            samples = self._cache[key]
            while sum(map(len, self._cache.values())) > _CACHED_SAMPLES:
                self._cache.popitem(last=False)
            return samples.copy()

    def close(self) -> None:
        self._closed = True
        self._end_child()

    def _ask(self, text: str, voice: str, speed: float) -> Samples | None:
        for _ in range(2):
            if (child := self._running()) is None:
                break
            child.send((text, voice, speed))
            with contextlib.suppress(Trouble):
                return tidy(child.receive(self._deadline))
            self._end_child()
        return None

    def _running(self) -> Child | None:
        if self._child is None and not self._closed and time.monotonic() >= self._rest_until:
            names = None
            with contextlib.suppress(Trouble):
                self._child = child = Child(serve, self._synthesiser, gone=NO_VOICE)
                names = child.receive(max(_START_DEADLINE, self._deadline))
            if names is None or self._closed:
                self._end_child()
                self._rest_until = time.monotonic() + _REST
            else:
                self._names = names
        return self._child

    def _end_child(self) -> None:
        child, self._child = self._child, None
        if child:
            child.close()


def tidy(file: bytes) -> Samples | None:
    """At our rate, at one level whatever the voice, and without the silence at either end."""
    try:
        channels, rate = soundfile.read(io.BytesIO(file), dtype="float32", always_2d=True)
    except soundfile.SoundFileError:
        return None
    samples = resample(channels.mean(axis=1), rate)
    peak = float(np.abs(samples).max(initial=0))
    if peak < 1e-3:
        return None
    sounding = np.flatnonzero(np.abs(samples) > peak / 200)
    return samples[sounding[0] : sounding[-1] + 1] * np.float32(_PEAK / peak)
