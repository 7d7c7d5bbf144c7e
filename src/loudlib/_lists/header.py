"""What a list says about itself, in lines such as `# title:`."""

import re

from loudlib._lists.entries import tidy
from loudlib._lists.file_names import as_id, id_of
from loudlib._lists.limits import MAX_TITLE
from loudlib._lists.list_file import ListFile
from loudlib._words.category import Category

CLEAN_FORMAT = 2  # in which nothing is guessed: a line is one answer, and only "=" parts its names
YES = frozenset({"yes", "y", "true", "1", "x", "✓", "✔"})
NO = frozenset({"no", "n", "false", "0", ""})

# A spreadsheet may have put quotes round the line and empty cells after it.
_SETTING = re.compile(
    r'\s*"?#+\s*(title|kids|includes|small|format|struck)\s*[:=](.*)', re.IGNORECASE
)
# Neither "#1 apple" nor a first column headed "#" is a comment. "sep=;" is a hint for Excel.
_COMMENT = re.compile(r'\s*"?(?:#(?!\d+[.):]?\s|"?[,;\t]"?\w)|sep=.?"?\W*$)', re.IGNORECASE)


def is_comment(line: str) -> bool:
    return _COMMENT.match(line) is not None


def read_settings(file: ListFile, lines: list[str], first: int = 1) -> None:
    for number, line in enumerate(lines, first):
        if "#" in line and (found := _SETTING.match(line)):
            value = tidy(found[2]).strip(" ,;")
            if line.lstrip().startswith('"'):
                value = value.removesuffix('"').replace('""', '"')
            add_setting(file, found[1].lower(), value, number)


def add_setting(file: ListFile, name: str, value: str, line: int | None = None) -> None:
    if name in ("includes", "struck"):
        value = f"{file.settings.get(name, '')};{value}"
    elif file.settings.get(name, value) != value:
        raise file.refusal(f'a second "{name}" line; a file holds one category', line)
    if fault := _fault(name, value):
        raise file.refusal(fault, line)
    file.settings[name] = value


def header_of(file: ListFile) -> Category:
    """The category without its answers."""
    includes = map(as_id, re.split("[,;]", file.settings.get("includes", "")))
    return Category(
        id=id_of(file.path),
        title=file.title,
        answers=(),
        kids=file.settings.get("kids", "").lower() in YES,
        includes=tuple(dict.fromkeys(filter(None, includes))),
        small=file.settings.get("small", ""),
        struck=tuple(filter(None, map(str.strip, file.settings.get("struck", "").split(";")))),
    )


def _fault(name: str, value: str) -> str:
    if name == "format" and not re.fullmatch(r"[1-9][0-9]{0,5}", value):
        return f'the format must be a number, as in "# format: {CLEAN_FORMAT}"'
    if name == "format" and int(value) > CLEAN_FORMAT:
        return f"format {value} needs a newer loudlib; this one reads format {CLEAN_FORMAT}"
    if name == "kids" and value.lower() not in YES | NO:
        return '"kids" must be yes or no'
    if name == "title" and len(value) > MAX_TITLE:
        return f"the title is longer than {MAX_TITLE} characters"
    return ""
