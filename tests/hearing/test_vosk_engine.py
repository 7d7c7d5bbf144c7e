"""The real libvosk and the test model, on synthetic speech."""

import re
import shutil
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from loudlib._audio.samples import RATE, silence
from loudlib._hearing.engine import Priors, Vocabulary
from loudlib._hearing.vosk.engine import VoskEngine
from loudlib._hearing.vosk.model import DecodedWord, Decoder, Model
from loudlib._models.vosk import widen_beams
from loudlib._system.trouble import Trouble
from loudlib._words.category import Category
from loudlib._words.referee import Referee

ANIMALS = tuple(
    "Alligator, badger, bear, butterfly, camel, cat, caterpillar, dolphin, elephant, giraffe, "
    "gorilla, kangaroo, lobster, monkey, mouse, octopus, penguin, polar bear, rabbit, spider, "
    "tiger, zebra".split(", ")
)
COMMANDS = ("challenge", "pause the game", "ready", "what's the score")
TURN = Vocabulary(COMMANDS, ANIMALS)


on_both_beams = pytest.mark.parametrize(
    "engine", ["vosk_model", "narrow_vosk_model"], indirect=True
)


@pytest.fixture
def engine(request):
    engine = VoskEngine(request.getfixturevalue(getattr(request, "param", "vosk_model")))
    engine.listen_for(TURN)
    return engine


@pytest.fixture
def scene(speak):
    """The sound of `lines` with `gap` seconds after each, and when each starts and ends."""

    def build(*lines, gap=1.0):
        parts, spans, now = [silence(0.5)], [], 0.5
        for clip in map(speak, lines):
            spans.append((now, now + len(clip) / RATE))
            parts += [0.7 * clip, silence(gap)]
            now = spans[-1][1] + gap
        sound = np.concatenate([*parts, silence(1.5)])
        hiss = np.random.default_rng(0).normal(0, 0.002, len(sound))
        return (sound + hiss).astype(np.float32), spans

    return build


def play(engine, sound, block=800, behind=0.0):
    """Each thing heard, with how much sound had been fed when it came."""
    heard = []
    for start in range(0, len(sound), block):
        settled = engine.settled
        for each in engine.feed(sound[start : start + block], behind):
            assert settled <= each.start <= each.end
            heard.append((each, (start + block) / RATE))
        assert engine.settled >= settled
    return heard


def listed(heard):
    return [each.text for each, _ in heard if each.listed]


@on_both_beams
def test_each_word_comes_once_with_its_spoken_time_before_vosk_would_finish(engine, scene):
    sound, spans = scene("alligator", "tiger", "tiger", "zebra")
    heard = play(engine, sound)
    assert listed(heard) == ["Alligator", "tiger", "tiger", "zebra"]
    for (each, at), (start, end) in zip(heard, spans, strict=True):
        assert (each.start, each.end) == pytest.approx((start, end), abs=0.15)
        assert at - end < 0.5  # the least silence that brings a final result
        assert each.alone and not each.doubtful
    assert engine.flush() == []


def test_half_a_minute_without_silence_is_heard_as_it_goes(engine, scene):
    said = list(ANIMALS) * 2
    sound, spans = scene(*said, gap=0.15)
    assert spans[-1][1] > 30
    heard = [(each, at) for each, at in play(engine, sound) if each.listed]
    assert listed(heard) == said
    assert all(at - end < 1.5 for (_, at), (_, end) in zip(heard, spans, strict=True))


def test_the_size_of_blocks_changes_nothing(vosk_model, scene):
    sound, _ = scene("monkey", "window", "polar bear", "challenge", gap=0.4)
    results = []
    for block in (157, 8000, len(sound)):
        engine = VoskEngine(vosk_model)
        engine.listen_for(TURN)
        results.append([each for each, _ in play(engine, sound, block)])
    assert results[0] == results[1] == results[2] != []


