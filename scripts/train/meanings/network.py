"""Fitting the head: one hidden layer over the encoding and a sum of n-gram vectors.

Each time a line is seen, it is put in one situation. The softmax runs over what is on offer there
and talk, whose logit is 0, as it does in `Meanings.weigh`.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from loudlib._understanding.head import ngrams

from .examples import Example, File

Weights = dict[str, np.ndarray]


@dataclass(frozen=True)
class Options:
    epochs: int = 12
    batch: int = 256
    rate: float = 0.003
    decay: float = 0.05
    members: int = 4  # One alone changes its mind about plain lines at every fit.
    hidden: int = 160
    ngram_width: int = 24
    most_ngrams: int = 9000
    input_dropout: float = 0.25
    ngram_dropout: float = 0.4
    hidden_dropout: float = 0.2
    elsewhere: float = 0.2  # how often a request is put where it may not be on offer
    withdrawn: float = 0.1  # how often a meaning is missing from its situation's offer
    temperature: float = 1.0  # fresh lines are less clear than the examples
    talk_bias: float = 0.0
    seed: int = 0


class Offers:
    """Draws what is on offer for each example, and which of that would be right."""

    def __init__(self, examples: Sequence[Example], options: Options) -> None:
        files = {id(example.file): example.file for example in examples}.values()
        by_meaning: dict[str, File] = {file.meaning: file for file in files if file.meaning}
        self.meanings = sorted(by_meaning)
        situations = sorted({situation for file in files for situation in file.situations})
        self._options = options
        self._offered = np.array(
            [[each in by_meaning[m].situations for m in self.meanings] for each in situations]
        )
        own, right, like = {}, {}, {}
        keys = [(id(example.file), example.meanings) for example in examples]
        for key, example in dict(zip(keys, examples, strict=True)).items():
            where = example.file.situations or situations
            alike = {m for meaning in example.meanings for m in by_meaning[meaning].like}
            own[key] = [each in where for each in situations]
            right[key] = [m in example.meanings for m in self.meanings]
            like[key] = [bool(example.file.meaning) and m in alike for m in self.meanings]
        self._own, self._right, self._like = (
            np.array([rows[key] for key in keys]) for rows in (own, right, like)
        )
        self._request = np.array([bool(example.file.meaning) for example in examples])
        # Each meaning meets its share of talk, however few situations it is offered in.
        self._share = (self._offered / self._offered.sum(axis=0)).max(axis=1)
        self._share[np.isin(situations, ["librarians_turn", "clue_round"])] = 1

    def draw(self, rows: np.ndarray, dice: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        away = self._request[rows] & (dice.random(len(rows)) < self._options.elsewhere)
        chances = (self._own[rows] | away[:, None]) * self._share
        offered = self._offered[(chances / dice.exponential(size=chances.shape)).argmax(axis=1)]
        right = offered & self._right[rows]
        # Of two meanings that a line stands under, either must do without the other.
        kept = offered & (dice.random(offered.shape) > self._options.withdrawn)
        offered = np.where((kept & right).any(axis=1, keepdims=True), kept, offered)
        right &= offered
        # "Go for it" is listed under yes, which is no evidence that it does not mean ready.
        offered &= ~(self._like[rows] & ~right.any(axis=1, keepdims=True))
        return offered, right


def fit(examples: Sequence[Example], encoded: np.ndarray, options: Options) -> dict:
    """The arrays that `Head` takes."""
    dice = np.random.default_rng(options.seed)
    offers = Offers(examples, options)
    known, ngram_rows = _index_ngrams(examples, options.most_ngrams)
    mean, spread = encoded.mean(axis=0), encoded.std(axis=0) + 1e-3
    encoded, width = (encoded - mean) / spread, encoded.shape[1]
    members = [
        _fit_one(encoded, ngram_rows, len(known), offers, options, dice)
        for _ in range(options.members)
    ]
    weights = _averaged(members, width)
    weights["hidden"][:width] /= spread[:, None]
    weights["hidden_bias"] -= mean @ weights["hidden"][:width]
    weights["out"] /= options.temperature
    weights["out_bias"] = weights["out_bias"] / options.temperature - options.talk_bias
    return {"meanings": np.array(offers.meanings), "ngrams": np.array(known)} | _packed(weights)


def _averaged(members: Sequence[Weights], width: int) -> Weights:
    """One wider network, whose logits are the mean of theirs."""
    own = np.eye(len(members), dtype=np.float32)  # each reads only its own n-gram vectors
    columns = [
        np.vstack([each["hidden"][:width], np.kron(own[:, [n]], each["hidden"][width:])])
        for n, each in enumerate(members)
    ]
    return {
        "table": np.hstack([each["table"] for each in members]),
        "hidden": np.hstack(columns),
        "hidden_bias": np.hstack([each["hidden_bias"] for each in members]),
        "out": np.vstack([each["out"] for each in members]) / len(members),
        "out_bias": np.mean([each["out_bias"] for each in members], axis=0),
    }


def _fit_one(
    encoded: np.ndarray,
    ngram_rows: np.ndarray,
    ngram_count: int,
    offers: Offers,
    options: Options,
    dice: np.random.Generator,
) -> Weights:
    count, width = encoded.shape

    def noise(scale: float, *shape: int) -> np.ndarray:
        return scale * dice.standard_normal(shape, np.float32)

    weights = {
        "table": noise(0.02, ngram_count, options.ngram_width),
        "hidden": noise(0.02, width + options.ngram_width, options.hidden),
        "hidden_bias": noise(0, options.hidden),
        "out": noise(0.02, options.hidden, len(offers.meanings)),
        "out_bias": noise(0, len(offers.meanings)) - 3,
    }
    optimiser = _Optimiser(weights, options.decay)
    batches = max(1, count // options.batch)
    steps = options.epochs * batches
    for epoch in range(options.epochs):
        for step, rows in enumerate(np.array_split(dice.permutation(count), batches)):
            done = (epoch * batches + step + 1) / steps
            batch = (encoded[rows], ngram_rows[rows], *offers.draw(rows, dice))
            rate = options.rate * min(done * 20, 1 - done)
            optimiser.step(*_gradients(weights, *batch, options, dice), rate)
    return weights


def _index_ngrams(examples: Sequence[Example], most: int) -> tuple[list[str], np.ndarray]:
    """The n-grams of more than one line, and each example's, as indexes padded with -1."""
    found = [ngrams(example.said) for example in examples]
    pairs = {(g, e.line): None for e, grams in zip(examples, found, strict=True) for g in grams}
    commonest = Counter(ngram for ngram, _ in pairs).most_common(most)
    index = {ngram: row for row, (ngram, lines) in enumerate(commonest) if lines > 1}
    rows = np.full((len(examples), max(map(len, found))), -1)
    for row, grams in zip(rows, found, strict=True):
        row[: len(grams)] = [index.get(ngram, -1) for ngram in grams]
    return list(index), rows


