"""Anki's "Notes in Plain Text", whose first lines say what its columns are."""

import re

from loudlib._lists.columns import filled
from loudlib._lists.csv_rows import csv_rows, delimiter_of
from loudlib._lists.entries import Entry, without_markup
from loudlib._lists.list_file import ListFile
from loudlib._lists.wording import defines

_DIRECTIVE = re.compile(r"#(separator|html|(?:guid|notetype|deck|tags) column):(.+)", re.IGNORECASE)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]+)[^{}]*\}\}")


def is_anki(lines: list[str]) -> bool:
    return any(map(_DIRECTIVE.match, lines[:8]))


def anki_entries(file: ListFile, lines: list[str]) -> list[Entry]:
    directives = filter(None, map(_DIRECTIVE.match, lines))
    given = {found[1].lower(): found[2].strip(" ").lower() for found in directives}
    top = next(n for n, line in enumerate(lines) if _DIRECTIVE.match(line))
    body = ["" if n < top or line.startswith("#") else line for n, line in enumerate(lines)]
    named = given.get("separator", "")
    delimiter = named if named in _SEPARATORS.values() else _SEPARATORS.get(named.strip())
    own = {value.strip() for name, value in given.items() if name.endswith("column")}
    cards = [
        (line, [without_markup(cell) for n, cell in enumerate(cells, 1) if str(n) not in own])
        for line, cells in csv_rows(file, body, delimiter or delimiter_of(body))
    ]
    cards = [(line, [*fields, ""]) for line, fields in filled(file, cards)]
    fronts, backs = ([fields[side] for _, fields in cards] for side in (0, 1))
    # A picture or a question is on the front where the answer is on the back.
    side = int(not any(fronts) or (all(backs) and defines(backs, fronts)))
    if cards:
        file.note(cards[0][0], f"the answers are the {('fronts', 'backs')[side]} of Anki's cards")
    return [
        Entry(line, text)
        for line, fields in cards
        for text in _CLOZE.findall(fields[0]) or [fields[side]]
    ]
