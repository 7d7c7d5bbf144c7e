"""House words: the room's rulings on what fits a category, kept for later evenings."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from loudlib._lists.decoding import decode_lines, read_bytes
from loudlib._lists.list_file import ListFile, quoted
from loudlib._system.files import write_atomically
from loudlib._system.trouble import Trouble
from loudlib._words.category import Answer, Category
from loudlib._words.plurals import key

FORMAT = 1
_SECTIONS = {"[accepted]": True, "[refused]": False}
# What was surely meant for a heading: "[refuse]", "[refused", "Refused:", "refused".
_HEADING = re.compile(r"\[.*|[^\[]*\]|.*:|\W+(accept|refuse)d?\W*|\W*(accepted|refused)\W*", re.I)
_COMMENT = re.compile(r"^\s*#.*|\s#(?!\d).*")

Rulings = Mapping[str, bool]  # a word, and whether it fits


def ruled(category: Category, rulings: Rulings) -> Category:
    """The category with these rulings laid over its list and any earlier rulings."""
    if not rulings:
        return category
    latest = {key(word): (word, fits) for word, fits in rulings.items()}
    listed = {key(form) for answer in category.answers for form in answer.forms}
    refused = {key(word): word for word in category.refused}
    added = []
    for name, (word, fits) in latest.items():
        if not fits:
            refused[name] = word
            continue
        refused.pop(name, None)
        if name not in listed:
            added.append(Answer((word,)))
    return replace(category, answers=(*category.answers, *added), refused=tuple(refused.values()))


@dataclass(frozen=True)
class _Line:
    text: str  # as the player left it
    fits: bool  # whether it stands under [accepted]
    word: str = ""
    heading: bool = False


class HouseWords:
    """One plain file for each category. A file that cannot be read is never written over.

    A change touches only the lines of the words concerned, so a player's comments stay.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def categories(self) -> list[str]:
        return sorted(path.stem for path in self.folder.glob("*.txt"))

    def read(self, category: str) -> dict[str, bool]:
        return {line.word: line.fits for line in self._lines(category) if line.word}

    def keep(self, category: str, rulings: Rulings) -> None:
        lines = self._lines(category) or [_Line(f"# format: {FORMAT}", True)]
        lines = _without(lines, set(map(key, rulings)))
        for heading, fits in _SECTIONS.items():
            section = [n for n, line in enumerate(lines) if line.fits == fits]
            if not any(lines[n].heading or lines[n].word for n in section):
                lines.append(_Line(heading, fits, heading=True))
                section = [len(lines) - 1]
            end = max(n for n in section if lines[n].heading or lines[n].word) + 1
            words = sorted(_as_line(word) for word in rulings if rulings[word] == fits)
            lines[end:end] = [_Line(word, fits, word) for word in words]
        self._write(category, lines)

    def forget(self, category: str, word: str | None = None) -> int:
        """Forget one word, or all of a category's. Returns how many went."""
        gone = [each for each in self.read(category) if not word or key(each) == key(word)]
        if gone:
            self._write(category, _without(self._lines(category), set(map(key, gone))))
        return len(gone)

    def _path(self, category: str) -> Path:
        return self.folder / f"{category}.txt"

    def _lines(self, category: str) -> list[_Line]:
        if category not in self.categories():
            return []
        file = ListFile(self._path(category))
        lines, fits = [], True
        for number, text in enumerate(decode_lines(file, read_bytes(file)), 1):
            if text.strip().startswith("# format:") and text.split(":")[1].strip() != str(FORMAT):
                raise file.refusal("it was written by a newer loudlib", number)
            bare = _COMMENT.sub("", text).strip()
            if (heading := bare.lower().replace(" ", "")) in _SECTIONS:
                fits = _SECTIONS[heading]
                lines.append(_Line(text, fits, heading=True))
            elif _HEADING.fullmatch(bare):
                cause = f"{quoted(bare)} is no heading here; write [accepted] or [refused]"
                raise file.refusal(cause, number)
            else:
                lines.append(_Line(text, fits, bare if key(bare) else ""))
        return lines

    def _write(self, category: str, lines: list[_Line]) -> None:
        path = self._path(category)
        try:
            write_atomically(path, "".join(f"{line.text}\n" for line in lines).encode())
        except OSError as error:
            raise Trouble(f"Cannot write {path}: {error.strerror}.") from error


def _as_line(word: str) -> str:
    """The same when said, but without what would make it a comment or a heading."""
    line = " ".join(re.sub(r"(?<!\S)#+(?!\d)|[\[\]]", " ", word).split()).strip(": ").lstrip("#")
    return f"the {line}" if _HEADING.fullmatch(line) else line


def _without(lines: list[_Line], keys: set[str]) -> list[_Line]:
    """A comment beside a word outlives it."""
    kept = []
    for line in lines:
        if not line.word or key(line.word) not in keys:
            kept.append(line)
        elif comment := _COMMENT.search(line.text):
            kept.append(_Line(comment[0].strip(), line.fits))
    return kept
