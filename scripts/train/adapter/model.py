"""Whisper in PyTorch, frozen, with a low-rank update (LoRA) on every linear layer.

A batch's windows lie end to end, so that no work goes into padding.
"""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from loudlib._models.whisper.checkpoint import FINGERPRINT, HEAD, Checkpoint, Floats
from scripts.train.adapter.quantised import QuantisedLinear

_RANKS = {"encoder": 12, "decoder": 4}


def _rounded(rows: Tensor, to: int) -> Tensor:
    """PyTorch compiles a kernel for each size of matrix that it meets."""
    return F.pad(rows, (0, 0, 0, -len(rows) % to))


class AdaptedWhisper:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint, self._shape = checkpoint, checkpoint.shape
        self._frozen: dict[str, Tensor] = {}
        self._layers: dict[str, QuantisedLinear] = {}
        self.adapter: dict[str, Tensor] = {}  # filled by the first pass
        embedding = self._weight("decoder.embed_tokens.weight")
        self._embedding = embedding[checkpoint.tokens.inputs]
        self._output = embedding[checkpoint.tokens.outputs]

    def exported(self) -> dict[str, Floats]:
        halves = {
            name: each.detach().numpy().astype(np.float16) for name, each in self.adapter.items()
        }
        return halves | {FINGERPRINT: self._checkpoint.weights(FINGERPRINT)}

    def resume(self, exported: Mapping[str, Floats]) -> None:
        for name, each in self.adapter.items():
            each.data.copy_(torch.from_numpy(exported[name]))

    def _weight(self, name: str) -> Tensor:
        if name not in self._frozen:
            self._frozen[name] = torch.from_numpy(self._checkpoint.weights(name))
        return self._frozen[name]

    def _linear(self, x: Tensor, name: str) -> Tensor:
        if name not in self._layers:
            layer = QuantisedLinear(torch.from_numpy(self._checkpoint.weights(f"{name}.weight")))
            self._layers[name], rank = layer, _RANKS[name.partition(".")[0]]
            down = torch.randn(rank, layer.inputs) / layer.inputs**0.5
            self.adapter[f"{name}.down"] = down.requires_grad_()
            self.adapter[f"{name}.up"] = torch.zeros(layer.outputs, rank).requires_grad_()
        up, down = (self.adapter[f"{name}.{part}"] for part in ("up", "down"))
        bias = None if name.endswith("k_proj") else self._weight(f"{name}.bias")
        return F.linear(F.linear(x, down), up, bias).add_(self._layers[name](x))

    def _norm(self, x: Tensor, name: str) -> Tensor:
        gain, bias = (self._weight(f"{name}.{part}") for part in ("weight", "bias"))
        return F.layer_norm(x, gain.shape, gain, bias)

    def _heads(self, x: Tensor, name: str) -> Tensor:
        """As [head, position, HEAD]."""
        return self._linear(x, name).view(len(x), -1, HEAD).transpose(0, 1)

    def _joined(self, heads: Tensor, name: str) -> Tensor:
        return self._linear(heads.transpose(0, 1).flatten(1), f"{name}.out_proj")

    def _feed_forward(self, x: Tensor, layer: str) -> Tensor:
        y = self._linear(self._norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return x + self._linear(F.gelu(y), f"{layer}.fc2")

    def _stem(self, mel: Floats) -> Tensor:
        x = torch.from_numpy(mel).T
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            kernel, bias = (self._weight(f"{name}.{p}") for p in ("weight", "bias"))
            taps = F.pad(x, (0, 0, 1, 1)).unfold(0, 3, stride).flatten(1)
            x = F.gelu(F.linear(taps, kernel.flatten(1), bias))
        return x + self._weight("encoder.embed_positions.weight")[: len(x)]

    def encode(self, mels: Sequence[Floats]) -> Tensor:
        stems = [self._stem(mel) for mel in mels]
        x = _rounded(torch.cat(stems), 32)
        sizes = [*map(len, stems)]
        sizes += [spare] if (spare := len(x) - sum(sizes)) else []
        for n in range(self._shape.encoder_layers):
            layer, name = f"encoder.layers.{n}", f"encoder.layers.{n}.self_attn"
            y = self._norm(x, f"{name}_layer_norm")
            qkv = (self._heads(y, f"{name}.{part}_proj").split(sizes, 1) for part in "qkv")
            seen = [(q @ k.mT * HEAD**-0.5).softmax(-1) @ v for q, k, v in zip(*qkv, strict=True)]
            x = self._feed_forward(x + self._joined(torch.cat(seen, 1), name), layer)
        return self._norm(x, "encoder.layer_norm")

    def decode(
        self, sound: Tensor, tokens: Tensor, depths: Tensor, sees: Tensor, hears: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Each token's last state, and where in the sound its alignment heads look.

        `sees` and `hears` are added to the attention scores, to hide other tokens and other sound.
        """
        positions = self._weight("decoder.embed_positions.weight")
        x, looks = self._embedding[tokens] + positions[depths], []
        for n in range(self._shape.decoder_layers):
            layer = f"decoder.layers.{n}"
            for name, source, mask in (("self_attn", None, sees), ("encoder_attn", sound, hears)):
                name = f"{layer}.{name}"
                y = self._norm(x, f"{name}_layer_norm")
                q = self._heads(y, f"{name}.q_proj")
                k, v = (
                    self._heads(y if source is None else source, f"{name}.{p}_proj") for p in "kv"
                )
                attention = (q @ k.mT * HEAD**-0.5 + mask).softmax(-1)
                x = x + self._joined(attention @ v, name)
            looks += [attention[head] for at, head in self._shape.alignment_heads if at == n]
            x = self._feed_forward(x, layer)
        return self._norm(x, "decoder.layer_norm"), torch.stack(looks).mean(0)

    def scores(self, states: Tensor) -> Tensor:
        return F.linear(_rounded(states, 16), self._output)[: len(states)]
