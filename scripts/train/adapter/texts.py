"""What the synthetic voices say. None of it comes from the benchmark's own talk or cards."""

import re
from pathlib import Path

import numpy as np

from loudlib._games.clue.commands import clue_phrases
from loudlib._games.clue.deck import clue_words
from loudlib._games.librarians.commands import turn_phrases
from loudlib._lists.library import Library
from loudlib._words.pronunciation import is_in_dictionary

# Model-written. What people put before an answer, and what they say between answers.
CARRIERS = "um,uh,oh,a,the,is it,is it a,maybe,how about,what about,it's a,okay,and,or".split(",")
REMARKS = """
    oh no, good one, I don't know, let me think, hurry up, that's not fair, okay go, you said that,
    not that one, give me a second, oh come on, well done, I can't think, is that right, my turn,
    sorry what, never mind, say it again, all right then, are we ready, there you go, too slow,
    what was that, I knew it, no way, we need more, be quiet, one more, so close, oh my god
    """
LAUGHS = ("ha ha ha ha", "ho ho ho", "hee hee hee", "ah", "ooh", "hmm")
_COMMAND_TAKES = 6
_COMMON = 4  # uses in WordNet's tagged texts


def _sayable(text: str, most: int) -> bool:
    words = text.lower().replace(",", "").split()
    plain = re.fullmatch("[A-Za-z][A-Za-z ,']+", text)
    return bool(plain) and len(words) <= most and all(map(is_in_dictionary, words))


def calls(wordnet: Path, count: int, rng: np.random.Generator) -> list[str]:
    """Words that are called out: the deck's answers, common words that are none, and commands."""
    library = Library(dropped_in=False)
    answers = [answer for id in library.headers for answer in library.get(id).answers]
    rows = map(str.split, (wordnet / "cntlist.rev").read_text("utf-8").splitlines())
    shares = (
        (0.45, {each.name for each in answers if each.everyday} | {c.word for c in clue_words()}),
        (0.2, {each.name for each in answers}),
        (0.35, {key.partition("%")[0] for key, _, uses in rows if int(uses) >= _COMMON}),
    )
    found = [*sorted({*turn_phrases(), *clue_phrases()})] * _COMMAND_TAKES
    for share, texts in shares:
        sayable = sorted(text for text in texts if _sayable(text, 3))
        found += map(str, rng.permutation(sayable)[: round(share * count)])
    return found


def talk(wordnet: Path, most: int) -> list[str]:
    """WordNet's examples, and its definitions, which are much like clues."""
    found = set()
    for part in ("noun", "verb", "adj"):
        for line in (wordnet / f"data.{part}").read_text("utf-8").splitlines():
            found |= {each.strip(' "') for each in line.partition(" | ")[2].split(";")}
    return sorted(text for text in found if text.count(" ") > 1 and _sayable(text, most))


def remarks() -> list[str]:
    return [each.strip() for each in REMARKS.split(",")]
