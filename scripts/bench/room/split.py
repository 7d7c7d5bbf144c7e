"""Which recordings may train the adapter, which tune the thresholds, and which give the figures.

No speaker, room or background clip is in two parts. Nor is a word, except the few dozen that a
crowd of speakers all say. Only sound under an attribution licence is ever trained on.
"""

import csv
import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from loudlib._system.trouble import Trouble

Part = Literal["train", "tune", "report"]

# Five people read nearly all of the vocabulary, so they are placed by hand.
_READERS: dict[str, Part] = {
    "eccc_s1": "train",
    "eccc_s3": "train",
    "eccc_s2": "tune",
    "julia_wycherley": "tune",
    "art4apps": "report",
}
# By the start of the file's name. Any other room is for reporting.
_ROOMS: dict[str, Part] = {
    "booth": "train",
    "bathroom": "train",
    "meeting": "tune",
    "openair_Basement": "tune",
    "openair_EmptyApartment": "tune",
}
_TRAINABLE = {"eccc", "speech_commands", "picovoice", "speechocean", "ami", "esc10"}
_SPEECHOCEAN = re.compile(r"(?:so_)?\d(\d{4})\d{4}|so_(\d{4})_age\d+")


@dataclass(frozen=True)
class Recording:
    path: Path
    text: str
    speaker: str
    source: str
    style: str  # calm, angry, shouted, child...; for background, its kind
    part: Part
    share: tuple[float, float] = (0.0, 1.0)  # the stretch of the file that belongs to `part`


def _rows(folders: Sequence[Path], name: str) -> list[tuple[Path, dict[str, str]]]:
    found = []
    for folder in folders:
        try:
            with (folder / name).open(encoding="utf-8") as file:
                rows = list(csv.DictReader(file, delimiter="\t"))
        except OSError as error:
            raise Trouble(f"Cannot read {folder / name}: {error.strerror}.") from error
        if not rows or not {"file", "text"} <= set(rows[0]):
            raise Trouble(f"{folder / name} needs the columns `file` and `text`, and a row.")
        found += [(folder / row["file"], row) for row in rows]
    return found


def _person(name: str) -> str:
    """speechocean's speakers turn up in several tables, under several spellings."""
    found = _SPEECHOCEAN.fullmatch(name)
    return f"so_{found[1] or found[2]}" if found else name


def _part(speaker: str, source: str) -> Part:
    if speaker in _READERS:
        return _READERS[speaker]
    parts: tuple[Part, ...] = ("tune", "report", "train", "train")
    return parts[hashlib.sha256(speaker.encode()).digest()[0] % (4 if source in _TRAINABLE else 2)]


def words(folders: Sequence[Path]) -> list[Recording]:
    """Every row of words.tsv, less a reader's words that a reader in an earlier part says too."""
    found = []
    for path, row in _rows(folders, "words.tsv"):
        speaker, source = _person(row.get("speaker") or path.stem), row.get("source", "")
        if speaker == "emo_house":  # unnamed screamers, who can only be parted by take
            speaker = path.stem
        style = row.get("style") or ("child" if source == "speechocean" else "calm")
        found.append(Recording(path, row["text"], speaker, source, style, _part(speaker, source)))
    owners: dict[str, Part] = {}
    for part in ("train", "tune", "report"):
        for each in found:
            if each.speaker in _READERS and each.part == part:
                owners.setdefault(each.text, each.part)
    return [r for r in found if r.speaker not in _READERS or owners[r.text] == r.part]


def noises(folders: Sequence[Path]) -> list[Recording]:
    found = []
    for path, row in _rows(folders, "noise.tsv"):
        speaker, kind, text = _person(path.stem), row.get("kind", ""), row["text"]
        source = row.get("source") or ("speechocean" if speaker != path.stem else "")
        if kind == "babble":  # there is too little to go round, so each part has half of a clip
            found.append(Recording(path, text, speaker, source, kind, "tune", (0.0, 0.5)))
            found.append(Recording(path, text, speaker, source, kind, "report", (0.5, 1.0)))
        else:
            found.append(Recording(path, text, speaker, source, kind, _part(speaker, source)))
    return found


def rooms(folders: Sequence[Path], part: Part) -> list[Path]:
    """Measured impulse responses."""
    paths = [path for folder in folders for path in sorted(folder.glob("rooms/*"))]
    return [
        path
        for path in paths
        if path.suffix in (".wav", ".flac")
        and next((p for name, p in _ROOMS.items() if path.name.startswith(name)), "report") == part
    ]
