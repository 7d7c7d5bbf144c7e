"""What the scenes about lists share: numbered pages, and the ways to play a list."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from loudlib._lists.limits import MAX_TITLE
from loudlib._party import commands
from loudlib._party.game import Games
from loudlib._party.lists import wording
from loudlib._party.scene import Aside, Choice, Scene
from loudlib._party.scenes.naming import Naming
from loudlib._party.view import View
from loudlib._system.trouble import Trouble
from loudlib._understanding.offer import Amount, Found, OneOf


class Row(View, frozen=True):
    command: str
    text: str
    note: str = ""
    state: str = ""  # struck, doubt, or other for an answer's other name


class ListScene(Aside):
    shows_hosts_list = True
    page_size = len(commands.NUMBERS)

    def __init__(self, back: Scene, games: Games) -> None:
        super().__init__(back)
        self.games, self.library = games, self.context.plan.library
        self.shelf = self.context.store.shelf(self.library)
        self.names: tuple[str, ...] = ()  # of every row
        self._page = 0

    def list_player(self) -> Callable[[str], None] | None:
        return self.back.list_player()

    @property
    def pages(self) -> int:
        return max(1, math.ceil(len(self.names) / self.page_size))

    @property
    def page(self) -> int:
        return min(self._page, self.pages - 1)

    @property
    def shown(self) -> range:
        return range(len(self.names))[self.page * self.page_size :][: self.page_size]

    def turn_to(self, page: int) -> None:
        self._page = page % self.pages

    def row_choices(
        self, do: Callable[[int], None], ask: str, costly: bool = False
    ) -> list[Choice]:
        """Each row on show by its number, and the other pages."""
        rows = [
            Choice(
                replace(number, costly=costly),
                partial(do, at),
                place="row",
                about=(self, at, self.names[at]),
                ask=partial(ask.format, self.names[at]),
            )
            for number, at in zip(commands.NUMBERS, self.shown, strict=False)
        ]
        turns = [
            Choice(command, partial(self.turn_to, self.page + step), place="row")
            for command, step in ((commands.LAST_PAGE, -1), (commands.NEXT_PAGE, 1))
        ]
        return rows + turns * (self.pages > 1)

    def strike_choice(self, strike: Callable[[int], None], costly: bool = False) -> Choice:
        """By its name from any page, or by its number on this one."""

        def row(found: Found, number: int | None) -> int | None:
            numbered = dict(enumerate(self.shown, 1)).get(number or 0)
            return numbered if found.named is None else found.named

        def do(found: Found, number: int | None) -> None:
            if (at := row(found, number)) is None or at >= len(self.names):
                self.speech.say(wording.WHICH_ROW)
            else:
                self.turn_to(at // self.page_size)
                strike(at)

        def ask(found: Found, number: int | None) -> str:
            at = row(found, number)
            return f"Strike {'an answer' if at is None else self.names[at]}?"

        command = replace(wording.STRIKE, costly=costly)
        return Choice(command, do, place="meant", slots=(OneOf(self.names), Amount()), ask=ask)

    def ask_title(self, then: Callable[[str], None]) -> None:
        def named(title: str | None) -> None:
            self.go.to(self)
            if title:
                self.attempt(then, title)

        self.go.to(Naming(self, wording.WHICH_TITLE, named, longest=MAX_TITLE))

    def attempt(self, change: Callable[..., object], *values: object) -> None:
        try:
            change(*values)
        except Trouble as trouble:
            self.complain(trouble)
        while self.shelf.news:
            self.context.notices.post(self.shelf.news.pop())
            self.speech.say(wording.REWRITTEN)

    def kids_choice(self, kids: bool, mark: Callable[[bool], None]) -> Choice:
        command = wording.NOT_FOR_KIDS if kids else wording.FOR_KIDS
        return Choice(command, partial(self.attempt, mark, not kids), place="row")

    def kept_from_children(self, kids: bool) -> bool:
        return self.context.options.shared.kids and not kids

    def play_choices(
        self, kids: bool, label: str, with_id: Callable[[Callable[[str], None]], None]
    ) -> list[Choice]:
        """In the game at hand, or in any by name. `with_id` hands on the list once it is kept."""
        home, unfit = self.home, self.kept_from_children(kids)
        playing = [id for id, game in self.games.items() if game.categories or game.secrets]
        here = home.game or playing[0]

        def choice(game: str, by_name: bool) -> Choice:
            leaves = home.in_a_game and game != here
            question = "It isn't marked for children. Mark it, and " if unfit else ""
            question += "leave this game?" if leaves else "play it?"
            return Choice(
                replace(self.games[game].command, key="") if by_name else wording.PLAY,
                partial(self.attempt, with_id, partial(self._play, game, game == here, unfit)),
                "" if by_name else label,
                ("hidden" if game == here else "more") if by_name else "main",
                ask=lambda: question[0].upper() + question[1:],
                confirm=unfit or leaves,
            )

        return [choice(here, False), *(choice(game, True) for game in playing)]

    def _play(self, game: str, here: bool, mark: bool, id: str) -> None:
        if mark:
            self.shelf.mark_for_kids(id, True)
        self.deal_first(id)
        if secrets := self.games[game].secrets:
            secrets.take(self.context, id)
        if here and (play := self.list_player()):
            play(id)
        else:
            self.home.leave(partial(self.go.game, game))

    def deal_first(self, id: str) -> None:
        self.library.add(self.library.path(id))
        self.context.store.history.used_categories.discard(id)


def sentences(remarks: Sequence[str]) -> list[str]:
    return [f"{remark[0].upper()}{remark[1:]}." for remark in remarks]


def cause_in(refusal: str, file: object) -> str:
    """Without the file's name, which the screen shows beside it."""
    return sentences([refusal.removeprefix(str(file)).lstrip(":, ")])[0]
