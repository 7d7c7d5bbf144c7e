"""The path that all sound takes to the engine, whether live, from a file or in the demo."""

from dataclasses import replace

from loudlib._audio.echo_removal import EchoRemover
from loudlib._audio.samples import Samples, silence
from loudlib._hearing.channels.selection import ChannelSelector
from loudlib._hearing.engine import Engine, Heard
from loudlib._hearing.own_words import OwnWords
from loudlib._hearing.reports import SpeakerEcho


class Pipeline:
    """Times are the engine's: seconds of audio fed. A used engine must have been flushed."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.channels = ChannelSelector(engine.settled)
        self._echo = EchoRemover(engine.settled)
        self._own = OwnWords(self._echo)

    def feed(
        self, samples: Samples, played: Samples | None = None, behind: float = 0.0
    ) -> list[Heard]:
        """The room microphone's next sound. Close microphones are fed to `channels`.

        `played` is what the speaker gave out over the same stretch, before any echo.
        """
        voices = self._echo.process(samples, played)
        return self._recognise(self.channels.feed(samples, voices), behind)

    @property
    def speaker_echo(self) -> SpeakerEcho | None:
        delay, level = self._echo.delay, self._echo.level
        if delay is None or level is None:
            return None
        return SpeakerEcho(round(delay, 1), round(level))

    def announced(self, text: str, start: float, end: float) -> None:
        """Note a line that the announcer has begun, so that its words are not taken."""
        self._own.note(text, start, end)

    def flush(self) -> list[Heard]:
        heard = self._recognise(self.channels.feed(silence(0), self._echo.flush()), 0.0)
        heard += self._recognise(self.channels.flush(), 0.0)
        return heard + self._players(self.engine.flush())

    def _recognise(self, samples: Samples, behind: float) -> list[Heard]:
        return self._players(self.engine.feed(samples, behind)) if len(samples) else []

    def _players(self, heard: list[Heard]) -> list[Heard]:
        return [self._named(each) for each in heard if not self._own.is_hers(each)]

    def _named(self, heard: Heard) -> Heard:
        speaker = self.channels.speaker(heard.start, heard.end)
        return replace(heard, microphone=speaker.microphone, not_from=speaker.not_from)
