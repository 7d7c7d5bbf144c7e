"""Finding speech, and where it ends, by its level against the room's own. Times are frames."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from loudlib._audio.samples import RATE, Samples
from loudlib._audio.tape import Tape, sound_tape
from loudlib._hearing.whisper.features import FRAME_RATE, HOP, SPAN, WINDOW
from loudlib._hearing.whisper.thresholds import ACTIVITY
from loudlib._models.whisper.checkpoint import Floats

_KEPT = 30  # seconds: the longest window that Whisper takes
_SILENT = -88.0  # dB of full scale
_HERTZ = np.fft.rfftfreq(SPAN, 1 / RATE)
# Hum and rumble are left out, and the weak consonants lifted.
_WEIGHTS = (_HERTZ > 150) * np.minimum(_HERTZ / 1000, 1.5) * 2 / (SPAN * (WINDOW**2).sum())


class Endpoint(IntEnum):
    NONE = 0
    EARLY = 1  # a hush, which may yet turn out to be inside a word
    FINAL = 2


@dataclass(frozen=True)
class Segment:
    start: int
    end: int
    endpoint: Endpoint
    peak: float  # this and the rest are in dB
    floor: float  # the room at its quietest lately
    murmur: float  # its median
    loudest: float

    @property
    def under(self) -> float:
        return self.loudest - self.peak

    @property
    def is_background(self) -> bool:
        """Well under the players, and hardly above the talk around it."""
        quiet = self.under > ACTIVITY.background_under
        return quiet and self.peak - self.murmur < ACTIVITY.background_above_murmur

    @property
    def is_slight(self) -> bool:
        """A click, or a breath after a word."""
        faint = self.under > ACTIVITY.breath_under
        return self.end - self.start < (ACTIVITY.breath if faint else ACTIVITY.click)


class AudioBuffer:
    """The last few seconds of sound, and the level of each frame."""

    def __init__(self) -> None:
        self._samples = sound_tape(_KEPT)
        self._levels = Tape(_KEPT * FRAME_RATE, np.float32(_SILENT))
        self._power = np.zeros(0, np.float32)  # of the last two frames
        self.ended = False  # until more is added, silence is taken to follow

    @property
    def frames(self) -> int:
        return self._levels.end

    def add(self, samples: Samples) -> None:
        self.ended = False
        self._samples.write(self._samples.end, samples)
        fresh = self._samples.read(self.frames * HOP, self._samples.end)
        if len(fresh) >= SPAN:
            spectrum = np.fft.rfft(sliding_window_view(fresh, SPAN)[::HOP] * WINDOW)
            power = ((spectrum.real**2 + spectrum.imag**2) * _WEIGHTS).sum(axis=1)
            recent = np.concatenate([self._power if len(self._power) else power[[0, 0]], power])
            smooth = (recent[2:] + recent[1:-1] + recent[:-2]) / 3
            levels = 10 * np.log10(smooth + 10 ** (_SILENT / 10))
            self._power = recent[-2:]
            self._levels.write(self.frames, levels.astype(np.float32))

    def levels(self, start: int, end: int) -> Floats:
        return self._levels.read(max(0, start), min(end, self.frames))

    def sound(self, start: int, end: int) -> Samples:
        sound = self._samples.read(max(0, start) * HOP, min(end * HOP, self._samples.end))
        # The model writes no word that runs up to the end of its window.
        return np.pad(sound, (0, ACTIVITY.final_hush * HOP)) if self.ended else sound

    def peak(self, start: int, end: int) -> float:
        return float(self.levels(start, end).max(initial=_SILENT))

    def quietest(self, start: int, end: int) -> int:
        levels = self.levels(start, end + 1)
        return start + int(levels.argmin()) if len(levels) else start


def find_segment(audio: AudioBuffer, since: int, now: int) -> Segment | None:
    """The sound that stands out between `since` and `now`, once there is any."""
    levels, it = audio.levels(since, now), ACTIVITY
    if (peak := audio.peak(since, now)) < _SILENT + it.above_silence:
        return None
    room = np.sort(audio.levels(now - it.memory, now))
    floor, murmur = float(room[len(room) // 10]), float(room[len(room) // 2])
    # What is left of an earlier word only fades; a new one rises.
    troughs = np.minimum.accumulate(audio.levels(since - it.rise_frames, now))[-len(levels) :]
    if peak < floor + it.above_floor or (since > 0 and (levels - troughs).max() < it.rise):
        return None
    over_room = np.clip(murmur + it.edge_above_murmur, *np.add(floor, it.edge_above_floor))
    edge = np.clip(over_room, *np.subtract(peak, it.edge_under_peak))
    sounding = np.flatnonzero(levels > edge)
    # It begins with its first strong frame, and whatever soft sound leads straight up to that.
    onset = max(
        edge, np.clip(murmur + it.onset_above_murmur, *np.subtract(peak, it.onset_under_peak))
    )
    start = first_strong = int(np.argmax(levels > onset))
    for frame in sounding[(sounding < start) & (sounding >= first_strong - it.soft_onset)][::-1]:
        start = int(frame) if start - frame <= it.onset_gap else start
    end = int(sounding[-1]) + 1
    hush, endpoint = len(levels) - end, Endpoint.NONE
    # Echo and other talk may linger, so a word is also over once its strong part is well past.
    strong = int(np.flatnonzero(levels > peak - it.strong_under_peak)[-1]) + 1
    faded = len(levels) - strong if hush >= it.onset_gap or peak - floor < it.clean_range else 0
    if hush >= it.final_hush or faded >= it.final_fade:
        endpoint = Endpoint.FINAL
    elif hush >= it.early_hush or faded >= it.early_fade:
        endpoint = Endpoint.EARLY
    if endpoint and hush < it.cut_after:
        end = min(end, strong + it.tail)
    return Segment(since + start, since + end, endpoint, peak, floor, murmur, float(room[-1]))
