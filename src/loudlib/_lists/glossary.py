"""Lines in two parts, of which one may be a definition, a tag, a score or a guest's name."""

import re
from dataclasses import replace

from loudlib._lists import wording
from loudlib._lists.entries import (
    ABBREVIATION_LAST,
    ARTICLE_LAST,
    Entry,
    without_numbers,
    without_remarks,
)
from loudlib._lists.list_file import ListFile, quoted
from loudlib._lists.wording import are_tags, defines, is_figure, is_prose, is_titled, most

# Where a line has several, the earlier is the likelier to end its term.
_MARKS = {
    "dash": re.compile(r" (?:-+|-?->|=>|[→⇒~]|::|\.{3,}|…) |(?<=\w)(?:--|- (?!and |or ))"),
    "colon": re.compile(r"(?<!\d):(?!//)|:(?= )"),
    "bar": re.compile(r"\|"),
    "equals sign": re.compile("="),
    "semicolon": re.compile(";"),
    "comma": re.compile(rf"(?!{ARTICLE_LAST}|{ABBREVIATION_LAST}),(?!\d{{3}}\b)"),
    "tag": re.compile(r"(?<=\w) ?[#@/](?=\w)"),
    "word by": re.compile(r" by (?=[A-Z])"),
    "number": re.compile(r" (?=[£$€]?[\d.]+$)"),
}
_SAMPLE = 200


def cards_on_one_line(lines: list[str]) -> list[str] | None:
    """Flashcards exported with semicolons between them, one to a line."""
    filled = [line for line in lines if line.strip()]
    cards = [card for card in filled[0].split(";") if card.strip()] if len(filled) == 1 else []
    for mark in ("\t", " - ", " – ", " — ", ": ", ","):
        whole = [card for card in cards if mark in card]
        plain = mark == "\t" or most(is_prose, [card.partition(mark)[2] for card in whole])
        if len(whole) > 1 and len(whole) * 2 > len(cards) and plain:
            return whole  # any other is the rest of a definition that held a semicolon
    return None


def one_part(file: ListFile, lines: list[Entry]) -> tuple[list[Entry], bool]:
    """The lines, cut down to their answers. True if each is now one answer and no more."""
    lines = without_numbers(lines)
    fronts, backs = ([line.text for line in lines[start::2]] for start in (0, 1))
    if len(fronts) == len(backs) > 1 and _alternate(fronts, backs):
        file.note(lines[1].line, "this and every second line are taken for definitions")
        return lines[::2], True
    bare = [without_remarks(line.text) for line in lines[:_SAMPLE]]
    for mark in _MARKS:
        pairs = [pair for text in bare if (pair := _parted(mark, text))]
        if len(pairs) < 2 or not (verdict := _verdict(mark, pairs, bare)):
            continue
        line = next(line for line, text in zip(lines, bare, strict=False) if _parted(mark, text))
        ways = [f"What comes before the {mark}", f"What comes after the {mark}", "Both parts"]
        order = ways[:: -1 if verdict == "whole" else 1]
        cause, kept = f"{quoted(line.text)} is in two parts", None if verdict == "either" else 0
        side = ways.index(order[file.choose(line.line, cause, order, verdict == "terms", kept)])
        if side < 2:
            return _cut(file, mark, side, lines), side == 0
    return lines, False


def without_aside(file: ListFile, line: Entry) -> Entry:
    """For the odd line that has one: "banana - my favourite", but not "Alien - Covenant"."""
    pair = _parted("dash", line.text) or _parted("colon", line.text)
    if not pair or is_titled(pair[1]) or "," in pair[0] or ";" in pair[0]:
        return line
    if _MARKS["dash"].search(line.text) or (is_titled(pair[0]) and is_prose(pair[1])):
        ways = ["Without the remarks", "With what follows a dash or a colon"]
        cause = f"{quoted(line.text)} may end in a remark"
        if not file.choose(line.line, cause, ways, not _is_listing(pair[1])):
            return replace(line, text=pair[0])
    return line


