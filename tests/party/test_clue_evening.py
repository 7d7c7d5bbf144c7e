import pytest

from loudlib._games.clue.deck import ClueWord
from loudlib._hearing.engine import Heard
from loudlib._party.lines import TIME_CALLS
from tests.evening import Evening

WORDS = """teacher sunflower mouse flour carpet second minute number anchor pirate violin dragon
castle rocket button"""


def table(words=WORDS, **plan):
    clues = tuple(ClueWord(word, 2) for word in words.split())
    evening = Evening("clue", words=clues, **plan)
    evening.say("three players")
    return evening


def with_live(word):
    """A round in which this word is on show."""
    evening = table()
    evening.start()
    while evening.board["word"] != word:
        evening.say(evening.board["word"])
        if evening.scene == "recap":
            evening.start()
    return evening


@pytest.mark.parametrize("players", "two three four five six seven eight".split())
def test_saying_how_many_is_enough_to_play_to_victory(players):
    evening = Evening("clue")
    evening.say(f"{players} players")
    evening.start()
    while evening.scene != "finale":
        if evening.scene == "playing":
            assert evening.vocabulary.awaited == evening.board["word"]
            assert len(evening.vocabulary.answers) > 500
        evening.say(evening.board["word"] if evening.scene == "playing" else "ready")
    assert evening.of("game_over", "won") == [True]


def test_too_many_are_told_so():
    evening = Evening("clue")
    evening.say("nine players")
    assert evening.scene == "how_many"
    assert "2 to 8 players" in evening.view["notices"][0]


def test_names_by_voice_with_a_duplicate_asked_again():
    evening = table()
    evening.say("name the players", "my name is sam", "yes", "Sam", "that is correct")
    assert "Two players are called Sam" in evening.view["notices"][0]
    evening.say("Bartholomew", "that is correct", "skip this one", "ready")
    assert evening.board["decoder"] == "Bartholomew"
    assert [each["name"] for each in evening.board["informants"]] == ["Player 3", "Sam"]
    assert "beside the laptop, facing the room" in evening.view["caption"]


def test_the_decoder_is_seated_even_when_the_laptop_is_a_secret():
    for seed in range(20):
        evening = table(WORDS.replace("teacher", "laptop"), seed=seed)
        evening.say("ready")
        if not evening.context.gate.lets_out("laptop"):
            break
    assert "next to me" in evening.view["caption"]


def test_the_variants():
    evening = table()
    evening.say("flip tile two", "smaller piles")
    evening.start()
    tiles = [tile for each in evening.board["informants"] for tile in each["constraints"]]
    assert [tile["difficult"] for tile in tiles] == [False, True, False, False]
    assert evening.board["left"] == 4


def test_a_list_too_short_or_unhearable_is_refused_aloud():
    evening = table(cannot_hear=lambda words: ["violin"])
    evening.say("ready")
    assert evening.scene == "clue_setup"
    assert "14 usable words" in evening.view["caption"]


@pytest.mark.parametrize(("word", "said"), [("flour", "is it flower"), ("mouse", "mice")])
def test_sound_alikes_and_plurals_are_right_guesses(word, said):
    evening = with_live(word)
    evening.say(said, alone=False)
    assert evening.of("accepted", "answer")[-1] == word


@pytest.mark.parametrize(
    ("word", "said", "flagged"),
    [("teacher", "they teach", "teach"), ("sunflower", "sun", "sun"), ("carpet", "car", "")],
)
def test_the_same_root_is_pointed_out_on_screen_only(word, said, flagged):
    evening = with_live(word)
    events = len(evening.events)
    evening.say(said, listed=False)
    assert (evening.board["word"], evening.board["same_root"]) == (word, flagged)
    assert len(evening.events) == events


def test_a_bare_pass_passes_only_on_its_own():
    evening = table()
    evening.start()
    evening.say("mountain pass")
    evening.say("pass", alone=False)
    assert not evening.of("passed")
    evening.say("pass")
    evening.say("oh just pass the card will you", alone=False)
    assert len(evening.of("passed")) == 2


