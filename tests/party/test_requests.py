"""Requests in a room's own words, her questions, and the talk that must not be taken for them."""

import numpy as np
import pytest

from loudlib._audio.samples import RATE, silence
from loudlib._hearing.engine import Heard
from loudlib._hearing.vosk.engine import VoskEngine
from loudlib._lists.library import Library
from tests.evening import Evening, load_save
from tests.situations import reach


@pytest.fixture(scope="module")
def at():
    library = Library(dropped_in=False)
    return lambda situation, meaning="": reach(situation, library, meaning)


def ask(evening, text):
    """As a room does, which answers "yes" if she asks."""
    evening.say(text, listed=False)
    if evening.question:
        evening.say("yeah", listed=False)


def obeyed(evening):
    return evening.of("obeyed", "command")


@pytest.mark.parametrize(
    ("situation", "text", "command"),
    [
        ("menu", "Okay, let's play librarians", "loud librarians"),
        ("menu", "The second one", "shout the clue"),
        ("librarians_setup", "How do we play?", "teach us"),
        ("librarians_turn", "Hang on, pause", "pause the game"),
        ("librarians_turn", "Hang on, we said that one and it didn't count", "challenge"),
        ("clue_round", "You said the word!", "challenge"),
        ("paused", "Right, we're back", "carry on playing"),
        ("recap", "Who's winning?", "what's the score"),
        ("recap", "show the options", "show the options"),
        ("picking", "the middle one", "number two"),
        ("clue_setup", "me and four others", "five players"),
    ],
)
def test_what_is_harmless_is_done_at_once(at, situation, text, command):
    evening = at(situation)
    evening.say(text, listed=False)
    assert obeyed(evening) == [command]
    assert not evening.of("refused")


@pytest.mark.parametrize(
    ("situation", "text", "question"),
    [
        ("challenge", "That one doesn't count, he said it", "Strike kiwi?"),
        ("challenge", "Yeah, fair enough, take it off", "Strike kiwi?"),
        ("librarians_turn", "challenge, that's not an animal", "Strike kiwi?"),
        ("keep_words", "no", "Forget desk?"),
        ("recap", "Let's switch to the other game", "Play Shout the Clue?"),
        ("lesson", "quit the game", "Finished for tonight?"),
        ("librarians_setup", "birds", "Birds for Team Gertrude?"),
    ],
)
def test_what_is_costly_is_asked_about_by_name_and_no_leaves_it(at, situation, text, question):
    evening = at(situation)
    evening.say(text, listed=False)
    assert evening.question == evening.of("said", "text")[-1] == question
    scene = evening.scene
    evening.say("nah, don't", listed=False)
    assert (evening.question, evening.scene, evening.of("struck")) == ("", scene, [])


@pytest.mark.parametrize("yes", ["yes", "yep", "go on then", "absolutely", "yes definitely"])
def test_any_yes_gives_the_ruling_at_once(at, yes):
    evening = at("challenge")
    evening.say("kiwi is a fruit, strike it", yes, listed=False)
    assert (obeyed(evening), evening.of("struck", "said")) == (["strike the word"], ["kiwi"])


def test_a_question_is_forgotten_and_a_yes_from_before_it_is_no_answer(at):
    evening = at("recap")
    evening.say("quit the game")
    evening.party.hear(Heard("yes", evening.now - 1.2, evening.now - 1))
    assert evening.question
    evening.wait(11)
    evening.say("yes")
    assert (evening.question, evening.scene) == ("", "recap")


def test_a_bare_yes_answers_her_ready_but_only_just_after_it(at):
    evening = Evening("librarians")
    evening.wait(2)
    evening.say("yeah", listed=False)
    assert obeyed(evening) == ["ready"]
    evening = at("librarians_setup")
    evening.say("yeah", listed=False)
    assert obeyed(evening) == []


@pytest.mark.parametrize("situation", ["menu", "picking", "paused", "lesson"])
@pytest.mark.parametrize(
    ("text", "setting", "value", "told"),
    [
        ("Make it thirty seconds", "turn_seconds", 30, "Turns of 30 seconds."),
        ("a minute and a half each", "turn_seconds", 90, "Turns of 90 seconds."),
        ("Can we make the turns shorter?", "turn_seconds", 45, "Turns of 45 seconds."),
        ("play to 20", "points_to_win", 20, "First to 20 points."),
        ("no music", "music", False, "Background music off."),
        ("no honour rules", "honour", False, "Honour rules off."),
        ("change the volume down", "volume", 50, "Volume 50 percent."),
        ("Can you talk a bit less?", "talk", "quiet", "My style: quiet."),
    ],
)
def test_a_request_has_a_value_and_works_anywhere(at, situation, text, setting, value, told):
    evening = at(situation)
    ask(evening, text)
    assert evening.store.settings[setting] == value
    assert told in evening.of("said", "text")


