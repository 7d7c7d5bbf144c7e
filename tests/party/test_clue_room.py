"""What the Decoder and the Informants hear and see: tells, slips, stars and ways to play."""

import numpy as np
import pytest

from loudlib._audio.samples import RATE
from loudlib._games.clue.deck import clue_words, packs
from tests.evening import Evening
from tests.party.test_clue_evening import with_live
from tests.phone_evening import PhoneEvening

NAMES = ("Ada", "Bartholomew", "Cy", "Di")
NEAR, FAR = 0.3, 0.08
LEVELS = {card.word: card.level for card in clue_words()}


class Room(Evening):
    """Voices have a level, and all that the loudspeaker plays is noted."""

    level = NEAR

    def __init__(self, names=NAMES, folder=None, game="clue", **plan):
        self.sounded = []
        super().__init__(game, folder, names=names, **plan)
        out = self.context.speech.out
        say = out.say
        out.play = lambda samples: self.sounded.append((self.now, len(samples)))
        out.say = lambda text, urgent=False: (
            self.sounded.append((self.now, text)),
            say(text, urgent),
        )

    def clip(self, start, end):
        return np.resize(np.float32([self.level, -self.level]), round((end - start) * RATE))

    def inform(self, *texts, **how):
        self.level = FAR
        self.say(*texts, **how)
        self.level = NEAR

    def sweep(self):
        self.start()
        while self.scene == "playing":
            self.say(self.board["word"])

    def win(self):
        while self.scene != "finale":
            self.sweep()

    @property
    def setup(self):
        return self.party.scene.keeper.game.setup


def playing(**plan):
    room = Room(**plan)
    room.start()
    room.wait(2)
    return room, room.board["word"]


@pytest.mark.parametrize("how", [{"doubtful": True}, {"listed": False}])
def test_a_near_miss_sounds_just_like_a_far_one(how):
    (near, word), (far, _) = playing(), playing()
    for _ in range(3):
        near.say(word, **how)
        far.say("wardrobe door", **how)
    assert near.board["half_heard"]
    for room in (near, far):
        room.until("recap")
        room.wait(10)
    assert near.sounded == far.sounded


def test_nor_does_the_decoders_phone_show_it():
    evening = PhoneEvening("clue", names=NAMES)
    evening.type("add a phone")
    decoder, informant = evening.join("Bartholomew"), evening.join("Ada")
    evening.type("all done")
    evening.start()
    evening.say(evening.board["word"], doubtful=True)
    shown = [evening.screen(phone)["board"]["half_heard"] for phone in (decoder, informant)]
    assert shown == [False, True]


@pytest.mark.parametrize("yes", ["yes", "that's it", "yes yes", "yeah that's the one"])
def test_the_informants_yes_awards_a_half_heard_guess_and_only_that(yes):
    room, word = playing()
    room.inform(yes)
    room.say(word, doubtful=True)
    assert room.of("accepted") == []
    room.inform(yes, yes, yes)
    assert room.of("accepted", "answer") == [word]
    assert room.board["clock"]["running"]
    assert f"{word.capitalize()}!" in room.of("said", "text")


def test_a_half_heard_yes_is_enough():
    room, word = playing()
    room.say(word, doubtful=True)
    room.inform("yes", doubtful=True)
    assert room.of("accepted", "answer") == [word]


def test_a_yes_that_comes_long_after_awards_nothing():
    room, word = playing()
    room.say(word, doubtful=True)
    room.wait(7)
    room.inform("yes")
    assert room.of("accepted") == []


def test_the_word_from_further_off_is_shown_and_neither_scores_nor_sounds():
    room, word = playing()
    sounded = list(room.sounded)
    room.inform(word)
    assert (room.board["word"], room.board["slip"], room.sounded) == (word, "", sounded)
    room.inform("you said the word", listed=False)
    assert room.scene == "challenge"
    room.say("strike the card")
    room.until("playing")
    assert room.board["cards"][0] == "struck"


def test_a_guess_that_was_held_up_can_be_awarded_but_sets_no_record():
    room, word = playing(pile=1)
    room.inform(word)
    room.inform("yes")
    assert room.of("accepted", "answer") == [word]
    while room.scene != "finale":
        room.start()
        room.wait(10)
        room.say(room.board["word"])
    assert word not in room.store.history.records["Quickest guess"].text


def test_a_decoder_who_guesses_more_softly_than_they_said_ready_is_soon_known():
    room, _ = playing()
    room.level = NEAR / 2.5
    room.say(room.board["word"], "yes")
    room.say(room.board["word"])
    assert (len(room.of("slipped")), len(room.of("accepted"))) == (1, 2)


def test_each_decoder_is_learned_afresh_and_typing_is_never_a_slip():
    room = Room(pile=2)
    room.sweep()
    room.level = FAR
    room.sweep()
    room.level = NEAR
    room.start()
    room.level = FAR
    room.type(room.board["word"])
    assert len(room.of("accepted")) == 5


@pytest.mark.parametrize(("later", "caught"), [(8, True), (11, False)])
def test_a_challenge_soon_after_a_catch_is_about_it_and_names_it(later, caught):
    room, word = playing()
    room.say(word)
    room.wait(later - 1.3)
    room.say("challenge", "strike the word")
    named = word.capitalize() if caught else "Number 2"
    assert room.view["pending"]["outcome"] == f"{named} counts as missed"
    room.wait(2)
    assert f"{named} is out." in room.of("said", "text")


