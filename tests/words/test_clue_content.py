from collections import Counter
from random import Random

import pytest

from loudlib._games.clue.dealer import draw_hands
from loudlib._games.clue.deck import ClueWord, clue_words, constraints, packs
from loudlib._games.clue.rules.state import PILES
from loudlib._words.language import is_word, sound_alikes
from loudlib._words.plurals import key
from loudlib._words.roots import _cards, relatives, same_root
from loudlib._words.spelling import plain, words

WORDS = {plain(card.word) for card in clue_words()}
SIDES = [side for tile in constraints() for side in (tile.easy, tile.difficult)]


def test_there_are_six_hundred_single_words_in_three_levels():
    levels = Counter(card.level for card in clue_words())
    assert len(WORDS) >= 600
    assert set(levels) == {1, 2, 3}
    assert min(levels.values()) >= 150
    assert [word for word in WORDS if not is_word(word)] == []


def test_no_two_words_sound_the_same():
    assert [word for word in WORDS if WORDS & set(sound_alikes(word))] == []


def test_a_players_words_are_medium_unless_graded(tmp_path):
    path = tmp_path / "ours.txt"
    path.write_text("1. Grandad\n2. caravan\n3. caravans\n[Hard]\nirony = sarcasm\n", "utf-16")
    assert clue_words(path) == (
        ClueWord("Grandad", 2),
        ClueWord("caravan", 2, ("caravans",)),
        ClueWord("irony", 3, ("sarcasm",)),
    )


def test_the_constraints_have_two_short_sides():
    assert len(constraints()) >= 24
    assert len({side.name for side in SIDES}) == 2 * len(constraints())
    assert all(0 < len(side.rule) <= 55 and side.example for side in SIDES)


def test_no_constraint_gives_away_a_word():
    shown = {key(w) for side in SIDES for w in words(f"{side.name} {side.rule} {side.example}")}
    assert shown & set(map(key, WORDS)) == set()


@pytest.mark.parametrize("players", PILES)
def test_a_game_deals_eight_tiles_and_a_rematch_eight_others(players):
    for seed in range(20):
        hands = draw_hands(players, Random(seed))
        first = {tile.easy.name for hand in hands for tile in hand}
        second = {t.easy.name for hand in draw_hands(players, Random(seed), first) for t in hand}
        assert (len(first), len(second), first & second) == (8, 8, set())
        if players == 3:
            assert all([t.binds == "voice" for t in hand] == [True, False] for hand in hands)


def test_every_pack_fills_the_largest_table_from_the_deck():
    for listed in packs().values():
        assert len(listed) >= 8 * PILES[8]
        assert set(map(plain, listed)) <= WORDS


def test_every_card_has_its_relatives_listed():
    assert set(_cards()) == WORDS
    assert all(same_root(other, word) for word in WORDS for other in relatives(word))
