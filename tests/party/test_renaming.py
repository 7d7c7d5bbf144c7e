"""One person is one guest, under one name, however that name is given or changed."""

import pytest

from loudlib._phones.messages import Step
from tests.evening import Evening
from tests.night import Night, library
from tests.phone_evening import PhoneEvening

FOUR = ["Sam", "Priya", "Tom", "Ada"]
YES, NO = "Yes, that is me", "No, somebody else"
QUICK = {"turn_seconds": 10, "points_to_win": 1}


def names(evening):
    guests = evening.context.guests
    return list(map(guests.label, guests.here))


def party(*then):
    evening = PhoneEvening("night", library=library(), overrides=QUICK, categories=("animals",))
    evening.service.start()
    evening.type("fifteen minutes", ", ".join(FOUR), *then)
    return evening


def test_a_name_typed_twice_is_pointed_out():
    evening = party("Grace, Alan, Grace")
    assert "Grace is there twice" in evening.view["notices"][-1]
    evening.type("Grace B", "yes")
    assert names(evening) == [*FOUR, "Grace", "Alan", "Grace B"]


def test_a_corrected_typo_leaves_nobody_behind():
    evening = party()
    phone = evening.join("Pria", "Team Wilfred")
    evening.tap(phone, "name", "Priya")
    assert (names(evening), evening.screen(phone)["place"]) == (FOUR, "Team Wilfred")
    evening.type("main menu", "shout the clue")
    assert list(evening.view["names"]) == FOUR


@pytest.mark.parametrize(("reply", "more"), [(YES, []), (NO, ["Priya B"])])
def test_nor_does_one_corrected_to_a_guest_with_a_phone(reply, more):
    evening = party()
    evening.join("Priya")
    phone = evening.join("Pria", "Team Wilfred")
    evening.tap(phone, "name", "Priya")
    evening.pick(phone, reply)
    assert names(evening) == FOUR + more


def test_a_name_typed_in_place_of_a_reply_is_still_a_correction():
    evening = party()
    evening.join("Priya")
    phone = evening.join("Pria")
    evening.tap(phone, "name", "Priya")
    evening.tap(phone, "name", "Omar")
    assert (names(evening), evening.screen(phone)["name"]) == ([*FOUR, "Omar"], "Omar")


@pytest.mark.parametrize(("reply", "more"), [(YES, []), (NO, ["Pria"])])
@pytest.mark.parametrize("since", ["played", "rejoined"])
def test_a_phone_asks_before_a_guest_is_lost(since, reply, more):
    evening = party()
    phone = evening.join("Pria", "Team Wilfred")
    if since == "played":
        evening.start()
    else:
        evening.set_step(phone, Step.GONE)
        phone = evening.join("Pria")
    evening.tap(phone, "name", "Priya")
    assert evening.screen(phone)["question"] == "Are Pria and Priya both you?"
    evening.pick(phone, reply)
    assert (names(evening), evening.screen(phone)["name"]) == (FOUR + more, "Priya")


@pytest.mark.parametrize(
    ("reply", "after"), [(YES, ["Sam", "Priya", "Omar", "Ada"]), (NO, [*FOUR, "Omar"])]
)
def test_a_phone_asks_before_renaming_a_guest_that_it_did_not_make(reply, after):
    evening = party()
    phone = evening.join("Tom")
    evening.tap(phone, "name", "Omar")
    evening.pick(phone, reply)
    assert names(evening) == after


def test_a_shared_phone_is_no_guest():
    evening = party()
    phone = evening.join("", "Team Wilfred")
    assert (names(evening), evening.screen(phone)["place"]) == (FOUR, "Team Wilfred")


def test_a_guest_who_left_comes_back_by_phone_under_their_name():
    evening = party()
    phone = evening.join("Ada")
    evening.type("remove Ada")
    evening.wait(1)
    assert names(evening) == FOUR[:3]
    evening.pick(phone, "Team Wilfred")
    assert names(evening) == FOUR


@pytest.mark.parametrize("tapped", [False, True])
def test_a_seat_that_the_room_counted_outlasts_a_typo(tapped):
    evening = PhoneEvening("clue", library=library())
    evening.service.start()
    evening.type("three players", "name the players", "Sam", "Priya", "skip")
    phone = evening.join("Pria", "Player 3")
    evening.pick(phone, "Priya") if tapped else evening.tap(phone, "name", "Priya")
    assert evening.view["names"] == ("Sam", "Priya", "Player 3")


def test_a_phone_does_not_bring_back_its_guests_old_name():
    evening = party()
    phone = evening.join("Tom")
    evening.type("rename Tom to Thomas", "yes", "main menu", "shout the clue", "five players")
    evening.wait(1)
    evening.pick(phone, "Player 5")
    assert evening.view["names"] == ("Sam", "Priya", "Player 3", "Ada", "Thomas")


def test_a_recap_follows_a_new_name():
    evening = party("main menu", "loud librarians")
    phone = evening.join("Tom")
    evening.start()
    evening.say_into(phone, evening.answer())
    evening.until("recap")
    evening.type("rename Tom to Omar", "yes")
    assert [slip["by"] for slip in evening.view["summary"]["counted"]] == ["Omar"]


