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
          | \#\d{1,5}[.:]?\s | \d{1,5}(?:[.:](?!\d)|\ -\ ) | \s )*""",
    re.VERBOSE,
)
_COUNTER = re.compile(r"(\d{1,5})(?: |-(?=\D))|([a-zA-Z])\. ")
_REMARK = re.compile(r" ?\([^()]*\)| ?\[[^\[\]]*\]| # .*")
# "AC/DC" is one name, "aubergine/eggplant" two.
_OTHER_NAME = re.compile(r"=| / |(?<=[^\W\d]{3})/(?=[^\W\d]{3})")
_MARKUP = re.compile(r"^```.*|</?(?:[abipu]|br|em|strong|li|[ou]l)\b[^<>]*>|(?P<entity>&#?\w+;)")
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
        return _MARKUP.sub(lambda found: html.unescape(found["entity"] or ""), line)
    return line


def sayable(text: str) -> bool:
    return _SAYABLE.search(text) is not None


def without_marker(text: str) -> str:
    found = _MARKER.match(text)
    rest = text[found.end() :] if found else text
    # "1984." is an answer with a full stop, whereas "12." is a number with nothing after it yet.
    return text if not rest and re.fullmatch(r"\d{4}\.", text) else rest


def without_counters(entries: list[Entry]) -> list[Entry]:
    """Drop "1 ", "2 " or "a. ", "b. ", but only where they count up through the whole list."""
    bare = []
    for count, entry in enumerate(entries, 1):
        found = _COUNTER.match(entry.text)
        if not found or count != (int(found[1]) if found[1] else ord(found[2].lower()) - 96):
            return entries
        bare.append(replace(entry, text=entry.text[found.end() :]))
    return bare if len(bare) > 1 else entries


def has_remark(text: str) -> bool:
    return _REMARK.search(text) is not None


def names(text: str) -> tuple[str, ...]:
    """The names in an entry, without remarks in brackets or the punctuation around them."""
    bare = _REMARK.sub("", text)
    parts = _OTHER_NAME.split(bare if sayable(bare) else text.strip("()[]"))
    return tuple(_trim(part) for part in parts if sayable(part))


def _trim(name: str) -> str:
    name = name.replace('"', "").strip(" ,;*_")
    if name[0] == name[-1] == "'":
        name = name[1:-1].strip()
    return name[:-1].rstrip() if name.endswith(".") and name.count(".") == 1 else name
