"""Which of a table's cells are the answers, whatever format the table came in."""

import re

from loudlib._lists import wording
from loudlib._lists.entries import Entry, sayable, without_marker
from loudlib._lists.header import YES
from loudlib._lists.list_file import ListFile, Row, Sheet, quoted
from loudlib._lists.wording import are_tags, defines, is_figure, is_heading, is_prose, label, most
from loudlib._words.plurals import key

_ALSO = re.compile(
    r"(also( called| known as)?|aka|alias(es)?|(synonym|variant|alternative)s?"
    r"|(other|alternative|alternate) (name|spelling)s?) ?\d*"
)
_LIKELY = re.compile(r"title|front|text|phrase|english|value|label|.* (name|title|word|term)")
_EVERYDAY = re.compile(r"everyday|common")
_BESIDE = re.compile(f"{wording.ASIDE.pattern}|{_ALSO.pattern}|{_EVERYDAY.pattern}")
_KNOWN = re.compile(f"{_BESIDE.pattern}|{_LIKELY.pattern}")
_SURE = re.compile(r"(answer|word|term|clue word)s?")
_GUEST = re.compile(r"(your |first |guest |player )?name|guest|player|who|e ?mail.*")
_TOTAL = re.compile(r"(grand |sub ?)?totals?|sum|average|count")
_TITLE_ROWS = 8  # how far down a header row is looked for
_SAMPLE = 200  # rows and columns from which a table is judged
_ALL = "Every column of words"


def table_entries(file: ListFile, sheet: Sheet) -> list[Entry]:
    rows = [(line, [cell.strip() for cell in cells]) for line, cells in sheet.rows]
    rows = [row for row in rows if any(map(sayable, row[1]))]
    for _, cells in rows:
        while not cells[-1]:
            cells.pop()
    headed = sheet.shape == "headed table" and any(map(sayable, sheet.rows[0][1]))
    if (top := 0 if headed else _header_row(rows, file.title)) is not None:
        return _headed(file, rows[top], rows[top + 1 :])
    if len(rows) < 2:
        return [Entry(n, cell.removeprefix("and ")) for n, cells in rows for cell in cells if cell]
    return _unheaded(file, rows)


def _header_row(rows: list[Row], title: str) -> int | None:
    """A header row may stand under a title, which is a row of one cell."""
    found = None
    for index, (line, cells) in enumerate(rows[:_TITLE_ROWS]):
        labels, below = [label(cell) for cell in cells if cell], rows[index + 1 :]
        heads = any(is_heading(name, title) for name in labels)
        if len(labels) == 1:
            # In a single column "name" may be an answer, unless it comes first or after a gap.
            first = index == 0 or (index <= 3 and line > rows[index - 1][0] + 1)
            found = index if first and (heads or labels == ["title"]) else found
            continue
        # A date in the first column may be a fruit, and "no" in another a tick.
        others = [name for name in labels[1:] if not is_figure(name) and name.count(" ") < 2]
        known = any(map(_KNOWN.fullmatch, others))
        if len(rows) == 1:  # more likely a row of answers, so it must show both signs
            known = any(map(_KNOWN.fullmatch, labels))
            return 0 if (heads and known) or all(map(_KNOWN.fullmatch, labels)) else None
        under = [label(cell) for _, row in below[:1] for cell in row if cell]
        finer = sum(bool(_KNOWN.fullmatch(name)) or is_heading(name, title) for name in under) > 1
        if finer and not heads and len(under) > len(labels):
            continue  # it only groups the headings below it
        worded = [_column(below, n) for n, s in enumerate(cells[:_SAMPLE]) if not is_figure(s)]
        figures = any(len(column) > 1 and all(map(is_figure, column)) for column in worded)
        named = any(_is_subject(name, title) for name in labels[1:])
        likely = known or named or (figures and not re.search(r"\d", "".join(cells)))
        card = defines(cells[:1], cells[1:2]) and most(is_prose, _column(below, 1))
        if heads or (likely and not card):
            return index
        if len(labels) > 2 or not cells[0].endswith(":"):  # but "Made by:, Ann" is a title
            break
    return found


def _headed(file: ListFile, header: Row, rows: list[Row]) -> list[Entry]:
    labels = [label(cell) for cell in header[1]]
    columns = _headed_columns(file, header, rows)
    also = [n for n, name in enumerate(labels) if _ALSO.fullmatch(name)]
    everyday = [n for n, name in enumerate(labels) if _EVERYDAY.fullmatch(name)]
    if also and also[-1] == len(labels) - 1:  # further names may run on past the last heading
        also += range(len(labels), max((len(cells) for _, cells in rows), default=0))
    elif wide := next((row for row in rows if len(row[1]) > len(labels)), None):
        file.doubt(wide[0], "more cells than headings, so a comma may have cut an answer in two")
    if len(rows) > 1 and _TOTAL.fullmatch(label(_cell(rows[-1], columns[0]))):
        rest = [cell for n, cell in enumerate(rows[-1][1]) if cell and n != columns[0]]
        rows = rows[:-1] if rest and all(map(is_figure, rest)) else rows
    entries: list[Entry] = []
    for row in rows:
        if len(row[1]) == len(labels) and list(map(label, row[1])) == labels:
            continue  # two sheets pasted together
        others = "".join(f" = {s}" for n in also for s in re.split(r"[,;|\n]", _cell(row, n)) if s)
        section = "everyday" * any(_cell(row, n).casefold() in YES for n in everyday)
        if not (found := [entry for n in columns for entry in _entries(file, row, n)]):
            file.note(row[0], "skipped, since its answer cell is empty")
        entries += (Entry(entry.line, entry.text + others, section) for entry in found)
    return entries


