"""Checking what was asked for on the command line, before anything opens."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from loudlib._cli.options import tell
from loudlib._games.clue.dealer import left_out, unplayable
from loudlib._games.clue.deck import clue_words
from loudlib._games.clue.flags import Flags as ClueFlags
from loudlib._games.clue.rules import seating
from loudlib._games.librarians.options import Flags as LibrariansFlags
from loudlib._hearing.engine import Engine
from loudlib._lists.library import Library
from loudlib._party.plan import Plan


def make_plan(
    categories: Sequence[str] = (),
    lists: Sequence[Path] = (),
    clue_lists: Sequence[Path] = (),
    players: str | None = None,
    pile: int = 0,
    seconds: float = 0.0,
) -> Plan:
    library = Library(lists)
    chosen = tuple(dict.fromkeys(library.get(name).id for name in categories))
    names: tuple[str, ...] = ()
    if players:
        given = [] if players.strip().isdecimal() else players.strip(", ").split(",")
        names = seating.seat(len(given) or int(players), given)
    words = clue_words(*clue_lists) if clue_lists else ()
    if clue_lists:
        unfit = unplayable(words, names)
        if unfit:
            tell(left_out(sorted(unfit)))
        fit = [clue.word for clue in words if clue.word not in unfit]
        # A trial deal, for the smallest table if none was named, refuses a list that is too short.
        seating.set_up(names or seating.seat(3), fit, (), Random(), pile)
    flags = LibrariansFlags(chosen), ClueFlags(words, names, pile, seconds)
    return Plan(library, flags=flags)


def note_unhearable(plan: Plan, engine: Engine) -> None:
    listed = plan.flags_of(ClueFlags).words or clue_words()
    plan.unhearable = frozenset(engine.cannot_hear(clue.word for clue in listed))
