"""How sure the readings of a window make us of each phrase in the best of them."""

from dataclasses import dataclass

import numpy as np

from loudlib._hearing.whisper.lexicon import Span
from loudlib._hearing.whisper.search import REACH, Reading


@dataclass(frozen=True)
class Evidence:
    odds: float  # log odds of the readings that hold the phrase against those that do not
    log_p: float  # of the phrase, by Whisper alone
    others: int  # words around it that are neither listed nor fillers
    last: bool  # nothing of that kind follows it
    command: bool
    secret: bool
    clue: bool
    size: int
    letters: int
    glue: bool
    contrast: float
    before: float
    seconds: float


def weigh(span: Span, readings: list[Reading]) -> tuple[float, float]:
    best = readings[0]
    holding = [r for r in readings if any(s.entry.phrase == span.entry.phrase for s in r.spans)]
    rivals = [r.score for r in readings if not any(r is each for each in holding)]
    odds = np.logaddexp.reduce([r.score for r in holding]) - np.logaddexp.reduce(
        [*rivals, best.score - REACH]
    )
    own = sum(word.log_p for word in best.words[span.first : span.last])
    return float(odds), max(own, float(np.logaddexp.reduce([r.log_p for r in holding])))


def sureness(evidence: Evidence) -> float:
    """Above 0 a phrase counts, and above `DOUBTFUL` it is worth asking about."""
    sure = min(evidence.odds - 1.5, evidence.log_p + 5.5)
    if evidence.others and not evidence.secret:
        sure = min(sure, evidence.log_p + 1.5) if evidence.last and evidence.others < 5 else -9
    return sure


DOUBTFUL = -1.5
