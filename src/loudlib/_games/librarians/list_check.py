"""What could spoil a turn with a list."""

from collections import Counter
from collections.abc import Iterable

from loudlib._games.librarians.commands import turn_phrases
from loudlib._games.librarians.rules.track import TRACK, lit_letters
from loudlib._party.kit import ListCheck, clashes
from loudlib._words.category import Category
from loudlib._words.spelling import letter_of

ENOUGH_EVERYDAY = 3


def stuck(category: Category) -> list[str]:
    """The lit letters for which the list has no answer under any name."""
    letters = (letter_of(form) for answer in category.answers for form in answer.forms)
    return _short_of(1, letters)


def thin(category: Category) -> list[str]:
    """The lit letters with too few everyday answers, each counted by its first name."""
    letters = (letter_of(answer.name) for answer in category.answers if answer.everyday)
    return _short_of(ENOUGH_EVERYDAY, letters)


def _short_of(enough: int, letters: Iterable[str]) -> list[str]:
    counts = Counter(letters)
    chains = map(lit_letters, range(len(TRACK)))
    return [lit for lit in chains if sum(counts[letter] for letter in lit) < enough]


def off_track(category: Category) -> list[str]:
    """Answers that can never count, since the track lacks their letter."""
    return [
        answer.name
        for answer in category.answers
        if not any(letter_of(form) in TRACK for form in answer.forms)
    ]


def check(own: Category, whole: Category) -> ListCheck:
    found = ListCheck(clashes(own, turn_phrases()))
    if whole.answers:
        found.stuck, found.off_track = stuck(whole), off_track(own)
        if any(answer.everyday for answer in whole.answers):
            found.thin = [lit for lit in thin(whole) if lit not in found.stuck]
    return found
