"""Loading the sentence model, without which only the printed phrases are understood."""

import logging
from pathlib import Path

import numpy as np

from loudlib._models import store
from loudlib._models.catalogue import known_model
from loudlib._models.host import Host, Terminal
from loudlib._system.trouble import Trouble
from loudlib._understanding.encoder import Encoder, Floats
from loudlib._understanding.head import Head
from loudlib._understanding.meaning import WEIGHTS, Meanings

_log = logging.getLogger(__name__)


def open_meanings(fetch: bool, host: Host | None = None) -> Meanings | None:
    """None if onnxruntime or a sound copy of the model cannot be had. The log says why."""
    try:
        encoder = open_encoder(fetch, host)
    except Trouble as trouble:
        _log.warning("Only the printed phrases will be understood. %s", trouble)
        return None
    with WEIGHTS.open("rb") as file, np.load(file) as arrays:
        return Meanings(encoder, Head(arrays))


def open_encoder(fetch: bool, host: Host | None = None) -> Encoder:
    """With `fetch`, a missing or damaged copy is downloaded first."""
    try:
        import onnxruntime  # noqa: F401  # before a download that would be of no use
    except (ImportError, OSError) as error:
        raise Trouble(f"The sentence model needs onnxruntime ({error}).") from error
    model = known_model("meaning")
    if not model.is_in(model.folder):
        if not fetch:
            raise Trouble("The sentence model is not here. `loudlib models fetch meaning` gets it.")
        store.fetch(model, host or Terminal(), again=store.has(model))
    return _load(model.folder)


def _load(folder: Path) -> Encoder:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    options.enable_mem_pattern = False  # it keeps a plan for every length of line that it meets
    path = str(folder / "onnx/model_quantized.onnx")
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])

    def run(pieces: list[int]) -> Floats:
        # Never a batch: quantisation would make a line's numbers depend on its neighbours.
        ids = np.array([pieces], np.int64)
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        return np.asarray(session.run(None, inputs)[0][0], np.float32)

    return Encoder((folder / "vocab.txt").read_text("utf-8").split("\n"), run)
