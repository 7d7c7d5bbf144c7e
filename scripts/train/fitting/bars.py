"""The lowest bars at which the tuning scenes keep to their allowance of mistakes."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from loudlib._hearing.whisper.calibration import Bars, Calibration, Kind
from loudlib._hearing.whisper.confidence import Candidate, Confidence
from scripts.train.fitting.recording import Record


class Allowance(NamedTuple):
    """Of false answers."""

    a_word: float = 0
    a_minute: float = 0


# The targets, for the scenes that have one.
ALLOWED = {
    "near": Allowance(a_word=0.02),
    "loud": Allowance(a_word=0.06),
    "party": Allowance(a_word=0.06),
    "turn": Allowance(a_word=0.03),
    "turn-off-list": Allowance(a_word=0.1),
    "off-list": Allowance(a_word=0.1),
    "talk": Allowance(a_minute=0.5),
    "talk-near": Allowance(a_minute=0.5),
    "commands": Allowance(a_word=0.02),
    "sentence": Allowance(a_word=0.15),  # each has several other words
    # Two in three of these words sound like the secret. To refuse them all is to miss most guesses.
    "clue": Allowance(a_word=0.02, a_minute=0.2),
    "clue-nearer": Allowance(a_word=0.02, a_minute=0.2),
    "clue-sentence": Allowance(a_minute=0.2),
}
_FALSE_COMMANDS = 0.03  # a minute
# Log odds under which nothing counts. False commands are too rare for a few scenes to set a bar by.
_LEAST = {"answer": -1.0, "command": 0.5, "awaited answer": -1.0, "awaited command": 0.0}
_ASKING = 1.5  # how far under its bar a phrase may be worth asking about
_FALSE_QUESTIONS = 4  # for each mistake allowed. A doubt that comes twice counts, so they are dear


def _same(one: Candidate, other: Candidate) -> bool:
    return one.phrase == other.phrase and one.start < other.end and other.start < one.end


def _mistakes(record: Record, kind: Kind, confidence: Confidence) -> list[float]:
    """Their log odds. One that was made in several windows counts once."""
    false = [each for each, said in record.candidates if each.kind == kind and not said]
    false.sort(key=lambda each: -confidence.log_odds(each.evidence))
    distinct = (each for n, each in enumerate(false) if not any(_same(each, o) for o in false[:n]))
    return [confidence.log_odds(each.evidence) for each in distinct]


def _allowed(record: Record, kind: Kind) -> float:
    if kind.endswith("command"):
        return _FALSE_COMMANDS * record.minutes
    a_word, a_minute = ALLOWED[record.name]
    return a_word * record.words + a_minute * record.minutes


def _bar(mistakes: Sequence[float], allowed: float, least: float) -> float:
    return round(max([least, *mistakes[int(allowed) :]]) + 0.01, 2)


def fit_bars(records: Sequence[Record], calibration: Calibration) -> dict[Kind, Bars]:
    """Scenes are pooled, since each alone is allowed too few mistakes to count on."""
    bars, confidence = {}, Confidence(calibration)
    for kind in get_args(Kind):
        own = [each for each in records if each.name.startswith("clue") == ("awaited" in kind)]
        odds = sorted((o for each in own for o in _mistakes(each, kind, confidence)), reverse=True)
        allowed = sum(_allowed(each, kind) for each in own)
        accept = _bar(odds, allowed, _LEAST[kind])
        bars[kind] = Bars(accept, _bar(odds, _FALSE_QUESTIONS * allowed, accept - _ASKING))
    return bars
