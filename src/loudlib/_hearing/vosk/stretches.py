"""Timed words, cut into phrases and other talk, and when each can no longer change."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from loudlib._hearing.vosk.filler import ASIDES
from loudlib._hearing.vosk.grammar import Grammar
from loudlib._hearing.vosk.model import Word
from loudlib._words.spelling import ARTICLES

_BREAK = 0.14  # a silence that is too long to be a consonant inside a word
PAUSE = 0.35  # a silence that ends a sentence
_HOLD = 0.5  # the longest silence inside a phrase
FIRM = 0.5  # this much sound after a word, and more will not change it
_TALK_WAIT = 1.1  # other talk is in no hurry, and a final result may yet find a phrase in it


@dataclass(frozen=True)
class Stretch:
    words: Sequence[Word]
    phrase: str  # empty for other talk
    due: float  # it may be reported once the sound up to this time has been heard
    alone: bool = True
    held: bool = False

    @property
    def start(self) -> float:
        return self.words[0].start

    @property
    def end(self) -> float:
        return self.words[-1].end


def cut(words: Sequence[Word], grammar: Grammar, before: Stretch | None) -> list[Stretch]:
    """`before` is the last stretch reported, which the first of these may run on from."""
    pieces = [piece for run in _runs(words, _HOLD) for piece in _pieces(run, grammar)]
    around = [before, *pieces, None]
    stretches = []
    for earlier, piece, later in zip(around, pieces, around[2:], strict=False):
        command = piece.phrase in grammar.vocabulary.commands
        gap = later.start - piece.end if later else float("inf")
        due = piece.due
        if piece.phrase:
            # Only the silence after a command shows that it was not the start of a sentence.
            wait = PAUSE if command else _BREAK
            due = max(due, piece.end + (wait if gap >= wait else FIRM))
        runs_on = later is not None and gap < PAUSE and _is_sentence(later, piece, command)
        runs_in = (
            earlier is not None
            and piece.start - earlier.end < PAUSE
            and _is_sentence(earlier, piece, command)
        )
        alone = not (runs_in or runs_on)
        stretches.append(Stretch(piece.words, piece.phrase, due, alone, piece.held))
    return stretches


def _is_sentence(neighbour: Stretch, piece: Stretch, command: bool) -> bool:
    """A string of answers is no sentence, and nor is a command said twice."""
    if neighbour.phrase:
        return command and neighbour.phrase != piece.phrase
    harmless = ASIDES if command else ASIDES | ARTICLES
    return any(word.text not in harmless for word in neighbour.words)


def _runs(words: Sequence[Word], silence: float) -> Iterator[Sequence[Word]]:
    start = 0
    for stop in range(1, len(words) + 1):
        if stop == len(words) or words[stop].start - words[stop - 1].end >= silence:
            yield words[start:stop]
            start = stop


def _pieces(run: Sequence[Word], grammar: Grammar) -> Iterator[Stretch]:
    said = [word.text for word in run]

    def talk(start: int, stop: int) -> Iterator[Stretch]:
        for words in _runs(run[start:stop], PAUSE):
            yield Stretch(words, "", words[-1].end + _TALK_WAIT)

    def held_until(start: int, stop: int) -> float:
        """A phrase waits while it may be part of a longer one: "pencil", of "pencil case"."""
        return max(
            (
                run[last - 1].end + _HOLD
                for first in range(max(0, stop - grammar.longest), start + 1)
                for last in range(stop, min(len(run), first + grammar.longest) + 1)
                if grammar.opens(said[first:last])
            ),
            default=0.0,
        )

    taken = 0
    for start, stop, phrase in grammar.find(said):
        yield from talk(taken, start)
        until = held_until(start, stop)
        yield Stretch(run[start:stop], phrase, until, held=until > 0)
        taken = stop
    yield from talk(taken, len(run))