def test_a_game_takes_up_new_rules_once_both_teams_have_had_the_old(home):
    evening = Evening("librarians", home)
    evening.start()
    evening.wait(60, step=30)
    evening.until("recap")
    evening.wait(2)
    ask(evening, "thirty second turns")
    assert evening.of("said", "text")[-1] == "From the next round."
    ask(evening, "play to twenty")
    seconds = []
    for _ in range(2):
        evening.start()
        seconds.append(evening.board["clock"]["seconds"])
        evening.wait(60, step=30)
        evening.until("recap")
        evening.wait(2)
    assert (seconds, evening.board["target"]) == ([60, 30], 20)
    game = evening.party.scene.keeper.game
    evening.close()
    (save,) = (home / "saves").glob("*.jsonl")
    assert load_save(save).record.game == game


@pytest.mark.parametrize("situation", ["librarians_setup", "picking", "recap", "challenge"])
def test_talk_does_nothing(at, situation):
    evening = at(situation)
    talk = [
        "I'm not ready",
        "I have to go",
        "don't start",
        "we don't want birds",
        "it's cold in here",
    ]
    for text in (*talk, "do you want a drink?", "where is the bathroom?", "she always wins"):
        evening.type(text)
    assert obeyed(evening) == []


@pytest.mark.parametrize("text", ["that's not an animal", "undo", "no", "unbelievable"])
def test_typing_in_a_challenge_renames_nothing_unasked(at, text):
    evening = at("challenge")
    evening.type(text)
    assert [row["text"] for row in evening.view["disputes"]] == ["kiwi"]


@pytest.mark.parametrize("clue", ["another word for it", "paws", "it's a challenge to climb"])
def test_a_clue_is_no_request(at, clue):
    evening = at("clue_round")
    evening.say(clue, listed=False)
    assert obeyed(evening) == []


def test_a_ruling_that_arrives_in_pieces_is_obeyed(at):
    evening = at("challenge")
    evening.breathe(("strike the", False), ("word", False))
    assert obeyed(evening) == ["strike the word"]


def test_a_sentence_is_judged_whole_however_late_its_end_arrives(at):
    evening = at("recap")
    began = evening.now
    evening.party.settle(began)
    evening.wait(1)
    evening.party.hear(Heard("let's go", began, began + 0.5, listed=False))
    evening.party.settle(began + 0.6)
    evening.wait(1.5)
    evening.party.hear(Heard("and get pizza later", began + 0.7, began + 2, listed=False))
    evening.party.settle(evening.now)
    evening.wait(1)
    assert obeyed(evening) == []


def test_she_stops_for_a_request_and_not_for_talk():
    evening = Evening("librarians", lessons=True)
    evening.say("skip the check", "pass the crisps", listed=False)
    assert evening.view["caption"].startswith("Split into two teams")
    evening.say("no music", listed=False)
    assert evening.view["caption"].startswith("Background music off")


def test_the_printed_phrases_need_no_model():
    evening = Evening("librarians")
    evening.party.listener.meanings = None
    evening.type("pick a category", "birds", "ready")
    evening.until("playing")
    evening.type("kiwi", "challenge", "strike the word")
    evening.until("playing")
    evening.type("pause", "main menu", "yes")
    assert (evening.of("struck", "said"), evening.scene) == (["kiwi"], "menu")


