"""From a published Whisper model to the folder that the engine loads."""

import json
from dataclasses import asdict
from pathlib import Path

import numpy as np

from loudlib._models.whisper.checkpoint import FILES, Checkpoint, Floats, adapted, read_snapshot
from loudlib._models.whisper.tokenizer import write_tokens
from loudlib._system.trouble import Trouble

FORMAT = 3
_RECEIPT = "prepared.json"  # written last, with the size of every other file
_PREPARED = (
    "encoder.onnx encoder.weights decoder.onnx decoder.weights "
    "shape.json tables.npz tokens.npy tokens.json"
).split()
_EMBEDDING = "decoder.embed_tokens.weight"


def is_prepared(folder: Path) -> bool:
    """Whether the folder is whole and in today's format."""
    try:
        receipt = json.loads((folder / _RECEIPT).read_text("utf-8"))
        sizes = receipt["sizes"].items()
        whole = all((folder / name).stat().st_size == size for name, size in sizes)
        return whole and bool(receipt["format"] == FORMAT)
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return False


def convert(source: Path, target: Path) -> None:
    for name in FILES:
        if not (source / name).is_file():
            raise Trouble(f"{source} is not a Whisper model: it has no {name}.")
    try:
        target.mkdir(parents=True, exist_ok=True)
        (target / _RECEIPT).unlink(missing_ok=True)
        _write(adapted(read_snapshot(source)), target)
        sizes = {name: (target / name).stat().st_size for name in _PREPARED}
        (target / _RECEIPT).write_text(json.dumps({"format": FORMAT, "sizes": sizes}), "utf-8")
    except OSError as error:
        cause = error.strerror or error
        raise Trouble(f"Cannot prepare the Whisper model in {target}: {cause}.") from error
    except Exception as error:  # safetensors, JSON and ONNX share no narrower class
        cause = str(error).partition("\n")[0][:120]
        raise Trouble(f"The Whisper model in {source} is damaged ({cause}).") from error


def _write(model: Checkpoint, target: Path) -> None:
    from loudlib._models.whisper.graphs import quantise, write_graphs

    def weights(name: str) -> Floats:
        return model.weights(name)[model.tokens.outputs if name == _EMBEDDING else slice(None)]

    (target / "shape.json").write_text(json.dumps(asdict(model.shape)), "utf-8")
    write_tokens(model.tokens, target)
    write_graphs(weights, model.shape, target)
    embeddings, scales = quantise(model.weights(_EMBEDDING)[model.tokens.inputs], 127)
    np.save(target / "tokens.npy", embeddings)
    np.savez(
        target / "tables.npz",
        token_scales=scales,
        sound_positions=model.weights("encoder.embed_positions.weight"),
        text_positions=model.weights("decoder.embed_positions.weight"),
    )
