"""Whether a phrase counts, is worth asking about, or was never said: two logistic regressions."""

from dataclasses import dataclass
from enum import IntEnum

from loudlib._hearing.whisper.calibration import Calibration, Kind


@dataclass(frozen=True)
class PhraseEvidence:
    """For a phrase in the best transcript of an utterance."""

    odds: float  # log odds of the hypotheses that hold it against those that do not
    log_p: float  # by the model alone
    rival: float  # the probability of the likeliest real words without it
    unfinished: float  # the probability that the sound stopped in mid-word
    rarity: float
    letters: float  # as a log
    function_words: bool  # it is made of words like "can" and "well"
    command: bool
    everyday: bool
    aimed: int
    clause: float  # other words in its clause, as a log
    talk: float  # such words nearby that were about as loud, as a log
    under: float  # dB under the loudest recent sound
    prominence: float  # dB above the room's murmur
    bias: float = 1


@dataclass(frozen=True)
class KeywordEvidence:
    """For an awaited phrase, spotted among other voices."""

    log_p: float  # by the model alone
    earlier: float  # the same from earlier looks at that moment, or 0 if they saw nothing
    odds: float  # log odds of the hypotheses that hold it against those with other words
    rival: float  # the probability of the likeliest other words
    amid: bool  # it was not called out on its own
    rarity: float
    letters: float
    prominence: float
    command: bool
    bias: float = 1


@dataclass(frozen=True)
class Candidate:
    phrase: str
    start: float
    end: float
    evidence: PhraseEvidence | KeywordEvidence

    @property
    def kind(self) -> Kind:
        if isinstance(self.evidence, KeywordEvidence):
            return "awaited command" if self.evidence.command else "awaited answer"
        return "command" if self.evidence.command else "answer"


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
        odds, bars = self.log_odds(candidate.evidence), self.calibration.bars[candidate.kind]
        if odds >= bars.accept + caution:
            return Verdict.ACCEPT
        return Verdict.ASK if odds >= bars.ask + min(caution, 0) else Verdict.IGNORE
