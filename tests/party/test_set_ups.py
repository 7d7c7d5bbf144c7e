"""Before a game, whoever arrives gets a place, and what is typed gets a reply."""

import pytest

from tests.phone_evening import PhoneEvening

THREE = ["Ada", "Grace", "Alan"]


def clue(*then, names=THREE):
    evening = PhoneEvening("clue", names=tuple(names))
    evening.service.start()
    evening.type(*then)
    return evening


def seats(evening):
    return list(evening.view["names"])


def test_a_guest_who_joins_by_phone_gets_a_seat():
    evening = clue("add a phone")
    phone = evening.join("Omar")
    evening.type("all done")
    assert (seats(evening), evening.screen(phone)["place"]) == ([*THREE, "Omar"], "Omar")
    evening.start()
    assert evening.screen(phone)["seat"] == 3


@pytest.mark.parametrize("kind", ["name", "place"])
def test_the_seat_goes_again_if_they_were_here_under_another_spelling(kind):
    evening = clue()
    phone = evening.join("Gracie")
    evening.tap(phone, kind, "Grace" if kind == "name" else "1")
    assert (seats(evening), evening.screen(phone)["place"]) == (THREE, "Grace")


@pytest.mark.parametrize("request_", ["Omar's here", "let Omar play"])
def test_a_chosen_number_holds_until_the_room_lets_somebody_in(request_):
    evening = clue("three players")
    evening.join("Omar")
    assert seats(evening) == THREE
    assert "Sitting out: Omar. Say let Omar play to change that." in evening.of("said", "text")
    evening.type(request_)
    assert seats(evening) == [*THREE, "Omar"]


def test_an_arrival_does_not_seat_one_who_chose_to_sit_out():
    evening = clue("two players", "Alan", "Omar's here")
    assert seats(evening) == ["Ada", "Grace", "Omar"]


def test_a_ninth_guest_is_told_that_the_table_is_full():
    eight = [*THREE, "Sam", "Priya", "Tom", "Lucy", "Ben"]
    evening = clue(names=eight)
    evening.join("Omar")
    evening.type("let Omar play")
    assert seats(evening) == eight and "All 8 seats are taken" in evening.view["notices"][-1]


def test_one_who_picked_no_team_on_their_phone_is_given_one_when_announced():
    evening = PhoneEvening("librarians")
    evening.service.start()
    evening.type("guest list", "Ada, Grace", "ready")
    evening.context.guests.add("Omar")
    evening.type("Omar's here")
    assert [list(each) for each in evening.view["members"]] == [["Ada", "Omar"], ["Grace"]]


@pytest.mark.parametrize(("typed", "target"), [("10 points", 10), ("one point", 1)])
def test_a_typed_score_is_offered_though_aloud_it_is_banter(typed, target):
    evening = PhoneEvening("librarians")
    evening.say("ten points")
    assert not evening.question
    evening.type(typed, "yes")
    assert evening.view["setup"]["target"] == target


def test_what_is_typed_in_vain_gets_a_note():
    evening = PhoneEvening("librarians")
    evening.type("the kettle has boiled")
    assert "did nothing" in evening.view["note"]


@pytest.mark.parametrize(
    ("lines", "teams"),
    [
        (("Rename Team Gertrude to Owls", "yes"), ["Owls", "Team Wilfred"]),
        (("change wilfred's name to 7 Up", "yes"), ["Team Gertrude", "7 Up"]),
        (("call Team Wilfred The Bats", "yes"), ["Team Gertrude", "The Bats"]),
        (("rename team wilfred", "Bats"), ["Team Gertrude", "Bats"]),
        (("rename Team Gertrude to Wilfred", "yes"), ["Team Gertrude", "Team Wilfred"]),
    ],
)
def test_a_team_is_renamed_in_one_sentence(lines, teams):
    evening = PhoneEvening("librarians")
    evening.type(*lines)
    assert list(evening.view["setup"]["teams"]) == teams
