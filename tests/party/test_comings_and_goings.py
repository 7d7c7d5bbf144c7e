"""Guests who are typed in, leave, come back and change teams, and what they must not have read."""

import pytest

from loudlib._games.clue.deck import ClueWord
from tests.evening import Evening
from tests.night import GUESTS, Night, library
from tests.phone_evening import PhoneEvening

FRUIT = tuple(
    ClueWord(word, 2)
    for word in """apple pear plum mango lemon lime grape melon peach cherry banana kiwi fig date
    papaya orange guava lychee""".split()
)
THREE = ("Sam", "Priya", "Christopher")


def names(evening):
    return [guest.name for guest in evening.context.guests.here]


def ask(evening, text, how="type"):
    evening.wait(2)
    getattr(evening, how)(text)
    evening.wait(1)
    if evening.question:
        evening.type("yes")


@pytest.fixture
def race():
    evening = PhoneEvening("night", library=library())
    evening.type("15 minutes", *GUESTS, "add a phone")
    evening.phones = {name: evening.join(name) for name in GUESTS}
    evening.type("all done", "ready", "clue race", "yes")
    evening.start()
    evening.wait(1)
    return evening


def test_no_phone_is_told_anything_of_a_clue_races_card(race):
    assert race.board["play"]["forbidden"]
    for phone in race.phones.values():
        play = race.screen(phone)["board"]["play"]
        assert (play["word"], play["forbidden"]) == (None, [])


@pytest.mark.parametrize("asked", ["swap Priya and {}", "{} has left", "shuffle the teams"])
def test_a_clue_races_decoder_stays_until_the_buzzer(race, asked):
    decoder, teams = race.board["play"]["decoder"], race.board["teams"]
    assert race.screen(race.phones[decoder])["places"] == []
    race.type("pause the game")
    ask(race, asked.format(decoder))
    assert race.board["teams"] == teams
    assert f"{decoder} is the Decoder" in race.view["notices"][-1]
    race.type("carry on playing")
    race.until("recap")
    ask(race, asked.format(decoder))
    assert race.board["teams"] != teams


@pytest.mark.parametrize("seed", range(6))
def test_a_card_that_was_read_goes_only_to_the_decoder_who_did_not_see_it(seed):
    evening = Evening("clue", library=library(), names=THREE, words=FRUIT, seed=seed)
    evening.start()
    unaware, read = THREE.index(evening.board["decoder"]), set()
    for _ in range(5):
        read.add(evening.board["word"])
        evening.say("pass the card")
    evening.type("pause the game", "main menu", "yes", "shout the clue", "ready")
    assert "of a saved one" in evening.view["notices"][-1]
    dealt = evening.party.scene.keeper.game.secrets(evening.now)
    assert {each.guesser for each in dealt if each.names[0] in read} == {unaware}
    assert sum(each.guesser is not None for each in dealt) == 15


def test_repeats_that_everybody_has_read_are_warned_of():
    evening = Evening("clue", library=library(), names=THREE, words=FRUIT)
    evening.store.history.used_words.update(each.word for each in FRUIT[:15])
    evening.type("ready")
    assert "repeats 12 words" in evening.view["notices"][-1]


@pytest.mark.parametrize("how", ["say", "type"])
@pytest.mark.parametrize("name", ["Sam", "Ada", "Will", "Oluwaseun"])
def test_a_named_player_leaves_and_comes_back_between_rounds_of_clue(name, how):
    evening = Evening("clue", library=library(), names=("Joe", name, *THREE[1:]), pile=1)
    evening.start()
    evening.say(evening.board["word"])
    evening.until("recap")
    game = lambda: evening.party.scene.keeper.game  # noqa: E731
    ask(evening, f"{name} has left", how)
    assert game().empty == (1,)
    ask(evening, f"{name}'s here", how)
    assert game().empty == () and not evening.of("honoured")


@pytest.mark.parametrize("name", ["Ada", "Leo", "Noah", "Grace", "Oluwaseun", "Kid 1"])
def test_whoever_has_left_the_night_can_come_back(name):
    night = Night()
    night.type("15 minutes", "Ben", "Kate", "Joe", f"Lucy, Max, {name}", "ready")
    ask(night, f"{name} has left")
    assert name not in names(night)
    ask(night, f"{name}'s here")
    assert name in names(night)


@pytest.mark.parametrize(
    "reply", ["no", "undo", "Yes", "OK", "that's right", "thank you", "pause the game"]
)
def test_a_reply_typed_at_the_guest_list_is_nobodys_name(reply):
    night = Night()
    night.type("15 minutes", "Sam", reply)
    assert names(night) == ["Sam"]


def test_a_reply_does_not_name_the_next_player_unless_it_is_said_to_be_a_name():
    evening = Evening("clue", library=library(), names=THREE)
    evening.type("name the players", "Samantha", "that is correct")
    assert "does nothing" in evening.view["note"]
    evening.type("it's called Okay", "skip this one")
    assert evening.view["names"] == ("Samantha", "Okay", "Christopher")


@pytest.mark.parametrize("name", ["Kid 1", "Sam 2", "Player 3", "J.R.", "Team B"])
def test_what_is_typed_like_a_name_is_one_even_while_she_is_asking(name):
    night = Night()
    night.type("15 minutes", "Sam", "Kids")
    assert night.question
    night.type(name)
    assert names(night) == ["Sam", name] and not night.context.options.shared.kids


@pytest.mark.parametrize(("reply", "guests"), [(["yes"], []), (["no", "yes"], ["Kids"])])
def test_she_asks_about_a_word_that_may_be_a_name_or_a_request(reply, guests):
    night = Night()
    night.type("15 minutes", "Kids", *reply)
    assert (names(night), night.context.options.shared.kids) == (guests, not guests)


TEN = "Sam, Priya, Tom, Ada, Omar, Grace, Zoe, Max, Ben, Amy"


@pytest.mark.parametrize(
    ("count", "prompt", "replies", "table"),
    [
        (
            "six",
            "Who sits out? I need 4",
            ("Sam, Tom and Ada", "Ben"),
            "Priya Omar Grace Zoe Max Amy",
        ),
        ("two", "Who is playing? I need 2", ("Sam, Tom and Ada", "Ben and Amy"), "Ben Amy"),
    ],
)
def test_she_asks_who_plays_when_there_are_more_guests_than_seats(count, prompt, replies, table):
    night = Night()
    night.type("15 minutes", TEN, "main menu", "shout the clue", f"{count} players")
    assert night.view["prompt"].startswith(prompt)
    night.type(*replies)
    assert night.view["names"] == tuple(table.split())
    night.wait(5)
    assert any(said.startswith("Sitting out: Sam, ") for said in night.of("said", "text"))
    assert len(night.context.guests.here) == 10
