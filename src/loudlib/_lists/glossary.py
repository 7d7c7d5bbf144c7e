"""Lists in which each answer comes with something else: a definition, a tag or a score."""

import re
from dataclasses import replace

from loudlib._lists.columns import ASIDE
from loudlib._lists.entries import ARTICLE_LAST, Entry, without_remarks
from loudlib._lists.list_file import ListFile, quoted
from loudlib._lists.wording import (
    are_tags,
    defines,
    is_figure,
    is_heading,
    is_prose,
    is_titled,
    label,
    most,
)
from loudlib._words.kinds import kinds_of

_DASH = re.compile(r" (?:-+|-?->|=>|[→⇒~]|::|\.{3,}|…) |(?<=\w)(?:--|- (?!and |or ))")
_COLON = re.compile(r"(?<!\d):(?!//)|:(?= )")
_BAR = re.compile(r"\|")
_EQUALS = re.compile("=")
_COMMA = re.compile(rf"(?!{ARTICLE_LAST}),(?!\d{{3}}\b)")
_TAG = re.compile(r"(?<=\w) ?[#@/](?=\w)")
_COUNT = re.compile(r" (?=[\d.]+$)")
# Where a line has several, the earlier is the likelier to end its term.
_MARKS = (_DASH, _COLON, _BAR, _EQUALS, re.compile(";"), _COMMA, _TAG, _COUNT)
_SAMPLE = 200
_PLACING = ({"Boys-Names", "Girls-Names"}, {"Countries"}, {"Authors"})


def cards_on_one_line(lines: list[str]) -> list[str] | None:
    """Flashcards exported with semicolons between them, one to a line."""
    filled = [line for line in lines if line.strip()]
    cards = [card for card in filled[0].split(";") if card.strip()] if len(filled) == 1 else []
    for mark in ("\t", " - ", " – ", " — ", ": ", ","):
        whole = [card for card in cards if mark in card]
        backs = [card.partition(mark)[2] for card in whole]
        plain = mark == "\t" or most(is_prose, backs)
        if len(whole) > 1 and len(whole) * 2 > len(cards) and plain:
            return whole  # any other is the rest of a definition that held a semicolon
    return None


def terms(file: ListFile, lines: list[Entry]) -> list[Entry] | None:
    """The lines without what follows each term, or None if this is no such list."""
    if len(lines) > 3 and len(lines) % 2 == 0 and _alternate(lines):
        file.note(lines[1].line, "this and every second line are taken for definitions")
        return lines[::2]
    bare = [without_remarks(line.text) for line in lines[:_SAMPLE]]
    for mark in _MARKS:
        pairs = [pair for text in bare if (pair := _parted(mark, text))]
        if len(pairs) > 1 and _is_glossary(file, mark, pairs, lines):
            return _terms(file, mark, lines)
    return None


def without_aside(file: ListFile, line: Entry) -> Entry:
    """For the odd line that has one: "banana - my favourite", but not "Alien - Covenant"."""
    pair = _parted(_DASH, line.text) or _parted(_COLON, line.text)
    if not pair or is_titled(pair[1]) or "," in pair[0] or ";" in pair[0]:
        return line
    if _DASH.search(line.text) or (is_titled(pair[0]) and is_prose(pair[1])):
        file.note(line.line, f"read as {quoted(pair[0])}, without its remark")
        return replace(line, text=pair[0])
    return line


def _parted(mark: re.Pattern[str], text: str) -> tuple[str, str] | None:
    term, *rest = (part.strip(" *_") for part in mark.split(text, 1))
    return (term, rest[0]) if term and rest and rest[0] else None


def _alternate(lines: list[Entry]) -> bool:
    fronts, backs = ([line.text for line in lines[start::2]] for start in (0, 1))
    long = sum(len(back.split()) for back in backs) >= 4 * len(backs)
    described = long and sum(map(is_prose, backs)) >= len(backs) * 0.75
    several = most(re.compile("[,;=]").search, fronts)
    listing = several or most(_is_listing, backs) or any(map(is_prose, fronts))
    return described and not listing and defines(fronts, backs)


def _is_listing(text: str) -> bool:
    items = text.split(",")
    return len(items) > 2 and not any(is_prose(item) for item in items)


