"""The players, rooms and noise that every scene draws on."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

import numpy as np

from loudlib._audio.samples import RATE, Samples
from loudlib._games.librarians.commands import turn_phrases
from loudlib._words.matcher import Matcher
from scripts.bench.room.acoustics import gain, levelled, pink, reverberated
from scripts.bench.room.scene import Cue, Role, Said, Scene, category_of
from scripts.bench.room.voices import TEAM_TALK, Clip, Voices, deck_words, in_part

T = TypeVar("T")
PLAYERS = 4
_LONGEST = 10 * RATE  # or one meeting would be most of a scene
_TALK = ("conversation", "speech", "laughter", "crowd")


class Stage:
    """`words` is the size of a scene, and `answers` the length of a list of unrelated words."""

    def __init__(self, voices: Voices, words: int, answers: int, rng: np.random.Generator) -> None:
        self.voices, self.words, self.answers, self.rng = voices, words, answers, rng

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return [items[at] for at in self.rng.permutation(len(items))]

    def endless(self, items: Sequence[T]) -> Iterator[T]:
        """Each once, before any comes again."""
        while items:
            yield from self.shuffled(items)

    def sample(self, clips: Sequence[Clip], count: int) -> list[Clip]:
        """From every source and style, and from every word before any is taken twice.

        A group's share is the cube root of its number of words, so that neither one reader of
        500 words nor a crowd that says "cat" makes the figure alone.
        """
        pools = [self._varied(group) for group in _grouped(clips, lambda clip: clip.group).values()]
        if not pools:
            return []
        weights = np.cbrt([size for size, _ in pools])
        ends = np.round(count * np.cumsum(weights) / weights.sum()).astype(int)
        shares = zip(pools, np.diff(ends, prepend=0), strict=True)
        return self.shuffled([clip for (_, pool), n in shares for clip in islice(pool, n)])

    def _varied(self, clips: Sequence[Clip]) -> tuple[int, Iterator[Clip]]:
        takes = [self.endless(each) for each in _grouped(clips, lambda clip: clip.text).values()]
        return len(takes), map(next, self.endless(takes))

    def listing(self, spoken: Sequence[str], avoiding: Sequence[str] = ()) -> Scene:
        """An empty scene whose list is these words, filled up with unrelated ones."""
        spare = self.shuffled(self.voices.unspoken)
        if len(spare) < self.answers:
            spare += self.shuffled(deck_words())
        avoided = Matcher(category_of(tuple(avoiding)))
        listed = dict.fromkeys(spoken)
        fill = (word for word in spare if word not in listed and not avoided.find(word))
        answers = [*listed, *islice(fill, max(0, self.answers - len(listed)))]
        return Scene([Cue(category_of(sorted(answers)), turn_phrases())])

    def place(
        self,
        scene: Scene,
        clip: Clip,
        at: float,
        role: Role = "answer",
        *,
        near: bool = False,
        decibels: float = 0.0,
        player: int | None = None,
        groups: tuple[str, ...] = (),
    ) -> Said:
        """Each player stands in one place. Unless `near`, it is across a room."""
        player = int(self.rng.integers(PLAYERS)) if player is None else player
        dry = clip.sound()[:_LONGEST] * gain(decibels + self.rng.uniform(-2, 2))
        scene.mix(dry if near else reverberated(dry, self.room(player)), at)
        end, groups = at + len(dry) / RATE, (clip.group, *groups)
        said = Said(clip.text, at, end, role, groups, player, dry, clip.speaker)
        scene.said.append(said)
        return said

    def room(self, player: int) -> Samples:
        return self.voices.rooms[player % len(self.voices.rooms)]

    def team_talk(self) -> list[Clip]:
        lines = (line for line in TEAM_TALK if in_part(line, self.voices.part))
        return [self.voices.synthetic(line, n) for n, line in enumerate(lines)]

    def with_noise(self, scene: Scene, decibels: float) -> Scene:
        scene.sound += pink(len(scene.sound), decibels, self.rng)
        return scene

    def with_babble(self, scene: Scene) -> Scene:
        """A party, 10 dB under the players: recorded babble, and two people talking nearby."""
        background, size = self.voices.background, len(scene.sound)
        talk = [clip for clip in background if clip.style.startswith(_TALK)]
        crowd = [clip for clip in background if clip.style == "babble"]
        layers = [self._unbroken(clips, size) for clips in (crowd, crowd, talk, talk) if clips]
        if layers:
            scene.sound += levelled(np.sum(layers, axis=0)) * gain(-10)
        return self.with_noise(scene, -30)

    def with_talkers(self, scene: Scene) -> Scene:
        talk = [clip for clip in self.voices.background if clip.style.startswith("speech")]
        for _ in range(2 if talk else 0):
            scene.sound += levelled(self._unbroken(talk, len(scene.sound))) * gain(-10)
        return self.with_noise(scene, -30)

    def _unbroken(self, clips: Sequence[Clip], size: int) -> Samples:
        layer, at = np.zeros(size, np.float32), 0
        for clip in self.endless(clips):
            if at >= size:
                break
            dry = clip.sound()
            dry = dry[self.rng.integers(len(dry) // 4) :]  # so that a short clip does not loop
            wet = reverberated(dry, self.room(int(self.rng.integers(PLAYERS))))[: size - at]
            layer[at : at + len(wet)] += wet
            at += len(dry)
        return layer


def _grouped(clips: Sequence[Clip], by: Callable[[Clip], str]) -> dict[str, list[Clip]]:
    groups = defaultdict(list)
    for clip in clips:
        groups[by(clip)].append(clip)
    return groups
