"""Opens an engine on the first of the chosen models that works."""

import importlib
import sys
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from loudlib._hearing.engine import Engine
from loudlib._hearing.vosk.engine import VoskEngine
from loudlib._hearing.vosk.trial import check_model
from loudlib._models import store
from loudlib._models.catalogue import KnownModel, store_folder
from loudlib._models.choice import Source, choose, wanted_engine
from loudlib._models.host import Host, Terminal
from loudlib._models.search import engine_of
from loudlib._models.vosk import is_static, widen_beams
from loudlib._models.whisper.convert import is_prepared
from loudlib._system.trouble import Trouble

# onnxruntime's is the one wheel that does not bring msvcp140.dll, and a new Windows may lack it.
_RUNTIME = " Install Microsoft's Visual C++ Redistributable: aka.ms/vs/17/release/vc_redist.x64.exe"


def open_engine(
    name: str | None = None,
    model: Path | None = None,
    host: Host | None = None,
    saved: str = "",
    fetch: bool = True,
) -> Engine:
    """See `choose`. With `fetch` off, a model that is missing or damaged is only named."""
    sources = choose(name, model, saved)
    host = Terminal(asks=not (wanted_engine(name) or model)) if host is None else host
    if len(sources) > 1 and _engine(sources[0]) == "whisper":
        host.tell("Listening with Whisper: Vosk has no model (`loudlib models fetch` gets one).")
    for source, following in pairwise(sources):
        try:
            return open_model(source, host, fetch)
        except Trouble as trouble:
            host.tell(f"{trouble}{' Whisper can stand in.' * (_engine(following) == 'whisper')}")
    return open_model(sources[-1], host, fetch)


def open_model(source: Source, host: Host, fetch: bool = True) -> Engine:
    engine = _engine(source)
    if engine == "whisper" and (trouble := whisper_trouble()):
        raise Trouble(trouble)
    load = partial(_open_vosk, host=host) if engine == "vosk" else _open_whisper
    if isinstance(source, Path):
        if engine == "vosk" or is_prepared(source):
            return load(source)
        return _load_or_replace(partial(store.prepare, source, host), load, host)
    if fetch:
        return _load_or_replace(partial(store.fetch, source, host), load, host)
    cure = f"Run `loudlib models fetch {source.name}`."
    if not store.has(source):
        raise Trouble(f"{source.name} is not on this machine, or not whole. {cure}")
    try:
        return load(source.folder)
    except Trouble as damage:
        raise Trouble(f"{damage} {cure}") from damage


def whisper_trouble() -> str:
    """Why Whisper cannot run here, if it cannot. Its libraries are optional, and can be broken."""
    try:
        importlib.import_module("onnxruntime")
    except Exception as error:  # a library that is broken can raise anything
        cause = str(error).strip().partition("\n")[0][:100]
        cure = _RUNTIME if sys.platform == "win32" and "DLL" in cause else ""
        return f"Whisper needs onnxruntime, which does not load on this computer ({cause}).{cure}"
    return ""


def _engine(source: Source) -> str | None:
    return source.kind if isinstance(source, KnownModel) else engine_of(source)


def _load_or_replace(
    get: Callable[[bool], Path], load: Callable[[Path], Engine], host: Host
) -> Engine:
    """A copy of our own that does not load is made afresh, once."""
    folder = get(False)
    try:
        return load(folder)
    except Trouble as trouble:
        host.tell(f"{trouble} Replacing it.")
    return load(get(True))


def _open_vosk(folder: Path, host: Host) -> Engine:
    if folder.parent == store_folder():
        widen_beams(folder)
    check_model(folder)
    if is_static(folder):
        host.tell(f"{folder.name} cannot be given a word list, so it listens for any English word.")
    return VoskEngine(folder)


def _open_whisper(folder: Path) -> Engine:
    from loudlib._hearing.whisper.engine import WhisperEngine

    try:
        return WhisperEngine(folder)
    except Trouble:
        raise
    except Exception as error:  # numpy, tokenizers and ONNX Runtime share no narrower class
        raise Trouble(f"The Whisper model in {folder} is damaged.") from error