class Voices(Evening):
    """Each line is said as loudly as `level`."""

    level = 0.1

    def clip(self, start, end):
        return np.sin(np.arange(RATE // 2, dtype=np.float32)) * self.level


@pytest.fixture
def naming():
    evening = Voices("clue")
    evening.say("three players", "name the players")
    return evening


@pytest.mark.parametrize(
    ("replies", "name"),
    [
        (["I'm Priya"], "Priya"),
        (["Marine", "no, it's Maureen"], "Maureen"),
        (["Shiv on", "no", "S I O B H A N"], "Siobhan"),
        (["Josh", "what I'm having is a sandwich"], "Josh"),
    ],
)
def test_the_name_that_is_confirmed_is_the_name_that_is_kept(naming, replies, name):
    naming.say(*replies, listed=False)
    assert naming.view["draft"] == name
    naming.say("yep, that's me", listed=False)
    assert naming.context.guests.seated[0].name == name


def test_a_bystander_gives_no_name_and_a_yes_is_for_the_name_that_was_shown(naming):
    naming.level = 0.01
    naming.say("Maureen")
    assert naming.view["draft"] == ""
    naming.level = 0.1
    naming.say("Priya", "Josh")
    naming.party.hear(Heard("yes", naming.now - 0.7, naming.now))
    assert (naming.view["draft"], naming.context.guests.seated[0].name) == ("Josh", "")


def test_a_team_is_named_without_its_lead_in_and_never_cut_short():
    evening = Evening()
    evening.type("show the options", "name the teams", "The Extraordinary Gentlemen of Leamington")
    assert "24 letters" in evening.view["notices"][0]
    evening.type("We're called the owls", "skip")
    assert evening.context.guests.teams[0] == "The owls"


@pytest.mark.parametrize(
    ("situation", "text", "command"),
    [
        ("menu", "okay, let's play librarians", "loud librarians"),
        ("librarians_setup", "what are the rules?", "teach us"),
        ("librarians_turn", "hang on, pause", "pause the game"),
        ("recap", "who's winning?", "what's the score"),
        ("recap", "let's go", "ready"),
    ],
)
def test_requests_get_through_vosks_grammar(at, vosk_model, speak, situation, text, command):
    evening = at(situation)
    sound = np.concatenate([silence(0.5), 0.7 * speak(text), silence(2)])
    hiss = np.random.default_rng(0).normal(0, 0.002, len(sound)).astype(np.float32)
    heard = evening.listen(VoskEngine(vosk_model), sound + hiss)
    assert obeyed(evening) + evening.of("asked", "command") == [command], heard


@pytest.mark.parametrize(
    ("text", "draft"),
    [
        ("We're called the Angry Badgers", "The Angry Badgers"),
        ("our team name is Wombats", "Wombats"),
        ("let's have new team names", ""),
    ],
)
def test_a_team_that_introduces_itself_need_not_say_its_name_again(text, draft):
    evening = Evening("librarians")
    evening.wait(2)
    evening.say(text, listed=False)
    if evening.question:
        evening.say("yes")
    assert (evening.scene, evening.view["draft"]) == ("naming", draft)
    if draft:
        evening.say("yes", "skip this one")
        assert evening.view["setup"]["teams"][0] == draft


def test_a_protest_that_was_asked_about_keeps_its_ruling():
    evening = Evening("librarians")
    evening.start()
    evening.say(word := evening.answer())
    evening.until("recap")
    evening.wait(3)
    evening.say("that last one's rubbish, take it off", listed=False)
    assert evening.question == "Challenge?"
    evening.say("yes")
    assert evening.scene == "challenge"
    assert word in evening.question


@pytest.mark.parametrize("text", ["nah", "naw", "gnaw"])
def test_nah_is_a_no_however_the_engine_spells_it(text):
    evening = Evening("librarians")
    evening.start()
    evening.type("pause", "main menu")
    assert evening.question
    evening.say(text, listed=False)
    assert (evening.question, evening.scene) == ("", "paused")


def test_a_typed_introduction_gives_only_the_name():
    evening = Evening("librarians")
    evening.type("our team name is Wombats")
    if evening.question:
        evening.type("yes")
    evening.type("skip this one")
    assert evening.view["setup"]["teams"][0] == "Wombats"


@pytest.mark.parametrize(("heard_up_to", "still_open"), [(5, True), (11, False)])
def test_a_question_waits_for_hearing_that_is_late(heard_up_to, still_open):
    evening = Evening("librarians")
    evening.type("let's play the clue game")
    evening.party.settle(heard_up_to)
    evening.wait(12)
    assert bool(evening.question) == still_open


def test_a_misheard_reply_is_asked_for_again_but_only_once(at):
    evening = at("challenge")
    evening.say("That one doesn't count", listed=False)
    for text in ("mess", "crisps"):
        evening.say(text, listed=False)
    assert evening.of("said", "text") == ["Strike kiwi?", "Sorry, what was that?"]
    evening.say("yeah", listed=False)
    assert evening.of("struck")


def test_just_after_the_buzzer_only_a_go_ahead_is_held_back():
    for text, done in (("how many points have we got", ["what's the score"]), ("let's go", [])):
        evening = Evening("librarians")
        evening.start()
        while evening.scene != "recap":
            evening.wait(0.1)
        evening.events.clear()
        evening.say(text, listed=False)
        assert obeyed(evening) == done


@pytest.mark.parametrize(("before", "counts"), [(0.2, True), (0.7, False)])
def test_a_word_that_runs_into_the_go_counts(before, counts):
    evening = Evening("librarians")
    evening.start()
    ((began, _),) = evening.party.scene.keeper.clock.runs
    evening.wait(1)
    evening.party.hear(Heard(evening.answer(), began - before, began - before + 0.5))
    assert bool(evening.of("accepted")) == counts
