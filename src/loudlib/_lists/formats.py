"""From a file of any format to sheets of cells. Its contents count for more than its name."""

import re
from dataclasses import replace

from loudlib._lists import structured
from loudlib._lists.csv_rows import ANKI, anki_sheet, csv_rows, is_table
from loudlib._lists.decoding import decode_lines
from loudlib._lists.entries import sayable, without_marker, without_markup
from loudlib._lists.glossary import cards_on_one_line
from loudlib._lists.header import CLEAN_FORMAT, is_comment, read_settings
from loudlib._lists.limits import MAX_LINE
from loudlib._lists.list_file import ListFile, Sheet, quoted
from loudlib._lists.markdown import markdown_parts
from loudlib._lists.office import is_office, office_parts
from loudlib._lists.strays import without_layout
from loudlib._lists.wording import SECTIONS, is_heading, is_titled, label

_UNREADABLE = {
    rb"%PDF-": "a PDF",
    rb"\{\\rtf": "rich text",
    rb"(?i)\W{0,9}<(\?xml|!doctype|html|table)": "a web page or XML",
    rb'(?s)\{.{0,300}"doc_id"': "only a shortcut to a Google file",
}
_AROUND_CODE = re.compile(r"^[ \t]*(?:```|//).*", re.MULTILINE)  # a chat's fence, or a comment
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[{\[\]]|"[^"\n]*"\s*(?:,|\]\s*$)))')
_YAML = re.compile(r"\s*\[\s*'|(?:[\w-]+: .*\n)+[\w-]+:[ \t]*\n\s*- ")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?=[\w-]+:)(.*?)\n(?:---|\.\.\.)[ \t]*$", re.S | re.M)
_HASHTAG = re.compile(r"\s*#\w[^:=]*")
_MARKDOWN = re.compile(r"^(?=.*\|)(?=.*--)[ \t|:-]+$|\]\(https?://", re.MULTILINE)


def sheets_in(file: ListFile, data: bytes) -> list[Sheet]:
    """Those that hold the answers."""
    for start, kind in _UNREADABLE.items():
        if re.match(start, data):
            raise file.refusal(f"this is {kind}; copy the list from it, and paste or save that")
    if is_office(data):
        return _office_sheets(file, data)
    lines = decode_lines(file, data)
    text, suffix = "\n".join(lines), file.path.suffix.lower()
    code = _AROUND_CODE.sub("", text).replace("\xa0", " ")
    if _JSON.match(code) or (suffix in (".json", ".jsonl") and code.lstrip()[:1] in ("[", "{")):
        return _among(file, structured.sheets_of(file, structured.load(file, code, "JSON")), "JSON")
    if max(map(len, lines)) > MAX_LINE:
        raise file.past_limit(MAX_LINE, "characters on one line")
    read_settings(file, lines)
    if file.settings.get("format") == str(CLEAN_FORMAT):
        return [Sheet([(n, [s]) for n, s in enumerate(lines, 1) if s[:1] != "#"], "answers")]
    if suffix in (".toml", ".yaml", ".yml") or _YAML.match(text):
        kind = "TOML" if suffix == ".toml" else "YAML"
        if isinstance(document := structured.load(file, code, kind), list | dict):
            return _among(file, structured.sheets_of(file, document), kind)
    if any(map(ANKI.match, lines[:8])):
        return [anki_sheet(file, lines)]
    if found := _FRONT_MATTER.match(text):
        above = "\n" * text.count("\n", 0, found.start(1))
        text = "\n" * found[0].count("\n") + text[found.end() :]
        if isinstance(about := structured.load(file, above + found[1], "YAML"), dict):
            listed = (isinstance(v, list) and is_heading(k, file.title) for k, v in about.items())
            if any(listed) or not sayable(text):
                return _among(file, structured.sheets_of(file, about), "YAML")
            structured.take_settings(file, about)
    if found or suffix in (".md", ".markdown") or _MARKDOWN.search(text):
        return _page(file, *markdown_parts(file, text))
    lines = _typed(file, lines)
    lines = cards_on_one_line(lines) or lines
    return [Sheet(csv_rows(file, lines), "table")] if is_table(file, lines) else [_lines(lines)]


def _typed(file: ListFile, lines: list[str]) -> list[str]:
    kept = [_uncommented(file, number, line) for number, line in enumerate(lines, 1)]
    return without_layout(file, list(map(without_markup, kept)))


def _uncommented(file: ListFile, number: int, line: str) -> str:
    """Nothing for a comment. One with no space after its # may be a title: "#Alive"."""
    if not is_comment(line):
        return line
    if _HASHTAG.fullmatch(line) and is_titled(line):
        ways = ["Without the lines that begin with #", "With the lines that begin with #"]
        if file.choose(number, f"{quoted(line)} may be an answer, not a comment", ways):
            return line.strip()[1:]
    return ""


def _lines(lines: list[str]) -> Sheet:
    return Sheet([(number, [line]) for number, line in enumerate(lines, 1)], "lines")


def _office_sheets(file: ListFile, data: bytes) -> list[Sheet]:
    lines, tables = office_parts(file, data)
    if lines or not tables:
        read_settings(file, lines)
        return _page(file, lines, tables)
    file.unit = "row"
    tables = _among(file, tables, "file")
    for number, cells in tables[0].rows:
        read_settings(file, cells[:1], number)
    # A first column headed "#" is no comment.
    return [replace(t, rows=[r for r in t.rows if not is_comment("\t".join(r[1]))]) for t in tables]


def _page(file: ListFile, lines: list[str], tables: list[Sheet]) -> list[Sheet]:
    """A document's tables, or else its lines."""
    lines = _typed(file, lines)
    outside = [(number, line.strip()) for number, line in enumerate(lines, 1) if sayable(line)]
    if tables and outside:
        sure = len(outside) < 3 and not any(line.startswith("- ") for _, line in outside)
        cause = f"{quoted(outside[0][1])} is outside the table"
        if file.choose(outside[0][0], cause, ["From the tables", "From the lines"], sure):
            tables = []
    tabs = [number for number, line in outside if "\t" in without_marker(line)]
    ways = ["With tabs between the columns", "With each line whole"]
    if tabs and not tables and not file.choose(tabs[0], "there are tabs", ways, True, kept=1):
        return [Sheet(csv_rows(file, lines, "\t"), "table")]
    return tables or [_lines(lines)]


def _among(file: ListFile, sheets: list[Sheet], kind: str) -> list[Sheet]:
    if len(sheets) < 2 or all(label(sheet.name) in SECTIONS for sheet in sheets):
        return sheets

    def headed(sheet: Sheet) -> bool:
        top = sheet.rows[0][1] if sheet.shape == "table" else []
        return any(is_heading(text, file.title) for text in (sheet.name, *top))

    sheets = sorted(sheets, key=headed, reverse=True)
    alike = len({sheet.name for sheet in sheets}) < len(sheets)
    tops = [sheet.rows[sheet.shape == "headed table" :][:2] for sheet in sheets[:9]]
    starts = [" ".join(cells[0] for _, cells in rows) for rows in tops]
    names = [quoted(s.name * (not alike) or t) for s, t in zip(sheets, starts, strict=False)]
    ways = [f"Only list {n}, {name}" for n, name in enumerate(names, 1)]
    ways.insert(1, "All the lists together")
    cause = f"this {kind} holds several lists or sheets ({', '.join(names[:4])})"
    chosen = file.choose(1, cause, ways, kept=0 if sum(map(headed, sheets)) == 1 else None)
    return sheets if chosen == 1 else [sheets[max(chosen - 1, 0)]]
