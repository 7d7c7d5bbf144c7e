"""Decides whether a heard word was only the announcer's own."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate

from rapidfuzz import fuzz

from loudlib._audio.echo_path import FRAME
from loudlib._audio.echo_removal import EchoRemover, Moment
from loudlib._audio.samples import RATE
from loudlib._hearing.engine import Heard
from loudlib._words.language import sound_alikes
from loudlib._words.plurals import stem
from loudlib._words.spelling import bare_words, words

_SLACK = 0.4  # A word's place in its line is only estimated, from its letters.
_OVERLAP = 0.1
_CLEAR_OF_LINE = 1.5
# Seconds of sound beyond the echo.
_A_SCRAP = 0.05
_A_VOICE = 0.12
_UNKNOWN_DELAY = 0.3
_PAUSE_LETTERS = 3
_SIMILAR = str.maketrans("bdgcqvzm", "ptkkkfsn", "aeiouyh")


@dataclass(frozen=True)
class _PlacedWord:
    text: str
    start: float  # the earliest and the latest that it can have been sounding
    end: float


class OwnWords:
    def __init__(self, echo: EchoRemover) -> None:
        self._echo = echo
        self._lines: deque[list[_PlacedWord]] = deque(maxlen=12)

    def note(self, text: str, start: float, end: float) -> None:
        if self._lines:  # A new line cuts off the last.
            self._lines[-1] = [
                replace(word, end=min(word.end, start))
                for word in self._lines[-1]
                if word.start < start
            ]
        self._lines.append(list(_place(text, start, end)))

    def is_hers(self, heard: Heard) -> bool:
        moments = self._echo.moments(heard.start, heard.end)
        if moments and not any(moment.played for moment in moments):
            return False
        if self._only_an_effect(heard, moments):
            return True
        echo = sum(moment.echo for moment in moments) * FRAME / RATE
        others = sum(moment.others for moment in moments) * FRAME / RATE
        sure = all(moment.sure for moment in moments)
        delay = self._echo.delay
        early = delay or 0.0
        late = _UNKNOWN_DELAY if delay is None and moments else early
        now = [
            word.text
            for line in self._lines
            for word in line
            if heard.start < word.end + late - _OVERLAP
            and heard.end > word.start + early + _OVERLAP
        ]
        said = bare_words(heard.text)
        if sure and others >= _A_VOICE:
            # After a hiccup in the sound, the echo passes for a voice until it is found again.
            middle = (heard.start + heard.end) / 2 - late
            during = any(line and line[0].start < middle < line[-1].end for line in self._lines)
            return during and _among("".join(said), now, loosely=False)
        silent = others < _A_SCRAP if now else sure and not others
        if silent and echo and len(moments) * FRAME / RATE > 0.7 * (heard.end - heard.start):
            return True  # Whatever it was taken for, nobody else made a sound.
        # With the echo gone and a voice still there, a mere likeness is no reason to refuse it.
        loosely = not (echo and others >= _A_VOICE)
        if _among("".join(said), now, loosely):
            return True
        shared = sum(_among(word, now, loosely) for word in said)
        return shared > 0 and shared >= len(said) / (2 if loosely and not heard.listed else 1)

    def _only_an_effect(self, heard: Heard, moments: list[Moment]) -> bool:
        """A recogniser that is given a chime and a list will pick something from the list."""
        if not moments or moments[0].at > heard.start + _OVERLAP:
            return False
        clear = heard.start - _CLEAR_OF_LINE - (self._echo.delay or 0.0)
        if any(line and line[-1].end > clear for line in self._lines):
            return False
        return sum(each.on_tune for each in moments) > 6 * sum(each.off_tune for each in moments)


def _place(text: str, start: float, end: float) -> Iterator[_PlacedWord]:
    said: list[str] = []
    lengths: list[int] = []
    for clause in re.split(r"[,.:;!?]\s", text):
        for index, word in enumerate(words(clause)):
            said.append(word)
            lengths.append(len(word) + 1 + _PAUSE_LETTERS * (index == 0 and len(said) > 1))
    pace = (end - start) / max(1, sum(lengths))
    slack = _SLACK + 0.04 * (end - start)
    for word, until in zip(said, accumulate(lengths), strict=True):
        yield _PlacedWord(
            word,
            max(start, start + (until - len(word) - 1) * pace - slack),
            min(end, start + until * pace + slack),
        )


def _among(said: str, line: list[str], loosely: bool) -> bool:
    runs = (
        "".join(line[first:last])
        for first in range(len(line))
        for last in range(first + 1, min(first + 6, len(line)) + 1)
    )
    return bool(said) and any(_alike(said, run, loosely) for run in runs)


def _alike(said: str, own: str, loosely: bool) -> bool:
    if stem(said) == stem(own) or own in sound_alikes(said):
        return True
    if not loosely or len(said) < 3:
        return False
    outline = _outline(said)
    return (
        any(form in own for form in (said, *sound_alikes(said)))
        or fuzz.ratio(said, own) >= 70
        or (len(outline) > 1 and outline == _outline(own))
    )


def _outline(word: str) -> str:
    """The consonants, with those that a room blurs together made the same."""
    return re.sub(r"(.)\1+", r"\1", word.replace("ph", "f").translate(_SIMILAR))
