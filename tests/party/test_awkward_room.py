"""Impatient guests, odd names, and lists that come back."""

import pytest

from loudlib._lists.own_lists import name_for
from loudlib._lists.reader import readings
from loudlib._words.decency import is_barred
from tests.evening import Evening
from tests.phone_evening import PhoneEvening

NAMES = ("Ann", "Bob", "Cat")  # Cat decodes first
THINGS = """anchor barrel candle dragon engine feather garden hammer island jacket kettle ladder
magnet needle""".split()


def drop(evening, name, answers):
    evening.party.drop(name, "\n".join(answers).encode())


def in_a_round(kind=Evening):
    evening = kind("clue", names=NAMES)
    if kind is PhoneEvening:
        evening.say("add a phone")
        for name in NAMES:
            evening.join(name)
        evening.say("all done")
    evening.start()
    evening.wait(2)
    return evening


def new_list(home):
    evening = Evening(None, home)
    evening.say("show my lists", "make a new list")
    evening.type("Snacks")
    return evening


def test_a_rude_list_excuses_nothing_once_children_play(home):
    evening = Evening("clue", home, names=NAMES)
    drop(evening, "Stag night.txt", [*THINGS, "wanker"])
    evening.say("ready")
    evening.start()
    assert evening.context.gate.for_room("wanker") == "wanker"
    evening.say("pause the game", "main menu", "yes", "children's deck")
    assert evening.context.gate.for_room("wanker") == "bleep"
    assert evening.context.gate.aloud("wanker") == "bleep"


@pytest.mark.parametrize("text", ["TeamBitch", "tits4life", "a$$", "$hit", "sh#t", "Dick Head"])
def test_a_rude_word_is_found_inside_a_handle(text):
    assert is_barred(text, kids=True)


@pytest.mark.parametrize(
    "text", ["Harshit", "Homo naledi", "MaineCoon", "VanDyke", "McCoon", "PussyCat1", "$5", "C#"]
)
def test_names_that_only_look_rude_are_not(text):
    assert not is_barred(text, kids=True)


def test_a_word_finished_after_the_buzzer_is_no_request():
    evening = Evening("librarians")
    evening.start()
    begun = evening.view["moment"]
    evening.until("recap")
    evening.party.type("play", begun)
    assert evening.scene == "recap" and "while you typed" in evening.view["note"]
    evening.party.type("play", evening.view["moment"])
    assert evening.scene != "recap" or evening.question == "Ready?"


def test_typing_is_about_the_card_that_was_on_show_when_it_began():
    evening = in_a_round()
    begun = evening.view["moment"]
    evening.say(word := evening.board["word"])
    for text in ("award the card", "pass the card"):
        evening.party.type(text, begun)
    assert evening.of("accepted", "answer") == [word] and not evening.of("passed")
    evening.party.type("challenge", begun)
    assert evening.scene == "challenge"


def test_an_award_shouted_again_is_put_to_the_informants():
    evening = in_a_round()
    evening.wait(5)
    evening.say(*["award the card"] * 3)
    assert len(evening.of("accepted")) == 1 and evening.board["half_heard"]
    evening.say("yes")
    assert len(evening.of("accepted")) == 2


def test_the_decoder_can_neither_award_nor_confirm_her_own_card():
    evening = in_a_round(PhoneEvening)
    evening.say_into(3, "award the card")
    evening.say_into(3, "yes")
    assert not evening.of("accepted") and evening.board["half_heard"]
    evening.say_into(1, "yes")
    assert len(evening.of("accepted")) == 1


def test_a_record_gives_no_time_that_nobody_took():
    evening = Evening("clue", names=NAMES[:2], pile=1)
    for round_ in range(4):
        evening.start()
        evening.wait(5)
        evening.say(evening.board["word"] if round_ else "award the card")
        evening.wait(3)
    assert evening.store.history.records["Ann and Bob, piles of 1"].text == "3 words"


