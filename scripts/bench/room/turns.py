"""Turns of Really Loud Librarians at a party, on the deck's own categories.

The chain moves as if every fair word had counted, so that each engine gets the same sound.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from loudlib._games.librarians.commands import turn_phrases
from loudlib._games.librarians.rules.track import TRACK, lit_letters
from loudlib._lists.library import Library
from loudlib._words.category import Category
from loudlib._words.spelling import letter_of
from scripts.bench.room.scene import Cue, Scene
from scripts.bench.room.stage import PLAYERS, Stage
from scripts.bench.room.voices import Clip

# Those of which many answers were recorded, with lists from 250 to 3,000 long.
_CATEGORIES = """
    animals foods countries camping-gear things-that-break things-in-a-park things-on-a-farm
    things-you-throw things-in-a-forest things-that-are-soft things-made-of-wood things-at-the-beach
    """.split()
_WORDS_A_TURN = 12
_UNLIT = 0.15  # of the words
_RUNS = 0.25  # of the words follow another in one breath
_TALK = 0.25  # of the pauses
_SCREEN = 1.2  # seconds after a word by which the letters have moved, if it is not heard sooner


@dataclass(frozen=True)
class _Shout:
    answer: str
    takes: list[Clip]

    @property
    def letter(self) -> str:
        return letter_of(self.takes[0].text)


def turns(stage: Stage, told: bool) -> Scene:
    """Unless `told`, the sound is the same but the engine knows nothing of the letters."""
    scene, talk = Scene([]), stage.endless(stage.team_talk())
    for category, shouts in stage.endless(_playable(stage)):
        if (left := stage.words - sum(said.role == "answer" for said in scene.said)) <= 0:
            break
        _turn(stage, scene, category, stage.shuffled(shouts), min(left, _WORDS_A_TURN), talk)
    if not told:
        scene.cues = [replace(cue, lit="", used=()) for cue in scene.cues]
    return stage.with_babble(scene)


def unlisted_turns(stage: Stage) -> Scene:
    """Half as many words, each of which the category turns out to lack."""
    stage.words //= 2
    scene = turns(stage, told=True)
    spoken = {said.text for said in scene.said if said.role == "answer"}

    @cache
    def lacking(category: Category) -> Category:
        kept = (each for each in category.answers if spoken.isdisjoint(map(str.lower, each.forms)))
        return replace(category, answers=tuple(kept))

    scene.cues = [replace(cue, category=lacking(cue.category), used=()) for cue in scene.cues]
    scene.said = [replace(s, role="off-list") if s.role == "answer" else s for s in scene.said]
    return scene


def _playable(stage: Stage) -> list[tuple[Category, list[_Shout]]]:
    takes: dict[str, list[Clip]] = {}
    for clip in stage.voices.words:
        takes.setdefault(clip.text, []).append(clip)
    library, found = Library(dropped_in=False), []
    for category in map(library.get, _CATEGORIES):
        recorded = {
            answer.name: takes[form.lower()]
            for answer in category.answers
            for form in reversed(answer.forms)
            if form.lower() in takes
        }
        if len(recorded) >= _WORDS_A_TURN:
            found.append((category, [_Shout(*each) for each in recorded.items()]))
    return found


def _turn(
    stage: Stage,
    scene: Scene,
    category: Category,
    unsaid: list[_Shout],
    words: int,
    talk: Iterator[Clip],
) -> None:
    rng, at = stage.rng, max((said.end + 2 for said in scene.said), default=0.0)
    chain, player, in_a_run = int(rng.integers(len(TRACK))), 0, False
    cue = Cue(category, turn_phrases(), at, lit=lit_letters(chain))
    scene.cues.append(cue)
    at += 1.0
    for _ in range(words):
        aimed = in_a_run or rng.random() >= _UNLIT
        if aimed and not _on(unsaid, cue.lit):  # the team is stuck, and the chain is moved on
            ahead = (chain + step for step in range(len(TRACK)))
            chain = next((each for each in ahead if _on(unsaid, lit_letters(each))), chain)
            cue = replace(cue, at=at, after="", lit=lit_letters(chain))
            scene.cues.append(cue)
            at += 0.5
        shout = next((each for each in unsaid if (each.letter in cue.lit) == aimed), unsaid[0])
        unsaid.remove(shout)
        fair = shout.letter in cue.lit
        player = player if in_a_run else int(rng.integers(PLAYERS))
        groups = ("in a run" if in_a_run else "lit",) if fair else ("unlit",)
        said = stage.place(scene, stage.shuffled(shout.takes)[0], at, player=player, groups=groups)
        if fair:
            chain += cue.lit.index(shout.letter) + 1
            used, lit = (*cue.used, shout.answer), lit_letters(chain)
            cue = replace(cue, at=said.end + _SCREEN, after=said.text, lit=lit, used=used)
            scene.cues.append(cue)
        in_a_run = fair and bool(_on(unsaid, cue.lit)) and rng.random() < _RUNS
        at = said.end + (rng.uniform(0.05, 0.2) if in_a_run else _SCREEN + rng.uniform(0, 0.8))
        if not in_a_run and rng.random() < _TALK:
            other = (player + 1) % PLAYERS
            remark = stage.place(scene, next(talk), at - 0.7, "talk", decibels=-3, player=other)
            at = max(at, remark.end + rng.uniform(-0.2, 0.6))


def _on(shouts: list[_Shout], letters: str) -> list[_Shout]:
    return [shout for shout in shouts if shout.letter in letters]
