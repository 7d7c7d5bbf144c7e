"""Learns what the speaker and the room do to a sound, so that its echo can be subtracted."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from loudlib._audio.samples import RATE, Samples

FRAME = RATE // 50
BINS = FRAME + 1
TAPS = 24  # frames of reverberation
# Both count the 0.2 s that sound spends in the buffers of our own two devices.
USUAL_DELAY = round(0.7 * RATE)  # up to a television on a cable, or most Bluetooth speakers
LONGEST_DELAY = round(3.2 * RATE)  # AirPlay lags by about two seconds

Powers = NDArray[np.floating]

_RADIANS = np.linspace(0, np.pi, BINS, dtype=np.float32)
_SPILL = 0.01
# Little is played above 7.3 kHz, and a fraction of a sample's delay is ill defined there. Left to
# themselves, those weights grow within minutes until the filter adds more than it takes away.
_KEPT = 1 - 0.01 * np.clip((np.arange(BINS, dtype=np.float32) - 290) / 20, 0, 1)
_FORGETTING = 0.0005
_MOST_DRIFT = 3e-4
_SETTLING = 15  # frames in which a new delay finds its fraction of a sample, which is no drift
_OVERCAUTION = 6  # The filter doubts itself some twenty times more than it need.


def power_of(spectrum: NDArray[np.complexfloating]) -> Powers:
    return np.asarray(spectrum.real**2 + spectrum.imag**2)


def find_delay(heard: Samples, played: Samples, known: int | None) -> int | None:
    """How many samples the echo lags by, if that is plain and plainly not `known`.

    Both end at the same moment, and `played` is longer by the longest delay to look for.
    """
    longest = len(played) - len(heard)
    size = 1 << (len(played) - 1).bit_length()
    fade = np.minimum(1, np.arange(len(played), 0, -1, dtype=np.float32) / 160)
    ramp = fade[-len(heard) :] * fade[-len(heard) :][::-1]
    source = np.fft.rfft(played * fade, size)
    cross = source * np.fft.rfft(heard * ramp, size).conj()
    # Every frequency that was really played gets an equal vote, which gives one sharp peak.
    strength = np.abs(source)
    cross *= strength / (strength + strength.max() / 300 + 1e-9) / (np.abs(cross) + 1e-12)
    match = np.abs(np.fft.irfft(cross, size)[: longest + 1])[::-1]
    best = int(match.argmax())
    # A steady note matches itself at every period, so its best peak has rivals.
    rivals = np.concatenate([match[: max(0, best - 16)], match[best + 400 :]])
    if match[best] <= max(8 * match.mean(), 1.4 * rivals.max()):
        return None
    if np.count_nonzero(played[longest - best :][: len(heard)]) < 2 * FRAME:
        return None
    if known is not None and match[best] <= 2 * match[max(0, known - 2) : known + 3].max():
        return None
    return best


@dataclass(frozen=True)
class Echo:
    """What one frame is thought to hold."""

    wave: Samples
    power: Powers  # from loudness alone, so it holds even when `wave` is out of step
    misfit: Powers  # by how much `wave` may be wrong


@dataclass
class Drift:
    """Of the microphone's clock against the speaker's. It is carried across silences of a minute,
    so the longer it has been followed, the less one frame may change it."""

    rate: float = 0.0
    followed: float = 0.0  # frames

    def learn(self, late: float, weight: float) -> None:
        self.followed += weight
        pace = 0.002 * max(0.1, 1 / (1 + self.followed / 300))
        self.rate = min(_MOST_DRIFT, max(-_MOST_DRIFT, self.rate + pace * weight * late / FRAME))


class EchoPath:
    """A delay and then a partitioned Kalman filter in the frequency domain.

    It learns slowly where the error is large, so players who talk over the speaker do not upset it.
    In every method `played` is all that was played lately, up to the end of the frame in hand.
    """

    def __init__(self, delay: float, heard: Samples, played: Samples, drift: Drift) -> None:
        """Starts by learning from `heard`, apart from its last frame."""
        self.delay, self.drift = delay, drift
        gain = heard.var() / (played[: len(played) - round(delay)][-len(heard) :].var() + 1e-9)
        shape = 0.7 ** np.abs(np.arange(TAPS, dtype=np.float32) - 0.5)[:, None]
        self._prior = np.repeat(np.float32(0.3 * gain) * shape, BINS, axis=1)
        self._doubt = self._prior.copy()
        self._weights = np.zeros((TAPS, BINS), np.complex64)
        self._sources = np.zeros((TAPS, BINS), np.complex64)
        self._unexplained: Powers = np.zeros(BINS, np.float32)
        for _ in range(2):
            self.move(delay, played[: FRAME - len(heard)])
            for ago in range(len(heard) - FRAME, 0, -FRAME):
                self.step(heard[-ago - FRAME : -ago], played[:-ago])

    def move(self, delay: float, played: Samples) -> None:
        """Samples were lost, or a device was reopened. The room is still the same."""
        self.delay, self._settling = delay, _SETTLING
        for tap in range(TAPS):
            self._sources[tap] = self._source(played[: -FRAME * (tap + 1)])

    def wait(self, count: int) -> None:
        self.delay = min(LONGEST_DELAY, max(0.0, self.delay + self.drift.rate * count))

    def unsettle(self) -> None:
        """Be ready to learn again: the volume was changed, or the laptop moved."""
        self._doubt = np.maximum(self._doubt, 0.1 * power_of(self._weights))

    def step(self, heard: Samples, played: Samples) -> Echo:
        self._sources[1:] = self._sources[:-1]
        self._sources[0] = self._source(played)
        wave = np.fft.irfft((self._weights * self._sources).sum(axis=0))[FRAME:]
        padded = np.pad(np.array([heard - wave, wave], np.float32), ((0, 0), (FRAME, 0)))
        error, echo = np.fft.rfft(padded)

        loudness, strength = power_of(self._sources), power_of(self._weights)
        shares = self._doubt * loudness
        misfit = shares.sum(axis=0)
        self._unexplained = (self._unexplained + power_of(error)) / 2
        # A faint frequency holds mostly what spills over from the others, so it learns slowly.
        total = misfit + _SPILL * misfit.mean() + 3 * self._unexplained + 1e-9
        change = np.fft.irfft(self._doubt * self._sources.conj() * (error / total))
        change[:, FRAME:] = 0
        self._weights = _KEPT * self._weights + np.fft.rfft(change)
        # Under the textbook rate, since one frame of speech is so like the last.
        self._doubt *= 1 - 0.3 * shares / total
        self._doubt += _FORGETTING * (strength + 0.001 * self._prior - self._doubt)

        # Two devices' clocks never quite agree. An echo that is late leaves an error shaped like
        # its own slope, and following that keeps the filter in step.
        slope = -1j * _RADIANS * echo
        late = float(((error * slope.conj()).real / total).sum())
        late /= float((power_of(slope) / total).sum()) + 10
        # A voice over the echo leaves an error too, which says nothing about the clocks.
        weight = min(1.0, float(wave.var() / (heard.var() + 1e-12))) ** 2
        self.delay += 0.15 * weight * late
        self._settling -= 1
        if self._settling < 0:
            self.drift.learn(late, weight)
        self.wait(FRAME)
        power = (strength * loudness).sum(axis=0) / 2
        return Echo(wave.astype(np.float32), power, misfit / _OVERCAUTION)

    def _source(self, played: Samples) -> NDArray[np.complex64]:
        """Two frames, shifted so that their first echo falls just inside the filter."""
        shift = max(0.0, self.delay - FRAME // 2)
        end = len(played) - round(shift)
        turn = np.exp(-1j * _RADIANS * (shift - round(shift)))
        return np.asarray(np.fft.rfft(played[end - 2 * FRAME : end]) * turn, np.complex64)


class Rival:
    """A path learnt afresh, which races the one in use."""

    _LEAD = 0.4  # in the logarithm of the energy left, over the last second or so
    _FRAMES = 300

    def __init__(self, to: EchoPath, heard: Samples, played: Samples) -> None:
        self.path = EchoPath(to.delay, heard, played, replace(to.drift))
        self._lead, self._frames = 0.0, 0

    @property
    def has_won(self) -> bool:
        return self._lead > self._LEAD

    @property
    def has_lost(self) -> bool:
        return self._frames > self._FRAMES

    def step(self, heard: Samples, played: Samples, other: Echo) -> None:
        own = self.path.step(heard, played)
        theirs, ours = (float((heard - each.wave).var()) + 1e-12 for each in (other, own))
        self._lead += 0.02 * (math.log(theirs / ours) - self._lead)
        self._frames += 1
