"""Slurs and obscenities, matched as whole words so that "cockatoo" and "Scunthorpe" are safe."""

import lzma
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from fnmatch import filter as matching
from fnmatch import translate
from functools import cache, lru_cache
from itertools import chain, combinations, pairwise

from loudlib._system.folders import shipped
from loudlib._words.language import common_words, is_word, lines_of
from loudlib._words.look_alikes import as_english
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
_LOOK_ALIKES = [str.maketrans("0134579@$!", f"o{one}eastgasi") for one in "il"]
# Spellings that English does not have: "shlt", "cvnt", "fuuck".
_DISGUISES = (
    ("(?<=[^aeiouy])l(?=[^aeiouy])", "i"),
    ("(?<=[^aeiouy])v(?=[^aeiouy])", "u"),
    (r"([iu])\1", r"\1"),
    ("qq", "gg"),
    ("z$", "s"),
    ("^azz", "ass"),
    ("(?<=b)(?:[eiy]+[aou]+|y|ee+)[aeiouy]*(?=t?ch$|tch)", "i"),
)
# What is drawn and not written: a finger, and other parts.
_PICTURE = re.compile(
    r"(?:🖕|🍆\W?[💦🍑]|👉\W?👌)[\U0001f3fb-\U0001f3ff\ufe0f]*|\b8=+D\b|(?:\(\.\)){2}"
)
_JOINING = frozenset(
    "my me ur ya yo mr up the and you our her his lil fat poo bum hot mum mom dad".split()
)
_LONGEST_RUN = 40  # letters
# No word runs on over an apostrophe, or past the end of a clause.
_BREAK = re.compile(r"['’\n]|[.,;:!?]\W*\s")
_WITH_INITIAL = re.compile(r"[A-Z][a-z]+ [A-Z]")
_SHORT_WORDS = frozenset("a i ok ex ox al ed co ma pa hi ha ah um tv".split())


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
        run = tokens[at : at + _LONGEST]
        entries = chain(_entries([token[0] for token in run]), _split_entries(run))
        length, section, entry = next(entries, (1, "harmless", ""))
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
            yield 1, each.section, each.entry
    if found := _run_together(_readings(run[0])[0]):
        yield 1, *found


@lru_cache(maxsize=1 << 14)
def _run_together(word: str) -> tuple[str, str] | None:
    """The entry among words with no spaces between, unless they can be read without one."""
    listed, _ = _lists()
    if len(word) > _LONGEST_RUN or is_word(word) or word in _first_names():
        return None
    for start, end in combinations(range(len(word) + 1), 2):
        piece = word[start:end]
        entry = piece if piece in listed else piece.removesuffix("s")
        section = listed.get(entry, "harmless")
        if section == "harmless" or (section == "slurs" and len(entry) < 4):  # as in "Nigella"
            continue
        if _is_phrase(word[:start], clean=False) and _is_phrase(word[end:], clean=False):
            known = f"\n{word} ".encode() in _words_and_surnames()
            return None if known or _is_phrase(word, clean=True) else (section, entry)
    return None


@lru_cache(maxsize=1024)
def _is_phrase(letters: str, clean: bool) -> bool:
    """Whether they can be parted into words."""
    return not letters or any(
        _is_a_piece(letters[:n], clean) and _is_phrase(letters[n:], clean)
        for n in range(2, len(letters) + 1)
    )


def _is_a_piece(word: str, clean: bool) -> bool:
    """Most short runs of letters are some rare word or other."""
    if not (word in _JOINING or (len(word) > 2 and is_word(word))):
        return False
    if found := _entry_for(word):
        return found[0] == "harmless" or not clean
    return len(word) > 3 or word in _JOINING or word in common_words()


@cache
def _words_and_surnames() -> bytes:
    """The pronouncing dictionary knows Hitchcock and Dickinson. Few words get as far as this."""
    packed = shipped("wordlists") / "language" / "pronunciations.txt.xz"
    return lzma.decompress(packed.read_bytes())


def _split_entries(run: list[re.Match[str]]) -> Iterator[tuple[int, str, str]]:
    """The same for a word in pieces. Pieces that are all words are taken as such: "pen is"."""
    listed, _ = _lists()
    pieces, start = [run[0][0]], run[0].start()
    if re.fullmatch(r"\w['’]", run[0].string[max(0, start - 2) : start]):  # "chef's hat"
        return
    for last, piece in pairwise(run):
        if _BREAK.search(last.string, last.end(), piece.start()) or _entry_for(piece[0]):
            return
        pieces.append(piece[0])
        ordinary = list(map(_is_ordinary, pieces))
        initial = ordinary[0] and _WITH_INITIAL.fullmatch(" ".join(pieces))
        if all(ordinary) or initial or not (found := _entry_for("".join(pieces))):
            continue
        # An entry with a * is found inside too much: "hobbit Chewbacca".
        if found[1] in listed or is_word(found[1]) or not any(ordinary):
            yield len(pieces), *found


@lru_cache(maxsize=1 << 14)
def _is_ordinary(piece: str) -> bool:
    """The dictionary has most pairs of letters, so of those only the common ones are."""
    word = piece.lower()
    if word.isdecimal() or word in _SHORT_WORDS or word in _first_names():
        return True
    return is_word(word) if len(word) > 2 else word in common_words()


@cache
def _first_names() -> frozenset[str]:
    return frozenset(map(str.lower, lines_of("first-names.txt")))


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
