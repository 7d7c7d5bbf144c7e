"""Setting up Shout the Clue: who sits where, who starts, and who holds which Constraint."""

from collections.abc import Sequence
from random import Random

from loudlib._games.clue.rules.state import NOTCHES, PILES, Hands, Setup, rounds_for
from loudlib._system.trouble import Trouble

SPARES = 8


def check_players(count: int) -> None:
    if count not in PILES:
        raise Trouble(f"Shout the Clue takes {min(PILES)} to {max(PILES)} players, not {count}.")


def seat(count: int) -> tuple[str, ...]:
    """A table at which nobody has given a name."""
    return tuple(map(_unnamed, range(count)))


def given_names(names: Sequence[str]) -> list[str]:
    """Empty for each who is called by their number."""
    return ["" if name == _unnamed(seat) else name for seat, name in enumerate(names)]


def _unnamed(seat: int) -> str:
    return f"Player {seat + 1}"


def first_decoder(names: Sequence[str], random: Random) -> int:
    letters = [
        -1 if name == _unnamed(seat) else sum(map(str.isalpha, name.split()[0]))
        for seat, name in enumerate(names)
    ]
    return random.choice([seat for seat, count in enumerate(letters) if count == max(letters)])


def set_up(
    names: tuple[str, ...],
    words: Sequence[str],
    hands: Hands,
    random: Random,
    pile: int = 0,
) -> Setup:
    """Deal `words` round the table; any left over are spares, and any `hands` the reserve.

    A `pile` of 0 is the rulebook's.
    """
    rounds, informants = rounds_for(len(names)), len(names) - 1
    pile = pile or PILES[len(names)]
    needed = pile * rounds
    if len(words) < needed:
        raise Trouble(
            f"The word list has {len(words)} usable words, "
            f"and {len(names)} players with {pile} cards each need {needed}."
        )
    return Setup(
        names,
        first_decoder(names, random),
        piles=tuple(tuple(words[n:needed:rounds]) for n in range(rounds)),
        spares=tuple(words[needed:]),
        hands=hands[:informants],
        reserve=hands[informants:],
        notches=NOTCHES[len(names)],
    )