@pytest.mark.parametrize(
    "clue", ["another word for it", "paws", "pause", "it has big pause", "skip with a rope"]
)
def test_clues_neither_pass_nor_pause(clue):
    room, word = playing()
    room.inform(clue, listed=clue == "pause")
    assert (room.scene, room.board["word"]) == ("playing", word)


def test_the_informants_are_shown_the_forbidden_relatives():
    assert "teach" in with_live("teacher").board["forbidden"]


def test_one_ready_between_rounds_and_victory_at_once():
    room = Room(pile=1)
    room.sweep()
    after = room.view["summary"]["next"]
    room.wait(1)
    room.say("ready")
    assert (room.scene, room.board["informants"]) == ("count_in", after["informants"])
    room.win()
    said = [text for _, text in room.sounded if isinstance(text, str)]
    assert room.of("game_over", "won") == [True]
    assert room.party.scene.age < 1
    room.wait(1.5)
    assert "Victory" in room.view["caption"], said


def test_the_winning_word_can_be_struck(home):
    room = Room(NAMES[:3], home, pile=3)
    room.sweep()
    room.start()
    room.say(room.board["word"])
    room.until("recap")
    room.win()
    room.wait(5)
    room.say("challenge")
    assert (room.store.history.records, room.context.guests.tally(())) == ({}, [])
    room.say("strike the card")
    room.until("finale")
    assert room.of("game_over", "won") == [True, False]
    assert room.view["tally"][0] == {"side": "The bomb", "wins": 1}


def test_a_challenge_to_the_victory_outlasts_a_restart(home):
    room = Room(NAMES[:3], home, pile=1)
    room.win()
    room.say("challenge")
    room.close()
    room = Room((), home, None)
    room.say("carry on playing")
    assert (room.scene, room.view["tally"][0]["wins"]) == ("finale", 1)


def honoured(room):
    shown = {}
    for _ in range(120):
        room.wait(0.5, step=0.5)
        if (shout := room.view["shout"]) and shout["label"] == "Best performance":
            shown[shout["by"]] = shout["word"]
    return shown


@pytest.mark.parametrize(
    "said",
    [["star for Cy"], ["star for number three"], ["best performance Cy"], ["Cy", "yes"]],
)
def test_the_best_performance_is_honoured_with_its_clip(said):
    room = Room(pile=1)
    room.start()
    tile = room.board["informants"][0]["constraints"][0]["name"]
    room.wait(6)
    room.say(room.board["word"])
    room.wait(1)
    room.say(*said)
    assert room.view["summary"]["stars"]["star"] == "Cy"
    room.win()
    room.say("star for Di")
    assert honoured(room).items() >= {"Cy": tile.rstrip("?")}.items()
    assert room.board["star"] == "Di"
    assert any(isinstance(n, int) and 4 <= n / RATE < 4.5 for _, n in room.sounded)


def test_stars_swapped_rules_and_length_outlast_a_restart(home):
    room = Room(folder=home, pile=1)
    room.sweep()
    before = room.view["summary"]["next"]["informants"]
    room.type("star for Ada", "swap the rules", "make it thirty seconds")
    room.type(*["yes"] * bool(room.question))
    summary = room.view["summary"]
    assert summary["next"]["informants"] != before
    room.close()
    room = Room((), home, None)
    room.say("carry on playing")
    assert room.view["summary"] == summary
    room.start()
    assert room.board["clock"]["seconds"] == 30
    room.win()
    assert list(honoured(room)) == ["Ada"]


@pytest.mark.parametrize(
    ("asked", "levels", "pack"),
    [
        (["hard words"], {3}, ""),
        (["only animals"], None, "animals"),
        (["something about food"], None, "food"),
        (["only animals", "easy words"], {1}, "animals"),
        (["only animals", "mixed words"], {1, 2, 3}, ""),
    ],
)
def test_levels_and_packs(asked, levels, pack):
    room = Room()
    for each in asked:
        room.say(each)
        room.say(*["yes"] * bool(room.question))
    room.say("ready")
    dealt = {word for pile in room.setup.piles for word in pile}
    assert room.setup.pack == pack
    assert not pack or dealt <= packs()[pack]
    assert not levels or set(map(LEVELS.get, dealt)) == levels


def test_a_rematch_has_another_decoder_other_tiles_and_the_next_level():
    room = Room(pile=1)
    room.say("easy words", "flip tile two")
    room.win()
    first = room.setup
    room.wait(40, step=0.5)
    assert "next level" in room.of("said", "text")[-1]
    room.say("next level", "ready")
    second = room.setup
    assert (second.level, second.first) == (2, (first.first + 1) % 4)
    assert [hand[0].difficult for hand in second.hands] == [False, True, False]
    assert not {*first.hands, *first.reserve} & {*second.hands, *second.reserve}


def test_two_players_play_against_their_own_record(home):
    room = Room(NAMES[:2], home, pile=2)
    room.win()
    record = room.view["moments"][0]
    assert record["text"].startswith("8 words in")
    room.say("play again", "ready")
    assert room.board["record"] == record["text"]
    room.close()
    others = Room(NAMES[2:], home, pile=2)
    others.say("ready")
    assert others.board["record"] == ""


@pytest.mark.parametrize(("decibels", "struck"), [(-13, 1), (-25, 0)])
def test_an_informant_across_the_room_can_rule_but_the_background_cannot(decibels, struck):
    room, word = playing()
    room.say(word, "challenge")
    room.wait(2)
    room.level = NEAR * 10 ** (decibels / 20)
    room.say("no way that counts", listed=False)
    room.say("yes")
    room.wait(3)
    assert len(room.of("struck")) == struck
