"""How often each team wins a game night, by simulated play through the real rules.

A team finds words at random moments, more slowly as a category is used up, and knows each category
better or worse by luck. These rates are a guess at people, so three kinds of room are tried.
"""

import argparse
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from random import Random

from loudlib._games.clue.rules import moves as clue
from loudlib._games.librarians.rules.moves import Shout
from loudlib._games.librarians.rules.state import Card
from loudlib._games.librarians.rules.track import TRACK
from loudlib._games.night.rules import moves
from loudlib._games.night.rules.programme import programme
from loudlib._games.night.rules.state import Night, Setup
from loudlib._games.night.rules.transitions import step
from loudlib._games.night.rules.turn import Bill, Deal, Turn
from loudlib._games.night.rules.words import ChainTurn, WordTurn
from loudlib._games.night.setup import kinds_in_order
from loudlib._play.step import EDITION, StartClock
from loudlib._stored.tonight import Handicap

# Mean seconds to a word: with three letters, with none, and to guess a card.
LETTERS, FREE, CARD = 4.5, 2.2, 9.0
USED_UP = 40  # words, after which each takes twice as long
TYPICAL = 13  # words in a turn
RARE, SAYING, MACHINE, PAUSE = 0.3, 0.25, 0.6, 10.0
_EVERYDAY = tuple(f"everyday {n}" for n in range(200))
_CARDS = tuple((f"card {n}",) for n in range(30))


@dataclass(frozen=True)
class Room:
    name: str
    pace: float
    luck: float  # the spread of the logarithm of a team's speed, from one category to the next


ROOMS = (
    Room("quick, steady", 1.3, 0.15),
    Room("middling", 1.0, 0.25),
    Room("slow, streaky", 0.7, 0.35),
)


@dataclass
class Play:
    room: Room
    speeds: tuple[float, float]
    stretch: tuple[float, float]
    random: Random
    now: float = 0.0
    words: list[int] = field(default_factory=lambda: [0, 0])  # outside duels

    def night(self, minutes: int) -> Night:
        night = Night(Setup(minutes=minutes, order=kinds_in_order(self.random)))
        opener = self.random.randrange(2)
        while not night.over:
            item = programme(night, self.now, 3, sum(self.stretch) / 2)[0]
            first = opener if night.leader is None else 1 - night.leader
            tiles = "".join(self.random.sample(TRACK, 3))
            bill = Bill(item.kind, item.seconds, first, night.scores, tiles=tiles)
            night, _ = step(night, moves.Announce(self.now, bill))
            self.now += PAUSE
            while night.round:
                night = self._turn(night)
        return night

    def _turn(self, night: Night) -> Night:
        team = night.open_round.next_team or 0
        deal = Deal(team, EDITION, self.stretch, (Card("", ""),), _EVERYDAY, _CARDS)
        night, _ = step(night, moves.BeginTurn(self.now, deal))
        night, _ = step(night, StartClock(self.now))
        luck = [self.random.lognormvariate(0, self.room.luck) for _ in range(2)]
        for n in count():
            turn = night.open_turn
            speed = self.room.pace * self.speeds[turn.holder] * luck[turn.holder]
            mean = self._seconds(turn, n) / speed
            gap = mean * (SAYING + (1 - SAYING) * self.random.expovariate(1))
            if gap >= turn.clock.left(self.now):
                break
            self.now += gap
            for move in self._find(turn, n):
                night, _ = step(night, move)
            if night.open_turn.holder != turn.holder:
                self.now += MACHINE
                night, _ = step(night, StartClock(self.now))
        self.words[team] += n * (len(night.open_round.rules.order) > 1)
        self.now += turn.clock.left(self.now) + PAUSE
        return step(night, moves.EndTurn(self.now))[0]

    @staticmethod
    def _seconds(turn: Turn, found: int) -> float:
        if not isinstance(turn, WordTurn):
            return CARD
        lettered = isinstance(turn, ChainTurn) or turn.letters
        return (LETTERS if lettered else FREE) * (1 + found / USED_UP)

    def _find(self, turn: Turn, n: int) -> Iterator[moves.Move]:
        now = self.now
        if not isinstance(turn, WordTurn):
            yield moves.Clues(now, clue.Show(now))
            yield moves.Clues(now, clue.Guess(now, _CARDS[n % len(_CARDS)][0]))
            return
        letters = turn.box.open_turn.lit if isinstance(turn, ChainTurn) else turn.letters or "A"
        rare = self.random.random() < RARE or getattr(turn, "taken", ())
        word = f"rare {now}" if rare else _EVERYDAY[n]
        late = MACHINE if hasattr(turn, "banks") else 0.0
        # With a guest's id, so that no answer is taken for a team-mate's in the same breath.
        shout = Shout(now, word, word, self.random.choice(letters), guest="somebody")
        yield moves.Words(now + late, shout)


def speed_for(words: float) -> float:
    """That makes a team find so many times the words of another."""

    def seconds(found: float) -> float:
        return found + found**2 / (2 * USED_UP)

    return seconds(words * TYPICAL) / seconds(TYPICAL)


def odds(
    room: Room, words: float, stretch: float, minutes: int, nights: int, seed: int = 0
) -> tuple[float, float, float]:
    """Shares of nights won by the first team and by the one behind, and its share of words."""
    random, won, turned, behind, found = Random(seed), 0, 0, 0, [0, 0]
    for _ in range(nights):
        play = Play(room, (speed_for(words), 1.0), (stretch, 1.0), random)
        night = play.night(minutes)
        before, winner = night.played[-1].bill.scores, night.leader or 0
        won += winner == 0
        behind += before[0] != before[1]
        turned += before[winner] < max(before)
        found = [total + each for total, each in zip(found, play.words, strict=True)]
    return won / nights, turned / behind, found[0] / found[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, default=300)
    parser.add_argument("--minutes", type=int, nargs="+", default=[15, 40])
    asked = parser.parse_args()
    print(f"Each share is within {1 / math.sqrt(asked.nights):.0%}, 19 times in 20.")
    print("room           minutes  turned  a fifth more (words)  a third fewer, with a head start")
    for room in ROOMS:
        for minutes in asked.minutes:
            _, turned, _ = odds(room, 1.0, 1.0, minutes, asked.nights)
            better, _, words = odds(room, 1.2, 1.0, minutes, asked.nights)
            helped, _, _ = odds(room, 2 / 3, Handicap(longer=True).stretch, minutes, asked.nights)
            shares = f"{turned:6.0%}  {better:12.0%} ({words:.2f})  {helped:14.0%}"
            print(f"{room.name:14} {minutes:7}  {shares}", flush=True)


if __name__ == "__main__":
    main()
