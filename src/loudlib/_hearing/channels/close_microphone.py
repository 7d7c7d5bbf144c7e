"""A microphone near one player, brought into step and level with the room's."""

import numpy as np

from loudlib._audio.samples import Samples
from loudlib._audio.tape import Tape
from loudlib._hearing.channels.alignment import find_lag
from loudlib._hearing.channels.calibration import SEGMENT, Calibration
from loudlib._hearing.channels.channel import FRAME, Channel, Powers

_STUDIED = 800  # frames
_STUDY_AT_FIRST, _STUDY_EVERY = 10, 200
_HEADROOM = 0.9
_PEAK_FADES = 0.999  # a frame


class CloseMicrophone:
    """Sound is written by its own time. Every frame number here is the room's."""

    def __init__(self) -> None:
        self.aligned = False
        self.calibration = Calibration()
        self.due = 0  # the frame at which to compare it with the room again
        self._studies = 0
        self._channel = Channel()
        self._lag = 0
        self._learnt = 0
        self._peak = 1e-9

    @property
    def end(self) -> int:
        return self._channel.powers.end - self._lag

    def write(self, samples: Samples, start: int) -> None:
        self._channel.write(samples, start)
        faded = self._peak * _PEAK_FADES ** (len(samples) / FRAME)
        self._peak = max(faded, float(samples.max(initial=1e-9)))

    def powers(self, first: int, last: int) -> Powers:
        return self._own_powers(first, last) / self.calibration.gain

    def sound(self, frame: int) -> Samples:
        """With the background as loud as the room microphone has it, unless that would clip."""
        volume = min(self.calibration.gain**-0.5, _HEADROOM / self._peak)
        return self._channel.sound(frame + self._lag) * np.float32(volume)

    def study(self, now: int, heard: Tape[np.float64], voices: Tape[np.float64]) -> None:
        """`heard` is the room microphone's power, and `voices` the same less the announcer."""
        self._studies += self.aligned
        self.due = now + min(_STUDY_EVERY, _STUDY_AT_FIRST + self._studies**2 // 4)
        first = now - _STUDIED
        lag = find_lag(heard.read(first, now), self._channel.powers.read(first, now))
        # A step of one frame is only rounding, and would be heard as a click.
        if lag is not None and (not self.aligned or abs(lag - self._lag) > 1):
            self.aligned, self._lag = True, lag
        last = min(self.end, voices.end) // SEGMENT * SEGMENT
        first = last - _STUDIED
        fresh = 0
        if self.aligned and last > self._learnt:
            fresh, self._learnt = (last - max(first, self._learnt)) // SEGMENT, last
        room = voices.read(first, last)
        echo = np.maximum(heard.read(first, last) - room, 0)
        self.calibration.learn(room, echo, self._own_powers(first, last), fresh)

    def _own_powers(self, first: int, last: int) -> Powers:
        return self._channel.powers.read(first + self._lag, last + self._lag)
