"""From a line or a cell as it was typed to the names of one answer."""

import html
import re
from dataclasses import dataclass, replace

_STRAIGHT = str.maketrans(
    dict.fromkeys("‘’‚ʼ´", "'") | dict.fromkeys("“”„«»", '"') | dict.fromkeys("‐‑‒–—−", "-")
)
# A bullet, a tick box, "1." or "a)". A bare number may belong to the answer: "7 Up".
_MARKER = re.compile(
    r"""(?: [^\w\s"'(\[\#]+ | \[[\ xX]?\] | \(?(?:\d{1,5}|[a-zA-Z]|[ivx]{2,5})\)
          | \#\d{1,5}[.:]?\s | \d{1,5}(?:\.(?!\d)|\ -\ ) | \s )*""",
    re.VERBOSE,
)
_NUMBER = re.compile(r"\d{1,5}:(?!\d) ?")
_COUNTER = re.compile(r"(\d{1,5})(?: |-(?=\D))|([a-zA-Z])\. ")
_REMARK = re.compile(r" ?\([^()]*\)| ?\[[^\[\]]*\]| # .*| #[^\W\d]\w*")
# "AC/DC" is one name, "aubergine/eggplant" two.
_OTHER_NAME = re.compile(r"=| / |(?<=[^\W\d]{3})/(?=[^\W\d]{3})")
_MARKUP = re.compile(
    r"""^```.* | </?(?:[abiu]|em|strong|span|font|img|su[bp]|mark)\b[^<>]*>
      | (?P<gap></?(?:p|br|div|li|[ou]l)\b[^<>]*>) | (?P<entity>&\#?\w+;)""",
    re.VERBOSE | re.IGNORECASE,
)
# As a catalogue has it: "Beatles, The".
ARTICLE_LAST = r"(?<=\S\S), ?(?:[Tt]he|THE|An?)(?= ?(?:$|[,;(=\t]))"
ABBREVIATION_LAST = r", (?i:inc|ltd|llc|plc|jr|sr|esq)(?![\w-])"  # "Monsters, Inc."
_ARTICLE_LAST = re.compile(ARTICLE_LAST)
_SAYABLE = re.compile(r"[^\W_]")


@dataclass(frozen=True)
class Entry:
    """One answer as its file gives it."""

    line: int
    text: str
    section: str = ""  # the last [heading] above it, in lower case


def tidy(text: str) -> str:
    return " ".join((text if text.isascii() else text.translate(_STRAIGHT)).split())


def without_markup(line: str) -> str:
    """What comes along when a list is copied from a web page or a chat."""
    if "<" in line or "&" in line or "`" in line:
        return _MARKUP.sub(_unmarked, line)
    return line


def _unmarked(found: re.Match[str]) -> str:
    return " " if found["gap"] else html.unescape(found["entity"] or "")


def sayable(text: str) -> bool:
    return _SAYABLE.search(text) is not None


def without_marker(text: str) -> str:
    if text[:6].replace(" ", "").isalpha() and text[0] != " ":
        return text
    found = _MARKER.match(text)
    rest = text[found.end() :] if found else text
    # "1984." is an answer with a full stop, whereas "12." is a number with nothing after it yet.
    return text if not rest and re.fullmatch(r"\d{4}\.", text) else rest


def without_numbers(entries: list[Entry]) -> list[Entry]:
    """Drop "1:" or "1975:" where most lines have one, which spares "2001: A Space Odyssey"."""
    found = [_NUMBER.match(entry.text) for entry in entries]
    if sum(map(bool, found)) * 2 <= len(entries):
        return entries
    pairs = zip(entries, found, strict=True)
    return [replace(entry, text=entry.text[n.end() :]) if n else entry for entry, n in pairs]


def without_counters(entries: list[Entry]) -> list[Entry]:
    """Drop "1 ", "2 " or "a. ", "b. ", but only where they count up through the whole list."""
    entries, bare = without_numbers(entries), []
    for count, entry in enumerate(entries, 1):
        found = _COUNTER.match(entry.text)
        if not found or count != (int(found[1]) if found[1] else ord(found[2].lower()) - 96):
            return entries
        bare.append(replace(entry, text=entry.text[found.end() :]))
    return bare if len(bare) > 1 else entries


def without_remarks(text: str) -> str:
    return _REMARK.sub("", text)


def remarks(text: str) -> list[str]:
    return _REMARK.findall(text)


def names(text: str) -> tuple[str, ...]:
    """The names in an entry, without remarks in brackets or the punctuation around them."""
    if text.replace(" ", "").isalpha():
        return (text.strip(),)
    bare = without_remarks(text)
    parts = _OTHER_NAME.split(bare if sayable(bare) else text.strip("()[]"))
    return tuple(_trim(part) for part in parts if sayable(part))


def _trim(name: str) -> str:
    name = name.replace('"', "").strip(" ,;*_")
    if name[0] == name[-1] == "'":
        name = name[1:-1].strip()
    if (article := _ARTICLE_LAST.search(name)) and article.end() == len(name):
        name = f"{article[0].strip(', ')} {name[: article.start()]}"
    return name[:-1].rstrip() if name.endswith(".") and name.count(".") == 1 else name
