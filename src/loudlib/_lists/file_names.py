"""What a list's file name says: its id and, unless the file gives one, its title."""

import re
import unicodedata
from pathlib import Path, PurePath

from loudlib._system.folders import data_folder

_SUFFIXES = (".txt", ".csv", ".tsv", ".md", ".text", ".json", ".xlsx")


def own_folder() -> Path:
    return data_folder() / "categories"


def as_id(name: str) -> str:
    bare = unicodedata.normalize("NFKD", name.casefold()).replace("'", "").replace("’", "")
    if not bare.isascii():
        bare = "".join(char for char in bare if not unicodedata.combining(char))
    return "-".join(re.findall(r"[^\W_]+", bare))


def id_of(path: PurePath) -> str:
    return as_id(_stem(path)) or "list"


def title_of(path: PurePath) -> str:
    spaced = re.sub(r"[-_]", " ", unicodedata.normalize("NFC", _stem(path)))
    name = " ".join("".join(filter(str.isprintable, word)) for word in spaced.split())
    name = name.lower() if name.isupper() else name
    return name[:1].upper() + name[1:] or "List"


def _stem(path: PurePath) -> str:
    """Windows hides endings, so "pets.txt.txt" is common."""
    once = path.stem
    return once.rpartition(".")[0] if once.lower().endswith(_SUFFIXES) else once
