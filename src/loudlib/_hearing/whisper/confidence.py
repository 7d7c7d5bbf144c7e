"""Whether a phrase counts, is worth asking about, or was never said: two logistic regressions."""

import math
from dataclasses import dataclass
from enum import IntEnum

from loudlib._hearing.whisper.calibration import Against, Calibration, Either, For
from loudlib._hearing.whisper.thresholds import Bar


@dataclass(frozen=True)
class PhraseEvidence:
    """For a phrase in the best transcript of an utterance."""

    odds: For  # as a log, against its listed rivals and all other words, given what the game knows
    log_p: For  # by the model alone
    letters: For  # as a log: noise and talk seldom sound like a long word
    uncalled: Against  # the probability that it was talk or noise, and nothing was called out
    talk: Against  # other words nearby that were about as loud, as a log
    under: Against  # dB under the loudest recent sound
    bias: Either = 1


@dataclass(frozen=True)
class KeywordEvidence:
    """For an awaited phrase, spotted among other voices."""

    odds: For  # as a log, against the real words that any look found at that moment
    log_p: For  # by the model alone, summed over those looks, since one may have cut the word short
    sounds: For  # how many it has, as a log: talk seldom sounds like a long word
    sound_alike: Against  # the probability of real words that sound close. Others may be clues
    command: Against  # they are said less often than the secret
    bias: Either = 1


@dataclass(frozen=True)
class Candidate:
    phrase: str
    start: float
    end: float
    evidence: PhraseEvidence | KeywordEvidence
    bar: Bar


class Verdict(IntEnum):
    IGNORE = 0
    ASK = 1
    ACCEPT = 2


class Confidence:
    def __init__(self, calibration: Calibration) -> None:
        self.calibration = calibration

    def log_odds(self, evidence: PhraseEvidence | KeywordEvidence) -> float:
        spotted = isinstance(evidence, KeywordEvidence)
        weights = self.calibration.keyword if spotted else self.calibration.phrase
        return float(sum(weights[name] * value for name, value in vars(evidence).items()))

    def judge(self, candidate: Candidate, caution: float) -> Verdict:
        odds, bar = self.log_odds(candidate.evidence), candidate.bar
        if odds >= _log_odds(bar.accept) + caution:
            return Verdict.ACCEPT
        return Verdict.ASK if odds >= _log_odds(bar.ask) + min(caution, 0) else Verdict.IGNORE


def _log_odds(chance: float) -> float:
    return math.log(chance / (1 - chance))
