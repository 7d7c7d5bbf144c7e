"""What contradicts a title such as "Things that float", beyond the dictionary's opposites."""

from collections.abc import Collection
from functools import cache

from loudlib._system.folders import shipped
from loudlib._words.plurals import key, stem

# What has one of these seldom has its opposite too, as a soft thing may well be loud.
_EXCLUSIVE = "black blue green red white yellow cold hot".split()


def denials(title: str) -> set[str]:
    """The words that deny what a title of the form "things that" or "things with" asks for."""
    first, *rest = title.split() or [""]
    asked = set(map(stem, rest)) if {"that", "which", "with", "are"} & {*rest[:3]} else set()
    if {"not", "dont", "cant", "cannot", "never", "no"} & asked:
        return set()
    found = {word + "less" for word in asked}
    for qualities, words in _table():
        found.update(words if asked & qualities else ())
    return found - asked - {first}


def listed_under(qualities: Collection[str]) -> frozenset[str]:
    """The keys of the longer names in the deck's lists of things that have any of these."""
    deck = shipped("wordlists") / "categories"
    paths = (deck / f"things-that-are-{each}.txt" for each in _EXCLUSIVE if each in qualities)
    texts = (path.read_text("utf-8") for path in paths)
    lines = (line for text in texts for line in text.splitlines() if line[:1] not in "#[")
    return frozenset(key(name) for line in lines for name in line.split(" = ") if " " in name)


@cache
def _table() -> list[tuple[set[str], list[str]]]:
    lines = (shipped("wordlists") / "language" / "contraries.txt").read_text("utf-8").splitlines()
    rows = (line.partition(":") for line in lines)
    return [(set(map(stem, asked.split())), denials.split()) for asked, _, denials in rows]
