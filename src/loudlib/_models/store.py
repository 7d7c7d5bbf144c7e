"""The game's own copies of models. A folder in the store is either whole or absent."""

import hashlib
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from loudlib._models import vosk
from loudlib._models.catalogue import KnownModel, store_folder
from loudlib._models.host import UNASKED_MEGABYTES, Host
from loudlib._models.search import published_copy
from loudlib._models.whisper.convert import convert, is_prepared
from loudlib._system.child import run_in_child
from loudlib._system.files import move
from loudlib._system.trouble import Trouble

_WHILE_SCANNED = (0.2,) * 150  # A whole new model keeps a virus scanner busy for a while.


def has(model: KnownModel) -> bool:
    """Whether `fetch` needs no network."""
    if model.kind == "vosk":
        return not vosk.lacking(model.folder)
    if model.kind == "whisper":
        return is_prepared(model.folder)
    return all((model.folder / name).is_file() for name in model.sha256)


def is_unfinished(model: KnownModel) -> bool:
    """Whether a download was tried and has yet to succeed."""
    return _downloads(model.folder).is_dir()


def fetch(model: KnownModel, host: Host, again: bool = False) -> Path:
    """With `again`, the copy that is there gives way once a new one is ready."""
    if again or not has(model):
        with _staging(model.folder, host) as work:
            if again or not has(model):  # another copy of the game may just have fetched it
                source = published_copy(model) or _download(model, host)
                _put(_make(model, source, work, host), model.folder, work)
                shutil.rmtree(_downloads(model.folder), ignore_errors=True)
    return model.folder


def prepare(snapshot: Path, host: Host, again: bool = False) -> Path:
    """The prepared form of a user's own Whisper folder, which is only read."""
    folder = store_folder() / f"whisper-own-{fingerprint(snapshot)}"
    if again or not is_prepared(folder):
        with _staging(folder, host) as work:
            if again or not is_prepared(folder):
                _put(_convert(snapshot, work, host), folder, work)
    return folder


def own_copies() -> list[Path]:
    """The folders that `prepare` has made."""
    return sorted(store_folder().glob("whisper-own-*"))


def remove(folder: Path, host: Host) -> None:
    """With any part of a download."""
    with _staging(folder, host) as work:
        shutil.rmtree(_downloads(folder), ignore_errors=True)
        if folder.exists():
            move(folder, work / "old", _WHILE_SCANNED)


def _downloads(folder: Path) -> Path:
    """Outlives a failure, so that the next try need not start from nothing."""
    return folder.with_name(f".{folder.name}.download")


def _download(model: KnownModel, host: Host) -> Path:
    # The network client is slow to import, and only a first start needs it.
    from loudlib._system.download import download, hub_url

    if model.megabytes > UNASKED_MEGABYTES:
        if not host.allows(model):
            raise Trouble(f"{model.name} was not downloaded. `loudlib models fetch` gets a model.")
        host.tell(f"Downloading {model.name} ({model.megabytes} MB), this once.")
    folder, earlier = _downloads(model.folder), 0

    def progress(done: int) -> None:
        host.show_progress(model, earlier + done)

    try:
        progress(0)
        for name, sha256 in model.sha256.items():
            urls = model.urls or [hub_url(model.repository, model.revision, name)]
            download(urls, folder / name, sha256=sha256, size=model.size, progress=progress)
            earlier += (folder / name).stat().st_size
    except Trouble as trouble:
        raise Trouble(f"The {model.kind.title()} model is not here. {trouble}") from trouble
    finally:
        host.show_progress(model, None)
    return folder


def _make(model: KnownModel, source: Path, work: Path, host: Host) -> Path:
    """From the files as they are published, the folder that is kept."""
    if model.kind == "vosk":
        [name] = model.sha256
        return vosk.unpack(source / name, work / "new")
    if model.kind == "whisper":
        return _convert(source, work, host)
    for name in model.sha256:
        (work / "new" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / name, work / "new" / name)
    return work / "new"


def _convert(snapshot: Path, work: Path, host: Host) -> Path:
    """In a child, because it takes more memory than playing does."""
    host.tell("Preparing the Whisper model, this once.")
    failed = f"Preparing the Whisper model from {snapshot} failed."
    run_in_child(convert, snapshot, work / "new", gone=failed)
    return work / "new"


def _put(made: Path, folder: Path, work: Path) -> None:
    if folder.exists():
        move(folder, work / "old", _WHILE_SCANNED)
    move(made, folder, _WHILE_SCANNED)


@contextmanager
def _staging(folder: Path, host: Host) -> Iterator[Path]:
    """An empty place beside `folder`, for one process at a time, and gone afterwards."""
    work = folder.with_name(f".{folder.name}.part")
    lock = FileLock(folder.with_name(f".{folder.name}.lock"))
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            host.tell(f"Waiting for another copy of loudlib, which is fetching {folder.name}.")
            lock.acquire()
        try:
            shutil.rmtree(work, ignore_errors=True)  # left by a process that was killed
            work.mkdir()
            yield work
        finally:
            shutil.rmtree(work, ignore_errors=True)
            lock.release()
    except OSError as error:
        raise Trouble(
            f"Cannot write to {folder.parent}: {error.strerror or error}. "
            "LOUDLIB_CACHE can name another folder."
        ) from error


def fingerprint(folder: Path) -> str:
    files = sorted(path for path in folder.resolve().rglob("*") if path.is_file())
    facts = [(path, path.stat().st_size, path.stat().st_mtime_ns) for path in files]
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:12]
