"""From one window of sound to its likeliest hypotheses."""

import math
from pathlib import Path
from typing import NamedTuple

from loudlib._audio.samples import RATE, Samples
from loudlib._hearing.whisper.beam_search import BeamSearch
from loudlib._hearing.whisper.features import FRAME_RATE, log_mel
from loudlib._hearing.whisper.hypothesis import Hypothesis
from loudlib._hearing.whisper.network import Network, Tree
from loudlib._hearing.whisper.priors import Prior
from loudlib._hearing.whisper.thresholds import BEAMS, SEARCH, SPOTTING, Beam
from loudlib._hearing.whisper.tokens import Tokens
from loudlib._models.whisper.checkpoint import Floats
from loudlib._system.trouble import Trouble

# Without an adapter, Whisper stumbles and repeats itself on anything but its usual 30 seconds.
_PUBLISHED_WINDOW = 30 * FRAME_RATE


class Reading(NamedTuple):
    hypotheses: list[Hypothesis]  # best first
    uncalled: float  # the probability that nothing was called out


class Recogniser:
    def __init__(self, folder: Path) -> None:
        try:
            self._network, self._tokens = Network(folder), Tokens(folder)
        except Exception as error:  # ONNX Runtime's errors share no narrower class
            raise Trouble(f"The Whisper model in {folder} is damaged.") from error
        self.adapter = self._network.shape.adapter
        self._latest: tuple[Samples, Tree, Floats] | None = None

    def transcribe(self, sound: Samples, prior: Prior, beam: Beam = BEAMS.full) -> Reading:
        """What the nearest voices said."""
        steps = SEARCH.least_tokens + round(SEARCH.tokens_a_second * len(sound) / RATE)
        return self._search(sound, prior, False, steps, beam)

    def spot(self, sound: Samples, prior: Prior) -> Reading:
        """What was called out on its own, whoever else was talking. Only an adapter can tell."""
        if not self.adapter:
            return Reading([], 0)
        return self._search(sound, prior, True, SPOTTING.longest_call, BEAMS.spotting)

    def _search(self, sound: Samples, prior: Prior, spot: bool, steps: int, beam: Beam) -> Reading:
        tokens = self._tokens
        if not self._latest or self._latest[0] is not sound:  # both tasks share one encoding
            self._latest = None
            mel = log_mel(sound, self._network.shape.mels, 0 if self.adapter else _PUBLISHED_WINDOW)
            tree = self._network.encode(mel)
            self._latest = sound, tree, tree.plant(tokens.prompt, [tokens.transcribe, tokens.spot])
        _, tree, firsts = self._latest
        search = BeamSearch(tree, tokens, prior, beam, rivals=spot)
        hypotheses = search.run(len(tokens.prompt) + spot, firsts[int(spot)], steps)
        return Reading(hypotheses, math.exp(firsts[1, tokens.end]) if self.adapter else 0)
