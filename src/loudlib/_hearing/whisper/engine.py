"""The stream: wait for a burst of sound, read it, and report what is certain to be over."""

import re
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._hearing.whisper.bursts import PER_SECOND, Burst, Tape
from loudlib._hearing.whisper.convert import is_prepared
from loudlib._hearing.whisper.lexicon import LONGEST, Lexicon
from loudlib._hearing.whisper.passage import Passage, Talk
from loudlib._hearing.whisper.reader import Reader
from loudlib._hearing.whisper.search import Reading
from loudlib._sound import RATE, Samples
from loudlib._trouble import Trouble
from loudlib._words.language import GLUE
from loudlib._words.spelling import plain

# In frames.
_TICK = 2  # decisions fall on this grid, whatever the size of the blocks
_CLICK = 8  # no word is shorter
_LEAD = 25  # sound kept before a burst, for its soft beginning
_HOLD = 60  # the longest pause inside a phrase
_HOLD_ANSWER = 42  # the same, when what came before it is an answer that is kept waiting
_LONGEST = 200  # talk that goes on for this long is read without waiting for a pause
_LONGEST_CLUE = 150  # the same in a Clue round
_OVERLAP = 85  # of one window with the next, where no word marks the place
_LEAST_STEP = 50

_HURRY = 0.5  # seconds behind


@dataclass(frozen=True)
class _Held:
    """Words that may be the start of a longer phrase."""

    heard: list[Heard]
    start: int
    until: int
    cut: int


