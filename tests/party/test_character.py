"""The librarian notices what happened, and does not repeat herself."""

from collections import Counter

import pytest

from loudlib._games.clue import remarks as clue_remarks
from loudlib._games.clue.deck import ClueWord
from loudlib._games.librarians import lines, remarks
from loudlib._lists.library import Library
from loudlib._party.announcing import Line, remark
from loudlib._stored.settings import Best
from tests.evening import Evening

LIBRARY = Library(dropped_in=False)
WORDS = "anchor pirate violin dragon castle rocket button carpet teacher mouse flour sunflower"


def librarians(points=12, **overrides):
    overrides = {"points_to_win": points, "turn_seconds": 30, **overrides}
    return Evening("librarians", library=LIBRARY, categories=("animals",), overrides=overrides)


def clue(words=WORDS):
    clues = tuple(ClueWord(word, 2) for word in words.split())
    return Evening("clue", words=clues, names=("Ada", "Bo", "Cy"), pile=3)


def turn(evening, words=0, ring=0, saying=()):
    """What is said from its start to the next "ready"."""
    evening.start()
    before = len(evening.of("said"))
    evening.type(*saying)
    for _ in range(words):
        evening.type(evening.answer(ring))
    evening.wait(evening.board["clock"]["left"] + 2, step=1)
    return evening.of("said", "text")[before:]


def says(said, line, **fields):
    return bool(set(said) & set(line(**fields).wordings))


def test_a_rout_a_close_round_and_a_tie_are_told_apart():
    evening = librarians()
    assert says(turn(evening), remarks.BLANK)
    assert says(turn(evening, 4, ring=2), remarks.ROUT)
    turn(evening, 2)
    assert says(turn(evening, 1), remarks.CLOSE)
    turn(evening)
    assert says(turn(evening), lines.TIE)


def score(evening):
    evening.type("who's winning")
    return evening.of("said", "text")[-1]


def test_the_score_agrees_with_what_she_has_just_announced():
    evening = librarians()
    turn(evening, saying=["lion"])
    assert score(evening) == "Team Gertrude, 0. Team Wilfred, 0. 1 space to beat."
    turn(evening)
    assert score(evening) == "Team Gertrude, 1. Team Wilfred, 0."
    evening = clue()
    turn(evening)
    assert score(evening) == "The token has reached the bomb."


def test_a_short_game_won_to_nil_is_not_called_close():
    evening = librarians(points=1)
    turn(evening, saying=["lion"])
    turn(evening)
    evening.until("finale")
    assert says(evening.of("said", "text"), remarks.WON)


def test_the_best_word_is_named_and_a_record_noticed():
    evening = librarians()
    said = turn(evening, words=2, ring=2, saying=["lion", "salamander"])
    assert says(said, remarks.BEST_WORD, word="Salamander")
    evening.store.history.records["Furthest turn"] = Best("Furthest turn", 5, "")
    assert says(turn(evening, 5, ring=2), remarks.RECORD)


@pytest.mark.parametrize(("points", "line"), [(18, lines.NEW_LEADER), (3, lines.COMEBACK)])
def test_a_change_of_lead_is_a_comeback_if_it_was_from_far_behind(points, line):
    evening = librarians(points)
    turn(evening, saying=["lion"])
    turn(evening)
    for _ in range(2):
        turn(evening)
        turn(evening, 1)
    evening.type("ready")
    assert evening.of("bonus_token") == []
    said = evening.of("said", "text")
    assert says(said, lines.LEADING, team="Gertrude", high=1, low=0)
    assert says(said, lines.CAUGHT_UP, points=1)
    assert says(said, line, team="Wilfred", high=2, low=1)


def test_every_wording_is_said_before_any_comes_again_and_a_remark_never_does():
    evening = Evening()
    speech, before = evening.context.speech, len(evening.of("said"))
    line, aside = Line("A {n}.", variants=("B {n}.", "C {n}.")), remark("D {n}.", "E {n}.")
    for n in range(6):
        speech.say(line(n=n))
        speech.remark([aside(n=n)])
    said = [text[0] for text in evening.of("said", "text")[before:]]
    told = [each for each in said if each in "ABC"]
    assert told[0] == "A" and told[:3] == told[3:]
    assert Counter(said) == {"A": 2, "B": 2, "C": 2, "D": 1, "E": 1}


def test_a_challenge_that_changes_nothing_gets_no_second_remark():
    evening = librarians()
    turn(evening)
    evening.rule("let it stand")
    evening.until("recap")
    assert sum(text in remarks.BLANK.wordings for text in evening.of("said", "text")) == 1


def test_how_much_she_talks_does_not_change_the_deal():
    def dealt(talk):
        evening = Evening(
            "librarians", library=LIBRARY, overrides={"talk": talk, "turn_seconds": 30}
        )
        for _ in range(3):
            turn(evening)
        assert says(evening.of("said", "text"), remarks.BLANK) == (talk != "quiet")
        return evening.board["title"], evening.board["tiles"]

    assert dealt("quiet") == dealt("chatty")


def test_shout_the_clue_has_its_own_remarks():
    evening = clue()
    evening.start()
    first = evening.board["word"]
    evening.type(first)
    evening.wait(5)
    evening.type(evening.board["word"])
    evening.wait(90, step=1)
    assert says(evening.of("said", "text"), clue_remarks.QUICK, word=first.capitalize())
    assert says(turn(evening), clue_remarks.BLANK)
    evening.until("finale")
    assert says(evening.of("said", "text"), clue_remarks.LOST)


def test_a_close_finish_comes_before_a_long_word():
    evening = librarians()
    turn(evening, 16, ring=2, saying=["salamander"])
    said = turn(evening, 16, ring=2, saying=["salamander", "bear"])
    assert says(said, remarks.CLOSE)


@pytest.mark.parametrize("option", [True, False])
def test_music_plays_only_between_turns_and_only_if_wanted(option):
    evening, heard = librarians(music=option), {}
    evening.context.speech.out.set_background = lambda turn, music: heard.update(now=(turn, music))
    evening.start()
    assert heard["now"] == (True, False)
    evening.say("challenge")
    assert heard["now"] == (False, False)
    evening.say("let it stand")
    evening.until("recap")
    assert heard["now"] == (False, option)
