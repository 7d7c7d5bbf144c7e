"""The real model, listening to a synthetic voice."""

from dataclasses import replace

import numpy as np
import pytest

from loudlib._audio.samples import RATE, silence
from loudlib._hearing.engine import Vocabulary
from loudlib._hearing.whisper.features import FRAME_RATE
from loudlib._hearing.whisper.voice_activity import AudioBuffer, find_segment
from loudlib._words.spelling import plain

ANSWERS = ("polar bear", "bear", "elephant", "crocodile", "kangaroo", "pencil", "pencil case")
VOCABULARY = Vocabulary(("challenge", "pause the game"), ANSWERS)


@pytest.fixture
def hear(whisper_engine, speak):
    """`hear("a word", 0.5, ...)` plays words and pauses; times run from the start of them."""

    def play(*parts, vocabulary=VOCABULARY, block=800, gain=1.0, behind=0.0, flush=True):
        sounds = [speak(part) if isinstance(part, str) else silence(part) for part in parts]
        sound = np.concatenate([silence(0.5), *sounds]) * np.float32(gain)
        whisper_engine.flush()
        whisper_engine.feed(silence(5 + -whisper_engine.settled % 1))  # forget the last test
        whisper_engine.flush()
        origin = whisper_engine.settled
        whisper_engine.listen_for(vocabulary)
        heard = []
        for at in range(0, len(sound), block):
            settled = whisper_engine.settled
            fresh = whisper_engine.feed(sound[at : at + block], behind)
            assert all(each.start >= settled - 1e-6 for each in fresh)
            heard += fresh
        heard += whisper_engine.flush() if flush else []
        play.times = [(each.start - origin, each.end - origin) for each in heard]
        return heard

    return play


def counted(heard):
    return [each.text for each in heard if each.listed and not each.doubtful]


def test_a_word_is_reported_once_with_the_time_it_was_spoken(hear, speak):
    heard = hear("elephant", 0.5, flush=False)
    assert counted(heard) == ["elephant"]
    assert heard[0].alone
    assert hear.times == [pytest.approx((0.5, 0.5 + len(speak("elephant")) / RATE), abs=0.15)]


def test_the_size_of_the_blocks_makes_no_difference(hear):
    results = []
    for block in (137, 10 * RATE):
        heard = hear("kangaroo", 0.6, "challenge", 0.6, block=block)
        results.append((counted(heard), np.round(hear.times, 2).tolist()))
    assert results[0] == results[1]
    assert results[0][0] == ["kangaroo", "challenge"]


@pytest.mark.parametrize("gain", [0.01, 1.0])
def test_any_level_will_do(hear, gain):
    assert counted(hear("crocodile", gain=gain)) == ["crocodile"]


def test_an_answer_is_found_among_asides(hear):
    assert counted(hear("um, a polar bear!")) == ["polar bear"]


def test_a_plural_is_its_answer(hear):
    assert counted(hear("elephants")) == ["elephant"]


def test_quick_words_come_in_order_and_a_repeat_is_reported_again(hear):
    said = ["kangaroo", "elephant", "crocodile", "kangaroo"]
    assert counted(hear(*(part for word in said for part in (word, 0.15)))) == said


def test_pencil_waits_for_case(hear):
    assert counted(hear("pencil", 0.3, "case", 1)) == ["pencil case"]
    (heard,) = hear("pencil", 0.6, flush=False)
    assert (heard.text, heard.held) == ("pencil", True)


def test_a_held_word_is_not_lost_to_the_next(hear):
    assert counted(hear("pencil", 0.3, "elephant", 1)) == ["pencil", "elephant"]


def test_challenger_is_not_a_challenge(hear):
    assert not any(each.listed for each in hear("challenger"))


def test_a_word_that_is_on_no_list_is_spelled_out(hear):
    (heard,) = hear("television")
    assert (heard.text.lower(), heard.listed) == ("television", False)


def test_an_answer_buried_in_talk_does_not_count(hear):
    assert counted(hear("I do not think that an elephant would fit in here at all")) == []


def test_the_secret_counts_even_in_a_sentence(hear):
    clue = Vocabulary(("pass",), ANSWERS, awaited="elephant")
    heard = hear("I wonder if it is an elephant or something like that", vocabulary=clue)
    assert counted(heard) == ["elephant"]


