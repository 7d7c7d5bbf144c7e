"""Running the prepared graphs."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from loudlib._models.whisper.checkpoint import HEAD, Floats, Shape

STRIDE = 2  # frames of the spectrogram to one position of the encoder
_HIDDEN = -1e9


def _session(path: Path) -> Any:
    import onnxruntime  # optional, and Vosk must play without it

    options = onnxruntime.SessionOptions()
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    options.intra_op_num_threads = int(os.environ.get("LOUDLIB_THREADS") or min(cores or 1, 4))
    options.log_severity_level = 4
    options.enable_mem_pattern = False  # it keeps a plan for every shape of input that it meets
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])


def _names(stem: str, layers: int) -> list[str]:
    return [f"{stem}_{part}{n}" for n in range(layers) for part in "kv"]


class Network:
    def __init__(self, folder: Path) -> None:
        self.shape = Shape(**json.loads((folder / "shape.json").read_text("utf-8")))
        self._encoder = _session(folder / "encoder.onnx")
        self._decoder = _session(folder / "decoder.onnx")
        with np.load(folder / "tables.npz") as tables:
            self._tables: dict[str, Floats] = dict(tables)
        self._tokens = np.load(folder / "tokens.npy", mmap_mode="r")

    def encode(self, mel: Floats) -> "Tree":
        positions = self._tables["sound_positions"][: mel.shape[1] // STRIDE]
        names = _names("sound", self.shape.decoder_layers)
        sound = self._encoder.run(names, {"mel": mel[None], "positions": positions})
        return Tree(self, dict(zip(names, sound, strict=True)))

    def embed(self, tokens: list[int], depths: list[int]) -> Floats:
        rows = self._tokens[tokens] * self._tables["token_scales"][tokens, None]
        return np.asarray(rows + self._tables["text_positions"][depths], np.float32)

    def decode(self, outputs: list[str], inputs: dict[str, Any]) -> list[Floats]:
        return list(self._decoder.run(outputs, inputs))


class Tree:
    """Every run of tokens tried against one window of sound. Nodes are numbered as they come."""

    def __init__(self, network: Network, sound: dict[str, Floats]) -> None:
        self._network, self._sound = network, sound
        shape = network.shape
        nothing = np.zeros((shape.heads, 0, HEAD), np.float32)
        self._past = dict.fromkeys(_names("past", shape.decoder_layers), nothing)
        self._outputs = ["scores", "alignment", *_names("next", shape.decoder_layers)]
        self._paths: list[list[int]] = []
        # For each node, the frame at which the model looked when choosing the token after it.
        self.frames: list[int] = []

    def __len__(self) -> int:
        return len(self._paths)

    def plant(self, prompt: list[int], tasks: list[int]) -> Floats:
        """The first nodes. Gives a row for each task: the log-probability of every next token."""
        parents = [*range(-1, len(prompt) - 1), *[len(prompt) - 1] * len(tasks)]
        return self.grow(parents, prompt + tasks, skip=len(prompt))

    def grow(self, parents: Sequence[int], tokens: list[int], skip: int = 0) -> Floats:
        """Add a node for each token, under its parent, and score what may follow each."""
        mask = np.full((len(tokens), len(self) + len(tokens)), _HIDDEN, np.float32)
        for row, parent in enumerate(parents):
            self._paths.append([*(self._paths[parent] if parent >= 0 else ()), len(self)])
            mask[row, self._paths[-1]] = 0
        depths = [len(path) - 1 for path in self._paths[-len(tokens) :]]
        inputs = {
            "tokens": self._network.embed(tokens, depths),
            "mask": mask,
            "rows": np.arange(skip, len(tokens), dtype=np.int64),
        }
        inputs |= self._sound | self._past
        scores, alignment, *past = self._network.decode(self._outputs, inputs)
        self._past = dict(zip(self._past, past, strict=True))
        self.frames += (alignment.argmax(axis=1) * STRIDE).tolist()
        return scores
