"""The path that all sound takes to the engine, whether live, from a file or in the demo."""

from dataclasses import replace

from loudlib._audio.echo_removal import Cleaned, EchoRemover
from loudlib._audio.samples import Samples
from loudlib._hearing.channels.selection import ChannelSelector
from loudlib._hearing.engine import Engine, Heard
from loudlib._hearing.own_voice import OwnVoice


class Pipeline:
    """Times are the engine's: seconds of audio fed. A used engine must have been flushed."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.channels = ChannelSelector(engine.settled)
        self.echo = EchoRemover()
        self._own = OwnVoice(engine.settled)

    def feed(
        self, samples: Samples, played: Samples | None = None, behind: float = 0.0
    ) -> list[Heard]:
        """The room microphone's next sound. Close microphones are fed to `channels`.

        `played` is what the speaker gave out over the same stretch, before any echo.
        """
        return self.recognise(self.echo.process(samples, played), behind)

    def recognise(self, cleaned: Cleaned, behind: float = 0.0) -> list[Heard]:
        """In place of `feed`, for sound that has had its echo taken out already."""
        samples = self.channels.feed(cleaned.heard, cleaned.voices)
        self._own.note_room(cleaned)
        return self._feed_engine(samples, behind)

    def flush(self) -> list[Heard]:
        heard = self.recognise(self.echo.flush()) + self._feed_engine(self.channels.flush(), 0.0)
        return heard + self._players(self.engine.flush())

    def _feed_engine(self, samples: Samples, behind: float) -> list[Heard]:
        self._own.note_fed(samples)
        return self._players(self.engine.feed(samples, behind)) if len(samples) else []

    def _players(self, heard: list[Heard]) -> list[Heard]:
        return [each for each in map(self._named, heard) if not self._own.made(each)]

    def _named(self, heard: Heard) -> Heard:
        speaker = self.channels.speaker(heard.start, heard.end)
        return replace(heard, microphone=speaker.microphone, not_from=speaker.not_from)
