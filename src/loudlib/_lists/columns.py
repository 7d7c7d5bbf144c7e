"""Which of a table's columns holds the answers, whatever format the table came in."""

import re

from loudlib._lists.entries import Entry, sayable
from loudlib._lists.header import YES
from loudlib._lists.limits import MAX_ANSWERS
from loudlib._lists.list_file import ListFile, quoted
from loudlib._lists.wording import (
    ANSWERS,
    are_tags,
    defines,
    is_figure,
    is_heading,
    is_prose,
    label,
    most,
)
from loudlib._words.plurals import key

Row = tuple[int, list[str]]  # the line on which it starts, and its cells

ALSO = re.compile(
    r"(also( called| known as)?|aka|alias(es)?|(synonym|variant|alternative)s?"
    r"|(other|alternative|alternate) (name|spelling)s?) ?\d*"
)
ASIDE = re.compile(
    r"(note|comment|remark|description|hint|level|point|definition|meaning|clue|question|tag"
    r"|example|score|rating|vote)s?|category|difficulty|no|nr|num|number|id|rank|year|date|count"
    r"|quantity|qty|price|type|genre|timestamp|url|link|back|\w+ by"
)
_LIKELY = re.compile(r"title|front|text|phrase|english|value|label|.* (name|title|word|term)")
_EVERYDAY = re.compile(r"everyday|common")
_TOTAL = re.compile(r"(grand |sub ?)?totals?|sum|average|count")
_TITLE_ROWS = 8  # how far down a header row is looked for
_SAMPLE = 200  # rows from which a column is judged
_CURE = 'head the columns "answer", "also" or "notes" in the first row'


def filled(file: ListFile, rows: list[Row]) -> list[Row]:
    """The rows that hold anything, without their empty cells at the right."""
    kept = []
    for line, given in rows:
        cells = [cell.strip() for cell in given]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MAX_ANSWERS:
            raise file.past_limit(MAX_ANSWERS, "answers")
        if any(map(sayable, cells)):
            kept.append((line, cells))
    return kept


def table_entries(file: ListFile, rows: list[Row]) -> list[Entry]:
    if not (rows := filled(file, rows)):
        return []
    if (top := _header_row(rows, file.title)) is not None:
        return headed_entries(file, rows[top], rows[top + 1 :])
    if len(rows) == 1:
        line, cells = rows[0]
        return [Entry(line, cell.removeprefix("and ")) for cell in cells if cell]
    column = _unheaded_column(file, rows)
    (line, first), *rest = rows
    if len(rest) > 1 and len(first) == 1 and all(len(cells) > 1 for _, cells in rest):
        if rest[0][0] > line + 1:
            file.note(line, f"{quoted(first[0])} taken as a heading, not an answer")
            rows = rest
        else:
            file.doubt(line, f"{quoted(first[0])} stands alone, so it may be a title")
    elif len(rest) > 2 and rest[0][0] > line + 1 and rest[1][0] == rest[0][0] + 1:
        file.doubt(line, f"{quoted(first[0])} stands apart, so it may be a title")
    return [_entry(file, row, column, [], []) for row in rows if _cell(row, column)]


def headed_entries(file: ListFile, header: Row, rows: list[Row]) -> list[Entry]:
    line, headings = header
    labels = [label(cell) for cell in headings]
    column = _headed_column(file, header, rows)
    also = [n for n, name in enumerate(labels) if ALSO.fullmatch(name)]
    everyday = [n for n, name in enumerate(labels) if _EVERYDAY.fullmatch(name)]
    if also and also[-1] == len(labels) - 1:  # further names may run on past the last heading
        also += range(len(labels), max((len(cells) for _, cells in rows), default=0))
    file.note(line, f"the answers are taken from under {quoted(headings[column])}")
    figures_next = most(str.isdecimal, _column(rows, column + 1))
    if len(rows) > 1 and _is_total(rows[-1], column):
        file.note(rows[-1][0], "taken for the row of totals")
        rows = rows[:-1]
    entries = []
    for row in rows:
        if [label(cell) for cell in row[1]] == labels:
            continue  # two sheets pasted together
        if len(row[1]) > len(labels) and _is_cut(row, column, figures_next):
            cause = "more cells than headings; put an answer that holds a comma in quotation marks"
            raise file.refusal(cause, row[0])
        if _cell(row, column):
            entries.append(_entry(file, row, column, also, everyday))
        else:
            file.note(row[0], "skipped, since its answer cell is empty")
    return entries


def _is_total(row: Row, column: int) -> bool:
    others = [cell for n, cell in enumerate(row[1]) if cell and n != column]
    return bool(_TOTAL.fullmatch(label(_cell(row, column))) and others and not _holds_words(others))


def _is_cut(row: Row, column: int, figures_next: bool) -> bool:
    """Whether a comma of the answer's own has pushed its end into the next column."""
    answer, after = _cell(row, column), _cell(row, column + 1)
    thousands = re.search(r"\d$", answer) and re.match(r"\d{3}\b", after)
    return bool(thousands) or (figures_next and not is_figure(after))


def _header_row(rows: list[Row], title: str) -> int | None:
    """A header row may stand under a title, which is a row of one cell."""
    found = None
    for index, (line, cells) in enumerate(rows[:_TITLE_ROWS]):
        labels = [label(cell) for cell in cells if cell]
        heads = any(is_heading(name, title) for name in labels)
        if len(labels) > 1:
            known = _has_known_heading(labels)
            # A file of one row is more likely a row of answers, so it must show both signs.
            if len(rows) == 1:
                all_known = all(map(_is_known, labels))
                return index if (heads and known) or all_known else None
            if not heads and _groups_headings(cells, rows[index + 1 : index + 2], title):
                continue
            named = any(_is_subject(name, title) for name in labels[1:])
            likely = known or named or _heads_figures(cells, rows[index + 1 :])
            if heads or (likely and not _is_card(cells, rows[index + 1 :])):
                return index
            if len(labels) > 2 or not cells[0].endswith(":"):  # but "Made by:, Ann" is a title
                break
        # In a single column "name" may be an answer, unless it comes first or after a gap.
        elif (heads or labels == ["title"]) and (
            index == 0 or (index <= 3 and line > rows[index - 1][0] + 1)
        ):
            found = index
    return found


