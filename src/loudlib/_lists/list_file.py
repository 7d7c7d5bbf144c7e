"""A file that is being read: its grid of cells, and each choice made in reading it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from loudlib._lists.file_names import title_of
from loudlib._system.trouble import Trouble

_DOUBTS_OF_A_KIND = 5

Row = tuple[int, list[str]]  # the line on which it starts, and its cells


@dataclass(frozen=True)
class Sheet:
    """What every format becomes. Its rows are typed lines, single answers, or a table's."""

    rows: list[Row]
    shape: Literal["lines", "answers", "table", "headed table"]
    name: str = ""


@dataclass(frozen=True, order=True)
class Note:
    line: int
    text: str
    doubt: bool = False  # the host should look before the list is played


@dataclass
class ListFile:
    """A reading is made by reading the file again, with one of the ways `picked`."""

    path: Path
    in_folder: bool = False  # the host may be playing it already, so it must not change unasked
    picked: str = ""
    unit: str = "line"  # what a place in it is called: a workbook has rows, and JSON items
    settings: dict[str, str] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)
    questions: dict[tuple[str, ...], list[int]] = field(default_factory=dict)  # ways: those taken
    unsettled: str = ""  # a doubt on which no way is safe to play

    @property
    def title(self) -> str:
        return self.settings.get("title") or title_of(self.path)

    def choose(
        self, line: int, cause: str, ways: Sequence[str], sure: bool = False, kept: int | None = 0
    ) -> int:
        """Which way to read something. The likeliest is first, and unless `sure` it is a doubt.

        A list in the host's folder goes the way `kept`. With None, the host must pick to play it.
        """
        taken = (kept or 0) if self.in_folder else 0
        if self.picked in ways:
            taken = ways.index(self.picked)
        elif kept is None:
            self.unsettled = self.unsettled or str(self.refusal(cause, line))
        if sure and not taken:
            self.note(line, f"{cause}; read {ways[0][0].lower()}{ways[0][1:]}")
        elif len(asked := self.questions.setdefault(tuple(ways), [])) < _DOUBTS_OF_A_KIND:
            asked.append(taken)
            self.doubt(line, cause)
        return taken

    def heading(self, line: int, text: str) -> None:
        self.note(line, f"{quoted(text)} taken as a heading, not an answer")

    def note(self, line: int, text: str) -> None:
        self.notes.append(Note(line, text))

    def doubt(self, line: int, text: str) -> None:
        self.notes.append(Note(line, text, doubt=True))

    def refusal(self, cause: str, line: int | None = None) -> Trouble:
        place = "" if line is None else f", {self.unit} {line}"
        return Trouble(f"{self.path}{place}: {cause}")

    def past_limit(self, limit: int, of: str) -> Trouble:
        return self.refusal(f"more than the limit of {limit:,} {of}")


def quoted(text: str) -> str:
    """A piece of the file, short enough for a message."""
    text = " ".join("".join(filter(str.isprintable, word)) for word in text[:200].split())
    return f'"{text}"' if len(text) <= 50 else f'"{text[:47]}..."'
