"""Challenges, slips and the Decoder's ear, as a room meets them."""

import pytest

from loudlib._lists.library import Library
from tests.evening import Evening
from tests.program import loudlib, rows


@pytest.fixture(scope="module")
def library():
    return Library(dropped_in=False)


@pytest.fixture
def turn(library):
    """Animals, with L, S and K lit."""

    def begin(**options):
        evening = Evening("librarians", library=library, categories=("animals",), overrides=options)
        evening.start()
        return evening

    return begin


@pytest.fixture
def round_(library):
    evening = Evening("clue", library=library, names=("Ada", "Grace", "Alan"))
    evening.start()
    return evening


def slips(evening):
    return [(word["text"], word["verdict"]) for word in evening.board["words"]]


def highlighted(evening):
    return [row["text"] for row in evening.view["disputes"] if row["selected"]]


def test_a_usual_challenge_is_over_within_ten_seconds(turn):
    evening = turn()
    evening.say("kangaroo")
    shouted = evening.now
    evening.say("challenge")
    evening.wait(3)  # to hear it back, and agree
    evening.say("strike the word")
    evening.until("playing")
    assert evening.of("struck", "said") == ["kangaroo"]
    assert evening.now - shouted < 9


def test_the_word_before_challenge_is_not_the_disputed_one(turn):
    evening = turn()
    evening.say("kangaroo")
    evening.breathe(("wheat", False), ("challenge", True))
    assert [row["text"] for row in evening.view["disputes"]] == highlighted(evening) == ["kangaroo"]


@pytest.mark.parametrize("refused", [6, 20])
def test_a_challenge_reaches_any_word(turn, refused):
    evening = turn()
    evening.type("kettle", *(f"thing {'x' * n}" for n in range(1, refused + 1)))
    evening.say("challenge")
    assert ("kettle" in str(evening.view["disputes"])) == (refused == 6)
    evening.say("it's the kettle", "count the answer")
    evening.wait(2)
    assert evening.of("accepted", "said") == ["kettle"]


