"""Rulings, double clicks, own clue words and set-up, each with its right value."""

import pytest

from loudlib._games.clue.deck import ClueWord, clue_words
from loudlib._hearing.engine import Heard
from loudlib._lists.library import Library
from loudlib._words.category import Category
from loudlib._words.referee import Referee
from tests.evening import Evening
from tests.program import loudlib

FILLERS = (
    "anchor pirate violin dragon castle rocket walrus teapot cactus parrot igloo banjo".split()
)


def animals(seed=1, **asked):
    evening = Evening("librarians", seed=seed, categories=("animals",), **asked)
    evening.start()
    return evening


def clue(**asked):
    evening = Evening("clue", **{"names": ("Ada", "Grace", "Alan"), **asked})
    evening.start()
    return evening


def with_live(first, **asked):
    """The easiest word is dealt first."""
    words = (first, *(ClueWord(word, 2) for word in FILLERS[:2]))
    return clue(words=words, pile=1, **asked)


def verdicts(evening):
    return [word["verdict"] for word in evening.board["words"]]


def test_a_strike_bans_only_the_name_that_was_struck():
    evening = Evening("librarians", categories=("countries",))
    evening.start()
    evening.type("Siam")
    evening.rule("strike the word")
    evening.until("playing")
    evening.type("Thailand")
    assert verdicts(evening)[-1] == "wrong_letter"


def test_the_rival_cannot_use_a_struck_word(tmp_path):
    (tmp_path / "one.txt").write_text("lion\n")
    evening = Evening("librarians", library=Library([tmp_path / "one.txt"]), categories=("one",))
    evening.say("play solo", "play solo", "play solo")
    evening.start()
    evening.type("lion")
    evening.rule("strike the word")
    evening.until("recap")
    evening.start()
    evening.until("recap")
    assert evening.of("accepted", "said") == ["lion"]


def test_a_word_refused_after_a_ruling_stays_refused_when_that_is_undone():
    evening = animals()
    evening.type("kangaroo")
    evening.rule("strike the word")
    evening.until("playing")
    evening.type("dog", "challenge", "undo the ruling")
    assert (evening.board["distance"], verdicts(evening)) == (3, ["accepted", "wrong_letter"])


def test_no_undo_brings_back_a_word_that_the_recap_showed():
    evening = clue()
    for _ in range(4):
        evening.say(evening.board["word"])
    evening.wait(11)
    evening.rule("strike the word")
    assert evening.scene == "recap"
    evening.type("undo the ruling", "challenge", "undo the ruling", "let it stand")
    evening.wait(4)
    assert (evening.scene, evening.of("undone")) == ("recap", [])


def test_a_fault_noticed_in_the_recap_does_not_make_its_words_live_again():
    evening = clue()
    evening.until("recap")
    evening.party.deaf(evening.now - 10, "Hung.")
    evening.wait(1)
    evening.party.listening("laptop", "vosk")
    evening.wait(1)
    assert evening.scene == "recap"


def test_two_words_from_one_space_to_one_tile_earn_one_token():
    evening = animals(seed=18)
    assert evening.board["tiles"] == "K"
    evening.type("kettle", "kangaroo")
    evening.rule("number one", "count the answer")
    spaces = [word["spaces"] for word in evening.board["words"]]
    assert (evening.board["tokens"], evening.board["distance"], spaces) == (1, 3, [3, 0])


def test_seconds_are_given_back_once():
    evening = clue()
    evening.wait(5)
    evening.type("award the card", "challenge", "number one", "deal another one")
    evening.until("count_in")
    assert 89 < evening.board["clock"]["left"] <= 90

    evening = animals()
    evening.type("lion", "snake")
    evening.wait(20)
    evening.type("koala")
    evening.rule("number two", "strike the word")
    evening.until("playing")
    evening.type("kiwi")
    evening.rule("number one", "strike the word")
    assert 59 < evening.board["clock"]["left"] <= 60


def test_only_a_card_that_was_shown_can_be_awarded():
    evening = clue()
    evening.until("recap")
    for _ in range(3):
        evening.rule("award the card")
    assert len(evening.of("accepted")) == 1

    evening = Evening("clue", names=("Ada", "Grace", "Alan"))
    evening.type("ready", "ready")
    evening.rule("award the card")
    assert evening.of("accepted") == []


def test_an_award_sets_no_record_for_speed():
    evening = clue(pile=1)
    while evening.scene != "finale":
        evening.type(*("award the card", "yes") if evening.scene == "playing" else ["ready"])
    assert len(evening.of("accepted")) == 3
    assert "Quickest guess" not in evening.store.history.records


@pytest.mark.parametrize(("button", "event"), [("award", "accepted"), ("pass_the_card", "passed")])
def test_a_double_click_takes_one_card(button, event):
    evening = clue()
    evening.press(button, after=5)
    evening.press(button, after=0.2)
    assert len(evening.of(event)) == 1


def test_a_double_press_does_not_answer_the_next_screen_too():
    evening = Evening("clue", names=("Ada", "Grace", "Alan"))
    evening.press("ready")
    evening.press("ready", after=0.2)
    assert evening.scene == "briefing"

    evening = animals(overrides={"points_to_win": 1})
    evening.type("lobscouse")
    evening.rule("count the answer")
    while evening.scene != "finale":
        evening.say("ready")
    evening.press("menu")
    evening.press("forget_words", after=0.2)
    assert evening.scene == "keep_words"


