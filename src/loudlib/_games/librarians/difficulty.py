"""How hard a category is, by simulated play.

Every unused answer with a lit letter may come to the table's mind at any moment, an everyday one
ten times as readily as the others. The rates are a guess at people, not a measurement: they are
there to put categories in order. wordlists/ratings.tsv keeps the results for the shipped deck.
"""

import math
import zlib
from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random

from loudlib._games.librarians.rules.state import STUCK_SECONDS
from loudlib._games.librarians.rules.track import TRACK, lit_letters
from loudlib._lists.library import Library
from loudlib._system.folders import shipped
from loudlib._words.category import Category
from loudlib._words.spelling import letter_of

TURNS = 400
TURN_SECONDS = 60.0
SAYING_SECONDS = 1.5  # to shout a word and take in the new letters
EVERYDAY_RATE = 1 / 40  # recalls a second, for each answer
OTHER_RATE = 1 / 400
TYPICAL_EVERYDAY = 80  # assumed of a list that marks none
EASIEST = 50.0  # the distance that rates 0
MIDDLING = 0.5  # the difficulty of a category with no list

Profile = tuple[tuple[int, int], ...]  # everyday and other answers under each letter of the track


@dataclass(frozen=True)
class Rating:
    answers: int
    distance: float  # spaces in a turn, on average
    checksum: int  # of the profile that was played

    @property
    def difficulty(self) -> float:
        """From 0 (easy) to 1. A category with no list is taken to be middling."""
        return round(max(0.0, 1 - self.distance / EASIEST), 3)


def rating(library: Library, id: str) -> Rating:
    """A shipped list is not read for it."""
    if not library.is_own(id) and id in stored_ratings():
        return stored_ratings()[id]
    return _rate(library.get(id))


def size_and_difficulty(library: Library, id: str) -> tuple[int, float]:
    rated = rating(library, id)
    return rated.answers, rated.difficulty


def _rate(category: Category) -> Rating:
    stored = stored_ratings().get(category.id)
    if stored and stored.checksum == checksum(category):
        return Rating(len(category.answers), stored.distance, stored.checksum)
    return simulate(category)


@cache
def stored_ratings() -> dict[str, Rating]:
    rows = (shipped("wordlists") / "ratings.tsv").read_text("utf-8").splitlines()[1:]
    return {
        name: Rating(int(answers), float(distance), int(check))
        for name, answers, distance, check in map(str.split, rows)
    }


def checksum(category: Category) -> int:
    return zlib.crc32(repr(_profile(category)).encode())


def simulate(category: Category) -> Rating:
    distance = _mean_distance(_profile(category)) if category.answers else EASIEST * (1 - MIDDLING)
    return Rating(len(category.answers), distance, checksum(category))


def _profile(category: Category) -> Profile:
    counts = Counter((letter_of(answer.name), answer.everyday) for answer in category.answers)
    if any(everyday for _, everyday in counts):
        return tuple((counts[letter, True], counts[letter, False]) for letter in TRACK)
    share = min(1.0, TYPICAL_EVERYDAY / max(1, len(category.answers)))
    totals = [counts[letter, False] for letter in TRACK]
    return tuple((round(total * share), total - round(total * share)) for total in totals)


@lru_cache(maxsize=1024)
def _mean_distance(profile: Profile) -> float:
    random = Random(0)
    return round(sum(_turn(profile, start, random) for start in range(TURNS)) / TURNS, 2)


def _turn(profile: Profile, position: int, random: Random) -> int:
    left = {letter: list(counts) for letter, counts in zip(TRACK, profile, strict=True)}
    clock, distance = 0.0, 0
    while True:
        lit = [left[letter] for letter in lit_letters(position)]
        rates = [rate for a, b in lit for rate in (a * EVERYDAY_RATE, b * OTHER_RATE)]
        wait = random.expovariate(sum(rates)) if any(rates) else math.inf
        clock += min(wait, STUCK_SECONDS)
        if clock >= TURN_SECONDS:
            return distance
        if wait > STUCK_SECONDS:
            position += 1
        else:
            ring, kind = divmod(random.choices(range(len(rates)), rates)[0], 2)
            lit[ring][kind] -= 1
            position += ring + 1
            distance += ring + 1
        clock += SAYING_SECONDS
