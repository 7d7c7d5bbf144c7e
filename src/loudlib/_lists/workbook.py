"""The rows of an Excel workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterable

from loudlib._lists.columns import Row, filled
from loudlib._lists.decoding import cleaned
from loudlib._lists.limits import MAX_CELLS, MAX_LINES, MAX_UNPACKED
from loudlib._lists.list_file import ListFile, quoted
from loudlib._lists.wording import is_heading
from loudlib._system.trouble import Trouble

_CURE = "save the list as plain text, CSV or .xlsx"


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def workbook_rows(file: ListFile, data: bytes) -> list[Row]:
    file.unit = "row"
    try:
        _check_archive(file, data)
        sheets = {name: rows for name, rows in _sheets(file, data).items() if rows}
    except Trouble:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML parsers raise
        raise file.refusal(f"this workbook is damaged; {_CURE}") from error
    if len(sheets) < 2:
        return next(iter(sheets.values()), [])
    headed = [
        name
        for name, rows in sheets.items()
        if any(is_heading(text, file.title) for text in (name, *rows[0][1]))
    ]
    if len(headed) != 1:
        names = ", ".join(map(quoted, list(sheets)[:4]))
        raise file.refusal(f"this workbook has several sheets ({names}); a file holds one category")
    file.note(1, f"only the sheet {quoted(headed[0])} is read")
    return sheets[headed[0]]


def _check_archive(file: ListFile, data: bytes) -> None:
    """The stated sizes can be trusted, since zipfile unpacks no more than they say."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise file.refusal(
                f"this is a document or a zip archive, not an Excel workbook; {_CURE}"
            )
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise file.past_limit(MAX_UNPACKED // 1_000_000, "MB in a workbook, once unpacked")


def _sheets(file: ListFile, data: bytes) -> dict[str, list[Row]]:
    import openpyxl

    sheets, cells, lines = {}, 0, 0
    with warnings.catch_warnings(action="ignore"):  # of styles and the like, which are not used
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
            sheet.reset_dimensions()  # some programs state them wrongly
            rows = []
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                cells, lines = cells + len(values), lines + 1
                if cells > MAX_CELLS:
                    raise file.past_limit(MAX_CELLS, "cells")
                if lines > MAX_LINES:
                    raise file.past_limit(MAX_LINES, "rows")
                rows.append((number, _texts(values)))
            sheets[cleaned(sheet.title)] = filled(file, rows)
    return sheets


def _texts(values: Iterable[object]) -> list[str]:
    return ["" if value is None else cleaned(str(value)) for value in values]
