"""What a list says about itself: its file name and its `# title:` lines."""

import re
import unicodedata
from pathlib import Path

from loudlib._words.category import Category
from loudlib._words.entries import tidy
from loudlib._words.table import NO, YES
from loudlib._words.textfile import trouble_at

FORMAT = 1
MAX_TITLE = 100
SUFFIXES = (".txt", ".csv", ".tsv", ".md", ".text")

# A spreadsheet may have put quotes round the line and empty cells after it.
_SETTING = re.compile(r'\s*"?#+\s*(title|kids|includes|small|format)\s*[:=](.*)', re.IGNORECASE)
# Neither "#1 apple" nor a first column headed "#" is a comment. "sep=;" is a hint for Excel.
_COMMENT = re.compile(r'\s*"?(?:#(?!\d+[.):]?\s|"?[,;\t]"?\w)|sep=.?"?\W*$)', re.IGNORECASE)


def as_id(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    bare = "".join(char for char in letters if not unicodedata.combining(char) and char not in "'’")
    return "-".join(re.findall(r"[^\W_]+", bare))


def id_of(path: Path) -> str:
    return as_id(_stem(path)) or "list"


def _stem(path: Path) -> str:
    """Windows hides endings, so "pets.txt.txt" is common."""
    once = Path(path.stem)
    return once.stem if once.suffix.lower() in SUFFIXES else path.stem


def is_comment(line: str) -> bool:
    return _COMMENT.match(line) is not None


def read_header(path: Path, lines: list[str]) -> tuple[Category, bool]:
    """The category without its answers, and whether the file gave it a title."""
    given: dict[str, str] = {}
    for number, line in enumerate(lines, 1):
        if "#" not in line or not (found := _SETTING.match(line)):
            continue
        name, value = found[1].lower(), tidy(found[2]).strip(" ,;")
        if line.lstrip().startswith('"'):
            value = value.removesuffix('"').replace('""', '"')
        if name == "includes":
            value = f"{given.get(name, '')},{value}"
        elif given.get(name, value) != value:
            raise trouble_at(path, number, f'a second "{name}" line; a file holds one category')
        if fault := _fault(name, value):
            raise trouble_at(path, number, fault)
        given[name] = value
    name = tidy(re.sub(r"[-_]", " ", unicodedata.normalize("NFC", _stem(path))))
    name = name.lower() if name.isupper() else name
    includes = map(as_id, re.split("[,;]", given.get("includes", "")))
    category = Category(
        id=id_of(path),
        title=given.get("title") or name[:1].upper() + name[1:] or "List",
        answers=(),
        kids=given.get("kids", "").lower() in YES,
        includes=tuple(dict.fromkeys(filter(None, includes))),
        small=given.get("small", ""),
    )
    return category, bool(given.get("title"))


def _fault(name: str, value: str) -> str:
    if name == "format" and not re.fullmatch(r"[1-9][0-9]{0,5}", value):
        return f'the format must be a number, as in "# format: {FORMAT}"'
    if name == "format" and int(value) > FORMAT:
        return f"format {value} needs a newer loudlib; this one reads format {FORMAT}"
    if name == "kids" and value.lower() not in YES | NO:
        return '"kids" must be yes or no'
    if name == "title" and len(value) > MAX_TITLE:
        return f"the title is longer than {MAX_TITLE} characters"
    return ""
