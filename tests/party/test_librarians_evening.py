import re

import numpy as np
import pytest

from loudlib._audio.samples import RATE, silence
from loudlib._hearing.engine import Heard
from loudlib._lists.library import Library
from loudlib._party.scenes.sound_check import WORDS
from tests.evening import Evening

SUPPLIES = """# title: School supplies
[everyday]
stapler
kit
lunchbox = lunch box = sandwich box
book
ink
diary
folder
glue
notebook
"""


@pytest.fixture
def room(tmp_path):
    path = tmp_path / "supplies.txt"
    path.write_text(SUPPLIES)

    def start(folder=None, **overrides):
        plan = {"library": Library([path]), "categories": ("supplies",), "overrides": overrides}
        evening = Evening("librarians", folder, **plan)
        evening.start()
        return evening

    return start


def verdicts(evening):
    return [(word["text"], word["verdict"]) for word in evening.board["words"]]


def finish(evening):
    """Play out a game to one point in which Wilfred says nothing."""
    evening.until("recap")
    evening.start()
    evening.until("finale")


def test_from_first_launch_to_rematch_and_quitting_by_voice_alone(home):
    evening = Evening(folder=home, lessons=True, overrides={"points_to_win": 1})
    evening.say(*WORDS)
    evening.until("menu")
    evening.say("loud librarians")
    while evening.view["figure"] != "practice":
        evening.wait(1)
    evening.say("lion")
    evening.until("librarians_setup")
    assert evening.now < 60
    evening.say("card number two")
    evening.start()
    evening.say(evening.answer())
    finish(evening)
    assert evening.view["headline"] == "Victory for Team Gertrude!"
    assert all(moment["new_record"] for moment in evening.view["moments"])
    evening.say("play again")
    assert evening.view["setup"]["card_number"] == 2
    evening.say("main menu", "quit the game", "yes definitely")
    evening.wait(5)
    assert evening.party.go.closed
    evening.close()

    again = Evening(folder=home, lessons=True)
    assert (again.scene, again.view["saved"]) == ("menu", None)
    again.say("loud librarians")
    assert again.scene == "librarians_setup"
    assert len(again.store.history.used_categories) == 2


def test_what_the_announcer_calls(room):
    evening = room()
    tile = evening.board["tiles"]
    evening.until("recap")
    said = evening.of("said", "text")
    calls = [f"New bonus letter: {tile}.", "School supplies!", "Thirty seconds.", "Ten seconds!"]
    assert [line for line in said if line in calls] == calls
    assert "Time's up!" in said


def test_each_word_shows_with_its_verdict_and_talk_does_not(room):
    evening = room()
    evening.say("um, a lunch box", "glue", "sandwich boxes")
    evening.say("kazoo", "my mind has gone blank", "no way", listed=False)
    evening.say("book", "book", doubtful=True)
    assert [(w["text"], w["verdict"], w["reason"]) for w in evening.board["words"]] == [
        ("glue", "wrong_letter", "G is not lit"),
        ("sandwich box", "repeat", "said already as lunch box"),
        ("kazoo", "unknown", "not on my list"),
        ("book", "doubtful", "say it again"),
        ("book", "accepted", "on the list"),
    ]


def test_talk_between_turns_starts_and_ends_nothing(room):
    evening = room()
    evening.until("recap")
    evening.say("what a challenge that was")
    evening.say("challenge", alone=False)
    evening.say("are you ready", "ready or not", "challenger", "I quit the game last time")
    evening.say("ready", "main menu", alone=False)
    evening.say("ready", doubtful=True)
    assert (evening.scene, evening.question) == ("recap", "Ready?")
    assert evening.of("turn_began", "team") == [0]
    evening.say("ready", doubtful=True)
    assert evening.of("turn_began", "team") == [0, 1]


def test_a_chorus_of_ready_is_obeyed_once():
    evening = Evening("librarians")
    evening.wait(2)
    for start in (1.0, 1.3):
        evening.party.hear(Heard("ready", start, start + 0.3))
    assert evening.scene == "new_round"


def test_a_word_on_the_buzzer_is_waited_for(room):
    evening = room()
    evening.wait(59.5)
    evening.context.time.settled = evening.context.time.now
    evening.say("kit", late=1.5)
    evening.until("recap")
    assert evening.board["distance"] == 3


