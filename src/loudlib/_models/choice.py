"""Which engine listens, and with which model. Nothing here loads or fetches one."""

import importlib.util
import os
from pathlib import Path

from loudlib._models import store
from loudlib._models.catalogue import KnownModel, known_model, known_models
from loudlib._models.search import engine_of, vosk_folders
from loudlib._system.trouble import Trouble

ENGINES = ("vosk", "whisper")
Source = KnownModel | Path  # one that the game fetches and mends, or a folder that it only reads


def choose(engine: str | None = None, model: Path | None = None, saved: str = "") -> list[Source]:
    """The models to try, best first. One that is here comes before any download.

    `model` is a folder or a known model's name. Without it `engine` decides, then LOUDLIB_ENGINE,
    then the `saved` setting, which never costs a download.
    """
    wanted = wanted_engine(engine)
    if model is not None:
        return [_named(model.expanduser(), wanted if engine else None)]
    if not wanted and saved and megabytes_to_fetch(saved) == 0:
        wanted = saved
    vosk, whisper = known_model("vosk"), known_model("whisper")
    if wanted == "whisper":
        return [whisper]
    here: list[Source] = [vosk if each == vosk.folder else each for each in vosk_folders()]
    usual = [vosk] if wanted else [whisper, vosk] if store.has(whisper) else [vosk, whisper]
    return here + [each for each in usual if each not in here]


def wanted_engine(name: str | None = None) -> str | None:
    """The engine that was asked for, by `name` or else by LOUDLIB_ENGINE."""
    wanted = (name or os.environ.get("LOUDLIB_ENGINE", "")).strip().lower()
    if wanted and wanted not in ENGINES:
        source = "" if name else " (from LOUDLIB_ENGINE)"
        raise Trouble(f"There is no engine called {wanted!r}{source}. Try vosk or whisper.")
    return wanted or None


def megabytes_to_fetch(engine: str) -> int | None:
    """Before `engine` can listen. None if it never can on this computer."""
    model = known_model(engine)
    if engine == "vosk":
        return 0 if vosk_folders() else model.megabytes
    if not importlib.util.find_spec("onnxruntime"):
        return None
    return 0 if store.has(model) else model.megabytes


def _named(path: Path, wanted: str | None) -> Source:
    known = next((each for each in known_models() if each.name == str(path)), None)
    try:
        if path.is_dir():
            known = None
        elif not known:
            raise Trouble(f"There is no model folder at {path}.")
        engine = known.kind if known else engine_of(path)
    except OSError as error:
        raise Trouble(f"Cannot read {path}: {error.strerror}.") from error
    if engine is None or engine not in ENGINES:
        raise Trouble(f"{path} holds neither a Vosk nor a Whisper model.")
    if wanted not in (None, engine):
        raise Trouble(f"{path} is a {engine.title()} model, but the engine asked for is {wanted}.")
    return known or path
