"""One spelling for lists, typing and recognisers alike."""

import re
import unicodedata
from functools import lru_cache

ARTICLES = frozenset({"a", "an", "the"})

# An "A" that is joined to what follows, is the letter or the note, or is not English.
_NO_ARTICLE = re.compile(
    r"\W*a(?:[^\sn]|\s+(?:&|(?:and|or|to|is|la|cap+el+a|priori|posteriori|[b-z](?![-'’]))\b"
    r"|(?:(?:flat|sharp) )?m(?:aj|in)or$|(?:levels?|plus)$))",
    re.IGNORECASE,
)

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
}
_ABBREVIATIONS = {"mr": "mister", "dr": "doctor", "st": "saint", "mt": "mount", "ok": "okay"}
# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN = str.maketrans(
    {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
    | {"&": " and ", "+": " plus "}
    | dict.fromkeys("'’‘`ʼ", "")
)


def number_words(number: int) -> list[str]:
    """A number as it is said; four digits are said as a year is."""
    if number < 20:
        return [_SMALL[number]]
    if number < 100:
        return [_TENS[number // 10 - 2], *_rest(number % 10)]
    if number < 1000:
        return [_SMALL[number // 100], "hundred", *_rest(number % 100)]
    if number < 10_000 and number % 1000 >= 10:
        tail = number % 100
        ending = ["hundred"] if tail == 0 else ["oh"] * (tail < 10) + number_words(tail)
        return [*number_words(number // 100), *ending]
    return [*number_words(number // 1000), "thousand", *_rest(number % 1000)]


def _rest(number: int) -> list[str]:
    return number_words(number) if number else []


def ordinal_words(number: int) -> list[str]:
    *rest, last = number_words(number)
    return [*rest, _ORDINALS.get(last) or re.sub("y$", "ie", last) + "th"]


def _say_digits(found: re.Match[str]) -> str:
    said = (ordinal_words if found[2] else number_words)(int(found[1]))
    return f" {' '.join(said)} "


@lru_cache(maxsize=1 << 16)
def words(text: str) -> tuple[str, ...]:
    """Lower-case words without accents or punctuation, and digits as they are said."""
    if text.isascii() and text.replace(" ", "").isalpha():  # as nearly all of a long list is
        return tuple([_ABBREVIATIONS.get(word, word) for word in text.lower().split()])
    text = unicodedata.normalize("NFKD", text.casefold().replace("[unk]", " ")).translate(_PLAIN)
    text = "".join(char for char in text if not unicodedata.combining(char))
    text = re.sub(r"\b([a-g])[#♯](?!\w)", r"\1 sharp", text)
    text = re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", text)
    text = re.sub(r"([0-9]{1,6})((?:st|nd|rd|th)\b)?", _say_digits, text)
    return tuple(_ABBREVIATIONS.get(word, word) for word in re.findall(r"[^\W\d_]+", text))


def bare_words(text: str) -> tuple[str, ...]:
    """`words` without a leading article."""
    said = words(text)
    article = len(said) > 1 and said[0] in ARTICLES and not _NO_ARTICLE.match(text)
    return said[1:] if article else said


def plain(text: str) -> str:
    return " ".join(words(text))


def letter_of(text: str) -> str:
    """The letter that a form is played under: "the Alps" is A, "7 Up" is S."""
    return "".join(bare_words(text))[:1].upper()
