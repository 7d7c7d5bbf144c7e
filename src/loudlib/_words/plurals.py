"""Singular and plural, for words in the spelling of `spelling.words`."""

import re
from functools import lru_cache

from loudlib._words.language import is_word
from loudlib._words.spelling import bare_words

# Plural, then singular.
_PAIRS = """men man  women woman  children child  people person  mice mouse  lice louse  geese goose
    teeth tooth  feet foot  oxen ox  dice die  leaves leaf  loaves loaf  lives life  knives knife
    wives wife  calves calf  halves half  shelves shelf  wolves wolf  elves elf  thieves thief
    scarves scarf  hooves hoof  dwarves dwarf  wharves wharf  cacti cactus  fungi fungus
    octopi octopus  hippopotami hippopotamus  nuclei nucleus  radii radius  larvae larva
    antennae antenna  vertebrae vertebra  nebulae nebula  formulae formula  bacteria bacterium
    oases oasis  crises crisis  indices index  appendices appendix  vertices vertex
    gateaux gateau  quizzes quiz""".split()
_SINGULAR = dict(zip(_PAIRS[::2], _PAIRS[1::2], strict=True))
_PLURAL = {one: many for many, one in _SINGULAR.items()}
_COMPOUND = re.compile(r"(.{3,}?)(men|children|mice|lice|teeth|feet|leaves|knives|wives|.?.?lves)")


@lru_cache(maxsize=1 << 16)
def singulars(word: str) -> tuple[str, ...]:
    """What this word could be the plural of, likeliest first."""
    found = [_SINGULAR[word]] if word in _SINGULAR else []
    if (parts := _COMPOUND.fullmatch(word)) and parts[2] in _SINGULAR:
        found += filter(is_word, [parts[1] + _SINGULAR[parts[2]]])
    if len(word) > 3 and word.endswith("s") and not word.endswith("ss"):
        guesses = [word[:-1]]
        if word.endswith("ies"):
            guesses.append(word[:-3] + "y")
        if re.search("([sxzo]|ch|sh)es$|ies$", word):
            guesses.append(word[:-2])
        if word.endswith("sses"):
            guesses.reverse()
        known = [guess for guess in guesses if is_word(guess)]
        found += known or ([] if word.endswith(("us", "is")) and is_word(word) else guesses)
    return tuple(found)


def plural(word: str) -> str:
    if word in _PLURAL:
        return _PLURAL[word]
    if word.endswith("man") and is_word(word[:-3] + "men"):
        return word[:-3] + "men"
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    if re.search("([sxz]|ch|sh)$", word) or (word.endswith("o") and is_word(word + "es")):
        return word + "es"
    return word + "s"


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    """The same for a word and its plural. Twice over, since "lenses" gives "lens"."""
    for _ in range(2):
        word = next(iter(singulars(word)), word)
    return word


@lru_cache(maxsize=1 << 16)
def key(text: str) -> str:
    """The same for forms that differ only in spacing, plural or a leading article."""
    return "".join(map(stem, bare_words(text)))
