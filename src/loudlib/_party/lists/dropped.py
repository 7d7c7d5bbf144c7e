"""A file or pasted text on the page: which reading is right, and then whether to keep it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from loudlib._hearing.engine import Vocabulary
from loudlib._lists.file_names import id_of
from loudlib._lists.list_file import Row as Cells
from loudlib._lists.own_lists import name_for
from loudlib._lists.reader import MOST_READINGS, Reading
from loudlib._party import commands
from loudlib._party.announcing import count_of
from loudlib._party.game import Games
from loudlib._party.lists import wording
from loudlib._party.lists.list_scene import ListScene, Row, cause_in, sentences
from loudlib._party.scene import Choice, Scene
from loudlib._party.view import View, Viewer
from loudlib._stored.shelf import offered
from loudlib._system.trouble import Trouble

PASTED = "Pasted text"  # the page's name for it
_REMARKS, _ANSWERS, _LEFT_OUT = 2, 12, 4  # how many are shown
_FILE_ROWS, _FILE_COLUMNS, _CELL = 9, 5, 60


@dataclass(frozen=True)
class Source:
    name: str
    readings: list[Reading]
    refusal: str = ""
    onto: str = ""  # the list that it corrects, or if it was pasted, adds to
    shelved: bool = False  # it is that list's own file
    settled: Callable[[], None] = lambda: None  # it has been kept or forgotten
    more: Callable[[int], list[Reading]] = lambda most: []  # reading takes time, so only if asked


def source_of(name: str, data: bytes) -> Source:
    try:
        return Source(name, offered(name, data), more=partial(offered, name, data))
    except Trouble as trouble:
        return Source(name, [], cause_in(str(trouble), name_for(name)))


def first_look(back: Scene, games: Games, source: Source) -> "Arrival":
    if source.refusal:
        return Refused(back, games, source)
    if len(source.readings) > 1:
        return WhichReading(back, games, source)
    return DroppedList(back, games, source, source.readings[0])


class Arrival(ListScene):
    def __init__(self, back: Scene, games: Games, source: Source) -> None:
        super().__init__(back, games)
        self.source = source

    def discard(self) -> None:
        self.source.settled()
        self.go_back()

    def discard_choice(self) -> Choice:
        command = commands.GO_BACK if self.source.shelved else wording.DISCARD
        return Choice(command, self.discard, place="more")


class RefusedView(View, frozen=True):
    file: str
    refusal: str


class Refused(Arrival):
    name = "refused_list"

    def enter(self) -> None:
        self.speech.say(wording.REFUSED)

    def choices(self) -> list[Choice]:
        return [Choice(commands.GO_BACK.or_say("ready"), self.discard, "or drop another file")]

    def view(self, viewer: Viewer) -> View:
        return RefusedView(self.source.name, self.source.refusal)


class FileRow(View, frozen=True):
    line: int
    cells: list[str]
    doubt: bool


class ReadingView(View, frozen=True):
    command: str
    description: str
    count: int
    own: list[str]  # answers that not every reading has
    common: list[str]
    left_out: list[str]


class WhichReadingView(View, frozen=True):
    file: str
    doubts: list[str]
    grid: list[FileRow]
    readings: list[ReadingView]


class WhichReading(Arrival):
    name = "which_reading"

    def __init__(
        self, back: Scene, games: Games, source: Source, others: Sequence[Reading] = (), at: int = 0
    ) -> None:
        """After "read it another way", `others` are shown, which follow the first `at`."""
        super().__init__(back, games, source)
        first, self._readings, self._at = source.readings[0], [*others] or source.readings, at
        self.names = tuple(reading.description for reading in self._readings)
        doubted = {note.line for note in first.remarks if note.doubt}
        grid = [
            FileRow(line, [cell[:_CELL] for cell in cells[:_FILE_COLUMNS]], line in doubted)
            for line, cells in _around(first.grid, min(doubted))
        ]
        doubts = sentences(first.doubts[:_REMARKS])
        self._view = WhichReadingView(source.name, doubts, grid, _compared(self._readings))

    def enter(self) -> None:
        self.speech.say(wording.WHICH_READING(count=len(self.names)))

    def choices(self) -> list[Choice]:
        choices = [*self.row_choices(self._pick, "{}?"), self.discard_choice()]
        if len(self.source.readings[0].ways) > len(self.source.readings) == MOST_READINGS:
            more = partial(self.attempt, self._show_others)
            choices.append(Choice(wording.READ_AGAIN, more, place="more"))
        return choices

    def _show_others(self) -> None:
        """The next few, filled up from those before, and after the last the first again."""
        at = self._at + MOST_READINGS
        found = self.source.more(at + MOST_READINGS)
        others, at = (found[-MOST_READINGS:], at) if len(found) > at else ([], 0)
        self.go.to(WhichReading(self.back, self.games, self.source, others, at))

    def _pick(self, at: int) -> None:
        self.go.to(DroppedList(self.back, self.games, self.source, self._readings[at]))

    def view(self, viewer: Viewer) -> View:
        return self._view


def _around(grid: tuple[Cells, ...], line: int) -> tuple[Cells, ...]:
    """The first row, which may be a heading, and those round this line."""
    at = next((n for n, (number, _) in enumerate(grid) if number >= line), 0)
    start = max(1, min(at - 2, len(grid) - _FILE_ROWS + 1))
    return grid[:1] + grid[start : start + _FILE_ROWS - 1]


def _compared(readings: list[Reading]) -> list[ReadingView]:
    """What tells them apart comes first, since it may lie far down a long list."""
    names = [dict.fromkeys(each.name for each in reading.category.answers) for reading in readings]
    common = set(names[0]).intersection(*names)
    views = []
    for number, reading, found in zip(commands.NUMBERS, readings, names, strict=False):
        own = [name for name in found if name not in common][:_ANSWERS]
        shared = [name for name in found if name in common][: _ANSWERS - len(own)]
        lacks = dict.fromkeys(name for other in names for name in other if name not in found)
        left_out = [] if own else list(lacks)[:_LEFT_OUT]
        views.append(ReadingView(number.id, reading.description, len(found), own, shared, left_out))
    return views


class DroppedListView(View, frozen=True):
    file: str
    title: str
    count: int
    kids: bool
    kept_from_children: bool
    fate: str  # of another list
    rows: list[Row]
    page: int
    pages: int
    doubts: list[str]
    notes: list[str]


class DroppedList(Arrival):
    name = "dropped_list"

    def __init__(self, back: Scene, games: Games, source: Source, reading: Reading) -> None:
        super().__init__(back, games, source)
        self._read, self._pasted = reading, source.name == PASTED
        self._other = source.onto or ("" if self._pasted else self.shelf.namesake(reading))
        self._onto, self._old_title = self._other, ""
        self._struck: set[int] = set()
        self._settings: dict[str, object] = {}  # the title, and whether it is for children
        if self._other:
            self._old_title = self.shelf.look(self._other).title
        self._settle()
        doubts = {note.line: note.text for note in reading.remarks if note.doubt}
        self._doubted = {
            at
            for at, item in enumerate(reading.listed)
            if item.forms[0][:40].casefold() in doubts.get(item.line, "").casefold()
        }
        self._order = sorted(range(len(reading.listed)), key=lambda at: at not in self._doubted)
        self.names = tuple(reading.listed[at].forms[0] for at in self._order)
        self._size = len(reading.category.answers)

    def _settle(self, **settings: object) -> None:
        """The list as it would be kept."""
        self._settings |= settings
        reading = self.shelf.as_correction(self._read, self._onto) if self._onto else self._read
        category = replace(reading.category, **self._settings)  # type: ignore[arg-type]
        if "title" in self._settings:
            category = replace(category, id=id_of(name_for(f"{category.title}.txt")))
        self._reading = replace(reading, category=category, given=reading.given | {*self._settings})

    def enter(self) -> None:
        if self.visits == 1:
            self.speech.say(wording.READ(size=count_of(self._size, "answer")))

    def choices(self) -> list[Choice]:
        kids = self._reading.category.kids
        choices = [
            *self.play_choices(kids, "to keep it and play it now", self._keep),
            Choice(wording.KEEP, partial(self.attempt, self._keep, self._kept), place="more"),
            self.discard_choice(),
            *self.row_choices(self._flip, "Strike {}?"),
            self.strike_choice(lambda at: self._struck.add(self._order[at])),
        ]
        if len(self.source.readings) > 1:
            again = partial(first_look, self.back, self.games, self.source)
            choices.append(Choice(wording.READ_AGAIN, lambda: self.go.to(again()), place="row"))
        if self._other:
            command = wording.KEEP_BOTH if self._onto else wording.REPLACE
            choices += [Choice(command, self._flip_onto, place="row")] * (not self._pasted)
        if not self._adds:
            rename = partial(self.ask_title, lambda title: self._settle(title=title))
            choices.append(Choice(wording.RENAME, rename, place="row"))
            choices.append(self.kids_choice(kids, lambda kids: self._settle(kids=kids)))
        return choices

    def vocabulary(self) -> Vocabulary:
        return Vocabulary(answers=tuple(self.names[at] for at in self.shown))

    @property
    def _adds(self) -> bool:
        return self._pasted and bool(self._onto)

    def _flip(self, at: int) -> None:
        self._struck ^= {self._order[at]}

    def _flip_onto(self) -> None:
        self._onto = "" if self._onto else self._other
        self._settle()

    def _keep(self, then: Callable[[str], None]) -> None:
        if self._pasted and not self._onto and "title" not in self._reading.given:

            def titled(title: str) -> None:
                self._settle(title=title)
                self._keep(then)

            self.ask_title(titled)
            return
        if self._adds:
            self.shelf.extend(id := self._onto, self._reading, self._struck)
        else:
            id = self.shelf.keep(self._reading, self._struck, self._onto)
        self.source.settled()
        then(id)

    def _kept(self, id: str) -> None:
        self.deal_first(id)
        self.go_back()
        self.speech.say(wording.KEPT)

    def view(self, viewer: Viewer) -> View:
        reading, rows = self._reading, []
        for number, at in zip(commands.NUMBERS, self.shown, strict=False):
            name, *others = reading.listed[place := self._order[at]].forms
            state = "struck" if place in self._struck else "doubt" * (place in self._doubted)
            rows.append(Row(number.id, name, ", ".join(others[:2]), state))
        # The doubt that was put to the room has had its answer.
        doubts = reading.doubts[len(self.source.readings) > 1 :][:_REMARKS]
        notes = [note for note in reading.notes[:50] if note not in reading.doubts]
        fate = "Adds to {}" if self._adds else "Replaces {}" if self._onto else "Kept beside {}"
        return DroppedListView(
            file=self.source.name,
            title=reading.category.title,
            count=max(0, self._size - len(self._struck)),
            kids=reading.category.kids,
            kept_from_children=self.kept_from_children(reading.category.kids),
            fate=fate.format(f"your list “{self._old_title}”") if self._other else "",
            rows=rows,
            page=self.page + 1,
            pages=self.pages,
            doubts=sentences(doubts),
            notes=sentences(notes[: _REMARKS - len(doubts)]),
        )
