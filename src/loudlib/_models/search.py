"""Models that are already on this machine."""

import os
from contextlib import suppress
from pathlib import Path

from loudlib._models.catalogue import KnownModel, known_model, store_folder
from loudlib._models.vosk import is_static
from loudlib._system.folders import shipped

_WHISPER_FILES = ("model.safetensors", "tokenizer.json", "prepared.json", "encoder.onnx")


def engine_of(folder: Path) -> str | None:
    """Judged by any sign, so that a model with files missing is still told by its kind."""
    if any((folder / name).is_dir() for name in ("am", "graph")):
        return "vosk"
    if any((folder / name).is_file() for name in _WHISPER_FILES):
        return "whisper"
    return None


def vosk_folders() -> list[Path]:
    """Best first: those in models/, in the store, and at VOSK_MODEL_PATH."""
    found = _inside(shipped("models"), "*") + _inside(store_folder(), "vosk-*")
    if named := os.environ.get("VOSK_MODEL_PATH"):
        found += [each.parent for each in Path(named).glob("am")]  # it is itself a model
        found += _inside(Path(named), "vosk-model*-en*")
    return list(dict.fromkeys(found))


def published_copy(model: KnownModel) -> Path | None:
    """A folder with the files of its download: put in models/ by hand, or Hugging Face's cache."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    home = Path(os.environ.get("HF_HOME") or cache / "huggingface")
    hub = Path(os.environ.get("HF_HUB_CACHE") or home / "hub").expanduser()
    snapshots = hub / f"models--{model.repository.replace('/', '--')}" / "snapshots"
    folders = [shipped("models"), shipped("models") / model.name, snapshots / model.revision]
    return next((folder for folder in folders if model.is_in(folder)), None)


def _inside(place: Path, pattern: str) -> list[Path]:
    with suppress(OSError):  # such as a folder that belongs to someone else
        usual = known_model("vosk").name
        folders = [folder for folder in place.glob(pattern) if engine_of(folder) == "vosk"]
        return sorted(folders, key=lambda folder: (folder.name != usual, is_static(folder), folder))
    return []
