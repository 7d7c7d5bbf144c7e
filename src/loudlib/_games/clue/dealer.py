"""Dealing a game of Shout the Clue: the Constraints and the piles."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random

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
from loudlib._games.clue.rules.state import PILES, ROUND_SECONDS, Setup, Tile, rounds_for
from loudlib._party.kit import Context, Guest, count_of

TILES = 8


@dataclass(frozen=True)
class Wishes:
    """What the room has asked of the deal."""

    pile: int = 0  # 0 is the rulebook's
    seconds: float = ROUND_SECONDS
    level: int = 0
    pack: str = ""


def tile(constraint: Constraint, difficult: bool) -> Tile:
    side = constraint.difficult if difficult else constraint.easy
    return Tile(side.name, side.rule, side.example, difficult)


def draw_hands(
    players: int, random: Random, used: Collection[str] = ()
) -> list[tuple[Constraint, ...]]:
    """Eight tiles, of which none has a side named in `used`, as long as the box has others."""
    box = random.sample(constraints(), len(constraints()))
    box.sort(key=lambda each: each.easy.name in used or each.difficult.name in used)
    if players != 3:
        return [(each,) for each in box[:TILES]]
    voices = [each for each in box if each.binds == "voice"]
    others = [each for each in box if each.binds != "voice"]
    return [tuple(hand) for hand in zip(voices, others, strict=False)][: TILES // 2]


def hardest(context: Context) -> int:
    return 2 if context.options.shared.kids else 3


def next_level(context: Context, level: int) -> int | None:
    """Mixed words are as hard as their average. A player's own words may have no harder ones."""
    after = level + 1 if level else hardest(context)
    listed = own_words(context) or clue_words()
    levels = {clue.level for clue in listed if clue.level <= hardest(context)}
    return after if after in levels and len(levels) > 1 else None


def take_list(context: Context, id: str) -> None:
    context.plan.flags_of(Flags).own_list = context.store.tonight.lists["clue"] = id
    context.guests.keep()


def own_list(context: Context) -> str:
    """The one chosen on the page, unless it has gone since or the children's deck rules it out."""
    library, flags = context.plan.library, context.plan.flags_of(Flags)
    if (id := flags.own_list) is None:  # perhaps before a restart
        id = "" if flags.words else context.store.tonight.lists.get("clue", "")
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
    wishes: Wishes,
    first: int | None = None,
) -> Setup:
    """For those who are seated. Raises Trouble if the list is too short for the table."""
    used, own = context.store.history.used_words, own_words(context)
    listed = clue_words() if own is None else own
    if wishes.pack:
        listed = tuple(clue for clue in listed if clue.word in deck.packs()[wishes.pack])
    unfit = unplayable(listed, names) | set(context.plan.cannot_hear(c.word for c in listed))
    tiles = tuple(tuple(tile(each, each.id in difficult) for each in hand) for hand in hands)
    if lost := [clue.word for clue in own or () if clue.word in unfit]:
        context.notices.post(left_out(lost))
    level = {c.word: c.level for c in listed if c.level <= hardest(context) and c.word not in unfit}
    pile = wishes.pile or PILES[len(names)]
    needed = pile * rounds_for(len(names))
    waiting, shown = _waiting(context), context.guests.shown
    if len(level.keys() - waiting) >= needed + seating.SPARES:
        level = {word: each for word, each in level.items() if word not in waiting}
    only_for = _only_for(context, level, pile)
    read = {word for word in level if word in used or word in shown}
    spent = used & level.keys() - only_for.keys()
    drawn: list[str] = []
    # A level that runs short, as in a pack, is made up from the nearest.
    off = {word: abs(level[word] - wishes.level) if wishes.level else 0 for word in level}
    for distance in range(3):
        words = [word for word in level if off[word] == distance]
        known = [word for word in words if word in shown and word not in only_for]
        for some in ([word for word in words if word not in known], known):
            drawn += deck.draw_words(
                some, min(len(some), needed - len(drawn)), spent, context.random
            )
    furthest = max((off[word] for word in drawn), default=0)
    used -= read - spent - only_for.keys()  # the list has been played through
    # A spare may go to anybody, so none is a word that the room has just read.
    rest = [w for w in level if w not in drawn and off[w] <= furthest and w not in shown]
    spares = deck.draw_words(rest, seating.SPARES, set(read), context.random)
    # Dealt round the table in order of level, every pile is alike and begins with its easiest.
    drawn.sort(key=level.__getitem__)
    dealt = [*drawn, *spares]
    setup = seating.set_up(names, dealt, tiles, context.random, wishes.pile)
    first = setup.first if first is None else first
    decoders = [(first + n) % len(names) for n in range(len(setup.piles))]
    piles = _passed_to(setup.piles, decoders, only_for, level)
    _warn_of_repeats(context, len(read.intersection(drawn) - only_for.keys()))
    _warn_of_sharing(context, len(waiting.intersection(drawn)))
    return replace(
        setup,
        first=first,
        piles=piles,
        seconds=wishes.seconds,
        other_names={c.word: c.other_names for c in listed if c.other_names and c.word in dealt},
        level=wishes.level,
        pack=wishes.pack,
    )


