"""Naming a list that came from elsewhere, so that it can be kept beside the player's own."""

import re
import unicodedata
from itertools import count
from pathlib import Path, PureWindowsPath

from loudlib._lists.file_names import id_of
from loudlib._lists.library import Library, own_folder

_LONGEST_STEM = 50
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)  # no file's name on Windows
_SUFFIXES = ".txt .csv .tsv .md .markdown .json .jsonl .yaml .yml .toml .xlsx".split()


def place_for(library: Library, name: str, data: bytes) -> Path:
    """In the player's folder, where no other list is, or where this very one is already.

    The name comes from a browser, so only its words are used.
    """
    given = PureWindowsPath(unicodedata.normalize("NFC", name).replace(":", " "))
    suffix = given.suffix.lower() if given.suffix.lower() in _SUFFIXES else ".txt"
    stem = " ".join(re.findall(r"[^\W_][\w'’&-]*|&", given.stem))[:_LONGEST_STEM].strip()
    stem = f"{stem} list".strip() if not stem or _DEVICE.fullmatch(stem) else stem
    stem = stem.removesuffix(" txt").removesuffix(" csv")
    taken = {*library.own, *library.deck}
    for copy in count(1):
        path = own_folder() / f"{stem}{f' ({copy})' * (copy > 1)}{suffix}"
        try:
            if path.stat().st_size == len(data) and path.read_bytes() == data:
                return path
        except OSError:
            if id_of(path) not in taken:
                return path
    raise AssertionError
