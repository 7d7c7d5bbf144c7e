"""Telling an answer from what stands beside it: a heading, a definition, a tag or a figure."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from loudlib._words.language import FUNCTION_WORDS
from loudlib._words.plurals import key

ANSWERS = re.compile(r"(answer|word|name|item|term|thing|clue word)s?|entry|entries")
ASIDE = re.compile(
    r"(note|comment|remark|description|hint|level|point|definition|meaning|clue|question|tag"
    r"|example|score|rating|vote)s?|category|difficulty|no|nr|num|number|id|rank|year|date|count"
    r"|quantity|qty|price|type|genre|timestamp|url|link|back|\w+ by"
)
SECTIONS = frozenset({"everyday", "more", "easy", "medium", "hard"})
_COPY = re.compile(r" \(\d+\)$")  # as in "Fruits (2)"
_FIGURE = re.compile(r"[\W\d]*|yes|no|true|false|x", re.IGNORECASE)
_LEVEL = re.compile(r"easy|medium|hard|[^\W\d]\d?", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_][\w'’-]*")
_SMALL = FUNCTION_WORDS | set("de del la le van von vs v upon under about".split())


_T = TypeVar("_T")


def most(test: Callable[[_T], object], texts: Sequence[_T]) -> bool:
    return sum(bool(test(text)) for text in texts) * 2 > len(texts)


def label(text: str) -> str:
    """A heading without its capitals and punctuation."""
    return " ".join(re.findall(r"[^\W_]+", text.casefold().replace("(s)", "")))


def is_heading(text: str, title: str) -> bool:
    """Whether this names the answers: "Word", or "Fruit" in the list of fruits."""
    name = label(text)
    subject = key(label(_COPY.sub("", title)))
    return bool(ANSWERS.fullmatch(name)) or (len(name) < 200 and key(name) == subject)


def is_figure(text: str) -> bool:
    """A number, a date, a tick or nothing."""
    return _FIGURE.fullmatch(text) is not None


def is_titled(text: str) -> bool:
    """Whether it has a name's capitals, as "A New Hope" does and "A new hope" does not."""
    found = _WORD.findall(text)
    return not text.islower() and all(word in _SMALL or not word.islower() for word in found)


def is_prose(text: str) -> bool:
    """Whether it describes something. "Ice cream van" names it, and "made of snow" does not."""
    found = _WORD.findall(text)
    if is_titled(text):
        return len(found) > 7
    small = "," in text or not FUNCTION_WORDS.isdisjoint(found)
    return len(found) > 3 - small


def defines(terms: Sequence[str], texts: Sequence[str]) -> bool:
    """Whether the texts explain the terms beside them, rather than being more of their kind."""
    longer = _length(texts) / _length(terms)
    return (most(is_prose, texts) and longer > 1.4) or (_length(texts) > 2.4 and longer > 2)


def are_tags(texts: Sequence[str]) -> bool:
    """Whether they are levels, or a few labels used over and over."""
    repeated = len(texts) > 3 and len({text.casefold() for text in texts}) * 2 <= len(texts)
    return repeated or all(map(_LEVEL.fullmatch, texts))


def _length(texts: Sequence[str]) -> float:
    return max(1, sum(len(text.split()) for text in texts) / max(1, len(texts)))
