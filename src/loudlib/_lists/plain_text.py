"""Answers as people type them: one to a line, or many with commas, under titles and bullets."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from loudlib._lists import glossary
from loudlib._lists.entries import (
    ARTICLE_LAST,
    Entry,
    sayable,
    tidy,
    without_marker,
    without_numbers,
)
from loudlib._lists.limits import MAX_ANSWERS
from loudlib._lists.list_file import ListFile, quoted
from loudlib._lists.wording import is_heading, is_prose, is_titled, most
from loudlib._system.folders import shipped
from loudlib._words.kinds import kinds_of

# A quoted phrase keeps its commas, and so do a remark in brackets, a number and "Beatles, The".
_ITEM = {
    marks: re.compile(rf'(?:"[^"]*"|\([^()]*\)|(?<=\d),(?=\d{{3}})|{ARTICLE_LAST}|[^{marks}])+')
    for marks in (";", ";,")
}
_AND = re.compile(r"(?:^| )(?:and|or|&) ", re.IGNORECASE)
_AND_SO_ON = re.compile(r" ?\b(?:etc|and so on|and more)\b\W*$|\.{3}$|[…!]$", re.IGNORECASE)
_TITLE = re.compile(r"(things|words|list|my|our|here|some|favou?rite)\b|.* (list|words)$", re.I)
_RULE = re.compile(r"\s*(={3,}|-{3,})\s*")
_LONG_DASH = re.compile("[—―]|–(?= )|(?<= )–")


def text_entries(file: ListFile, lines: list[str]) -> Iterator[Entry]:
    # A long dash parts a term from its definition even with no spaces round it.
    typed = [
        Entry(number, tidy(_LONG_DASH.sub(" - ", line)).strip(",; "))
        for number, line in enumerate(lines, 1)
        if sayable(line)
    ]
    if sum(not _is_section(line) for line in typed) > 2 * MAX_ANSWERS:  # half may be definitions
        raise file.past_limit(MAX_ANSWERS, "answers")
    typed = [
        Entry(line.line, without_marker(line.text)) for line in _without_titles(file, typed, lines)
    ]
    sections = [line for line in typed if _is_section(line)]
    listing = without_numbers([line for line in typed if not _is_section(line)])
    found = glossary.terms(file, listing)
    if found is None:
        listing = [glossary.without_aside(file, line) for line in listing]
        found = list(islice(_items(file, listing), 2 * MAX_ANSWERS))
    return iter(sorted([*sections, *found], key=lambda entry: entry.line))


def _is_section(line: Entry) -> bool:
    text = line.text
    return (text.startswith("[") and text.endswith("]") and text.count("[") == 1) or (
        text.endswith(":")
    )


def _without_titles(file: ListFile, typed: list[Entry], lines: list[str]) -> list[Entry]:
    """Without a title at the top, or the sentences that a bulleted list stands between."""
    if len(typed) < 2:
        return typed
    marked = [line.line for line in typed if without_marker(line.text) != line.text]
    titles = set()
    if len(marked) > 1 and len(marked) * 2 > len(typed):
        bulleted = set(marked)
        unmarked = (line for line in typed if line.line not in bulleted and not _is_section(line))
        titles = {
            line.line
            for line in unmarked
            if is_prose(line.text) or (line.line < marked[0] and len(marked) > 2)
        }
    if (
        "title" not in file.settings
        and typed[0].line not in titles
        and _is_title(file, typed, lines)
    ):
        titles.add(typed[0].line)
    for line in typed:
        if line.line in titles:
            file.note(line.line, f"{quoted(line.text)} taken as a heading, not an answer")
    return [line for line in typed if line.line not in titles]


def _is_title(file: ListFile, typed: list[Entry], lines: list[str]) -> bool:
    first, second = typed[:2]
    if is_heading(first.text, file.title):
        return True
    if _is_section(first) or without_marker(first.text) != first.text:
        return False
    if _RULE.fullmatch(lines[first.line]) and sum(map(bool, map(_RULE.fullmatch, lines))) == 1:
        return True
    apart = len(typed) > 3 and second.line > first.line + 1 and typed[2].line == second.line + 1
    worded = _TITLE.match(first.text) and not is_titled(first.text) and "," not in first.text
    if worded and (apart or (first.text[0].isupper() and second.text[0].islower())):
        return True
    if apart and not sayable(lines[first.line]):
        # It is kept, since a lost answer is the worse slip.
        file.doubt(first.line, 'read as an answer; if it is the title, put "# title:" before it')
    return False


def _items(file: ListFile, lines: list[Entry]) -> Iterator[Entry]:
    """Semicolons always part answers. Commas do if they part most: not in "Monsters, Inc."."""
    by_comma = [_split(line.text, ";,") for line in lines]
    single = sum(len(items) == 1 for items in by_comma)
    runs = [len(items) for items in by_comma if len(items) > 2]
    commas = single * 2 < len(lines) or sum(runs) > 2 * single
    headings = _headings(lines, by_comma) if commas else set()
    for line, items in zip(lines, by_comma, strict=True):
        if ";" in line.text or not commas:
            items = _split(line.text, ";")
        if len(items) > 1:
            items = _without_joining_words(file, line, items)
            file.note(line.line, f'read as {len(items)} answers; "=" joins the names of one')
        elif line.line in headings:
            file.note(line.line, f"{quoted(line.text)} taken as a heading, not an answer")
            continue
        elif "," in line.text:
            file.note(line.line, f"{quoted(line.text)} read as one answer, in spite of its comma")
        yield from (Entry(line.line, item) for item in items)


def _split(text: str, marks: str) -> list[str]:
    if "," not in text and ";" not in text:
        return [text]
    return [item[0].strip() for item in islice(_ITEM[marks].finditer(text), 2 * MAX_ANSWERS)]


def _headings(lines: list[Entry], by_comma: list[list[str]]) -> set[int]:
    """The lines that are titles of the many answers below them.

    Among lines of all lengths, one on its own is only another answer.
    """
    sizes = [len(items) for items in by_comma]
    alone = [n for n, size in enumerate(sizes[:-1]) if size == 1]
    regular = alone[:1] == [0] and 2 not in sizes[:-1] and all(sizes[n + 1] > 2 for n in alone)
    headings: set[int] = set()
    for n in alone:
        line, below = lines[n : n + 2]
        # A sentence may stand between the title and the answers.
        reach = 2 if n == 0 and not is_titled(line.text) else 1
        if max(sizes[n + 1 : n + 1 + reach]) < 3 or _is_one_of(line.text, by_comma[n + 1]):
            continue
        lone_word = line.text.islower() and " " not in line.text and len(lines) > 2
        apart = n > 0 and line.line > lines[n - 1].line + 1
        capital = line.text[0].isupper() and below.text.islower()
        if not lone_word and (regular or ((n == 0 or apart) and capital) or (apart and headings)):
            headings.add(line.line)
    return headings


def _is_one_of(text: str, others: list[str]) -> bool:
    """Whether it is a name of their kind, as Botswana is above Peru, Chad and Mali."""
    kinds = {kind for kind in kinds_of(text) if kind[0].isupper()}
    return bool(kinds) and most(lambda other: kinds.intersection(kinds_of(other)), others[:20])


def _without_joining_words(file: ListFile, line: Entry, items: list[str]) -> list[str]:
    """The answers in a sentence such as "Fruit: fig, plum and pear, etc."."""
    heading, colon, rest = items[0].rpartition(": ")
    if colon and len(items) > 2 and not (is_titled(rest) and " " in rest):
        file.note(line.line, f"{quoted(heading)} taken as a heading, not an answer")
        items = [rest, *items[1:]]
    *items, last = [item for item in (*items[:-1], _AND_SO_ON.sub("", items[-1])) if item] or [""]
    before, *after = _AND.split(last, 1)
    if after and not before:
        return [*items, *after]
    if after and len(items) > 1 and not any(map(_AND.search, items)) and not _is_one_name(last):
        file.note(line.line, f"{quoted(last)} read as two answers; quotation marks keep it one")
        return [*items, before, *after]
    return [*items, last]


def _is_one_name(text: str) -> bool:
    """As "fish and chips" is, by the deck, and whatever is in quotes or has brackets."""
    name = text.casefold().replace("&", "and").rstrip(".")
    return any(mark in text for mark in '"(=') or name in _names_with_and()


@cache
def _names_with_and() -> frozenset[str]:
    files = (shipped("wordlists") / "categories").glob("*.txt")
    deck = "\n".join(path.read_text("utf-8") for path in files).casefold().replace("&", "and")
    return frozenset(name.strip() for name in re.split("[=\n]", deck) if " and " in name)
