"""Sound devices, each held by a process of its own.

Any call into PortAudio may never return once a device or the sound server has gone, and only a
process can be made to give up. A new process also sees the devices of this moment, which a running
PortAudio never does.
"""

import contextlib
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable

import numpy as np

from loudlib._audio import portaudio
from loudlib._audio.portaudio import Kind, Packet
from loudlib._audio.samples import Samples
from loudlib._system.child import Child
from loudlib._system.sleep import SleepDetector
from loudlib._system.trouble import Trouble

# Takes (or fills) frames by channels. It is told when the device asked, and if any were lost.
Callback = Callable[[Samples, float, bool], None]

PATIENCE = 10.0  # seconds for a device to be found, and again to give its first block
_CHECK = 0.05  # seconds
# Checks with no sound. They are counted, not timed, so that our own delays cost a device nothing.
_STALLED, _WAKING = 20, 60
_STALE = 4.0  # Sound this old was made while the game was suspended.
_NO_ANSWER = "The sound system does not answer: check the system's sound settings."


def find_device(kind: Kind, name: str | None) -> str:
    """The full name of the default device, or of the one that has `name` in its name."""
    with contextlib.closing(Child(portaudio.find, kind, name, gone=_NO_ANSWER)) as process:
        return str(process.receive(PATIENCE)["name"])


class _Stream:
    """A running device. `make_callback` is given the rate of its blocks."""

    def __init__(
        self, kind: Kind, name: str | None, make_callback: Callable[[float], Callback]
    ) -> None:
        self._process = Child(portaudio.hold, kind, name, gone=_NO_ANSWER)
        device = self._process.receive(PATIENCE)
        self.name: str = device["name"]
        self.rate: float = device["true_rate"]  # The system may resample it.
        self._callback = make_callback(device["default_samplerate"])
        first = self._process.receive(PATIENCE)
        self._sleep, self._checks_left = SleepDetector(), _WAKING
        self._thread = threading.Thread(target=self._relay, args=[first], name=kind, daemon=True)
        self._thread.start()

    @property
    def alive(self) -> bool:
        """To be asked every `_CHECK` seconds."""
        woke = self._sleep.slept_since() is not None
        self._checks_left = _WAKING if woke else self._checks_left - 1
        return self._thread.is_alive() and self._checks_left > 0

    def close(self) -> None:
        self._process.kill()
        self._thread.join(1)

    def _relay(self, packet: Packet) -> None:
        with contextlib.closing(self._process), contextlib.suppress(Trouble):
            while True:
                at, count, channels, lost, sound = packet
                self._checks_left = max(self._checks_left, _STALLED)
                if not sound:
                    self._callback(frames := np.zeros((count, channels), np.float32), at, lost)
                    self._process.send(frames.tobytes())
                elif time.monotonic() - at < _STALE:
                    self._callback(np.frombuffer(sound, np.float32).reshape(count, -1), at, lost)
                packet = self._process.receive()


class Device(ABC):
    """Keeps a stream open from `start` to `close`. While it cannot, `trouble` says why."""

    kind: Kind

    def __init__(self, name: str | None) -> None:
        self.device = ""  # the full name
        self.rate = 0.0
        self.trouble = ""
        self._name = name
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_open, name=self.kind, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join(1)

    @abstractmethod
    def _make_callback(self, rate: float) -> Callback: ...

    def _lose(self, trouble: str) -> None:
        self.trouble = trouble

    def _keep_open(self) -> None:
        while not self._closing.is_set():
            try:
                with contextlib.closing(_Stream(self.kind, self._name, self._make_callback)) as run:
                    self.device, self.rate, self.trouble = run.name, run.rate, ""
                    while run.alive:
                        if self._closing.wait(_CHECK):
                            return
                self._lose(f'The {self.kind} "{self.device}" has stopped: plug it back in.')
            except Trouble as trouble:
                self._lose(str(trouble))
            # Each try starts a process, so a device that was never there is looked for less often.
            self._closing.wait(1 if self.device else 3)
