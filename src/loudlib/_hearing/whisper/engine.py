"""Whisper behind the engines' interface."""

import re
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from loudlib._audio.samples import RATE, Samples
from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._hearing.whisper.calibration import load_calibration
from loudlib._hearing.whisper.confidence import Confidence
from loudlib._hearing.whisper.decoder import Decoder
from loudlib._hearing.whisper.endpointing import UtteranceDecoder
from loudlib._hearing.whisper.features import FRAME_RATE
from loudlib._hearing.whisper.hypothesis import spelled
from loudlib._hearing.whisper.keyword_spotting import KeywordSpotter
from loudlib._hearing.whisper.lexicon import Lexicon
from loudlib._hearing.whisper.priors import Prior
from loudlib._hearing.whisper.recogniser import Recogniser
from loudlib._hearing.whisper.thresholds import STREAMING
from loudlib._hearing.whisper.voice_activity import AudioBuffer
from loudlib._models.whisper.convert import is_prepared
from loudlib._system.trouble import Trouble
from loudlib._words.spelling import plain

_SHORTEST_CLIP, _LONGEST_CLIP = RATE // 10, 8 * RATE
_FLAT = 1e-4


class WhisperEngine:
    """`recogniser` and `confidence` are for the fitting script, whose own keep a record."""

    name = "whisper"

    def __init__(
        self,
        folder: Path,
        recogniser: Recogniser | None = None,
        confidence: Confidence | None = None,
    ) -> None:
        if not is_prepared(folder):
            raise Trouble(f"The Whisper model in {folder} is incomplete or out of date.")
        self.folder, self._audio = folder, AudioBuffer()
        self._recogniser = recogniser or Recogniser(folder)
        confidence = confidence or Confidence(load_calibration())
        self._calibration = confidence.calibration
        self._no_list = Prior(Vocabulary(), Lexicon(Vocabulary()), self._calibration)
        parts = self._audio, self._recogniser, confidence, self._no_list
        self._utterances, self._keywords = UtteranceDecoder(*parts), KeywordSpotter(*parts)
        self._decoder: Decoder = self._utterances
        self._fed = 0  # samples
        self._now = 0  # the frame up to which the sound has been looked at

    def listen_for(self, vocabulary: Vocabulary) -> None:
        old, lexicon = self._decoder, self._decoder.prior.lexicon
        if vocabulary.wording != old.prior.vocabulary.wording:
            lexicon = Lexicon(vocabulary)
            self._decoder = self._keywords if vocabulary.awaited else self._utterances
            self._decoder.restart(old.since if self._decoder is old else old.unreported)
        self._decoder.prior = Prior(vocabulary, lexicon, self._calibration)

    def feed(self, samples: Samples, behind: float = 0.0) -> list[Heard]:
        heard = []
        self._fed += len(samples)
        for at in range(0, len(samples), RATE):
            block = np.nan_to_num(samples[at : at + RATE], posinf=1, neginf=-1)
            self._audio.add(block)
            while self._now + STREAMING.tick <= self._audio.frames:
                self._now += STREAMING.tick
                heard += self._decoder.advance(self._now, behind)
        return heard

    def flush(self) -> list[Heard]:
        self._now, self._audio.ended = self._audio.frames, True
        heard = self._decoder.finish(self._now)
        self._decoder.restart(-(-self._fed * FRAME_RATE // RATE))
        return heard

    @property
    def settled(self) -> float:
        return min(self._decoder.since / FRAME_RATE, self._fed / RATE)

    def transcribe(self, samples: Samples) -> str:
        sound = np.nan_to_num(samples[:_LONGEST_CLIP])
        if len(sound) < _SHORTEST_CLIP or np.ptp(sound) < _FLAT:
            return ""
        reading = self._recogniser.transcribe(np.pad(sound, _SHORTEST_CLIP), self._no_list)
        return spelled(self._no_list.spelling(reading.hypotheses).words)

    def cannot_hear(self, phrases: Iterable[str]) -> list[str]:
        """Whisper spells as it goes, so it lacks no word that has English letters."""
        return [phrase for phrase in phrases if not re.fullmatch("[a-z ]+", plain(phrase))]
