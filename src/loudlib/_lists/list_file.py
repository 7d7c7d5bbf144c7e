"""A file that is being read: what is known of it so far, and the choices made in reading it."""

from dataclasses import dataclass, field
from pathlib import Path

from loudlib._lists.file_names import title_of
from loudlib._system.trouble import Trouble


@dataclass(frozen=True, order=True)
class Note:
    line: int
    text: str
    doubt: bool = False  # the host should look before the list is played


@dataclass
class ListFile:
    path: Path
    unit: str = "line"  # what a place in it is called: a workbook has rows, and JSON items
    settings: dict[str, str] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)

    @property
    def title(self) -> str:
        return self.settings.get("title") or title_of(self.path)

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
    text = " ".join(text[:200].split())
    return f'"{text}"' if len(text) <= 50 else f'"{text[:47]}..."'
