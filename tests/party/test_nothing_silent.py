"""What was typed is kept as it was or refused aloud, and a complaint goes once it is put right."""

import pytest

from loudlib._audio.samples import silence
from loudlib._games.clue.rules import seating
from loudlib._party.guests import players_in
from loudlib._system.trouble import Trouble
from tests.evening import Evening
from tests.night import Night
from tests.party.test_guests import LIBRARY, QUICK, win_a_game
from tests.phone_evening import PhoneEvening

LONG = "Maximiliana Featherstonehaugh"


def test_a_name_is_refused_rather_than_cut_on_a_phone_and_at_launch():
    evening = PhoneEvening(library=LIBRARY)
    evening.type("add a phone")
    phone = evening.join(LONG)
    assert (evening.screen(phone)["name"], evening.context.guests.here) == (None, [])
    assert "24 letters" in evening.screen(phone)["refusal"]
    evening.tap(phone, "name", "Max")
    assert (evening.screen(phone)["name"], evening.screen(phone)["refusal"]) == ("Max", "")
    with pytest.raises(Trouble, match="24 letters"):
        players_in(f"{LONG},,Ada", seating.check_players)


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        (("shout the clue", "nine players"), "three players"),
        (("shout the clue", "three players", "name the players", "Ada", "Ada"), "Grace"),
        (("show the options", "name the teams", "Owls", "owls"), "Bats"),
        (("show the options", "name the teams", LONG), "Owls"),
        (("children's deck", "guest list", "Shithead"), "Priya"),
        (("guest list", "x" * 200), "Priya"),
    ],
)
def test_a_complaint_goes_when_it_is_put_right(wrong, right):
    evening = Evening(library=LIBRARY)
    evening.type(*wrong)
    assert evening.view["notices"]
    evening.type(right)
    assert not evening.view["notices"]


def test_a_spoken_name_puts_right_a_refused_one():
    evening = Evening(library=LIBRARY)
    evening.type("guest list", LONG)
    assert evening.view["notices"]
    evening.say("Priya")
    assert not evening.view["notices"]


def test_a_suffix_stays_with_its_name():
    evening, names = Evening(library=LIBRARY), ["Martin King, Jr.", "Sam", "Junior"]
    evening.type("guest list", ", ".join(names))
    assert [guest.name for guest in evening.context.guests.here] == names
    assert list(players_in(",".join(names), seating.check_players)) == names


@pytest.mark.parametrize(("seconds", "counts"), [(3, True), (5, False)])
def test_typing_is_not_judged_against_the_next_shelf(seconds, counts):
    night = Night.of_one("reshelving", categories=(), overrides={"honour": True})
    night.wait(13)
    moment, answer = night.view["moment"], night.answer()
    night.wait(seconds)
    night.party.type(answer, moment)
    assert (bool(night.words), "while you typed" in night.view["note"]) == (counts, not counts)
    night.party.type(night.answer(), night.view["moment"])
    assert len(night.of("accepted")) == 1 + counts


def test_typing_begun_on_one_teams_clock_is_no_answer_for_the_other():
    night = Night.of_one("the duel")
    moment = night.view["moment"]
    night.say("lion")
    night.wait(2)
    night.party.type("tiger", moment)
    assert night.of("accepted", "answer") == ["lion"]
    night.party.type("tiger", night.view["moment"])
    assert night.of("accepted", "answer") == ["lion", "tiger"]


def test_typing_begun_in_one_turn_is_no_answer_in_the_next():
    evening = Evening("librarians", None, LIBRARY, overrides=QUICK, categories=("animals",))
    evening.start()
    moment = evening.view["moment"]
    evening.until("recap")
    evening.start()
    evening.party.type(evening.answer(), moment)
    assert not evening.board["words"]


def test_the_room_is_told_when_the_hosts_own_file_is_put_away(home):
    (home / "categories").mkdir(parents=True)
    (home / "categories" / "Pets.csv").write_text("answer,owner\ncat,Gran\ndog,Sam\n")
    evening = Evening(folder=home)
    evening.type("show my lists", "number one", "add some answers", "rabbit")
    [notice] = evening.view["notices"]
    assert "Pets.csv is kept whole" in notice
    assert "Gran" in (home / "categories" / "put-away" / "Pets.csv").read_text()


def test_a_respelling_outlasts_a_restart(home):
    evening = Evening("librarians", home, LIBRARY, categories=("animals",))
    evening.start()
    evening.type("desk", "challenge", "fix the spelling", "kudu")
    evening.close()
    evening = Evening(folder=home, library=LIBRARY)
    evening.type("carry on playing", "challenge")
    assert [row["text"] for row in evening.view["disputes"]] == ["kudu"]


def test_the_shouts_of_an_abandoned_game_are_not_replayed_in_the_next():
    evening = Evening("librarians", None, LIBRARY, overrides=QUICK, categories=("animals",))
    evening.clip = lambda start, end: silence(end - start)
    evening.start()
    evening.say("kangaroo")
    evening.until("recap")
    evening.start()
    evening.type("pause the game", "main menu", "yes", "loud librarians")
    win_a_game(evening)
    for _ in range(30):
        evening.wait(0.5, step=0.5)
        assert evening.view["shout"] is None
