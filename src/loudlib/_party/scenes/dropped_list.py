"""A list file dropped on the page: what was read from it, and whether to play it."""

from collections.abc import Callable

from loudlib._lists.own_lists import name_for
from loudlib._lists.reader import Reading, playable, read
from loudlib._party import commands, lines
from loudlib._party.announcing import count_of
from loudlib._party.scene import Aside, Choice, Scene
from loudlib._party.view import View, Viewer
from loudlib._system.trouble import Trouble

_ANSWERS_SHOWN = 40
_LETTERS_SHOWN = 500
_REMARKS_SHOWN = 3


class DroppedListView(View, frozen=True):
    file: str
    refusal: str
    title: str
    count: int
    answers: list[str]
    doubts: list[str]
    notes: list[str]


class DroppedList(Aside):
    shows_hosts_list = True
    name = "dropped_list"

    def __init__(self, back: Scene, name: str, data: bytes) -> None:
        # A second file, dropped on the first, is a correction.
        super().__init__(back.back if isinstance(back, DroppedList) else back)
        path = name_for(name)
        self._reading: Reading | None = None
        try:
            self._reading = playable(read(path, data))
        except Trouble as trouble:
            cause = str(trouble).removeprefix(path.name).lstrip(":, ")
            self._view = DroppedListView(name, f"{cause[0].upper()}{cause[1:]}.", "", 0, [], [], [])
        else:
            self._view = _described(name, self._reading)

    def enter(self) -> None:
        size = count_of(self._view.count, "answer")
        self.speech.say(lines.LIST_READ(size=size) if self._reading else lines.LIST_REFUSED)

    def choices(self) -> list[Choice]:
        if not self._reading:
            return [Choice(commands.GO_BACK.or_say("ready"), self.go_back, "or drop another file")]
        return [
            Choice(commands.READY.or_say("play it"), self._play, "to keep it and play it now"),
            Choice(commands.KEEP_LIST, self._keep_for_later, place="more"),
            Choice(commands.DISCARD_LIST, self.go_back, place="more"),
        ]

    def list_player(self) -> Callable[[str], None] | None:
        return self.back.list_player()

    def view(self, viewer: Viewer) -> View:
        return self._view

    def _keep(self) -> str:
        assert self._reading
        library = self.context.plan.library
        id = library.add(library.path(self.context.store.shelf(library).keep(self._reading)))
        self.context.store.history.used_categories.discard(id)
        return id

    def _play(self) -> None:
        if play := self.list_player():
            play(self._keep())

    def _keep_for_later(self) -> None:
        self._keep()
        self.go_back()


def _described(name: str, reading: Reading) -> DroppedListView:
    category = reading.category
    answers: list[str] = []
    for answer in category.answers[:_ANSWERS_SHOWN]:
        if sum(map(len, answers)) < _LETTERS_SHOWN:
            answers.append(" = ".join(answer.forms[:2]))
    doubts = list(reading.doubts[:_REMARKS_SHOWN])
    notes = [note for note in reading.notes if note not in reading.doubts]
    return DroppedListView(
        file=name,
        refusal="",
        title=category.title,
        count=len(category.answers),
        answers=answers,
        doubts=doubts,
        notes=notes[: _REMARKS_SHOWN - len(doubts)],
    )
