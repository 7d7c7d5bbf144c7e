"""Windows overlap, so a word may be read twice. It is reported once, by the better reading."""

import math
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace

from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._words.plurals import plural
from loudlib._words.spelling import bare_words

_LETTER = 0.035  # seconds; anything quicker was completed by Whisper, as "cha" to "challenge"
_PATIENCE = 0.4  # seconds of sound after a word, which show whether it was only half of one


def _sure(heard: Heard) -> bool:
    return heard.listed and not heard.doubtful


def _clash(one: Heard, other: Heard) -> bool:
    shared = min(one.end, other.end) - max(one.start, other.start)
    return shared > min(one.end - one.start, other.end - other.start) / 2


class Ledger:
    def __init__(self) -> None:
        self._vocabulary = Vocabulary()
        self._reported: deque[Heard] = deque(maxlen=20)
        self._carried: list[Heard] = []

    @property
    def open_from(self) -> float:
        return min((each.start for each in self._carried), default=math.inf)

    def listen_for(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, listed = vocabulary, (*vocabulary.commands, *vocabulary.answers)
        self._carried = [each for each in self._carried if each.text in listed]

    def carry(self, unfinished: Iterable[Heard]) -> None:
        """Phrases at the very end of a window. The next may begin too abruptly to read them."""
        for each in filter(_sure, unfinished):
            whole = each.end - each.start >= _LETTER * min(len(each.text), 10)
            if whole and all(each.text != old.text for old in self._carried):
                self._carried.append(each)

    def contradict(self, said: Sequence[str]) -> None:
        """A later window shows that "cat" was the start of "catalogue"."""

        def grew(heard: Heard) -> bool:
            letters = "".join(bare_words(heard.text))
            same = (letters, plural(letters))
            return any(word.startswith(letters) and word not in same for word in said)

        self._carried = [each for each in self._carried if not grew(each)]

    def enter(self, heard: Sequence[Heard], now: float) -> list[Heard]:
        """What is new, with any carried phrase that the sound up to `now` has not bettered."""
        awaits, waiting = self._vocabulary.awaits, []
        for old in self._carried:
            rivals = [each for each in heard if each.text == old.text or _clash(each, old)]
            if any(_sure(each) and awaits(each.text) >= awaits(old.text) for each in rivals):
                continue
            if rivals or now >= old.end + _PATIENCE:
                others = (each for each in heard if each not in rivals)
                heard = sorted([old, *others], key=lambda each: each.start)
            else:
                waiting.append(old)
        self._carried = waiting
        return self._fresh(heard)

    def _fresh(self, heard: Sequence[Heard]) -> list[Heard]:
        awaits, fresh = self._vocabulary.awaits, []
        for each in heard:
            middle = (each.start + each.end) / 2
            earlier = [old for old in self._reported if old.end > each.start]
            same = [old for old in earlier if old.listed and old.text == each.text]
            if any(each.doubtful or not old.doubtful for old in same):
                continue
            covering = [old for old in earlier if old.end > middle]
            if each.listed and awaits(each.text):
                covering = [old for old in covering if _sure(old) and self._outranks(old, each)]
            if not covering:
                start = max([each.start, *(old.start for old in earlier)])
                fresh.append(replace(each, start=start, end=max(start, each.end)))
        self._reported.extend(fresh)
        return fresh

    def _outranks(self, old: Heard, new: Heard) -> bool:
        """The end of "pass the card" is no "castle", but "pass" may turn out to be its start."""
        return old.text in self._vocabulary.commands and new.text not in self._vocabulary.commands
