"""Slurs and obscenities, matched as whole words so that "cockatoo" and "Scunthorpe" are safe."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from loudlib._words.look_alikes import as_english
from loudlib._words.rude_list import entries, entry_for, readings
from loudlib._words.rude_spacing import in_pieces, run_together

_BLEEP = "bleep"
_LONGEST = 4  # words in an entry
_MOST_PIECES = 6  # of one word
# Letters spelled out, or a word with whatever people type in place of its letters.
_WORD = re.compile(
    r"(?<![\w'’])(?:[^\W\d_][ ._-]+){2,}[^\W\d_]\b|[@$]?[^\W_](?:[^\W_]|[*@$]|[!#](?=\w))*"
)
# The words of a handle such as "BigOwls99". A surname's prefix stays with it.
_PART = re.compile(r"(?:Ma?c|De)?[A-Z][a-z]{2,}|[a-z]{3,}|[A-Z]{3,}(?![a-z])")
# What is drawn and not written: a finger, and other parts.
_PICTURE = re.compile(
    r"(?:🖕|🍆\W?[💦🍑]|👉\W?👌)[\U0001f3fb-\U0001f3ff\ufe0f]*|\b8=+D\b|(?:\(\.\)){2}"
)


@dataclass(frozen=True)
class Rude:
    """One place in a text."""

    entry: str
    section: str
    start: int
    end: int

    @property
    def slur(self) -> bool:
        return self.section == "slurs"


def is_rude(text: str) -> bool:
    """Such a word is not repeated aloud and sets no record, whoever is playing."""
    return bool(rude_in(text))


def is_barred(text: str, kids: bool) -> bool:
    """Such a word is not counted, shown or stored either."""
    return any(kids or each.slur for each in rude_in(text))


def bleeped(text: str, obscenities: bool, allowed: Collection[str] = ()) -> str:
    """Without its slurs, and perhaps its `obscenities`. The `allowed` entries stay.

    So do ambiguous ones: those that get as far as this are a category's, as the shag is a bird.
    """
    for each in reversed(rude_in(text)):
        if each.section == "ambiguous":
            continue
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
    letters = list(map(as_english, text))
    places = [n for n, each in enumerate(letters) for _ in each]
    tokens = list(_WORD.finditer("".join(letters)))
    found, at = [], 0
    while at < len(tokens):
        run = tokens[at : at + _MOST_PIECES]
        here = chain(_entries([token[0] for token in run[:_LONGEST]]), in_pieces(run))
        length, section, entry = next(here, (1, "harmless", ""))
        if section != "harmless":
            start, end = places[run[0].start()], places[run[length - 1].end() - 1] + 1
            found.append(Rude(entry, section, start, end))
        at += length
    for drawn in _PICTURE.finditer(text):
        if not any(each.start < drawn.end() and drawn.start() < each.end for each in found):
            found.append(Rude(drawn[0], "obscenities", *drawn.span()))
    return tuple(sorted(found, key=lambda each: each.start))


def _entries(run: list[str]) -> Iterator[tuple[int, str, str]]:
    """Those that these words begin with, the longest first: its length, section and text."""
    listed = entries()
    for length in range(len(run), 1, -1):
        lead = " ".join(readings(word)[0] for word in run[: length - 1])
        for last in readings(run[length - 1]):
            if section := listed.get(entry := f"{lead} {last}"):
                yield length, section, entry
    if found := entry_for(run[0].replace("#", "*")):
        yield 1, *found
    if (parts := " ".join(_PART.findall(run[0]))) not in ("", run[0]):
        for each in rude_in(parts):
            yield 1, each.section, each.entry
    if found := run_together(readings(run[0])[0]):
        yield 1, *found
