"""The list of rude words, and the entry that one word stands for, however it is spelled."""

import re
from fnmatch import filter as matching
from fnmatch import translate
from functools import cache, lru_cache

from loudlib._words.language import is_word, lines_of
from loudlib._words.plurals import singulars
from loudlib._words.spelling import words

_LOOK_ALIKES = [str.maketrans("0134579@$!", f"o{one}eastgasi") for one in "il"]
# Spellings that English does not have: "shlt", "cvnt", "fuuck".
_DISGUISES = (
    ("(?<=[^aeiouy])l(?=[^aeiouy])", "i"),
    ("(?<=[^aeiouy])v(?=[^aeiouy])", "u"),
    (r"([iu])\1", r"\1"),
    ("^xx+|xx+$", ""),
    ("qq", "gg"),
    ("z$", "s"),
    ("^azz", "ass"),
    ("(?<=b)(?:[eiy]+[aou]+|y|ee+)[aeiouy]*(?=t?ch$|tch)", "i"),
)


@lru_cache(maxsize=1 << 14)
def entry_for(word: str) -> tuple[str, str] | None:
    """Its section, and the entry."""
    listed, patterns = entries(), _patterns()
    ways = (word, *readings(word))
    if "*" in word.rstrip("*") or "**" in word:  # an engine may write "f***"
        ways += tuple(matching(listed, word.lower().replace("*", "?")))[::-1]
    if entry := next((each for each in ways if each in listed), None):
        return listed[entry], entry
    found = ((name, each) for name in patterns for each in ways if patterns[name].match(each))
    return next(found, None)


@lru_cache(maxsize=1 << 14)
def readings(word: str) -> tuple[str, ...]:
    """As it is, in the singular, and with letters that were drawn out ("fuuun") put right."""
    spellings = [word]
    if sum(map(str.isalpha, word)) > 1 or not any(map(str.isdigit, word)):  # and so not "A55"
        spellings = [word.translate(table) for table in _LOOK_ALIKES]
    plain = dict.fromkeys("".join(words(each)) for each in spellings)
    short = [re.sub(r"(.)\1{2,}", kept, each) for each in plain for kept in (r"\1\1", r"\1")]
    undone = [] if is_word(word.lower()) else [_undisguised(each) for each in spellings]
    every = (*plain, *short, *undone)
    return tuple(dict.fromkeys(each for w in every for each in (w, *singulars(w))))


def _undisguised(word: str) -> str:
    word = "".join(words(re.sub("(?<=[a-z])I(?=[a-z])", "l", word)))
    for disguise, letters in _DISGUISES:
        word = re.sub(disguise, letters, word)
    return word


@cache
def entries() -> dict[str, str]:
    """The section of each, with its spaces and without."""
    return {
        entry.replace("*", "").replace(" ", space): section
        for section, listed in _sections().items()
        if section != "apart"
        for entry in listed
        for space in (" ", "")
    }


def is_innocent_apart(phrase: str) -> bool:
    """As "pen is" is, whatever it spells without its space."""
    return phrase in _sections()["apart"] or phrase.removesuffix("s") in _sections()["apart"]


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    """Each section's entries with a *, as one."""
    return {
        section: re.compile("|".join(starred))
        for section, listed in _sections().items()
        if (starred := [translate(each) for each in listed if "*" in each])
    }


@cache
def _sections() -> dict[str, list[str]]:
    text = re.sub("#.*", "", "\n".join(lines_of("rude-words.txt")))
    _, *parts = re.split(r"\[(\w+)\]", text)
    bodies = (re.findall(r"[\w*][\w* ]*", body) for body in parts[1::2])
    return dict(zip(parts[::2], bodies, strict=True))
