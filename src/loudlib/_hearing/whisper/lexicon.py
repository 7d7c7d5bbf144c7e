"""The vocabulary as runs of letters, and finding them among the words of a transcript."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from loudlib._hearing.engine import Vocabulary
from loudlib._words.forms import other_forms
from loudlib._words.language import FUNCTION_WORDS, sound_alikes
from loudlib._words.plurals import plural, singulars
from loudlib._words.spelling import bare_words, plain, words

LONGEST = 9  # words in a phrase


class Entry(NamedTuple):
    phrase: str
    size: int  # in words
    letters: str  # the phrase's own, whatever a variant has
    command: bool
    variant: bool = False  # a plural, or another spelling of the same sound


class Span(NamedTuple):
    """Words `first` up to `last` (not included) of a transcript."""

    first: int
    last: int
    entry: Entry


def _variants(said: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """What Whisper may write when this answer, or its plural, is said."""
    for ending in (plural(said[-1]), *singulars(said[-1])):
        if ending not in FUNCTION_WORDS:
            yield (*said[:-1], ending)
    for at, word in enumerate(said):
        for alike in sound_alikes(word):
            yield (*said[:at], alike, *said[at + 1 :])


class Lexicon:
    """When a phrase is awaited, the other answers are left out."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        answers = (vocabulary.awaited,) if vocabulary.awaited else vocabulary.answers
        phrases = [(phrase, words(phrase), True) for phrase in vocabulary.commands]
        phrases += [(phrase, bare_words(phrase), False) for phrase in answers]
        self._entries: dict[str, Entry] = {}
        self._leads: set[str] = set()
        variants: dict[str, Entry] = {}
        for phrase, said, command in phrases:
            if said:
                entry = Entry(phrase, len(said), "".join(said), command)
                self._entries.setdefault("".join(said), entry)
                self._leads.update("".join(said[:size]) for size in range(1, len(said)))
                for other in () if command and len(said) == 1 else _variants(said):
                    variants.setdefault("".join(other), entry._replace(variant=True))
        for phrase, other in other_forms(answers, vocabulary.awaited):
            if own := self._entries.get("".join(bare_words(phrase))):
                variants.setdefault("".join(other), own._replace(size=len(other), variant=True))
        self._entries = variants | self._entries
        self._entries.pop("", None)
        self._keys = sorted(self._entries)
        commands = (key for key, entry in self._entries.items() if entry.command)
        self._commands = {key[: size + 1] for key in commands for size in range(len(key))}
        self.answers = len(answers)

    def begins(self, letters: str) -> bool:
        """Whether some phrase starts with these letters."""
        at = bisect_left(self._keys, letters)
        return at < len(self._keys) and self._keys[at].startswith(letters)

    def begins_a_command(self, letters: str) -> bool:
        return letters in self._commands

    def may_grow(self, letters: str, phrase: str) -> bool:
        """Whether another phrase starts with them, as "caterpillar" does with "cat"."""
        at = bisect_left(self._keys, letters)
        while at < len(self._keys) and self._keys[at].startswith(letters):
            if self._entries[self._keys[at]].phrase != phrase:
                return True
            at += 1
        return False

    def leads_on(self, said: Sequence[str]) -> bool:
        """Whether these are the first words of a longer phrase."""
        return "".join(said) in self._leads

    def spans(self, said: Sequence[str], pauses: Sequence[int] = ()) -> list[Span]:
        """Longest first, from the left. `pauses` are the words that follow a comma or a stop."""
        found, first = [], 0
        while first < len(said):
            best, letters = None, ""
            for last in range(first + 1, len(said) + 1):
                letters += said[last - 1]
                entry = self._entries.get(letters)
                if entry is None and last == first + 1:
                    entry = self._entries.get(plain(letters))  # "Dr" for "doctor"
                # Spacing is free, but "to go" is not Togo, nor "cat, fish" a catfish.
                if entry and (
                    last - first <= entry.size
                    or not (
                        any(len(word) > 1 and word in FUNCTION_WORDS for word in said[first:last])
                        or any(first < pause < last for pause in pauses)
                    )
                ):
                    best = Span(first, last, entry)
                if not self.begins(letters):
                    if last > first + 1 or not self.begins(plain(letters)):
                        break
                    letters = plain(letters)
            if best:
                found.append(best)
            first = best.last if best else first + 1
        return found
