"""Whisper's encoder and decoder as ONNX graphs with quantised weights.

They differ from the usual export in two ways. The encoder takes a window of any length. The decoder
takes its mask from the caller, so that one pass can advance a whole tree of hypotheses.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from loudlib._models.whisper.checkpoint import HEAD, Floats, Shape

Weights = Callable[[str], Floats]
_PAGE = 1 << 16  # weights that start on a page can be mapped rather than read
# Seven bits. With eight, the quick integer sums overflow on x86 processors that lack VNNI, and the
# careful ones take twice as long.
_WEIGHT_LIMIT = 63


def quantise(rows: Floats, limit: int) -> tuple[NDArray[np.int8], Floats]:
    """Each row as whole numbers, and what to multiply it by."""
    scale = np.maximum(np.maximum(rows.max(axis=1), -rows.min(axis=1)), 1e-8) / np.float32(limit)
    whole = np.empty(rows.shape, np.int8)
    for at in range(0, len(rows), 4096):
        whole[at : at + 4096] = np.rint(rows[at : at + 4096] / scale[at : at + 4096, None])
    return whole, scale


class _Graph:
    """Weights go to disk as they are met, so the whole model is never in memory."""

    def __init__(self, weights: Weights, shape: Shape, store: BinaryIO) -> None:
        self.weights, self.shape, self._store = weights, shape, store
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._inputs: list[Any] = []
        self._outputs: list[Any] = []

    def op(self, kind: str, *inputs: str, domain: str = "", **attributes: Any) -> str:
        name = f"n{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [name], domain=domain, **attributes))
        return name

    def constant(self, value: NDArray[Any]) -> str:
        name = f"c{len(self._constants)}"
        if value.nbytes < _PAGE:
            self._constants.append(numpy_helper.from_array(value, name))
            return name
        self._store.write(bytes(-self._store.tell() % _PAGE))
        tensor = TensorProto(
            name=name,
            dims=value.shape,
            data_type=helper.np_dtype_to_tensor_dtype(value.dtype),
            data_location=TensorProto.EXTERNAL,
        )
        place = {
            "location": Path(self._store.name).name,
            "offset": self._store.tell(),
            "length": value.nbytes,
        }
        for key, where in place.items():
            tensor.external_data.add(key=key, value=str(where))
        self._store.write(np.ascontiguousarray(value).data)
        self._constants.append(tensor)
        return name

    def input(self, name: str, rank: int, kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, [None] * rank))
        return name

    def output(self, name: str, value: str) -> None:
        self._nodes.append(helper.make_node("Identity", [value], [name]))
        self._outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def save(self, path: Path) -> None:
        graph = helper.make_graph(
            self._nodes, path.stem, self._inputs, self._outputs, self._constants
        )
        sets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=sets, ir_version=8)
        path.write_bytes(model.SerializeToString())

    def reshape(self, x: str, *sizes: int) -> str:
        return self.op("Reshape", x, self.constant(np.array(sizes, np.int64)))

    def gelu(self, x: str) -> str:
        return self.op("Gelu", x, domain="com.microsoft")

    def norm(self, x: str, name: str) -> str:
        gain, bias = (self.constant(self.weights(f"{name}.{part}")) for part in ("weight", "bias"))
        return self.op("LayerNormalization", x, gain, bias)

    def levelled(self, x: str) -> tuple[str, str]:
        """Rows scaled to -1..1, and their scales: a few huge rows would leave the rest no bits."""
        peak = self.op("ReduceMax", self.op("Abs", x), axes=[-1])
        return self.op("Div", x, peak), peak

    def linear(self, x: tuple[str, str], name: str, gain: float = 1, bias: bool = True) -> str:
        whole, scale = quantise(self.weights(f"{name}.weight"), _WEIGHT_LIMIT)
        factors = self.constant(whole.T), self.constant(scale * np.float32(gain))
        product = self.op("DynamicQuantizeMatMul", x[0], *factors, domain="com.microsoft")
        y = self.op("Mul", product, x[1])
        if not bias:
            return y
        return self.op("Add", y, self.constant(self.weights(f"{name}.bias") * np.float32(gain)))

    def heads(self, x: tuple[str, str], name: str, part: str) -> str:
        """Queries, keys or values as [head, position, HEAD]."""
        y = self.linear(x, f"{name}.{part}_proj", HEAD**-0.5 if part == "q" else 1, part != "k")
        return self.op("Transpose", self.reshape(y, 0, -1, HEAD), perm=[1, 0, 2])

    def attend(self, x: str, name: str, qkv: Sequence[str], mask: str = "") -> tuple[str, str]:
        """`x` with what attention adds to it, and the attention itself."""
        scores = self.op("FusedMatMul", qkv[0], qkv[1], domain="com.microsoft", transB=1)
        attention = self.op("Softmax", self.op("Add", scores, mask) if mask else scores, axis=-1)
        seen = self.op("Transpose", self.op("MatMul", attention, qkv[2]), perm=[1, 0, 2])
        added = self.linear(self.levelled(self.reshape(seen, 0, -1)), f"{name}.out_proj")
        return self.op("Add", x, added), attention

    def feed_forward(self, x: str, layer: str) -> str:
        y = self.linear(self.levelled(self.norm(x, f"{layer}.final_layer_norm")), f"{layer}.fc1")
        return self.op("Add", x, self.linear(self.levelled(self.gelu(y)), f"{layer}.fc2"))


def _encoder(g: _Graph) -> None:
    x = g.input("mel", 3)
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        kernel, bias = (g.constant(g.weights(f"{name}.{part}")) for part in ("weight", "bias"))
        x = g.gelu(g.op("Conv", x, kernel, bias, pads=[1, 1], strides=[stride]))
    x = g.op("Transpose", g.reshape(x, g.shape.width, -1), perm=[1, 0])
    x = g.op("Add", x, g.input("positions", 2))
    for n in range(g.shape.encoder_layers):
        layer = f"encoder.layers.{n}"
        y = g.levelled(g.norm(x, f"{layer}.self_attn_layer_norm"))
        qkv = [g.heads(y, f"{layer}.self_attn", part) for part in "qkv"]
        x, _ = g.attend(x, f"{layer}.self_attn", qkv)
        x = g.feed_forward(x, layer)
    y = g.levelled(g.norm(x, "encoder.layer_norm"))
    for n in range(g.shape.decoder_layers):
        for part in "kv":
            g.output(f"sound_{part}{n}", g.heads(y, f"decoder.layers.{n}.encoder_attn", part))


def _decoder(g: _Graph) -> None:
    x, mask = g.input("tokens", 2), g.input("mask", 2)
    aligning = []
    for n in range(g.shape.decoder_layers):
        layer = f"decoder.layers.{n}"
        y = g.levelled(g.norm(x, f"{layer}.self_attn_layer_norm"))
        qkv = [g.heads(y, f"{layer}.self_attn", "q")]
        for part in "kv":
            past = g.input(f"past_{part}{n}", 3)
            qkv.append(g.op("Concat", past, g.heads(y, f"{layer}.self_attn", part), axis=1))
            g.output(f"next_{part}{n}", qkv[-1])
        x, _ = g.attend(x, f"{layer}.self_attn", qkv, mask)
        y = g.levelled(g.norm(x, f"{layer}.encoder_attn_layer_norm"))
        qkv = [g.heads(y, f"{layer}.encoder_attn", "q")]
        qkv += [g.input(f"sound_{part}{n}", 3) for part in "kv"]
        x, attention = g.attend(x, f"{layer}.encoder_attn", qkv)
        if heads := [head for at, head in g.shape.alignment_heads if at == n]:
            aligning.append(g.op("Gather", attention, g.constant(np.array(heads, np.int64))))
        x = g.feed_forward(x, layer)
    joined = g.op("Concat", *aligning, axis=0)
    g.output("alignment", g.op("ReduceMean", joined, axes=[0], keepdims=0))
    x = g.op("Gather", x, g.input("rows", 1, TensorProto.INT64))
    y = g.levelled(g.norm(x, "decoder.layer_norm"))
    g.output("scores", g.op("LogSoftmax", g.linear(y, "decoder.embed_tokens", bias=False)))


def write_graphs(weights: Weights, shape: Shape, folder: Path) -> None:
    for name, build in (("encoder", _encoder), ("decoder", _decoder)):
        with (folder / f"{name}.weights").open("wb") as store:
            graph = _Graph(weights, shape, store)
            build(graph)
        graph.save(folder / f"{name}.onnx")
