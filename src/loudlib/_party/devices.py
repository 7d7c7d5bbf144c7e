"""Sound in and out. Live play, the demo and the tests each supply their own."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Protocol

from loudlib._audio.samples import Samples, decibels
from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._hearing.engine_switch import EngineSwitch
from loudlib._hearing.reports import SpeakerEcho
from loudlib._party.timeline import Timeline
from loudlib._words.decency import is_rude


class SoundOut(Protocol):
    """The announcer. No call may wait."""

    @property
    def busy(self) -> bool: ...
    @property
    def caption(self) -> str: ...
    @property
    def trouble(self) -> str: ...
    def say(self, text: str, urgent: bool = False) -> None: ...
    def prepare(self, texts: Iterable[str]) -> None: ...
    def play(self, samples: Samples) -> None: ...
    def hush(self) -> None: ...
    def configure(self, voice: str, volume: float) -> None: ...
    def set_background(self, turn: bool, music: bool) -> None: ...
    def voices(self) -> list[str]: ...


class SoundIn(Protocol):
    """Hearing. No call may wait. Times are on the caller's clock."""

    def listen_for(self, vocabulary: Vocabulary) -> None: ...
    def clip(self, start: float, end: float) -> Samples | None: ...


class NoMicrophone:
    """For play by keyboard alone."""

    def listen_for(self, vocabulary: Vocabulary) -> None:
        pass

    def clip(self, start: float, end: float) -> Samples | None:
        return None


class Captions:
    """A silent announcer on any clock: each line takes as long as it would to say."""

    trouble = ""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._lines: deque[tuple[float, str]] = deque()  # when each ends

    @property
    def caption(self) -> str:
        while self._lines and self._lines[0][0] <= self._clock():
            self._lines.popleft()
        return self._lines[0][1] if self._lines else ""

    @property
    def busy(self) -> bool:
        return bool(self.caption)

    def say(self, text: str, urgent: bool = False) -> None:
        if urgent:
            self.hush()
        start = self._lines[-1][0] if self.busy else self._clock()
        self._lines.append((start + 0.3 + len(text) / 16, text))

    def hush(self) -> None:
        self._lines.clear()

    def prepare(self, texts: Iterable[str]) -> None:
        pass

    def play(self, samples: Samples) -> None:
        pass

    def configure(self, voice: str, volume: float) -> None:
        pass

    def set_background(self, turn: bool, music: bool) -> None:
        pass

    def voices(self) -> list[str]:
        return []


_BACKGROUND_DECIBELS = 10.0
_ACROSS_THE_ROOM_DECIBELS = 8.0  # under a voice beside the microphone
_SEATED_SECONDS = 300.0  # a round, and the talk after it
_LATE_START = 0.5  # by which an engine may miss the beginning of a word amid talk
_MARGIN = 0.15  # of sound either side of a word


class Hearing:
    def __init__(self, source: SoundIn, time: Timeline) -> None:
        self._source, self._time = source, time
        self._requests: deque[float] = deque(maxlen=5)  # how loud the latest were
        self._latest_request: Heard | None = None
        self._seated_until = 0.0
        self.advice = ""  # how the room could be heard better
        self.echo: SpeakerEcho | None = None
        self.engines: EngineSwitch | None = None  # only in live play with a microphone
        self._rude: deque[Heard] = deque(maxlen=100)

    def note(self, heard: Heard) -> None:
        if is_rude(heard.text):
            self._rude.append(heard)

    def is_rude(self, start: float, end: float) -> bool:
        """Whether a clip of this stretch would hold a rude word."""
        return any(h.start < end + _MARGIN and start - _MARGIN < h.end for h in self._rude)

    def loudness(self, heard: Heard) -> float | None:
        clip = self.clip(heard.start, heard.end)
        return None if clip is None or not len(clip) else decibels(clip)

    @property
    def command(self) -> Heard | None:
        """The one being obeyed, if it was spoken."""
        heard = self._latest_request
        return heard if heard and heard.start == self._time.spoken else None

    def sound_of_command(self) -> Samples | None:
        heard = self.command
        return self.clip(heard.start - _LATE_START, heard.end) if heard else None

    def note_request(self, heard: Heard) -> None:
        self._latest_request = heard
        if (loudness := self.loudness(heard)) is not None:
            self._requests.append(loudness)

    def note_seated(self) -> None:
        """One player has sat down beside the microphone, so the others will seem faint."""
        self._seated_until = self._time.now + _SEATED_SECONDS

    def is_background(self, heard: Heard) -> bool:
        """Far fainter than any of the voices that have lately talked to the game."""
        loudness = self.loudness(heard) if self._requests else None
        seated = heard.start < self._seated_until
        under = _BACKGROUND_DECIBELS + _ACROSS_THE_ROOM_DECIBELS * seated
        return loudness is not None and loudness < min(self._requests) - under

    def clip(self, start: float, end: float) -> Samples | None:
        if self.is_rude(start, end):
            return None
        to_clock = self._time.to_clock
        return self._source.clip(to_clock(start - _MARGIN), to_clock(end + _MARGIN))