def test_a_half_said_word_is_not_taken_for_a_shorter_one(engine, scene):
    engine.listen_for(Vocabulary(answers=("cat", "caterpillar", "butter", "butterfly", "fly")))
    assert listed(play(engine, scene("caterpillar", "butterfly")[0])) == [
        "caterpillar",
        "butterfly",
    ]


def test_pencil_waits_for_pencil_case(engine, scene):
    engine.listen_for(Vocabulary(answers=("pencil", "pencil case", "ruler")))
    sound = np.concatenate([scene("pencil", "case", gap=0.25)[0], scene("pencil", "ruler")[0]])
    assert [(each.text, each.held) for each, _ in play(engine, sound)] == [
        ("pencil case", False),
        ("pencil", True),
        ("ruler", False),
    ]


@on_both_beams
def test_plurals_and_asides(engine, scene):
    heard = play(engine, scene("butterflies", "mice", "okay, a polar bear")[0])
    assert listed(heard) == ["butterfly", "mouse", "polar bear"]
    assert all(each.alone for each, _ in heard if each.listed)


def test_a_command_inside_a_sentence_is_not_alone(engine, scene):
    sound, _ = scene("I want to challenge that one", "challenge")
    assert [each.alone for each, _ in play(engine, sound) if each.listed] == [False, True]


@on_both_beams
def test_talk_gives_no_answer_or_command_and_keeps_settling(engine, scene):
    sound, _ = scene(
        "the challenger was late for the train again",
        "that was a really challenging question",
        "we should order something for dinner before the shops close",
        "she said the weather would be better on the weekend",
        gap=0.05,
    )
    heard = play(engine, sound)
    assert heard and listed(heard) == []
    assert all(at - each.start < 5 for each, at in heard)
    assert all(a.end <= b.start for (a, _), (b, _) in pairwise(heard))


def test_free_spells_out_what_is_on_no_list(engine, scene):
    engine.listen_for(Vocabulary(COMMANDS, ("cheetah", "tiger"), free=True))
    heard = play(engine, scene("banana", "cheek", "tiger")[0])
    assert [(each.text, each.listed) for each, _ in heard] == [
        ("banana", False),
        ("cheek", False),
        ("tiger", True),
    ]


@on_both_beams
def test_the_secret_is_picked_out_of_clues(engine, scene):
    engine.listen_for(Vocabulary(COMMANDS, ANIMALS, awaited="penguin"))
    sound, _ = scene("black and white", "cold pending", "waddle", "penguins", "ice", gap=0.1)
    assert listed(play(engine, sound)).count("penguin") == 1


@pytest.mark.parametrize(("secret", "rhyme"), [("dollar", "collar"), ("carrot", "parrot")])
@on_both_beams
def test_a_rhyme_for_the_secret_does_not_count(engine, scene, secret, rhyme):
    engine.listen_for(Vocabulary(COMMANDS, (secret, *ANIMALS), awaited=secret))
    sound, [_, (start, _)] = scene(rhyme, secret)
    [counted] = [each for each, _ in play(engine, sound) if each.listed and not each.doubtful]
    assert (counted.text, counted.start) == (secret, pytest.approx(start, abs=0.15))


def test_a_word_in_flight_survives_a_new_vocabulary(engine, scene):
    sound, [(start, end)] = scene("umbrella")
    middle = round((start + end) / 2 * RATE)
    heard = play(engine, sound[:middle])
    engine.listen_for(Vocabulary(COMMANDS, ("umbrella", "jacket")))
    heard += play(engine, sound[middle:])
    assert listed(heard) == ["umbrella"]
    assert heard[0][0].start == pytest.approx(start, abs=0.15)


def test_a_new_vocabulary_does_not_hear_the_last_word_again(engine, scene):
    sound, [(_, end)] = scene("tiger")
    middle = round((end + 0.5) * RATE)
    assert listed(play(engine, sound[:middle])) == ["tiger"]
    engine.listen_for(Vocabulary(answers=ANIMALS))
    assert play(engine, sound[middle:]) == []


