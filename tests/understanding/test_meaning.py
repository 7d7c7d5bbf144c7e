"""The sentence model, its examples and its fitting."""

import shutil
import sys

import numpy as np
import pytest

from loudlib._models.catalogue import known_model
from loudlib._party.sentence_model import open_encoder, open_meanings
from loudlib._system.trouble import Trouble
from loudlib._understanding.head import Head
from loudlib._understanding.meaning import LIKELY, SURE, WEIGHTS, Meanings, example_lines
from scripts.train.meanings.examples import FOLDER, fingerprint, read_examples
from scripts.train.meanings.network import Options, fit

RULINGS = ["stand", "strike", "remove", "count", "fix", "hear_again", "undo"]
SET_UP = """ready category pick quit seconds shorter longer quieter louder music_on music_off
    honour_on honour_off kids_on kids_off other_game""".split()
CLUE_ROUND = ["challenge", "pause", "pass"]


@pytest.fixture(scope="session")
def meanings():
    return open_meanings(fetch=True)


def test_the_weights_were_fitted_to_these_examples():
    with np.load(str(WEIGHTS)) as weights:
        assert weights["examples"] == fingerprint(), "Run python -m scripts.train.fit_meanings"
    assert len(WEIGHTS.read_bytes()) < 2_200_000


@pytest.mark.parametrize(
    ("line", "among", "meant"),
    [
        ("That one doesn't count, he said it", RULINGS, "strike"),
        ("Yeah, fair enough, take it off", RULINGS, "strike"),
        ("Oh come on, give it to them", RULINGS, "count"),
        ("Oh, just leave the thing as it is", RULINGS, "stand"),
        ("not yet", ["yes", "no"], "no"),
        ("go on then", ["yes", "no"], "yes"),
        ("go on then", SET_UP, "ready"),
        ("no honour rules", SET_UP, "honour_off"),
        ("Could we get the honor rules switched on?", SET_UP, "honour_on"),
        ("change the volume down", SET_UP, "quieter"),
        ("make turns bit shorter", SET_UP, "shorter"),
        ("Could we have 35 seconds a go?", SET_UP, "seconds"),
        ("Something about volcanoes for Wilfred", SET_UP, "category"),
        ("You said the word!", CLUE_ROUND, "challenge"),
    ],
)
def test_a_request_is_understood(meanings, line, among, meant):
    assert meanings.weigh(line, among)[meant] >= SURE


@pytest.mark.parametrize(
    ("line", "among"),
    [
        ("we don't want birds", SET_UP),
        ("do you want a drink?", SET_UP),
        ("Are you ready, Sam?", SET_UP),
        ("don't quit", SET_UP),
        ("what's the score?", SET_UP),  # not on offer
        ("another word for it", CLUE_ROUND),
        ("paws", CLUE_ROUND),
        ("the opposite of stop", CLUE_ROUND),
        ("", SET_UP),
        ("?! 🎉", SET_UP),
        ("ペンギン", SET_UP),
        pytest.param("banana " * 100_000, SET_UP, id="many words"),
        pytest.param("x" * 100_000, SET_UP, id="a long word"),
    ],
)
def test_talk_asks_for_nothing(meanings, line, among):
    assert sum(meanings.weigh(line, among).values()) < LIKELY


def test_the_answer_is_about_what_is_on_offer(meanings):
    weights = meanings.weigh("turn it down", ["quieter", "louder", "juggle"])
    assert list(weights) == ["quieter", "louder", "juggle"]
    assert weights["juggle"] == 0 and sum(weights.values()) <= 1
    assert meanings.weigh("turn it down", []) == {}


def test_typing_and_both_engines_are_alike(meanings):
    lines = ["Let’s do 30 seconds!", "let's do thirty seconds", "LETS DO [unk] THIRTY SECONDS"]
    first, *others = (meanings.weigh(line, SET_UP) for line in lines)
    assert others == [first, first]


def test_a_topic_is_nearest_to_its_category(meanings):
    titles = ["Birds", "Movies", "Capital cities"]
    assert np.argmax(meanings.nearest("films", titles)) == 1
    assert meanings.nearest("birds", titles)[0] == pytest.approx(1, abs=1e-4)


def test_example_lines_are_plain():
    for path in FOLDER.glob("*.txt"):
        lines = example_lines(path.stem)
        assert len(lines) >= 5 and not set("{#") & set("".join(lines)), path.name
    assert example_lines("yes")[0] == "yes"
    assert example_lines("juggle") == ()


def test_there_is_no_model_without_onnxruntime(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    assert open_meanings(fetch=True) is None


def test_a_missing_or_damaged_model_is_done_without(meanings, monkeypatch, tmp_path):
    model = known_model("meaning")
    sound = model.folder
    monkeypatch.setenv("LOUDLIB_CACHE", str(tmp_path))
    assert open_meanings(fetch=False) is None
    shutil.copytree(sound, model.folder)
    assert open_meanings(fetch=False)
    (model.folder / "onnx/model_quantized.onnx").write_bytes(b"cut short")
    assert open_meanings(fetch=False) is None


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(FOLDER / "slots", tmp_path / "slots")
    (tmp_path / "talk").mkdir()
    (tmp_path / "talk/all.txt").write_text("{word}\nit's raining\nwho wants tea\nnice hat {name}")
    return tmp_path


def test_a_new_file_is_a_new_meaning_and_fitting_is_repeatable(meanings, folder):
    (folder / "juggle.txt").write_text("# in: circus\njuggle\ndo some juggling\njuggle for {name}")
    encoder, examples = open_encoder(fetch=False), read_examples(folder)
    encoded = np.array([encoder.encode(example.said) for example in examples])
    first, second = (fit(examples, encoded, Options(epochs=40, hidden=32)) for _ in range(2))
    assert all(np.array_equal(first[name], second[name]) for name in first)
    fitted = Meanings(encoder, Head(first))
    assert fitted.weigh("can you juggle", ["juggle"])["juggle"] > LIKELY
    assert fitted.weigh("who wants coffee", ["juggle"])["juggle"] < LIKELY


@pytest.mark.parametrize(
    ("text", "cause"),
    [("juggle {balls}", "slots/balls.txt"), ("# on: menu", "`on:`"), ("# like: throw", "throw")],
)
def test_a_mistake_in_an_example_file_is_named(folder, text, cause):
    (folder / "juggle.txt").write_text(text)
    with pytest.raises(Trouble, match=cause):
        read_examples(folder)
