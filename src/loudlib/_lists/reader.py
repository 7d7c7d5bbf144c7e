"""From a file to a category, with every choice that was made on the way."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from loudlib._lists.decoding import CONTROL, read_bytes, within_limit
from loudlib._lists.entries import (
    Entry,
    has_remark,
    names,
    sayable,
    tidy,
    without_counters,
    without_marker,
    without_numbers,
)
from loudlib._lists.formats import entries_in
from loudlib._lists.header import header_of, is_comment, read_settings
from loudlib._lists.limits import MAX_ANSWERS, MAX_BYTES, MAX_NAME, MAX_NAMES
from loudlib._lists.list_file import ListFile, Note, quoted
from loudlib._lists.plausibility import check_answers, check_language
from loudlib._lists.workbook import is_zip
from loudlib._system.folders import shipped
from loudlib._words.category import Answer, Category
from loudlib._words.merging import merged
from loudlib._words.spelling import words

_KIDS = re.compile(rb"""kids["']?\s*[:=](?!\W*(?:no|false)\b)""")
_FOR_KIDS = re.compile(rb"^# kids: yes\r?$", re.MULTILINE)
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
    unit: str  # what `Listed.line` counts: lines, rows or items
    notes: tuple[str, ...]  # choices that the reader made, each with its place
    doubts: tuple[str, ...]  # those of the notes that the host should look into


def read_list(path: Path) -> Category:
    """The file's own answers. The library adds those of the lists that it includes."""
    return read(path).category


def read(path: Path, data: bytes | None = None) -> Reading:
    """With `data`, `path` is only the file's name."""
    file = ListFile(path)
    if data is None and path.is_relative_to(shipped("wordlists")):
        listed = _listed(file, _under_headings(file, _shipped_entries(file)))
    else:
        found = entries_in(file, read_bytes(file) if data is None else within_limit(file, data))
        entries = without_counters(without_numbers(_under_headings(file, found)))
        listed = _listed(file, entries)
        check_answers(file, [(item.line, item.forms[0]) for item in listed])
        check_language(file, entries)
    header = header_of(file)
    if not (listed or file.settings.get("title") or header.includes):
        raise file.refusal(
            'no answers found; add some, or a line "# title: ..." to play it under honour rules'
        )
    answers = merged(Answer(item.forms, item.section == "everyday") for item in listed)
    notes = sorted(file.notes)
    doubts = _placed(file, [note for note in notes if note.doubt])
    category = replace(header, answers=answers)
    return Reading(category, tuple(listed), file.unit, _placed(file, notes), doubts)


def shipped_header(path: Path) -> Category:
    """A shipped list without its answers, which is far quicker to read."""
    file = ListFile(path)
    text = path.read_text("utf-8")
    read_settings(file, re.findall("^#.*", text, re.MULTILINE))
    return header_of(file)


def marked_for_kids(path: Path) -> bool | None:
    """A look at the bytes, to spare reading every list. None if only reading it can tell."""
    try:
        # A pipe or a device has no size, and so is never opened.
        data = path.read_bytes() if 0 < path.stat().st_size <= MAX_BYTES else b""
    except OSError:
        return False
    text = data.replace(b"\0", b"").lower()
    if not (is_zip(data) or _KIDS.search(text)):
        return False
    return True if _FOR_KIDS.search(text) else None


def _shipped_entries(file: ListFile) -> list[Entry]:
    """Our own files are UTF-8 with an answer to a line, so nothing about them is guessed."""
    lines = read_bytes(file).decode().splitlines()
    read_settings(file, lines)
    return [Entry(number, line) for number, line in enumerate(lines, 1) if not is_comment(line)]


def _placed(file: ListFile, notes: list[Note]) -> tuple[str, ...]:
    return tuple(f"{file.unit} {note.line}: {note.text}" for note in notes)


def _under_headings(file: ListFile, entries: Iterable[Entry]) -> list[Entry]:
    def answers() -> Iterator[Entry]:
        section = ""
        for entry in entries:
            text = without_marker(tidy(entry.text))
            if found := _SECTION.fullmatch(text):
                section = found[1].strip().lower()
            elif text.endswith(":"):
                file.note(entry.line, f"{quoted(text)} taken as a heading, not an answer")
            elif sayable(text):
                yield Entry(entry.line, text, entry.section or section)

    kept = list(islice(answers(), MAX_ANSWERS + 1))
    if len(kept) > MAX_ANSWERS:
        raise file.past_limit(MAX_ANSWERS, "answers")
    return kept


def _listed(file: ListFile, entries: list[Entry]) -> list[Listed]:
    # Capitals mean something ("NASA") only where there are small letters too.
    shouted = all(entry.text == entry.text.upper() for entry in entries)
    listed = []
    for entry in entries:
        forms = names(entry.text.lower() if shouted else entry.text)
        if fault := _fault(forms):
            raise file.refusal(fault, entry.line)
        if not (forms := tuple(filter(words, forms))):
            file.note(entry.line, "skipped, since there is nothing in it to say")
            continue
        if has_remark(entry.text):
            file.note(entry.line, f'read as "{" = ".join(forms)}", without its remark')
        listed.append(Listed(entry.line, entry.section, forms))
    return listed


def _fault(forms: tuple[str, ...]) -> str:
    if len(forms) > MAX_NAMES:
        return f"more than {MAX_NAMES} names for one answer"
    for form in forms:
        if len(form) > MAX_NAME:
            return f"longer than {MAX_NAME} characters; put one answer on each line"
        if "\ufffd" in form:
            return "a letter was lost to the file's encoding; type it again and save as UTF-8"
        if CONTROL.search(form):
            return "this is not text"
    return ""