def test_another_name_of_an_own_word_is_a_guess(tmp_path):
    (tmp_path / "own.txt").write_text("[easy]\nsofa = couch\n")
    evening = with_live(*clue_words(tmp_path / "own.txt"))
    evening.say("couch")
    assert evening.of("accepted", "answer") == ["sofa"]


@pytest.mark.parametrize("word", ["award", "ice bucket challenge"])
def test_an_own_word_that_is_a_command_is_named_and_left_out(word, tmp_path):
    evening = clue(words=tuple(ClueWord(each, 2) for each in (word, *FILLERS[:3])), pile=1)
    assert word in evening.view["notices"][0]
    (tmp_path / "own.txt").write_text("\n".join([word, *FILLERS, "kite", "drum"]))
    done = loudlib("play", "--no-microphone", "--clue-words", tmp_path / "own.txt")
    assert (done.returncode, word in done.stderr, "14 usable" in done.stderr) == (1, True, True)


def test_the_room_is_told_when_no_card_is_left_to_deal():
    evening = with_live(ClueWord("sofa", 1))
    evening.say("sofa", "challenge", "deal another one")
    assert "no card replaces it" in evening.view["pending"]["outcome"]
    evening.wait(3)
    assert any("no card to replace it" in line for line in evening.of("said", "text"))


@pytest.mark.parametrize("word", ["ten seconds", "one minute", "screen"])
def test_an_own_word_in_a_line_of_ours_is_never_spoken(word):
    evening = with_live(ClueWord(word, 1))
    evening.wait(88)
    assert [line for line in evening.of("said", "text") if word in line.lower()] == []


def test_the_marker_to_beat_is_drawn_as_far_off_as_the_text_says():
    evening = animals()
    for _ in range(3):
        evening.wait(16)
        evening.type("move on")
    evening.until("recap")
    evening.start()
    evening.type("lion")
    mark = evening.board["mark"]
    assert (mark["lead"], evening.board["chain"] - mark["chain"]) == (1, 1)


def test_a_preview_tells_the_chain_from_the_distance():
    evening = animals()
    evening.type("kangaroo")
    evening.wait(16)
    evening.type("move on", "challenge", "remove from play")
    assert evening.view["pending"]["outcome"] == "The chain stays on B, distance -3"


def test_the_longest_real_name_decodes_first_for_the_seconds_asked():
    evening = clue(names=("Al", "Grace", "Player 3"), seconds=30)
    assert (evening.board["decoder"], evening.board["clock"]["seconds"]) == ("Grace", 30)


def test_a_fair_run_counts_the_doubtful_word_in_it():
    evening = animals()
    evening.say("kangaroo", doubtful=True)
    evening.say("dog")
    assert (evening.of("accepted", "said"), evening.board["distance"]) == (["kangaroo", "dog"], 6)


def test_a_doubtful_word_is_not_counted_by_one_that_is_fair_without_it_or_long_after():
    evening = animals()
    evening.say("lion", doubtful=True)
    evening.say("snake")
    evening.say("iguana", doubtful=True)
    evening.wait(5)
    evening.say("goat")
    assert verdicts(evening) == ["doubtful", "accepted", "doubtful", "wrong_letter"]


def test_a_letter_that_the_screen_still_showed_is_no_mistake_and_uses_nothing_up():
    evening = animals()
    start = evening.now
    evening.wait(1.5)
    evening.party.hear(Heard("kangaroo", start, start + 0.6))
    evening.party.hear(Heard("lion", start + 0.8, start + 1.2))
    evening.wait(1)
    evening.say("lion")
    assert verdicts(evening) == ["accepted", "overtaken", "wrong_letter"]


def test_escape_codes_reach_the_terminal_as_text(tmp_path):
    done = loudlib("judge", "--category", "animals", stdin="\x1b[2Jlion\n")
    missing = loudlib("judge", "--wordlist", tmp_path / "\x1b[31m.txt")
    assert ("lion" in done.stdout, missing.returncode) == (True, 1)
    assert "\x1b" not in done.stdout + missing.stderr


def test_a_line_past_the_limit_is_refused():
    done = loudlib("judge", "--category", "animals", stdin="lion " * 200_000)
    assert (done.returncode, "4096 bytes" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("word", "counts"),
    [("bbbbxq", False), ("sdfghjk", False), ("kqzxv", False), ("Bulbasaur", True), ("KFC", True)],
)
def test_on_honour_a_typed_name_counts_and_a_fistful_of_keys_does_not(word, counts):
    referee = Referee(Category("", "", ()), honour=True)
    [call] = referee.judge(Heard(word, 0, 0), typed=True)
    assert bool(call.answer) == counts


def test_the_recaps_chips_add_up_to_the_distance_after_a_word_is_removed():
    evening = Evening("librarians", categories=("animals",), overrides={"turn_seconds": 10})
    evening.start()
    evening.say("kangaroo")
    evening.say(evening.answer())
    evening.rule("kangaroo", "remove from play")
    evening.until("recap")
    chips = evening.view["summary"]["counted"]
    assert [chip["spaces"] for chip in chips] == [evening.board["distance"]] == [6]
