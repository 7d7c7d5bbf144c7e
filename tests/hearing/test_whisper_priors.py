"""What a hypothesis gains from the game's knowledge."""

from loudlib._hearing.engine import Priors, Vocabulary
from loudlib._hearing.whisper.calibration import load_calibration
from loudlib._hearing.whisper.hypothesis import Hypothesis, SpelledWord
from loudlib._hearing.whisper.lexicon import Lexicon
from loudlib._hearing.whisper.priors import Prior


def gain(*said, lit=""):
    vocabulary = Vocabulary(answers=("lion", "tiger"), priors=Priors(lit))
    prior = Prior(vocabulary, Lexicon(vocabulary), load_calibration("whisper-small").prior)
    words = tuple(SpelledWord(each, f" {each}", (0,), 0.0, 4.0) for each in said)
    return prior.weigh(Hypothesis(0, words=words, said=said), final=True).prior


def test_an_answer_gains_more_on_a_lit_letter():
    assert gain("lion", lit="L") > gain("lion", lit="T") > gain("table", lit="T")


def test_a_stutter_gains_nothing():
    assert gain("lion", "lion") == gain("lion") < gain("lion", "tiger")
