"""What the engine's two ways of listening have in common. Times are frames."""

from abc import ABC, abstractmethod

from loudlib._hearing.engine import Heard
from loudlib._hearing.sayings import Sayings
from loudlib._hearing.whisper.confidence import Confidence
from loudlib._hearing.whisper.priors import Prior
from loudlib._hearing.whisper.recogniser import Recogniser
from loudlib._hearing.whisper.voice_activity import AudioBuffer

_FAINT = 1 / 300  # about what any answer has before it is said


class Decoder(ABC):
    def __init__(
        self, audio: AudioBuffer, recogniser: Recogniser, confidence: Confidence, prior: Prior
    ) -> None:
        self._audio, self._recogniser, self._confidence = audio, recogniser, confidence
        self.prior, self._sayings = prior, Sayings(_FAINT)
        self.since = 0  # nothing before this frame is still to be reported

    @property
    def unreported(self) -> int:
        """The frame from which another decoder can take over, and report nothing twice."""
        return self.since

    @abstractmethod
    def restart(self, since: int) -> None:
        """Forget what has been decoded from that frame on."""

    @abstractmethod
    def advance(self, now: int, behind: float) -> list[Heard]:
        """What has become certain by this frame."""

    @abstractmethod
    def finish(self, now: int) -> list[Heard]:
        """What is left, as if silence followed."""
