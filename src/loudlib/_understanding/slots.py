"""The values in a request: "thirty seconds", "the middle one", "something about food"."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from rapidfuzz import fuzz, process

from loudlib._understanding.meaning import Meanings
from loudlib._understanding.offer import Amount, Found, OneOf, Slot, Value
from loudlib._words.language import FUNCTION_WORDS
from loudlib._words.plurals import stem
from loudlib._words.spelling import number_words, ordinal_words, words

Words = tuple[str, ...]

_MOST_FOUND = 12
MOST_WEIGHED = 400  # of a slot's names, since each costs the model a few milliseconds
_TYPO = 85  # the least likeness, out of 100
_UNITS = {"hour": 3600, "hr": 3600, "minute": 60, "min": 60, "second": 1, "sec": 1}
_SHARES = dict.fromkeys(("full", "max", "maximum"), 100) | {"half": 50, "halfway": 50}
_NOT = frozenset("not nor dont cant wont isnt didnt".split())
_RULING_OUT = re.compile(r"\b(?:not|nor|except|rather than|instead of|apart from)$")
_BESIDES_ME = {"others", "other", "friends", "mates", "plus", "and", "more"}
# Words of asking, which say nothing of what is asked for.
_ASKING = FUNCTION_WORDS | frozenset(
    """things thing kinds types something anything stuff about play playing pick choose want wanna
    take try give please category categories topic theme themes list next round turn time team let
    fancy love with need gimme now again instead maybe""".split()
)


def fill(slots: Sequence[Slot], text: str, meanings: Meanings | None) -> tuple[Value, ...]:
    said = words(text)
    # In "food for Wilfred", the team is no part of the topic.
    others = (s for s in slots if isinstance(s, OneOf) and not s.by_topic)
    taken = {word for slot in others for name in slot.names for word in words(name)}
    return tuple(
        amount(said, slot.unit)
        if isinstance(slot, Amount)
        else _by_topic(slot.names, tuple(w for w in said if w not in taken), meanings)
        if slot.by_topic
        else Found(named(slot.names, said)[0], every=_every(slot.names, said) * slot.several)
        for slot in slots
    )


@cache
def _numbers() -> dict[Words, int]:
    spoken = {tuple(number_words(n)): n for n in range(1000)}
    hundreds = {("hundred", *said[2:]): n for said, n in spoken.items() if 100 <= n < 200}
    return spoken | hundreds | {("dozen",): 12, ("couple",): 2}


def _numbers_in(said: Words) -> Iterator[tuple[int, int]]:
    """Each with the place of the word after it."""
    at = 0
    while at < len(said):
        for end in range(min(len(said), at + 5), at, -1):
            run = tuple(word for word in said[at:end] if word != "and")
            joined = "and" not in said[at:end] or (said[end - 1] != "and" and "hundred" in run)
            if joined and said[at] != "and" and run in _numbers():
                yield _numbers()[run], end
                break
        else:
            end = at + 1
        at = end


def amount(said: Words, unit: str = "") -> int | None:
    """Of two numbers, the later: "not sixty, thirty". "One" may be only a pronoun."""
    if unit == "percent":
        return _percent(said)
    if unit and (seconds := _duration(said)):
        return round(seconds / _UNITS[unit[:-1]])
    found = list(_numbers_in(said))
    denied = {"not", "than", "of", "from"}
    wanted = [n for n, end in found if denied.isdisjoint(said[max(0, end - 2) : end - 1])]
    return next((n for n in reversed(wanted) if n != 1), found[-1][0] if found else None)


def unit_alone(said: Words) -> str:
    """In the plural, if only a number stands before it."""
    return said[-1].removesuffix("s") + "s" if said[:-1] in _numbers() else ""


def _percent(said: Words) -> int | None:
    """A dial goes up to ten."""
    if (number := amount(said)) is not None:
        return number * 10 if number <= 10 and "percent" not in said else number
    return next((_SHARES[word] for word in said if word in _SHARES), None)


def _duration(said: Words) -> float:
    """In seconds, if a unit was said: "a minute and a half", "one minute thirty"."""
    before = {end: n for n, end in _numbers_in(said)}
    total, last = 0.0, 0
    for at, word in enumerate(said):
        if not (size := _UNITS.get(word.removesuffix("s"))):
            continue
        count: float = before.get(at, before.get(at - 1, 1) if said[at - 1] == "of" else 1)
        lead, tail = said[max(0, at - 4) : at], said[at + 1 : at + 4]
        if lead[-3:] == ("and", "a", "half"):
            count = before.get(at - 3, 1) + 0.5
        elif "half" in lead[-2:]:
            count = 0.5
        elif {"quarter", "quarters"} & set(lead):
            count = 0.75 if "quarters" in lead else 0.25
        elif tail == ("and", "a", "half"):
            count += 0.5
        elif tail == ("and", "a", "quarter"):
            count += 0.25
        elif size == 1 and at not in before:
            continue  # "wait a second"
        total, last = count * size + (total if size < last else 0), size
        if size > 1 and at + 2 == len(said) and at + 2 in before:
            total += before[at + 2] * size / 60
    return total


def head_count(said: Words) -> int | None:
    """With the speaker, as in "me and three others"."""
    numbers = [n for n, _ in _numbers_in(said)]
    besides = {"me", "myself"} & set(said) and _BESIDES_ME & set(said) and "including" not in said
    if besides and numbers and "us" not in said:
        return sum(numbers) + 1
    if len(numbers) == 2 and "and" in said and "us" not in said:  # "two adults and three kids"
        return sum(numbers)
    return amount(said)


def place(said: Words, count: int) -> int | None:
    """From 1, among so many."""
    places = {ordinal_words(n)[-1]: n for n in range(min(count, 20), 0, -1)}
    places |= {"top": 1, "left": 1, "last": count, "bottom": count}
    places |= dict.fromkeys(("middle", "centre", "center"), (count + 1) // 2)
    found = next((places[word] for word in reversed(said) if word in places), None)
    return found or (count if said[-2:] in (("right", "one"), ("the", "right")) else amount(said))


def names_one(said: Words) -> bool:
    """As "the drinks one" does, and "the middle one" does not."""
    return said[-1:] == ("one",) and "the" in said[-5:-2] and place(said[:-1], 3) is None


def named(names: Sequence[str], said: Words) -> tuple[int | None, Words]:
    """The name that was said, and the other words. Of two ("not lion, tiger"), the later."""
    found, rest = None, list(said)
    for index, start, end in _mentions(names, said):
        found = index if found is None else found
        del rest[start:end]
    return found, tuple(rest)


def _every(names: Sequence[str], said: Words) -> tuple[int, ...]:
    """But for any that is ruled out: "Tom, not Ada"."""
    mentions = _mentions(names, said)
    wanted = (index for index, at, _ in mentions if not _RULING_OUT.search(" ".join(said[:at])))
    return tuple(dict.fromkeys(wanted))[::-1]


def _mentions(names: Sequence[str], said: Words) -> Iterator[tuple[int, int, int]]:
    """Each name's place, and where it starts and ends. The last comes first."""
    stems, by_stems, end = tuple(map(stem, said)), _by_stems(tuple(names)), len(said)
    while end:
        start = next((at for at in range(end) if "".join(stems[at:end]) in by_stems), None)
        if start is not None:
            yield by_stems["".join(stems[start:end])], start, end
        end = end - 1 if start is None else start


