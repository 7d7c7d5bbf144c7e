"""The format of a saved game: a header line, then one move a line, appended as they happen.

A save holds judged moves, not speech, so it replays exactly whatever becomes of the lists and the
matcher. A kill can only tear the last line.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import reduce
from operator import or_
from pathlib import Path
from secrets import token_hex
from typing import Annotated, Any

import msgspec

from loudlib._play.record import Record, Undo
from loudlib._play.rules import Hidden, Rules
from loudlib._play.step import Action, AgainstTheRules, Event
from loudlib._stored.tonight import Guest, Handicap
from loudlib._system.trouble import Trouble

FORMAT = 3
MOST_BYTES = 20_000_000
UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)

AnyRules = Rules[Any, Any]


class Tick(Action, frozen=True):
    """The clock was still running."""


class Chance(Action, frozen=True):
    """Where the dice had got to, which settles the cards not yet dealt."""

    seed: int
    drawn: Annotated[int, msgspec.Meta(ge=0, le=10_000_000)]


class Ruled(Action, frozen=True):
    """The last so many moves were one ruling, which may be undone."""

    moves: int


class Company(Action, frozen=True):
    """Who is playing from here on, and the teams' head starts."""

    guests: tuple[Guest, ...] = ()
    handicaps: tuple[Handicap, Handicap] = (Handicap(), Handicap())

    def is_like(self, other: "Company") -> bool:
        ours, theirs = (msgspec.json.encode((c.guests, c.handicaps)) for c in (self, other))
        return ours == theirs


class Closed(Action, frozen=True):
    """The game is over, and the room has said which of its rulings to keep."""


class _Versioned(msgspec.Struct):
    format: int


class Header(_Versioned):
    setup: Any
    continues: str = ""  # the name of the file that this one began as a copy of
    id: str = ""  # of the game, whichever file holds it
    guests: tuple[str, ...] = ()  # their ids, by seat, for a game with seats
    began: datetime | None = None  # by the computer's clock

    @property
    def game(self) -> str:
        setup = msgspec.to_builtins(self.setup)
        return str(setup.get("type")) if isinstance(setup, dict) else ""


@dataclass(eq=False)
class SavedGame:
    rules: AnyRules
    header: Header
    record: Record[Any]
    lines: int = 0  # after the header
    events: list[tuple[float, Event]] = field(default_factory=list)
    last: float = 0.0
    chance: Chance | None = None
    company: Company | None = None
    undo: tuple[int, int] | None = None  # the moves of a ruling that can still be undone
    damage: str = ""  # why the rest of the file was left out

    @classmethod
    def new(cls, rules: AnyRules, setup: msgspec.Struct, guests: tuple[str, ...]) -> "SavedGame":
        header = Header(FORMAT, setup, "", token_hex(8), guests, datetime.now())
        return cls(rules, header, Record(rules, setup))

    @property
    def over(self) -> bool:
        return bool(self.record.game.over)

    def secrets(self) -> Sequence[Hidden]:
        """As of its last entry: the clock of a game that was left does not run on."""
        return self.rules.secrets(self.record.game, self.last)

    def take(self, entry: Action) -> list[Event]:
        """A move or a note, whether it is being made or read back."""
        events, made = [], len(self.record.moves)
        match entry:
            case Chance():
                self.chance = entry
            case Company():
                self.company = entry
            case Ruled(moves=count):
                self.undo = (made - count, made) if 0 < count <= made else None
            case Tick() | Closed():
                pass
            case _:
                events = self.record.play(entry)
        # Once play has gone on from a ruling, taking it back would rewrite that play.
        if any(map(self.rules.changes_play, events)):
            self.undo = None
        self.last = max(self.last, entry.at)
        return events


def check_format(path: Path, content: bytes, newest: int) -> None:
    if msgspec.json.decode(content, type=_Versioned).format > newest:
        raise Trouble(f"{path} is from a newer loudlib. Upgrade to open it; it is left as it is.")


def read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(min(MOST_BYTES, path.stat().st_size) + 1)
    except OSError as error:
        raise Trouble(f"Cannot read {path}: {error.strerror}.") from error
    if len(content) > MOST_BYTES:
        raise Trouble(f"{path} is over {MOST_BYTES // 10**6} MB, the limit for a saved game.")
    return content


def _no_save(path: Path) -> Trouble:
    return Trouble(f"{path} is damaged or not a saved game; it is left as it is.")


def header_of(path: Path, content: bytes) -> Header:
    first = content.partition(b"\n")[0]
    try:
        check_format(path, first, FORMAT)
        return msgspec.json.decode(first, type=Header)
    except UNREADABLE as error:
        raise _no_save(path) from error


def load(path: Path, known: Iterable[AnyRules]) -> SavedGame:
    return replay(path, read(path), known)


def replay(path: Path, content: bytes, known: Iterable[AnyRules]) -> SavedGame:
    by_setup = {rules.setup: rules for rules in known}
    header, rest = header_of(path, content), content.splitlines()[1:]
    try:
        header.setup = msgspec.convert(header.setup, reduce(or_, by_setup))
    except UNREADABLE as error:
        raise _no_save(path) from error
    header.id = header.id or path.name
    with suppress(ValueError):  # before format 3, only the file's name had a date
        header.began = header.began or datetime.strptime(path.stem[-10:], "%Y-%m-%d")
    rules = by_setup[type(header.setup)]
    saved = SavedGame(rules, header, Record(rules, header.setup))
    decoder = msgspec.json.Decoder(rules.moves | Undo | Tick | Chance | Company | Ruled | Closed)
    for number, line in enumerate(rest, 2):
        try:
            entry = decoder.decode(line)
            events = saved.take(entry)
        except (*UNREADABLE, AgainstTheRules, IndexError, ZeroDivisionError):
            saved.damage = f"{path} is cut off or damaged at line {number}; what came before opens."
            break
        saved.lines += 1
        saved.events += [(entry.at, event) for event in events]
    return saved
