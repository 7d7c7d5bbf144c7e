"""The rows of a text file whose cells are parted by commas, semicolons, tabs or bars."""

import csv
import re
from collections import Counter

from loudlib._lists.entries import ABBREVIATION_LAST, ARTICLE_LAST, without_marker, without_markup
from loudlib._lists.list_file import ListFile, Row, Sheet
from loudlib._lists.wording import ASIDE, is_heading, label

_DELIMITERS = "\t;,|"  # where a line has several, the earlier is the likelier
_SAMPLE = 200  # lines
# Marks that belong to a cell: in quotes, in brackets, in "20,000 Leagues" and in "Beatles, The".
_INSIDE_CELL = re.compile(rf'"[^"]*"|\([^()]*\)|(?<=\d),(?=\d00\b|\d{{3}} )|{ARTICLE_LAST}')
ANKI = re.compile(r"#(separator|html|(?:guid|notetype|deck|tags) column):(.+)", re.IGNORECASE)
_NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]+)[^{}]*\}\}")


def is_table(file: ListFile, lines: list[str]) -> bool:
    """Spreadsheets save columns under the name .txt too."""
    filled = [line for line in lines if line.strip()]
    cells = re.split(f"[{_DELIMITERS}]", filled[0])[:_SAMPLE] if len(filled) > 1 else []
    asides = sum(bool(ASIDE.fullmatch(label(cell))) for cell in cells)
    return (
        file.path.suffix.lower() in (".csv", ".tsv")
        or (len(cells) > 1 and (asides > 1 or any(is_heading(cell, file.title) for cell in cells)))
        or any("\t" in without_marker(line.strip()) for line in filled)
        or all(re.match(r"\d+[,;](?!\d{3}).", line) for line in filled)
    )


def anki_sheet(file: ListFile, lines: list[str]) -> Sheet:
    """Anki's "Notes in Plain Text", whose first lines say what its columns are."""
    given = {found[1].lower(): found[2].strip(" ") for found in map(ANKI.match, lines) if found}
    top = next(n for n, line in enumerate(lines) if ANKI.match(line))
    body = ["" if n < top or line.startswith("#") else line for n, line in enumerate(lines)]
    named = given.get("separator", "")
    own = {value.strip() for name, value in given.items() if name.endswith("column")}
    rows = [(top + 1, ["front", "back text"])]
    for line, cells in csv_rows(file, body, _NAMED.get(named.strip().lower(), named[:1])):
        sides = [without_markup(cell) for n, cell in enumerate(cells, 1) if str(n) not in own]
        hidden = [[text] for side in sides[:1] for text in _CLOZE.findall(side)]
        rows += ((line, card) for card in hidden or [sides[:2]])
    return Sheet(rows, "headed table")


def csv_rows(file: ListFile, lines: list[str], delimiter: str = "") -> list[Row]:
    delimiter = delimiter or _delimiter_of(lines)
    padding = re.compile(f'" +(?={re.escape(delimiter)}|$)')
    # Flashcard sites export a definition as it was typed, even if it opens with a quotation.
    typed = any(re.search(r'(?:^|\t)"[^"\t]*" \w', line) for line in lines if '"' in line)
    reader = csv.reader(
        (padding.sub('"', line) + "\n" for line in lines),
        delimiter=delimiter,
        quoting=csv.QUOTE_NONE if typed and delimiter == "\t" else csv.QUOTE_MINIMAL,
        skipinitialspace=delimiter != " ",
        strict=True,
    )
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append((line, _rejoined(cells, lines[line - 1])))
            line = reader.line_num + 1
    except csv.Error as error:
        long = "limit" in str(error)
        cause = "a cell never ends" if long else "a quotation mark is left open or out of place"
        raise file.refusal(cause, line) from error
    return rows


def _rejoined(cells: list[str], line: str) -> list[str]:
    """Nobody meant "Inc." for a cell of its own, though they left out the quotes."""
    kept = cells[:1]
    for cell in cells[1:]:
        if re.fullmatch(rf"{ABBREVIATION_LAST}\.?", f", {cell}") and f"{kept[-1]}, {cell}" in line:
            kept[-1] += f", {cell}"
        else:
            kept.append(cell)
    return kept


def _delimiter_of(lines: list[str]) -> str:
    """A tab for a single column, where a comma before a space is just punctuation."""
    sample = [_INSIDE_CELL.sub("x", line[:2000]) for line in lines if line.strip()]
    marked = [line for line in sample if re.search(f"[{_DELIMITERS}]", line)][:_SAMPLE]
    votes = Counter(next(mark for mark in _DELIMITERS if mark in line) for line in marked)
    few = sum("," in line for line in sample) * 2 <= len(sample)
    if few and not any(re.search(r",(?! \S)", line) for line in marked):
        del votes[","]
    return max(_DELIMITERS, key=votes.__getitem__)
