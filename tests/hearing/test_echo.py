"""The announcer in a simulated room, and players who talk over it."""

import numpy as np
import pytest
import soxr

from loudlib._announcer.sounds import sound
from loudlib._audio.echo_removal import Cleaned, EchoRemover
from loudlib._audio.samples import RATE, silence
from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._hearing.opening import open_engine
from loudlib._hearing.pipeline import Pipeline

LESSON = "Shout a word that fits the category, like tiger or rabbit. Say challenge to stop."
CALL = "Team Gertrude, say ready."
PLAYER = "en-us+f3"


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
    return Cleaned.joined([*blocks, remover.flush()]).voices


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


def add(heard, sound, at):
    heard[round(at * RATE) :][: len(sound)] += sound


def listed(vosk_model, heard, played):
    pipeline = Pipeline(open_engine("vosk", vosk_model))
    pipeline.engine.listen_for(Vocabulary(("ready", "challenge"), ("tiger", "rabbit", "elephant")))
    taken = []
    for at in range(0, len(heard), 1600):
        taken += pipeline.feed(heard[at : at + 1600], played[at : at + 1600])
    return [each.text for each in taken + pipeline.flush() if each.listed]


@pytest.mark.parametrize(
    ("word", "after"),
    [("", 0), ("ready", -0.1), ("ready", 1.5), ("ready", 1.95), ("challenge", 0.6)],
)
def test_only_the_players_are_heard_even_on_her_own_word(speak, vosk_model, word, after):
    played = np.concatenate([silence(1), speak(LESSON), silence(1)])
    start = len(played) / RATE
    played = np.concatenate([played, speak(CALL), silence(3)])
    heard = in_room(played)
    if word:
        add(heard, speak(word, PLAYER) / 2, start + after)
    assert listed(vosk_model, heard, played) == word.split()


@pytest.mark.parametrize(("line", "word"), [(CALL, "ready"), ("Ready.", "")])
def test_a_speaker_as_late_as_airplay_cannot_give_commands(speak, vosk_model, line, word):
    """From its very first line."""
    said = speak(line)
    played = np.concatenate([silence(1), said, silence(5)])
    heard = in_room(played, delay=2.2)
    if word:
        add(heard, speak(word, PLAYER) / 2, 3.6 + len(said) / RATE)
    assert listed(vosk_model, heard, played) == word.split()


class Parrot:
    """An engine that makes a word of whatever was there."""

    settled = 0.0

    def __init__(self, start, end):
        self.heard = Heard("ready", start, end)

    def feed(self, samples, behind):
        return []

    def flush(self):
        return [self.heard]


def is_taken(heard, played, start, end):
    pipeline = Pipeline(Parrot(start, end))
    pipeline.feed(heard, played)
    return bool(pipeline.flush())


@pytest.mark.parametrize("delay", [0.05, 0.6, 2.2, 3])
@pytest.mark.parametrize("drive", [0.1, 8])
@pytest.mark.parametrize("before", ["", LESSON])
def test_no_word_of_hers_is_taken_however_late_or_distorted(speak, delay, drive, before):
    word = speak("Ready.")
    played = np.concatenate([speak(before) if before else silence(0), silence(1), word])
    end = len(played) / RATE + delay
    played = np.concatenate([played, silence(delay + 0.5)])
    heard = in_room(np.tanh(drive * played) / np.tanh(drive), delay)
    assert not is_taken(heard, played, end - len(word) / RATE, end)


def test_with_headphones_a_player_is_heard_on_her_very_first_word(speak):
    played = np.concatenate([silence(1), speak("Ready."), silence(1)])
    heard = in_room(np.zeros_like(played))
    add(heard, speak("Ready.", PLAYER) / 2, 1.1)
    assert is_taken(heard, played, 1.1, 1.6)


@pytest.mark.parametrize("lost", [0.002, 0.1, 0.3])
def test_a_hiccup_at_the_end_of_a_line_does_not_make_it_a_command(speak, lost):
    played = np.concatenate([silence(1), speak(f"{LESSON} Then say, first letter."), silence(1)])
    end, heard = len(played) / RATE - 1, in_room(played)
    at = round((end - 0.2) * RATE)
    heard = np.concatenate([heard[:at], silence(lost), heard[at:]])[: len(played)]
    assert not is_taken(heard, played, end - 0.6, end + 0.15 + lost)


@pytest.mark.parametrize("effect", ["counted", "bonus", "refused", "go", "buzzer"])
@pytest.mark.parametrize("shouted", [False, True])
def test_an_effect_is_no_word_but_does_not_hide_one(speak, effect, shouted):
    played = np.concatenate([silence(1), sound(effect), silence(2)])
    heard = in_room(played)
    add(heard, speak("water") / 2 * shouted, 1.2)
    assert is_taken(heard, played, 1.2, 1.6) == shouted


def left_of(heard, played, seconds):
    """The share of the echo's amplitude that is left in the last seconds."""
    last = slice(-seconds * RATE, None)
    return cleaned(heard, played)[last].std() / heard[last].std()


def lines(speak, minutes, gap=0.7):
    texts = [LESSON, CALL, "Ten seconds!", "That would win it. Any objections?", "Out goes tiger."]
    voices = ["en-us", "en-gb+f2", "en-us+f4"]
    rng, parts = np.random.default_rng(0), []
    while sum(map(len, parts)) < minutes * 60 * RATE:
        parts += [speak(rng.choice(texts), rng.choice(voices)), silence(gap)]
    return np.concatenate(parts)


def test_the_echo_still_goes_after_minutes_in_a_silent_room(speak):
    """A device's resampler leaves the highest frequencies out, so nothing checks them."""
    played = lines(speak, 8)
    heard = soxr.resample(soxr.resample(played, RATE, 48_000, "LQ"), 48_000, RATE, "MQ")
    heard = np.concatenate([silence(0.15), heard])[: len(played)]
    assert left_of(heard, played, 5 * 60) < 0.003


def test_a_laptop_that_is_moved_learns_its_new_place_in_seconds(speak):
    played = lines(speak, 1)
    heard = np.concatenate([silence(0.2), played / 3])[: len(played)]
    heard[-10 * RATE :] = in_room(played)[-10 * RATE :]
    assert left_of(heard, played, 4) < 0.05


def test_a_hiccup_is_not_taken_for_drift_and_carried_across_a_turn(speak):
    before = np.concatenate([lines(speak, 0.5), speak("Bonus!")])
    played = np.concatenate([before, silence(40), speak("Time is up!"), silence(1)])
    heard = np.concatenate([silence(0.2), played])[: len(played)]
    fine = soxr.resample(heard, RATE, 2 * RATE, "VHQ")
    slipped = np.roll(fine, 1001)[::2]  # by a fraction of a sample too
    heard[len(before) - RATE :] = slipped[len(before) - RATE :]
    assert left_of(heard, played, 2) < 0.02
