"""Dealing a round: two categories of like difficulty and a letter tile.

What the room asked for comes first, then own lists that have not been played, then the deck.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path

from loudlib._games.librarians import deck
from loudlib._games.librarians.difficulty import MIDDLING, rating
from loudlib._games.librarians.rules.moves import Deal
from loudlib._games.librarians.rules.state import ANY_CARD, Card, Game
from loudlib._lists.file_names import as_id
from loudlib._lists.library import Library
from loudlib._party.kit import Scorekeeper
from loudlib._play.step import ClockStarted, Event

_MADE_UP = "made-up-"
_COMPARED = 3  # own lists, in looking for a match; each must be read and rated


def made_up_card(title: str) -> Card:
    return Card(_MADE_UP + as_id(title), title[:1].upper() + title[1:])


def is_made_up(category: str, library: Library) -> bool:
    """A host may have a list called "Made up words"."""
    return category.startswith(_MADE_UP) and category not in library.categories


def as_it_stands(card: Card, library: Library, kids: bool) -> Card:
    """Since it was picked, its list may have been renamed or put away, or the deck changed."""
    name = card.category
    if card == ANY_CARD or is_made_up(name, library):
        return card
    fits = name in library.categories and (not kids or library.is_for_kids(name))
    return Card(name, library.title(name)) if fits else ANY_CARD


class Dealer:
    def __init__(self, keeper: Scorekeeper[Game]) -> None:
        self._keeper, self._context, self._setup = keeper, keeper.context, keeper.game.setup
        self._library = self._context.plan.library
        self._used = self._context.store.history.used_categories
        keeper.watchers.append(self._spend)
        self._find_lists(keeper.game)

    def _find_lists(self, game: Game) -> None:
        """A saved game goes on with the lists that it had, whatever was named at this launch."""
        library, notices = self._library, self._context.notices
        library.add_all(map(Path, game.setup.lists))
        notices.post_once(library.problems)
        for id in library.own:
            self._context.gate.allow([library.title(id)], library.is_for_kids(id))
        for card in {*(game.cards or ()), game.swapped} - {ANY_CARD}:
            if not (is_made_up(card.category, library) or card.category in library.categories):
                notices.post(f"The list for {card.title} has gone, so it is played on your honour.")

    def deal(self, game: Game) -> Deal:
        context = self._context
        if game.coming.kids != self._setup.kids:
            self.__dict__.pop("_pile", None)
        self._setup = game.coming
        queued = game.queued[: 1 if self._setup.rival else 2]  # a rival plays from the deck
        asked = tuple(map(self._if_it_stands, queued))
        cards = [card for card in asked if card != ANY_CARD]
        ids = self._pair([card.category for card in cards])
        drawn = [Card(name, self._library.get(name).title) for name in ids[len(cards) :]]
        cards = drawn + cards if asked[:1] == (ANY_CARD,) else cards + drawn
        cards = [
            self._eased(team, card) if card in drawn else card for team, card in enumerate(cards)
        ]
        context.store.keep()
        context.notices.post_once(self._library.problems)
        tiles = [letter for letter in game.setup.track if letter not in game.tiles]
        return Deal(context.time.now, (cards[0], cards[1]), context.random.choice(tiles or [""]))

    def _eased(self, team: int, card: Card) -> Card:
        """One of the children's in its place, for a team with that head start."""
        library = self._library
        if not self._context.guests.handicap(team).easier or library.is_for_kids(card.category):
            return card
        if not (easy := [name for name in self._pile if library.is_for_kids(name)]):
            return card
        fresh = [name for name in easy if name not in self._used]
        [name] = self._drawn([self._context.random.choice(fresh or easy)])
        return Card(name, library.get(name).title)

    def _if_it_stands(self, card: Card) -> Card:
        if (now := as_it_stands(card, self._library, self._setup.kids)) == ANY_CARD != card:
            listed = card.category in self._library.categories
            cause = "is not in the children's deck" if listed else "has gone"
            self._context.notices.post(f"{card.title} {cause}, so another category is dealt.")
        return now

    def _pair(self, picked: list[str]) -> list[str]:
        if len(picked) == 2:
            return picked
        if self._used.issuperset(self._pile):
            self._used.difference_update((*self._pile, *self._library.own))
        own = (name for name in self._unplayed() if name not in picked)
        first = picked[0] if picked else next(own, None)
        if first is None:
            return self._drawn(deck.draw_pair(self._pile, self._used, self._context.random))
        waiting = [] if self._setup.rival else list(islice(own, _COMPARED))
        others = [name for name in self._pile if name != first]
        among = (
            [name for name in waiting if name in self._library.named]
            or waiting
            or [name for name in others if name not in self._used]
            or others
            or [first]
        )
        wanted = self._difficulty(first)
        match = min(among, key=lambda name: abs(self._difficulty(name) - wanted))
        return [first, *self._drawn([match])]

    def _drawn(self, ids: Iterable[str]) -> list[str]:
        """A card of the deck is spent as it is dealt, and an own list only once it is played."""
        drawn = list(ids)
        self._used.update(drawn)
        self._used.difference_update(name for name in drawn if self._library.is_own(name))
        return drawn

    def _spend(self, event: Event) -> None:
        if isinstance(event, ClockStarted):
            name = self._keeper.game.open_turn.card.category
            if not is_made_up(name, self._library):
                self._used.add(name)
                self._context.store.keep()

    def _unplayed(self) -> Iterator[str]:
        """They are read one by one, as they are asked for."""
        library = self._library
        for name in library.named if self._setup.categories else library.own:
            if name not in self._used and self._is_playable(name):
                yield name

    def _suits(self, name: str) -> bool:
        return not self._setup.kids or self._library.is_for_kids(name)

    @cached_property
    def _pile(self) -> list[str]:
        library = self._library
        if chosen := [name for name in self._setup.categories if name in library.categories]:
            named = filter(self._is_playable, library.named)
            return deck.pile({*chosen, *named}, self._difficulty, 0)
        shipped = [name for name in library.deck if not library.is_own(name) and self._suits(name)]
        return deck.pile(shipped, self._difficulty, self._setup.card_number)

    def _is_playable(self, name: str) -> bool:
        return self._suits(name) and self._library.is_own(name)

    def _difficulty(self, name: str) -> float:
        listed = name in self._library.categories
        return rating(self._library, name).difficulty if listed else MIDDLING
