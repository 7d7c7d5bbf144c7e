"""What was typed is kept as it was or refused aloud, and a complaint goes once it is put right."""

import pytest

from loudlib._audio.samples import silence
from loudlib._games.clue.rules import seating
from loudlib._party.guests import players_in
from loudlib._system.trouble import Trouble
from tests.evening import Evening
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
    ],
)
def test_a_complaint_goes_when_it_is_put_right(wrong, right):
    evening = Evening(library=LIBRARY)
    evening.type(*wrong)
    assert evening.view["notices"]
    evening.type(right)
    assert not evening.view["notices"]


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
