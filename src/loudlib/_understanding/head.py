"""The small network over the encoder, which scripts/train/fit_meanings.py fits."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from loudlib._understanding.encoder import Floats


def ngrams(said: Sequence[str]) -> list[str]:
    """Words and pairs of words. They tell "on" from "off", which the encoder barely does."""
    return list(dict.fromkeys([*said, *map(" ".join, pairwise(["^", *said, "$"]))]))


class Head:
    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.meanings: list[str] = arrays["meanings"].tolist()
        self._rows = {ngram: row for row, ngram in enumerate(arrays["ngrams"].tolist())}
        self._table = arrays["table"] * arrays["scale"]
        self._hidden, self._hidden_bias, self._out, self._out_bias = (
            arrays[name].astype(np.float32) for name in ("hidden", "hidden_bias", "out", "out_bias")
        )

    def log_odds(self, said: Sequence[str], encoded: Floats) -> dict[str, float]:
        """Of each meaning against talk."""
        rows = [self._rows[ngram] for ngram in ngrams(said) if ngram in self._rows]
        inputs = np.concatenate([encoded, self._table[rows].sum(axis=0)])
        hidden = np.maximum(inputs @ self._hidden + self._hidden_bias, 0)
        return dict(zip(self.meanings, (hidden @ self._out + self._out_bias).tolist(), strict=True))
