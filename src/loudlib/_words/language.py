"""Facts about English words, all in the spelling of `spelling.words`."""

import lzma
import re
from bisect import bisect_left
from collections import defaultdict
from functools import cache

from loudlib._system.folders import shipped
from loudlib._words.spelling import plain

# What a thinking player says, and what a recogniser writes for a breath or a bump.
HESITATIONS = frozenset("um umm uh uhh er erm ah eh huh hah hm hmm mm mmm mhm".split())

# Noises that may surround a word without making it part of a sentence.
FILLERS = HESITATIONS | frozenset("oh ooh okay yes yeah right well so like a an".split())

# They hold a sentence together. None is taken for an answer that it merely resembles.
FUNCTION_WORDS = FILLERS | frozenset(
    """the and or but if then than as at by for from in into of off on out over to too up down with
    i me my mine we us our you your he him his she her hers it its they them their theirs there
    this that these those what which who whose where when why how am is are was were be been being
    do does did done have has had can could may might must shall should will would not no none nor
    go goes get got know knows new one two some any all here just very really said say says see
    im ive id ill youre theyre thats whats lets dont cant wont isnt didnt wait hey hi""".split()
)

# What people tack on after an answer.
AFTERTHOUGHTS = frozenset(
    """please maybe perhaps next again now counts works fits sure quick quickly guys though anyone
    anybody obviously duh thanks sorry dammit first hurry""".split()
)

# What people cry out while thinking. Under honour rules these would otherwise score.
OUTBURSTS = frozenset(
    "damn,nice,good,great,wow,ha,haha,argh,ugh,oops,shush,shh,hurry,think,keep going,nope,yay,"
    "another,anything,something,nothing,hello,thank you,bye,gosh,god,awesome,brilliant".split(",")
)

_LEAD_IN = re.compile(
    r"^\W*(no, )?(my name( is|'s)|i'm|i am|call me|we're|we are|it( is|'s| was)"
    r"|(the )?word (is|was)|(i|we|he|she|they) said)\W+",
    re.IGNORECASE,
)


def without_lead_in(reply: str) -> str:
    """The name or word in a reply such as "I'm Ada" or "I said kettle"."""
    return _LEAD_IN.sub("", reply)


def lines_of(name: str) -> list[str]:
    path = shipped("wordlists") / "language" / name
    if path.exists():
        return path.read_text("utf-8").splitlines()
    return lzma.decompress(path.with_name(f"{name}.xz").read_bytes()).decode().splitlines()


@cache
def _table(name: str) -> list[str]:
    return sorted(lines_of(f"{name}.txt"))


def look_up(table: str, word: str) -> list[str]:
    """The rest of the line that begins with this word. A file in order, or nearly, loads fast."""
    lines = _table(table)
    at = bisect_left(lines, word + " ")
    return lines[at].split()[1:] if at < len(lines) and lines[at].startswith(word + " ") else []


@cache
def _dictionary() -> frozenset[str]:
    return frozenset(lines_of("words.txt"))


@cache
def _sound_alikes() -> dict[str, set[str]]:
    alike: dict[str, set[str]] = defaultdict(set)
    for line in lines_of("sound-alikes.txt"):
        for word in (group := line.split()):
            alike[word].update(group)
    return dict(alike)


@cache
def common_words() -> frozenset[str]:
    return frozenset(lines_of("common-words.txt"))


@cache
def first_names() -> tuple[str, ...]:
    return tuple(lines_of("first-names.txt"))


@cache
def first_name_spellings() -> dict[str, str]:
    """Each as it is written, by its plain spelling."""
    return {plain(name): name for name in first_names()}


def is_first_name(word: str) -> bool:
    return plain(word) in first_name_spellings()


def is_word(word: str) -> bool:
    return word in _dictionary()


def sound_alikes(word: str) -> tuple[str, ...]:
    """The other words that sound the same."""
    return tuple(sorted(_sound_alikes().get(word, set()) - {word}))