@lru_cache(maxsize=16)
def _by_stems(names: tuple[str, ...]) -> dict[str, int]:
    """Of two that are alike, the first. "Team Wilfred" is also "Wilfred"."""
    spellings = [
        (at, words(name.removeprefix(prefix)))
        for prefix in ("", "Team ", "The ")
        for at, name in enumerate(names)
    ]
    return {"".join(map(stem, said)): at for at, said in reversed(spellings) if said}


def topic_of(said: Words) -> frozenset[str]:
    return frozenset(stem(word) for word in said if word not in _ASKING)


@lru_cache(maxsize=4)
def _topics(names: tuple[str, ...]) -> list[frozenset[str]]:
    return [topic_of(words(name)) for name in names]


def alone_in(slot: OneOf, text: str, typed: bool) -> Found | None:
    """What is named by a sentence that says nothing else. A word of a title finds that title."""
    said = words(text)
    found, rest = named(slot.names, said)
    if found is not None and FUNCTION_WORDS.issuperset(rest) and not (slot.by_topic and rest[1:]):
        refused = (slot.by_topic and rest[:1] == ("no",)) or (
            not slot.disputed and not _NOT.isdisjoint(rest)
        )
        return None if refused else Found(found, every=_every(slot.names, said) * slot.several)
    if not slot.by_topic or slot.alone != "obey" or not (topic := topic_of(said)):
        return None
    if len(said) <= len(topic) + 1 and not {"no", "not"} & set(said):
        holding = [at for at, each in enumerate(_topics(slot.names)) if topic <= each]
        if holding:
            return Found(holding[0]) if len(holding) == 1 else Found(None, tuple(holding))
    near = typed and process.extractOne(
        text, slot.names, scorer=fuzz.ratio, processor=str.casefold, score_cutoff=_TYPO
    )
    return Found(near[2]) if near else None


def _by_topic(names: tuple[str, ...], said: Words, meanings: Meanings | None) -> Found:
    topic, topics = topic_of(said), _topics(names)
    within = [at for at, each in enumerate(topics) if each and each <= topic]
    if (
        len(fullest := [at for at in within if not any(topics[at] < topics[o] for o in within)])
        == 1
    ):
        return Found(fullest[0])
    if not topic or meanings is None:
        return Found(None, tuple(fullest))
    likeness = meanings.nearest(" ".join(w for w in said if stem(w) in topic), names[:MOST_WEIGHED])
    ranked = sorted(range(len(likeness)), key=lambda at: (at not in fullest, -likeness[at]))
    return Found(None, tuple(ranked[:_MOST_FOUND]))
