"""The rows of a text file whose cells are parted by commas, semicolons, tabs or bars."""

import contextlib
import csv
import re
from collections import Counter

from loudlib._lists.columns import ASIDE, Row
from loudlib._lists.entries import ARTICLE_LAST, without_marker
from loudlib._lists.list_file import ListFile
from loudlib._lists.wording import is_heading, label

_DELIMITERS = "\t;,|"  # where a line has several, the earlier is the likelier
_SAMPLE = 200  # lines
# Marks that belong to a cell: in quotes, in brackets, in "20,000 Leagues" and in "Beatles, The".
_INSIDE_CELL = re.compile(rf'"[^"]*"|\([^()]*\)|(?<=\d),(?=\d00\b|\d{{3}} )|{ARTICLE_LAST}')


def is_table(file: ListFile, lines: list[str]) -> bool:
    """Spreadsheets save columns under the name .txt too."""
    filled = [line for line in lines if line.strip()]
    cells = re.split(f"[{_DELIMITERS}]", filled[0])[:_SAMPLE] if len(filled) > 1 else []
    asides = sum(bool(ASIDE.fullmatch(label(cell))) for cell in cells)
    return (
        (len(cells) > 1 and (asides > 1 or any(is_heading(cell, file.title) for cell in cells)))
        or any("\t" in without_marker(line.strip()) for line in filled)
        or all(re.match(r"\d+[,;](?!\d{3}).", line) for line in filled)
    )


def delimiter_of(lines: list[str]) -> str | None:
    """None for a single column, where a comma before a space is just punctuation."""
    sample = [_INSIDE_CELL.sub("x", line[:2000]) for line in lines if line.strip()]
    marked = [line for line in sample if re.search(f"[{_DELIMITERS}]", line)][:_SAMPLE]
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_DELIMITERS)
    votes: Counter[str] = Counter()
    for line in marked:  # one by one, since the sniffer gives up on rows of unequal length
        with contextlib.suppress(csv.Error):
            votes[sniffer.sniff(line.replace("'", ""), _DELIMITERS).delimiter] += 1
    few = sum("," in line for line in sample) * 2 <= len(sample)
    if few and not any(re.search(r",(?! \S)", line) for line in marked):
        del votes[","]
    return max(_DELIMITERS, key=votes.__getitem__) if votes else None


def csv_rows(file: ListFile, lines: list[str], delimiter: str | None) -> list[Row]:
    delimiter = delimiter or "\t"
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
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        long = "limit" in str(error)
        cause = "a cell never ends" if long else "a quotation mark is left open or out of place"
        raise file.refusal(cause, line) from error
    return rows
