"""The sound check, and changing the engine, on pretend time."""

import numpy as np
import pytest

from loudlib._audio.samples import RATE
from loudlib._hearing.reports import SpeakerEcho
from loudlib._party.scenes.sound_check import WORDS
from tests.evening import Engines, Evening


class Room(Evening):
    """Its clips hold noise and then a shout, at these decibels."""

    def __init__(self, noise=-60, shout=-20, echo=None, engines=None, folder=None):
        super().__init__(folder=folder, lessons=True)
        self.context.hearing.echo, self.context.hearing.engines = echo, engines
        levels = np.repeat([noise, noise, max(noise, shout)], RATE // 2)
        self._clip = np.random.default_rng(0).normal(0, 10 ** (levels / 20)).astype(np.float32)

    def clip(self, start, end):
        return self._clip

    def check(self, heard):
        self.say(*WORDS[: 1 + heard])
        self.until("sound_report", 30)
        self.wait(1.1)
        return " ".join(self.view["findings"])

    @property
    def offered(self):
        return [choice["phrase"] for choice in self.view["choices"] if choice["place"] != "hidden"]


def test_a_good_room_is_through_in_seconds():
    room = Room(echo=SpeakerEcho(0.2, -30))
    room.say("library", "library", *WORDS[1:])  # A repeat is no miss.
    assert room.view["headline"] == "Loud and clear!"
    room.until("menu", 3)
    assert room.store.history.sound_checked


@pytest.mark.parametrize(
    ("room", "heard", "cure"),
    [
        ({"noise": -30, "shout": -22}, 2, "turn music off"),
        ({"noise": -80, "shout": -50}, 2, "turn its microphone up"),
        ({}, 2, "Move the laptop closer"),
        ({"echo": SpeakerEcho(0.2, -10)}, 4, "Turn the speaker down"),
        ({"echo": SpeakerEcho(2.1, -30)}, 4, "lags by 2.1 seconds"),
        ({"engines": Engines(megabytes=293)}, 3, "293 MB"),
    ],
)
def test_each_fault_is_named_with_its_cure_and_is_no_trap(room, heard, cure):
    room = Room(**room)
    assert cure in room.check(heard)
    assert room.view["headline"] == f"I caught {heard} of 4"
    room.until("menu", 45)


def test_the_speaker_can_be_turned_down_and_the_check_run_again():
    room = Room(echo=SpeakerEcho(0.2, -10))
    room.check(4)
    room.say("lower the volume")
    assert room.store.settings["volume"] == 50
    room.say("check the sound")
    assert (room.scene, room.view["word"]) == ("sound_check", "library")


@pytest.mark.parametrize(
    ("hears", "advice"), [(WORDS, "I recommend Whisper"), (WORDS[:3], "stay with Vosk")]
)
def test_of_two_engines_the_one_that_caught_more_is_recommended(hears, advice):
    room = Room(engines=Engines(hears=hears))
    assert advice in room.check(2)
    assert ("change the engine" in room.offered) == (hears == WORDS)


def test_an_engine_that_catches_no_word_still_gets_to_the_advice():
    room = Room(engines=Engines(hears=WORDS))
    room.say("mumble", listed=False)
    room.until("sound_report", 40)
    room.wait(1.1)
    room.say("change the engine")
    assert (room.scene, room.context.hearing.engines.current) == ("menu", "whisper")


@pytest.mark.parametrize("how", ["enter", "typing", "waiting"])
def test_silence_is_never_taken_for_a_check(how):
    room = Room()
    if how == "enter":
        room.press(next(c["command"] for c in room.view["choices"] if c["key"] == "Enter"))
    elif how == "typing":
        room.type(*WORDS)
    room.until("menu", 50)
    assert not room.store.history.sound_checked
    assert "sound_report" not in room.of("scene_began", "scene")


def test_no_word_is_missed_while_the_microphone_is_out():
    room = Room()
    room.say("library")
    room.party.deaf(room.now, "Unplugged.")
    room.wait(60)
    room.party.listening("USB", "vosk")
    room.say(*WORDS[1:])
    assert room.view["headline"] == "Loud and clear!"


def test_a_big_engine_is_fetched_only_on_a_yes_and_the_choice_is_kept(home):
    room = Room(engines=(engines := Engines(megabytes=293)), folder=home)
    room.say("skip the check", "no", "show the options", "change the engine")
    assert "293 megabytes" in room.view["question"]
    room.say("no")
    assert (room.scene, engines.current) == ("options", "vosk")
    room.say("change the engine", "yes")
    assert (room.scene, engines.current) == ("options", "whisper")
    room.close()
    assert Room(folder=home).store.settings["engine"] == "whisper"


def offered_whisper(room, heard):
    if heard is None:
        room.say("skip the check")
    else:
        room.check(heard)
        room.wait(8)
    return room.view["question"]


@pytest.mark.parametrize("heard", [4, 2, None])
@pytest.mark.parametrize(("reply", "engine"), [("yes", "whisper"), ("no", "vosk"), ("", "vosk")])
def test_the_first_check_offers_whisper_once_with_its_size(home, heard, reply, engine):
    room = Room(engines=(engines := Engines(megabytes=969)), folder=home)
    assert "969 megabytes" in offered_whisper(room, heard)
    room.say(*reply.split())
    room.until("menu", 30)
    room.wait(25)
    assert engines.current == engine
    room.say("show the options", "check the sound")
    assert not offered_whisper(room, heard)
    room.close()
    assert Room(engines=Engines(megabytes=969), folder=home).scene == "menu"


@pytest.mark.parametrize(("wait", "asked"), [(0, True), (8, False)])
def test_ready_neither_loses_the_offer_nor_accepts_it(wait, asked):
    room = Room(engines=(engines := Engines(megabytes=969)))
    room.check(4)
    room.wait(wait)
    room.party.type("ready")
    assert (room.scene, bool(room.view["question"]), engines.current) == ("menu", asked, "vosk")
    assert len(room.of("asked", "question")) == 1


def test_whoever_asks_for_full_screen_is_told_where_to_click():
    room = Room()
    room.say("skip the check", "full screen")
    assert "bottom right" in room.of("said", "text")[-1]


def test_a_room_that_was_never_heard_is_not_asked_again_when_it_repeats_the_check():
    room = Room(engines=Engines(megabytes=969))
    for _ in range(2):
        room.say("mumble", listed=False)
        room.until("sound_report", 40)
        room.wait(12)
        room.say("check the sound")
    assert len(room.of("asked", "question")) == 1


@pytest.mark.parametrize(("current", "megabytes"), [("whisper", 0), ("vosk", None)])
def test_whisper_is_not_offered_where_it_listens_or_cannot_run(current, megabytes):
    (engines := Engines(megabytes)).current = current
    assert not offered_whisper(Room(engines=engines), 4)
