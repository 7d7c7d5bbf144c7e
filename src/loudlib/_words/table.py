"""Answers from a spreadsheet's rows and columns."""

import csv
import re
from collections.abc import Callable
from pathlib import Path

from loudlib._words.entries import Entry, sayable, tidy, without_marker
from loudlib._words.textfile import MAX_ANSWERS, too_many, trouble_at

Row = tuple[int, list[str]]  # the line on which it starts, and its cells
Note = Callable[[int, str], None]

YES = frozenset({"yes", "y", "true", "1", "x", "✓", "✔"})
NO = frozenset({"no", "n", "false", "0", ""})

_DELIMITERS = "\t;,|"
_ANSWER = re.compile(r"(answer|word|name|item|term|thing|clue word)s?|entry|entries")
_ALSO = re.compile(
    r"(also( called| known as)?|aka|alias(es)?|(synonym|variant|alternative)s?"
    r"|(other|alternative|alternate) (name|spelling)s?) ?\d*"
)
_EVERYDAY = re.compile(r"everyday|common")
_ASIDE = re.compile(r"(note|comment|remark|description|hint|level|point)s?|category|difficulty")
_FIGURE = re.compile(r"[\W\d]*|yes|no|true|false|x", re.IGNORECASE)
_TITLE_ROWS = 8  # how far down a header row is looked for


def is_heading(text: str, title: str) -> bool:
    """Whether this names the column of answers: "Word", or "Fruit" in the list of fruits."""
    label = _label(text)
    return bool(_ANSWER.fullmatch(label)) or label.rstrip("s") == _label(title).rstrip("s")


def _label(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", cell.casefold().replace("(s)", "")))


def is_table(path: Path, lines: list[str], title: str) -> bool:
    """Spreadsheets save columns under the name .txt too."""
    if path.suffix.lower() in (".csv", ".tsv"):
        return True
    filled = [line for line in lines if line.strip()]
    cells = re.split(f"[{_DELIMITERS}]", filled[0]) if len(filled) > 1 else []
    return (
        (len(cells) > 1 and any(is_heading(cell, title) for cell in cells))
        or any("\t" in without_marker(line.strip()) for line in filled)
        or all(re.match(r"\d+[,;](?!\d{3}).", line) for line in filled)
    )


def table_entries(path: Path, lines: list[str], title: str, note: Note) -> list[Entry]:
    rows = _rows(path, lines)
    if not rows:
        return []
    top = _header_row(rows, title)
    if top is None and len(rows) == 1:
        return [Entry(rows[0][0], cell) for cell in rows[0][1] if cell]
    if top is None:
        column = _only_column(path, rows)
        return [_entry(path, row, column, [], []) for row in rows if _cell(row, column)]

    line, header = rows[top]
    labels = [_label(cell) for cell in header]
    named = [n for n, label in enumerate(labels) if _ANSWER.fullmatch(label)]
    column = (named or [n for n, cell in enumerate(header) if is_heading(cell, title)] or [0])[0]
    also = [n for n, label in enumerate(labels) if _ALSO.fullmatch(label)]
    everyday = [n for n, label in enumerate(labels) if _EVERYDAY.fullmatch(label)]
    if also and also[-1] == len(header) - 1:  # further names may run on past the last heading
        also += range(len(header), max(len(cells) for _, cells in rows))
    note(line, f'taken as a header row, with the answers under "{tidy(header[column])}"')
    entries = []
    for row in rows[top + 1 :]:
        if [_label(cell) for cell in row[1]] == labels:
            continue  # two sheets pasted together
        if _cell(row, column):
            entries.append(_entry(path, row, column, also, everyday))
        else:
            note(row[0], "skipped, since its answer cell is empty")
    return entries


def _rows(path: Path, lines: list[str]) -> list[Row]:
    """The rows that hold anything, without their empty cells at the right."""
    delimiter = _delimiter(lines)
    padding = re.compile(f'" +(?={re.escape(delimiter)}|$)')
    reader = csv.reader(
        (padding.sub('"', line) + "\n" for line in lines),
        delimiter=delimiter,
        skipinitialspace=True,
        strict=True,
    )
    rows, line = [], 1
    try:
        for cells in reader:
            cells = [cell.strip() for cell in cells]
            while cells and not cells[-1]:
                cells.pop()
            if len(cells) > MAX_ANSWERS:
                raise too_many(path)
            if any(map(sayable, cells)):
                rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        long = "limit" in str(error)
        cause = "a cell never ends" if long else "a quotation mark is left open or out of place"
        raise trouble_at(path, line, cause) from error
    return rows


def _delimiter(lines: list[str]) -> str:
    """The one on most lines. A comma before a space, on few lines, is just punctuation."""
    bare = [re.sub(r'"[^"]*"|\([^()]*\)', "x", line) for line in lines if line.strip()]
    counts = {mark: sum(mark in line for line in bare) for mark in _DELIMITERS}
    if counts[","] * 2 <= len(bare) and not any(re.search(r",(?! \S)", line) for line in bare):
        counts[","] = 0
    return max(counts, key=lambda mark: counts[mark])


def _header_row(rows: list[Row], title: str) -> int | None:
    """A header row may stand under a title, which is a row of one cell."""
    found = None
    for index, (line, cells) in enumerate(rows[:_TITLE_ROWS]):
        labels = [_label(cell) for cell in cells if cell]
        heads = any(is_heading(label, title) for label in labels)
        if len(labels) > 1:
            kinds = (_ALSO, _EVERYDAY, _ASIDE)
            known = any(kind.fullmatch(label) for kind in kinds for label in labels[1:])
            # A file of one row is more likely a row of answers, so it must show both signs.
            if (heads or known) if len(rows) > 1 else (heads and known):
                return index
            if len(labels) > 2 or not cells[0].endswith(":"):  # but "Made by:, Ann" is a title
                break
        # In a single column "name" may be an answer, unless it comes first or after a gap.
        elif heads and (index == 0 or (index <= 3 and line > rows[index - 1][0] + 1)):
            found = index
    return found


def _only_column(path: Path, rows: list[Row]) -> int:
    """With no header, one column must hold the words. Numbers and ticks beside it are ignored."""
    column = None
    for line, cells in rows:
        for index, cell in enumerate(cells):
            if _FIGURE.fullmatch(cell) or index == column:
                continue
            if column is not None:
                raise trouble_at(
                    path,
                    line,
                    f'"{tidy(cell)[:40]}" is in a second column, and could be an answer, another '
                    'name or a note; head the columns "answer", "also" or "notes" in the first row',
                )
            column = index
    return column or 0


def _cell(row: Row, column: int) -> str:
    return row[1][column] if column < len(row[1]) else ""


def _entry(path: Path, row: Row, column: int, also: list[int], everyday: list[int]) -> Entry:
    text = _cell(row, column)
    if "\n" in text:
        raise trouble_at(path, row[0], "a cell holds several lines; give each answer its own row")
    others = [name for n in also for name in re.split(r"[,;|\n]", _cell(row, n)) if name]
    marked = any(_cell(row, n).casefold() in YES for n in everyday)
    return Entry(row[0], " = ".join([text, *others]), "everyday" if marked else "")