def test_flush_gives_the_word_on_the_buzzer_and_time_runs_on(engine, scene):
    sound, [(start, end)] = scene("kangaroo")
    assert play(engine, sound[: round(end * RATE)]) == []
    assert [each.text for each in engine.flush()] == ["kangaroo"]
    assert engine.settled == pytest.approx(end, abs=0.01)
    [(again, _)] = play(engine, sound)
    assert again.start == pytest.approx(end + start, abs=0.15)


def test_no_sound_is_decoded_more_than_twice_nor_the_adaptation_lost(engine, scene, monkeypatch):
    sound, _ = scene("banana", "I think we had a tiger and a zebra before", "camel", gap=0.5)
    passes, feed, whole = np.zeros(len(sound)), Decoder.feed, sound.tobytes()

    def counting(decoder, samples):
        if len(samples) and (at := whole.find(samples.tobytes()) // 4) >= 0:  # else it is padding
            passes[at : at + len(samples)] += 1
        feed(decoder, samples)

    monkeypatch.setattr(Decoder, "feed", counting)
    monkeypatch.delattr("vosk.KaldiRecognizer.FinalResult")
    assert "camel" in listed(play(engine, sound))
    assert passes.max() == 2
    assert 1 < passes.mean() < 1.6


def test_a_second_pass_that_hears_other_talk_loses_no_answer(engine, scene, monkeypatch):
    monkeypatch.setattr(engine, "_decode_freely", lambda clip: [DecodedWord("weather", 0.0, 0.5)])
    heard = play(engine, scene("tiger", "helicopter", "challenge", "hang on")[0])
    assert [each.text for each, _ in heard] == ["tiger", "weather", "challenge", "hang on"]


def test_new_priors_keep_the_decoder_and_bend_no_word(engine, scene, monkeypatch):
    monkeypatch.delattr(Model, "decoder")
    engine.listen_for(replace(TURN, priors=Priors("CTP", frozenset({"tiger"}))))
    heard = play(engine, scene("badger", "tiger")[0])
    assert [(each.text, each.doubtful) for each, _ in heard] == [
        ("badger", False),
        ("tiger", False),
    ]


def test_a_shout_that_matches_nothing_is_reported_as_unlisted(engine, scene):
    [(heard, _)] = play(engine, scene("helicopter")[0])
    assert (heard.text, heard.listed, heard.alone) == ("helicopter", False, True)


def test_requests_are_heard_among_two_hundred(engine, scene):
    openings = "can we,let us,please,I want to,we would like to".split(",")
    verbs = "start stop change skip repeat show hide keep".split()
    things = "game round score music letters".split()
    requests = tuple(f"{a} {b} the {c}" for a in openings for b in verbs for c in things)
    engine.listen_for(Vocabulary(("ready", *requests)))
    said = ["can we change the music", "ready", "I want to skip the round"]
    assert listed(play(engine, scene(*said)[0])) == said


@on_both_beams
def test_words_count_over_a_babble(speak, engine):
    words = ["elephant", "crocodile", "kangaroo", "salamander", "flamingo", "buffalo"]
    talk = speak("honestly I have never even heard of that before and you know it")[::-1]
    size = (2 * len(words) + 3) * RATE
    sound = sum(np.resize(np.roll(talk, 7001 * n), size) for n in range(5))
    sound *= 0.015 / sound.std()
    for n, word in enumerate(map(speak, words), 1):
        sound[2 * n * RATE :][: len(word)] += word * (0.05 / word.std())
    engine.listen_for(Vocabulary(("challenge",), tuple(words)))
    counted = [each.text for each in engine.feed(sound) if each.listed and not each.doubtful]
    assert counted == [word for word in words if word in counted]
    assert len(counted) >= 4


def test_falling_behind_loses_no_clear_word(engine, scene):
    said = ["rabbit", "spider", "challenge", "gorilla"]
    assert listed(play(engine, scene(*said, gap=0.3)[0], behind=2.0)) == said


def test_transcribe_leaves_the_stream_alone(engine, scene):
    sound, _ = scene("elephant")
    heard = play(engine, sound[:RATE])
    assert engine.transcribe(scene("window")[0]) == "window"
    assert engine.transcribe(silence(0)) == ""
    assert listed(heard + play(engine, sound[RATE:])) == ["elephant"]


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("R2-D2", "R two D two"),
        ("7 Up", "seven up"),
        ("Café", "cafe"),
        ("T-shirt", "tee shirt"),
        ("XKCD", "X K C D"),
        ("Dragonfruit", "dragon fruit"),
        ("Giant’s Causeway", "giants causeway"),
        ("The Lion King", "lion king"),
        ("Salt & pepper", "salt and pepper"),
        ("what's the score", "what's the score"),
    ],
)
def test_spoken_forms_come_back_in_the_lists_own_spelling(engine, scene, written, said):
    engine.listen_for(Vocabulary(answers=(written, *ANIMALS)))
    assert engine.cannot_hear([written]) == []
    assert listed(play(engine, scene(said)[0])) == [written]


