"""In Shout the Clue nobody is dealt a word that they know, and an award is checked."""

import pytest

from loudlib._games.clue.deck import ClueWord
from tests.evening import Evening
from tests.night import Night
from tests.party.test_guests import LIBRARY, NAMES, secret, spoken


def clue(pile, **asked):
    evening = Evening("clue", library=LIBRARY, names=NAMES, pile=pile, **asked)
    evening.start()
    return evening


def test_a_spare_that_was_read_and_then_undone_is_never_dealt_again():
    evening, spares = clue(pile=1), []
    for _ in range(2):
        evening.say(evening.board["word"])
        evening.rule("deal another one")
        evening.until("playing")
        spares.append(evening.board["word"])
        evening.say("undo the ruling", "let it stand")
        evening.until("recap")
        evening.start()
    assert spares[0] != spares[1]


def test_a_new_game_is_dealt_no_word_that_waits_in_an_unfinished_one():
    words = tuple(ClueWord(a.name, 2) for a in LIBRARY.get("fruits").answers[:60])
    evening, games = clue(pile=5, words=words), []
    for _ in range(2):
        setup = evening.party.scene.keeper.game.setup
        games.append({word for pile in (*setup.piles, setup.spares) for word in pile})
        evening.type("pause the game", "main menu", "yes", "shout the clue")
        evening.start()
    assert games[0].isdisjoint(games[1])


def test_a_game_left_for_another_of_its_kind_keeps_its_secrets():
    evening = secret("laptop")
    evening.events.clear()
    evening.plan.flags = ()
    evening.type("pause the game", "main menu", "yes", "shout the clue", "ready", "teach us")
    evening.wait(40, step=0.5)
    assert spoken(evening) and "laptop" not in spoken(evening)


@pytest.mark.parametrize("passed", [False, True])
@pytest.mark.parametrize("between", [(), ("challenge", "let it stand")])
def test_only_the_card_on_show_at_the_buzzer_can_be_awarded_late(passed, between):
    evening = clue(pile=2, seconds=5)
    evening.say(*["pass the card"] * passed)
    on_show = evening.board["word"]
    evening.until("recap")
    evening.type("award the card", *between)
    evening.until("recap")
    evening.wait(1)
    evening.type("award the card")
    assert evening.of("accepted", "answer") == [on_show]


def test_awards_claim_no_time_and_set_no_record():
    evening = clue(pile=1)
    for round_ in range(3):
        evening.press("award", after=5)
        if round_ < 2:
            evening.until("recap")
            evening.start()
    evening.until("finale")
    told = f"{evening.view['moments']} {evening.view['players']} {evening.of('said')}"
    assert "by a ruling" in told and "second" not in told
    assert evening.store.history.records == {}


def test_a_record_counts_only_the_guesses_that_were_heard():
    evening = Evening("clue", library=LIBRARY, names=NAMES[:2], pile=2)
    for round_ in range(4):
        evening.start()
        evening.wait(1)
        evening.say(evening.board["word"])
        evening.press("award", after=5)
        evening.until("recap" if round_ < 3 else "finale")
    records = {label: int(best.value) for label, best in evening.store.history.records.items()}
    del records["Quickest guess"]
    assert records == {"Ada and Grace, piles of 2": 4, "Best Decoder": 1, "Most words": 4}


@pytest.mark.parametrize("gap", [0, 1, 2.5])
def test_an_award_just_after_a_catch_needs_a_yes(gap):
    evening = clue(pile=5)
    evening.wait(5)
    evening.say(evening.board["word"])
    evening.wait(gap)
    evening.say("award the card")
    assert evening.of("accepted", "awarded") == [False] and evening.board["half_heard"]
    evening.say("yes")
    assert evening.of("accepted", "awarded") == [False, True]


@pytest.mark.parametrize("how", ["say", "type", "press"])
def test_every_award_after_the_first_of_a_round_needs_a_yes(how):
    evening = clue(pile=5)
    for _ in range(4):
        evening.wait(8)
        getattr(evening, how)("award" if how == "press" else "award the card")
    assert len(evening.of("accepted")) == 1 and evening.board["half_heard"]


def test_a_second_award_after_the_buzzer_is_asked_about():
    evening = clue(pile=3, seconds=10)
    evening.press("award", after=5)
    evening.until("recap")
    evening.type("award the card")
    assert len(evening.of("accepted")) == 1 and evening.question
    evening.type("yes")
    assert len(evening.of("accepted")) == 2


def test_the_mind_reader_is_whoever_was_heard_to_guess_most():
    night = Night.of_one("clue race")
    for _ in range(3):
        night.wait(5)
        night.type("award the card", "yes")
    night.until("recap")
    night.start()
    night.say(night.board["play"]["word"])
    night.until("recap")
    night.type("ready")
    assert night.of("accepted", "awarded") == [True, True, True, False]
    assert [each["feat"] for each in night.board["awards"]] == ["1 card guessed"]


def test_after_the_bomb_no_notches_are_counted():
    evening = clue(pile=5, seconds=5)
    evening.until("finale")
    assert not any(text.startswith("0 notches") for text in evening.of("said", "text"))
