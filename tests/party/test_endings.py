"""A decided game is scored however it is left, and its records are worth having."""

import pytest

from tests.evening import Evening
from tests.night import Night, library

HELD_KEY = "l" + "o" * 60 + "l"
RULED_IN = ("challenge", "count the answer")


def last_recap(*typed, **overrides):
    overrides["points_to_win"] = 1
    evening = Evening("librarians", library=library(), categories=("animals",), overrides=overrides)
    evening.start()
    for text in typed:
        evening.type(text)
        if text == RULED_IN[-1]:
            evening.until("playing")
    evening.wait(62, step=2)
    evening.until("recap")
    evening.start()
    evening.wait(60, step=2)
    evening.until("recap")
    return evening


def records(evening):
    evening.until("finale")
    return {label: best.text.split(",")[0] for label, best in evening.store.history.records.items()}


@pytest.mark.parametrize("way_out", ["main menu", "quit the game", "shout the clue"])
@pytest.mark.parametrize(
    "detour",
    [
        ("teach us",),
        ("teach us", "show the options", "go back"),
        ("teach us", "guest list"),
        ("show the options", "teach us"),
        ("check the sound",),
        ("teach us", "check the sound"),
    ],
)
def test_a_won_game_is_scored_by_whatever_way_it_is_left(detour, way_out):
    evening = last_recap("kiwi")
    evening.type(*detour)
    assert evening.scene != "recap"
    evening.type(way_out, "yes")
    assert [row.wins for row in evening.context.guests.tally((0, 1))] == [1, 0]
    assert evening.store.saves.count == 0


@pytest.mark.parametrize(
    ("typed", "honour"),
    [
        ((HELD_KEY, *RULED_IN), False),
        (("large large large lamp", *RULED_IN), False),
        (("lalalalalalalala",), True),
        (("lovely little lemon lamp lighter",), True),
    ],
)
def test_what_neither_list_nor_dictionary_holds_counts_but_sets_no_record(typed, honour):
    evening = last_recap(*typed, honour=honour)
    assert len(evening.of("accepted")) == 1
    assert records(evening) == {}


def test_nor_does_it_once_it_is_a_house_word():
    evening = last_recap("kiwi", "dromedary")
    evening.store.house_rulings = lambda category: {HELD_KEY: True}
    assert records(evening)["Biggest mouthful"] == "dromedary"
    evening.type("play again")
    evening.start()
    evening.type(HELD_KEY)
    assert evening.of("accepted", "said")[-1] == HELD_KEY
    evening.until("recap")
    evening.start()
    evening.until("recap")
    assert records(evening)["Biggest mouthful"] == "dromedary"


def test_a_real_word_that_the_room_counts_can_be_a_record():
    assert records(last_recap("lighthouse", *RULED_IN))["Biggest mouthful"] == "lighthouse"


def test_a_pasted_line_is_no_hot_streak():
    evening = last_recap("kiwi dog goat")
    assert len(evening.of("accepted")) == 3
    assert records(evening)["Hottest ten seconds"] == "1 word"


def test_a_held_key_wins_no_award_at_game_night():
    night = Night.of_one("rare books")
    night.type("lion", HELD_KEY, *RULED_IN)
    night.until("recap")
    assert len(night.of("accepted")) == 2
    night.start()
    night.until("recap")
    night.type("ready")
    assert [each["feat"] for each in night.board["awards"]] == ["“lion”"]


def test_a_guess_that_came_before_any_clue_is_not_the_quickest():
    evening = Evening("clue", library=library(), names=("Sam", "Ada"), pile=1)
    for round_ in range(4):
        evening.start()
        evening.wait(2 * round_)
        evening.type(evening.board["word"])
        evening.until("recap" if round_ < 3 else "finale")
    assert -evening.store.history.records["Quickest guess"].value == pytest.approx(2, abs=0.3)