def test_an_instant_round_is_not_recorded_as_a_whole_one():
    evening = Evening("clue", names=NAMES[:2], pile=1)
    for _ in range(4):
        evening.start()
        evening.say(evening.board["word"])
        evening.wait(3)
    assert evening.store.history.records["Ann and Bob, piles of 1"].text == "4 words in 0 seconds"


def test_a_name_is_one_guest_however_a_keyboard_writes_its_accent():
    evening = PhoneEvening("librarians")
    evening.say("add a phone")
    evening.join("Ren\u00e9e")
    second = evening.join("Rene\u0301e")
    assert "Is that you?" in evening.screen(second)["question"]


@pytest.mark.parametrize(
    ("first", "again", "more"),
    [("Birds.txt", "Birds.txt", ["wren"]), ("Loft.txt", "Loft (1).txt", [])],
)
def test_a_list_that_comes_back_is_not_doubled(home, first, again, more):
    evening = Evening(None, home)
    drop(evening, first, THINGS)
    evening.say("keep it for later")
    drop(evening, again, THINGS + more)
    assert evening.view["fate"].startswith("Replaces")
    evening.say("keep it for later")
    assert len(list((home / "categories").glob("*.txt"))) == 1


def test_the_next_list_of_a_series_replaces_nothing(home):
    evening = Evening(None, home)
    drop(evening, "Week 1.txt", THINGS[:7])
    evening.say("keep it for later")
    drop(evening, "Week 2.txt", THINGS[7:])
    assert evening.view["fate"] == ""


def test_shout_the_clue_keeps_its_list_through_a_restart(home):
    evening = Evening("clue", home, names=NAMES)
    drop(evening, "Loft.txt", [*THINGS, "trunk"])
    evening.say("ready")
    evening.close()
    assert Evening("clue", home).view["own_list"] == "Loft"


@pytest.mark.parametrize("name", ["Oh Deer", "We Are Family", "Panic!", "iPads", "The A.T.F."])
def test_a_typed_name_is_kept_whole(name):
    evening = Evening("librarians")
    evening.say("name the teams")
    evening.type(name, "Bats")
    assert evening.context.guests.teams == (name, "Bats")


def test_a_typed_roll_call_loses_nobody():
    evening = Evening("librarians")
    evening.say("guest list")
    evening.type("So Young, Mary Jane van Dijk, tom", "yes")
    here = [guest.name for guest in evening.context.guests.here]
    assert here == ["So Young", "Mary Jane van Dijk", "Tom"]


def test_typed_answers_are_kept_whole_or_refused(home):
    evening = new_list(home)
    evening.type("1,000 Island, (Not) Cheese", ", ".join(THINGS * 4))
    assert [row["text"] for row in evening.view["rows"]] == ["1,000 Island", "(Not) Cheese"]
    assert "400 characters at most" in evening.view["notices"][-1]


def test_twelve_long_names_are_taken_from_one_line():
    names = """Christopher Alexandra Bartholomew Maximilian Elizabeth Anastasia Sebastian Josephine
    Nathaniel Gwendolyn Frederick Penelope""".split()
    evening = Evening("night")
    evening.type("15 minutes", ", ".join(names))
    assert [guest.name for guest in evening.context.guests.here] == names


def answers(name, text):
    first = readings(name_for(name), text.encode())[0]
    return [answer.name for answer in first.category.answers], bool(first.doubts)


def test_a_notebook_with_a_heading_to_a_word_is_asked_about():
    page = "".join(f"## {word}\nIt is a thing that we found in the loft.\n\n" for word in THINGS)
    assert answers("notes.md", page) == (THINGS, True)


def test_translations_in_another_alphabet_are_dropped():
    text = "cat //猫\ndog //犬\nhorse //馬\nsea lion (アシカ)"
    assert answers("zoo.txt", text) == (["cat", "dog", "horse", "sea lion"], False)
