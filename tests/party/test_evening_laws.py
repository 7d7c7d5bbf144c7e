"""The laws of a whole evening hold, and each of them catches its fault when that is put back.

LOUDLIB_EVENINGS says how many evenings to try.
"""

import os
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, Phase, settings

from loudlib._games import game_ids
from loudlib._games.clue.rules.moves import Award
from loudlib._games.night.kind import all_kinds
from tests.party.whole_evening import NAMES, REPLIES, SLUR, TALK, Broken, WholeEvening

TestWholeEvening = WholeEvening.TestCase
TestWholeEvening.settings = settings(
    max_examples=int(os.environ.get("LOUDLIB_EVENINGS", "4")),
    stateful_step_count=30,
    suppress_health_check=list(HealthCheck),
    phases=[Phase.generate],
)


def a_lesson_in_a_pause(evening):
    evening.to_the_menu()
    evening.evening.close()
    evening.launch(words=("word", "clue", "screen", "laptop"))
    evening.choose_game(game_ids().index("clue"))
    evening.ask("teach us")


def a_slur_for_a_name(evening):
    evening.join(SLUR)


def double_clicks(evening):
    for which in range(6):
        evening.press(which, twice=True)


def a_turn_on_a_full_disk(evening):
    evening.fill_the_disk(True)
    evening.play(12)
    evening.restart()


def a_whole_game(evening):
    while evening.evening.scene != "finale":
        evening.play(40)


def small_talk(evening):
    evening.to_the_menu()
    for sentence in TALK:
        evening.talk(sentence)


def replies_at_the_guest_list(evening):
    evening.to_the_menu()
    evening.type("guest list", *REPLIES)


def a_typo_on_a_phone(evening):
    evening.correct_a_typo(NAMES[0], 0, same=True)


def write_once(self, what, write):
    with suppress(OSError):
        write()


# Each law, what the room does, and the guards whose absence it must notice.
FAULTS = {
    "secret": (a_lesson_in_a_pause, {"_party.gate.Gate.lets_out": lambda *_: True}),
    "decent": (a_slur_for_a_name, {"_party.guests.Guests.fault_in": lambda *_: ""}),
    "names": (replies_at_the_guest_list, {"_understanding.names.is_a_reply": lambda _: False}),
    "ghost": (a_typo_on_a_phone, {"_party.guests.Guests.merge": lambda *_: None}),
    "press": (double_clicks, {"_party.presses.Buttons.admit": lambda *_: True}),
    "kept": (a_turn_on_a_full_disk, {"_stored.writes.Writes.do": write_once}),
    "tally": (a_whole_game, {"_party.guests.Guests.note_win": lambda *_: None}),
    "talk": (
        small_talk,
        {"_understanding.listening.LIKELY": 0, "_understanding.listening.CERTAIN": 0},
    ),
}


def play(steps):
    evening = WholeEvening()
    try:
        evening.begin(seed=1, game=game_ids().index("librarians"))
        steps(evening)
    finally:
        evening.teardown()


@pytest.mark.parametrize("law", FAULTS)
def test_a_law_fails_without_its_guard(law, monkeypatch):
    steps, removed = FAULTS[law]
    play(steps)
    for name, stand_in in removed.items():
        monkeypatch.setattr(f"loudlib.{name}", stand_in)
    with pytest.raises(Broken) as broken:
        play(steps)
    assert broken.value.args[0] == law


def test_a_phone_that_is_told_the_relatives_of_a_live_word_is_found(monkeypatch):
    def steps(evening):
        evening.to_the_menu()
        evening.evening.close()
        evening.launch(words=("trumpet", "garden", "paint", "farm", "drum"))
        for name in NAMES:
            evening.join(name)
        evening.type("guest list", "all done", "clue race", "ready", "ready")
        evening.wait(8)
        assert evening.evening.board["kind"] == "clue_race"
        for name in NAMES:
            evening.move_a_guest(name, "swap {}")

    play(steps)
    monkeypatch.delattr("loudlib._games.night.kinds.clue_race.kind._Play.board")
    with pytest.raises(Broken, match="secret"):
        play(steps)


def test_an_input_that_raises_an_error_is_found(monkeypatch):
    def award_unchecked(self):
        self._keeper.rule([Award(self._time.now, self._keeper.game.open_round.pile[0])])

    play(WholeEvening.insist_in_every_game)
    monkeypatch.setattr("loudlib._games.clue.rounds.Rounds.award", award_unchecked)
    with pytest.raises(IndexError):
        play(WholeEvening.insist_in_every_game)


@pytest.mark.parametrize("kind", range(len(all_kinds())), ids=all_kinds())
def test_the_laws_hold_in_each_kind_of_round(kind):
    def steps(evening):
        evening.ask_for_one_round(kind)
        assert evening.evening.board["kind"] == list(all_kinds())[kind]
        evening.challenge(1, undo=True)
        evening.talk(TALK[kind % len(TALK)])
        evening.use_a_phone(kind, kind, "places")
        evening.fill_the_disk(True)
        evening.play(4)
        evening.restart()
        evening.resume(0)
        evening.play(4)
        evening.insist_after_the_buzzer()

    play(steps)
