"""What phones change in a game: who spoke, what each is shown, and what each may do."""

import pytest

from loudlib._hearing.channels.selection import Focus
from loudlib._lists.library import Library
from loudlib._phones.messages import Phone, Step
from tests.evening import load_save
from tests.phone_evening import PhoneEvening

LIBRARY = Library(dropped_in=False)
NAMES = ("Ann", "Bartholomew", "Cy")  # the longest decodes first
PASSED = "Pass it to each Decoder"


def seated(game, *phones, first=(), **more):
    """Each of `phones` is a name and a place. They are numbered from 1."""
    asked = {"names": NAMES, "pile": 2} if game == "clue" else {"categories": ("animals",)}
    evening = PhoneEvening(game, library=LIBRARY, **asked | more)
    evening.say(*first, "add a phone")
    for name, place in phones:
        evening.join(name, place)
    evening.say("all done")
    return evening


def teams(**more):
    return seated("librarians", ("Ann", "Team Gertrude"), ("Bob", "Team Wilfred"), **more)


def offer(evening):
    return next((c["place"] for c in evening.view["choices"] if c["command"] == "add_phone"), None)


def test_nothing_listens_until_the_host_asks_nor_after_they_stop():
    evening = PhoneEvening(library=LIBRARY)
    assert (evening.service.invitation, evening.view["phones"]) == (None, None)
    evening.say("add a phone")
    assert evening.view["code"] == evening.service.invitation.code
    evening.say("go back")
    assert (evening.scene, evening.service.invitation) == ("menu", None)
    evening.say("add a phone")
    evening.join("Ann"), evening.join(" ann ", "No, somebody else")
    assert [row["name"] for row in evening.view["rows"]] == ["Ann", "Ann B"]
    evening.say("remove number one", "all done")
    assert list(evening.service.joined) == [2]
    assert evening.view["phones"] == {"heard": 1, "joined": 1}
    evening.say("add a phone", "stop using phones")
    assert (evening.service.invitation, evening.view["phones"]) == (None, None)


def test_the_announcer_stops_telling_of_a_trouble_that_is_over():
    evening = PhoneEvening(library=LIBRARY)
    evening.service.trouble = "This computer is on no local network."
    evening.type("add a phone")
    assert "no local network" in evening.view["caption"]
    evening.service.trouble = ""
    evening.type("try again")
    assert "network" not in evening.view["caption"]


def test_a_heckle_is_shown_and_not_counted_unless_the_room_says_so(tmp_path):
    evening = teams(folder=tmp_path)
    evening.start()
    assert evening.service.focused == Focus(frozenset({1}))
    evening.say_into(2, "spaceship")
    evening.say_into(2, heckle := evening.answer())
    (slip,) = evening.board["words"]
    assert (slip["verdict"], slip["reason"]) == ("heckle", "a heckle from Bob")
    evening.say_into(1, heckle)
    evening.say_into(None, evening.answer())
    assert [slip["by"] for slip in evening.board["words"]] == ["Bob", "Ann", ""]
    evening.say_into(2, evening.answer())
    assert evening.board["distance"] == 6
    evening.rule("number four", "count the answer")
    assert evening.board["distance"] == 9
    evening.close()
    saved = load_save(next((tmp_path / "saves").iterdir())).record.game
    assert [word.verdict for word in saved.turn.words] == ["heckle", *["accepted"] * 3]


def test_each_player_has_their_words_in_the_recap_and_the_finale():
    evening = teams(overrides={"points_to_win": 1, "turn_seconds": 10})
    evening.start()
    evening.say_into(1, short := evening.answer(0))
    evening.say_into(1, long := evening.answer(2))
    evening.until("recap")
    (ann,) = evening.view["summary"]["players"]
    assert (ann["name"], ann["words"]) == ("Ann", [short, long])
    assert (ann["best_word"], ann["feat"][:12]) == (long, "for 3 spaces")
    evening.start()
    evening.say_into(2, evening.answer(0))
    evening.until("finale")
    evening.wait(0.2)
    assert [player["name"] for player in evening.view["players"]] == ["Ann", "Bob"]
    assert evening.screen(1)["board"]["players"][0] == ann


