"""No two guests go by one name, and of two that sound alike she never guesses."""

import pytest

from loudlib._games import find_games
from loudlib._party.game import make_plan
from loudlib._party.options import Launch
from loudlib._system.trouble import Trouble
from loudlib._understanding.names import alike
from tests.evening import Evening
from tests.night import Night, library

PAIRS = [("Zoë", "Zoe"), ("Mary-Jo", "Mary Jo"), ("Jon", "John"), ("Evan", "Evans")]


def here(evening):
    guests = evening.context.guests
    return list(map(guests.label, guests.here))


def offered(evening):
    assert evening.scene == "whom"
    return [each["name"] for each in evening.view["candidates"]]


def asked(pair, request):
    night = Night(minutes=30, guests=(*pair, "Sam", "Priya"))
    night.type("ready", request)
    night.type(*["yes"] * bool(night.question))
    return night


@pytest.mark.parametrize("pair", PAIRS)
def test_she_asks_which_of_two_has_left(pair):
    night = asked(pair, f"{pair[1]} has left")
    assert offered(night) == list(pair) and len(here(night)) == 4
    night.type("number two")
    assert here(night) == [pair[0], "Sam", "Priya"]


def test_a_name_given_in_reply_is_asked_about_too_and_the_others_are_kept():
    night = asked(PAIRS[0], "remove a guest")
    night.type("Sam and Zoe")
    assert offered(night) == ["Zoë", "Zoe"]
    night.type("number two")
    assert (here(night), night.scene) == (["Zoë", "Priya"], "night_round")


@pytest.mark.parametrize(("whom", "gets"), [("Zoe", "Zoe"), ("Zoe's team", "Team Wilfred")])
def test_she_asks_which_of_two_gets_a_head_start(whom, gets):
    night = asked(PAIRS[0], f"give {whom} a head start")
    assert len(offered(night)) == 2
    night.type("number two")
    assert night.view["head_starts"] == [f"{gets} has 60% more time"]


def test_names_that_differ_to_the_ear_are_not_alike():
    names = "Sam Tom Tim Jan Jane Ann Anna Dan Dana Sara Sarah Cathy Kathie".split()
    assert {tuple(alike(names, n)) for n in range(len(names)) if alike(names, n) != [n]} == {
        (9, 10),
        (11, 12),
    }


def launched(game, players):
    evening = Evening(library=library())
    evening.plan.flags = make_plan(find_games(), Launch(game, players=players), print).flags
    evening.party.go.game(game)
    return evening


@pytest.mark.parametrize("game", ["clue", "night"])
@pytest.mark.parametrize(
    ("players", "called"),
    [
        ("Ines,,Player 3", ["Ines", "Player 2", "Player 3"]),
        ("Player 2,,Ines", ["Player 2", "Player 4", "Ines"]),
        ("player two, ,Ines,", ["player two", "Player 4", "Ines"]),
        ("Ines,spastic,Bo", ["Ines", "Player 2", "Bo"]),
        (" 3 ", ["Player 1", "Player 2", "Player 3"]),
    ],
)
def test_both_games_read_the_players_flag_alike(game, players, called):
    evening = launched(game, players)
    assert here(evening) == called
    assert game == "night" or list(evening.view["names"]) == called


@pytest.mark.parametrize("game", ["clue", "night"])
@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ("1", "not 1"),
        ("9" * 20, "not 999"),
        ("Sam,Bo,sam ", "called Sam"),
        ("x" * 25, "24 letters"),
    ],
)
def test_a_table_that_cannot_be_seated(game, players, cause):
    with pytest.raises(Trouble, match=cause):
        launched(game, players)


def test_a_number_typed_as_a_name_is_not_given_to_another_seat():
    evening = Evening("clue", library=library())
    evening.type("three players", "name the players", "Player 3", "go back")
    assert evening.view["names"] == ("Player 3", "Player 2", "Player 4")


@pytest.mark.parametrize("pair", [("Owls", "Owl"), ("Team Owls", "The Owls"), ("Zoë", "Zoe")])
def test_two_teams_cannot_have_names_that_she_could_not_tell_apart(pair):
    evening = Evening(library=library())
    evening.type("show the options", "name the teams", *pair)
    assert evening.view["notices"] == [f"The other team is already called {pair[0]}."]
    assert evening.context.guests.teams == (pair[0], "Team Wilfred")
