"""The sheets of a workbook, or the paragraphs and tables of a document."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any

from loudlib._lists.decoding import cleaned
from loudlib._lists.limits import MAX_CELLS, MAX_LINES, MAX_UNPACKED
from loudlib._lists.list_file import ListFile, Sheet
from loudlib._system.trouble import Trouble

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_CURE = "save the list as plain text, .xlsx or .docx"
_WIDEST_RUN = 100  # OpenDocument gives a run of equal cells once, and a sheet's empty rest too

_Table = tuple[str, Iterable[Iterable[object]]]  # its name and its rows


def is_office(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def office_parts(file: ListFile, data: bytes) -> tuple[list[str], list[Sheet]]:
    """Its lines of text and its tables."""
    lines: list[str] = []
    sheets, cells = [], 0
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and the like
            for part in _parts(file, data):
                if isinstance(part, str):
                    lines += cleaned(part).split("\n")
                    continue
                sheets.append(sheet := Sheet([], "table", cleaned(part[0])))
                for number, row in enumerate(part[1], 1):
                    texts = ["" if value is None else cleaned(str(value)) for value in row]
                    if (cells := cells + len(texts)) > MAX_CELLS:
                        raise file.past_limit(MAX_CELLS, "cells")
                    if number > MAX_LINES:
                        raise file.past_limit(MAX_LINES, "rows")
                    if any(map(str.strip, texts)):
                        sheet.rows.append((number, texts))
    except Trouble:
        raise
    except Exception as error:  # the libraries let through whatever their parsers raise
        raise file.refusal(f"this file is damaged, locked or from an old Word; {_CURE}") from error
    return lines, [sheet for sheet in sheets if sheet.rows]


def _parts(file: ListFile, data: bytes) -> Iterator[str | _Table]:
    if data.startswith(_OLD_OFFICE):
        return _old_excel(io.BytesIO(data))
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # The stated sizes can be trusted, since zipfile unpacks no more than they say.
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise file.past_limit(MAX_UNPACKED // 1_000_000, "MB, once unpacked")
        kinds = {"xl/workbook.xml": _excel, "word/document.xml": _word, "content.xml": _open}
        for name in kinds.keys() & archive.namelist():
            return kinds[name](io.BytesIO(data))
    raise file.refusal(f"this is a zip archive or an unknown kind of document; {_CURE}")


def _excel(data: io.BytesIO) -> Iterator[_Table]:
    """Not by calamine, which ends the process if a sheet has one far cell."""
    import openpyxl

    for sheet in openpyxl.load_workbook(data, read_only=True, data_only=True).worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some programs state them wrongly
            yield sheet.title, sheet.iter_rows(values_only=True)


def _old_excel(data: io.BytesIO) -> Iterator[_Table]:
    import python_calamine as calamine

    book = calamine.load_workbook(data)
    for sheet in book.sheets_metadata:
        if sheet.visible == calamine.SheetVisibleEnum.Visible:
            rows = book.get_sheet_by_name(sheet.name).iter_rows()
            yield sheet.name, ([f"{v:g}" if type(v) is float else v for v in row] for row in rows)


def _word(data: io.BytesIO) -> Iterator[str | _Table]:
    import docx.table

    for part in docx.Document(data).iter_inner_content():
        if isinstance(part, docx.table.Table):
            yield "", ([cell.text for cell in row.cells] for row in part.rows)
        else:
            # Asking a paragraph for its style object searches all the styles each time.
            style = part._p.style or ""
            marked = "List" in style or part._p.xpath("w:pPr/w:numPr")
            yield _line(part.text, style.startswith(("Head", "Title", "Subtitle")), bool(marked))


def _open(data: io.BytesIO) -> Iterator[str | _Table]:
    import odfdo

    loose = "//text:p[not(ancestor::table:table)] | //text:h[not(ancestor::table:table)]"
    for part in odfdo.Document(data).body.get_elements(f"{loose} | //table:table"):
        if isinstance(part, odfdo.Table):
            yield part.name or "", map(_open_cells, part.get_elements(".//table:table-row"))
        else:
            marked = bool(part.parent and part.parent.tag == "text:list-item")
            yield _line(part.inner_text, part.tag == "text:h", marked)


def _open_cells(row: Any) -> Iterator[str]:
    for cell in row.get_elements("table:table-cell | table:covered-table-cell"):
        text = "\n".join(line.inner_text for line in cell.get_elements("text:p"))
        yield from [text] * min(cell.repeated or 1, _WIDEST_RUN)


def _line(text: str, heading: bool, marked: bool) -> str:
    return f"# {text}" if heading else f"- {text}" if marked else text
