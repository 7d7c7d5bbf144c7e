"""Dealing a game of Shout the Clue: the Constraints and the piles."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from loudlib._games.clue import deck
from loudlib._games.clue.deck import (
    ClueWord,
    Constraint,
    clue_words,
    constraints,
    left_out,
    unplayable,
)
from loudlib._games.clue.flags import Flags
from loudlib._games.clue.rules import seating
from loudlib._games.clue.rules.state import PILES, ROUND_SECONDS, Setup, Tile
from loudlib._party.kit import Context


def tile(constraint: Constraint, difficult: bool) -> Tile:
    side = constraint.difficult if difficult else constraint.easy
    return Tile(side.name, side.rule, side.example, difficult)


def draw_constraints(context: Context, players: int) -> tuple[tuple[Constraint, ...], ...]:
    def clash(one: Constraint, other: Constraint) -> bool:
        return other.id in one.clashes

    return seating.deal_hands(players, constraints(), clash, context.random)


def take_list(context: Context, id: str) -> None:
    context.plan.flags_of(Flags).own_list = id


def own_list(context: Context) -> str:
    """The one chosen on the page, unless it has gone since or the children's deck rules it out."""
    library, id = context.plan.library, context.plan.flags_of(Flags).own_list
    fits = library.is_own(id) and (not context.options.shared.kids or library.is_for_kids(id))
    return id if fits else ""


def own_words(context: Context) -> tuple[ClueWord, ...] | None:
    library = context.plan.library
    if id := own_list(context):
        return deck.graded(library.get(id), [library.reading(library.path(id))])
    return context.plan.flags_of(Flags).words or None


def deal(
    context: Context,
    names: tuple[str, ...],
    hands: Sequence[Sequence[Constraint]],
    difficult: Collection[str],
    pile: int,
) -> Setup:
    """Raises Trouble if the list is too short for the table."""
    flags = context.plan.flags_of(Flags)
    own = own_words(context)
    listed = clue_words() if own is None else own
    unfit = unplayable(listed, names) | set(context.plan.cannot_hear(c.word for c in listed))
    tiles = tuple(tuple(tile(each, each.id in difficult) for each in hand) for hand in hands)
    if lost := [clue.word for clue in own or () if clue.word in unfit]:
        context.notices.post(left_out(lost))
    hardest = 2 if context.options.shared.kids else 3
    level = {c.word: c.level for c in listed if c.level <= hardest and c.word not in unfit}
    needed = (pile or PILES[len(names)]) * len(names)
    # A word that waits in a game left unfinished would be given away by this one.
    waiting = context.gate.secrets()
    if len(level.keys() - waiting) >= needed + seating.SPARES:
        level = {word: each for word, each in level.items() if word not in waiting}
    drawn = deck.draw_words(list(level), needed, context.store.history.used_words, context.random)
    rest = [word for word in level if word not in drawn]
    spares = deck.draw_words(
        rest, seating.SPARES, set(context.store.history.used_words), context.random
    )
    # Dealt round the table in order of level, every pile is alike and begins with its easiest.
    drawn.sort(key=level.__getitem__)
    dealt = [*drawn, *spares]
    return replace(
        seating.set_up(names, dealt, tiles, context.random, pile),
        seconds=flags.seconds or ROUND_SECONDS,
        other_names={c.word: c.other_names for c in listed if c.other_names and c.word in dealt},
    )
