"""A card that has been shown goes to nobody who has read it, whatever became of its game."""

import json
import shutil
import time
from pathlib import Path

import pytest

from tests.evening import Evening
from tests.night import library

FOUR = ("Sam", "Priya", "Tom", "Ada")
FRUIT = [a.name for a in library().get("fruits").answers if a.name.isalpha()]
MENU = ("pause the game", "main menu", "yes")


def party(home, size, seed=1):
    """At the menu, with a list of so many words chosen for Shout the Clue."""
    (home / "categories").mkdir(parents=True)
    (home / "categories" / "Orchard.txt").write_text("\n".join(FRUIT[:size]))
    evening = Evening("night", home, seed=seed)
    evening.type("thirty minutes", ", ".join(FOUR), "main menu", "shout the clue")
    evening.type("show my lists", "number one", "shout the clue", "main menu")
    return evening


def board(evening):
    return evening.board.get("play", evening.board)


def read_five(evening, *game):
    """Gives the Decoder, and the cards that the others have read."""
    evening.type(*game)
    evening.start()
    read = set()
    for card in range(5):
        evening.wait(2, step=1)
        evening.type(*["pass the card"] * (card > 0))
        read.add(board(evening)["word"])
    return board(evening)["decoder"], read


def restarted(evening, home):
    evening.close()
    return Evening(folder=home, seed=7)


def piles(evening):
    game = evening.party.scene.keeper.game
    dealt = [each for each in game.secrets(evening.now) if each.guesser is not None]
    return {each.names[0]: game.setup.names[each.guesser] for each in dealt}


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("away", [(), ("put it away",)])
@pytest.mark.parametrize("game", ["clue race", "shout the clue"])
def test_a_short_list_gives_what_was_read_to_the_one_who_looked_away(home, game, away, restart):
    evening = party(home, 20)
    decoder, read = read_five(evening, game)
    evening.type(*MENU, *away)
    evening = restarted(evening, home) if restart else evening
    evening.type("shout the clue", "ready")
    assert {piles(evening)[word] for word in read} == {decoder}


def test_a_game_that_is_put_away_keeps_its_words_after_a_restart(home):
    evening = party(home, 60)
    evening.type("shout the clue")
    evening.start()
    first = piles(evening)
    evening.type(*MENU, "put it away")
    evening = restarted(evening, home)
    evening.type("shout the clue", "ready")
    assert first.keys().isdisjoint(piles(evening))


def test_each_deal_from_a_spent_list_warns_of_its_repeats(home):
    evening = party(home, 20)
    _, read = read_five(evening, "shout the clue")
    evening.until("recap")
    evening.type("main menu", "yes")
    for _ in range(2):
        evening = restarted(evening, home)
        evening.type("shout the clue", "ready")
        assert any(f"repeats {len(read)} words" in each for each in evening.view["notices"])


def test_a_clue_race_has_cards_though_all_wait_in_a_saved_game(home):
    evening = party(home, 20)
    read_five(evening, "shout the clue")
    evening.type(*MENU)
    decoder, raced = read_five(evening, "clue race")
    guests = evening.context.guests
    assert len(raced) == 5
    assert not any(guests.has_seen(guests.called(decoder), word) for word in raced)


@pytest.mark.parametrize(("size", "changed"), [(60, True), (20, False)])
def test_a_card_seen_since_the_deal_is_changed_or_owned_up_to(home, size, changed):
    evening = party(home, size)
    evening.type("shout the clue", "ready")
    word = evening.party.scene.keeper.game.setup.piles[0][0]
    evening.context.guests.note_shown(word, None)
    evening.start()
    cards = [card.word for card in evening.party.scene.keeper.game.open_round.cards]
    warned = any("has seen 1 of these" in each for each in evening.view["notices"])
    assert (len(cards), word not in cards, warned) == (5, changed, not changed)


def test_a_format_2_evening_remembers_who_has_seen_what(home):
    shutil.copytree(Path(__file__).parent / "stored" / "tonight-2", home, dirs_exist_ok=True)
    tonight = json.loads((home / "tonight.json").read_bytes())
    (home / "tonight.json").write_text(json.dumps(tonight | {"last_played": time.time()}))
    guests = Evening(folder=home).context.guests
    assert [guests.unaware_of(word).name for word in guests.shown] == ["Tom"] * 5
