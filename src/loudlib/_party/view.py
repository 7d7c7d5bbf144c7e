"""What a viewer is told."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, TypeVar, cast

import msgspec

# main: the way forward; more: said less often; row: drawn beside its subject; hidden: not drawn;
# meant: not even listened for, but asked for in the room's own words.
Place = Literal["main", "more", "row", "hidden", "meant"]
_Whole = TypeVar("_Whole")
_Part = TypeVar("_Part")


@dataclass(frozen=True)
class Viewer:
    kind: Literal["room", "seat", "announcer"]
    seat: int | None = None


ROOM, ANNOUNCER = Viewer("room"), Viewer("announcer")


class View(msgspec.Struct, frozen=True):
    """Its fields reach the page under the same names."""

    codes: ClassVar[tuple[str, ...]] = ()  # fields that the page acts on, and never shows


class ClockView(View, frozen=True):
    left: float
    seconds: float
    running: bool


class ChoiceView(View, frozen=True):
    codes = ("command",)

    command: str
    phrase: str
    key: str
    label: str
    place: Place


class HearingView(View, frozen=True):
    deaf: str  # why the game is not listening


class PhonesView(View, frozen=True):
    heard: int
    joined: int


class Frame(View, frozen=True, kw_only=True):
    """What every scene shows around its own `body`."""

    scene: str
    game: str
    choices: list[ChoiceView]
    typing: str
    caption: str
    question: str  # that waits for a yes or a no
    note: str  # why a command was not obeyed
    notices: list[str]
    head_starts: list[str]
    hearing: HearingView
    phones: PhonesView | None  # None while nothing listens for them
    moment: float  # a press names it, so that it cannot land on a later view
    demo: bool = False
    body: View

    def for_page(self) -> dict[str, Any]:
        fields: dict[str, Any] = msgspec.to_builtins(self)
        body = fields.pop("body")
        return {**fields, **body}


def rewritten(view: _Whole, kind: type[_Part], change: Callable[[_Part], _Part]) -> _Whole:
    """With every part of one kind changed, however deep it lies."""

    def within(part: Any) -> Any:
        if isinstance(part, kind):
            return change(part)
        if isinstance(part, list | tuple):
            return type(part)(map(within, part))
        if isinstance(part, dict):
            return {name: within(value) for name, value in part.items()}
        if isinstance(part, msgspec.Struct):
            shown = (
                name for name in part.__struct_fields__ if name not in getattr(part, "codes", ())
            )
            return msgspec.structs.replace(part, **{n: within(getattr(part, n)) for n in shown})
        return part

    return cast(_Whole, within(view))


def with_time_left(view: _Whole, rounded: Callable[[float], float]) -> _Whole:
    return rewritten(view, ClockView, lambda c: ClockView(rounded(c.left), c.seconds, c.running))
