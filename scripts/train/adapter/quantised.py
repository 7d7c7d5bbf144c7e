"""A frozen linear layer in eight-bit integers: twice as fast, and rounded as the engine's are."""

from typing import Any

import torch
from torch import Tensor

_LIMIT, _WEIGHT_LIMIT = 127, 63  # see _models/whisper/graphs.py


def _rounded(rows: Tensor, limit: int) -> tuple[Tensor, Tensor]:
    """Whole numbers, and what to multiply each row by."""
    peak = torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True))
    scale = peak.clamp_min(1e-20) / limit
    return (rows / scale).round_().to(torch.int8), scale


class _Product:
    def __init__(self, weight: Tensor) -> None:
        whole, scale = _rounded(weight, _WEIGHT_LIMIT)
        packed = torch.ops.onednn.qlinear_prepack(whole.contiguous(), None)
        self._weight = packed, scale.flatten(), torch.zeros(len(weight), dtype=torch.int64)

    def __call__(self, x: Tensor) -> Tensor:
        whole, scale = _rounded(x, _LIMIT)
        unsigned = whole.contiguous().view(torch.uint8).bitwise_xor_(128)
        # No bias, output scale or activation.
        plain: tuple[object, ...] = None, 1.0, 0, x.dtype, "none", [], ""
        y = torch.ops.onednn.qlinear_pointwise(unsigned, 1.0, 128, *self._weight, *plain)
        return y.mul_(scale)


class _Differentiable(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, x: Tensor, forward: _Product, backward: _Product) -> Tensor:
        context.product = backward
        return forward(x)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return context.product(gradient), None, None


class QuantisedLinear:
    def __init__(self, weight: Tensor) -> None:
        self.outputs, self.inputs = weight.shape
        self._products = _Product(weight), _Product(weight.T)

    def __call__(self, x: Tensor) -> Tensor:
        return _Differentiable.apply(x, *self._products)
