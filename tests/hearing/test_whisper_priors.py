"""What a hypothesis gains from the game's knowledge, and from earlier sayings."""

import math
from typing import get_type_hints

import pytest

from loudlib._hearing.engine import Priors, Vocabulary
from loudlib._hearing.sayings import Sayings
from loudlib._hearing.whisper.calibration import load_calibration
from loudlib._hearing.whisper.confidence import KeywordEvidence, PhraseEvidence
from loudlib._hearing.whisper.hypothesis import Hypothesis, SpelledWord
from loudlib._hearing.whisper.lexicon import Lexicon
from loudlib._hearing.whisper.priors import Prior, PriorFeatures


def prior(lit="", used=()):
    answers = ("lion", "tiger", "goat", "stoat")
    vocabulary = Vocabulary(answers=answers, priors=Priors(lit, frozenset(used)))
    return Prior(vocabulary, Lexicon(vocabulary), load_calibration())


def heard(prior, text, chance=1.0):
    said = tuple(text.split())
    words = tuple(SpelledWord(each, f" {each}", (0,), 0.0) for each in said)
    return prior.weigh(Hypothesis(0, words=words, said=said, log_p=math.log(chance)), final=True)


def reading(prior, **chances):
    return prior.ranked(heard(prior, *each) for each in chances.items())


def gain(text, **known):
    return heard(prior(**known), text).prior


def test_an_answer_gains_more_on_a_lit_letter_unless_it_is_used():
    assert gain("lion", lit="L") > gain("lion") > gain("lion", lit="T")
    assert gain("lion", lit="L", used=["lion"]) == gain("lion", lit="T")


def test_a_stutter_gains_nothing():
    assert gain("lion lion") == gain("lion")


@pytest.mark.parametrize(
    ("chances", "overruled"),
    [
        ({"boat": 0.9, "goat": 0.05}, True),
        ({"stoat": 0.9, "goat": 0.05}, True),
        ({"boat": 0.3, "goat": 0.1}, False),
        ({"goat": 0.9, "boat": 0.05}, False),
    ],
)
def test_letters_have_no_say_against_a_clear_word(chances, overruled):
    assert prior("G").would_overrule(reading(prior("G"), **chances)) == overruled


def test_a_word_that_came_second_twice_comes_first():
    sayings, second = Sayings(1 / 300), {"stoat": 0.4, "goat": 0.3}
    sayings.note(1.0, prior().chances(reading(prior(), lion=0.4, goat=0.3)))
    assert reading(prior().after(sayings.support(3.0)), **second)[0].call == "goat"
    assert reading(prior().after(sayings.support(30.0)), **second)[0].call == "stoat"


def test_a_spelling_prefers_a_real_word():
    assert prior().spelling(reading(prior(), krum=0.4, crumb=0.3, lion=0.2)).said == ("crumb",)


@pytest.mark.parametrize(
    ("table", "features"),
    [("prior", PriorFeatures), ("phrase", PhraseEvidence), ("keyword", KeywordEvidence)],
)
def test_each_weight_has_the_sign_of_its_meaning(table, features):
    weights, hints = (
        getattr(load_calibration(), table),
        get_type_hints(features, include_extras=True),
    )
    assert weights.keys() == hints.keys()
    assert all(weights[name] * hint.__metadata__[0] >= 0 for name, hint in hints.items())
