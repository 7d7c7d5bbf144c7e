"""The categories that the room has asked for, for the turns to come."""

from collections.abc import Callable, Mapping, Sequence

from loudlib._games.librarians import lines
from loudlib._games.librarians.catalogue import Catalogue
from loudlib._games.librarians.dealer import as_it_stands
from loudlib._games.librarians.rules.state import ANY_CARD, Card, Setup
from loudlib._lists.library import Library
from loudlib._party.kit import Context


class Picks:
    def __init__(
        self,
        context: Context,
        setup: Callable[[], Setup],
        cards: Sequence[Card],
        on_change: Callable[[tuple[Card, ...]], None],
        start: Callable[[], None],
        first: int = 0,
    ) -> None:
        """`cards` are in the order of the teams. Teams before the `first` have had their turn."""
        self._context, self._setup, self._on_change = context, setup, on_change
        self.start, self._first = start, first
        self._history = [tuple(cards)]
        self._catalogue: Catalogue | None = None
        self._seen = (0, False)

    @property
    def setup(self) -> Setup:
        return self._setup()

    @property
    def catalogue(self) -> Catalogue:
        library = self._context.plan.library
        if self._catalogue is None or self._seen != (library.changes, self.setup.kids):
            self._catalogue = Catalogue(library, self.setup.kids)
            self._seen = (library.changes, self.setup.kids)
        return self._catalogue

    def look_again(self) -> None:
        """Lists that have been read since go by their true titles."""
        self._catalogue = None

    @property
    def teams(self) -> range:
        """A simulated rival takes what it is dealt."""
        return range(self._first, 1 if self.setup.rival else 2)

    @property
    def queue(self) -> tuple[Card, ...]:
        return self._history[-1]

    @property
    def cards(self) -> Mapping[int, Card]:
        library = self._context.plan.library
        queued = enumerate(as_it_stands(card, library, self.setup.kids) for card in self.queue)
        return {team: card for team, card in queued if team in self.teams and card != ANY_CARD}

    def team_for(self, named: int | None) -> int:
        """Once each team has one, a new pick takes the place of the last."""
        if named is not None and named in self.teams:
            return named
        return next((team for team in self.teams if team not in self.cards), self.teams[-1])

    def add(self, card: Card, team: int | None = None) -> None:
        if team is None and card in self.cards.values():
            return
        team = self.team_for(team)
        queue = [ANY_CARD if each == card else each for each in self.queue]
        queue += [ANY_CARD] * (team + 1 - len(queue))
        queue[team] = card
        self._ask_for(*queue)
        self._context.speech.say(lines.PICKED(title=card.title, team=self.setup.teams[team]))

    def add_list(self, id: str, team: int | None = None) -> None:
        library = self._context.plan.library
        if id in library.categories:
            self.add(Card(id, library.title(id)), team)
        else:  # an own list, found only now to be unreadable
            self._context.notices.post_once(library.problems)

    def take_back(self) -> None:
        """Whatever the last pick replaced comes back."""
        if len(self._history) > 1:
            self._history.pop()
        else:
            self._history = [self.queue[:-1]]
        self._on_change(self.queue)
        self._context.speech.say(lines.TAKEN_BACK)

    def play_first(self, library: Library, id: str) -> None:
        card = Card(id, library.get(id).title)
        others = (each for each in self.queue if each not in (card, ANY_CARD))
        self._ask_for(*[ANY_CARD] * self._first, card, *others)
        self.start()

    def _ask_for(self, *cards: Card) -> None:
        self._history.append(cards)
        self._on_change(cards)
