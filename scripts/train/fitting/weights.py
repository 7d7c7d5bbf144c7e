"""Log-linear weights, by Newton's method on the likelihood of the right choices."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple, get_type_hints

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]
_STEPS = 15
_RIDGE = 2.0  # keeps a weight near 0 where the scenes say little about it
_FOLDS = 4


class Choice(NamedTuple):
    """With a row for each option."""

    features: Numbers
    right: NDArray[np.bool_]
    speaker: str


def signs_of(features: type) -> dict[str, int]:
    hints = get_type_hints(features, include_extras=True)
    return {name: hint.__metadata__[0] for name, hint in hints.items()}


class _Choices:
    """All the options in one table."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        self.features = np.concatenate([each.features for each in choices])
        self.right = np.concatenate([each.right for each in choices])
        self.sizes = np.array([len(each.right) for each in choices])
        self.firsts = np.cumsum(self.sizes) - self.sizes

    def log_shares(self, scores: Numbers) -> Numbers:
        return scores - np.repeat(np.logaddexp.reduceat(scores, self.firsts), self.sizes)

    def loss(self, weights: Numbers) -> float:
        shares = np.where(self.right, self.log_shares(self.features @ weights), -np.inf)
        return -float(np.logaddexp.reduceat(shares, self.firsts).sum())

    def fit(self, free: NDArray[np.bool_]) -> Numbers:
        features, weights = self.features[:, free], np.zeros(free.sum())
        for _ in range(_STEPS):
            scores = features @ weights
            shares = np.exp(self.log_shares(scores))[:, None]
            wanted = np.exp(self.log_shares(np.where(self.right, scores, -np.inf)))
            means = np.add.reduceat(shares * features, self.firsts)
            centred = features - np.repeat(means, self.sizes, axis=0)
            curve = centred.T @ (shares * centred) + _RIDGE * np.eye(len(weights))
            step = np.linalg.solve(curve, wanted @ centred - _RIDGE * weights)
            weights += step / max(1, np.abs(step).max())
        whole = np.zeros(len(free))
        whole[free] = weights
        return whole


def fit(choices: Sequence[Choice], signs: Sequence[int]) -> Numbers:
    """A weight that would take the wrong sign stays at 0."""
    table, free = _Choices(choices), np.ones(len(signs), bool)
    while True:
        weights = table.fit(free)
        if (signed := weights * signs).min() >= 0:
            return weights
        free[signed.argmin()] = False


def losses(choices: Sequence[Choice], signs: Sequence[int]) -> tuple[float, float]:
    """The mean log loss on the speakers that were fitted, and on speakers held out in turn."""
    folds = np.array([zlib.crc32(each.speaker.encode()) % _FOLDS for each in choices])
    held_out = 0.0
    for fold in set(folds):
        own, rest = (
            [choices[at] for at in np.flatnonzero(side)] for side in (folds == fold, folds != fold)
        )
        held_out += _Choices(own).loss(fit(rest, signs))
    return _Choices(choices).loss(fit(choices, signs)) / len(choices), held_out / len(choices)
