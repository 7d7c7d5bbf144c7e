"""Answers as people type them: one to a line, or many with commas, under titles and bullets."""

import re
from collections.abc import Iterator
from itertools import islice

from loudlib._lists import glossary
from loudlib._lists.entries import (
    ABBREVIATION_LAST,
    ARTICLE_LAST,
    Entry,
    sayable,
    tidy,
    without_marker,
)
from loudlib._lists.limits import MAX_ANSWERS
from loudlib._lists.list_file import ListFile, quoted
from loudlib._lists.strays import HEADING_WAYS
from loudlib._lists.wording import is_heading, is_prose, is_titled
from loudlib._words.kinds import kinds_of

# A quoted phrase keeps its commas, and so do a remark in brackets, a number and "Beatles, The".
_KEPT = rf'(?<!\d)"[^"]*"|\([^()]*\)|(?<=\d),(?=\d{{3}})|{ARTICLE_LAST}|{ABBREVIATION_LAST}'
_ITEM = {marks: re.compile(rf"(?:{_KEPT}|[^{marks}])+") for marks in (";", ";,")}
_AND = re.compile(r"(?:^| )(?:and|or|&) ", re.IGNORECASE)
_AND_SO_ON = re.compile(r" ?\b(?:etc|and so on|and more)\b\W*$|\.{3}$|[…!]$", re.IGNORECASE)
_TITLE = re.compile(r"(things|words|list|my|our|here|some|favou?rite)\b|.* (list|words)$", re.I)
_RULE = re.compile(r"\s*(={3,}|-{3,})\s*")
_LONG_DASH = re.compile("[—―]|–(?= )|(?<= )–")


def text_entries(file: ListFile, lines: list[str]) -> list[Entry]:
    # A long dash parts a term from its definition even with no spaces round it.
    typed = [
        Entry(number, tidy(_LONG_DASH.sub(" - ", line)).strip(",; "))
        for number, line in enumerate(lines, 1)
        if sayable(line)
    ]
    if len(typed) > 3 * MAX_ANSWERS:  # the rest may be definitions and headings
        raise file.past_limit(MAX_ANSWERS, "answers")
    typed = [Entry(e.line, without_marker(e.text)) for e in _without_titles(file, typed, lines)]
    listing, whole = glossary.one_part(file, [line for line in typed if not _is_section(line)])
    if not whole:
        listing = [glossary.without_aside(file, line) for line in listing]
        listing = list(islice(_items(file, listing), 2 * MAX_ANSWERS))
    return sorted([*filter(_is_section, typed), *listing], key=lambda entry: entry.line)


def _is_section(line: Entry) -> bool:
    return line.text.endswith(":") or (line.text.rfind("[") == 0 and line.text.endswith("]"))


def _without_titles(file: ListFile, typed: list[Entry], lines: list[str]) -> list[Entry]:
    """Without a title at the top, or the sentences that a bulleted list stands between."""
    marked = {line.line for line in typed if without_marker(line.text) != line.text}
    bare = [line for line in typed if line.line not in marked and not _is_section(line)]
    titles, top = set[Entry](), min(marked) if len(marked) > 2 else 0
    if len(marked) > 1 and len(marked) * 2 > len(typed):
        titles = {line for line in bare if is_prose(line.text) or line.line < top}
    if len(typed) > 1 and "title" not in file.settings:
        first, second = typed[:2]
        ruled = [n for n, line in enumerate(lines) if _RULE.fullmatch(line)] == [first.line]
        apart = len(typed) > 3 and second.line > first.line + 1 and typed[2].line == second.line + 1
        worded = _TITLE.match(first.text) and not is_titled(first.text) and "," not in first.text
        styled = worded and (apart or (first.text[0].isupper() and second.text[0].islower()))
        if is_heading(first.text, file.title) or (bare[:1] == [first] and (ruled or styled)):
            titles.add(first)
    for line in titles:
        file.heading(line.line, line.text)
    return [line for line in typed if line not in titles]


def _items(file: ListFile, lines: list[Entry]) -> Iterator[Entry]:
    """Semicolons always part answers. Commas do if they part most: not in "Paris, Texas"."""
    by_comma = [split_answers(line.text) for line in lines]
    single = sum(len(items) == 1 for items in by_comma)
    commas = single * 2 < len(lines) or sum(len(s) for s in by_comma if len(s) > 2) > 2 * single
    headings = _headings(lines, by_comma) if commas else set()
    ways = ["Parted at the commas", "With the commas inside the answers"][:: 1 if commas else -1]
    for line, items in zip(lines, by_comma, strict=True):
        if ";" in line.text:
            items = split_answers(line.text, ";")
        elif len(items) > 1:
            # A title may hold a comma too, so it is sure only where no line stands alone.
            sure = commas and (single == len(headings) or not is_titled(line.text))
            cause = f"{quoted(line.text)} may hold several answers"
            items = items if commas != file.choose(line.line, cause, ways, sure) else [line.text]
        if line.line in headings:
            cause = f"{quoted(line.text)} may be a heading"
            if not file.choose(line.line, cause, HEADING_WAYS, headings == {lines[0].line}):
                continue
        items = _without_joining_words(file, line, items) if len(items) > 1 else items
        yield from (Entry(line.line, item) for item in items)


def split_answers(text: str, marks: str = ";,") -> list[str]:
    if "," not in text and ";" not in text:
        return [text]
    return [item[0].strip() for item in islice(_ITEM[marks].finditer(text), 2 * MAX_ANSWERS)]


def _headings(lines: list[Entry], by_comma: list[list[str]]) -> set[int]:
    """Lines alone above a run of answers. Among lines of all lengths, one is only an answer."""
    sizes = [len(items) for items in by_comma]
    alone = [n for n, size in enumerate(sizes[:-1]) if size == 1]
    regular = alone[:1] == [0] and 2 not in sizes[:-1] and all(sizes[n + 1] > 2 for n in alone)
    headings = set()
    for n in alone:
        line, below = lines[n : n + 2]
        lone_word = line.text.islower() and " " not in line.text and len(lines) > 2
        apart = n == 0 or line.line > lines[n - 1].line + 1
        styled = regular or (apart and line.text[0].isupper() and below.text.islower())
        # Botswana is no heading above Peru, Chad and Mali.
        kinds = set(filter(str.istitle, kinds_of(line.text))) & {*kinds_of(by_comma[n + 1][0])}
        if sizes[n + 1] > 2 and styled and not (lone_word or kinds):
            headings.add(line.line)
    return headings


def _without_joining_words(file: ListFile, line: Entry, items: list[str]) -> list[str]:
    """The answers in a sentence such as "Fruit: fig, plum and pear, etc."."""
    heading, colon, rest = items[0].rpartition(": ")
    if colon and len(items) > 2 and not (is_titled(rest) and " " in rest):
        file.heading(line.line, heading)
        items = [rest, *items[1:]]
    *items, last = [item for item in (*items[:-1], _AND_SO_ON.sub("", items[-1])) if item] or [""]
    before, *after = _AND.split(last, 1)
    if after and not before:
        return [*items, *after]
    if after and len(items) > 1 and not (any(map(_AND.search, items)) or set(last) & set('"(=')):
        ways = ['Parted at the last "and"', 'With the last "and" inside an answer']
        known = bool(kinds_of(last))  # as fish and chips is
        ways = ways[::-1] if known else ways
        if known == file.choose(line.line, f"{quoted(last)} may be two", ways):
            return [*items, before, *after]
    return [*items, last]
