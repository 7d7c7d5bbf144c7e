"""Naming a list that came from elsewhere, so that it can be kept beside the player's own."""

import re
import unicodedata
from pathlib import Path, PureWindowsPath

_LONGEST_STEM = 50
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)  # no file's name on Windows
_SUFFIXES = ".txt .csv .tsv .md .markdown .json .jsonl .yaml .yml .toml .xlsx".split()


def name_for(name: str) -> Path:
    """A safe file name. It comes from a browser, so only its words are used."""
    given = PureWindowsPath(unicodedata.normalize("NFC", name).replace(":", " "))
    suffix = given.suffix.lower() if given.suffix.lower() in _SUFFIXES else ".txt"
    stem = " ".join(re.findall(r"[^\W_][\w'’&-]*|&", given.stem))[:_LONGEST_STEM].strip()
    stem = f"{stem} list".strip() if not stem or _DEVICE.fullmatch(stem) else stem
    return Path(stem.removesuffix(" txt").removesuffix(" csv") + suffix)
