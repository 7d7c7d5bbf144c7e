"""Before a round: picking its categories by name, or browsing for them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from loudlib._games.librarians import commands, lines
from loudlib._games.librarians.catalogue import SPOKEN_OWN, Catalogue
from loudlib._games.librarians.dealer import made_up_card
from loudlib._games.librarians.rules.state import Card, Setup
from loudlib._hearing.engine import Vocabulary
from loudlib._lists.library import Library
from loudlib._party.kit import (
    GO_BACK,
    NUMBERS,
    Aside,
    Choice,
    Doubts,
    Intent,
    Naming,
    Place,
    Scene,
    View,
    Viewer,
)

PAGE = 12


@dataclass
class NextRound:
    """The round that is about to be dealt."""

    setup: Setup
    cards: tuple[Card, ...]  # those that the room has asked for, in the order of the teams
    on_change: Callable[[tuple[Card, ...]], None]
    start: Callable[[], None]

    @property
    def pickers(self) -> tuple[str, ...]:
        """A simulated rival takes what it is dealt."""
        return self.setup.teams[: 1 if self.setup.rival else 2]

    def add(self, card: Card) -> None:
        """Once each team has one, a new pick takes the place of the last."""
        self._ask_for(*self.cards[: len(self.pickers) - 1], card)

    def take_back(self) -> None:
        self._ask_for(*self.cards[:-1])

    def play_first(self, library: Library, id: str) -> None:
        card = Card(id, library.get(id).title)
        self._ask_for(card, *(other for other in self.cards if other != card))
        self.start()

    def _ask_for(self, *cards: Card) -> None:
        self.cards = cards
        self.on_change(cards)


class Entry(View, frozen=True):
    command: str
    title: str
    own: bool
    team: int | None  # that it is picked for


class Pick(View, frozen=True):
    team_name: str
    title: str


class PickingView(View, frozen=True):
    entries: list[Entry]
    picks: list[Pick]
    page: int
    pages: int
    search: str
    unsure: str  # a name that will count if it is said again


def category_choices(scene: Scene, coming: NextRound, place: Place = "more") -> list[Choice]:
    pick = Choice(commands.PICK, lambda: scene.go.to(Picking(scene, coming)), place=place)
    make_up = Choice(commands.MAKE_UP, partial(_make_up, scene, coming), place="more")
    return [pick] if coming.setup.rival else [pick, make_up]


def _make_up(scene: Scene, coming: NextRound) -> None:
    """One that has the name of an own list is that list."""
    library = scene.context.plan.library
    catalogue = Catalogue(library, coming.setup.kids)

    def named(title: str | None) -> None:
        own = catalogue.called(title, catalogue.own) if title else None
        if own and library.is_own(own):
            coming.add(Card(own, library.title(own)))
        elif title:
            coming.add(made_up_card(title))
        scene.go.to(scene)

    likely = Vocabulary(answers=catalogue.titles(catalogue.own[:SPOKEN_OWN]))
    scene.go.to(Naming(scene, lines.WHICH_CATEGORY, named, likely))


class Picking(Aside):
    name = "picking"
    typing = "Or type a name"

    def __init__(self, back: Scene, coming: NextRound) -> None:
        super().__init__(back)
        self.game = back.game
        self._coming, self._library = coming, self.context.plan.library
        self._catalogue = Catalogue(self._library, coming.setup.kids)
        self._doubts = Doubts()
        self._show(self._catalogue.ids)

    def enter(self) -> None:
        self._announce()

    def choices(self) -> list[Choice]:
        numbers = zip(NUMBERS, self._on_page, strict=False)
        choices = [
            Choice(commands.PLAY_PICKED, self._coming.start, "to play"),
            *(Choice(number, partial(self.pick, name), place="row") for number, name in numbers),
        ]
        if self._pages > 1:
            choices.append(Choice(commands.NEXT_PAGE, partial(self._turn, 1), place="more"))
            choices.append(Choice(commands.LAST_PAGE, partial(self._turn, -1), place="more"))
        if self._search:
            everything = partial(self._show, self._catalogue.ids)
            choices.append(Choice(commands.SHOW_ALL, everything, place="more"))
        if self._coming.cards:
            choices.append(Choice(commands.UNPICK, self._unpick, place="more"))
        return [*choices, Choice(GO_BACK, self.go_back, place="more")]

    def vocabulary(self) -> Vocabulary:
        return self._vocabulary

    def hear(self, intent: Intent) -> None:
        heard = intent.heard
        if not intent.by_hand and heard.start < self.since:
            return
        # What is on the screen comes first, in case two lists have one title.
        among = [*self._on_page, *self._catalogue.reachable(intent.by_hand)]
        if name := self._catalogue.called(heard.text, among):
            # In "animals or fruit?" the room is only making up its mind.
            unsure = heard.doubtful or not heard.alone
            if self._doubts.sure_of(self._library.title(name), intent.at, unsure):
                self.pick(name)
        elif intent.by_hand or (heard.listed and heard.alone and not heard.doubtful):
            self._look_for(heard.text, intent.by_hand)

    def hear_sentence(self, intent: Intent) -> None:
        if name := self._catalogue.asked_for(intent):
            self.pick(name)

    def pick(self, name: str) -> None:
        self._doubts = Doubts()
        library = self._library
        if name not in library.categories:  # an own list, found only now to be unreadable
            self.context.notices.post_once(library.problems)
        elif (card := Card(name, library.title(name))) not in self._coming.cards:
            self._coming.add(card)
            self._announce()

    def list_player(self) -> Callable[[str], None] | None:
        return self.back.list_player()

    def view(self, viewer: Viewer) -> View:
        library, cards, pickers = self._library, self._coming.cards, self._coming.pickers
        teams = {card.category: team for team, card in enumerate(cards[: len(pickers)])}
        titles = [*(card.title for card in cards), "", ""]
        return PickingView(
            entries=[
                Entry(number.id, library.title(name), library.is_own(name), teams.get(name))
                for number, name in zip(NUMBERS, self._on_page, strict=False)
            ],
            picks=[Pick(team, title) for team, title in zip(pickers, titles, strict=False)],
            page=self._page + 1,
            pages=self._pages,
            search=self._search,
            unsure=self._doubts.asking(self.time.now),
        )

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(len(self._shown) / PAGE))

    def _look_for(self, text: str, typed: bool) -> None:
        found = self._catalogue.search(text)
        if found:
            self._show(found, text)
        elif typed:
            self.context.notices.post(f'There is no category called "{text}".')
        if len(found) == 1:
            self.pick(found[0])

    def _show(self, ids: list[str], search: str = "") -> None:
        self._shown, self._search, self._page = ids, search, 0
        self._turn(0)

    def _turn(self, pages: int) -> None:
        library = self._library
        self._page = (self._page + pages) % self._pages
        ids = self._shown[self._page * PAGE :][:PAGE]
        # Reading an own list gives its true title, or shows that it cannot be played.
        self._on_page = [name for name in ids if library.is_own(name) or name in library.deck]
        self.context.notices.post_once(library.problems)
        names = (*self._catalogue.spoken(), *self._catalogue.titles(self._on_page))
        self._vocabulary = Vocabulary(answers=tuple(dict.fromkeys(names)), topic="Categories")

    def _unpick(self) -> None:
        self._coming.take_back()
        self._announce()

    def _announce(self) -> None:
        cards, pickers = self._coming.cards, self._coming.pickers
        if not cards:
            self.speech.say(lines.NAME_A_CATEGORY)
        elif len(cards) < len(pickers):
            self.speech.say(lines.PICKED_ONE(title=cards[-1].title, team=pickers[-1]))
        else:
            self.speech.say(lines.PICKED(title=cards[len(pickers) - 1].title))
