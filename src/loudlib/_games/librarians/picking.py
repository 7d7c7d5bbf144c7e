"""Picking a category: one of three on offer, by name or topic from any screen, or by browsing."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from loudlib._games.librarians import commands, lines
from loudlib._games.librarians.catalogue import SPOKEN_OWN
from loudlib._games.librarians.dealer import made_up_card
from loudlib._games.librarians.picks import Picks
from loudlib._hearing.engine import Vocabulary
from loudlib._party.kit import (
    GO_BACK,
    LAST_PAGE,
    NEXT_PAGE,
    NUMBERS,
    READY,
    Aside,
    Choice,
    Found,
    Naming,
    OneOf,
    Place,
    Scene,
    View,
    Viewer,
)

OFFERED, PAGE = 3, 12
_LONGEST_TITLE = 100  # as in a list


class Entry(View, frozen=True):
    command: str
    title: str
    own: bool
    team: int | None  # that it is picked for


class Pick(View, frozen=True):
    team: int
    team_name: str
    title: str


class PickingView(View, frozen=True):
    team_name: str  # that picks now
    entries: list[Entry]
    picks: list[Pick]
    page: int
    pages: int  # 0 unless the room is browsing


def category_choices(scene: Scene, picks: Picks, place: Place = "more") -> list[Choice]:
    """For a screen from which the next turn's category can still be chosen."""
    pick = Choice(commands.PICK, lambda: scene.go.to(Picking(scene, picks)), place=place)
    return [pick, *_asking_choices(scene, picks)]


def _asking_choices(scene: Scene, picks: Picks) -> list[Choice]:
    picking = isinstance(scene, Picking)
    titles = OneOf(picks.catalogue.titles, by_topic=True, alone="obey" if picking else "ask")
    choices = [
        Choice(
            commands.CATEGORY,
            partial(_asked_for, scene, picks),
            place="meant",
            slots=(titles, OneOf(picks.setup.teams)),
            ask=partial(_question, picks),
        )
    ]
    if not picks.setup.rival:
        make_up = partial(_make_up, scene, picks)
        choices.append(
            Choice(commands.MAKE_UP, make_up, place="hidden" if scene.home.in_a_game else "more")
        )
    if picks.cards:
        choices.append(
            Choice(commands.UNPICK, picks.take_back, place="more" if picking else "meant")
        )
    return choices


def _question(picks: Picks, category: Found, team: Found) -> str:
    name = picks.setup.teams[picks.team_for(team.named)]
    if category.named is None:
        return f"Pick a category for {name}?"
    return f"{picks.catalogue.titles[category.named]} for {name}?"


def _asked_for(scene: Scene, picks: Picks, category: Found, team: Found) -> None:
    """A topic only shows what is nearest to it."""
    ids = picks.catalogue.ids
    if category.named is None:
        back = scene.back if isinstance(scene, Picking) else scene
        scene.go.to(Picking(back, picks, [ids[at] for at in category.nearest], team.named))
    elif isinstance(scene, Picking):
        scene.pick(ids[category.named], team.named)
    else:
        picks.add_list(ids[category.named], team.named)
        scene.speech.say(lines.READY)


def _make_up(scene: Scene, picks: Picks) -> None:
    """One that has the name of an own list is that list."""
    catalogue = picks.catalogue

    def named(title: str | None) -> None:
        scene.go.to(scene)
        own = catalogue.own_called(title) if title else None
        if own and scene.context.plan.library.is_own(own):
            picks.add_list(own)
        elif title:
            picks.add(made_up_card(title))

    likely = catalogue.titles[: len(catalogue.own[:SPOKEN_OWN])]
    scene.go.to(Naming(scene, lines.WHICH_CATEGORY, named, likely, longest=_LONGEST_TITLE))


