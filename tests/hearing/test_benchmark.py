"""The benchmark must score fairly, or its figures mean nothing."""

from dataclasses import replace

import numpy as np
import pytest
import soundfile

from loudlib._audio.samples import RATE, silence
from loudlib._hearing.engine import Heard
from scripts.bench.room import pacing, scenes, scoring, stream, voices
from scripts.bench.room.scene import Cue, Said, Scene, category_of

CUE = Cue(category_of(["cat", "dog", "owl"]), ("challenge",))
BEEP = np.sin(np.arange(RATE // 2, dtype=np.float32) / 9)


class Beeper:
    def voices(self):
        return ["one", "two", "three"]

    def render(self, text, name):
        return BEEP


def score(said, heard, cue=CUE):
    scene = Scene([cue], silence(60), [Said(text, at, at + 0.5, *more) for text, at, *more in said])
    reports = [stream.Report(each, each.end + 0.3, cue) for each in heard]
    return scoring.score(scene, stream.Run(reports, 0))


def test_each_word_is_right_wrong_asked_about_or_missed():
    said = [("cat", 1), ("dog", 3), ("owl", 5), ("cat", 7)]
    heard = [Heard("cat", 1, 1.5), Heard("owl", 3, 3.5), Heard("owl", 5, 5.5, doubtful=True)]
    figures = score(said, heard)["all"]
    assert [figures[key] for key in ("right", "wrong", "asked", "median_ms")] == [25, 25, 25, 300]


def test_a_word_doubted_twice_is_false_but_one_that_talk_really_holds_is_not():
    heard = [Heard("dog", at, at + 0.5, doubtful=True) for at in (1, 3, 20)]
    heard += [Heard("challenge", 30, 31), Heard("cat", 40, 40.5)]
    figures = score([("her cats are out", 40, "talk")], heard)["all"]
    assert (figures["false_per_minute"], figures["false_commands"]) == (2, 1)


def test_an_unlit_word_taken_for_a_lit_one_is_bent():
    said = [("owl", at, "answer", ("unlit",)) for at in (1, 3)]
    rows = score(said, [Heard("cat", 1, 1.5), Heard("dog", 3, 3.5)], replace(CUE, lit="CTP"))
    assert (rows["unlit"]["wrong"], rows["unlit"]["bent"]) == (100, 50)


def test_only_the_secret_is_caught_in_shout_the_clue():
    said = [("fowl", 1, "off-list"), ("dog", 4, "off-list"), ("owl", 7, "guess")]
    heard = [Heard("owl", 1, 1.5), Heard("cat", 4, 4.5), Heard("owl", 7, 7.5)]
    rows = score(said, heard, replace(CUE, secret="owl"))
    assert (rows["all"]["right"], rows["all"]["false_catches_in_5_min"]) == (100, 5)
    assert rows["off-list"]["accepted"] == 50


def test_the_letters_move_when_the_word_is_heard_or_at_the_latest_when_due():
    pacer, moved = pacing.Pacer(3 * RATE, [(0, ""), (1, "cat"), (2, "dog")], pacing.Pace()), []
    for _ in pacer.blocks():
        if pacer.next_cue():
            moved.append(pacer.spoken)
        if pacer.spoken == 0.5:
            pacer.heard("Cat")
    assert moved == [0.02, 0.52, 2]


def test_every_recording_is_in_one_part_and_no_speaker_in_two(tmp_path):
    soundfile.write(tmp_path / "beep.wav", BEEP, RATE)
    rows = [f"beep.wav\t{('cat', 'a big dog')[n % 2]}\tp{n % 30}\tcrowd" for n in range(300)]
    (tmp_path / "words.tsv").write_text("\n".join(["file\ttext\tspeaker\tsource", *rows]))
    (tmp_path / "noise.tsv").write_text("file\tkind\ttext\nbeep.wav\tbabble\t\n")
    tune, report = (voices.recorded([tmp_path], part).words for part in ("tune", "report"))
    assert len(tune) + len(report) == 300
    assert not {clip.speaker for clip in tune} & {clip.speaker for clip in report}


@pytest.mark.parametrize("name", ["near", "off-list", "talk", "clue", "commands", "overlap"])
def test_a_scene_repeats_and_keeps_its_dry_voices(name):
    words = voices.synthetic(Beeper(), "report", [f"{a}{b}ing" for a in "bdfg" for b in "aeiou"])
    scene, again = (scenes.build(name, words, words=4, answers=4) for _ in range(2))
    assert np.array_equal(scene.sound, again.sound)
    first = scene.said[0]
    assert np.array_equal(
        scene.dry_track(first.player)[round(first.start * RATE) :][:9], first.dry[:9]
    )