def _has_known_heading(labels: list[str]) -> bool:
    """A date in the first column may be a fruit, and "no" in another a tick."""
    others = (name for name in labels[1:] if not is_figure(name) and len(name.split()) < 3)
    return any(map(_is_known, others))


def _is_known(name: str) -> bool:
    return _is_beside_answers(name) or bool(_LIKELY.fullmatch(name))


def _groups_headings(cells: list[str], below: list[Row], title: str) -> bool:
    """Whether a row with gaps in it stands above the real headings."""
    under = [label(cell) for _, row in below for cell in row if cell]
    known = sum(_is_known(name) or is_heading(name, title) for name in under)
    return known > 1 and len(under) > sum(map(bool, cells))


def _is_card(cells: list[str], below: list[Row]) -> bool:
    """Whether a row has a term and a definition, as those below it have."""
    return len(cells) > 1 and defines(cells[:1], cells[1:2]) and _is_prose(below, 1)


def _heads_figures(cells: list[str], below: list[Row]) -> bool:
    """Whether a row with no figure in it stands above a column of them."""
    if any(re.search(r"\d", cell) for cell in cells):
        return False
    columns = (_column(below, n) for n, cell in enumerate(cells[:_SAMPLE]) if not is_figure(cell))
    return any(len(column) > 1 and all(map(is_figure, column)) for column in columns)


def _headed_column(file: ListFile, header: Row, rows: list[Row]) -> int:
    line, headings = header
    labels = dict(enumerate(map(label, headings[:_SAMPLE])))
    worded = {n: name for n, name in labels.items() if _holds_words(_column(rows, n))}
    free = {n: name for n, name in worded.items() if not _is_beside_answers(name)}
    if rows and not worded and len(headings) > 1:
        file.doubt(line, "no column holds words")
    best = (
        [n for n, name in (worded or labels).items() if ANSWERS.fullmatch(name)]
        or [n for n, name in labels.items() if name and is_heading(name, file.title)]
        or [n for n, name in free.items() if _is_subject(name, file.title)]
        or [n for n, name in free.items() if _LIKELY.fullmatch(name) and not _is_prose(rows, n)]
    )
    if best:
        return best[0]
    short = [n for n in free if not (_is_prose(rows, n) or are_tags(_column(rows, n)))]
    first, *others = short or list(free) or list(worded) or [0]
    if others and first:
        either = f"{quoted(headings[first])} or {quoted(headings[others[0]])}"
        raise file.refusal(f"the answers could be under {either}; {_CURE}", line)
    if others:
        file.doubt(line, f"the answers may be under {quoted(headings[others[0]])}; {_CURE}")
    return first


def _is_subject(name: str, title: str) -> bool:
    """As "Film" is in "Film night"."""
    return key(name) in map(key, title.split())


def _is_beside_answers(name: str) -> bool:
    return any(kind.fullmatch(name) for kind in (ASIDE, ALSO, _EVERYDAY))


def _unheaded_column(file: ListFile, rows: list[Row]) -> int:
    """One column must hold the words. Figures, tags and definitions beside it are ignored."""
    places: dict[int, Row] = {}
    for row in rows:
        for n, cell in enumerate(row[1][:_SAMPLE]):
            if not is_figure(cell):
                places.setdefault(n, row)
    columns = {n: _column(rows, n) for n in places}
    untagged = [n for n in places if not are_tags(columns[n])] or list(places) or [0]
    if len(untagged) == 1:
        return untagged[0]
    first, second = untagged[:2]
    for terms, texts in ((first, second), (second, first)):
        full = min(len(columns[terms]), len(columns[texts])) * 2 > min(len(rows), _SAMPLE)
        clear = terms == first or len(untagged) == 2
        if full and clear and defines(columns[terms], columns[texts]):
            shown = quoted(_cell(places[texts], texts))
            file.note(places[texts][0], f"{shown} and those below it are taken for definitions")
            return terms
    cause = "is in a second column, and could be an answer, another name or a note"
    raise file.refusal(
        f"{quoted(_cell(places[second], second))} {cause}; {_CURE}", places[second][0]
    )


def _holds_words(cells: list[str]) -> bool:
    return not all(map(is_figure, cells))


def _is_prose(rows: list[Row], column: int) -> bool:
    return most(is_prose, _column(rows, column))


def _column(rows: list[Row], column: int) -> list[str]:
    """A sample of a column's cells."""
    return [cell for row in rows if (cell := _cell(row, column))][:_SAMPLE]


def _cell(row: Row, column: int) -> str:
    return row[1][column] if column < len(row[1]) else ""


def _entry(file: ListFile, row: Row, column: int, also: list[int], everyday: list[int]) -> Entry:
    text = _cell(row, column)
    if "\n" in text:
        raise file.refusal("a cell holds several lines; give each answer its own row", row[0])
    others = [name for n in also for name in re.split(r"[,;|\n]", _cell(row, n)) if name]
    marked = any(_cell(row, n).casefold() in YES for n in everyday)
    return Entry(row[0], " = ".join([text, *others]), "everyday" if marked else "")
