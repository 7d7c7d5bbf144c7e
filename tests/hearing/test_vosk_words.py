"""What is made of words that Vosk has decoded."""

import numpy as np
import pytest

from loudlib._audio.samples import RATE
from loudlib._hearing.engine import Priors, Vocabulary
from loudlib._hearing.vosk.confidence import is_background, verdict
from loudlib._hearing.vosk.grammar import Grammar
from loudlib._hearing.vosk.levels import FRAME
from loudlib._hearing.vosk.model import DecodedWord, Model
from loudlib._hearing.vosk.segmentation import Segment, Segmenter
from loudlib._hearing.vosk.thresholds import Activity, Confidence, Segmentation, Weights
from loudlib._hearing.vosk.voice_activity import VoiceActivity


@pytest.fixture(scope="module")
def segmenter(vosk_model):
    return Segmenter(Grammar(Vocabulary(("ready",)), Model(vosk_model), Weights()), Segmentation())


@pytest.mark.parametrize(
    ("neighbour", "level", "alone"),
    [("the", 0, True), ("[unk]", 0, True), ("soon", -10, True), ("soon", 0, False)],
)
def test_only_a_real_word_in_the_same_voice_makes_a_sentence(segmenter, neighbour, level, alone):
    words = [DecodedWord("ready", 1.0, 1.4), DecodedWord(neighbour, 1.6, 1.8, level=level)]
    assert segmenter.segments(words, None)[0].alone == alone


def test_a_phrase_that_an_endpoint_cuts_is_decoded_again_whole(vosk_model):
    grammar = Grammar(Vocabulary(("pause the game",)), Model(vosk_model), Weights())
    assert grammar.trailing(["well", "pause", "the", "gay"]) == 3
    assert grammar.trailing(["well", "in", "the", "gay"]) == 1


@pytest.mark.parametrize("room", [-70, -30])
def test_a_burst_is_what_stands_out_from_the_room_at_any_gain(room):
    activity, active = VoiceActivity(Activity()), []
    for rise in [0, 4] * 25 + [12] * 5 + [0] * 4 + [12] * 5 + [0] * 20:
        activity.watch(np.full(FRAME, 10 ** ((room + rise) / 20), np.float32))
        active.append(activity.active)
    learnt = round((Activity.learning + Activity.hangover) * RATE / FRAME)
    assert not any(active[learnt:50]) and all(active[50:64]) and not any(active[-10:])


def judged(word, confidence=1.0, in_talk=False, **known):
    segment = Segment([DecodedWord(word, 0, 1, confidence)], word, 0, follows_talk=in_talk)
    return verdict(segment, confidence, Vocabulary(answers=(word,), **known), Confidence())


def test_what_the_game_knows_moves_the_bar():
    assert judged("cat", 0.45) == "doubtful"
    assert judged("cat", 0.45, priors=Priors("CTP")) == "sure"
    assert judged("cat", 0.45, priors=Priors("CTP", frozenset({"cat"}))) == "doubtful"
    assert judged("cat", 0.5) == "sure"
    assert judged("cat", 0.5, priors=Priors("LSK")) == "doubtful"
    assert judged("cat", 0.5, caution=1) == "doubtful"


@pytest.mark.parametrize(("room", "background"), [(-60, False), (-34, True)])
def test_a_soft_word_after_a_shout_is_background_only_in_a_loud_room(room, background):
    recent = np.repeat(10 ** (np.array([room, -20, room, room], np.float32) / 20), RATE)
    segment = Segment([DecodedWord("cat", 0, 1, level=-30)], "cat", 0)
    assert is_background(segment, recent, Confidence()) == background


def test_a_word_with_talk_on_both_sides_is_no_answer_but_may_be_a_command():
    segment = Segment([DecodedWord("cat", 0, 1)], "cat", 0, follows_talk=True, precedes_talk=True)
    assert verdict(segment, 1, Vocabulary(answers=("cat",)), Confidence()) == "talk"
    assert verdict(segment, 1, Vocabulary(commands=("cat",)), Confidence()) == "sure"


def test_in_a_sentence_an_answer_must_be_clear_and_sound_like_no_filler():
    assert judged("cat", in_talk=True) == judged("knot") == "sure"
    assert judged("cat", 0.5, in_talk=True) == judged("knot", in_talk=True) == "talk"
