"""How looks at a secret word are weighed, with the model's readings given."""

import numpy as np
import pytest

from loudlib._audio.samples import RATE
from loudlib._hearing.engine import Vocabulary
from loudlib._hearing.whisper.calibration import load_calibration
from loudlib._hearing.whisper.confidence import Confidence
from loudlib._hearing.whisper.hypothesis import Hypothesis, SpelledWord
from loudlib._hearing.whisper.keyword_spotting import KeywordSpotter
from loudlib._hearing.whisper.lexicon import Lexicon
from loudlib._hearing.whisper.priors import Prior
from loudlib._hearing.whisper.recogniser import Reading
from loudlib._hearing.whisper.voice_activity import AudioBuffer


class Told:
    adapter = True

    def spot(self, sound, prior):
        found = [
            Hypothesis(0, 0, (SpelledWord(word, word, (60,), log_p),), (word,), log_p=log_p)
            for word, log_p in self.look.items()
        ]
        return Reading([prior.weigh(each, final=True) for each in found], 0)

    def transcribe(self, sound, prior, beam):
        return Reading([Hypothesis(0)], 0)


def caught(secret, *looks):
    """Each look is at the same half second of sound, and gives each word's log-probability."""
    audio, model, calibration = AudioBuffer(), Told(), load_calibration()
    sound = np.random.default_rng(0).normal(0, 0.001, 3 * RATE // 2).astype(np.float32)
    sound[RATE // 2 : RATE] *= 100
    audio.add(sound)
    vocabulary = Vocabulary(("challenge",), (), awaited=secret)
    prior = Prior(vocabulary, Lexicon(vocabulary), calibration)
    spotter, heard = KeywordSpotter(audio, model, Confidence(calibration), prior), []
    for model.look in looks:
        heard += spotter.finish(audio.frames)
    return [each.text for each in heard if each.listed and not each.doubtful]


@pytest.mark.parametrize("word", ["challenge", "otter"])
def test_a_look_that_cut_the_word_short_is_not_held_against_a_clear_one(word):
    assert caught("otter", {word: -11}, {word: -0.1}) == [word]


@pytest.mark.parametrize(("secret", "alike"), [("mitten", "kitten"), ("castle", "cattle")])
def test_a_word_that_sounds_close_is_a_rival_and_a_clue_is_less_of_one(secret, alike):
    assert caught(secret, {alike: -0.4, secret: -1.5}) == []
    assert caught(secret, {"umbrella": -0.4, secret: -1.5}) == [secret]