def _waiting(context: Context) -> set[str]:
    """A word that waits in a game left unfinished would be given away by another."""
    return context.gate.secrets() | context.store.saves.secrets()


def _only_for(context: Context, words: Collection[str], most: int) -> dict[str, int]:
    """Of the words that were read, up to `most` for each seat that had its back to them."""
    guests, seats = context.guests, dict[str, int]()
    for word in sorted(each for each in guests.shown if each in words):
        seat = guest.seat if (guest := guests.unaware_of(word)) else None
        if seat is not None and list(seats.values()).count(seat) < most:
            seats[word] = seat
    return seats


def _passed_to(
    piles: Sequence[Sequence[str]],
    decoders: Sequence[int],
    seats: Mapping[str, int],
    level: Mapping[str, int],
) -> tuple[tuple[str, ...], ...]:
    """Each word that is for one seat changes places with the most alike in that seat's pile."""
    where = {word: n for n, pile in enumerate(piles) for word in pile}
    for word, seat in seats.items():
        if word in where and decoders[where[word]] != seat:
            theirs = (w for w, n in where.items() if decoders[n] == seat and seats.get(w) != seat)
            _, other = min((abs(level[each] - level[word]), each) for each in theirs)
            where[word], where[other] = where[other], where[word]
    ordered = sorted(where, key=level.__getitem__)
    return tuple(tuple(w for w in ordered if where[w] == n) for n in range(len(piles)))


def _warn_of_repeats(context: Context, count: int) -> None:
    if count:
        context.notices.post(
            f"The list has run short, so this deal repeats {count_of(count, 'word')} from before."
        )


def _warn_of_sharing(context: Context, count: int) -> None:
    if count:
        context.notices.post(
            f"The list is short, so this game gives away {count_of(count, 'word')} of a saved one."
        )


def _playable(context: Context, names: Sequence[str]) -> dict[str, ClueWord]:
    listed = own_words(context) or clue_words()
    unfit = unplayable(listed, names) | set(context.plan.cannot_hear(c.word for c in listed))
    return {clue.word: clue for clue in listed if clue.word not in unfit}


def unseen_pile(
    context: Context, setup: Setup, pile: Sequence[str], decoder: Guest
) -> tuple[str, ...]:
    """Since the deal, another game may have shown its cards, or the pile have changed hands."""
    guests, used = context.guests, context.store.history.used_words
    if not (seen := [word for word in pile if guests.has_seen(decoder, word)]):
        return tuple(pile)
    fit = _playable(context, setup.names)
    taken = {*_waiting(context), *guests.shown, *(word for each in setup.piles for word in each)}
    theme = deck.packs().get(setup.pack, fit.keys())
    # The save has no place for a new card's other names.
    free = [
        c for c in fit.values() if c.word in theme and c.word not in taken and not c.other_names
    ]
    free = context.random.sample(free, len(free))
    instead = {}
    for old in (fit[word] for word in seen if word in fit):  # or the list has been changed
        if alike := [each for each in free if each.level <= old.level]:
            free.remove(new := min(alike, key=lambda each: (each.word in used, -each.level)))
            instead[old.word] = new.word
    if left := len(seen) - len(instead):
        name = decoder.name or "The Decoder"
        context.notices.post(f"{name} has seen {left} of these cards tonight. I have no others.")
    return tuple(instead.get(word, word) for word in pile)


def easy_words(
    context: Context,
    names: Sequence[str],
    decoder: Guest | None,
    count: int,
    level: int,
    but: Collection[str] = (),
) -> list[ClueWord]:
    """Up to `count`, new and easy ones first. Harder than `level` only if too few are not."""
    guests, used, waiting = context.guests, context.store.history.used_words, _waiting(context)
    fit = {word: clue for word, clue in _playable(context, names).items() if word not in but}
    free = [word for word in fit if word not in waiting]
    free = free if len(free) >= count else list(fit)
    unseen = [word for word in free if not guests.has_seen(decoder, word)]
    easy = [word for word in unseen if fit[word].level <= level]
    among = easy if len(easy) >= count else unseen
    earlier = used.difference(guests.shown)
    drawn = deck.draw_words(among, count, used, context.random)
    seen = [word for word in free if guests.has_seen(decoder, word)]
    again = context.random.sample(seen, min(len(seen), count - len(drawn)))
    _warn_of_repeats(context, len(earlier.intersection(drawn)) + len(again))
    _warn_of_sharing(context, len(waiting.intersection((*drawn, *again))))
    drawn.sort(key=lambda word: (word in waiting, word in earlier, fit[word].level))
    return [fit[word] for word in (*drawn, *again)]