class WhisperEngine:
    name = "whisper"

    def __init__(self, folder: Path) -> None:
        if not is_prepared(folder):
            raise Trouble(f"The Whisper model in {folder} is incomplete or out of date.")
        self.folder = folder
        self._reader = Reader(folder)
        self._fed = 0  # samples
        self._vocabulary = Vocabulary()
        self._lexicon = Lexicon(self._vocabulary)
        self._tape = Tape()
        self._now = 0  # the frame up to which the tape has been looked at
        self._since = 0  # all before this frame has been reported
        self._held: _Held | None = None
        self._talk: list[Talk] = []
        self._reported: deque[Heard] = deque(maxlen=20)

    def listen_for(self, vocabulary: Vocabulary) -> None:
        if vocabulary.topic != self._vocabulary.topic:
            self._reader.expect(vocabulary.topic)
        if vocabulary != self._vocabulary:
            self._vocabulary, self._lexicon = vocabulary, Lexicon(vocabulary)
            self._held = None  # to be read again

    def feed(self, samples: Samples, behind: float = 0.0) -> list[Heard]:
        heard = []
        self._fed += len(samples)
        for at in range(0, len(samples), RATE):
            block = np.nan_to_num(samples[at : at + RATE], posinf=1, neginf=-1)
            self._tape.add(block, self._since)
            while self._now + _TICK <= self._tape.frames:
                self._now += _TICK
                heard += self._look(behind)
        return heard

    def flush(self) -> list[Heard]:
        self._now = self._tape.frames
        heard = []
        if burst := self._burst(self._since):
            heard = self._read(replace(burst, over=True), behind=0, may_hold=False)
        elif self._held:
            heard = self._held.heard
        self._since, self._held = -(-self._fed * PER_SECOND // RATE), None
        return self._fresh(heard)

    @property
    def settled(self) -> float:
        return min(self._since / PER_SECOND, self._fed / RATE)

    def transcribe(self, samples: Samples) -> str:
        return self._reader.transcribe(samples)

    def cannot_hear(self, phrases: Iterable[str]) -> list[str]:
        """Whisper spells as it goes, so it lacks no word that has English letters."""
        return [phrase for phrase in phrases if not re.fullmatch("[a-z ]+", plain(phrase))]

    def _burst(self, since: int) -> Burst | None:
        return self._tape.burst(since, self._now, all_talk=bool(self._vocabulary.secret))

    def _look(self, behind: float) -> list[Heard]:
        now, held = self._now, self._held
        burst = self._burst(held.cut if held else self._since)
        if burst is None and held:
            if now < held.until:
                return []
            self._since, self._held = held.cut, None
            return self._fresh(held.heard)
        if burst is None:
            # At first there is no telling a word from the room's own noise, so all of it is kept.
            self._since = max(self._since, now - _LEAD - 10 if now > PER_SECOND else 0)
            return []
        if held:
            burst = replace(burst, start=held.start)
        else:
            self._since = max(self._since, burst.start - _LEAD)
        long = now - burst.start >= (_LONGEST_CLUE if self._vocabulary.secret else _LONGEST)
        if not (burst.over or long):
            return []
        self._held = None
        return self._fresh(self._read(burst, behind, may_hold=not long))

    def _read(self, burst: Burst, behind: float, may_hold: bool) -> list[Heard]:
        start, now, tape, secret = self._since, self._now, self._tape, self._vocabulary.secret
        cut = tape.quietest(min(burst.end + 10, now), now) if burst.over else now
        if _slight(burst) or _shed(burst, behind):
            self._since = cut
            return []
        sound = tape.sound(start, now)
        transcript = self._reader.read(sound, self._lexicon, behind > _HURRY)
        if burst.over and burst.under < 6 and behind < _HURRY / 2 and not secret:
            transcript = self._reader.reread(sound, self._lexicon, transcript)
        passage = Passage(transcript, tape, start, burst, self._talk, self._vocabulary)
        best, edges = passage.best, passage.edges
        count = len(best.words)
        if not burst.over:
            count = passage.finished(now)
            count = self._lead(best, count) or count
            cut = self._resume_from(passage, count, twice=bool(secret) and behind <= _HURRY)
        elif may_hold and (lead := self._lead(best, count)) < count:
            waiting = passage.heard(lead, count, held=True)
            patience = _HOLD_ANSWER if any(each.listed for each in waiting) else _HOLD
            self._held = _Held(waiting, edges[lead], burst.end + patience, cut)
            count, cut = lead, edges[lead] if lead else start
        self._since, self._talk = cut, passage.talk(count)
        return passage.heard(0, count)

    def _resume_from(self, passage: Passage, count: int, twice: bool) -> int:
        """Where the next window begins. Whisper skips words in a crowd unless it looks `twice`."""
        cut, step = self._now - _OVERLAP, _LEAST_STEP
        if count:
            cut = min(cut, passage.edges[count]) if twice else passage.edges[count]
        for span in passage.best.spans:
            if span.first >= count and self._awaited(span.entry.phrase):
                cut, step = min(cut, passage.edges[span.first] - 10), _LEAST_STEP // 2
        return max(cut, self._since + step)

    def _fresh(self, heard: list[Heard]) -> list[Heard]:
        """Without what an overlapping window has reported already."""
        fresh = []
        for each in heard:
            middle = (each.start + each.end) / 2
            earlier = [old for old in self._reported if old.end > each.start]
            same = [old for old in earlier if old.listed and old.text == each.text]
            awaited = each.listed and self._awaited(each.text)
            if any(each.doubtful or not old.doubtful for old in same):
                continue
            if awaited or not any(old.end > middle for old in earlier):
                start = max([each.start, *(old.start for old in earlier)])
                fresh.append(replace(each, start=start, end=max(start, each.end)))
        self._reported.extend(fresh)
        return fresh

    def _awaited(self, phrase: str) -> bool:
        return phrase == self._vocabulary.secret or phrase in self._vocabulary.commands

    def _lead(self, best: Reading, count: int) -> int:
        """The word from which the first `count` may be the start of a longer phrase."""
        for first in range(max(0, count - LONGEST), count):
            said = best.said[first:count]
            inside = any(span.first < first < span.last for span in best.spans)
            if self._lexicon.leads_on(said) and not inside and not GLUE.issuperset(said):
                return first
        return count


def _slight(burst: Burst) -> bool:
    """A click, or a breath after a word."""
    return burst.end - burst.start < _CLICK * (2 if burst.under > 20 else 1)


def _shed(burst: Burst, behind: float) -> bool:
    """A machine that is falling behind gives up the background first, and then long talk."""
    if behind > _HURRY and burst.under > 6:
        return True
    return behind > (3.0 if burst.over and burst.end - burst.start < 130 else 1.5)
