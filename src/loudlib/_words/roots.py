"""Whether two words share a root: teacher and teach, sunflower and sun, but not carpet and car.

Each shipped secret word has its relatives listed. Other words go by a general rule.
Spelling cannot tell a teacher from a mother, so the parts of known words come from a table that
scripts/build/roots.py derives from WordNet. The table leaves out what `regular_parts` gets right.
"""

import re
from functools import cache, lru_cache

from rapidfuzz.distance import Prefix

from loudlib._system.folders import shipped
from loudlib._words.language import FUNCTION_WORDS, is_word, look_up
from loudlib._words.plurals import singulars, stem
from loudlib._words.spelling import plain, words

_ENDINGS = ("ing", "ed", "est", "er", "ly", "ness", "less", "ful", "ish", "able", "y")
_STEM_ENDINGS = frozenset(["", *"e y t c cy ry ic ice ity ate ed ist ism ous ive ian".split()])
_LONG_STEM = 6
_SHORT_SYLLABLE = re.compile("(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")


def same_root(word: str, other: str) -> bool:
    """Either may be several words. A word shares a root with itself."""
    cards = [(plain(a), b) for a, b in ((word, other), (other, word)) if plain(a) in _cards()]
    if cards:
        return any(_roots(b) & {card, *map(plain, _cards()[card])} for card, b in cards)
    short, long = sorted((plain(word), plain(other)), key=len)
    spelled = _is_clipping(short, long) or _share_a_long_stem(short, long)
    return spelled or not _roots(word).isdisjoint(_roots(other))


def relatives(word: str) -> list[str]:
    """The likeliest first."""
    if plain(word) in _cards():
        return _cards()[plain(word)]
    return sorted(_roots(word) - set(words(word)), key=lambda root: (-len(root), root))


@cache
def _cards() -> dict[str, list[str]]:
    lines = (shipped("wordlists") / "language" / "relatives.txt").read_text("utf-8").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return {plain(card): others for card, *others in rows}


def _is_clipping(short: str, long: str) -> bool:
    """A word's beginning that means nothing else: dino, choc."""
    meant = short in FUNCTION_WORDS or any(map(str.islower, look_up("kinds", stem(short))))
    return len(short) > 3 and long.startswith(short) and not (meant or regular_parts(short))


def _share_a_long_stem(short: str, long: str) -> bool:
    """So many letters are seldom the same by chance: prophe-cy and prophe-t, brave and brave-ry."""
    shared = Prefix.similarity(short, long)
    least = _LONG_STEM - (long == short + "ry" and short.endswith("e"))
    return any({short[cut:], long[cut:]} <= _STEM_ENDINGS for cut in range(least, shared + 1))


@lru_cache(maxsize=1 << 12)
def _roots(text: str) -> frozenset[str]:
    said = words(text)
    found = [word for word in said if word not in FUNCTION_WORDS] or list(said)
    for word in found:
        parts = _table()[word].split() if word in _table() else regular_parts(word)
        found += [part for part in parts if part not in found]
    return frozenset(found)


@cache
def _table() -> dict[str, str]:
    lines = (shipped("wordlists") / "language" / "roots.txt").read_text("utf-8").splitlines()
    return {word: parts for word, _, parts in (line.partition(" ") for line in lines)}


def regular_parts(word: str) -> list[str]:
    """The word that this one would be made from, going by its ending alone."""
    guesses = [*singulars(word), *(base for ending in _ENDINGS for base in bases(word, ending))]
    return [guess for guess in guesses if is_word(guess)][:1]


def bases(word: str, ending: str) -> list[str]:
    """What could have taken this ending, likeliest first: "hoping" is hope, "hopping" is hop."""
    rest = word.removesuffix(ending)
    if rest == word or len(rest) < 3:
        return []
    found = [rest[:-1] + "y"] if rest.endswith("i") else []
    if ending[0] not in "aeiouy":
        return [*found, rest]
    if rest[-1] == rest[-2] and rest[-1] not in "aeiou":
        return [rest, rest[:-1]] if rest[-1] in "lsfz" else [rest[:-1], rest]
    if _SHORT_SYLLABLE.fullmatch(rest):
        return [rest + "e"]
    return [*found, rest, rest + "e"]