class Picking(Aside):
    name = "picking"
    typing = "Or type a name"

    def __init__(
        self, back: Scene, picks: Picks, found: Sequence[str] = (), team: int | None = None
    ) -> None:
        super().__init__(back)
        self.game = back.game
        self._picks, self._library, self._found = picks, self.context.plan.library, found
        self._team = team
        self._seen = (self._library.changes, picks.setup.kids)
        # Chance of its own, so that looking never changes what is dealt.
        self._random = Random(f"{self.context.random.position}")
        self._suggest()

    @property
    def _picker(self) -> str:
        return self._picks.setup.teams[self._picks.team_for(self._team)]

    def enter(self) -> None:
        self._read_out()

    def choices(self) -> list[Choice]:
        numbers = zip(NUMBERS, self._on_page, strict=False)
        choices = [
            Choice(READY, self._picks.start, "to play"),
            *(
                Choice(
                    number,
                    partial(self.pick, name),
                    place="row",
                    about=(self, name),
                    ask=partial("{}?".format, self._library.title(name)),
                )
                for number, name in numbers
            ),
            Choice(NEXT_PAGE, partial(self._turn, 1), place="more"),
            Choice(
                LAST_PAGE,
                partial(self._turn, -1),
                place="more" if self._page else "hidden",
            ),
        ]
        if self._size != PAGE:
            choices.append(Choice(commands.SHOW_ALL, self._browse, place="more"))
        back = Choice(GO_BACK, self.go_back, place="more")
        return [*choices, *_asking_choices(self, self._picks), self.shelf_choice(), back]

    def vocabulary(self) -> Vocabulary:
        return self._vocabulary

    def pick(self, name: str, team: int | None = None) -> None:
        picks = self._picks
        picks.add_list(name, self._team if team is None else team)
        self._team, self._found = None, ()
        if self._size == PAGE or len(picks.cards) == len(picks.teams):
            self.speech.say(lines.READY)
        else:
            self._suggest()
            self.speech.say(lines.PICK_TOO(team=self._picker))

    def tick(self) -> None:
        if self._seen != (now := (self._library.changes, self._picks.setup.kids)):
            self._seen, self._found = now, ()
            self._suggest()

    def list_player(self) -> Callable[[str], None] | None:
        return self.back.list_player()

    def view(self, viewer: Viewer) -> View:
        library, picks = self._library, self._picks
        teams = {card.category: team for team, card in picks.cards.items()}
        titles = {team: card.title for team, card in picks.cards.items()}
        return PickingView(
            self._picker,
            entries=[
                Entry(number.id, library.title(name), library.is_own(name), teams.get(name))
                for number, name in zip(NUMBERS, self._on_page, strict=False)
            ],
            picks=[Pick(n, picks.setup.teams[n], titles.get(n, "")) for n in picks.teams],
            page=self._page + 1,
            pages=self._pages if self._size == PAGE else 0,
        )

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(len(self._shown) / self._size))

    def _suggest(self) -> None:
        used = self.context.store.history.used_categories
        taken = {card.category for card in self._picks.cards.values()}
        fresh = (
            each
            for each in self._picks.catalogue.suggestions(used, self._random)
            if each not in taken
        )
        self._show(list(self._found or fresh), OFFERED)

    def _browse(self) -> None:
        catalogue = self._picks.catalogue
        self._show([*catalogue.own, *catalogue.deck], PAGE)

    def _show(self, ids: list[str], size: int) -> None:
        self._shown, self._size, self._page = ids, size, 0
        self._lay_out()

    def _turn(self, pages: int) -> None:
        self._page = (self._page + pages) % self._pages
        self._lay_out()
        self._read_out()

    def _lay_out(self) -> None:
        library = self._library
        ids = self._shown[self._page * self._size :][: self._size]
        # Reading an own list gives its true title, or shows that it cannot be played.
        self._on_page = [name for name in ids if library.is_own(name) or name in library.deck]
        self.context.notices.post_once(library.problems)
        self._picks.look_again()
        titles = (*map(library.title, self._on_page), *self._picks.catalogue.spoken)
        self._vocabulary = Vocabulary(answers=tuple(dict.fromkeys(titles)), topic="Categories")

    def _read_out(self) -> None:
        if self._size == OFFERED:
            self.speech.say(lines.WHICH_OF(team=self._picker))
