"""A file's bytes, and its lines of text."""

import re
import unicodedata

from loudlib._lists.limits import MAX_BYTES, MAX_LINES
from loudlib._lists.list_file import ListFile

# What English is saved in. Offered every code page, chardet misreads far more short lists.
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_LEGACY = {"cp1252": "With accents as on Windows", "mac-roman": "With accents as on an old Mac"}
_LINE_END = re.compile("\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\xad\x1a]")
_NOT_TEXT = "this is not text; save the list as plain text or CSV"
CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


def read_bytes(file: ListFile) -> bytes:
    try:
        if file.path.exists() and not file.path.is_file():
            raise file.refusal("this is a folder or a device, not a list")
        with file.path.open("rb") as opened:
            return within_limit(file, opened.read(MAX_BYTES + 1))
    except OSError as error:
        raise file.refusal(f"cannot be read ({error.strerror})") from error


def within_limit(file: ListFile, data: bytes) -> bytes:
    if len(data) > MAX_BYTES:
        raise file.refusal(f"larger than the limit of {MAX_BYTES // 1_000_000} MB")
    return data


def decode_lines(file: ListFile, data: bytes) -> list[str]:
    import chardet

    # chardet takes a list that opens with BMW for a bitmap.
    sample, known = data[:2].lower() + data[2:], (*_UNICODE, *_LEGACY)
    found = chardet.detect(sample, max_bytes=MAX_BYTES, include_encodings=known, compat_names=False)
    if not (encoding := found["encoding"]):
        raise file.refusal(_NOT_TEXT)
    if encoding in _LEGACY and not data.isascii():
        line = len(re.split(rb"[\x80-\xff]", data, maxsplit=1)[0].split(b"\n"))
        cause = "this is in an old encoding, so its accents and marks may be wrong"
        pages = sorted(_LEGACY, key=encoding.__ne__)
        encoding = pages[file.choose(line, cause, [_LEGACY[page] for page in pages])]
    try:
        # A spreadsheet may save a million empty rows after the last answer.
        text = cleaned(data.decode(encoding).rstrip("\0\r\n\t ,;"))
    except UnicodeDecodeError as error:
        raise file.refusal("its encoding is damaged; save it again as UTF-8") from error
    if text.count("\n") >= MAX_LINES:
        raise file.past_limit(MAX_LINES, "lines")
    if control := CONTROL.search(text):
        raise file.refusal(_NOT_TEXT, text.count("\n", 0, control.start()) + 1)
    return text.split("\n")


def cleaned(text: str) -> str:
    """Text with one kind of line end, and without invisible marks."""
    return unicodedata.normalize("NFC", _LINE_END.sub("\n", _INVISIBLE.sub("", text)))