def test_cannot_hear_names_what_the_model_lacks(engine):
    lacking = ["quetzalcoatlus", "red quetzalcoatlus", "", "!!", "猫"]
    assert engine.cannot_hear(["tiger", *lacking]) == lacking


HOSTILE = [
    "<eps>",
    "#0",
    "[unk]",
    "<s>",
    "!SIL",
    '"',
    "\\",
    "a\0b",
    "\ud800",
    " ",
    "-",
    "'s",
    "İ's",
]


def test_no_list_can_crash_vosk(engine):
    @settings(max_examples=12)
    @given(st.lists(st.sampled_from(HOSTILE) | st.text(max_size=20), max_size=6))
    def listen(phrases):
        engine.listen_for(Vocabulary(tuple(phrases[:1]), tuple(phrases), awaited="".join(phrases)))
        assert engine.feed(silence(0.1)) == []
        assert set(engine.cannot_hear(phrases)) <= set(phrases)

    listen()
    listen.hypothesis.inner_test([*HOSTILE, "x" * 10_000, "cat " * 1000])


def test_broken_samples_do_no_harm(engine, scene):
    engine.feed(np.full(RATE, np.nan, np.float32))
    assert listed(play(engine, scene("dolphin")[0])) == ["dolphin"]


def test_a_folder_with_a_file_missing_is_named(vosk_model, tmp_path):
    shutil.copytree(vosk_model, tmp_path / "model")
    (tmp_path / "model/graph/Gr.fst").unlink()
    with pytest.raises(Trouble, match=r"has no graph/Gr\.fst"):
        VoskEngine(tmp_path / "model")


def test_a_model_that_takes_no_grammar_is_decoded_freely(vosk_model, scene, monkeypatch):
    monkeypatch.setattr("loudlib._hearing.vosk.model.is_static", lambda folder: True)
    engine = VoskEngine(vosk_model)
    engine.listen_for(TURN)
    heard = play(engine, scene("elephant", "window", "challenge")[0])
    assert [each.text for each, _ in heard] == ["elephant", "window", "challenge"]
    assert listed(heard) == ["elephant", "challenge"]


@pytest.mark.parametrize("word", ["tiger", "penguin", "dolphin"])
def test_a_recording_that_begins_with_the_word(engine, speak, word):
    assert listed(play(engine, np.concatenate([speak(word), silence(1)]))) == [word]


@pytest.mark.parametrize("noise", ["zeros", "hiss", "rumble"])
@pytest.mark.parametrize("word", ["tiger", "challenge"])
def test_a_word_that_made_no_sound_is_dropped(engine, monkeypatch, noise, word):
    hiss = np.random.default_rng(0).normal(0, 0.01, 3 * RATE).astype(np.float32)
    sounds = {"zeros": 0 * hiss, "hiss": hiss, "rumble": np.convolve(hiss, np.ones(99), "same") / 9}
    assert engine.feed(sounds[noise].astype(np.float32)) == []
    invented = [DecodedWord(word, 0.5, 0.9), DecodedWord(word, 2.2, 2.6)]
    monkeypatch.setattr(Decoder, "finish", lambda *_: invented)
    assert engine.flush() == []


