"""The options, and what the game remembers of earlier evenings. Field names are a stored format."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

FORMAT = 2
Talk = Literal["quiet", "normal", "chatty"]


class Settings(msgspec.Struct, frozen=True):
    """Those of no one game. Each game's own share their file."""

    format: int = FORMAT
    teams: tuple[str, str] = ("Team Gertrude", "Team Wilfred")
    kids: bool = False
    voice: str = ""
    volume: Annotated[int, Meta(ge=0, le=100)] = 75
    talk: Talk = "normal"
    engine: Literal["", "vosk", "whisper"] = ""  # as the host chose it
    music: bool = True
    replay: bool = True


class Best(msgspec.Struct, frozen=True):
    """A moment of a game, or the house record of its kind. More is better."""

    label: str
    value: float
    text: str


class History(msgspec.Struct):
    format: int = FORMAT
    sound_checked: bool = False
    lessons_seen: set[str] = set()
    used_categories: set[str] = set()
    used_words: set[str] = set()
    records: dict[str, Best] = {}
