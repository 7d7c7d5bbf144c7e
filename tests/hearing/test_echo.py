"""The announcer in a simulated room, and players who talk over it."""

import numpy as np
import pytest
import soxr

from loudlib._announcer.sounds import sound
from loudlib._audio.echo_removal import EchoRemover
from loudlib._audio.samples import RATE, silence
from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._hearing.opening import open_engine
from loudlib._hearing.pipeline import Pipeline

LESSON = "Shout a word that fits the category, like tiger or rabbit. Say challenge to stop."
CALL = "Team Gertrude, say ready."


def in_room(played, delay=0.2, drift=0.0):
    rng = np.random.default_rng(0)
    response = rng.normal(0, 0.03, RATE // 2) * np.logspace(0, -3, RATE // 2)
    response[0] = 0.7
    size = 1 << (len(played) + RATE).bit_length()
    echo = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(response, size))
    echo = soxr.resample(echo, RATE, RATE * (1 + drift)) if drift else echo
    heard = np.concatenate([silence(delay), echo])[: len(played)]
    return (heard / 2 + rng.normal(0, 0.001, len(played))).astype(np.float32)


def cleaned(heard, played, block=1600):
    remover = EchoRemover()
    cuts = range(0, len(heard), block)
    blocks = [remover.process(heard[at : at + block], played[at : at + block]) for at in cuts]
    return np.concatenate([*blocks, remover.flush()])


@pytest.mark.parametrize(("delay", "drift"), [(0, 0), (0.6, 0), (0.2, 5e-5), (2.2, 0)])
def test_the_echo_goes(speak, delay, drift):
    played = np.concatenate([silence(1), speak(LESSON), speak(CALL), silence(1 + delay)])
    heard = in_room(played, delay, drift)
    last = slice(-3 * RATE, None)
    assert cleaned(heard, played)[last].std() < heard[last].std() / 20


def test_blocks_of_any_length_give_the_same_sound_untouched_away_from_the_line(speak):
    played = np.concatenate([silence(1.003), speak(CALL), silence(2.5)])
    heard = in_room(played)
    whole = cleaned(heard, played, len(heard))
    assert np.array_equal(whole, cleaned(heard, played, 77))
    assert len(whole) == len(heard)
    assert np.array_equal(whole[:RATE], heard[:RATE])
    assert np.array_equal(whole[-RATE:], heard[-RATE:])


def test_with_headphones_nothing_is_taken_away(speak):
    played = np.concatenate([speak(LESSON), silence(1)])
    heard = in_room(np.zeros_like(played))
    word = speak("polar bear", "en-us+m3")
    heard[RATE : RATE + len(word)] += word / 2
    assert cleaned(heard, played) == pytest.approx(heard, abs=1e-3)


@pytest.mark.parametrize(
    ("word", "after"),
    [("", 0), ("ready", -0.1), ("ready", 1.95), ("challenge", 0.6), ("elephant", 1)],
)
def test_only_the_players_are_heard(speak, vosk_model, word, after):
    played = np.concatenate([silence(1), speak(LESSON), silence(1)])
    lines = [(LESSON, 1, len(played) / RATE - 1)]
    start = len(played) / RATE
    played = np.concatenate([played, speak(CALL), silence(3)])
    lines.append((CALL, start, len(played) / RATE - 3))
    heard = in_room(played)
    if word:
        shout = speak(word, "en-us+m3")
        heard[round((start + after) * RATE) :][: len(shout)] += shout / 2

    pipeline = Pipeline(open_engine("vosk", vosk_model))
    pipeline.engine.listen_for(Vocabulary(("ready", "challenge"), ("tiger", "rabbit", "elephant")))
    taken = []
    for at in range(0, len(heard), 1600):
        if lines and lines[0][1] * RATE < at + 1600:
            pipeline.announced(*lines.pop(0))
        taken += pipeline.feed(heard[at : at + 1600], played[at : at + 1600])
    assert [each.text for each in taken + pipeline.flush() if each.listed] == word.split()


@pytest.mark.parametrize(("line", "word"), [(CALL, "ready"), ("Say ready.", "")])
def test_a_speaker_as_late_as_airplay_cannot_give_commands(speak, vosk_model, line, word):
    """From its very first line."""
    said = speak(line)
    played = np.concatenate([silence(1), said, silence(5)])
    heard = in_room(played, delay=2.2)
    if word:
        shout = speak(word, "en-us+m3")
        heard[round(3.6 * RATE) + len(said) :][: len(shout)] += shout / 2
    pipeline = Pipeline(open_engine("vosk", vosk_model))
    pipeline.engine.listen_for(Vocabulary(("ready", "challenge"), ("tiger", "rabbit", "elephant")))
    pipeline.announced(line, 1, 1 + len(said) / RATE)
    taken = []
    for at in range(0, len(heard), 1600):
        taken += pipeline.feed(heard[at : at + 1600], played[at : at + 1600])
    assert [each.text for each in taken + pipeline.flush() if each.listed] == word.split()


class Parrot:
    settled = 0.0

    def __init__(self, heard):
        self.heard = heard

    def feed(self, samples, behind):
        return []

    def flush(self):
        return [self.heard]


@pytest.mark.parametrize(
    ("text", "start", "taken"),
    [
        ("ready", 13.5, False),
        ("ready", 10.0, True),  # over the start of the line
        ("ready", 14.0, True),  # straight after it
        ("flour", 10.6, False),
        ("flowers", 10.6, False),
        ("sunflower", 10.5, False),
        ("sun", 10.4, False),
        ("flour", 15.0, True),
        ("elephant", 10.6, True),
        ("polar bear", 12.0, True),
    ],
)
def test_with_no_record_of_the_sound_the_words_of_the_line_are_refused(text, start, taken):
    pipeline = Pipeline(Parrot(Heard(text, start, start + 0.5)))
    pipeline.announced("Like sunflower or brown bear. Team Gertrude, say ready.", 10, 14)
    assert bool(pipeline.flush()) == taken


@pytest.mark.parametrize("lost", [0.002, 0.1, 0.3])
def test_a_hiccup_at_the_end_of_a_line_does_not_make_it_a_command(speak, lost):
    line = f"{LESSON} Then say, first letter."
    played = np.concatenate([silence(1), speak(line), silence(3)])
    end, heard = len(played) / RATE - 3, in_room(played)
    at = round((end - 0.2) * RATE)
    heard = np.concatenate([heard[:at], silence(lost), heard[at:]])[: len(played)]
    pipeline = Pipeline(Parrot(Heard("first letter", end - 0.6, end + 0.15 + lost)))
    pipeline.announced(line, 1, end)
    pipeline.feed(heard, played)
    assert pipeline.flush() == []


@pytest.mark.parametrize("effect", ["counted", "bonus", "refused", "go", "buzzer"])
@pytest.mark.parametrize("shouted", [False, True])
def test_an_effect_is_no_word_but_does_not_hide_one(speak, effect, shouted):
    played = np.concatenate([silence(1), sound(effect), silence(2)])
    heard = in_room(played)
    word = speak("water") / 2 * shouted
    heard[round(1.2 * RATE) :][: len(word)] += word
    pipeline = Pipeline(Parrot(Heard("water", 1.2, 1.6)))
    pipeline.feed(heard, played)
    assert bool(pipeline.flush()) == shouted