def test_the_announcer_never_says_a_word_that_is_in_the_pile():
    evening = with_live("second")
    events = len(evening.events)
    evening.wait(85)
    said = [event["text"] for event in evening.events[events:] if event["type"] == "said"]
    assert set(said) & set(TIME_CALLS[30].variants)
    assert not any("second" in line for line in said)


def test_a_missed_guess_is_awarded_with_seconds_back_and_no_stop():
    evening = table()
    evening.start()
    evening.wait(20)
    evening.say("award the card")
    assert (evening.scene, evening.board["left"]) == ("playing", 4)
    assert evening.board["clock"]["left"] == pytest.approx(73.7)
    assert "4 left." in evening.of("said", "text")


@pytest.mark.parametrize("command", ["award the card", "pass the card"])
def test_a_command_begun_before_the_next_card_showed_is_not_about_it(command):
    evening = table()
    evening.start()
    start, word = evening.now + 1, evening.board["word"]
    evening.wait(2.5)
    evening.party.hear(Heard(word, start, start + 0.5))
    evening.wait(0.5)
    evening.party.hear(Heard(command, start + 1, start + 1.8))
    assert (evening.of("accepted", "answer"), evening.of("passed")) == ([word], [])


def test_ready_said_twice_does_not_skip_the_briefing():
    evening = table()
    evening.say("ready", "ready")
    assert evening.scene == "briefing"


def test_the_decoder_is_told_to_turn_back_before_play_resumes():
    evening = table(WORDS.replace("second", "parrot"))
    evening.start()
    evening.rule("let it stand")
    assert "no peeking! 5 left" in evening.of("said", "text")[-1]


def test_a_challenge_just_after_a_guess_is_about_that_guess():
    evening = table()
    evening.start()
    word = evening.board["word"]
    evening.say(word, "challenge")
    assert [d["text"] for d in evening.view["disputes"] if d["selected"]] == [word]
    assert evening.view["disputes"][1]["text"] == "Card 2"
    evening.say("strike the card")
    evening.until("playing")
    evening.until("recap")
    assert (evening.view["summary"]["missed"][0], evening.view["summary"]["notches_after"]) == (
        word,
        0,
    )
    evening.until("finale")
    assert evening.of("game_over", "won") == [False]


def test_words_do_not_come_back_on_a_later_evening(home):
    piles = []
    for _ in range(2):
        evening = Evening("clue", home)
        evening.say("three players")
        evening.start()
        evening.until("recap")
        piles.append(set(evening.view["summary"]["missed"]))
        evening.close()
    assert not piles[0] & piles[1]


def test_the_decoder_has_time_to_turn_away_from_the_practice_word():
    evening = table()
    evening.say("teach us")
    while evening.view["figure"] != "turn_away":
        evening.wait(0.5)
    evening.wait(6)
    assert evening.view["figure"] != "practice"
    evening.wait(25)
    evening.say("marmalade")
    assert evening.view["tried"]["passed"]
    assert evening.now < 60


def test_players_can_change_seats():
    evening = Evening("clue", names=("Ada", "Grace", "Alan"))
    evening.say("name the players", "Alan", "yes", "skip", "Ada", "yes")
    assert evening.view["names"] == ("Alan", "Grace", "Ada")


def test_the_childrens_deck_can_be_chosen_before_the_deal():
    evening = table()
    evening.say("show the options", "children's deck", "go back")
    assert (evening.scene, evening.context.options.shared.kids) == ("clue_setup", True)


def test_names_are_kept_when_somebody_joins():
    evening = Evening("clue", names=("Ada", "Grace", "Alan"))
    evening.say("go back", "there are four of us")
    assert evening.view["names"] == ("Ada", "Grace", "Alan", "Player 4")


def test_no_cards_are_said_to_be_left_after_the_buzzer():
    evening = table()
    evening.start()
    evening.until("recap")
    evening.rule("award the card")
    assert len(evening.view["summary"]["guessed"]) == 1
    assert "4 left." not in evening.of("said", "text")
