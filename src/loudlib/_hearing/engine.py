"""The small interface that both recognisers stand behind."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from loudlib._audio.samples import Samples


@dataclass(frozen=True)
class Priors:
    """What makes some answers likelier than others. It may change after every word."""

    initials: str = ""  # the capital letters that most answers will begin with; none means any
    used: frozenset[str] = frozenset()  # answers that are unlikely to be said again


@dataclass(frozen=True)
class Vocabulary:
    """What to listen for just now. Phrases are spelled as their lists spell them."""

    commands: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    everyday: frozenset[str] = frozenset()  # the answers that people are likely to say
    topic: str = ""  # the category's title
    # Any word may matter (honour rules, names), so what is on no list must be spelled out too.
    free: bool = False
    # The one answer that matters, to be picked out of talk that never pauses. It is also in
    # `answers`, among many others, since a recogniser told of one word hears it everywhere.
    awaited: str = ""
    priors: Priors = Priors()
    # Log odds that a phrase needs beyond the engine's own bar. Below 0 where a slip costs nothing.
    caution: float = 0.0
    # No clock is running and people talk to the game. A phrase is `listed` only when it is said
    # on its own. Anything else comes whole and as it was said, even an "okay".
    sentences: bool = False
    expected: tuple[str, ...] = ()  # likely lines and names, for an engine that has to be told

    def awaits(self, phrase: str) -> bool:
        """Whether it is one of the few that must be caught even when other voices cover it."""
        return phrase == self.awaited or phrase in self.commands

    @property
    def wording(self) -> "Vocabulary":
        """Without the parts that are cheap to change, to tell whether a grammar must be rebuilt."""
        return replace(self, priors=Priors(), caution=0.0)


@dataclass(frozen=True)
class Heard:
    """One phrase of the vocabulary, or a stretch of other speech, with when it was spoken."""

    text: str
    start: float
    end: float
    listed: bool = True  # False for other speech, whose `text` is a guess and may be empty
    doubtful: bool = False  # probably this phrase; worth asking "did you say ...?"
    alone: bool = True  # said on its own (an "um" or an "okay" aside), not inside a sentence
    held: bool = False  # kept back for a while because a longer answer might have followed
    # Who spoke, when there are close microphones. The pipeline fills these in, not the engine.
    microphone: int | None = None  # the one whose holder plainly said it
    not_from: frozenset[int] = frozenset()  # those whose holders plainly did not


class Engine(Protocol):
    """Owned by one thread. Times are seconds of audio fed since the engine was made."""

    name: str
    folder: Path  # its model's

    def listen_for(self, vocabulary: Vocabulary) -> None:
        """Applies to all speech not yet reported; a word in flight is not lost."""

    def feed(self, samples: Samples, behind: float = 0.0) -> list[Heard]:
        """Take a block of any length and report each spoken phrase once, in spoken order.

        `behind` is how many seconds of audio are waiting after this block, so that an engine can
        do less. With 0 the result depends on the audio alone.
        """

    def flush(self) -> list[Heard]:
        """Report whatever is still pending, as if silence had followed."""

    @property
    def settled(self) -> float:
        """Nothing that is still to be reported began before this time."""

    def transcribe(self, samples: Samples) -> str:
        """Spell out a short clip with no list in mind. Leaves the stream as it is."""

    def cannot_hear(self, phrases: Iterable[str]) -> list[str]:
        """Those phrases that this model could never report."""