def test_a_phone_presses_only_its_own_buttons():
    phones = ("Ann", None), ("Bartholomew", None), ("Gatecrasher", None)
    evening = seated("clue", *phones, first=["three players"])
    evening.start()
    for phone, command in ((1, "pass_the_card"), (2, "award"), (2, "pause"), (3, "challenge")):
        evening.tap(phone, "pressed", command)
    assert (evening.scene, evening.of("passed"), evening.of("accepted")) == ("playing", [], [])
    evening.tap(2, "pressed", "pass_the_card")
    evening.tap(1, "pressed", "challenge")
    assert (evening.scene, len(evening.of("passed"))) == ("challenge", 1)


def test_only_the_decoder_guesses_and_a_slip_is_pointed_out():
    evening = seated("clue", ("Ann", None), ("Bartholomew", None))
    evening.start()
    word = evening.board["word"]
    assert evening.service.focused == Focus(frozenset({2}), only=True)
    evening.say_into(None, word)
    assert evening.board["slip"] == ""
    evening.say_into(1, word)
    assert (evening.board["slip"], evening.screen(2)["board"]["slip"]) == ("Ann", None)
    assert evening.of("accepted") == []
    evening.say_into(2, word)
    evening.say(second := evening.board["word"])  # the sound could not tell
    assert evening.of("accepted", "answer") == [word, second]


def test_when_the_decoders_phone_drops_out_the_laptop_takes_over_and_says_so():
    evening = seated("clue", ("Ann", None), ("Bartholomew", None))
    evening.start()
    evening.set_step(2, Step.GONE)
    assert evening.view["notices"] == [
        "No sound from Bartholomew: the laptop is listening instead."
    ]
    assert (evening.scene, evening.service.focused) == ("playing", Focus(only=True))
    evening.say_into(None, evening.board["word"])
    assert len(evening.of("accepted")) == 1
    evening.set_step(2, Step.HEARD)
    assert (evening.view["notices"], evening.screen(2)["place"]) == ([], "Bartholomew")


@pytest.mark.parametrize("place", [None, PASSED])
def test_the_decoders_phone_is_never_sent_a_live_word(place):
    evening = seated("clue", ("Ann", None), ("" if place else "Bartholomew", place), ("", None))
    evening.start()
    first = evening.board["word"]
    evening.wait(0.2)
    assert evening.screen(1)["board"]["word"] == first
    evening.tap(2, "place", "2")  # changing seats to peek
    evening.say("pass the card")
    second = evening.board["word"]
    evening.say(second, doubtful=True)
    evening.say("pause the game", "add a phone", "all done", "challenge", "let it stand")
    evening.until("playing")
    evening.wait(0.2)
    sent = "".join(evening.service.sent[2] + evening.service.sent[3])
    assert f'"{first}"' not in sent
    assert f'"{second}"' not in sent
    assert evening.screen(2)["board"]["clock"]["running"]


def test_one_phone_passed_round_follows_the_decoder():
    evening = seated("clue", ("", PASSED), pile=1)
    for _ in NAMES:
        evening.start()
        evening.say_into(None, word := evening.board["word"])
        assert NAMES[evening.screen(1)["seat"]] == evening.board["decoder"]
        evening.say_into(1, word)
        evening.wait(2)
    assert evening.scene == "finale"
    assert len(evening.of("accepted")) == len(evening.view["players"]) == 3


def test_a_wrong_tap_erases_no_name_and_a_seat_has_one_phone():
    evening = seated("clue", ("Dee", "Cy"), ("Eve", None), first=["three players"])
    assert (evening.view["names"], evening.screen(1)["name"]) == (NAMES, "Cy")
    evening.tap(2, "place", "2")
    assert evening.screen(2)["place"] == ""
    evening.pick(1, "Ann")
    assert (evening.view["names"], evening.screen(1)["seat"]) == (NAMES, 0)


def test_an_unnamed_seat_takes_its_phones_name_which_moves_with_it():
    evening = seated("clue", ("Dee", "Player 1"), names=("Player 1", "Player 2", "Player 3"))
    evening.pick(1, "Player 3")
    assert evening.view["names"] == ("Player 1", "Player 2", "Dee")
    evening.start()
    evening.tap(1, "name", "Deirdre")
    assert (evening.board["decoder"], evening.screen(1)["seat"]) == ("Deirdre", 2)


