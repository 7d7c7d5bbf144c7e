"""The mixer and hearing in one loop, on the sound's own time."""

import numpy as np
import pytest

from loudlib._announcer.mixer import Mixer
from loudlib._audio.echo_removal import EchoRemover
from loudlib._audio.playback import Playback
from loudlib._audio.samples import RATE, silence
from loudlib._hearing.shouts import Shouts

STEP = RATE // 50
LINE = "Shout a word that fits the category, like tiger or rabbit, and then another, and so on."


class Loop:
    def __init__(self, echo=0.5, late=0.2, turn=False):
        self.steps, self.echo, self.late = 0, echo, round(late * RATE)
        self.room = np.random.default_rng(0).normal(0, 0.001, 20 * RATE).astype(np.float32)
        self.playback, self.remover = Playback(), EchoRemover()
        self.shouts = Shouts(self.remover)
        self.mixer = Mixer(self.playback, lambda: self.now)
        self.mixer.turn = turn
        self.run(0.5)

    @property
    def now(self):
        return self.steps * STEP / RATE

    def shout(self, sound):
        self.room[self.steps * STEP :][: len(sound)] += sound / 2

    def run(self, seconds):
        """Gives her gain at each step."""
        gains = []
        for _ in range(round(seconds * RATE / STEP)):
            at, played = self.steps * STEP, self.mixer.take(STEP, self.now)
            self.room[at + self.late :][:STEP] += self.echo * played
            self.steps += 1
            if self.shouts.found_in(self.remover.process(self.room[at : at + STEP], played)):
                self.playback.shouted = self.now
            gains.append(self.mixer.ducking)
        return gains


@pytest.mark.parametrize(("echo", "late"), [(0.5, 0.2), (0.5, 2.2), (0, 0)])
def test_she_ducks_for_a_player_and_not_for_herself_and_comes_back(speak, echo, late):
    loop = Loop(echo, late)
    loop.mixer.say(np.tile(speak(LINE), 3))
    assert min(loop.run(6)) == 1
    loop.shout(speak("wait", "en-us+f3"))
    assert loop.run(0.1)[-1] < 0.2  # The two devices' buffers add 0.2 s.
    assert loop.run(2)[-1] == 1


def test_the_music_ducks_with_her_and_an_effect_does_not():
    playback = Playback()
    mixer, steady = Mixer(playback, lambda: 0), np.full(2 * RATE, 0.1, np.float32)
    mixer.loop(steady)
    mixer.say(steady)
    mixer.add(steady)
    assert mixer.take(RATE, 0)[-1] == pytest.approx(0.3)
    playback.shouted = 1
    assert 0.1 < mixer.take(RATE // 10, 1)[-1] < 0.14


@pytest.mark.parametrize(
    ("turn", "shout", "earliest", "latest"),
    [(True, "tiger", 0.4, 0.9), (True, LINE, 1, 1.05), (False, "tiger", 0, 0.03)],
)
def test_a_call_in_a_turn_waits_up_to_a_second_for_a_gap(speak, turn, shout, earliest, latest):
    loop = Loop(turn=turn)
    loop.run(3)
    loop.shout(speak(shout, "en-us+f3"))
    loop.run(0.1)
    call, due = loop.mixer.say(speak("Ten seconds!")), loop.now
    while not call.begun:
        loop.run(0.02)
    assert earliest <= loop.now - due <= latest


def test_a_call_that_is_hushed_while_it_waits_is_never_heard():
    playback = Playback()
    mixer = Mixer(playback, lambda: 0)
    mixer.turn, playback.shouted = True, 0
    call = mixer.say(silence(1) + 0.1)
    assert not mixer.take(STEP, 0).any()
    mixer.cut(call)
    assert not mixer.take(RATE, 2).any() and mixer.idle