def test_a_word_named_in_an_argument_is_not_picked(turn):
    evening = turn()
    evening.say("lion", "bear", "challenge", "my brother once saw a lion in Kenya")
    assert highlighted(evening) == ["bear"]
    evening.say("not bear, lion")
    assert highlighted(evening) == ["lion"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_word_and_its_ruling_can_come_in_one_breath(turn, order):
    evening = turn()
    evening.say("lion", "bear", "challenge")
    evening.say(", ".join(["lion", "strike the word"][::order]), listed=False)
    evening.wait(2)
    assert evening.of("struck", "said") == ["lion"]


def test_a_ruling_that_does_not_fit_waits_for_its_word(turn):
    evening = turn()
    evening.say("kangaroo")
    evening.say("dice", listed=False)
    evening.say("challenge", "strike the word")
    assert (highlighted(evening), evening.view["pending"]) == (["dice"], None)
    evening.say("kangaroo")
    assert evening.view["pending"]["outcome"].startswith("Back 3 spaces")


def test_a_ruling_never_falls_on_a_card_that_is_not_highlighted(round_):
    round_.say(round_.board["word"])
    round_.wait(20)
    round_.rule("deal another one")
    assert (highlighted(round_), round_.of("replaced")) == (["Card 2"], [])


@pytest.mark.parametrize(
    ("again", "counted", "answer"),
    [
        ("I said love scouts", "L…", ""),  # two spellings, and neither is a known word
        ("lob scows", "lob scows", "lob scows"),
        ("lamp", "lamp", "lamp"),
    ],
)
def test_a_garbled_word_is_asked_for_before_it_is_named(turn, again, counted, answer):
    evening = turn()
    evening.say("lob scows", listed=False)
    evening.say("challenge", "count the answer")
    assert evening.view["asking_word"]
    assert "scows" not in str(evening.view) + str(evening.events)
    evening.say("what did you say", again, listed=False)
    evening.wait(2)
    assert [(each["said"], each["answer"]) for each in evening.of("accepted")] == [
        (counted, answer)
    ]


@pytest.mark.parametrize(("reply", "counted"), [("letter L", ["L…"]), ("let it stand", [])])
def test_a_word_that_is_misheard_twice_leaves_a_way_out(turn, reply, counted):
    evening = turn()
    evening.say("bob scows", listed=False)
    evening.say("challenge", "count the answer")
    evening.say("bob scows", listed=False)
    assert "Which letter" in evening.of("said")[-1]["text"]
    evening.say(reply)
    evening.until("playing")
    assert [each["said"] for each in evening.of("accepted")] == counted


@pytest.mark.parametrize("how", ["say", "type"])
def test_a_ruling_can_be_undone_while_the_clock_runs(turn, how):
    evening = turn()
    evening.say("kangaroo")
    evening.rule("strike the word")
    evening.until("playing")
    getattr(evening, how)("undo the ruling")
    assert (evening.board["distance"], evening.board["clock"]["running"]) == (3, False)


@pytest.mark.parametrize("phrase", ["play again", "let it stand", "undo the ruling"])
def test_a_command_that_is_not_on_offer_is_no_answer(turn, phrase):
    evening = turn(honour=True)
    evening.type(phrase)
    evening.say(phrase, listed=False)
    assert slips(evening) == []
    assert "does nothing just now" in evening.view["note"]


@pytest.mark.parametrize("text", ["ready", "pause the game", "strike the wrod", "remove form play"])
def test_a_command_is_no_respelling(turn, text):
    evening = turn()
    evening.type("kangaroo", "challenge", text)
    assert highlighted(evening) == ["kangaroo"]
    assert "Change" not in evening.question


def test_a_second_ruling_does_not_spoil_the_first(turn):
    evening = turn()
    evening.type("kangaroo", "challenge", "strike the word", "let it stand")
    evening.wait(2)
    assert evening.of("struck", "said") == ["kangaroo"]


@pytest.mark.parametrize("title", ["Lord of the Rings", "Lady and the Tramp", "Knives Out"])
@pytest.mark.parametrize("how", ["say", "type"])
def test_honour_rules_take_titles(turn, title, how):
    evening = turn(honour=True)
    getattr(evening, how)(title.lower())
    assert slips(evening) == [(title.lower(), "accepted")]


def test_judge_takes_titles_for_a_list_with_no_answers(tmp_path):
    (path := tmp_path / "films.txt").write_text("# title: Films\n")
    titles = "Shrek\nLord of the Rings\nLike a Boss\nInside Out"
    judged = rows(loudlib("judge", "--wordlist", path, "--letters=LSK", "--json", stdin=titles))
    assert [row["verdict"] for row in judged] == ["accepted"] * 3 + ["wrong_letter"]


def test_on_honour_a_title_that_sounds_like_talk_is_said_twice(turn):
    evening = turn(honour=True)
    evening.say("saving mister banks is good", "pass me a beer", listed=False)
    evening.say("some like it hot", "some like it hot", listed=False)
    assert evening.of("accepted", "said") == ["some like it hot"]


@pytest.mark.parametrize("how", ["say", "type"])
def test_a_made_up_category_keeps_its_whole_title(library, how):
    title = "Things that you might find at the back of the fridge"
    evening = Evening("librarians", library=library)
    evening.say("make up a category")
    getattr(evening, how)(title)
    if how == "say":
        evening.say("yes")
    evening.start()
    assert title in str(evening.party.scene.keeper.game.cards)


def test_only_a_word_that_was_made_out_gets_a_card(turn):
    evening = turn()
    for text in ("oh well", "loves camps", ""):
        evening.say(text, listed=False)
    evening.say("sofa", listed=False, doubtful=True)
    evening.say("rhino", doubtful=True, alone=False)
    assert evening.of("refused", "said") == ["???"] * 5
    evening.say("kettle", "coffee table", "plastic hat", "plastic hat", listed=False)
    assert [text for text, _ in slips(evening)] == ["kettle", "coffee table", "plastic hat"]


def test_the_word_before_an_answer_can_unsay_it(turn):
    evening = turn()
    evening.breathe(("not a", False), ("lion", True))
    evening.breathe(("how about a", False), ("kangaroo", True))
    assert evening.of("accepted", "said") == ["kangaroo"]


def test_a_half_heard_word_is_not_suggested_afterwards(turn):
    def suggestions(*shouts):
        evening = turn(turn_seconds=10)
        for text, how in shouts:
            evening.say(text, **how)
        evening.until("recap")
        return evening.view["summary"]["stall"]["answers"]

    first, second, *_ = suggestions()
    garbled = (f"{second[:-1]} uh", {"listed": False})
    assert not {first, second} & set(suggestions((first, {"doubtful": True}), garbled))


def test_the_decoder_hears_each_catch(round_):
    word = round_.board["word"]
    before = len(round_.of("said"))
    round_.say(word)
    assert word in round_.of("said", "text")[before].lower()


def test_the_next_round_runs_within_five_seconds_of_its_ready(round_):
    while round_.scene == "playing":
        round_.say(round_.board["word"])
    round_.wait(2)
    round_.say("ready")
    round_.wait(4.5)
    assert (round_.scene, round_.view["caption"]) == ("playing", "")


def asked_to_count(evening, *replies):
    evening.say("bob scows", listed=False)
    evening.say("challenge", "count the answer")
    for reply in replies:
        evening.say(reply, listed=False)
    return evening


def answer(evening, how, reply):
    if how == "type":
        evening.type(reply)
    else:
        evening.say(reply, listed=False)
    evening.wait(4)
    return [each["said"] for each in evening.of("accepted")]


@pytest.mark.parametrize("how", ["say", "type"])
@pytest.mark.parametrize("before", [(), ("bob scows",)])
@pytest.mark.parametrize(
    "reply", ["letter B", "B", "letter bee", "starts with a B", "sorry, B", "letter B, not L"]
)
def test_an_unlit_letter_counts_nothing_and_she_says_so(turn, how, before, reply):
    evening = asked_to_count(turn(), *before)
    assert answer(evening, how, reply) == []
    assert evening.of("said")[-1]["text"].startswith("B was not lit")
    assert answer(evening, how, "it starts with K") == ["K…"]


@pytest.mark.parametrize("how", ["say", "type"])
@pytest.mark.parametrize("reply", ["letter", "something odd", "lamp", "not letter L"])
def test_a_reply_with_no_letter_is_asked_for_again(turn, how, reply):
    evening = asked_to_count(turn(), "bob scows")
    assert answer(evening, how, reply) == []
    assert evening.of("said")[-1]["text"].startswith("Just the letter")
    assert answer(evening, how, "ess") == ["S…"]


def test_a_typed_word_on_an_unlit_letter_is_not_said_to_be_missed(turn):
    evening = asked_to_count(turn())
    assert answer(evening, "type", "bandicoot") == []
    assert evening.of("said")[-1]["text"].startswith("B was not lit")
