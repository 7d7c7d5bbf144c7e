"""What phones tell the game, and what the game can know of them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal


class Step(StrEnum):
    """How far a phone has got, or what has since gone wrong."""

    WARNED = "warned"  # it reached this computer, but has not passed the certificate warning
    OPENED = "opened"  # it has the page
    WRONG_CODE = "wrong_code"
    FULL = "full"
    JOINED = "joined"  # the microphone has not been asked for yet
    REFUSED = "refused"
    NO_MICROPHONE = "no_microphone"
    INTERRUPTED = "interrupted"  # by a call or a lock, and waiting for a tap
    SILENT = "silent"  # its sound is all zeros
    HEARD = "heard"
    GONE = "gone"


@dataclass(frozen=True)
class Visitor:
    """Something that has connected but not joined."""

    address: str
    step: Step


@dataclass(frozen=True)
class Phone:
    number: int  # never used again, so that a late word cannot go to a newcomer
    step: Step
    loudness: float  # 0 to 1
    plugged_in: bool = False  # a second microphone of the laptop's, which has no screen


@dataclass(frozen=True)
class FromPhone:
    number: int
    kind: Literal["name", "place", "pressed"]
    text: str
    moment: float | None = None  # of the view that a press was made on
