"""What the command line can ask of Shout the Clue."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from loudlib._games.clue import commands
from loudlib._games.clue.deck import ClueWord, clue_words, left_out, unplayable
from loudlib._games.clue.rules import seating
from loudlib._games.clue.rules.state import PILES, rounds_for
from loudlib._lists.library import Library
from loudlib._party.kit import Launch, ListCheck, clashes, players_in
from loudlib._words.category import Category


@dataclass
class Flags:
    words: tuple[ClueWord, ...] = ()  # deal these, not the shipped ones
    names: tuple[str, ...] = ()  # until they have been seated; empty for those only counted
    pile: int = 0
    seconds: float = 0.0
    own_list: str | None = None  # chosen on the page since, in place of `words`


def flags(launch: Launch, library: Library, warn: Callable[[str], None]) -> Flags:
    names = players_in(launch.players, seating.check_players)
    if launch.points and launch.game == "clue":
        warn("--points has no effect on Shout the Clue.")
    words = clue_words(*launch.secret_lists) if launch.secret_lists else ()
    if launch.secret_lists:
        if unfit := unplayable(words, names):
            warn(left_out(sorted(unfit)))
        fit = [clue.word for clue in words if clue.word not in unfit]
        # A trial deal, for the smallest table if none was named, refuses a list that is too short.
        seating.set_up(seating.seat(len(names) or 3), fit, (), Random(), launch.pile)
    return Flags(words, names, launch.pile, launch.seconds)


def check(own: Category, whole: Category) -> ListCheck:
    needed = min(rounds_for(seats) * pile for seats, pile in PILES.items())
    short = [f"the smallest table needs {needed} words"] * (len(own.answers) < needed)
    return ListCheck(clashes(own, commands.clue_phrases()), doubts=short)