def test_a_phone_cannot_deal_while_another_is_choosing_its_seat():
    evening = seated("clue", ("Ann", None), ("Eve", None), first=["three players"])
    evening.tap(1, "pressed", "ready")
    assert evening.scene == "clue_setup"
    evening.pick(2, "Cy")
    evening.tap(1, "pressed", "ready")
    assert evening.scene == "briefing"


def decoders_phones_see_nothing(evening, *phones):
    evening.until("playing")
    evening.wait(0.3)
    word = evening.board["word"]
    assert evening.board["decoder"] == "Bartholomew"
    assert not any(f'"{word}"' in sent for each in phones for sent in evening.service.sent[each])
    return word


def test_seats_named_in_another_order_leave_a_paused_games_phones_alone(home):
    evening = seated("clue", *((name, None) for name in NAMES), folder=home)
    evening.start()
    evening.type("pause", "main menu", "yes", "shout the clue", "name the players")
    evening.type("Bartholomew", "Cy", "Ann", "main menu", "carry on playing", "carry on playing")
    assert decoders_phones_see_nothing(evening, 2) == evening.screen(1)["board"]["word"]


def test_a_phone_that_sleeps_through_new_seats_wakes_in_its_owners():
    evening = seated("clue", ("Ann", None), ("Bartholomew", None))
    evening.set_step(2, Step.GONE)
    evening.type("name the players", "Bartholomew", "Ann", "Cy")
    evening.start()
    evening.set_step(2, Step.HEARD)
    assert decoders_phones_see_nothing(evening, 2) == evening.screen(1)["board"]["word"]


def test_no_phone_that_has_been_the_decoders_is_sent_the_word():
    evening = seated("clue", ("Bartholomew", None), ("Ann", None))
    evening.type("ready", "add a phone")
    evening.join("Bartholomew", "Yes, that is me")
    evening.pick(1, "Cy")
    evening.tap(2, "name", "bartholomew")
    evening.say("all done")
    evening.start()
    decoders_phones_see_nothing(evening, 1, 2, 3)


def test_a_guest_keeps_their_team_and_words_through_a_rename_and_a_restart(home):
    evening = teams(folder=home, overrides={"turn_seconds": 10})
    evening.start()
    evening.say_into(1, first := evening.answer())
    evening.tap(1, "name", "Annie")
    evening.say_into(1, second := evening.answer())
    evening.close()
    evening = PhoneEvening(folder=home, library=LIBRARY)
    evening.say("add a phone")
    evening.join("Bob")
    evening.say("all done", "carry on playing", "carry on playing")
    evening.until("recap")
    assert evening.screen(1)["place"] == "Team Wilfred"
    (ann,) = evening.view["summary"]["players"]
    assert (ann["name"], ann["words"]) == ("Annie", [first, second])


def test_a_phone_is_asked_again_when_its_seat_goes_to_somebody_else():
    evening = seated("clue", ("Ann", None), ("Bartholomew", None), ("Cy", None))
    evening.type("name the players", "Cy", "Dee", "Ann")
    evening.wait(0.3)
    assert [evening.screen(phone)["seat"] for phone in (1, 2, 3)] == [2, None, 0]


def test_the_host_seats_a_second_microphone():
    evening = PhoneEvening("librarians", library=LIBRARY)
    evening.service.joined[1] = Phone(1, Step.HEARD, 0.5, plugged_in=True)
    evening.type("add a phone", "change seat one", "change seat one")
    (row,) = evening.view["rows"]
    assert (row["name"], row["place"]) == ("Microphone A", "Team Wilfred")


def test_phones_are_offered_before_shout_the_clue_and_after_a_turn_of_mishearing():
    assert offer(PhoneEvening("clue", library=LIBRARY, names=NAMES)) == "main"
    assert offer(seated("clue", ("Ann", None))) == "more"
    evening = PhoneEvening("librarians", library=LIBRARY, categories=("animals",))
    for doubts in (0, 3):
        evening.start()
        for ring in range(doubts):
            evening.say(evening.answer(ring), doubtful=True)
        evening.until("recap")
        assert offer(evening) == ("main" if doubts else "hidden")
