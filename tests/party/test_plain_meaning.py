"""Requests that could be taken two ways: swaps, new names, a list's answers and late awards."""

import pytest

from tests.evening import Evening
from tests.night import GUESTS, Night, library
from tests.phone_evening import PhoneEvening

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
    ("typed", "name"),
    [
        *(("Tom smells", "Tom smells"), ("brb", "Brb"), ("pizza time", "Pizza time")),
        *(("Good game", "Good game"), ("Thanks Tom", "Thanks Tom"), ("call me Tommy", "Tommy")),
        *((each, each) for each in ("Lol", "Team Wilfred", "Lmao", "Hahaha", "Pizza Hut")),
    ],
)
def test_she_asks_before_a_sentence_becomes_a_guest(typed, name):
    night = guest_list(*FOUR, typed)
    assert (night.question, teams(night)) == (f"Add a guest called {name}?", TEAMS)
    night.type("yes")
    assert teams(night)[0][-1] == name


@pytest.mark.parametrize(("reply", "guests"), [("yes", 5), ("no", 4), ("ready", 4)])
def test_a_name_that_was_never_confirmed_is_asked_about_again_at_ready(reply, guests):
    night = guest_list(*FOUR, "Xiadani")
    night.wait(25, step=1)
    night.type("ready")
    assert night.question == "Add a guest called Xiadani?"
    night.type(reply)
    assert (night.scene, len(night.context.guests.here)) == ("night_round", guests)


@pytest.mark.parametrize("begun", [(), ("ready",)])
@pytest.mark.parametrize(
    "denial",
    [
        *("Tom isn't leaving", "Tom is not going home", "Ada hasn't left", "Tom won't be leaving"),
        *("no sound check please", "don't shuffle the teams", "don't swap Sam and Tom"),
    ],
)
def test_a_denial_draws_no_question_for_what_it_denies(denial, begun):
    night = guest_list(*FOUR, *begun)
    scene = night.scene
    night.type(denial)
    assert (night.scene, teams(night)) == (scene, TEAMS)
    assert not night.question or " called " in night.question


@pytest.mark.parametrize("request_", ["Tom isn't playing any more", "not this round"])
def test_a_request_may_be_put_in_the_negative(request_):
    night = guest_list(*FOUR, "ready", request_)
    assert night.question or night.state.skipped or teams(night) != TEAMS


def test_a_roll_call_that_does_not_wait_for_her_question_loses_nobody():
    night = guest_list("grace", "Xiadani", "bunny", "Tom", "big dave")
    assert night.question == "Add guests called Xiadani, Bunny and Big dave?"
    night.type("yes")
    assert teams(night) == [["Grace", "Xiadani", "Big dave"], ["Tom", "Bunny"]]


@pytest.mark.parametrize(("name", "question"), [("Ada", ""), ("Zoe", "Add Zoe?")])
def test_she_does_not_offer_to_add_somebody_who_is_here(name, question):
    assert guest_list(*FOUR, "ready", f"{name} is joining a gym").question == question


@pytest.mark.parametrize("denial", ["not Ada", "it is not Ada", "Ada didn't"])
def test_somebody_who_is_ruled_out_is_not_picked(denial):
    night = guest_list(*FOUR, "remove a guest", denial)
    assert (night.scene, teams(night)) == ("whom", TEAMS)


@pytest.mark.parametrize("asked", ["remove Tom not Ada", "remove Tom instead of Ada"])
def test_a_request_leaves_out_whoever_it_rules_out(asked):
    assert teams(guest_list(*FOUR, asked, "yes")) == [["Sam"], TEAMS[1]]


@pytest.mark.parametrize("starred", [True, False])
def test_a_star_is_offered_for_a_name_but_not_for_its_denial(starred):
    evening = Evening("clue", library=library(), names=FOUR)
    evening.start()
    evening.until("recap")
    name = evening.view["summary"]["stars"]["names"][0]
    evening.wait(2)
    evening.say(name if starred else f"not {name}", listed=False)
    assert evening.question == f"A star for {name}?" * starred


@pytest.mark.parametrize(
    ("typed", "question"),
    [
        *(
            (each, "")
            for each in ("No tutorial, thanks", "no sound check thanks", "not game night")
        ),
        *(("no, teach us", "Shall I explain?"), ("no music please", "Background music off?")),
    ],
)
def test_what_is_declined_is_not_offered(typed, question):
    evening = Evening("librarians", library=library())
    evening.type(typed)
    assert (evening.scene, evening.question) == ("librarians_setup", question)


@pytest.mark.parametrize("resumed", [False, True])
def test_a_protest_in_the_background_does_not_stop_a_clue_count_in(resumed):
    evening = Evening("clue", library=library(), names=FOUR)
    evening.type("ready", "ready")
    if resumed:
        evening.until("playing")
        evening.type("pause the game", "carry on playing")
        evening.context.hearing.is_background = lambda heard: True
    assert evening.scene == "count_in"
    evening.say("hang on that's not fair", listed=False)
    assert "challenge" not in evening.of("scene_began", "scene")


@pytest.mark.parametrize(
    ("asked", "then"),
    [("shout the clue", "how_many"), ("main menu", "menu"), ("quit the game", "goodbye")],
)
def test_leaving_at_any_objections_crowns_the_winner_first(asked, then):
    evening = Evening(
        "librarians", library=library(), categories=("animals",), overrides={"points_to_win": 1}
    )
    evening.start()
    evening.say(evening.answer())
    evening.until("recap")
    evening.wait(1)
    evening.start()
    evening.until("recap")
    evening.type(asked, "yes")
    assert (evening.scene, [each["wins"] for each in evening.view["tally"]]) == ("finale", [1, 0])
    assert evening.store.history.records and not evening.store.saves.unfinished()
    evening.until(then)


def test_a_phone_cannot_leave_its_team_with_nobody():
    night = PhoneEvening("night", library=library())
    night.type("fifteen minutes", *FOUR, "ready", "add a phone")
    sam, tom = night.join("Sam"), night.join("Tom")
    night.type("all done")
    for phone in (sam, tom):
        night.tap(phone, "place", "1")
    assert teams(night) == [["Tom"], ["Sam", "Priya", "Ada"]]
    assert [each["text"] for each in night.screen(tom)["places"]] == ["Team Gertrude"]
    saved = night.store.saves.unfinished()
    assert not night.context.guests.differ_from(saved.company)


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
    night.type("shout the clue", "four players", "Omar and Grace")
    night.start()
    assert night.view["head_starts"] == shown
