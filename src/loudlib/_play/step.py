"""A game is `step(state, action) -> (state, events)`.

Actions, events and set-ups are written to saves, so their class and field names are a stored
format.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

import msgspec

# A word heard doubtfully twice within this many seconds counts.
SAY_AGAIN_SECONDS = 4.0
# Of the rules. A move that opens a turn says under which edition it is played, so that a save
# keeps the results that it had when a rule is corrected.
EDITION = 3


def _snake_case(name: str) -> str:
    return re.sub("(?<!^)(?=[A-Z])", "_", name).lower()


class Action(msgspec.Struct, frozen=True, tag=_snake_case):
    at: float  # when it was spoken, not when it was recognised


class Event(msgspec.Struct, frozen=True, tag=_snake_case):
    pass


class RoundEnd(Event, frozen=True):
    """A game's own event for a round that has been scored is of this kind."""


class GameEnd(Event, frozen=True):
    """And its last event is of this."""


EventTexts = Mapping[type[Event], Callable[[Any], str]]  # how each kind reads in a terminal


class StartClock(Action, frozen=True):
    pass


class StopClock(Action, frozen=True):
    pass


class ClockStarted(Event, frozen=True):
    left: float


class ClockStopped(Event, frozen=True):
    left: float


class AgainstTheRules(Exception):
    """The action is not possible in this state. The message says why."""
