"""A game knows who is playing it: across leavings, other games, restarts and a deleted folder."""

import json
import shutil

import pytest

from tests.evening import Evening
from tests.night import Night, library
from tests.phone_evening import PhoneEvening

FOUR = "Sam, Priya, Tom and Ada"
TEAMS = [["Sam", "Tom"], ["Priya", "Ada"]]


def clue(folder=None, guests=FOUR, kind=Evening):
    evening = kind(None, folder, library=library(), pile=1)
    evening.type("guest list", guests, "go back", "shout the clue")
    return evening


def play_a_round(evening):
    """Gives its Decoder and Informants."""
    evening.start()
    board = evening.board
    evening.say(board["word"])
    evening.wait(2)
    return board["decoder"], [each["name"] for each in board["informants"]]


def teams(night):
    return [team["members"] for team in night.board["teams"]]


def next_day(evening, folder):
    evening.close()
    tonight = json.loads((folder / "tonight.json").read_bytes())
    (folder / "tonight.json").write_text(json.dumps(tonight | {"last_played": 1}))
    return Night(None, folder=folder)


@pytest.mark.parametrize("restart", [False, True])
def test_a_player_who_has_left_neither_decodes_nor_informs(home, restart):
    evening = clue(home)
    assert play_a_round(evening)[0] == "Priya"
    evening.type("Tom has left")
    if restart:
        evening = next_day(evening, home)
        evening.type("carry on playing")
    assert [play_a_round(evening) for _ in range(3)] == [
        ("Ada", ["Sam", "Priya"]),
        ("Sam", ["Priya", "Ada"]),
        ("Priya", ["Ada", "Sam"]),
    ]
    assert evening.scene == "finale" and not evening.context.guests.called("Tom")


def test_a_player_can_leave_at_the_menu_and_come_back_to_their_seat():
    evening = clue()
    play_a_round(evening)
    evening.type("main menu", "yes", "Tom has left", "carry on playing")
    assert evening.view["summary"]["next"]["decoder"] == "Ada"
    evening.type("Tom's here")
    assert play_a_round(evening)[0] == "Tom"


def test_the_word_is_kept_from_whoever_decodes_in_place_of_one_who_left():
    evening = clue(kind=PhoneEvening)
    evening.type("add a phone")
    phones = {name: evening.join(name) for name in ("Sam", "Tom", "Ada")}
    evening.type("all done")
    play_a_round(evening)
    evening.type("Tom has left")
    evening.start()
    evening.wait(1)
    word = evening.board["word"]
    sent = [name for name, phone in phones.items() if word in "".join(evening.service.sent[phone])]
    assert sent == ["Sam"]


@pytest.mark.parametrize(("guests", "who"), [(FOUR, "Priya"), ("Sam and Priya", "Sam")])
def test_nobody_is_seen_off_whom_the_game_cannot_spare(guests, who):
    evening = clue(guests=guests)
    evening.start()
    evening.type("pause the game", f"{who} has left")
    assert evening.context.guests.called(who) and evening.view["notices"]


def test_a_night_goes_on_the_next_day_with_its_teams_and_head_starts(home):
    night = Night(folder=home)
    night.type("thirty minutes", FOUR, "ready", "give Sam a head start")
    night = next_day(night, home)
    night.type("carry on playing")
    assert (teams(night), night.view["head_starts"]) == (TEAMS, ["Sam has 60% more time"])
    assert FOUR in night.view["notices"][0]


@pytest.mark.parametrize(("reply", "after"), [("yes", TEAMS), ("no", [["Bob"], ["Jo"]])])
def test_an_older_night_is_told_by_its_guests_and_asks_for_them(home, reply, after):
    night = Night(folder=home)
    night.type("thirty minutes", FOUR, "ready")
    night = next_day(night, home)
    night.type("game night", "thirty minutes", "Bob and Jo", "yes", "ready", "main menu", "yes")
    assert night.view["saved"].endswith("With Bob and Jo")
    night.type("another saved game")
    assert night.view["saved"].endswith(f"With {FOUR}")
    night.type("carry on playing")
    assert FOUR in night.question
    night.type(reply)
    assert teams(night) == after


def test_a_newcomer_is_no_reason_to_ask():
    night = Night()
    night.type("thirty minutes", FOUR, "ready", "main menu", "yes", "Omar's here")
    night.type("carry on playing")
    assert not night.question and teams(night)[0] == ["Sam", "Tom", "Omar"]


def test_the_menu_calls_the_teams_what_the_night_will():
    night = Night()
    night.type("thirty minutes", "ready", "name the teams", "Owls", "Bats", "main menu", "yes")
    assert "Owls 0, Bats 0" in night.view["saved"]


def test_a_skipped_round_stays_skipped_after_a_restart(home):
    night = Night(folder=home)
    night.type("thirty minutes", "ready", "skip this round")
    kinds = [each["kind"] for each in night.view["programme"]]
    night.close()
    night = Night(None, folder=home)
    night.type("carry on playing")
    assert kinds[1] != "chain" and [each["kind"] for each in night.view["programme"]] == kinds


def test_a_deleted_data_folder_is_written_again_and_the_room_is_told(home):
    night = Evening(folder=home)
    night.type("show my lists", "make a new list", "Our zoo", "cat, dog", "all done", "main menu")
    night.type("no music", "game night", "thirty minutes", FOUR, "ready")
    night.store.keep_rulings("animals", {"snark": True})
    before = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    assert {"Our zoo.txt", "animals.txt", "settings.json"} < {path.name for path in before}
    shutil.rmtree(home)
    night.wait(2)
    assert "deleted" in night.view["notices"][0]
    assert {path: path.read_bytes() for path in before} == before
    assert Evening(folder=home).store.taken
