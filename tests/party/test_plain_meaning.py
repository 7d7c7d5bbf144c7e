"""Requests that could be taken two ways: swaps, new names, a list's answers and late awards."""

import pytest

from tests.evening import Evening
from tests.night import GUESTS, Night, library

FOUR = GUESTS[:4]
TEAMS = [["Sam", "Tom"], ["Priya", "Ada"]]


def guest_list(*guests):
    night = Night()
    night.type("fifteen minutes", *guests)
    return night


def teams(evening):
    return [evening.context.guests.names_in(team) for team in (0, 1)]


@pytest.mark.parametrize("asked", ["swap Sam and Tom", "move Sam and Tom to Team Wilfred"])
def test_no_swap_empties_a_team(asked):
    night = guest_list(*FOUR, asked)
    assert teams(night) == TEAMS and "with nobody" in night.view["notices"][-1]


@pytest.mark.parametrize(("reply", "left"), [("yes", ["Omar"]), ("no", ["Sam", "Tom", "Omar"])])
def test_she_asks_before_moving_two_team_mates(reply, left):
    night = guest_list(*GUESTS, "swap Sam and Tom")
    assert night.question == "Sam and Tom are team-mates. Move them to Team Wilfred?"
    night.type(reply)
    assert teams(night)[0] == left


def test_she_offers_to_fill_a_team_that_has_gone_home():
    night = guest_list(*FOUR, "remove Sam", "remove Tom")
    assert night.question == "Team Gertrude has nobody. Move Ada across?"
    night.type("no", "ready")
    assert night.scene == "guest_list"
    night.type("yes")
    assert (night.scene, teams(night)) == ("night_round", [["Ada"], ["Priya"]])


@pytest.mark.parametrize("asked", [["swap Sam and Tom"], ["swap a guest", "Sam", "Tom"]])
def test_a_swap_in_clue_is_of_seats(asked):
    night = guest_list(*FOUR, "main menu", "shout the clue", *asked)
    assert (night.view["names"], teams(night)) == (("Tom", "Priya", "Sam", "Ada"), TEAMS)
    night.type("ready", "swap Sam and Priya")
    assert teams(night) == TEAMS and "before the cards" in night.view["notices"][-1]


@pytest.mark.parametrize(
    "typed",
    [
        *(["rename Tom to Thomas", "yes"], ["change tom to thomas", "yes"]),
        *(["Tom is now Thomas", "yes"], ["Tom's name is Thomas", "yes"]),
        *(["it's Thomas, not Tom", "yes"], ["rename Tom", "Thomas"]),
    ],
)
def test_a_guest_is_renamed_on_the_guest_list(typed):
    night = guest_list(*FOUR, typed[0])
    assert teams(night) == TEAMS
    night.type(typed[1])
    assert teams(night) == [["Sam", "Thomas"], TEAMS[1]]


@pytest.mark.parametrize(
    ("said", "question"),
    [("rename tom to thomas", "Rename Tom to Thomas?"), ("tom is now cooking dinner", "")],
)
def test_a_spoken_renaming_is_told_from_talk(said, question):
    night = guest_list(*FOUR)
    night.wait(2)
    night.say(said, listed=False)
    assert (night.question, teams(night)) == (question, TEAMS)


def test_a_guest_is_not_renamed_to_another():
    night = guest_list(*FOUR, "rename Tom to Ada", "yes")
    assert teams(night) == TEAMS


@pytest.mark.parametrize(
    ("typed", "name"), [("Tom smells", "Tom smells"), ("call me Tommy", "Tommy")]
)
def test_she_asks_before_a_sentence_becomes_a_guest(typed, name):
    night = guest_list(*FOUR, typed)
    assert (night.question, teams(night)) == (f"Add a guest called {name}?", TEAMS)
    night.type("yes")
    assert teams(night)[0][-1] == name


def test_she_asks_before_a_sentence_names_a_seat():
    evening = Evening("clue", library=library(), names=FOUR)
    evening.type("name the players", "Tom is now Thomas")
    assert evening.view["draft"] == "Tom is now Thomas" and evening.context.guests.called("Sam")


def new_list(home):
    evening = Evening(folder=home)
    evening.type("show my lists", "make a new list", "Things", "Rare")
    return evening


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        *((each, each) for each in ("Well done", "So ready", "That is all", "Back to the start")),
        ("it's called Done", "Done"),
    ],
)
def test_a_typed_answer_that_is_like_a_request_is_kept(home, typed, answer):
    evening = new_list(home)
    evening.type(typed, "Blue")
    assert [row["text"] for row in evening.view["rows"]] == ["Rare", answer, "Blue"]
    evening.type("ok done")
    assert not evening.view["adding"]


def test_she_asks_about_a_spoken_well_done(home):
    evening = new_list(home)
    evening.wait(2)
    evening.say("well done")
    assert evening.question == "All done?"
    evening.say("no")
    assert [row["text"] for row in evening.view["rows"]] == ["Rare", "well done"]


def test_a_card_is_awarded_just_after_a_clue_races_buzzer():
    night = Night.of_one("clue race")
    word = night.board["play"]["word"]
    night.until("recap")
    night.wait(1)
    night.say("award the card", "award the card")
    assert (night.of("accepted", "answer"), night.board["tally"]) == ([word], (4, 0))
    assert night.scene == "recap"


@pytest.mark.parametrize(("helped", "shown"), [("Grace", []), ("Ada", ["Ada has 60% more time"])])
def test_only_the_head_starts_of_those_at_the_table_are_shown(helped, shown):
    night = guest_list(*GUESTS, f"give {helped} a head start", "main menu")
    assert night.view["head_starts"]
    night.type("shout the clue", "four players")
    night.start()
    assert night.view["head_starts"] == shown