def test_a_challenge_stops_the_clock_when_it_was_said_and_hides_the_letters(room):
    evening = room()
    evening.wait(10)
    evening.say("challenge", late=2)
    evening.say("kit")
    evening.wait(30)
    assert (evening.board["clock"]["left"], evening.board["lit"]) == (50, None)
    evening.say("let it stand")
    evening.until("playing")
    assert (evening.board["clock"]["left"], evening.board["words"]) == (50, [])


def test_a_challenge_begun_in_the_count_in_stops_a_clock_that_has_since_started():
    evening = Evening("librarians")
    evening.say("ready")
    evening.until("count_in")
    evening.say("challenge", late=4)
    evening.wait(10)
    assert (evening.scene, evening.board["clock"]["left"]) == ("challenge", 60)


def test_a_list_named_at_launch_is_dealt_first_on_every_evening(home, tmp_path):
    (path := tmp_path / "mine.txt").write_text(SUPPLIES)
    for _ in range(2):
        evening = Evening("librarians", home, Library([path]))
        evening.start()
        evening.until("recap")
        evening.start()
        assert "mine" in evening.of("turn_began", "category")
        evening.close()


def test_a_ruling_shows_where_the_chain_will_go_and_can_be_cancelled_or_undone(room):
    evening = room()
    evening.say("stapler", "book", "folder", "challenge", "number two", "strike the word")
    assert evening.view["pending"]["outcome"] == "Back 5 spaces to S, 1 second back"
    evening.say("cancel ruling")
    evening.wait(5)
    assert (evening.scene, evening.board["distance"]) == ("challenge", 7)
    evening.say("strike the word")
    evening.until("count_in")
    assert evening.board["distance"] == 2
    evening.say("undo the ruling")
    assert (evening.scene, evening.board["distance"]) == ("challenge", 7)


def test_a_ruling_cannot_be_undone_once_play_has_gone_on_from_it(room):
    evening = room()
    evening.say("stapler")
    evening.rule("remove from play")
    evening.until("playing")
    evening.say("kit", "challenge", "undo the ruling")
    assert verdicts(evening) == [("stapler", "removed"), ("kit", "accepted")]


def test_a_garbled_word_is_counted_by_naming_its_letter(room):
    evening = room()
    evening.say("", listed=False)
    evening.rule("count the answer", "letter K")
    assert evening.board["distance"] == 3


def test_a_garbled_word_is_replayed_in_a_challenge(room):
    evening, replayed = room(), []
    evening.clip = lambda start, end: silence(end - start)
    evening.context.speech.play_clip = lambda clip: replayed.append(round(len(clip) / RATE, 1))
    evening.say("", listed=False)
    evening.say("challenge")
    evening.wait(0.5)
    assert replayed == [0.8]


@pytest.mark.parametrize("how", ["say", "type"])
def test_the_room_can_give_what_the_word_really_was(room, how):
    evening = room()
    evening.say("stapler", "challenge")
    if how == "say":
        evening.say("fix the spelling")
    getattr(evening, how)("kneepad")
    evening.say("count the answer")
    evening.until("playing")
    assert (verdicts(evening), evening.board["distance"]) == ([("kneepad", "accepted")], 3)


def test_rulings_hold_for_the_game_and_ticked_ones_become_house_words(room, home):
    evening = room(home, points_to_win=1)
    evening.say("stapler")
    evening.rule("strike the word")
    evening.until("playing")
    evening.say("staplers")
    assert evening.board["words"][-1]["reason"] == "the house ruled it out"
    for word in ("kazoo", "dice"):
        evening.say(word, listed=False)
        evening.rule("count the answer")
        evening.until("playing")
    assert "kazoo" in evening.vocabulary.answers
    finish(evening)
    evening.say("play again")
    assert [(w["word"], w["fits"]) for w in evening.view["words"]] == [
        ("stapler", False),
        ("kazoo", True),
        ("dice", True),
    ]
    evening.say("number three", "keep the words")
    evening.close()

    later = room(home)
    later.type("stapler", "kazoo", "dice")
    assert [verdict for _, verdict in verdicts(later)] == ["unknown", "accepted", "unknown"]


def test_the_turn_is_open_to_challenges_until_the_room_moves_on(room):
    evening = room()
    evening.say("kit")
    evening.until("recap")
    assert evening.view["summary"]["stall"] == {
        "seconds": 60,
        "letters": "BID",
        "answers": ["book", "ink", "diary"],
    }
    evening.rule("strike the word")
    assert (evening.scene, evening.view["verdict"]) == ("recap", "0 spaces to beat.")


