from random import Random

import pytest

from loudlib._games.clue.rules import moves, seating
from loudlib._games.clue.rules.state import Tile
from loudlib._games.clue.rules.transitions import RULES
from loudlib._play.record import Record
from loudlib._play.step import EDITION, AgainstTheRules, StartClock, StopClock
from loudlib._system.trouble import Trouble

TILES = [Tile(f"tile {n}", "", "", False) for n in range(8)]
WORDS = [f"word{n}" for n in range(100)]
COUNTS = range(3, 9)


class Table:
    def __init__(self, players=4, pile=0):
        random = Random(1)
        held = 2 if players == 3 else 1
        hands = tuple(tuple(TILES[n : n + held]) for n in range(0, 8, held))
        setup = seating.set_up(seating.seat(players), WORDS, hands, random, pile)
        self.record = Record(RULES, setup)
        self.now = 0.0

    @property
    def game(self):
        return self.record.game

    @property
    def round(self):
        return self.game.round

    def play(self, kind, *fields, after=0):
        self.now += after
        events = self.record.play(kind(self.now, *fields))
        if self.round and self.round.clock.running(self.now):
            self.record.play(moves.Show(self.now))
        return events

    def begin(self):
        self.play(moves.BeginRound, EDITION)
        self.play(StartClock)
        return self

    def guess(self, times=1):
        for _ in range(times):
            self.play(moves.Guess, self.round.live.word, after=4)

    def end(self):
        return self.play(moves.EndRound, after=200)


@pytest.mark.parametrize(("players", "cards"), [(3, 5), (4, 5), (5, 6), (6, 6), (7, 7), (8, 7)])
def test_everyone_decodes_once_and_constraints_pass_left(players, cards):
    table, decoders, words = Table(players), [], []
    while not table.game.over:
        held = dict(table.game.informants)
        decoders.append(table.game.decoder)
        assert sorted([*held, decoders[-1]]) == list(range(players))
        assert {len(hand) for hand in held.values()} == {2 if players == 3 else 1}
        table.begin().guess(cards)
        assert table.round.over(table.now)
        assert not table.round.clock.running(table.now)
        words += table.round.guessed
        events = table.end()
        assert dict(table.game.informants) == {(s + 1) % players: h for s, h in held.items()}
    assert decoders == [(decoders[0] + n) % players for n in range(players)]
    assert len(set(words)) == players * cards
    assert events[-1].won


@pytest.mark.parametrize("players", COUNTS)
def test_each_missed_word_is_a_notch_down_to_the_bomb(players):
    table = Table(players)
    while not table.game.over:
        before = table.game.notches
        table.begin().guess(len(table.round.cards) - 2)
        events = table.end()
        assert table.game.notches == max(0, before - 2)
    assert events[-1] == moves.GameOver(won=False, notches=0)


@pytest.mark.parametrize("players", COUNTS)
def test_four_words_in_five_win_about_half_the_games(players):
    random, wins, games = Random(players), 0, 200
    for _ in range(games):
        table = Table(players)
        while not table.game.over:
            table.begin().guess(sum(random.random() < 0.8 for _ in table.round.cards))
            table.end()
        wins += table.game.won
    assert 0.33 < wins / games < 0.67


def test_the_longest_first_name_decodes_first_and_a_tie_is_drawn_by_lot():
    assert seating.first_decoder(["Al Montgomery", "Josie", "Mo"], Random(0)) == 1
    assert {seating.first_decoder(["Anna", "Jo", "Bert"], Random(n)) for n in range(20)} == {0, 2}


def test_a_pass_goes_to_the_bottom_and_comes_round_again():
    table = Table().begin()
    first = table.round.live.word
    table.play(moves.Pass, after=1)
    table.guess(4)
    assert table.round.live.word == first


def test_the_round_lasts_ninety_seconds_and_a_guess_on_the_buzzer_counts():
    table = Table().begin()
    table.play(moves.Guess, table.round.live.word, after=89.9)
    table.play(moves.Guess, table.round.live.word, after=0.1)
    assert len(table.round.guessed) == 1


def test_other_words_in_the_pile_and_words_from_before_the_card_do_nothing():
    table = Table().begin()
    second = table.round.cards[1].word
    assert table.play(moves.Guess, second, after=1) == []
    table.guess()
    assert table.record.play(moves.Guess(table.now - 1, second)) == []


def test_a_doubtful_guess_waits_for_a_yes_however_often_it_is_said():
    table = Table().begin()
    word = table.round.live.word
    assert table.play(moves.Confirm, after=1) == []
    assert table.play(moves.Guess, word, True, after=1) == [moves.Doubted()]
    assert table.play(moves.Guess, word, True, after=2) == [moves.Doubted()]
    assert table.play(moves.Confirm, after=1) == [moves.Accepted(word, 4, seconds_back=1)]
    assert table.play(moves.Confirm, after=1) == []


def test_a_struck_card_counts_as_missed_and_an_unseen_one_cannot_be_ruled_on():
    table = Table().begin()
    table.guess()
    table.play(StopClock, after=1)
    table.play(moves.Strike, 0)
    with pytest.raises(AgainstTheRules):
        table.play(moves.Award, 3)
    table.play(StartClock)
    table.guess(4)
    assert table.end()[0].missed == (table.game.played[0].cards[0].word,)


@pytest.mark.parametrize(("half_heard", "left"), [(False, 75), (True, 82)])
def test_an_award_gives_the_lost_seconds_back(half_heard, left):
    table = Table().begin()
    table.play(moves.Guess, table.round.live.word if half_heard else "no", True, after=8)
    table.play(StopClock, after=12)
    table.play(moves.Award, 0)
    assert (len(table.round.guessed), table.round.clock.left(table.now)) == (1, left)


def test_a_card_caught_by_mistake_is_replaced_with_no_penalty():
    table = Table().begin()
    table.guess()
    table.play(StopClock)
    table.play(moves.Replace, 0)
    assert (len(table.round.pile), table.round.clock.left(table.now)) == (5, 90)
    table.play(StartClock)
    table.guess(4)
    table.play(moves.Replace, 1, after=200)
    assert len(table.round.missed) == 1


def test_two_players_decode_twice_each_with_a_new_constraint_every_round():
    table, rounds = Table(2), []
    while not table.game.over:
        table.begin()
        rounds.append((table.round.decoder, *table.game.informants))
        table.guess(6)
        table.play(moves.EndRound)
    assert table.game.won
    assert [decoder + seat for decoder, (seat, _) in rounds] == [1] * 4
    assert sorted(decoder for decoder, _ in rounds) == [0, 0, 1, 1]
    assert len({hand for _, (_, hand) in rounds}) == 4


def test_the_pile_size_variant():
    assert len(Table(pile=9).begin().round.pile) == 9


def test_a_list_too_short_for_the_table():
    with pytest.raises(
        Trouble, match="has 19 usable words, and 4 players with 5 cards each need 20"
    ):
        seating.set_up(seating.seat(4), WORDS[:19], (), Random())