def test_a_double_in_a_dealt_game_leaves_an_empty_seat():
    evening = party()
    phone = evening.join("Pria", "Team Wilfred")
    evening.type("main menu", "shout the clue", "ready")
    evening.wait(1)
    evening.tap(phone, "name", "Priya")
    evening.pick(phone, YES)
    assert (names(evening), evening.party.scene.keeper.game.empty) == (FOUR, (4,))


WORDINGS = (
    "rename Alexandra to Lexi",
    "Alexandra is Lexi",
    "call Alexandra Lexi",
    "change alexandra to lexi",
    "it's Lexi not Alexandra",
    "no, it's Lexi, not Alexandra",
    "could you change Alexandra's name to Lexi please",
    "Alexandra wants to be called Lexi",
    "Alexandra goes by Lexi",
)


@pytest.mark.parametrize("wording", WORDINGS)
@pytest.mark.parametrize(
    "where", [(), ("ready",), ("main menu",), ("main menu", "shout the clue", "ready")]
)
def test_a_guest_is_renamed_in_any_wording_between_turns(where, wording):
    evening = party("it's called Alexandra", *where)
    phone, guest = evening.join("Alexandra"), evening.context.guests.called("Alexandra")
    before = guest.id, guest.team, guest.seat
    evening.type(wording)
    assert evening.question == "Rename Alexandra to Lexi?"
    evening.type("yes")
    evening.wait(1)
    assert (names(evening), (guest.id, guest.team, guest.seat)) == ([*FOUR, "Lexi"], before)
    assert evening.screen(phone)["name"] == "Lexi"
    assert "Alexandra" not in str({**evening.view, "caption": "", "saved": ""})


@pytest.mark.parametrize(
    "text",
    [
        *("Tom is leaving", "Tom is here", "Tom is now playing", "change Tom to Team Wilfred"),
        *("change Tom to the other team", "call Tom a taxi", "Sam, not Tom", "Tom is Wilfred"),
    ],
)
@pytest.mark.parametrize("typed", [True, False])
def test_what_is_only_worded_like_a_renaming_is_none(text, typed):
    evening = party("ready")
    evening.wait(3)
    evening.type(text) if typed else evening.say(text.lower(), listed=False)
    assert "rename" not in evening.of("understood", "decision")


def test_a_numbered_seat_is_named():
    evening = Evening("clue", library=library())
    evening.type("three players", "Player 2 is Priya", "yes")
    assert evening.view["names"] == ("Player 1", "Priya", "Player 3")


def owls_and_bats():
    evening = Evening("librarians", None, library(), overrides=QUICK, categories=("animals",))
    evening.type("name the teams", "Owls", "Bats")
    evening.start()
    evening.say(evening.answer())
    return evening


def test_the_finale_follows_a_teams_new_name():
    evening = owls_and_bats()
    evening.until("recap")
    evening.start()
    evening.until("finale")
    evening.type("name the teams", "Larks", "Moths", "what's the score")
    evening.wait(15)
    assert evening.view["headline"] == "Victory for Larks!" and evening.view["moments"]
    assert "Owls" not in f"{evening.view} {evening.store.history.records}"
    assert all(moment["new_record"] for moment in evening.view["moments"])


def test_a_saved_game_follows_a_teams_new_name():
    evening = owls_and_bats()
    evening.type("pause", "main menu", "yes", "name the teams", "Larks", "Moths")
    evening.type("carry on playing")
    assert [team["name"] for team in evening.board["teams"]] == ["Larks", "Moths"]


def test_the_nights_finale_follows_new_names_but_not_new_teams():
    night = Night(None, categories=("animals",))
    night.type("guest list", ", ".join(FOUR), "all done", "the duel")
    night.play()
    night.type("swap Sam and Priya", "rename Sam to Omar", "yes", "name the teams", "Owls", "Bats")
    teams = [(team["name"], team["members"]) for team in night.board["teams"]]
    assert teams == [("Owls", ["Omar", "Tom"]), ("Bats", ["Priya", "Ada"])]
    shown = str({**night.view, "caption": ""})
    assert not any(old in shown for old in ("Sam", "Gertrude", "Wilfred"))


def test_the_clue_finale_follows_a_new_name():
    evening = Evening("clue", library=library(), pile=1)
    evening.type("two players", "name the players", "Sam", "Priya")
    while evening.scene != "finale":
        evening.start()
        evening.wait(2)
        evening.say(evening.board["word"])
        evening.wait(6)
    evening.type("rename Sam to Omar", "yes")
    assert {player["name"] for player in evening.view["players"]} == {"Omar", "Priya"}
    assert "Sam" not in f"{evening.view['moments']} {evening.store.history.records}"


def test_no_earlier_word_is_passed_off_as_the_last():
    night = Night.of_one("rare books")
    night.say("lion")
    night.say("blorptex", listed=False)
    night.rule("count the answer")
    while night.scene != "finale":
        night.type("ready") if night.scene.endswith("recap") else night.wait(1, step=1)
    assert night.of("accepted", "said") == ["lion", "…"]
    assert [(a["label"], a["feat"]) for a in night.board["awards"]] == [
        ("A fine mouthful", "“lion”")
    ]
