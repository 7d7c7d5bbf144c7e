"""What a room is likely to say, for an engine that hears only the words that it is told of."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Protocol

from loudlib._understanding.meaning import example_lines
from loudlib._understanding.offer import Amount, Command, OneOf, Slot
from loudlib._understanding.slots import MOST_WEIGHED
from loudlib._words.spelling import number_words

_NUMBERS = tuple(" ".join(number_words(n)) for n in (*range(1, 20), *range(20, 101, 5), 120))


class Offered(Protocol):
    @property
    def command(self) -> Command: ...
    @property
    def slots(self) -> tuple[Slot, ...]: ...


def expected(offered: Iterable[Offered], yes_or_no: bool = False) -> tuple[str, ...]:
    meanings, names = dict.fromkeys(("yes", "no") * yes_or_no), []
    for each in offered:
        meanings.update(dict.fromkeys(each.command.meanings))
        names += [s.names[:MOST_WEIGHED] for s in each.slots if isinstance(s, OneOf)]
        if each.command.number or any(isinstance(slot, Amount) for slot in each.slots):
            names.append(_NUMBERS)
    return _lines(tuple(meanings), tuple(dict.fromkeys(names)))


@lru_cache(maxsize=16)
def _lines(meanings: tuple[str, ...], names: tuple[tuple[str, ...], ...]) -> tuple[str, ...]:
    return tuple(
        dict.fromkeys(line for part in (*map(example_lines, meanings), *names) for line in part)
    )
