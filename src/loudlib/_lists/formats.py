"""Which format a file is in. Its contents count for more than its name."""

import re
from collections.abc import Iterable
from dataclasses import replace

from loudlib._lists import anki, glossary, markdown, structured, workbook
from loudlib._lists.columns import Row, filled, table_entries
from loudlib._lists.csv_rows import csv_rows, delimiter_of, is_table
from loudlib._lists.decoding import decode_lines
from loudlib._lists.entries import (
    Entry,
    tidy,
    without_marker,
    without_markup,
    without_numbers,
)
from loudlib._lists.header import is_comment, read_settings
from loudlib._lists.limits import MAX_LINE
from loudlib._lists.list_file import ListFile
from loudlib._lists.plain_text import text_entries

_WEB_PAGE = re.compile(r"\s*<(?:\?xml|!doctype|html|table)", re.IGNORECASE)
_AROUND_CODE = re.compile(r"^[ \t]*(?:```|//).*", re.MULTILINE)  # a chat's fence, or a comment
_YAML = re.compile(r"\s*\[\s*'|(?:[\w-]+: .*\n)+[\w-]+:[ \t]*\n\s*- ")


def entries_in(file: ListFile, data: bytes) -> Iterable[Entry]:
    if workbook.is_zip(data):
        return _workbook_entries(file, data)
    lines = decode_lines(file, data)
    text, suffix = "\n".join(lines), file.path.suffix.lower()
    code = _AROUND_CODE.sub("", text).replace("\xa0", " ")
    if structured.is_json(file, code):
        return structured.json_entries(file, code)
    if max(map(len, lines)) > MAX_LINE:
        raise file.past_limit(MAX_LINE, "characters on one line")
    if _WEB_PAGE.match(text):
        raise file.refusal("this is a web page or XML; copy the list into a plain text file")
    read_settings(file, lines)
    if suffix == ".toml":
        return structured.toml_entries(file, code)
    if suffix in (".yaml", ".yml") or _YAML.match(text):
        document = structured.load_yaml(file, code)
        if isinstance(document, list | dict):
            return structured.document_entries(file, document, "YAML")
    if anki.is_anki(lines):
        return anki.anki_entries(file, lines)
    if markdown.is_markdown(file, text):
        return markdown.markdown_entries(file, text)
    lines = ["" if is_comment(line) else without_markup(line) for line in lines]
    lines = glossary.cards_on_one_line(lines) or lines
    if suffix in (".csv", ".tsv") or is_table(file, lines):
        return _row_entries(file, csv_rows(file, lines, delimiter_of(lines)))
    return text_entries(file, lines)


def _workbook_entries(file: ListFile, data: bytes) -> list[Entry]:
    rows = workbook.workbook_rows(file, data)
    firsts = {number: cells[0] for number, cells in rows}
    read_settings(file, [firsts.get(n, "") for n in range(1, max(firsts, default=0) + 1)])
    # A first column headed "#" is no comment.
    return _row_entries(file, [row for row in rows if not is_comment("\t".join(row[1]))])


def _row_entries(file: ListFile, rows: list[Row]) -> list[Entry]:
    entries = table_entries(file, rows)
    if any(len(cells) > 1 for _, cells in filled(file, rows)):
        return entries
    # A glossary may have been pasted into a single column.
    cells = [replace(entry, text=without_marker(tidy(entry.text))) for entry in entries]
    return glossary.terms(file, without_numbers(cells)) or entries
