"""Turns of Really Loud Librarians at a party, with players who say a missed word again.

The letters are set for each shout, and the room for its second saying is always left, so that every
engine gets the same first sayings.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from loudlib._games.librarians.commands import turn_phrases
from loudlib._games.librarians.rules.track import TRACK, lit_letters
from loudlib._lists.library import Library
from loudlib._words.category import Category
from loudlib._words.matcher import Matcher
from loudlib._words.spelling import letter_of
from scripts.bench.room.acoustics import pitched
from scripts.bench.room.scene import Again, Cue, Role, Scene
from scripts.bench.room.stage import PLAYERS, Stage
from scripts.bench.room.voices import Clip

# Those of which many answers were recorded, with lists from 250 to 3,000 long.
_CATEGORIES = """
    animals foods countries camping-gear things-that-break things-in-a-park things-on-a-farm
    things-you-throw things-in-a-forest things-that-are-soft things-made-of-wood things-at-the-beach
    """.split()
_WORDS_A_TURN = 12
_UNLIT = 0.1  # of the shouts
_TALK = 0.2  # of the pauses


def turns(stage: Stage, strays: bool = False) -> Scene:
    """Every kind of speaker, on a list of unrelated words. It lacks what `strays` shout."""
    clips = stage.sample(_playable(stage), stage.words)
    texts = [clip.text for clip in clips]
    (cue,) = (stage.listing([], avoiding=texts) if strays else stage.listing(texts)).cues
    return _played(stage, [(clip, cue.category) for clip in clips], strays)


def deck_turns(stage: Stage) -> Scene:
    """On the deck's own categories, with a stray word after every third answer."""
    clips, library, shouts = _playable(stage), Library(dropped_in=False), []
    for category in map(library.get, stage.endless(_CATEGORIES)):
        forms = {form.lower() for answer in category.answers for form in answer.forms}
        fitting = [clip for clip in clips if clip.text in forms]
        if len({clip.text for clip in fitting}) >= _WORDS_A_TURN // 2:
            others = (c for c in stage.sample(clips, 50) if not _matcher(category).find(c.text))
            for number, clip in enumerate(stage.sample(fitting, _WORDS_A_TURN), 1):
                shouts += [(clip, category)] + [(next(others), category)] * (number % 3 == 0)
        if len(shouts) >= stage.words or not clips:
            break
    return _played(stage, shouts[: stage.words])


def deck_cues(stage: Stage, seconds: float) -> list[Cue]:
    """Another of the deck's categories, and other letters, every twenty seconds."""
    categories = map(Library(dropped_in=False).get, stage.endless(_CATEGORIES))
    rings = map(lit_letters, stage.endless(range(len(TRACK))))
    times = range(0, int(seconds), 20)
    return [Cue(next(categories), turn_phrases(), at, next(rings)) for at in times]


_matcher = cache(Matcher)


def _playable(stage: Stage) -> list[Clip]:
    words = stage.voices.words
    return [c for c in words if letter_of(c.text) in TRACK and c.text not in turn_phrases()]


def _played(stage: Stage, shouts: list[tuple[Clip, Category]], strays: bool = False) -> Scene:
    scene, talk, at = Scene([]), stage.endless(stage.team_talk()), 0.0
    for clip, category in shouts:
        listed = not strays and bool(_matcher(category).find(clip.text))
        lit = stage.rng.random() >= (_UNLIT if listed else 0.5)
        rings = map(lit_letters, stage.shuffled(range(len(TRACK))))
        letters = next(each for each in rings if (letter_of(clip.text) in each) == lit)
        scene.cues.append(Cue(category, turn_phrases(), at, letters))
        role: Role = "off-list" if not listed else "answer" if lit else "unlit"
        at = _shout(stage, scene, clip, role, at + 0.5, talk)
    return stage.with_babble(scene)


def _shout(
    stage: Stage, scene: Scene, clip: Clip, role: Role, at: float, talk: Iterator[Clip]
) -> float:
    """Gives the time by which it is over. Nobody repeats a word on an unlit letter."""
    rng, player = stage.rng, int(stage.rng.integers(PLAYERS))
    said = last = stage.place(scene, clip, at, role, player=player)
    if role != "unlit":
        aside, at = Scene([]), said.end + rng.uniform(1.2, 2.0)
        again = stage.place(aside, _another_take(stage, clip), 0, role, player=player)
        last = replace(again, start=at, end=at + again.end)
        scene.again.append(Again(said, last, aside.sound))
        scene.mix(0 * aside.sound, at)
    at = last.end + rng.uniform(0.8, 1.2)
    if rng.random() < _TALK:
        other = (player + 1) % PLAYERS
        at = stage.place(scene, next(talk), at, "talk", decibels=-3, player=other).end + 0.3
    return at


def _another_take(stage: Stage, clip: Clip) -> Clip:
    """Few speakers recorded a word twice, so most are the same take, a little higher or lower."""
    same = (clip.text, clip.speaker, clip.style)
    takes = [c for c in stage.voices.words if (c.text, c.speaker, c.style) == same and c != clip]
    if takes:
        return stage.shuffled(takes)[0]
    sound = pitched(clip.read(), stage.rng.uniform(-1, 1))
    return replace(clip, read=lambda: sound)