@pytest.mark.parametrize(
    "parts",
    [
        ("I do not think that we should pause the game for an elephant just now",),
        ("please do not", 0.3, "pause the game"),
    ],
)
def test_between_turns_a_sentence_comes_whole(hear, parts):
    (heard,) = hear(*parts, vocabulary=replace(VOCABULARY, sentences=True))
    assert (plain(heard.text), heard.listed) == (plain(" ".join(parts[::2])), False)


def test_between_turns_a_phrase_on_its_own_is_listed_and_does_not_wait(hear):
    between = replace(VOCABULARY, sentences=True)
    assert counted(hear("pause the game", 0.3, vocabulary=between, flush=False)) == [
        "pause the game"
    ]


@pytest.mark.parametrize("awaited", ["", "elephant"])
def test_a_protest_in_a_turn_comes_as_text(hear, awaited):
    heard = hear("you just said the word", 1, vocabulary=replace(VOCABULARY, awaited=awaited))
    assert "you just said the word" in [plain(each.text) for each in heard]


def test_a_new_list_applies_to_a_word_in_flight(hear, whisper_engine):
    assert hear("elephant", vocabulary=Vocabulary(), flush=False) == []
    whisper_engine.listen_for(VOCABULARY)
    assert counted(whisper_engine.flush()) == ["elephant"]


def test_an_engine_far_behind_sheds_its_load(hear):
    assert hear("elephant", 1, behind=10) == []


def test_silence_hiss_and_nonsense_yield_nothing(whisper_engine):
    whisper_engine.flush()
    whisper_engine.listen_for(VOCABULARY)
    origin = whisper_engine.settled
    hiss = np.random.default_rng(0).normal(0, 0.01, 3 * RATE).astype(np.float32)
    heard = []
    for sound in (silence(0), silence(2), hiss, np.full(7, np.nan, np.float32), silence(1)):
        heard += whisper_engine.feed(sound)
    assert counted(heard + whisper_engine.flush()) == []
    assert whisper_engine.settled == pytest.approx(origin + 6 + 7 / RATE)


def test_a_clip_is_transcribed(whisper_engine, speak):
    assert whisper_engine.transcribe(speak("television")).lower() == "television"
    assert whisper_engine.transcribe(silence(1)) == whisper_engine.transcribe(silence(0)) == ""


def test_only_phrases_without_english_letters_cannot_be_heard(whisper_engine):
    assert whisper_engine.cannot_hear(["jalapeño", "R2-D2", "寿司", "?"]) == ["寿司", "?"]


def test_steady_faint_talk_between_turns_is_not_written_out(whisper_engine, hear, speak):
    between = replace(VOCABULARY, sentences=True)
    assert counted(hear("pause the game", 1, vocabulary=between)) == ["pause the game"]
    talk = np.tile(speak("we went round to see them and they were not at home"), 4)
    heard = whisper_engine.feed(talk * np.float32(0.05))
    over = np.concatenate([speak("challenge"), silence(1)])
    heard += whisper_engine.feed(over + talk[: len(over)] * np.float32(0.05))
    assert [each.text for each in heard] == ["challenge"]


def test_a_request_just_after_faint_talk_is_not_joined_to_it(hear, whisper_engine, speak):
    assert hear(1, vocabulary=replace(VOCABULARY, sentences=True)) == []
    talk = speak("it was much easier the last time we tried", "en-us+f3") * np.float32(0.15)
    sound = np.concatenate([talk, silence(0.35), speak("make the turns shorter"), silence(1.5)])
    heard = whisper_engine.feed(sound)
    assert plain(heard[-1].text) == "make the turns shorter"


def test_a_shout_does_not_begin_with_the_faint_talk_before_it(speak):
    talk = speak("could somebody move", "en-us+f3") * np.float32(0.1)
    audio = AudioBuffer()
    audio.add(np.concatenate([silence(3), talk, speak("elephant"), silence(0.3)]))
    start = find_segment(audio, 0, audio.frames).start / FRAME_RATE
    assert start == pytest.approx(3 + len(talk) / RATE, abs=0.3)
