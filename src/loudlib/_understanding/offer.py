"""What a scene offers the room: commands, the values that they take, and answers."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from loudlib._words.language import FILLERS
from loudlib._words.spelling import plain, words


@dataclass(frozen=True)
class Command:
    id: str  # what buttons and keys send; unique within a scene
    phrase: str  # what the screen shows
    key: str = ""  # as a browser names it
    also: tuple[str, ...] = ()
    amid: bool = False  # obeyed inside other speech too
    early: bool = False  # obeyed even if begun before the scene was; `amid` implies it
    awaited: bool = False  # the screen has just asked for it, so half heard is enough
    repeats: bool = False  # meant to be pressed several times running
    short: tuple[str, ...] = ()  # more phrases, which even `amid` leaves to be said alone
    meanings: tuple[str, ...] = ()  # files in examples/: how a room asks for it in its own words
    number: int | None = None  # tells it from the others of its meaning: "the second one"
    costly: bool = False  # so in any but its printed words it is asked about first
    question: str = ""  # how to ask, if not by its phrase

    @property
    def phrases(self) -> tuple[str, ...]:
        return (self.phrase, *self.also, *self.short)

    def or_say(self, *phrases: str) -> "Command":
        """With what a room says for it unprompted, where that can mean nothing else."""
        return replace(self, also=(*self.also, *phrases))

    def is_in(self, text: str, alone: bool = True) -> bool:
        """Exactly, never by resemblance: "challenger" must not stop the clock."""
        anywhere = (self.phrase, *self.also) if self.amid else ()
        if any(f" {plain(phrase)} " in f" {plain(text)} " for phrase in anywhere):
            return True
        return alone and self.is_all_of(text)

    def is_all_of(self, text: str) -> bool:
        return any(bare(phrase) == bare(text) for phrase in self.phrases)


def bare(text: str) -> tuple[str, ...]:
    """Without a hesitation before it or a "please" after."""
    said = words(text)
    while len(said) > 1 and said[0] in FILLERS:
        said = said[1:]
    return said[:-1] if len(said) > 1 and said[-1] == "please" else said


@dataclass(frozen=True)
class Amount:
    """A slot for a whole number. It gives None if none was said."""

    unit: Literal["", "seconds", "minutes", "percent"] = ""


@dataclass(frozen=True)
class OneOf:
    """A slot for something on offer by name: a category, a team, a word of this turn."""

    names: tuple[str, ...]
    by_topic: bool = False  # if none is named, those nearest in meaning are wanted
    # What its name with nothing else does: nothing, the command, or a question about it.
    alone: Literal["", "obey", "ask"] = ""
    several: bool = False  # all that are named are wanted: "swap Sam and Priya"
    disputed: bool = False  # "not penguin" picks it too


@dataclass(frozen=True)
class Found:
    """What a `OneOf` gives, as places among its names."""

    named: int | None = None
    nearest: tuple[int, ...] = ()  # best first, if none was named
    every: tuple[int, ...] = ()  # that was named, if several were wanted

    @property
    def likeliest(self) -> int | None:
        return next(iter(self.nearest), None) if self.named is None else self.named


Slot = Amount | OneOf
Value = int | Found | None


@dataclass(frozen=True)
class Request:
    """A command on offer. Obeying it takes one value for each slot."""

    command: Command
    slots: tuple[Slot, ...] = ()
    printed: bool = True  # or else only its meanings ask for it


@dataclass(frozen=True)
class Offer:
    requests: Sequence[Request] = ()  # of two with one phrase or meaning, the first has it
    # What most speech is: shouts against a clock, requests, or the reply to "what is it called?".
    expects: Literal["shouts", "requests", "a name"] = "requests"
    answers: Collection[str] = ()  # to shout or to give as a name, as `plurals.key` spells them
    any_word: bool = False  # may be an answer or a clue, so one word alone asks for nothing
    secret: str = ""  # a sentence that holds it is a guess, whatever else it says
    elsewhere: Collection[str] = ()  # other scenes' phrases, which are never answers
    far_voices: bool = False  # the players may be faint, so a faint voice is no bystander's
    dictation: bool = False  # any words at all may be what is wanted, as in a list's answers
    people: tuple[str, ...] = ()  # the names of those who are here, or were
    renamable: tuple[str, ...] = ()  # the guests, where they can be changed
    teams: tuple[str, ...] = ()
    teams_renamable: bool = False
    began: float = 0.0  # what was begun before this was said to the scene before
    settled: float = 0.0  # and until this, people may be repeating what they said to it
    question: "Asked | None" = None
    # The meanings of a bare yes and no, just after one of her lines has invited them.
    replies: tuple[str, str] = field(default=("", ""))


@dataclass(frozen=True)
class Asked:
    """A question that waits for its yes or no."""

    text: str
    at: float
    command: Command
    values: tuple[Value, ...] = ()
