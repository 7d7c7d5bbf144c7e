"""An engine that is told the answers, for measuring what comes before and after recognition."""

from collections.abc import Iterable

from loudlib._audio.samples import RATE, Samples
from loudlib._hearing.engine import Heard, Vocabulary
from scripts.bench.room.scene import Scene

_PAUSE = 0.25  # after a word, before a real engine knows that it is over
_MARGIN = 0.05  # by which a real engine's times are wide


class Oracle:
    name = "oracle"

    def __init__(self, scene: Scene) -> None:
        wanted = (said for said in scene.said if said.role not in ("talk", "off-list"))
        self._unheard = sorted(wanted, key=lambda said: said.end)
        self.settled = 0.0

    def feed(self, samples: Samples, behind: float = 0.0) -> list[Heard]:
        self.settled += len(samples) / RATE
        over = [said for said in self._unheard if said.end + _PAUSE <= self.settled]
        del self._unheard[: len(over)]
        return [Heard(said.text, said.start - _MARGIN, said.end + _MARGIN) for said in over]

    def listen_for(self, vocabulary: Vocabulary) -> None:
        pass

    def flush(self) -> list[Heard]:
        return []

    def transcribe(self, samples: Samples) -> str:
        return ""

    def cannot_hear(self, phrases: Iterable[str]) -> list[str]:
        return []
