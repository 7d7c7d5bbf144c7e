"""A floor under the hearing of real people. Their recordings are not part of this project."""

from pathlib import Path

import numpy as np
import pytest

from loudlib._audio.samples import RATE, read_sound, silence
from loudlib._lists.library import Library
from scripts.bench.room import scenes, scoring, split, voices
from scripts.bench.room.acoustics import levelled, pink
from scripts.bench.room.pacing import Pace
from scripts.bench.room.scene import Cue, Scene, category_of
from scripts.bench.room.stream import stream

FOLDERS = [Path(__file__).parents[3] / "shared" / name for name in ("voices", "voices-many")]
NO_WORDS = ("sneeze", "cough", "dog", "baby", "laughter", "clapping", "scream")
pytestmark = pytest.mark.skipif(not all(map(Path.is_dir, FOLDERS)), reason="no recordings")


@pytest.fixture(scope="module")
def animals():
    return Library(dropped_in=False).get("animals")


def word(name):
    return read_sound(FOLDERS[0] / "words" / f"{name}.ogg")


def counted(engine, category, sounds, lit="", pause=0.55):
    spaced = [part for sound in sounds for part in (sound, silence(pause))]
    scene = Scene([Cue(category, (), lit=lit)], np.concatenate([silence(7), *spaced, silence(1)]))
    reports = stream(engine, scene, Pace(hurried=False)).reports
    return [each.heard.text for each in reports if not each.heard.doubtful]


@pytest.mark.parametrize(("name", "floor"), [("near", 80), ("party", 55)])
def test_many_speakers_are_heard(whisper_engine, name, floor):
    scene = scenes.build(name, voices.recorded(FOLDERS, "report"), words=25)
    figures = scoring.score(scene, stream(whisper_engine, scene, Pace(hurried=False)))["all"]
    assert figures["right"] >= floor
    assert figures["wrong"] <= 8
    assert figures["false_commands"] == 0


def test_sounds_that_are_no_words_give_nothing(whisper_engine, animals):
    clips = {row.style: row.path for row in split.noises(FOLDERS) if row.style in NO_WORDS}
    assert len(clips) == len(NO_WORDS)
    sounds = [levelled(read_sound(path))[: 2 * RATE] for path in clips.values()]
    hiss = pink(2 * RATE, -10, np.random.default_rng(0))
    assert counted(whisper_engine, animals, [*sounds, hiss], "BCH") == []


@pytest.mark.parametrize("times", [1, 2])
def test_lit_letters_bend_no_clear_word(whisper_engine, animals, times):
    rhymes = [word(f"art4apps/{name}") for name in ("hat", "boat", "snack") for _ in range(times)]
    assert counted(whisper_engine, animals, rhymes, "CGS") == []


def test_words_reeled_off_all_count(whisper_engine, animals):
    names = "camel frog goat shark snail spider swan crab".split()
    sounds = [word(f"art4apps/{name}")[RATE // 10 : -RATE // 10] for name in names]
    assert counted(whisper_engine, animals, sounds, pause=0) == names


TOO_CLOSE = pytest.mark.xfail(reason="the second word counts less than half the time")


@pytest.mark.parametrize("later", [0.4, pytest.param(0.3, marks=TOO_CLOSE)])
def test_two_players_at_once_both_count(whisper_engine, later):
    first, second = (levelled(word(name)) for name in ("art4apps/camel", "gcompris/brazil"))
    both = Scene([])
    both.mix(first, 0)
    both.mix(second, later)
    listed = category_of("camel spider Brazil Canada frog yellow".split())
    assert counted(whisper_engine, listed, [both.sound]) == ["camel", "Brazil"]
