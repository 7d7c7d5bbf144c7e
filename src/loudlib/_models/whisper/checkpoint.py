"""A Whisper model as it was published, and the adapter that goes with it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from loudlib._models.whisper.tokenizer import PublishedTokens, read_tokenizer

Floats = NDArray[np.float32]
HEAD = 64  # the width of one attention head, in every size of Whisper
FILES = ("config.json", "model.safetensors", "tokenizer.json")
ADAPTERS = Path(__file__).with_name("adapters")
# An adapter holds a copy of this weight, by which it knows the model that it was trained on.
FINGERPRINT = "decoder.layer_norm.bias"

# As OpenAI publishes them, by the model's width and vocabulary.
_ALIGNMENT_HEADS = {
    (384, 51865): [(2, 2), (3, 0), (3, 2), (3, 3), (3, 4), (3, 5)],
    (512, 51865): [(3, 1), (4, 2), (4, 3), (4, 7), (5, 1), (5, 2), (5, 4), (5, 6)],
    (768, 51865): [(5, 3), (5, 9), (8, 0), (8, 4), (8, 7), (8, 8), (9, 0), (9, 7), (9, 9), (10, 5)],
}


@dataclass(frozen=True)
class Shape:
    width: int
    mels: int
    encoder_layers: int
    decoder_layers: int
    alignment_heads: Sequence[Sequence[int]]  # (layer, head): those that look where the word is
    adapter: str = ""  # the name of the one that is merged in, if any

    @property
    def heads(self) -> int:
        return self.width // HEAD


@dataclass(frozen=True)
class Checkpoint:
    shape: Shape
    tokens: PublishedTokens
    weights: Callable[[str], Floats]  # read one at a time, by their names in Transformers


def read_snapshot(folder: Path) -> Checkpoint:
    """From a Hugging Face folder that holds `FILES`."""
    from safetensors import safe_open

    def weights(name: str) -> Floats:
        # Opened afresh each time, or every page that was read would stay in memory.
        with safe_open(folder / "model.safetensors", "numpy") as file:
            return np.asarray(file.get_tensor(f"model.{name}"), np.float32)

    config = json.loads((folder / "config.json").read_text("utf-8"))
    width, layers = config["d_model"], config["decoder_layers"]
    upper = [(n, head) for n in range(layers // 2, layers) for head in range(width // HEAD)]
    known = _ALIGNMENT_HEADS.get((width, config["vocab_size"]), [])
    heads = [(n, head) for n, head in known if n < layers] or upper
    shape = Shape(width, config["num_mel_bins"], config["encoder_layers"], layers, heads)
    return Checkpoint(shape, read_tokenizer(folder / "tokenizer.json"), weights)


def adapted(checkpoint: Checkpoint) -> Checkpoint:
    """With its adapter's low-rank updates merged in, or as it is if we have no adapter for it."""
    from safetensors.numpy import load_file

    own = checkpoint.weights(FINGERPRINT)
    adapters = {path.stem: load_file(path) for path in ADAPTERS.glob("*.safetensors")}
    fitting = [name for name, each in adapters.items() if np.array_equal(each[FINGERPRINT], own)]
    if not fitting:
        return checkpoint
    adapter = adapters[fitting[0]]

    def weights(name: str) -> Floats:
        weight, layer = checkpoint.weights(name), name.removesuffix(".weight")
        if f"{layer}.up" not in adapter:
            return weight
        up, down = (adapter[f"{layer}.{part}"].astype(np.float32) for part in ("up", "down"))
        return np.asarray(weight + up @ down, np.float32)

    return replace(checkpoint, shape=replace(checkpoint.shape, adapter=fitting[0]), weights=weights)
