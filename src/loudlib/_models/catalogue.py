"""The models named in models/models.toml."""

import os
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from loudlib._system.files import has_hash
from loudlib._system.folders import cache_folder, shipped
from loudlib._system.trouble import Trouble


@dataclass(frozen=True)
class KnownModel:
    name: str
    kind: str  # an engine's name, or what else the model is for
    licence: str
    size: int  # bytes to download
    sha256: Mapping[str, str]  # by file name
    urls: Sequence[str] = ()  # Vosk: one archive, at each of these addresses
    repository: str = ""  # any other: on Hugging Face
    revision: str = ""

    @property
    def folder(self) -> Path:
        """Where the game keeps its own copy."""
        return store_folder() / self.name

    @property
    def megabytes(self) -> int:
        return round(self.size / 1e6)

    def is_in(self, folder: Path) -> bool:
        """Whether `folder` holds each file of the download, with the right hash."""
        return all(has_hash(folder / name, sha256) for name, sha256 in self.sha256.items())


def store_folder() -> Path:
    return cache_folder() / "models"


def _table() -> dict[str, Any]:
    return tomllib.loads((shipped("models") / "models.toml").read_text("utf-8"))


def known_models() -> list[KnownModel]:
    own_urls = os.environ.get("LOUDLIB_VOSK_URL", "").split()
    models = [KnownModel(**row) for row in _table()["model"]]
    return [replace(m, urls=own_urls) if m.urls and own_urls else m for m in models]


def known_model(name: str) -> KnownModel:
    """By its own name, or a kind's name for the usual model of that kind."""
    models = {model.name: model for model in known_models()}
    try:
        return models[_table()["default"].get(name, name)]
    except KeyError:
        raise Trouble(f"There is no model called {name!r}. Try {', '.join(models)}.") from None
