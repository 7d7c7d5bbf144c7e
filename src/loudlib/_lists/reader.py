"""From a file to its readings: a category, with every choice that was made on the way."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from pathlib import Path

from loudlib._lists import glossary
from loudlib._lists.columns import table_entries
from loudlib._lists.decoding import CONTROL, read_bytes, within_limit
from loudlib._lists.entries import Entry, names, remarks, sayable, tidy, without_marker
from loudlib._lists.file_names import own_folder
from loudlib._lists.formats import sheets_in
from loudlib._lists.header import CLEAN_FORMAT, header_of, is_comment, read_settings
from loudlib._lists.limits import MAX_ANSWERS, MAX_NAME, MAX_NAMES
from loudlib._lists.list_file import ListFile, Note, Row, Sheet, quoted
from loudlib._lists.plain_text import text_entries
from loudlib._lists.strays import without_strays
from loudlib._lists.wording import SECTIONS, is_titled, label
from loudlib._system.folders import shipped
from loudlib._system.trouble import Trouble
from loudlib._words.category import Answer, Category
from loudlib._words.merging import merged
from loudlib._words.other_names import across_slash, in_brackets
from loudlib._words.spelling import words

MOST_READINGS = 3
_OPENING = re.compile(r"\(([^()]+ [^()]+)\) \w")  # "(I Can't Get No) Satisfaction"
_NUMBERED = re.compile(r"[#(]?(\d{1,5})(?:[.:)]|(?<=\d) -|(?=\s))\s*(.+)")
_SECTION = re.compile(r"\[([^\[\]]{2,})\]")


@dataclass(frozen=True)
class Listed:
    """An answer where its file has it, before duplicates are joined."""

    line: int
    section: str
    forms: tuple[str, ...]


@dataclass(frozen=True)
class Reading:
    category: Category
    listed: tuple[Listed, ...]
    grid: tuple[Row, ...]  # the file's cells, to show beside what was made of them
    unit: str  # what a `line` counts: lines, rows or items
    remarks: tuple[Note, ...]  # the choices that were made, and the doubts among them
    ways: tuple[str, ...]  # how this reading and its rivals can be described aloud
    unsettled: str  # the doubt, if any, that keeps it from being played until the host picks
    given: frozenset[str]  # which settings the file has, such as "title"

    @property
    def description(self) -> str:
        return self.ways[0]

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(f"{self.unit} {note.line}: {note.text}" for note in self.remarks)

    @property
    def doubts(self) -> tuple[str, ...]:
        return tuple(s for s, note in zip(self.notes, self.remarks, strict=True) if note.doubt)


def read(path: Path, data: bytes | None = None, picked: str = "") -> Reading:
    """The reading that is played unless the host picks. With `data`, `path` is only a name."""
    file = ListFile(path, picked=picked)
    ours = data is None and path.is_relative_to(shipped("wordlists"))
    file.in_folder = not picked and path.parent.resolve() == own_folder().resolve()
    data = read_bytes(file) if data is None else within_limit(file, data)
    sheets = [_shipped_sheet(file, data)] if ours else sheets_in(file, data)
    clean = file.settings.get("format") == str(CLEAN_FORMAT)
    entries = _under_headings(file, [e for sheet in sheets for e in _entries(file, sheet)], clean)
    grid = tuple(row for sheet in sheets for row in sheet.rows if any(row[1]))
    if not (ours or clean):
        lines = {line: next(filter(None, cells)) for line, cells in grid}
        entries = without_strays(file, entries, lines)
        entries = _with_own_numbers(file, entries, lines)
    hints: list[tuple[str, str]] = []
    listed = tuple(_listed(file, entries, clean, hints))
    header = header_of(file)
    if not (listed or file.settings.get("title") or header.includes):
        cure = 'add some, or a line "# title: ..." to play it under honour rules'
        raise file.refusal(f"no answers found; {cure}")
    answers = merged(Answer(item.forms, item.section == "everyday") for item in listed)
    category = replace(header, answers=answers, hints=() if ours else tuple(hints))
    # The rivals of every doubt take turns, the likeliest first.
    asked = [(ways[taken[0]], ways) for ways, taken in file.questions.items()]
    rivals = zip_longest(*([way for way in ways if way != taken] for taken, ways in asked))
    ways = (picked or (asked[0][0] if asked else "As it stands"), *filter(None, chain(*rivals)))
    notes, given = tuple(sorted(file.notes)), frozenset(file.settings)
    return Reading(category, listed, grid, file.unit, notes, ways, file.unsettled, given)


def readings(path: Path, data: bytes | None = None, most: int = MOST_READINGS) -> list[Reading]:
    """The reading of `read`, and after it the likeliest others that its doubts leave open."""
    found = [read(path, data)]
    for way in found[0].ways[1 : 2 * most]:
        with contextlib.suppress(Trouble):
            other = read(path, data, way) if len(found) < most else found[0]
            if other.listed and all(other.category != each.category for each in found):
                found.append(other)
    return found


def playable(reading: Reading) -> Reading:
    if reading.unsettled:
        cure = "pick a reading on the shelf, or with `loudlib wordlists check`"
        raise Trouble(f"{reading.unsettled}; {cure}")
    return reading


def read_list(path: Path) -> Category:
    """The file's own answers. The library adds those of the lists that it includes."""
    return playable(read(path)).category


