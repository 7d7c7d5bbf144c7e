"""Shout the Clue's Word cards and Constraints."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Literal

from loudlib._games.clue import commands
from loudlib._lists.reader import Reading, playable, read
from loudlib._system.folders import shipped
from loudlib._words.category import Category
from loudlib._words.merging import merged
from loudlib._words.other_names import with_other_names
from loudlib._words.plurals import key
from loudlib._words.spelling import words

LEVELS = {"easy": 1, "medium": 2, "hard": 3}
_NAMED = 6


@dataclass(frozen=True)
class ClueWord:
    word: str
    level: int  # 1 is the easiest, 3 the hardest
    other_names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Side:
    name: str
    rule: str
    example: str


@dataclass(frozen=True)
class Constraint:
    id: str
    easy: Side
    difficult: Side
    binds: Literal["voice", "role", "shape", "words"]


def clue_words(*paths: Path) -> tuple[ClueWord, ...]:
    """The shipped words, or a player's."""
    readings = [playable(read(path)) for path in paths or [shipped("wordlists") / "clue/words.txt"]]
    answers = merged(answer for reading in readings for answer in reading.category.answers)
    whole = replace(readings[0].category, answers=answers)
    return graded(with_other_names(whole) if paths else whole, readings)


def graded(category: Category, readings: Sequence[Reading]) -> tuple[ClueWord, ...]:
    """A word under no [easy] or [hard] heading is medium."""
    listed = [item for reading in readings for item in reading.listed]
    levels = {item.forms[0]: LEVELS.get(item.section) for item in reversed(listed)}
    return tuple(
        ClueWord(answer.name, levels.get(answer.name) or LEVELS["medium"], answer.forms[1:])
        for answer in category.answers
    )


@cache
def constraints() -> tuple[Constraint, ...]:
    tiles = tomllib.loads((shipped("wordlists") / "clue" / "constraints.toml").read_text("utf-8"))
    return tuple(
        Constraint(name, Side(**tile["easy"]), Side(**tile["difficult"]), tile["binds"])
        for name, tile in tiles.items()
    )


@cache
def packs() -> dict[str, frozenset[str]]:
    themes = tomllib.loads((shipped("wordlists") / "clue" / "packs.toml").read_text("utf-8"))
    return {name: frozenset(listed.split()) for name, listed in themes.items()}


def draw_words(deck: Sequence[str], count: int, used: set[str], random: Random) -> list[str]:
    """Up to `count` words, unused ones first. Starts `used` afresh when they run out."""
    fresh = [word for word in deck if word not in used]
    stale = [word for word in deck if word in used]
    drawn = random.sample(fresh, min(count, len(fresh)))
    if len(fresh) < count:
        used.difference_update(deck)
        drawn += random.sample(stale, min(count - len(drawn), len(stale)))
    return drawn


def unplayable(listed: Sequence[ClueWord], names: Sequence[str]) -> set[str]:
    """Words that will be said whatever the card is, or that would give a command if guessed."""
    spoken = {key(word) for text in (*names, *commands.clue_phrases()) for word in words(text)}
    return {
        clue.word
        for clue in listed
        for name in (clue.word, *clue.other_names)
        if key(name) in spoken
        or (" " in name and any(command.is_in(name) for command in commands.IN_A_ROUND))
    }


def left_out(unfit: Sequence[str]) -> str:
    more = f" and {len(unfit) - _NAMED} more" * (len(unfit) > _NAMED)
    return (
        "Left out, since each is a command or a player's name or cannot be heard: "
        f"{', '.join(unfit[:_NAMED])}{more}."
    )
