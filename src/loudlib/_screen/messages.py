"""What the pages tell the game."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from loudlib._system.text import one_line, printable


@dataclass(frozen=True)
class Typed:
    text: str
    moment: float | None = None  # of the view on which the typing began


@dataclass(frozen=True)
class Pressed:
    """A button or its key."""

    command: str  # its id
    moment: float | None = None  # of the view that it was made on


@dataclass(frozen=True)
class Pages:
    """How many pages are connected now."""

    count: int


@dataclass(frozen=True)
class Dropped:
    """A list file. Its name is only text, and what is too large is cut just past the limit."""

    name: str
    data: bytes


Message = Typed | Pressed | Pages | Dropped

_LONGEST_FILE_NAME = 120


def dropped(query: Mapping[str, str], data: bytes) -> Dropped:
    name = one_line(query.get("name", "")[-_LONGEST_FILE_NAME:])
    return Dropped(name or "List", data)


def decode(raw: str) -> Typed | Pressed | None:
    """None for anything that our page would not have sent."""
    try:
        sent = json.loads(raw)
    except (ValueError, RecursionError):
        return None
    match sent:
        case {"typed": str(text)}:
            return Typed(printable(text), _moment(sent))
        case {"pressed": str(command)}:
            return Pressed(command, _moment(sent))
    return None


def _moment(sent: Mapping[str, object]) -> float | None:
    return moment if isinstance(moment := sent.get("moment"), int | float) else None