def test_after_the_buzzer_only_one_word_can_be_struck_and_the_room_is_told(room):
    evening = room()
    evening.say("stapler", "book")
    evening.until("recap")
    for _ in range(2):
        evening.rule("strike the word")
    assert evening.board["distance"] == 2
    assert "can't apply" in evening.of("said", "text")[-1]


def test_a_word_that_arrives_in_the_recap_corrects_the_verdict_aloud(room):
    evening = room()
    evening.wait(59.5)
    evening.say("kit", late=5)
    evening.wait(0.1)
    assert re.findall(r"(\d+) spaces", " ".join(evening.of("said", "text")))[-2:] == ["0", "3"]


def test_a_fault_noticed_after_the_buzzer_gives_the_seconds_back(room):
    evening = room()
    evening.wait(66)
    evening.party.deaf(evening.now - 12, "Hung.")
    evening.wait(1)
    assert (evening.scene, evening.board["clock"]["left"]) == ("paused", 6)
    evening.type("what's the score")
    evening.wait(10)
    assert evening.scene == "paused"


def test_after_a_sleep_no_turn_starts_until_the_room_speaks():
    evening = Evening("librarians")
    evening.say("ready")
    evening.party.slept(evening.now)
    evening.wait(30)
    assert (evening.scene, evening.board["clock"]["left"]) == ("paused", 60)
    evening.say("ready")
    evening.until("playing")


def test_a_challenge_begun_in_the_last_chance_is_waited_for(room):
    evening = room(points_to_win=1)
    evening.say("kit")
    evening.until("recap")
    evening.start()
    evening.until("recap")
    evening.wait(11.5)
    evening.context.time.settled = evening.context.time.now
    evening.say("challenge", late=1)
    assert evening.scene == "challenge"


def test_a_cancel_begun_in_time_is_waited_for(room):
    evening = room()
    evening.say("kit", "challenge", "strike the word")
    evening.wait(0.5)
    evening.context.time.settled = evening.context.time.now
    evening.say("cancel ruling", late=1)
    evening.wait(5)
    assert (evening.scene, evening.board["distance"]) == ("challenge", 3)


def test_one_word_never_counts_twice_by_a_ruling(room):
    evening = room()
    evening.say("stapler", doubtful=True)
    evening.say("stapler")
    evening.rule("count the answer")
    assert evening.of("accepted", "answer") == ["stapler"]
    evening.say("let it stand")
    evening.until("playing")
    evening.say("kazoos", listed=False)
    evening.rule("count the answer")
    evening.until("playing")
    evening.say("kazoo")
    assert verdicts(evening)[-1] == ("kazoos", "repeat")


def test_a_respelling_that_is_an_article_and_a_sound_alike():
    evening = Evening("librarians", categories=("animals",))
    evening.start()
    evening.say("lion", "challenge")
    evening.type("a new", "yes")
    assert evening.view["disputes"][0]["text"] in ("gnu", "a new")


def test_move_on_is_offered_only_when_stuck(room):
    evening = room()
    evening.say("move on")
    assert evening.lit == "LSK"
    evening.wait(15)
    evening.say("move on")
    assert (evening.lit, evening.board["distance"]) == ("SKB", 0)


def test_honour_rules_take_real_words_said_on_their_own(room):
    evening = room(honour=True)
    evening.say("kangaroo", "blorptastic", "I think it is bacon", "kangaroos", "damn", listed=False)
    evening.say("donkey", listed=False, alone=False)
    assert verdicts(evening) == [
        ("kangaroo", "accepted"),
        ("blorptastic", "doubtful"),
        ("kangaroos", "repeat"),
    ]


def test_a_made_up_category_is_played_on_honour():
    evening = Evening("librarians")
    evening.say("make up a category", "things in my shed", "that is correct")
    evening.start()
    evening.say("ladder", listed=False)
    assert (evening.board["title"], evening.board["distance"]) == ("Things in my shed", 1)
    assert evening.vocabulary.free


def test_the_childrens_deck_deals_only_childrens_categories():
    for seed in range(5):
        evening = Evening("librarians", seed=seed, overrides={"kids": True})
        evening.start()
        assert evening.board["category"] in evening.plan.library.kids


