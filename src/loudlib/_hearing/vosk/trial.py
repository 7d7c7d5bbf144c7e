"""A damaged Vosk model can abort whichever process loads it, so a child goes first."""

from contextlib import suppress
from pathlib import Path

from loudlib._audio.samples import silence
from loudlib._hearing.engine import Vocabulary
from loudlib._hearing.vosk.engine import VoskEngine
from loudlib._models.catalogue import store_folder
from loudlib._models.store import fingerprint
from loudlib._system.child import run_in_child

_REMEMBERED = 20


def check_model(folder: Path) -> None:
    """Raise unless it is safe to load. It is tried again only if its files change."""
    record = store_folder() / "tried.txt"
    tried: list[str] = []
    with suppress(OSError):
        tried = record.read_text("ascii", errors="ignore").split()
    if (files := fingerprint(folder)) not in tried:
        run_in_child(_listen, folder, gone=f"The Vosk model in {folder} is damaged.")
        with suppress(OSError):
            record.parent.mkdir(parents=True, exist_ok=True)
            record.write_text("\n".join([*tried[-_REMEMBERED:], files]), "ascii")


def _listen(folder: Path) -> None:
    engine = VoskEngine(folder)
    engine.listen_for(Vocabulary(commands=("challenge",)))
    engine.feed(silence(0.5))
    engine.flush()
    engine.transcribe(silence(0.5))
