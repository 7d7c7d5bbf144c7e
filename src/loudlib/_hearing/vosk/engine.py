"""Vosk as an engine.

The first pass decodes all sound against the grammar, in short utterances, and its words are the
ones reported. A second pass may decode a sound once more, for one of two reasons: it was a word
that an endpoint cut short, or it is worth spelling out with no grammar, as every sentence is.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from statistics import fmean

import numpy as np

from loudlib._audio.samples import RATE, Samples, silence
from loudlib._audio.tape import sound_tape
from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._hearing.sayings import Sayings
from loudlib._hearing.vosk.confidence import chances_of, is_background, supported, verdict
from loudlib._hearing.vosk.endpointing import Endpointer, ends_in_a_pause
from loudlib._hearing.vosk.grammar import Grammar
from loudlib._hearing.vosk.levels import FRAME, peak_level, rise_and_fall, room_tone, voicing
from loudlib._hearing.vosk.model import DecodedWord, Decoder, Model
from loudlib._hearing.vosk.segmentation import Segment, Segmenter, spelled
from loudlib._hearing.vosk.spoken import SpokenForms
from loudlib._hearing.vosk.thresholds import Thresholds
from loudlib._hearing.vosk.voice_activity import VoiceActivity
from loudlib._words.language import HESITATIONS, sound_alikes

_RECENT = 2.0  # seconds in which to find the room's tone
_KEPT = 6  # decoders, each with its grammar


class VoskEngine:
    name = "vosk"

    def __init__(self, folder: Path, thresholds: Thresholds | None = None) -> None:
        self.folder = folder
        self._limits = limits = thresholds or Thresholds()
        self._model = model = Model(folder)
        self._prepared = lru_cache(_KEPT)(self._prepare)
        self._speech = silence(0)  # the latest
        self._sayings = Sayings()
        self._speller = model.decoder()
        self._tape = sound_tape(30)
        self._activity = VoiceActivity(limits.activity)
        self._watched = self._fed = 0  # samples
        self._settled = 0.0
        self._twice: list[tuple[float, float]] = []  # recent sound that was decoded again
        self._waiting: list[Segment] = []  # decoded, but not yet reported
        self._last: Segment | None = None
        self._hurried = False
        self._in_burst = False  # this utterance holds part of one
        self._vocabulary = Vocabulary()
        self._use(self._vocabulary)

    @property
    def settled(self) -> float:
        return self._settled

    def listen_for(self, vocabulary: Vocabulary) -> None:
        wording = replace(vocabulary.wording, topic="")
        if wording != self._grammar.vocabulary:
            self._finish()  # what it had not reported is decoded again
            self._use(wording)
        self._vocabulary = vocabulary

    def feed(self, samples: Samples, behind: float = 0.0) -> list[Heard]:
        self._hurried = behind > self._limits.behind
        heard: list[Heard] = []
        for piece in np.split(np.nan_to_num(samples), range(RATE, len(samples), RATE)):
            self._tape.write(self._tape.end, piece)
            while self._watched + FRAME <= self._tape.end:  # so the size of blocks changes nothing
                heard += self._next_frame()
        return heard

    def flush(self) -> list[Heard]:
        self._advance(self._tape.end)
        self._watched = self._tape.end
        self._add(self._finish())
        heard = self._report(self._waiting)
        self._waiting, self._settled = [], self._now
        self._begin(self._now)
        return heard

    def transcribe(self, samples: Samples) -> str:
        return spelled(self._decode_freely(samples))

    def cannot_hear(self, phrases: Iterable[str]) -> list[str]:
        spoken = SpokenForms(self._model.knows)
        return [phrase for phrase in phrases if not spoken.of(phrase)]

    @property
    def _now(self) -> float:
        return self._fed / RATE

    def _prepare(self, wording: Vocabulary) -> tuple[Grammar, Decoder]:
        # A new decoder, since SetGrammar is missing on macOS and aborts in mid-utterance.
        grammar = Grammar(wording, self._model, self._limits.weights)
        decoder = self._model.decoder(grammar.entries)
        if len(self._speech) and not self._hurried:
            decoder.feed(self._speech)
            decoder.finish(silence(0))
        return grammar, decoder

    def _use(self, wording: Vocabulary) -> None:
        self._grammar, self._decoder = self._prepared(wording)
        self._segmenter = Segmenter(self._grammar, self._limits.segmentation)
        self._waiting = []
        self._begin(self._settled)

    def _begin(self, start: float) -> None:
        """Start an utterance, in the past if the last one left some sound undecided."""
        self._start, self._endpoint = start, self._now
        self._in_burst = start < self._now and self._in_burst
        self._endpointer = Endpointer(self._grammar, self._limits.endpointing, self._now)
        self._twice = [span for span in self._twice if span[1] > self._settled - _RECENT]
        self._decoder.begin(start)
        if start < self._now:
            self._decoder.feed(self._clip(start, self._now))
            self._twice.append((start, self._now))

    def _advance(self, to: int) -> None:
        self._decoder.feed(self._clip(self._now, to / RATE))
        self._fed = to

    def _next_frame(self) -> list[Heard]:
        """A burst of speech gets utterances of its own, so that no word runs into the babble.

        Between bursts the decoder trails, so that it can stop short of the next one's first sounds.
        """
        was_active = self._activity.active
        self._activity.watch(self._tape.read(self._watched, self._watched + FRAME))
        self._watched += FRAME
        edge = self._activity.active != was_active and not self._endpointer.is_early(
            self._now - self._start, self._hurried
        )
        if edge and (was_active or self._endpointer.has_words):
            self._add(self._finish())
            self._begin(self._now)
        until = self._watched - round(self._activity.lag * RATE)
        if until > self._fed:
            self._decode(until)
        return self._settle()

    def _decode(self, until: int) -> None:
        self._advance(until)
        self._in_burst |= self._activity.active
        self._endpointer.watch(self._decoder.partial(), self._now)
        awaited = any(self._grammar.matters(segment.phrase) for segment in self._waiting)
        if self._endpointer.is_due(self._now, self._recent(), self._hurried, awaited):
            self._end_utterance()

    def _settle(self) -> list[Heard]:
        heard = self._report_due()
        lag = self._limits.segmentation.partial_lag
        undecided = self._start if self._endpointer.has_words else max(self._start, self._now - lag)
        self._settled = max(self._settled, self._waiting[0].start if self._waiting else undecided)
        return heard

    def _end_utterance(self) -> None:
        limits, now, words = self._limits.endpointing, self._now, self._finish()
        start = now if ends_in_a_pause(self._recent(), limits) else now - limits.overlap
        # What began before the last endpoint has been decoded twice, and has to stand.
        if words and words[-1].end > now - limits.unfinished and words[-1].start >= self._endpoint:
            # A grammar knows "pause the game" only as pairs of words, so all of it goes again.
            fresh = [word.text for word in words if word.start >= self._endpoint]
            count = self._grammar.trailing(fresh)
            start = min(start, words[-count].start - limits.unfinished)
            del words[-count:]
        self._add(words)
        self._begin(max(start, self._endpoint, words[-1].end if words else start))

    def _add(self, words: Sequence[DecodedWord]) -> None:
        words = [word for word in words if self._made_a_sound(word)]
        if said := [word for word in words if word.in_burst]:
            speech = np.concatenate([self._speech, self._clip(said[0].start, said[-1].end)])
            self._speech = speech[-round(self._limits.endpointing.priming * RATE) :]
        earlier = (word for segment in self._waiting for word in segment.words)
        self._waiting = self._segmenter.segments([*earlier, *words], self._last)

    def _made_a_sound(self, word: DecodedWord) -> bool:
        first = word.start - 1
        bounds = (round((time - first) * RATE) for time in (word.start, word.end))
        rise, fall = rise_and_fall(self._clip(first, min(word.end + 1, self._now)), *bounds)
        goes_on = word.end > self._now - self._limits.endpointing.unfinished
        return min(rise, rise if goes_on else fall) > self._limits.confidence.audible

    def _finish(self) -> list[DecodedWord]:
        padding = room_tone(self._recent(), self._limits.endpointing.padding)
        return [
            replace(word, level=self._level(word.start, word.end), in_burst=self._in_burst)
            for word in self._decoder.finish(padding)
        ]

    def _report_due(self) -> list[Heard]:
        if not self._waiting:
            return []
        due = 0
        for count, segment in enumerate(self._waiting, 1):
            if segment.due <= self._known_until(segment):
                due = count
            elif self._grammar.matters(segment.phrase):
                break
        ready, self._waiting = self._waiting[:due], self._waiting[due:]
        if self._waiting and self._known_until(self._waiting[-1]) < self._now:  # the talk goes on
            part, self._waiting[0] = self._segmenter.split_if_long(self._waiting[0])
            ready += part
        return self._report(ready)

    def _known_until(self, segment: Segment) -> float:
        """No word still to be decoded begins before this time, except far softer ones."""
        limits = self._limits.segmentation
        watched = self._watched / RATE
        if self._level(self._start, watched) < segment.level - limits.background:
            return watched
        silent = not self._endpointer.has_words
        return max(self._start, self._now - limits.partial_lag) if silent else self._start

    def _report(self, segments: Sequence[Segment]) -> list[Heard]:
        heard: list[Heard] = []
        for segment in filter(self._has_a_voice, segments):
            start = max(segment.start, self._settled)
            end = max(start, segment.end)
            new = self._judge(segment, Heard("", start, end, False, alone=segment.alone))
            if heard and self._run_together(heard[-1], new):
                old = heard.pop()
                new = replace(old, text=f"{old.text} {new.text}".strip(), end=end)
            if new.listed or not (new.text and HESITATIONS.issuperset(new.text.split())):
                heard.append(new)
            self._settled, self._last = end, segment
        return heard

    def _has_a_voice(self, segment: Segment) -> bool:
        return voicing(self._clip(segment.start, segment.end)) > self._limits.confidence.voiced

    def _run_together(self, old: Heard, new: Heard) -> bool:
        """Talk that was parted only because it held something like an answer."""
        close = new.start - old.end < self._limits.segmentation.sentence_pause
        return close and not (old.listed or new.listed or old.alone or new.alone)

    def _judge(self, segment: Segment, talk: Heard) -> Heard:
        """`talk` is what to report if it is no phrase, but for its text."""
        vocabulary, limits = self._vocabulary, self._limits.confidence
        recent = self._clip(self._now - limits.recent, self._now)
        if is_background(segment, recent, limits):
            return replace(talk, text=segment.text, doubtful=True, alone=False)
        segment, chance = self._with_earlier_sayings(segment)
        found = verdict(segment, chance, vocabulary, limits)
        words = self._spelling(segment, found == "talk")
        if found == "talk" or self._overrules(words, segment.phrase):
            words = words or segment.words
            sure = [word.confidence for word in words]
            unsure = (fmean if vocabulary.sentences else min)(sure) < limits.spelled_right
            return replace(talk, text=self._grammar.respelled(spelled(words)), doubtful=unsure)
        doubtful = found == "doubtful" or self._is_near_miss(segment)
        return replace(talk, text=segment.phrase, listed=True, doubtful=doubtful, held=segment.held)

    def _with_earlier_sayings(self, segment: Segment) -> tuple[Segment, float]:
        """With the phrase that is likeliest given them too, and its chance."""
        own = chances_of(segment, self._grammar)
        if not segment.alone or self._vocabulary.sentences:
            return segment, own.get(segment.phrase, 0.0)
        support = self._sayings.support(segment.start)
        chances = supported(own, support, self._limits.confidence)
        self._sayings.note(segment.end, own)
        best = max(chances, key=chances.__getitem__)
        if best in support and self._grammar.lists(best) and self._grammar.matters(best):
            segment = replace(segment, phrase=best)
        return segment, chances.get(segment.phrase, 0.0)

    def _spelling(self, segment: Segment, is_talk: bool) -> Sequence[DecodedWord]:
        """What it is with no grammar to bend it, or nothing where that is not worth finding."""
        vocabulary, limits = self._vocabulary, self._limits.confidence
        said = [word.text for word in segment.words]
        if vocabulary.sentences and is_talk:
            sure = self._grammar.is_a_line(said) and segment.confidence >= limits.spelled_right
            if sure or self._model.static or HESITATIONS.issuperset(said):
                return []
            start = segment.start - limits.margin
            clip = self._clip(start, min(segment.end + limits.margin, self._now))
            free = self._decode_freely(clip, start)
            return free if vocabulary.free else self._surer_of(segment.words, free)
        short = segment.end - segment.start < limits.longest_shout
        shout = is_talk and short and segment.alone and not self._grammar.expects(said)
        worth_it = vocabulary.free or (shout and not (self._hurried or vocabulary.awaited))
        return self._second_pass(segment) if worth_it and not HESITATIONS.issuperset(said) else []

    def _surer_of(
        self, guided: Sequence[DecodedWord], free: Sequence[DecodedWord]
    ) -> list[DecodedWord]:
        """Word by word. A grammar knows what is said to the game, but bends all else."""
        limits, taken = self._limits.confidence, []
        for word in free:
            there = [each for each in guided if each.coincides(word)]
            least = min((each.confidence for each in there), default=0.0)
            foreseen = all(self._grammar.foresees(each.text) for each in there)
            stands = foreseen and least >= limits.spelled_right
            same = any(each.text in (word.text, *sound_alikes(word.text)) for each in there)
            if not (same or stands) and word.confidence >= min(limits.overrules, least):
                taken.append(word)
        kept = [word for word in guided if not any(map(word.coincides, taken))]
        return sorted([*kept, *taken], key=lambda word: word.start)

    def _is_near_miss(self, segment: Segment) -> bool:
        """Guesses at an awaited answer often sound like it: "lotion", for ocean."""
        if segment.phrase != self._vocabulary.awaited:
            return False
        words = self._second_pass(segment)
        return len(words) == len(segment.words) and self._overrules(words, segment.phrase)

    def _overrules(self, words: Sequence[DecodedWord], phrase: str) -> bool:
        """Where any word may matter, a grammar must not bend "cheek" into "cheetah"."""
        confidence = min((word.confidence for word in words), default=0.0)
        found = self._grammar.find([word.text for word in words])
        differs = all(each != phrase for _, _, each in found)
        return differs and confidence >= self._limits.confidence.overrules

    def _second_pass(self, segment: Segment) -> list[DecodedWord]:
        """With no grammar. There is none for a word that has been decoded twice already."""
        margin, clipped = self._limits.confidence.margin, self._limits.confidence.clipped
        start, end = max(0.0, segment.start - margin), min(segment.end + margin, self._now)
        for first, last in self._twice:
            if last <= segment.start + clipped:
                start = max(start, last)
            elif first >= segment.end - clipped:
                end = min(end, first)
            else:
                return []
        if self._model.static or start >= end:
            return []
        self._twice.append((start, end))
        return self._decode_freely(self._clip(start, end))

    def _decode_freely(self, clip: Samples, start: float = 0.0) -> list[DecodedWord]:
        self._speller.begin(start)
        self._speller.feed(clip)
        return self._speller.finish(room_tone(self._recent(), self._limits.endpointing.padding))

    def _recent(self) -> Samples:
        return self._clip(self._now - _RECENT, self._now)

    def _level(self, start: float, end: float) -> float:
        return peak_level(self._clip(start, end))

    def _clip(self, start: float, end: float) -> Samples:
        first = round(start * RATE)
        return self._tape.read(first, first + round((end - start) * RATE))
