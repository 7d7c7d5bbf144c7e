"""The ways to say or write a name that has a number in it."""

import re
from collections.abc import Iterator

from roman_numerals import RomanNumeral

from loudlib._words.language import FUNCTION_WORDS, look_up
from loudlib._words.plurals import key
from loudlib._words.spelling import bare_words, number_words, ordinal_words, plain

_SMALL = range(1, 40)  # kings, popes and sequels
_ROMAN = {number: RomanNumeral(number).to_lowercase() for number in _SMALL}
_CARDINAL = {number: " ".join(number_words(number)) for number in _SMALL}
_ORDINAL = {number: " ".join(ordinal_words(number)) for number in _SMALL}
_VALUES = {name: n for names in (_ROMAN, _CARDINAL, _ORDINAL) for n, name in names.items()}
_AFTER_A_WORD = re.compile(rf"(?: the)? ({'|'.join(sorted(_VALUES, key=len, reverse=True))})\b")
_LARGE = re.compile(rf"\b(hundred|thousand)(?: and)? (?={'|'.join(_CARDINAL.values())}|\w+ty\b)")
_TELLTALES = frozenset({*_VALUES, "hundred", "thousand"})


def is_number(word: str) -> bool:
    return word in _TELLTALES


def readings(name: str) -> Iterator[tuple[str, ...]]:
    """Henry VIII is also Henry the eighth, and 101 also a hundred and one."""
    said = bare_words(name)
    if _TELLTALES.isdisjoint(said) and not re.search("[0-9]", name):
        return
    for text in (" ".join(said), *_digits_otherwise(name)):
        for reading in (*_large(text), *_small(text, name)):
            yield tuple(reading.split())


def _digits_otherwise(name: str) -> Iterator[str]:
    if not (found := re.search(r"(?<![0-9,])[0-9]{3,4}(?![0-9]|,[0-9])", name)):
        return
    digits, number = found[0], int(found[0])
    tail = f"oh {digits[-1]}" if digits[-2] == "0" else digits[-2:]
    ways = [" ".join(digits).replace("0", zero) for zero in ("oh", "zero")]
    if number % 100:
        ways.append(f"{digits[:-2]} {tail}")
    if number > 1000 and number % 1000:
        ways.append(f"{digits[0]} thousand {number % 1000}")
    if digits.startswith("00"):
        ways.append(f"double oh {digits[2:]}")
    for way in ways:
        yield plain(f"{name[: found.start()]} {way} {name[found.end() :]}")


def _large(text: str) -> Iterator[str]:
    for link in (r"\1 ", r"\1 and "):
        linked = _LARGE.sub(link, text)
        yield linked
        yield re.sub(r"^one (?=hundred|thousand)", "", linked)
        yield re.sub(r"^(?=hundred|thousand)", "one ", linked)


def _small(text: str, name: str) -> Iterator[str]:
    for found in _AFTER_A_WORD.finditer(text):
        before, written, after = text[: found.start()], found[1], text[found.end() :]
        number, previous = _VALUES[written], before.split()[-1]
        # The pronoun: "The King and I", "How I Met Your Mother".
        pronoun = written == "i" and (
            previous in FUNCTION_WORDS or (after and not after.startswith(" of "))
        )
        if pronoun or is_number(previous) or not name[:1].isupper():
            continue
        ways = [_CARDINAL[number], _ROMAN[number]]
        # An X is the tenth only of a line that had a second: Charles, but not Malcolm.
        if written != "x" or look_up("kinds", key(f"{previous} ii")):
            ways += [_ORDINAL[number], f"the {_ORDINAL[number]}"]
        yield from (f"{before} {way}{after}" for way in ways)
