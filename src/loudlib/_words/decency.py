"""Slurs and obscenities, matched as whole words so that "cockatoo" and "Scunthorpe" are safe."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from fnmatch import filter as matching
from fnmatch import translate
from functools import cache, lru_cache

from loudlib._system.folders import shipped
from loudlib._words.plurals import singulars
from loudlib._words.spelling import words

_BLEEP = "bleep"
_LONGEST = 4  # words in an entry
# Letters spelled out, or a word with whatever people type in place of its letters.
_WORD = re.compile(
    r"(?<![\w'’])(?:[^\W\d_][ ._-]+){2,}[^\W\d_]\b|[@$]?[^\W_](?:[^\W_]|[*@$]|[!#](?=\w))*"
)
# The words of a handle such as "BigOwls99". A surname's prefix stays with it.
_PART = re.compile(r"(?:Ma?c|De)?[A-Z][a-z]{2,}|[a-z]{3,}|[A-Z]{3,}(?![a-z])")
_LOOK_ALIKES = str.maketrans("01345@$!", "oieasasi")


@dataclass(frozen=True)
class Rude:
    """One place in a text."""

    entry: str
    slur: bool
    start: int
    end: int


def is_rude(text: str) -> bool:
    """Such a word is not repeated aloud and sets no record, whoever is playing."""
    return bool(rude_in(text))


def is_barred(text: str, kids: bool) -> bool:
    """Such a word is not counted, shown or stored either."""
    return any(kids or each.slur for each in rude_in(text))


def bleeped(text: str, obscenities: bool, allowed: Collection[str] = ()) -> str:
    """Without its slurs, and perhaps its `obscenities`. The `allowed` entries stay."""
    for each in reversed(rude_in(text)):
        if (obscenities or each.slur) and each.entry not in allowed:
            bleep = _BLEEP.title() if text[each.start].isupper() else _BLEEP
            text = text[: each.start] + bleep + text[each.end :]
    return text


def without_rude_words(text: str) -> str:
    for each in reversed(rude_in(text)):
        text = text[: each.start] + text[each.end :]
    return " ".join(text.split())


@lru_cache(maxsize=4096)
def rude_in(text: str) -> tuple[Rude, ...]:
    # Accents and invisible characters must not split a word, nor move those after it.
    places = [n for n, char in enumerate(text) if unicodedata.category(char) not in ("Mn", "Cf")]
    tokens = list(_WORD.finditer("".join(text[n] for n in places)))
    found, at = [], 0
    while at < len(tokens):
        run = tokens[at : at + _LONGEST]
        length, section, entry = next(_entries([token[0] for token in run]), (1, "harmless", ""))
        if section != "harmless":
            start, end = places[run[0].start()], places[run[length - 1].end() - 1] + 1
            found.append(Rude(entry, section == "slurs", start, end))
        at += length
    return tuple(found)


def _entries(run: list[str]) -> Iterator[tuple[int, str, str]]:
    """Those that these words begin with, the longest first: its length, section and text."""
    listed, _ = _lists()
    for length in range(len(run), 1, -1):
        lead = " ".join(_readings(word)[0] for word in run[: length - 1])
        for last in _readings(run[length - 1]):
            if section := listed.get(entry := f"{lead} {last}"):
                yield length, section, entry
    if found := _entry_for(run[0].replace("#", "*")):
        yield 1, *found
    if (parts := " ".join(_PART.findall(run[0]))) not in ("", run[0]):
        for each in rude_in(parts):
            yield 1, "slurs" if each.slur else "obscenities", each.entry


@lru_cache(maxsize=1 << 14)
def _entry_for(word: str) -> tuple[str, str] | None:
    listed, patterns = _lists()
    readings = (word, *_readings(word))
    if "*" in word.rstrip("*") or "**" in word:  # an engine may write "f***"
        readings += tuple(matching(listed, word.lower().replace("*", "?")))[::-1]
    if entry := next((each for each in readings if each in listed), None):
        return listed[entry], entry
    found = ((name, each) for name in patterns for each in readings if patterns[name].match(each))
    return next(found, None)


@lru_cache(maxsize=1 << 14)
def _readings(word: str) -> tuple[str, ...]:
    """As it is, in the singular, and with letters that were drawn out ("fuuun") put right."""
    if sum(map(str.isalpha, word)) > 1 or not any(map(str.isdigit, word)):  # and so not "A55"
        word = word.translate(_LOOK_ALIKES)
    plain = "".join(words(word))
    short = [re.sub(r"(.)\1{2,}", kept, plain) for kept in (r"\1\1", r"\1")]
    return tuple(dict.fromkeys(each for w in (plain, *short) for each in (w, *singulars(w))))


@cache
def _lists() -> tuple[dict[str, str], dict[str, re.Pattern[str]]]:
    """The section of each entry, and each section's entries with a * as one pattern."""
    text = (shipped("wordlists") / "language" / "rude-words.txt").read_text("utf-8")
    _, *parts = re.split(r"\[(\w+)\]", re.sub("#.*", "", text))
    listed, patterns = dict[str, str](), {}
    for section, body in zip(parts[::2], parts[1::2], strict=True):
        entries = re.findall(r"[\w*][\w* ]*", body)
        for entry in (each.replace("*", "") for each in entries):
            listed |= {entry: section, entry.replace(" ", ""): section}
        if starred := [translate(each) for each in entries if "*" in each]:
            patterns[section] = re.compile("|".join(starred))
    return listed, patterns
