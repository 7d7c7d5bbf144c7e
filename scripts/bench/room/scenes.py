"""The scenes by name. Those here are played against a list of unrelated words, all lit."""

import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

import numpy as np

from loudlib._audio.samples import RATE
from loudlib._games.librarians.commands import turn_phrases
from scripts.bench.room.acoustics import levelled, pitched, reverberated
from scripts.bench.room.clue_round import clue_round
from scripts.bench.room.phones import with_phones
from scripts.bench.room.scene import Role, Said, Scene
from scripts.bench.room.stage import PLAYERS, Stage
from scripts.bench.room.turns import deck_cues, deck_turns, turns
from scripts.bench.room.voices import Clip, Voices

_RAISED = ("angry", "shouted")


def build(name: str, voices: Voices, words: int = 100, answers: int = 300, seed: int = 1) -> Scene:
    """The same for a given seed. Scenes whose names begin alike draw the same words."""
    rng = np.random.default_rng([seed, zlib.crc32(name.split("-")[0].encode())])
    return SCENES[name](Stage(voices, words, answers, rng))


def _words(stage: Stage, raised: bool = False) -> list[Clip]:
    clips = (clip for clip in stage.voices.words if clip.text not in turn_phrases())
    return stage.sample([c for c in clips if (c.style in _RAISED) == raised], stage.words)


def _spaced(
    stage: Stage, scene: Scene, clips: Sequence[Clip], role: Role = "answer", near: bool = False
) -> Scene:
    """A word every 1.5 to 2.5 seconds."""
    at = 1.0
    for clip in clips:
        said = stage.place(scene, clip, at, role, near=near)
        at = max(at + stage.rng.uniform(1.5, 2.5), said.end + 0.6)
    return scene


def _listed(stage: Stage, clips: Sequence[Clip], near: bool = False) -> Scene:
    return _spaced(stage, stage.listing([clip.text for clip in clips]), clips, near=near)


def _near(stage: Stage) -> Scene:
    return stage.with_noise(_listed(stage, _words(stage), near=True), -30)


def _loud(stage: Stage) -> Scene:
    return stage.with_noise(_listed(stage, _words(stage, raised=True)), -20)


def _party(stage: Stage) -> Scene:
    return stage.with_babble(_listed(stage, _words(stage)))


def _room(stage: Stage) -> Scene:
    """Two other people talk all the while, each 10 dB down."""
    return stage.with_talkers(_listed(stage, _words(stage)))


def _off_list(stage: Stage) -> Scene:
    clips = _words(stage)
    scene = stage.listing([], avoiding=[clip.text for clip in clips])
    return stage.with_babble(_spaced(stage, scene, clips, "off-list"))


def _talk(stage: Stage, near: bool) -> Scene:
    """Talk, shouting, laughter and music as loud as the players, for two seconds a word."""
    scene, at = stage.listing([]), 1.0
    for clip in stage.endless([*stage.voices.background, *stage.team_talk()]):
        if at > 2 * stage.words:
            break
        at = stage.place(scene, clip, at, "talk", near=near).end + stage.rng.uniform(0.2, 1.0)
    return stage.with_noise(scene, -30 if near else -20)


def _talk_in_turns(stage: Stage) -> Scene:
    scene = _talk(stage, near=False)
    return replace(scene, cues=deck_cues(stage, 60 * scene.minutes))


