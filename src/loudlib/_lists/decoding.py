"""A file's bytes, and its lines of text."""

import re
import unicodedata
from pathlib import Path

from loudlib._lists.limits import MAX_BYTES, MAX_LINES
from loudlib._lists.list_file import ListFile, quoted

# What English is saved in. Offered every code page, chardet misreads far more short lists.
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_LEGACY = ("cp1252", "mac-roman")
_NOT_TEXT = {
    b"\xd0\xcf\x11\xe0": "an old or locked Excel or Word file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
}
_LINE_END = re.compile("\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\xad\x1a]")
CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


def read_lines(path: Path) -> list[str]:
    file = ListFile(path)
    return decode_lines(file, read_bytes(file))


def read_bytes(file: ListFile) -> bytes:
    try:
        if file.path.exists() and not file.path.is_file():
            raise file.refusal("this is a folder or a device, not a list")
        with file.path.open("rb") as opened:
            data = opened.read(MAX_BYTES + 1)
    except OSError as error:
        raise file.refusal(f"cannot be read ({error.strerror})") from error
    return within_limit(file, data)


def within_limit(file: ListFile, data: bytes) -> bytes:
    if len(data) > MAX_BYTES:
        raise file.refusal(f"larger than the limit of {MAX_BYTES // 1_000_000} MB")
    return data


def decode_lines(file: ListFile, data: bytes) -> list[str]:
    import chardet

    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise file.refusal(f"this is {kind}; save the list as plain text, CSV or .xlsx")
    found = chardet.detect(
        data, max_bytes=MAX_BYTES, include_encodings=_UNICODE + _LEGACY, compat_names=False
    )
    # It names none for what opens like another format, as a list with BMW first does a bitmap.
    encoding = found["encoding"] or "utf-8"
    # A spreadsheet may save a million empty rows after the last answer.
    text = cleaned(data.decode(encoding, "replace").rstrip("\0\r\n\t ,;"))
    if text.count("\n") >= MAX_LINES:
        raise file.past_limit(MAX_LINES, "lines")
    if control := CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise file.refusal("this is not text; save the list as plain text or CSV", line)
    lines = text.split("\n")
    if encoding in _LEGACY:
        for number, shown in [(n, s) for n, s in enumerate(lines, 1) if not s.isascii()][:1]:
            file.note(number, f"{quoted(shown)} read as {encoding}; if it is wrong, save as UTF-8")
    return lines


def cleaned(text: str) -> str:
    """Text with one kind of line end, and without the marks of the programs it passed through."""
    if not text.isascii():
        import ftfy

        # A spreadsheet that opens "café" wrongly saves "cafÃ©", which is sound UTF-8.
        text = ftfy.fix_encoding(text.lstrip("\ufeff"))
    return unicodedata.normalize("NFC", _LINE_END.sub("\n", _INVISIBLE.sub("", text)))
