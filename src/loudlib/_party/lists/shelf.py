"""The shelf of the host's lists."""

from functools import partial

from loudlib._hearing.engine import Vocabulary
from loudlib._party import commands
from loudlib._party.announcing import count_of
from loudlib._party.game import Games
from loudlib._party.lists import wording
from loudlib._party.lists.list_scene import ListScene, Row
from loudlib._party.lists.own_list import OwnListScene
from loudlib._party.scene import Choice, Scene
from loudlib._party.view import View, Viewer
from loudlib._stored.shelf import OwnList
from loudlib._understanding.offer import Found, OneOf


class ShelfView(View, frozen=True):
    rows: list[Row]
    page: int
    pages: int


class ShelfScene(ListScene):
    name = "shelf"
    page_size = 12

    def __init__(self, back: Scene, games: Games) -> None:
        super().__init__(back, games)
        self._ids: list[str] = []
        self._lists: list[OwnList] = []  # only those on show are read
        self._seen = -1

    def enter(self) -> None:
        self._look()
        if self.visits == 1:
            self.speech.say(wording.WHICH_LIST if self._ids else wording.NO_LISTS)

    def tick(self) -> None:
        if self._seen != self.library.changes:
            self._look()

    def turn_to(self, page: int) -> None:
        super().turn_to(page)
        self._look()

    def _look(self) -> None:
        self._ids = self.shelf.ids()
        self.names = tuple(map(self.library.title, self._ids))
        self._lists = [self.shelf.look(self._ids[at]) for at in self.shown]
        titles = {each.id: each.title for each in self._lists}
        self.names = tuple(map(titles.get, self._ids, self.names))
        self._seen = self.library.changes

    def choices(self) -> list[Choice]:
        choices = [
            Choice(wording.MAKE, partial(self.ask_title, self._make)),
            *self.row_choices(self._open, "{}?"),
            Choice(
                wording.OPEN,
                self._open_named,
                place="meant",
                slots=(OneOf(self.names, alone="obey"),),
                ask=lambda found: f"Open {self._called(found)}?",
            ),
        ]
        if (last := self.shelf.last_changed) and last not in self._ids:
            choices.append(Choice(wording.BRING_BACK, self._bring_back, place="more"))
        back = commands.GO_BACK.or_say("all done", "done", "ready")
        return [*choices, Choice(back, self.go_back, place="more")]

    def vocabulary(self) -> Vocabulary:
        return Vocabulary(answers=tuple(each.title for each in self._lists), topic="Categories")

    def _called(self, found: Found) -> str:
        return "a list" if found.named is None else self.names[found.named]

    def _open_named(self, found: Found) -> None:
        if found.named is None:
            self.speech.say(wording.WHICH_ROW)
        else:
            self._open(found.named)

    def _open(self, at: int) -> None:
        self.go.to(OwnListScene(self, self.games, self._ids[at]))

    def _make(self, title: str) -> None:
        self.go.to(OwnListScene(self, self.games, self.shelf.make(title), adding=True))

    def _bring_back(self) -> None:
        self.shelf.undo()
        self._look()
        self.speech.say(wording.UNDONE)

    def view(self, viewer: Viewer) -> View:
        rows = []
        for number, each in zip(commands.NUMBERS, self._lists, strict=False):
            note = count_of(len(each.answers), "answer") + ", for children" * each.kids
            look = "Needs a look" if each.doubts else "Can't be read" if each.fault else ""
            rows.append(Row(number.id, each.title, look or note, "doubt" * bool(look)))
        return ShelfView(rows, self.page + 1, self.pages)
