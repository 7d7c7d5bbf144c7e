"""Rude words whose spaces are in the wrong places: run together with others, or in pieces."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise

from loudlib._words.language import common_words, is_first_name, is_word, look_up
from loudlib._words.rude_list import entries, entry_for, is_innocent_apart

_JOINING = frozenset(
    "my me ur ya yo mr up the and you our her his lil fat poo bum hot mum mom dad".split()
)
_LONGEST_RUN = 40  # letters
_ENDING = re.compile(r"(?<=\w)['’](?:[stdm]|re|ll|ve)\b", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[.,;:!?]\W*\s")
_NAME = re.compile(r"[A-Z](?:[a-z]*[aeiouy][a-z]*)?|[AEIOU][a-z]+")
_WITH_INITIAL = re.compile(r"[A-Z][a-z]+ [A-Z]")
_SHORT_WORDS = frozenset("a i ok ex ox al ed co ma pa hi ha ah um tv".split())


@lru_cache(maxsize=1 << 14)
def run_together(word: str) -> tuple[str, str] | None:
    """The entry among words with no spaces between, unless they can be read without one."""
    listed = entries()
    if len(word) > _LONGEST_RUN or is_word(word) or is_first_name(word):
        return None
    for start, end in combinations(range(len(word) + 1), 2):
        piece = word[start:end]
        entry = piece if piece in listed else piece.removesuffix("s")
        section = listed.get(entry, "harmless")
        if section == "harmless" or (section == "slurs" and len(entry) < 4):  # as in "Nigella"
            continue
        if _is_phrase(word[:start], clean=False) and _is_phrase(word[end:], clean=False):
            known = look_up("pronunciations", word)  # which has Hitchcock and Dickinson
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
    if found := entry_for(word):
        return found[0] == "harmless" or not clean
    return len(word) > 3 or word in _JOINING or word in common_words()


def in_pieces(run: Sequence[re.Match[str]]) -> Iterator[tuple[int, str, str]]:
    """The entries that the first few of these spell: how many it takes, its section and text."""
    text, start = run[0].string, run[0].start()
    if _ENDING.match(text, max(0, start - 1)):  # "chef's hat"
        return
    pieces = [run[0][0]]
    for last, piece in pairwise(run):
        new_line = "\n" in text[last.end() : piece.start()]
        if new_line or _ENDING.match(text, last.end()) or entry_for(piece[0]):
            return
        pieces.append(piece[0])
        written, rest = text[start : piece.end()], text[:start] + text[piece.end() :]
        found = entry_for("".join(pieces))
        if found and _is_one_word(pieces, written, rest, found[1]):
            yield len(pieces), *found


def _is_one_word(pieces: list[str], written: str, rest: str, entry: str) -> bool:
    ordinary = list(map(_is_ordinary, pieces))
    if ordinary[0] and _WITH_INITIAL.fullmatch(written):
        return False
    whole_words = all(_is_ordinary(each) or _NAME.fullmatch(each) for each in pieces)
    stopped = whole_words and _CLAUSE_END.search(written)
    if stopped and (re.search(r"\w", rest) or re.search(", [A-Z]", written)):
        return False  # two sentences, or a list: "Plan B. Itch", "Sam, Bo"
    if stopped or all(ordinary):  # which are no disguise, so must spell it exactly
        whole, spaced = "".join(pieces).lower(), re.sub(r"\W*\s\W*", " ", written.lower())
        return (whole in entries() or is_word(whole)) and not is_innocent_apart(spaced)
    # An entry with a * is found inside too much: "hobbit Chewbacca".
    return entry in entries() or is_word(entry) or not any(ordinary)


@lru_cache(maxsize=1 << 14)
def _is_ordinary(piece: str) -> bool:
    """The dictionary has most pairs of letters, so of those only the common ones are."""
    word = piece.lower()
    if word.isdecimal() or word in _SHORT_WORDS or is_first_name(word):
        return True
    return is_word(word) if len(word) > 2 else word in common_words()