def _shipped_sheet(file: ListFile, data: bytes) -> Sheet:
    """Our own files are UTF-8 with an answer to a line, so nothing about them is guessed."""
    read_settings(file, lines := data.decode().splitlines())
    return Sheet([(n, [s]) for n, s in enumerate(lines, 1) if not is_comment(s)], "answers")


def _entries(file: ListFile, sheet: Sheet) -> list[Entry]:
    if sheet.shape == "lines":
        return text_entries(file, [cells[0] for _, cells in sheet.rows])
    if sheet.shape == "answers":
        section = label(sheet.name) if label(sheet.name) in SECTIONS else ""
        return [Entry(line, cells[0], section) for line, cells in sheet.rows]
    entries = table_entries(file, sheet)
    if sheet.shape == "headed table" or any(any(map(str.strip, row[1:])) for _, row in sheet.rows):
        return entries
    # A glossary may have been pasted into a single column.
    cells = [replace(entry, text=without_marker(tidy(entry.text))) for entry in entries]
    return glossary.one_part(file, cells)[0]


def _under_headings(file: ListFile, entries: list[Entry], clean: bool) -> list[Entry]:
    kept, section = [], ""
    for entry in entries:
        text = tidy(entry.text) if clean else without_marker(tidy(entry.text))
        if found := _SECTION.fullmatch(text):
            section = found[1].strip().lower()
        elif text.endswith(":") and not clean:
            file.note(entry.line, f"{quoted(text)} taken as a heading, not an answer")
        elif sayable(text):
            kept.append(Entry(entry.line, text, entry.section or section))
    if len(kept) > MAX_ANSWERS:
        raise file.past_limit(MAX_ANSWERS, "answers")
    return kept


def _with_own_numbers(file: ListFile, entries: list[Entry], lines: dict[int, str]) -> list[Entry]:
    """What numbers a line in most lists is part of the answer where few lines have one."""
    marked = {
        e.line: found for e in entries if (found := _NUMBERED.match(tidy(lines.get(e.line, ""))))
    }
    if len(marked) * 3 > len({entry.line for entry in entries}):
        return entries
    kept = []
    for entry in entries:
        found = marked.get(entry.line)
        if found and found[2] == entry.text:
            cause = f"{quoted(found[0])} may begin with a row's number"
            ways = ["With the number in the answer", "Without the number"]
            if not file.choose(entry.line, cause, ways, kept=1):
                kept.append(replace(entry, text=f"{found[1]} {entry.text}"))
                continue
        kept.append(entry)
    return kept


def _listed(
    file: ListFile, entries: list[Entry], clean: bool, hints: list[tuple[str, str]]
) -> Iterator[Listed]:
    """Adds to `hints` the other names that brackets and slashes suggest."""
    # Capitals mean something ("NASA") only where there are small letters too.
    shouted = not clean and all(entry.text == entry.text.upper() for entry in entries)
    few_slashes = sum("/" in entry.text for entry in entries) * 3 <= len(entries)
    for entry in entries:
        text = entry.text.lower() if shouted else entry.text
        forms = tuple(map(str.strip, text.removeprefix("\\").split("="))) if clean else names(text)
        if fault := _fault(forms):
            raise file.refusal(fault, entry.line)
        if not (forms := tuple(filter(words, forms))):
            file.note(entry.line, "skipped, since there is nothing in it to say")
            continue
        if not clean and (opening := _OPENING.match(text)) and len(forms) == 1 and is_titled(text):
            ways = ["With the brackets in the name", "Without what is in brackets"]
            if not file.choose(entry.line, f"{quoted(text)} begins with brackets", ways, kept=1):
                yield Listed(entry.line, entry.section, (f"{opening[1]} {forms[0]}", forms[0]))
                continue
        if not clean and (found := remarks(text)):
            file.note(entry.line, f'read as "{" = ".join(forms)}", without its remark')
            hints += ((forms[0], name) for name in in_brackets(forms[0], text, found))
        if not clean and few_slashes and len(forms) > 1 and _is_one_title(text):
            ways = ["With the slash inside the name", "With the slash between two names"]
            if not file.choose(entry.line, f"{quoted(text)} may be one name", ways, kept=1):
                forms = ("/".join(forms),)
        if not clean and len(forms) > 1 and "/" in text and (whole := across_slash(forms)) != forms:
            hints += ((forms[0], name) for name in whole)
            ways = ["With the slash between single words", "With the slash between whole names"]
            kept = file.choose(entry.line, f"{quoted(text)} has a slash", ways, sure=True, kept=1)
            forms = forms if kept else whole
        yield Listed(entry.line, entry.section, forms)


def _is_one_title(text: str) -> bool:
    """As Face/Off and Frost/Nixon are, though Burma/Myanmar looks the same."""
    return is_titled(text) and text.count("/") == 1 and not re.search(r"=| /|/ ", text)


def _fault(forms: tuple[str, ...]) -> str:
    if len(forms) > MAX_NAMES:
        return f"more than {MAX_NAMES} names for one answer"
    if any(len(form) > MAX_NAME for form in forms):
        return f"longer than {MAX_NAME} characters; put one answer on each line"
    if "\ufffd" in "".join(forms):
        return "a letter was lost to the file's encoding; type it again and save as UTF-8"
    return "this is not text" if CONTROL.search("".join(forms)) else ""