def _is_glossary(
    file: ListFile, mark: re.Pattern[str], pairs: list[tuple[str, str]], lines: list[Entry]
) -> bool:
    fronts, backs = [front for front, _ in pairs], [back for _, back in pairs]
    share = len(pairs) / min(len(lines), _SAMPLE)
    where = next(line for line in lines if _parted(mark, without_remarks(line.text)))
    if share < (1 / 3 if mark in (_DASH, _COLON) else 0.6):
        return False
    if len(set(fronts)) * 2 <= len(fronts):  # "Star Wars: ...", "Apollo 11"
        if mark in (_DASH, _COLON) and not most(is_titled, backs):
            file.doubt(where.line, f"{quoted(fronts[0])} begins many answers, and may be a heading")
        return False
    if mark is _COUNT:
        return share == 1 and len(pairs) > 3 and all(map(str.islower, fronts))
    if mark is _EQUALS:
        return _explain(pairs)
    if all(map(is_figure, backs)) or are_tags(backs):
        return True
    if mark is _TAG:
        return all("/" not in line.text for line in lines) and share > 0.9
    if mark is _COLON and most(_is_listing, backs):
        cause = "could be an answer, or the heading of those after it; put one answer on each line"
        raise file.refusal(f"{quoted(fronts[0])} {cause}", where.line)
    if mark in (_DASH, _COLON):
        if not most(is_titled, backs):
            return True
        if share < 0.9:
            return False
        if defines(fronts, backs) and (mark is _DASH or len(pairs) > 3):
            return True
        if mark is _DASH:
            raise _two_names(file, where)
        file.doubt(where.line, f"{quoted(where.text)} read as one answer, colon and all")
        return False
    firsts = [re.split("[,;|]", back)[0] for back in backs]
    titles = mark is _COMMA and most(is_titled, firsts) and not most(str.isupper, firsts)
    if defines(fronts, firsts) and not titles:
        return True
    if share > 0.9 and mark is _BAR:
        raise _two_names(file, where)
    if share > 0.9 and mark is _COMMA and _are_two_names(pairs):
        flat = [name for pair in pairs for name in pair]
        if _are_unlike(fronts, backs):
            raise _two_names(file, where)
        if len(pairs) > 3 and fronts == sorted(fronts) and flat != sorted(flat):  # as in an index
            file.doubt(where.line, f"{quoted(where.text)} read as two answers, and may be one")
    return False


def _are_two_names(pairs: list[tuple[str, str]]) -> bool:
    named = (is_titled(f"{front} {back}") and "," not in back for front, back in pairs)
    return len(pairs) > 2 and all(named)


def _are_unlike(fronts: list[str], backs: list[str]) -> bool:
    """Whether the second parts only place the first: "Austen, Jane", or "Paris, France"."""

    def share(kinds: set[str], names: list[str]) -> float:
        return sum(not kinds.isdisjoint(kinds_of(name)) for name in names) / len(names)

    return any(share(kinds, backs) > 0.7 and share(kinds, fronts) < 0.4 for kinds in _PLACING)


def _explain(pairs: list[tuple[str, str]]) -> bool:
    """Whether "=" leads to definitions here, and not to other names: "lol = laugh out loud"."""
    fronts = [front for front, _ in pairs]
    backs = [back.partition("=")[0].strip() for _, back in pairs]
    shortened = sum(front[0].lower() == back[0].lower() for front, back in pairs) * 2 > len(pairs)
    return most(is_prose, backs) and defines(fronts, backs) and not shortened


def _two_names(file: ListFile, line: Entry) -> Exception:
    cause = "has two parts, and either or both could be the answer; leave only the answer"
    return file.refusal(f"{quoted(line.text)} {cause}", line.line)


def _terms(file: ListFile, mark: re.Pattern[str], lines: list[Entry]) -> list[Entry]:
    found: list[Entry] = []
    pairs = [_parted(mark, without_remarks(line.text)) for line in lines]
    nearly_all = sum(map(bool, pairs)) >= len(pairs) * 0.75
    for line, pair in zip(lines, pairs, strict=True):
        if not pair and nearly_all and line is lines[0] and not line.text.islower():
            file.note(line.line, f"{quoted(line.text)} taken as a heading, not an answer")
        elif not pair and nearly_all and is_prose(line.text) and line.text.count(" ") > 2:
            file.doubt(line.line, f"{quoted(line.text)} skipped, as part of a definition")
        elif pair and not found and is_heading(pair[0], file.title) and ASIDE.match(label(pair[1])):
            file.note(line.line, f"{quoted(line.text)} taken as a heading, not an answer")
        elif pair:
            if not found:
                file.note(
                    line.line, f"read as {quoted(pair[0])}; what follows each term is left out"
                )
            found.append(replace(line, text=pair[0]))
        else:
            found.append(line)
    return found
