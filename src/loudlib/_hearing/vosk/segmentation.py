"""Timed words, divided into phrases and other talk, and when each can no longer change."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from loudlib._hearing.vosk.filler import ASIDES
from loudlib._hearing.vosk.grammar import Grammar
from loudlib._hearing.vosk.model import UNKNOWN, DecodedWord
from loudlib._hearing.vosk.thresholds import Segmentation
from loudlib._words.spelling import ARTICLES

# Noise is readily heard as one of these, so they make no sentence.
_HARMLESS = ASIDES | ARTICLES | {UNKNOWN}


@dataclass(frozen=True)
class Segment:
    words: Sequence[DecodedWord]
    phrase: str  # empty for other talk
    due: float  # it may be reported once all words before this time are known
    held: bool = False
    follows_talk: bool = False
    precedes_talk: bool = False

    @property
    def start(self) -> float:
        return self.words[0].start

    @property
    def end(self) -> float:
        return self.words[-1].end

    @property
    def text(self) -> str:
        return spelled(self.words)

    @property
    def level(self) -> float:
        return max(word.level for word in self.words)

    @property
    def confidence(self) -> float:
        return min(word.confidence for word in self.words)

    @property
    def alone(self) -> bool:
        return not (self.follows_talk or self.precedes_talk)


def spelled(words: Iterable[DecodedWord]) -> str:
    return " ".join(word.text for word in words if word.text != UNKNOWN)


class Segmenter:
    def __init__(self, grammar: Grammar, limits: Segmentation) -> None:
        self._grammar, self._limits = grammar, limits

    def segments(self, words: Sequence[DecodedWord], before: Segment | None) -> list[Segment]:
        """`before` is the last one reported, which the first of these may run on from."""
        runs = _runs(words, self._limits.phrase_pause)
        found = [segment for run in runs for segment in self._divide(run)]
        around = [before, *found, None]
        found = [
            replace(
                segment,
                follows_talk=self._joins(earlier, segment),
                precedes_talk=self._joins(later, segment),
            )
            for earlier, segment, later in zip(around, found, around[2:], strict=False)
        ]
        return list(self._sentences(found)) if self._grammar.vocabulary.sentences else found

    def _sentences(self, found: Sequence[Segment]) -> Iterator[Segment]:
        """Each is one stretch of talk, unless all that it holds is phrases said on their own."""
        pause, first = self._limits.phrase_pause, 0
        for stop in range(1, len(found) + 1):
            if stop == len(found) or found[stop].start - found[stop - 1].end >= pause:
                parts, first = found[first:stop], stop
                if {part.alone for part in parts if part.phrase} == {True}:
                    yield from parts
                else:
                    words = [word for part in parts for word in part.words]
                    yield Segment(words, "", words[-1].end + pause)

    def split_if_long(self, segment: Segment) -> tuple[list[Segment], Segment]:
        """Talk that never pauses is reported in parts. Its last words may yet open a phrase."""
        old, rest = segment.words[:-2], segment.words[-2:]
        sentences = self._grammar.vocabulary.sentences
        longest = self._limits.longest_sentence if sentences else self._limits.longest_talk
        if segment.phrase or not old or segment.end - segment.start < longest:
            return [], segment
        part = replace(segment, words=old, precedes_talk=True)
        return [part], replace(segment, words=rest, follows_talk=True)

    def _divide(self, run: Sequence[DecodedWord]) -> Iterator[Segment]:
        taken = 0
        for start, stop, phrase in self._grammar.find([word.text for word in run]):
            if not self._grammar.matters(phrase):
                continue
            yield from self._talk(run[taken:start])
            # Only the silence after a command shows that it was not the start of a sentence.
            waits = self._is_command(phrase) or self._grammar.vocabulary.sentences
            wait = self._limits.sentence_pause if waits else 0.01
            held = self._held_until(run, start, stop)
            yield Segment(run[start:stop], phrase, max(held, run[stop - 1].end + wait), held > 0)
            taken = stop
        yield from self._talk(run[taken:])

    def _talk(self, words: Sequence[DecodedWord]) -> Iterator[Segment]:
        for run in _runs(words, self._limits.sentence_pause):
            for _, group in groupby(run, lambda word: word.in_burst):  # a shout is not the babble
                part = list(group)
                yield Segment(part, "", part[-1].end + self._limits.phrase_pause)

    def _held_until(self, run: Sequence[DecodedWord], start: int, stop: int) -> float:
        """A phrase waits while it may be part of a longer one: "pencil", of "pencil case"."""
        longest = self._grammar.longest
        return max(
            (
                run[last - 1].end + self._limits.phrase_pause
                for first in range(max(0, stop - longest), start + 1)
                for last in range(stop, min(len(run), first + longest) + 1)
                if self._grammar.opens([word.text for word in run[first:last]])
            ),
            default=0.0,
        )

    def _joins(self, neighbour: Segment | None, segment: Segment) -> bool:
        """Whether they are one sentence. A string of answers is none, nor a command said twice."""
        if neighbour is None:
            return False
        if neighbour.phrase and (
            neighbour.phrase == segment.phrase or not self._is_command(segment.phrase)
        ):
            return False
        quiet = segment.level - self._limits.background
        return any(
            max(word.start - segment.end, segment.start - word.end) < self._limits.sentence_pause
            for word in neighbour.words
            if word.text not in _HARMLESS and word.level > quiet
        )

    def _is_command(self, phrase: str) -> bool:
        return phrase in self._grammar.vocabulary.commands


def _runs(words: Sequence[DecodedWord], pause: float) -> Iterator[Sequence[DecodedWord]]:
    start = 0
    for stop in range(1, len(words) + 1):
        if stop == len(words) or words[stop].start - words[stop - 1].end >= pause:
            yield words[start:stop]
            start = stop
