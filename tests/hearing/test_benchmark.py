"""The benchmark must score fairly, or its figures mean nothing."""

from dataclasses import replace

import numpy as np
import pytest
import soundfile

from loudlib._audio.samples import RATE, silence
from loudlib._hearing.engine import Heard
from scripts.bench.room import pacing, scenes, scoring, stream, voices
from scripts.bench.room.oracle import Oracle
from scripts.bench.room.scene import Again, Cue, Said, Scene, category_of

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


def test_a_word_that_talk_really_holds_is_not_false():
    heard = [Heard("dog", 1, 1.5), Heard("challenge", 30, 31), Heard("cat", 40, 40.5)]
    figures = score([("her cats are out", 40, "talk")], heard)["all"]
    assert (figures["false_per_minute"], figures["false_commands"]) == (2, 1)


def test_an_unlit_word_taken_for_a_lit_one_is_bent():
    said = [("owl", at, "unlit") for at in (1, 3)]
    row = score(said, [Heard("cat", 1, 1.5), Heard("dog", 3, 3.5)], replace(CUE, lit="CTP"))["all"]
    assert (row["wrong"], row["bent"]) == (100, 50)


class Scripted(Oracle):
    """Reports these, whatever the sound."""

    def __init__(self, *heard):
        self.settled, self._heard = 0.0, list(heard)

    def feed(self, samples, behind=0.0):
        self.settled += len(samples) / RATE
        due = self._heard and self._heard[0].end < self.settled
        return [self._heard.pop(0)] if due else []


def test_only_a_missed_word_is_said_again_and_the_referee_has_the_last_word():
    said = [Said(text, at, at + 0.5) for text, at in (("cat", 1), ("dog", 5), ("owl", 9))]
    again = [Again(s, replace(s, start=s.start + 2, end=s.end + 2), BEEP) for s in said]
    scene = Scene([CUE], silence(13), said, again)
    engine = Scripted(Heard("cat", 1, 1.5), Heard("dog", 7, 7.5), Heard("not owl", 9, 9.5))
    run = stream.stream(engine, scene, pacing.Pace())
    figures = scoring.score(scene, run)["all"]
    assert [each.first.text for each in run.repeated] == ["dog", "owl"]
    assert (figures["right"], figures["right_by_second"]) == (33.3, 66.7)


def test_only_the_secret_is_caught_in_shout_the_clue():
    said = [Said("fowl", 1, 1.5, "off-list"), Said("dog", 4, 4.5, "off-list")]
    scene = Scene([replace(CUE, secret="owl")], silence(10), [*said, Said("owl", 7, 7.5, "guess")])
    engine = Scripted(Heard("owl", 1, 1.5), Heard("cat", 4, 4.5), Heard("owl", 7, 7.5))
    rows = scoring.score(scene, stream.stream(engine, scene, pacing.Pace()))
    assert (rows["all"]["right"], rows["off-list"]["wrong"]) == (100, 50)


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