def _headed_columns(file: ListFile, header: Row, rows: list[Row]) -> list[int]:
    (line, headings), title = header, file.title
    cells = {n: _column(rows, n) for n in range(len(headings[:_SAMPLE]))}
    labels = {n: label(headings[n]) for n in cells}
    worded = [n for n in cells if not all(map(is_figure, cells[n]))]
    free = [n for n in worded if not _BESIDE.fullmatch(labels[n])]
    short = [n for n in free if not (most(is_prose, cells[n]) or are_tags(cells[n]))]
    named = [
        *(n for n in worded or cells if wording.ANSWERS.fullmatch(labels[n])),
        *(n for n in cells if labels[n] and is_heading(labels[n], title)),
        *(n for n in free if _is_subject(labels[n], title)),
        *(n for n in free if _LIKELY.fullmatch(labels[n]) and not most(is_prose, cells[n])),
    ]
    plain = [*named, *(short or free or worded), 0][0]
    # "Name" may be whoever gave the answer, and in a form's responses it is.
    guests = [n for n in worded if _GUEST.fullmatch(labels[n])]
    rivals = [*named, *short, plain, *(free if plain in guests else ())]
    sure = [n for n in rivals if _SURE.fullmatch(labels[n])]
    if "timestamp" in labels.values():
        rivals.sort(key=guests.__contains__)
    ways = {f"From column {n + 1}, {quoted(headings[n])}": [n] for n in sure + rivals}
    either = " or ".join(way.partition(", ")[2] for way in list(ways)[:4])
    clear = len(ways) == 1 or len({labels[n] for n in sure}) == 1
    if clear and len(set(sure)) > 1:  # blocks side by side
        ways = {"From every block": sorted(set(sure))} | ways
    elif len(ways) > 1:
        ways[_ALL] = sorted(set(rivals))
    options, cause = list(ways.values()), f"the answers could be in the column {either}"
    settled = named or not plain or len(short or free or worded) < 2
    kept = options.index([plain]) if settled else None
    return options[file.choose(line, cause, list(ways), clear, kept)]


def _is_subject(name: str, title: str) -> bool:
    """As "Film" is in "Film night"."""
    return key(name) in map(key, title.split())


def _unheaded(file: ListFile, rows: list[Row]) -> list[Entry]:
    """Figures, tags and definitions beside the words are left out."""
    width = min(_SAMPLE, max(len(cells) for _, cells in rows))
    cells = {n: _column(rows, n) for n in range(width)}
    worded = [n for n in cells if not all(map(is_figure, cells[n]))]
    places = [n for n in worded if not are_tags(cells[n])] or worded or [0]
    if len(places) > 1:
        first, second = (cells[n] for n in places[:2])
        line = next(row[0] for row in rows if _cell(row, places[1]))
        cause = f"{quoted(second[0])} is in a second column of words"
        if len(places) == 2 and defines(second, first):
            places, first, second = places[::-1], second, first
        cards = min(len(first), len(second)) * 2 > len(rows[:_SAMPLE]) and defines(first, second)
        ways = {f"From column {n + 1}, {quoted(cells[n][0])}": [n] for n in places}
        ways = ways | {_ALL: places} if cards else {_ALL: places} | ways
        numbered = all(without_marker(cell) != cell for cell in first + second)
        sure, kept = numbered or (cards and len(places) == 2), 0 if cards or numbered else None
        places = list(ways.values())[file.choose(line, cause, list(ways), sure, kept)]
    (line, top), *rest = rows
    alone = len(rest) > 1 and len(top) == 1 and all(len(row) > 1 for _, row in rest)
    # Above a column of tags, its heading is the odd one out.
    odd = any(c[3:] and are_tags(c[1:]) and c[0] not in c[1:] and c[0][2:] for c in cells.values())
    if alone and rest[0][0] > line + 1:
        file.heading(line, top[0])
        rows = rest
    elif alone or odd:
        cause = f"{quoted(' '.join(top))} may be a heading or a title"
        rows = rows[file.choose(line, cause, ["With the first row", "Without the first row"]) :]
    return [entry for row in rows for n in places for entry in _entries(file, row, n)]


def _entries(file: ListFile, row: Row, column: int) -> list[Entry]:
    texts = _cell(row, column).split("\n")
    if len(texts) > 1:
        ways = ["Each line of a cell", "The first line of each cell", "Whole cells"]
        chosen = file.choose(row[0], "a cell holds several lines", ways, kept=None)
        texts = (texts, texts[:1], [" ".join(texts)])[chosen]
    return [Entry(row[0], text) for text in texts if text]


def _column(rows: list[Row], column: int) -> list[str]:
    """A sample of a column's cells."""
    return [cell for row in rows if (cell := _cell(row, column))][:_SAMPLE]


def _cell(row: Row, column: int) -> str:
    return row[1][column] if column < len(row[1]) else ""