def _parted(mark: str, text: str) -> tuple[str, str] | None:
    term, *rest = _MARKS[mark].split(text, 1)
    pair = (term.strip(" *_"), rest[0].strip(" *_")) if rest else None
    return pair if pair and all(pair) else None


def _alternate(fronts: list[str], backs: list[str]) -> bool:
    long = sum(len(back.split()) for back in backs) >= 4 * len(backs)
    if not long or sum(map(is_prose, backs)) < len(backs) * 0.75 or any(map(is_prose, fronts)):
        return False
    several = most(re.compile("[,;=]").search, fronts) or most(_is_listing, backs)
    return not several and defines(fronts, backs)


def _is_listing(text: str) -> bool:
    return len(items := re.split(",| - ", text)) > 2 and not any(map(is_prose, items))


def _verdict(mark: str, pairs: list[tuple[str, str]], lines: list[str]) -> str:
    """Surely "terms", "likely" terms, likelier "whole", "either", or "" if it parts nothing."""
    fronts, backs = [front for front, _ in pairs], [back for _, back in pairs]
    share, worded = len(pairs) / len(lines), mark in ("dash", "colon")
    if share < (1 / 3 if worded else 0.6):
        return ""
    if mark == "word by" or len(set(fronts)) * 2 <= len(fronts):  # "Star Wars: ...", "Apollo 11"
        return "whole" * (worded or mark == "word by")
    if mark == "number":
        return "terms" if share == 1 and len(pairs) > 3 and " ".join(fronts).islower() else "whole"
    if mark == "equals sign":  # it gives other names, as in "lol = laugh out loud"
        backs = [back.partition("=")[0].strip() for back in backs]
        return "terms" * (most(is_prose, backs) and defines(fronts, backs) and not _alike(pairs))
    if all(map(is_figure, backs)) or are_tags(backs):
        return "terms"
    if mark == "tag":
        return "terms" * (share > 0.9 and "/" not in "".join(lines))
    if worded and most(_is_listing, backs):
        return "either" if mark == "colon" else "likely"
    if worded and not most(is_titled, backs):
        return "terms" if defines(fronts, backs) else "likely"
    if worded and share > 0.9 and defines(fronts, backs) and (mark == "dash" or len(pairs) > 3):
        return "terms" if most(is_prose, backs) or " ".join(backs).isupper() else "likely"
    firsts = [re.split("[,;|]", back)[0] for back in backs]
    titles = mark == "comma" and most(is_titled, firsts) and not most(str.isupper, firsts)
    if not worded and defines(fronts, firsts) and not titles:
        return "terms"
    if mark in ("dash", "bar") and share > 0.9:
        return "either"
    paired = share > 0.9 and firsts == backs and not _alike(pairs)
    return "whole" * (share > 0.5 if worded else paired)


def _alike(pairs: list[tuple[str, str]]) -> bool:
    return most(lambda pair: pair[0][0].lower() == pair[1][0].lower(), pairs)


def _cut(file: ListFile, mark: str, side: int, lines: list[Entry]) -> list[Entry]:
    found: list[Entry] = []
    pairs = [_parted(mark, without_remarks(line.text)) for line in lines]
    nearly_all = sum(map(bool, pairs)) >= len(pairs) * 0.75
    for line, pair in zip(lines, pairs, strict=True):
        named = pair and not found and wording.is_heading(pair[0], file.title)
        header = pair and named and wording.ASIDE.match(pair[1].lower())
        if header or (not pair and nearly_all and line is lines[0] and not line.text.islower()):
            file.heading(line.line, line.text)
        elif not pair and nearly_all and is_prose(line.text) and line.text.count(" ") > 2:
            file.doubt(line.line, f"{quoted(line.text)} skipped, as part of a definition")
        else:
            found.append(replace(line, text=pair[side]) if pair else line)
    return found
