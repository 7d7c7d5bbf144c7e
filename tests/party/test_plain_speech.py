"""Requests in a room's own words, and the talk that must not be taken for them."""

import numpy as np
import pytest

from loudlib._audio.samples import silence
from loudlib._hearing.engine import Heard
from loudlib._hearing.vosk.engine import VoskEngine
from loudlib._lists.library import Library
from tests.evening import Evening
from tests.phone_evening import PretendService


@pytest.fixture(scope="module")
def at():
    library = Library(dropped_in=False)

    def scene(name):
        game = None if name == "menu" else "librarians"
        options = {"turn_seconds": 10}
        evening = Evening(
            game, None, library, categories=("fruits",), overrides=options, phones=PretendService()
        )
        if name not in ("menu", "librarians_setup"):
            evening.start()
        if name == "challenge":
            evening.say("kiwi")
            evening.say("desk", listed=False)
            evening.say("challenge")
        evening.until(name)
        evening.wait(2)
        evening.events.clear()
        return evening

    return scene


def replies(evening):
    return evening.of("obeyed", "command"), evening.of("hinted", "command")


@pytest.mark.parametrize("how", ["say", "type"])
@pytest.mark.parametrize(
    ("scene", "text", "command"),
    [
        ("menu", "Okay, let's play librarians", "loud librarians"),
        ("menu", "Let's play shout the clue", "shout the clue"),
        ("menu", "The first one", "loud librarians"),
        ("menu", "Could I connect my mobile as a mic?", "add a phone"),
        ("librarians_setup", "Okay, go", "ready"),
        ("librarians_setup", "How do we play?", "teach us"),
        ("librarians_setup", "I want to play by myself", "play solo"),
        ("librarians_setup", "could we have card number two, please", "card number two"),
        ("playing", "Hang on, pause", "pause the game"),
        ("playing", "paws", "pause the game"),
        ("recap", "Who's winning?", "what's the score"),
        ("recap", "Whose turn is it?", "say that again"),
        ("recap", "okay, now what", "say that again"),
        ("menu", "What can I say?", "say that again"),
    ],
)
def test_a_request_is_obeyed(at, how, scene, text, command):
    evening = at(scene)
    getattr(evening, how)(text)
    assert replies(evening) == ([command], [])
    assert not evening.of("refused")


@pytest.mark.parametrize(
    ("scene", "text", "command"),
    [
        ("librarians_setup", "Yeah", "ready"),
        ("librarians_setup", "how do replay", "teach us"),
        ("recap", "turn it down, let's go", "ready"),
        ("challenge", "That counts", "count the answer"),
        ("challenge", "Kiwi doesn't count", "strike the word"),
        ("challenge", "Strike it", "strike the word"),
    ],
)
def test_what_is_unsafe_to_obey_is_answered_with_the_phrase(at, scene, text, command):
    evening = at(scene)
    evening.say(text, listed=False)
    assert replies(evening) == ([], [command])
    assert command in evening.view["hint"]
    assert command in evening.of("said", "text")[-1]


def test_a_ruling_that_arrives_in_pieces_is_obeyed(at):
    evening = at("challenge")
    evening.breathe(("count the", False), ("answer", False))
    assert replies(evening) == (["count the answer"], [])


def test_a_hinted_phrase_is_obeyed_even_if_slightly_misheard_but_an_argument_never(at):
    evening = at("challenge")
    evening.say("counts the answer", "that counts", "that counts", listed=False)
    assert replies(evening) == ([], ["count the answer"] * 3)
    evening.wait(3)
    evening.say("counts the answer", listed=False)
    assert evening.of("obeyed", "command") == ["count the answer"]


def test_a_half_heard_request_is_answered_and_then_obeyed_when_said_again(at):
    evening = at("recap")
    evening.say("who's winning", listed=False, doubtful=True)
    evening.say("let's go", listed=False, doubtful=True)
    assert replies(evening) == (["what's the score"], ["ready"])
    evening.say("let's go", listed=False, doubtful=True)
    assert evening.of("obeyed", "command")[-1] == "ready"


def test_a_weak_hint_is_shown_but_not_spoken(at):
    evening = at("recap")
    evening.say("sit down, Ada, let's go", listed=False)
    assert (replies(evening), evening.of("said")) == (([], ["ready"]), [])


def test_talk_does_nothing(at):
    evening = at("recap")
    talk = ["are you ready", "I'm not ready", "I have to go", "say ready", "don't start", "yeah"]
    evening.say(*talk, "let's go to the pub after this", "she always wins", listed=False)
    assert replies(evening) == ([], [])


@pytest.mark.parametrize(
    "reply", ["no, leave it", "nah, go on playing", "no, we're done with that"]
)
def test_a_reply_that_opens_with_no_never_agrees(at, reply):
    evening = at("recap")
    evening.say("main menu")
    evening.say(reply, listed=False)
    assert "yes definitely" not in evening.of("obeyed", "command") + evening.of("hinted", "command")
    assert evening.scene != "menu"


def test_a_question_that_is_not_on_offer_is_not_taken_for_another_request(at):
    evening = at("librarians_setup")
    evening.say("teach us")
    evening.wait(2)
    evening.say("how do we play", "what do I say", listed=False)
    assert replies(evening) == (["teach us"], [])


def test_me_too_is_not_a_number_of_players():
    evening = Evening("clue")
    evening.wait(2)
    evening.say("me too", listed=False)
    assert replies(evening) == ([], [])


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
    assert replies(evening) == ([], [])


def test_the_echo_of_a_hint_is_not_obeyed_but_the_room_is(at):
    evening = at("challenge")
    evening.say("that counts")
    while evening.view["caption"]:
        evening.wait(0.1)
    evening.party.hear(Heard("count the answer", evening.now - 1, evening.now))
    assert evening.view["pending"] is None
    evening.say("count the answer")
    assert evening.view["pending"]


@pytest.mark.parametrize(
    ("scene", "text", "command"),
    [
        ("menu", "okay, let's play librarians", "loud librarians"),
        ("librarians_setup", "what are the rules?", "teach us"),
        ("playing", "hang on, pause", "pause the game"),
        ("recap", "who's winning?", "what's the score"),
        ("recap", "let's go", "ready"),
    ],
)
def test_requests_get_through_vosks_grammar(at, vosk_model, speak, scene, text, command):
    evening = at(scene)
    sound = np.concatenate([silence(0.5), 0.7 * speak(text), silence(2)])
    hiss = np.random.default_rng(0).normal(0, 0.002, len(sound)).astype(np.float32)
    heard = evening.listen(VoskEngine(vosk_model), sound + hiss)
    assert evening.of("obeyed", "command") == [command], heard
