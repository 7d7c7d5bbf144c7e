"""Log-linear weights, by Newton's method on the likelihood of the right choices."""

from collections.abc import Sequence
from dataclasses import astuple, fields
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from loudlib._hearing.whisper.confidence import KeywordEvidence, PhraseEvidence
from loudlib._hearing.whisper.priors import PriorFeatures
from scripts.train.fitting.recording import Record

Numbers = NDArray[np.float64]
_STEPS = 40
_RIDGE = 1.0  # keeps a weight near 0 where the scenes say little about it
# Only the first hypothesis is judged, so a listed phrase that is a close second is put first.
_BENEFIT = 1.5


class _Choice(NamedTuple):
    """With a row for each option."""

    features: Numbers
    offsets: Numbers
    right: NDArray[np.bool_]


def _shares(scores: Numbers) -> Numbers:
    return np.asarray(np.exp(scores - np.logaddexp.reduce(scores)))


def _fit(choices: Sequence[_Choice], names: Sequence[str]) -> dict[str, float]:
    weights = np.zeros(len(names))
    for _ in range(_STEPS):
        slope, curve = -_RIDGE * weights, _RIDGE * np.eye(len(names))
        for features, offsets, right in choices:
            scores = offsets + features @ weights
            shares = _shares(scores)
            centred = features - shares @ features
            slope += _shares(scores[right]) @ centred[right]
            curve += centred.T * shares @ centred
        step = np.linalg.solve(curve, slope)
        weights += step / max(1, np.abs(step).max())
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def fit_priors(records: Sequence[Record]) -> dict[str, float]:
    """So that a right hypothesis comes first in its window."""
    choices = [
        _Choice(
            np.array([astuple(option.features) for option in window], float),
            np.array([option.log_p for option in window]),
            np.array([option.right for option in window]),
        )
        for each in records
        for window in each.windows
        if any(option.right for option in window)
    ]
    weights = _fit(choices, [each.name for each in fields(PriorFeatures)])
    return weights | {name: round(weights[name] + _BENEFIT, 2) for name in ("answer", "command")}


def fit_evidence(
    records: Sequence[Record], kind: type[PhraseEvidence | KeywordEvidence]
) -> dict[str, float]:
    """A logistic regression: the choice is between the phrase and nothing."""
    choices = [
        _Choice(
            np.outer([1, 0], astuple(candidate.evidence)), np.zeros(2), np.array([said, not said])
        )
        for each in records
        for candidate, said in each.candidates
        if isinstance(candidate.evidence, kind)
    ]
    return _fit(choices, [each.name for each in fields(kind)])
