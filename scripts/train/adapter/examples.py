"""Windows of sound like those that the engine cuts, and what the model should write for each.

There are two tasks. To transcribe is to write what the nearest voices say. To spot is to write only
what is called out on its own, whoever else is talking. Either ends in "..." if the window ends in
mid-word, and is empty for noise and background talk.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from loudlib._audio.samples import RATE, Samples
from loudlib._games.clue.commands import clue_phrases
from loudlib._hearing.whisper.features import FRAME_RATE
from loudlib._hearing.whisper.thresholds import SPOTTING, STREAMING
from loudlib._hearing.whisper.tokens import UNFINISHED
from scripts.bench.room.acoustics import gain, levelled, reverberated
from scripts.train.adapter import surroundings
from scripts.train.adapter.pool import Clip, Kind
from scripts.train.adapter.voicing import faster, revoiced

_SOURCES = {"recorded": 0.34, "piper": 0.54, "flite": 0.12}
_BEFORE = RATE // 2  # sound that is mixed before a window, for its echo
_SPOTTED, _LONGEST = (
    frames * RATE // FRAME_RATE for frames in (SPOTTING.window, STREAMING.longest)
)
_WHOLE = 0.85  # a word with this much of it in the window is to be written
_ROOMS = 500
_MOST_TAKES = 6


class Spoken(NamedTuple):
    text: str
    start: int  # in samples
    end: int


@dataclass(frozen=True)
class Example:
    kind: str
    sound: Samples
    transcript: list[Spoken] | None  # None where that task is not trained
    spotted: list[Spoken] | None


def _within(said: Sequence[Spoken], size: int, mark: str = "") -> list[Spoken]:
    """`mark` goes between them."""
    found: list[Spoken] = []
    for each in sorted(said, key=lambda each: each.start):
        length = each.end - each.start
        if each.start < -(1 - _WHOLE) * length or each.start > size - RATE // 16:
            continue
        if size - each.start < _WHOLE * length:
            return [*found, Spoken(UNFINISHED, max(each.start, 0), size)]
        if found:
            found[-1] = found[-1]._replace(text=found[-1].text + mark)
        found.append(each)
    return found


def _mix(track: Samples, sound: Samples, at: int) -> None:
    """`at` counts from the start of the window."""
    at += _BEFORE
    part = sound[max(0, -at) : max(0, len(track) - at)]
    track[max(0, at) : max(0, at) + len(part)] += part


class Examples:
    def __init__(self, pool: Sequence[Clip], measured: Sequence[Samples], seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._rooms = [surroundings.room(self._rng) for _ in range(_ROOMS)] + [*measured] * 10
        self._clips: dict[tuple[str, str], list[Clip]] = defaultdict(list)
        for clip in pool:
            self._clips[clip.kind, clip.source].append(clip)
            self._clips[clip.kind, clip.speaker].append(clip)
        self._takes = Counter(clip.text for clip in pool if clip.source == "recorded")
        self._timed = [clip for clip in pool if clip.edges]
        commands = set(clue_phrases())
        self._commands = [clip for clip in pool if clip.kind == "call" and clip.text in commands]
        self._kinds: dict[Callable[[], Example], float] = {
            self._call: 0.38,
            self._run: 0.07,
            self._cut_call: 0.04,
            self._phrase: 0.07,
            self._talk: 0.06,
            self._noise: 0.03,
            self._under_talk: 0.35,
        }

    def draw(self) -> Example:
        return [*self._kinds][self._rng.choice(len(self._kinds), p=[*self._kinds.values()])]()

    def _samples(self, least: float, most: float) -> int:
        return round(self._rng.uniform(least, most) * RATE)

    def _one_of(self, clips: Sequence[Clip]) -> Clip:
        return clips[int(self._rng.integers(len(clips)))]

    def _pick(self, kind: Kind, longest: int = 100 * RATE) -> Clip:
        while True:
            clips = self._clips[kind, self._rng.choice([*_SOURCES], p=[*_SOURCES.values()])]
            if not clips or len((clip := self._one_of(clips)).sound) > longest:
                continue
            # Or the few words that a crowd all say would become the model's guess at anything.
            if kind != "call" or self._rng.random() * self._takes[clip.text] < _MOST_TAKES:
                return clip

    def _voice(self, vocoded: float = 0.4) -> Callable[[Clip], Samples]:
        """One way of speaking, for all that a speaker says in an example."""
        rng = self._rng
        if rng.random() >= vocoded:
            speed = round(float(np.exp(rng.uniform(-0.15, 0.22))), 2)
            return lambda clip: faster(clip.sound, speed)
        effort, child = rng.uniform(0.3, 1) * (rng.random() < 0.7), rng.random() < 0.25
        seed = rng.integers(1 << 30)
        return lambda clip: revoiced(clip.sound, np.random.default_rng(seed), effort, child)

    def _placed(self, size: int, sounds: Sequence[tuple[Samples, int]], near: bool) -> Samples:
        """What one speaker adds to a window."""
        track = np.zeros(_BEFORE + size, np.float32)
        for sound, at in sounds:
            _mix(track, sound, at)
        if near or not track.any():
            return track[_BEFORE:]
        room = self._rooms[self._rng.integers(len(self._rooms))]
        return reverberated(track, room)[_BEFORE : _BEFORE + size]

    def _talker(self, size: int, near: bool, vocoded: float = 0.0) -> Samples:
        """Somebody who never stops."""
        sounds: list[tuple[Samples, int]] = []
        at, voice = -_BEFORE, self._voice(vocoded)
        while at < size:
            clip = self._pick("talk" if self._rng.random() < 0.8 else "remark")
            first = 0 if sounds else int(self._rng.integers(len(clip.sound) - RATE // 10))
            piece = clip.sound[first : first + size - at + RATE // 2]
            sounds.append((voice(replace(clip, sound=piece)), at))
            at += len(sounds[-1][0]) + self._samples(0, 0.2)
        return self._placed(size, sounds, near)

    def _babble(self, size: int, least: int = 1) -> Samples:
        voices = range(self._rng.integers(least, 7))
        return levelled(
            sum((self._talker(size, False) for _ in voices), np.zeros(size, np.float32))
        )

    def _event(self, size: int) -> Samples:
        if self._rng.random() < 0.4:
            return self._placed(size, [(surroundings.music(size, self._rng), 0)], False)
        clip = self._pick("noise")
        first = int(self._rng.integers(max(1, len(clip.sound) - RATE)))
        sound = self._voice(0.6)(replace(clip, sound=clip.sound[first : first + size]))
        return self._placed(size, [(sound, self._samples(0, 0.2))], self._rng.random() < 0.3)

    def _recorded(self, sound: Samples, party: float) -> Samples:
        """`party` is the chance of talk in the background."""
        rng, size = self._rng, len(sound)
        if rng.random() < party:
            sound = sound + self._babble(size) * gain(rng.uniform(-19, -6))
        if rng.random() < 0.12:
            sound = sound + self._event(size) * gain(rng.uniform(-20, -5))
        quiet = rng.uniform(-38, -13) if rng.random() < 0.9 else rng.uniform(-70, -38)
        return surroundings.microphone(sound + surroundings.hiss(size, rng) * gain(quiet), rng)

    def _lead(self) -> int:
        return self._samples(0.05, 0.3) if self._rng.random() < 0.85 else self._samples(0.3, 0.7)

    def _tail(self) -> int:
        return self._samples(0, 0.3) if self._rng.random() < 0.85 else self._samples(0.3, 0.6)

    def _alone(self, size: int, sound: Samples, at: int) -> Samples:
        near, sounds = self._rng.random() < 0.22, [(sound, at)]
        if self._rng.random() < 0.1:  # the last of the word before
            earlier = self._voice(0)(self._pick("call"))
            sounds.append((earlier, -len(earlier) + self._samples(-0.2, 0.04)))
        return self._recorded(self._placed(size, sounds, near), 0.2 if near else 0.65)

    def _call(self) -> Example:
        clip, at = self._pick("call"), self._lead()
        sound = self._voice()(clip)
        said = [Spoken(clip.text, at, at + len(sound))]
        window = self._alone(said[0].end + self._tail(), sound, at)
        return Example(
            f"{clip.source} call", window, said, said if self._rng.random() < 0.15 else None
        )

    def _cut_call(self) -> Example:
        sound, at = self._voice()(self._pick("call")), self._lead()
        size = at + max(RATE // 8, round(len(sound) * self._rng.uniform(0.3, 0.7)))
        return Example("cut", self._alone(size, sound, at), [Spoken(UNFINISHED, at, size)], None)

    def _run(self) -> Example:
        """Calls in one breath, or from players who talk over each other."""
        rng, at, said, parts = self._rng, self._lead(), [], []
        clip, voice, rivals = self._pick("call", RATE), self._voice(0.3), rng.random() < 0.4
        for _ in range(rng.choice([2, 2, 2, 3])):
            sound = voice(clip) * gain(rng.uniform(-3, 2))
            parts.append((sound, at))
            said.append(Spoken(clip.text, at, at + len(sound)))
            if rivals:
                at += round(len(sound) * rng.uniform(0.4, 1.2))
                clip, voice = self._pick("call", RATE), self._voice(0.3)
            else:
                at += len(sound) + self._samples(-0.04, 0.3)
                clip = self._one_of(self._clips["call", clip.speaker])
        size, near = (
            min(max(each.end for each in said) + self._tail(), _LONGEST),
            rng.random() < 0.2,
        )
        speakers = [[each] for each in parts] if rivals else [parts]
        sound = np.sum([self._placed(size, each, near) for each in speakers], axis=0)
        written = _within(said, size, ",")
        return Example("run", self._recorded(sound, 0.5), written, None if rivals else written)

    def _phrase(self) -> Example:
        clip = self._pick(
            "carried" if self._rng.random() < 0.35 else "remark", _LONGEST - RATE // 4
        )
        sound, at = self._voice(0.3)(clip), self._lead()
        end = at + len(sound)
        window = self._alone(end + self._tail(), sound, at)
        called = [Spoken(clip.call, end - len(sound) // 2, end)] if clip.call else []
        return Example("phrase", window, [Spoken(clip.text, at, end)], called)

    def _talk(self) -> Example:
        clip, speed = self._one_of(self._timed), round(float(self._rng.uniform(0.87, 1.2)), 2)
        edges = [round(edge / speed) for edge in clip.edges]
        first = int(self._rng.integers(len(edges) - 2)) * (self._rng.random() < 0.6)
        at = -edges[first] + (self._samples(-0.05, 0.05) if first else self._lead())
        size = min(at + edges[-1] + self._tail(), _LONGEST)
        spans = zip(clip.text.split(), pairwise(edges), strict=True)
        said = [Spoken(word, at + start, at + end) for word, (start, end) in spans]
        size = max(size, RATE // 2)
        return Example(
            "talk", self._alone(size, faster(clip.sound, speed), at), _within(said, size), []
        )

    def _noise(self) -> Example:
        size = self._samples(0.4, 1.4)
        sound = self._event(size) if self._rng.random() < 0.6 else self._babble(size, least=4)
        return Example("noise", self._recorded(sound, 0.3), [], [])

    def _under_talk(self) -> Example:
        """A guess, or none, while others go on giving clues."""
        rng, near, said = self._rng, self._rng.random() < 0.12, []
        under = rng.uniform(-6, 0) if rng.random() < 0.7 else rng.uniform(-16, -6)
        sound = np.zeros(_SPOTTED, np.float32)
        for _ in range(rng.choice([1, 2, 2, 2, 2, 3])):
            sound += self._talker(_SPOTTED, near, 0.12) * gain(under + rng.uniform(-2, 2))
        if rng.random() < 0.8:
            clip = self._pick("call" if rng.random() < 0.93 else "carried", _SPOTTED - RATE // 4)
            if rng.random() < 0.08:
                clip = self._one_of(self._commands)
            guess = self._voice(0.3)(clip)
            at = int(rng.integers(max(1, _SPOTTED - len(guess))))
            if rng.random() < 0.15:
                at = int(rng.choice([0, _SPOTTED]) - len(guess) * rng.uniform(0.3, 0.7))
            sound += self._placed(_SPOTTED, [(guess, at)], near or rng.random() < 0.1)
            said = [Spoken(clip.call or clip.text, at, at + len(guess))]
        return Example("under talk", self._recorded(sound, 0.1), None, _within(said, _SPOTTED))
