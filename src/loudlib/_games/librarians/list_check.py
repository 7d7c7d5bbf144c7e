"""What could spoil a turn with a list."""

from collections import Counter
from collections.abc import Iterable, Sequence

from loudlib._games.librarians.rules.track import TRACK, lit_letters
from loudlib._lists.reader import Reading
from loudlib._words.category import Category
from loudlib._words.plurals import key
from loudlib._words.spelling import letter_of, plain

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


def duplicates(reading: Reading) -> list[str]:
    """Names that the file gives twice, if only as a plural or spaced differently."""
    first: dict[str, int] = {}
    found, unit = [], reading.unit
    for index, item in enumerate(reading.listed):
        for form in item.forms:
            if (earlier := first.setdefault(key(form), index)) != index:
                where = reading.listed[earlier].line
                found.append(f'{unit} {item.line}: "{form}" is already on {unit} {where}')
    return found


def clashes(category: Category, commands: Sequence[str]) -> list[str]:
    """Names that would be obeyed as a command."""
    said = [(command, f" {plain(command)} ", key(command)) for command in commands]
    found = []
    for form in (form for answer in category.answers for form in answer.forms):
        spoken, known = f" {plain(form)} ", key(form)
        found += [
            f'"{form}" would be taken for the command "{command}"'
            for command, phrase, same in said
            if phrase in spoken or same == known
        ]
    return found
