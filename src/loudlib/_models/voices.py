"""The natural voices named in models/voices.toml: where they are kept, and fetching them."""

import contextlib
import importlib.util
import os
import threading
import time
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from loudlib._system.folders import cache_folder, shipped
from loudlib._system.trouble import Trouble

_LONGEST_CONFIG = 100_000
_AFTER_LAUNCH = 5.0  # seconds in which the browser and the microphone start


@dataclass(frozen=True)
class VoiceFiles:
    name: str
    repository: str
    revision: str
    file: str
    size: int
    sha256: str
    config_sha256: str

    @property
    def model(self) -> Path:
        return cache_folder() / "voices" / Path(self.file).name

    @property
    def config(self) -> Path:
        return self.model.with_suffix(".onnx.json")

    def fetch(self) -> None:
        from loudlib._system.download import download, hub_url  # slow to import

        url = hub_url(self.repository, self.revision, self.file)
        download([f"{url}.json"], self.config, sha256=self.config_sha256, size=_LONGEST_CONFIG)
        download([url], self.model, sha256=self.sha256, size=self.size)


@cache
def known_voices() -> dict[str, VoiceFiles]:
    table = tomllib.loads((shipped("models") / "voices.toml").read_text("utf-8"))
    rows = table.pop("voice")
    return {row["name"]: VoiceFiles(**table, **row) for row in rows}


def installed() -> list[str]:
    voices = known_voices().values()
    return [each.name for each in voices if all(map(os.path.isfile, (each.model, each.config)))]


def natural_wanted() -> bool:
    """LOUDLIB_VOICE=system makes the system's voice the standard one, and stops the download."""
    return os.environ.get("LOUDLIB_VOICE", "").strip().lower() != "system"


def fetch_in_background() -> threading.Thread | None:
    """Fetch the standard voice if it is wanted and could run. The next launch resumes a failure."""
    if installed() or not natural_wanted() or not importlib.util.find_spec("onnxruntime"):
        return None

    def fetch() -> None:
        time.sleep(_AFTER_LAUNCH)
        with contextlib.suppress(Trouble):
            next(iter(known_voices().values())).fetch()

    thread = threading.Thread(target=fetch, name="voice download", daemon=True)
    thread.start()
    return thread
