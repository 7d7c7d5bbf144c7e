"""When to end an utterance, which is the only way to get timed words out of Vosk.

Partial results come at once, but have no times, show words that are half said, and get rewritten.
So they only say when a result is worth having.
"""

from collections.abc import Sequence

from loudlib._audio.samples import RATE, Samples
from loudlib._hearing.vosk.grammar import Grammar
from loudlib._hearing.vosk.levels import peak_level
from loudlib._hearing.vosk.thresholds import Endpointing


def ends_in_a_pause(sound: Samples, limits: Endpointing) -> bool:
    return _fall(sound, limits) > limits.pause_depth


def _fall(sound: Samples, limits: Endpointing) -> float:
    return peak_level(sound[-RATE:]) - peak_level(sound[-round(limits.pause * RATE) :])


class Endpointer:
    """Follows one utterance, whose sound is new from `start` on."""

    def __init__(self, grammar: Grammar, limits: Endpointing, start: float) -> None:
        self._grammar, self._limits, self._start = grammar, limits, start
        self._partial: Sequence[str] = ()
        self._changed = start
        self._shown: dict[str, float] = {}  # the phrases that matter, and since when
        self._followed = False  # one of them by another word, so it is surely over

    @property
    def has_words(self) -> bool:
        return bool(self._partial)

    def watch(self, partial: Sequence[str], now: float) -> None:
        if partial != self._partial:
            self._partial, self._changed = partial, now
            found = [each for each in self._grammar.find(partial) if self._grammar.matters(each[2])]
            self._shown = {phrase: self._shown.get(phrase, now) for _, _, phrase in found}
            self._followed = any(stop < len(partial) for _, stop, _ in found)

    def is_early(self, length: float, hurried: bool) -> bool:
        limits = self._limits
        return length < (limits.shortest_when_behind if hurried else limits.shortest)

    def is_due(self, now: float, recent: Samples, hurried: bool, awaited: bool) -> bool:
        """`awaited` if a phrase of the last utterance is waiting to see what follows it."""
        limits, length = self._limits, now - self._start
        if self.is_early(length, hurried):
            return False
        if self._grammar.vocabulary.sentences and self._partial:
            stable, pause = now - self._changed, round(limits.sentence_pause * RATE)
            fall = peak_level(recent[-RATE:]) - peak_level(recent[-pause:])
            over = fall > limits.pause_depth or stable >= limits.overdue
            return over or length >= limits.longest_sentence
        if length >= limits.longest:
            return True
        if self._shown or (awaited and self._partial):
            stable = now - min(self._shown.values(), default=self._start)
            over = stable >= limits.stable and (self._followed or awaited)
            needed = limits.dip_depth if over else limits.pause_depth
            return stable >= limits.overdue or _fall(recent, limits) > needed
        stable = now - self._changed if self._partial else 0.0
        paused = stable >= limits.stable and ends_in_a_pause(recent, limits)
        return paused or stable >= limits.overdue
