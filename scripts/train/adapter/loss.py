"""A batch of examples as tokens, and how badly the model writes and times them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional as F

from loudlib._hearing.whisper.features import HOP, log_mel
from loudlib._hearing.whisper.network import STRIDE
from loudlib._hearing.whisper.tokens import UNFINISHED
from loudlib._models.whisper.checkpoint import Checkpoint
from scripts.train.adapter.examples import Example, Spoken
from scripts.train.adapter.model import AdaptedWhisper

_HIDDEN = -1e9
_POSITION = HOP * STRIDE  # samples
_TIMING = 0.1  # the weight of looking at a word while writing it
_TOKENS = 6  # a longer transcript weighs as much as one of this length


class _Row(NamedTuple):
    token: int
    path: list[int]  # the rows that it follows, and itself
    example: int
    target: int = -1
    weight: float = 0.0
    spoken: Spoken | None = None  # what the target is a part of


class Loss:
    def __init__(self, checkpoint: Checkpoint, tokenizer: Tokenizer) -> None:
        self._tokenizer, self._mels = tokenizer, checkpoint.shape.mels
        self._numbers = {token: n for n, token in enumerate(checkpoint.tokens.inputs)}
        self._end = len(checkpoint.tokens.texts)
        *self._prompt, self._transcribe, self._spot = range(self._end + 1, len(self._numbers))

    def _tokens(self, said: Sequence[Spoken]) -> Iterator[tuple[int, Spoken]]:
        """Each word with a capital or without, whichever Whisper knows better."""
        for spoken in said:
            for word in spoken.text.split():
                forms = (
                    [word] if word == UNFINISHED else [f" {word.lower()}", f" {word.capitalize()}"]
                )
                ways = (
                    self._tokenizer.encode(form, add_special_tokens=False).ids for form in forms
                )
                yield from ((self._numbers[token], spoken) for token in min(ways, key=len))

    def _rows(self, batch: Sequence[Example]) -> list[_Row]:
        rows: list[_Row] = []
        for n, example in enumerate(batch):
            prompt: list[int] = []
            for token in self._prompt:
                prompt = [*prompt, len(rows)]
                rows.append(_Row(token, prompt, n))
            for token, said in (
                (self._transcribe, example.transcript),
                (self._spot, example.spotted),
            ):
                path, targets = (
                    prompt,
                    [] if said is None else [*self._tokens(said), (self._end, None)],
                )
                for target, spoken in targets:
                    path = [*path, len(rows)]
                    rows.append(
                        _Row(token, path, n, target, min(1, _TOKENS / len(targets)), spoken)
                    )
                    token = target
        return rows + [_Row(0, [len(rows) + n], 0) for n in range(-len(rows) % 16)]

    def __call__(self, model: AdaptedWhisper, batch: Sequence[Example]) -> Tensor:
        """One figure for each example."""
        mels = [log_mel(example.sound, self._mels) for example in batch]
        sound, rows = model.encode(mels), self._rows(batch)
        edges = torch.tensor([0, *(mel.shape[1] // STRIDE for mel in mels)]).cumsum(0).tolist()
        sees = torch.full((len(rows), len(rows)), _HIDDEN)
        hears, words = (
            torch.full((len(rows), len(sound)), _HIDDEN),
            torch.zeros(len(rows), len(sound)),
        )
        for n, row in enumerate(rows):
            window = slice(edges[row.example], edges[row.example + 1])
            sees[n, row.path], hears[n, window] = 0, 0
            start, end = row.spoken[1:] if row.spoken else (0, len(batch[row.example].sound))
            words[n, window][max(0, start // _POSITION) : end // _POSITION + 1] = 1
        tokens, depths, examples, targets, weights = map(
            torch.tensor,
            zip(
                *((r.token, len(r.path) - 1, r.example, r.target, r.weight) for r in rows),
                strict=True,
            ),
        )
        states, looks = model.decode(sound, tokens, depths, sees, hears)
        taught = targets >= 0
        writing = F.cross_entropy(model.scores(states[taught]), targets[taught], reduction="none")
        timing = -((looks * words).sum(1)[taught] + 1e-3).log()
        each = (writing + _TIMING * timing) * weights[taught]
        return torch.zeros(len(batch)).index_add(0, examples[taught], each)