def test_a_stronger_rival_goes_further_and_keeps_nobody_waiting():
    distances = []
    for strength in (1, 2, 3):
        evening = Evening("librarians", categories=("animals",), overrides={"turn_seconds": 60})
        evening.say(*["play solo"] * strength)
        evening.start()
        evening.until("recap")
        evening.start()
        evening.until("recap", patience=15)
        distances.append(evening.board["distance"])
    assert 0 < distances[0] < distances[1] < distances[2]


def test_options_are_changed_by_voice_and_remembered(home):
    evening = Evening(folder=home)
    evening.say("show the options", "turn length", "read the letters", "name the teams")
    evening.say("bookworms", "that is correct")
    evening.type("<b>Owls</b>")
    evening.close()

    later = Evening("librarians", home)
    later.start()
    assert [team["name"] for team in later.board["teams"]] == ["Bookworms", "<b>Owls</b>"]
    assert later.board["clock"]["seconds"] == 90
    assert "L, S, K." in later.of("said", "text")


def test_a_deaf_microphone_costs_no_time_and_play_resumes_by_itself(room):
    evening = room()
    evening.wait(12)
    evening.party.deaf(evening.now - 2, "Unplugged.")
    evening.wait(30)
    assert (evening.scene, evening.view["cause"]) == ("paused", "Unplugged.")
    evening.party.listening("laptop", "whisper")
    evening.until("playing")
    assert evening.board["clock"]["left"] == 50


def test_the_clock_never_starts_deaf_unless_the_room_is_at_the_keyboard(room):
    evening = room()
    evening.say("challenge", "let it stand")
    evening.party.deaf(evening.now, "Unplugged.")
    evening.wait(20)
    assert (evening.scene, evening.board["clock"]["left"]) == ("paused", 60)
    evening.type("carry on playing")
    evening.until("playing")
    evening.type("kit")
    assert evening.board["distance"] == 3


def test_a_faint_word_is_played_back_as_loud_as_the_announcer(room):
    evening, played = room(), []
    evening.say("kit", "challenge")
    evening.clip = lambda start, end: np.array([0.01, -0.02], np.float32)
    evening.context.speech.out.play = played.append
    evening.say("play it back")
    assert played[-1] == pytest.approx([0.35, -0.7])


def test_striking_a_respelled_word_does_not_rule_out_what_it_was_taken_for(room):
    evening = room()
    evening.say("kit", "challenge", "fix the spelling", "kitten", "strike the word")
    assert evening.view["pending"]["label"] == "kitten does not fit"
    evening.until("playing")
    evening.say("kit")
    assert verdicts(evening) == [("kit", "removed"), ("kit", "accepted")]


@pytest.mark.parametrize(
    ("stop", "go"),
    [
        ("pause the game", "carry on"),
        ("pause the game", "continue"),
        ("challenge", "never mind"),
        ("challenge", "carry on playing"),
    ],
)
def test_plain_words_restart_the_clock_when_said_on_their_own(room, stop, go):
    evening = room()
    evening.say("kit", stop, f"I hope the rain doesn't {go}")
    evening.wait(10)
    assert evening.scene != "playing"
    evening.say(go)
    evening.until("playing", patience=8)
    assert evening.board["distance"] == 3


def test_a_reply_to_a_draft_name_never_becomes_the_name():
    evening = Evening()
    evening.say("show the options", "name the teams", "the book wins", "wrong")
    assert evening.view["draft"] == ""
    evening.say("bookworms", "correct", "skip")
    assert "Bookworms and Team Wilfred" in [row["value"] for row in evening.view["options"]]
    evening.say("all done")
    assert evening.scene == "menu"


def test_a_different_voice_is_not_the_standard_one_by_another_name():
    evening = Evening()
    evening.context.speech.out.voices = lambda: ["adam", "beth"]
    evening.say("show the options", "different voice")
    assert evening.context.options.shared.voice == "beth"


def test_every_try_at_the_practice_word_is_answered():
    evening = Evening("librarians")
    evening.say("teach us")
    while evening.view["figure"] != "practice":
        evening.wait(1)
    evening.say("lemon", listed=False)
    assert evening.view["tried"]["remark"] == "not on my list. Again!"
    evening.say("zebra")
    assert evening.view["tried"]["remark"] == "wrong letter. Again!"
    evening.say("zebra, kangaroo")
    assert evening.view["tried"]["remark"] == "That moves you +3!"