def _commands(stage: Stage) -> Scene:
    """At a party. Nearly all are synthetic, so their pitch is varied."""

    def take(number: int, phrase: str) -> Clip:
        clip = stage.voices.synthetic(f"{phrase}{'!.'[number // 3 % 2]}", number)
        sound = pitched(clip.read(), stage.rng.uniform(-2, 3))
        return replace(clip, text=phrase, read=lambda: sound)

    real = [clip for clip in stage.voices.words if clip.text in turn_phrases()]
    phrases = islice(stage.endless(turn_phrases()), stage.words // 2)
    clips = [*real, *(take(number, phrase) for number, phrase in enumerate(phrases))]
    return stage.with_babble(_spaced(stage, stage.listing([]), clips, "command"))


def _sentence(stage: Stage) -> Scene:
    """Close up, the answer ends a short sentence."""
    clips = stage.shuffled(stage.voices.sentences)[: stage.words]
    scene = stage.listing([clip.text.split()[-1] for clip in clips])
    _spaced(stage, scene, clips, "talk", near=True)
    scene.said += [replace(said, text=said.text.split()[-1], role="answer") for said in scene.said]
    return stage.with_noise(scene, -30)


def _overlap(stage: Stage) -> Scene:
    """Across a quiet room, a second player starts halfway through the first one's word."""
    clips, at = _words(stage), 1.0
    scene = stage.listing([clip.text for clip in clips])
    for n, (first, second) in enumerate(zip(clips[::2], clips[1::2], strict=False)):
        one = stage.place(scene, first, at, player=n % PLAYERS, groups=("first",))
        halfway = (one.start + one.end) / 2
        other = stage.place(scene, second, halfway, player=(n + 1) % PLAYERS, groups=("second",))
        at = max(one.end, other.end) + stage.rng.uniform(1.0, 1.5)
    return stage.with_noise(scene, -20)


def _rapid(stage: Stage) -> Scene:
    """Close up, one speaker reels off two to five words in a breath."""
    spoken = Counter(clip.speaker for clip in stage.voices.words)
    reader = max(spoken, key=spoken.__getitem__)
    clips = stage.shuffled([c for c in stage.voices.words if c.speaker == reader])[: stage.words]
    scene, at, left = stage.listing([clip.text for clip in clips]), 1.0, 2
    for clip in clips:
        at = stage.place(scene, clip, at, near=True, player=0).end + stage.rng.uniform(-0.05, 0.1)
        at, left = (at, left - 1) if left else (at + 1.2, int(stage.rng.integers(1, 5)))
    return stage.with_noise(scene, -30)


def _announcer(stage: Stage) -> Scene:
    """Across a quiet room, under our own voice, which keeps naming answers and commands."""
    scene = stage.with_noise(_listed(stage, _words(stage)), -20)
    spoken = {said.text for said in scene.said}
    names = [answer.name for answer in scene.cues[0].category.answers]
    unspoken = stage.endless([name for name in names if name not in spoken][:8] or ["nothing"])
    played, at = np.zeros_like(scene.sound), 0.5
    for line in stage.endless(
        ("A bonus token for {}.", "To stop the clock, say challenge.", "{}.")
    ):
        text = line.format(next(unspoken))
        sound, first = stage.voices.synthetic(text, 0).sound(), round(at * RATE)
        if first + len(sound) > len(played):
            break
        played[first : first + len(sound)] = sound
        scene.lines.append(Said(text, at, at + len(sound) / RATE))
        at = scene.lines[-1].end + stage.rng.uniform(0.3, 0.8)
    echo = np.pad(reverberated(levelled(played), stage.room(0)), (RATE // 25, 0))
    scene.sound += echo[: len(played)]
    scene.played = played
    return scene


def _decoders_phone(stage: Stage) -> Scene:
    return with_phones(clue_round(stage, 0), 1, 15, 0.2, stage.voices.rooms, stage.rng)


def _four_phones(stage: Stage) -> Scene:
    return with_phones(_party(stage), PLAYERS, 15, 0.2, stage.voices.rooms, stage.rng)


SCENES: dict[str, Callable[[Stage], Scene]] = {
    "near": _near,
    "loud": _loud,
    "party": _party,
    "party-phones": _four_phones,
    "room": _room,
    "turn": turns,
    "turn-strays": partial(turns, strays=True),
    "turn-deck": deck_turns,
    "off-list": _off_list,
    "talk": partial(_talk, near=False),
    "talk-near": partial(_talk, near=True),
    "talk-deck": _talk_in_turns,
    "clue": partial(clue_round, nearer=0),
    "clue-nearer": partial(clue_round, nearer=10),
    "clue-deck": partial(clue_round, nearer=10, whole_deck=True),
    "clue-sentence": partial(clue_round, nearer=10, in_sentences=True),
    "clue-phone": _decoders_phone,
    "commands": _commands,
    "sentence": _sentence,
    "overlap": _overlap,
    "rapid": _rapid,
    "announcer": _announcer,
}