@pytest.mark.parametrize("word", ["cat", "challenge"])
def test_a_burst_of_hiss_is_no_word(engine, monkeypatch, word):
    gust = np.random.default_rng(0).normal(0, 0.1, RATE // 2) * np.hanning(RATE // 2)
    engine.feed(np.pad(gust, RATE // 4).astype(np.float32))
    monkeypatch.setattr(Decoder, "finish", lambda *_: [DecodedWord(word, 0.3, 0.7)])
    assert engine.flush() == []


@on_both_beams
def test_a_hesitation_is_nothing_even_where_any_word_counts(engine, scene):
    engine.listen_for(replace(TURN, free=True))
    referee = Referee(Category("", "", ()), honour=True)
    heard = play(engine, scene("huh", "um", "uh")[0])
    assert not [call for each, _ in heard for call in referee.judge(each) if call.answer]


def test_two_unsure_sayings_add_up(engine, scene, monkeypatch):
    def unsure(text, rival):
        return lambda words: [
            replace(word, text=text, confidence=0.5, rivals=((rival, 0.4),)) for word in words
        ]

    readings = iter([unsure("timer", "tiger"), unsure("tighter", "tiger")])
    finish = engine._finish
    monkeypatch.setattr(engine, "_finish", lambda: (w := finish()) and next(readings)(w))
    heard = play(engine, scene("tiger", "tiger")[0])
    assert [(each.listed, each.listed and each.doubtful) for each, _ in heard] == [
        (False, False),
        (True, False),
    ]
    assert listed(heard) == ["tiger"]


def test_a_list_that_comes_back_keeps_its_decoder(engine, monkeypatch):
    engine.listen_for(Vocabulary(("ready",)))
    monkeypatch.delattr(Model, "decoder")
    engine.listen_for(replace(TURN, topic="Another title"))
    assert engine.feed(silence(1)) == []


def test_a_new_decoder_is_first_given_the_latest_speech(engine, scene, monkeypatch):
    sound, [(start, end)] = scene("alligator")
    play(engine, sound)
    fed, feed = [], Decoder.feed
    monkeypatch.setattr(Decoder, "feed", lambda it, clip: (fed.append(clip), feed(it, clip)))
    engine.listen_for(Vocabulary(answers=("alligator",)))
    assert len(fed[0]) / RATE == pytest.approx(end - start, abs=0.2)
    assert play(engine, silence(2)) == []


@on_both_beams
def test_sentences_come_whole_and_unbent(engine, scene):
    expected = ("Make it 30 seconds.", "Can we do something about animals?", "yes", "no")
    engine.listen_for(replace(TURN, sentences=True, expected=expected))
    said = ["can we do something about food for william", "make it thirty seconds", "no", "ready"]
    sound, _ = scene(*said, "we are not ready for the tiger")
    *heard, (last, is_listed) = [(each.text, each.listed) for each, _ in play(engine, sound)]
    assert re.fullmatch("we.* not ready .* tigers?", last) and not is_listed
    assert heard == [(text, text == "ready") for text in said]


def test_a_protest_in_a_turn_is_text(engine, scene):
    said = "hang on we said that one"
    engine.listen_for(replace(TURN, answers=(*ANIMALS, "one"), expected=(said,)))
    heard = play(engine, scene(said)[0])
    assert (" ".join(each.text for each, _ in heard), listed(heard)) == (said, [])


def test_the_stock_beams_are_widened_and_nothing_else(vosk_model, narrow_vosk_model, tmp_path):
    narrow, wide = (each / "conf/model.conf" for each in (narrow_vosk_model, vosk_model))
    shutil.copytree(narrow.parent, tmp_path / "conf")
    widen_beams(tmp_path)
    assert (tmp_path / "conf/model.conf").read_text() == wide.read_text() != narrow.read_text()