def _gradients(weights, encoded, ngram_rows, offered, right, options, dice):
    """Of each dense weight, and of the rows of the table that are returned with them."""

    def dropout(shape: tuple[int, ...], share: float) -> np.ndarray:
        return (dice.random(shape, np.float32) >= share) * np.float32(1 / (1 - share))

    lines, places = np.nonzero(ngram_rows >= 0)
    used, columns = np.unique(ngram_rows[lines, places], return_inverse=True)
    counts = np.zeros((len(encoded), len(used)), np.float32)
    counts[lines, columns] = dropout(lines.shape, options.ngram_dropout)
    encoded = encoded * dropout(encoded.shape, options.input_dropout)
    inputs = np.hstack([encoded, counts @ weights["table"][used]])
    hidden = inputs @ weights["hidden"] + weights["hidden_bias"]
    gate = (hidden > 0) * dropout(hidden.shape, options.hidden_dropout)
    hidden *= gate
    odds = np.exp(np.clip(hidden @ weights["out"] + weights["out_bias"], -30, 30)) * offered
    wanted = odds * right
    d_out = odds / (1 + odds.sum(axis=1, keepdims=True))
    d_out -= wanted / (wanted.sum(axis=1, keepdims=True) + 1e-30)
    d_hidden = d_out @ weights["out"].T * gate
    gradients = {
        "table": counts.T @ (d_hidden @ weights["hidden"][encoded.shape[1] :].T),
        "hidden": inputs.T @ d_hidden,
        "hidden_bias": d_hidden.sum(axis=0),
        "out": hidden.T @ d_out,
        "out_bias": d_out.sum(axis=0),
    }
    return gradients, used


class _Optimiser:
    """RMSProp with weight decay. Of the table, it touches only the rows that a batch used."""

    TABLE_RATE = 8  # A row is seldom used, so it takes longer steps.

    def __init__(self, weights: dict[str, np.ndarray], decay: float) -> None:
        self._weights, self._decay = weights, decay
        self._squares = {name: np.zeros_like(array) for name, array in weights.items()}

    def step(self, gradients: dict[str, np.ndarray], used: np.ndarray, rate: float) -> None:
        for name, gradient in gradients.items():
            rows, own = (used, rate * self.TABLE_RATE) if name == "table" else (slice(None), rate)
            squares = self._squares[name][rows] * 0.98 + 0.02 * gradient * gradient
            self._squares[name][rows] = squares
            self._weights[name][rows] *= 1 - rate * self._decay
            self._weights[name][rows] -= own * gradient / (np.sqrt(squares) + 1e-3)


def _packed(weights: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    """The table in bytes with a scale for each row, and the rest in half precision."""
    packed = {name: array.astype(np.float16) for name, array in weights.items() if name != "table"}
    scale = np.abs(weights["table"]).max(axis=1, keepdims=True) / 127
    return packed | {"table": np.rint(weights["table"] / scale).astype(np.int8), "scale": scale}
