"""Who is here tonight, the gate for secrets, and presses that come too late."""

import json

import pytest

from loudlib._games.clue.deck import ClueWord
from loudlib._lists.library import Library
from loudlib._party.announcing import Line
from loudlib._party.presses import Press
from loudlib._party.view import View
from loudlib._words.spelling import words
from tests.evening import Evening

LIBRARY = Library(dropped_in=False)
NAMES = ("Ada", "Grace", "Alan")
QUICK = {"points_to_win": 1, "turn_seconds": 5}


def win_a_game(evening):
    evening.start()
    evening.type(evening.answer())
    evening.until("recap")
    evening.start()
    evening.until("finale")
    return [(row["side"], row["wins"]) for row in evening.view["tally"]]


def test_the_tally_follows_a_team_through_a_rename_and_a_restart(home):
    def launch():
        return Evening("librarians", home, LIBRARY, overrides=QUICK, categories=("animals",))

    evening = launch()
    win_a_game(evening)
    evening.type("play again", "show the options", "name the teams", "Owls", "Bats", "go back")
    assert win_a_game(evening) == [("Owls", 2), ("Bats", 0)]
    evening.close()
    assert win_a_game(launch()) == [("Owls", 3), ("Bats", 0)]


def test_names_outlast_the_other_game_and_a_kill_but_not_the_evening(home):
    evening = Evening("clue", home, LIBRARY)
    evening.type("three players", "name the players", *NAMES, "main menu", "loud librarians")
    evening.type("main menu", "shout the clue")
    assert evening.view["names"] == NAMES
    evening.close()
    evening = Evening("clue", home, LIBRARY)
    assert evening.view["names"] == NAMES
    evening.close()
    tonight = json.loads((home / "tonight.json").read_bytes())
    tonight["last_played"] -= 24 * 3600
    (home / "tonight.json").write_text(json.dumps(tonight))
    assert Evening("clue", home, LIBRARY).scene == "how_many"


def test_a_guest_is_the_same_guest_in_a_new_seat_or_under_a_new_name():
    evening = Evening("clue", library=LIBRARY, names=NAMES)
    ada, grace, alan = evening.context.guests.seated
    evening.type("name the players", "Turing", "Ada", "Grace")
    assert evening.context.guests.seated[1:] == [ada, grace]
    evening.type("name the players", "Turing", "Lovelace", "Grace")
    assert (evening.context.guests.seated[1], ada.name) == (ada, "Lovelace")
    assert alan.seat is None


@pytest.mark.parametrize("restart", [False, True])
def test_names_typed_over_a_table_leave_its_saved_game_to_its_own_players(home, restart):
    evening = Evening("clue", home, LIBRARY, names=NAMES)
    evening.start()
    decoder = evening.board["decoder"]
    evening.type("pause the game", "main menu", "yes", "shout the clue")
    evening.type("name the players", "Tom", "Priya", "Sam")
    assert evening.view["names"] == ("Tom", "Priya", "Sam")
    evening.type("main menu")
    if restart:
        evening.close()
        evening = Evening(folder=home, library=LIBRARY)
    evening.type("carry on playing")
    assert evening.board["decoder"] == decoder


def test_a_game_whose_rulings_were_walked_away_from_is_not_offered_as_unfinished(home):
    evening = Evening("librarians", home, LIBRARY, overrides=QUICK, categories=("animals",))
    evening.start()
    evening.type("lion")
    evening.rule("strike the word")
    evening.until("playing")
    evening.type(evening.answer())
    evening.until("recap")
    evening.start()
    evening.until("finale")
    evening.type("main menu")
    assert evening.scene == "keep_words"
    evening.type("main menu", "loud librarians")
    evening.start()
    evening.close()
    assert Evening(folder=home, library=LIBRARY).store.saves.count == 1


def secret(word, folder=None):
    others = (ClueWord(each, 2) for each in ("anchor", "violin"))
    evening = Evening(
        "clue", folder, LIBRARY, words=(ClueWord(word, 2), *others), names=NAMES, pile=1
    )
    evening.start()
    return evening


def spoken(evening):
    return {word for text in evening.of("said", "text") for word in words(text)}


@pytest.mark.parametrize(
    ("word", "asked"),
    [
        ("laptop", ("teach us",)),
        ("library", ("main menu", "yes", "say that again")),
        ("team", ("main menu", "yes", "loud librarians", "teach us")),
    ],
)
def test_no_scene_speaks_a_word_that_is_live_or_to_come(home, word, asked):
    evening = secret(word, home)
    evening.events.clear()
    evening.type("pause", *asked)
    evening.wait(40, step=0.5)
    assert spoken(evening) and word not in spoken(evening)
    evening.close()
    assert word not in spoken(Evening(folder=home, library=LIBRARY))


def test_the_gate_checks_what_any_scene_sends_or_says():
    class Careless(View, frozen=True):
        notes: list[str]

    evening = secret("penguin")
    view, gate = Careless(["two penguins", "a bucket"]), evening.context.gate
    shown = [gate.for_guest(view, "clue", seat).notes for seat in (0, 1, 2, None)]
    assert sorted(shown[:3]) == [view.notes, view.notes, shown[3]]
    assert shown[3] == ["…", "a bucket"]
    evening.context.speech.say(Line("Not a penguin!", ("Hush.",)))
    assert evening.of("said", "text")[-1] == "Hush."


@pytest.mark.parametrize("button", ["award", "pass_the_card"])
def test_a_press_meant_for_one_card_does_nothing_to_the_next(button):
    evening = Evening("clue", library=LIBRARY, names=NAMES)
    evening.start()
    evening.wait(1)
    moment = evening.view["moment"]
    evening.type(evening.board["word"])
    evening.press(button, after=0)  # on the new view, but too soon to have read it
    evening.wait(2)
    evening.party.press(Press(button, moment))  # on the old view, over a slow network
    assert (len(evening.of("accepted")), evening.of("passed")) == (1, [])
    evening.party.press(Press("challenge", moment))
    assert evening.scene == "challenge"


def test_the_second_half_of_a_double_click_presses_nothing_on_the_next_screen():
    evening = Evening("librarians", library=LIBRARY, categories=("animals",), overrides=QUICK)
    evening.start()
    evening.type("lion")
    evening.press("challenge")
    evening.press("fix", after=0.4)
    assert not evening.view["asking_word"]
    evening.type("let it stand")
    evening.until("recap")
    evening.press("ready", after=2)
    evening.press("challenge", after=0.2)
    assert evening.scene == "count_in"
