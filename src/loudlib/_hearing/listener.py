"""The path that all sound takes to the engine, whether live, from a file or in the demo."""

from loudlib._hearing.engine import Engine, Heard
from loudlib._sound import Samples


class Listener:
    """Times are seconds of audio fed."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def feed(
        self, samples: Samples, played: Samples | None = None, behind: float = 0.0
    ) -> list[Heard]:
        """`played` is what the speaker gave out over the same stretch, before any echo."""
        return self.engine.feed(samples, behind)

    def announced(self, text: str, start: float, end: float) -> None:
        """Note a line that the announcer has begun, so that its words are not taken."""

    def flush(self) -> list[Heard]:
        return self.engine.flush()
