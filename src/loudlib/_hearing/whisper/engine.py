"""The stream: wait for a burst of sound, read it, and report what is certain to be over."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._hearing.whisper.bursts import PER_SECOND, Burst, Tape, too_long
from loudlib._hearing.whisper.convert import is_prepared
from loudlib._hearing.whisper.lexicon import LONGEST, Lexicon, Span
from loudlib._hearing.whisper.reader import Reader, Transcript
from loudlib._hearing.whisper.verdicts import DOUBTFUL, Evidence, sureness, weigh
from loudlib._sound import RATE, Samples
from loudlib._trouble import Trouble
from loudlib._words.language import FILLERS, GLUE
from loudlib._words.spelling import bare_words

# In frames.
_TICK = 2  # decisions fall on this grid, whatever the size of the blocks
_LEAD = 20  # sound kept before a burst, for its soft beginning
_HOLD = 55  # the longest pause inside a phrase
_UNSURE = 35  # words this near the end of unfinished talk are read again with what follows

_ASIDES = FILLERS | {"the", "and", "or", "no", "hey", "wait", "please"}


@dataclass(frozen=True)
class _Held:
    """Words that may be the start of a longer phrase."""

    heard: list[Heard]
    end: int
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

    def listen_for(self, vocabulary: Vocabulary) -> None:
        if vocabulary != self._vocabulary:
            self._vocabulary, self._lexicon = vocabulary, Lexicon(vocabulary)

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
        if burst := self._tape.burst(self._since, self._now):
            heard = self._read(burst, over=True, may_hold=False, behind=0)
        elif self._held:
            heard = self._held.heard
        self._since, self._held = -(-self._fed * PER_SECOND // RATE), None
        return heard

    @property
    def settled(self) -> float:
        return min(self._since / PER_SECOND, self._fed / RATE)

    def transcribe(self, samples: Samples) -> str:
        return self._reader.transcribe(samples)

    def cannot_hear(self, phrases: Iterable[str]) -> list[str]:
        return [
            phrase
            for phrase in phrases
            if not "".join(bare_words(phrase)).isascii() or not bare_words(phrase)
        ]

    def _look(self, behind: float) -> list[Heard]:
        now, held = self._now, self._held
        if held and not self._tape.burst(held.cut, now):
            if now - held.end < _HOLD:
                return []
            self._since, self._held = held.cut, None
            return held.heard
        burst = self._tape.burst(self._since, now)
        if burst is None:
            self._since = max(self._since, now - (30 if now > PER_SECOND else now))
            return []
        if held and burst.end <= held.cut and now - held.end >= _HOLD:
            self._since, self._held = held.cut, None
            return held.heard
        if held and burst.end <= held.cut:
            return []
        if not held:
            self._since = max(self._since, burst.start - _LEAD)
        if burst.over or too_long(burst, now):
            self._held = None
            return self._read(burst, burst.over, may_hold=not too_long(burst, now), behind=behind)
        return []

    def _read(self, burst: Burst, over: bool, may_hold: bool, behind: float) -> list[Heard]:
        start, now, tape = self._since, self._now, self._tape
        cut = tape.quietest(min(burst.end + 8, now), now) if over else now
        if burst.end - burst.start < 8 or behind > 3:  # a click, or no time for it
            self._since = cut
            return []
        transcript = self._reader.read(
            tape.sound(start, cut), self._lexicon, self._vocabulary.topic, hurry=behind > 0.7
        )
        best = transcript.readings[0]
        edges = self._edges(transcript, start, burst)
        count = len(best.words)
        if not over:
            count = sum(end <= now - _UNSURE for end in edges[1:-1])
            count = min([count, *(s.first for s in best.spans if s.first < count < s.last)])
        lead = next(
            (
                first
                for first in range(max(0, count - LONGEST), count)
                if self._lexicon.leads_on(best.said[first:count])
                and not any(s.first < first < s.last for s in best.spans)
                and not GLUE.issuperset(best.said[first:count])
            ),
            count,
        )
        if not over:
            count = lead or count
            cut = edges[count] if count else now - 80
            self._since = max(cut, start + 50)
            return self._report(transcript, edges, burst, 0, count, over)
        if may_hold and lead < count:
            waiting = self._report(transcript, edges, burst, lead, count, over, held=True)
            self._held = _Held(waiting, burst.end, cut)
            self._since = edges[lead] if lead else start
            return self._report(transcript, edges, burst, 0, lead, over)
        self._since = cut
        return self._report(transcript, edges, burst, 0, count, over)

    def _edges(self, transcript: Transcript, start: int, burst: Burst) -> list[int]:
        """The frames at which the best reading's words begin, and at which the last one ends."""
        edges = [max(burst.start, start)]
        for (_, last), (first, _) in pairwise(transcript.moments):
            low = min(max(start + last + 4, edges[-1] + 6), burst.end)
            edges.append(self._tape.quietest(low, min(max(low, start + first), burst.end)))
        return [*edges, max(burst.end, edges[-1])]

    def _report(
        self,
        transcript: Transcript,
        edges: list[int],
        burst: Burst,
        first: int,
        last: int,
        over: bool,
        held: bool = False,
    ) -> list[Heard]:
        best = transcript.readings[0]
        listed = {at for span in best.spans for at in range(span.first, span.last)}
        others = [
            at for at, word in enumerate(best.said) if at not in listed and word not in _ASIDES
        ]
        heard: list[Heard] = []

        def times(first: int, last: int) -> tuple[float, float]:
            levels = self._tape.levels(edges[first], edges[last] + 1)
            loud = np.flatnonzero(levels >= levels.max(initial=-200) - 25)
            begin, end = (loud[0], loud[-1]) if len(loud) else (0, 0)
            return float(edges[first] + begin) / PER_SECOND, float(edges[first] + end) / PER_SECOND

        def unlisted(first: int, last: int) -> None:
            if not _ASIDES.issuperset(best.said[first:last]):
                text = "".join(word.text for word in best.words[first:last]).strip(" .,!?-")
                alone = over and len(best.words) <= 3
                heard.append(Heard(text, *times(first, last), listed=False, alone=alone, held=held))

        at = first
        for span in best.spans:
            if span.first < first or span.last > last:
                continue
            evidence = self._evidence(span, transcript, others, edges, burst, over)
            sure = self._sureness(evidence, span.entry.phrase, times(span.first, span.last))
            if sure > DOUBTFUL:
                unlisted(at, span.first)
                when = times(span.first, span.last)
                heard.append(
                    Heard(span.entry.phrase, *when, doubtful=sure <= 0, alone=not others, held=held)
                )
                at = span.last
        unlisted(at, last)
        return heard

    def _sureness(self, evidence: Evidence, phrase: str, when: tuple[float, float]) -> float:
        return sureness(evidence)

    def _evidence(
        self,
        span: Span,
        transcript: Transcript,
        others: list[int],
        edges: list[int],
        burst: Burst,
        over: bool,
    ) -> Evidence:
        odds, log_p = weigh(span, transcript.readings)
        said = transcript.readings[0].said[span.first : span.last]
        start, end = edges[span.first], edges[span.last]
        peak = float(self._tape.levels(start, end + 1).max(initial=burst.floor))
        before = np.sort(self._tape.levels(start - 150, start - 5))
        return Evidence(
            odds=odds,
            log_p=log_p,
            others=len(others),
            last=over and not any(at > span.first for at in others),
            command=span.entry.command,
            secret=span.entry.phrase == self._vocabulary.secret,
            clue=bool(self._vocabulary.secret),
            size=len(said),
            letters=len("".join(said)),
            glue=GLUE.issuperset(said),
            contrast=peak - burst.floor,
            before=peak - float(before[len(before) * 4 // 5]) if len(before) else 30,
            seconds=(end - start) / PER_SECOND,
        )
