"""A fair answer stops its team's clock and starts the other's. The first to run out loses.

A clock stops as of when the answer was first begun, even if it had to be repeated or ruled on,
and the other starts only when the screen shows it. Nobody pays for the time in between.

The turn's one `Clock` runs throughout, and is set to run out when the holder's own would. A
stint's times are seconds on it.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from loudlib._games.librarians.rules import moves
from loudlib._games.librarians.rules.state import Verdict
from loudlib._games.night.rules.turn import Bill, Deal, RoundRules, Turn
from loudlib._games.night.rules.words import OpenTurn, word_box
from loudlib._play.step import Action, AgainstTheRules, Event, StopClock

# Team-mates shout together, and one microphone cannot tell them from the other team.
_SAME_BREATH = 1.0
_MACHINE_SHARE = 0.3  # roughly, the time that nobody pays for, to the time that somebody does
_USED_SHARE = 0.85  # and of both clocks, since one is not run down


@dataclass(frozen=True)
class Stint:
    """A team's wait for one answer."""

    team: int
    start: float
    first: int  # the first word heard in it
    stop: float = math.inf


@dataclass(frozen=True)
class Bout(OpenTurn):
    banks: tuple[float, float] = (0.0, 0.0)
    stints: tuple[Stint, ...] = ()

    @property
    def holder(self) -> int:
        return self.stints[-1].team

    def left(self, team: int, at: float) -> float:
        used = self.clock.used(at)
        spent = sum(max(0.0, min(s.stop, used) - s.start) for s in self.stints if s.team == team)
        return max(0.0, round(self.banks[team] - spent, 3))

    def team_of(self, index: int) -> int:
        return self.stints[self._stint_of(index)].team

    def judge(self, shout: moves.Shout) -> tuple[Verdict, str]:
        verdict, reason = super().judge(shout)
        last = self.box.open_turn.counted[-1:]
        unseen = self.clock.used(shout.at) <= self.stints[-1].start
        together = unseen and last and shout.at - last[0].at < _SAME_BREATH and not shout.guest
        if together and verdict in ("accepted", "doubtful"):
            return "overtaken", "one is enough"
        return verdict, reason

    def step(self, move: Action, now: float) -> tuple[Self, list[Event]]:
        after, events = super().step(move, now)
        match move:
            case moves.Shout() if len(after.finds) > len(self.finds):
                after = after._answered(len(self.words), now)
            case moves.Count():
                after = after._answered(move.word, now)
            case moves.Strike() | moves.Remove():
                after = after._taken_back(move.word, now)
            case StopClock():  # perhaps as of before the last answer was shown
                start = min(self.stints[-1].start, after.clock.used(now))
                after = after._with((*self.stints[:-1], replace(self.stints[-1], start=start)), now)
        return after, events

    def _stint_of(self, index: int) -> int:
        return max(n for n, stint in enumerate(self.stints) if stint.first <= index)

    def _answered(self, index: int, now: float) -> Self:
        place, word = self._stint_of(index), self.words[index]
        stint = self.stints[place]
        doubted = (w for w in self.words[stint.first : index] if w.verdict == "doubtful")
        first = next((w for w in doubted if w.answer == word.answer), word)
        stints = list(self.stints)
        stints[place] = replace(stint, stop=min(stint.stop, self.clock.used(first.at)))
        if stint is self.stints[-1]:
            stints.append(Stint(1 - stint.team, self.clock.used(now), len(self.words)))
        return self._with(stints, now)

    def _taken_back(self, index: int, now: float) -> Self:
        """Its team is on the clock again, and the other has its seconds back."""
        place = self._stint_of(index)
        if any(word.counted for word in self.words[self.stints[place].first :]):
            raise AgainstTheRules("only the last answer can be taken back")
        void = [replace(each, stop=each.start) for each in self.stints[place + 1 :]]
        again = Stint(self.stints[place].team, self.clock.used(now), len(self.words))
        return self._with((*self.stints[: place + 1], *void, again), now)

    def _with(self, stints: Sequence[Stint], now: float) -> Self:
        *past, present = stints
        spent = sum(max(0.0, s.stop - s.start) for s in past if s.team == present.team)
        runs_out = round(present.start + self.banks[present.team] - spent, 3)
        clock = replace(self.clock.stop(now), seconds=runs_out)
        clock = clock.start(now) if self.clock.running(now) else clock
        return replace(self, stints=tuple(stints)).with_turn(clock=clock, team=present.team)


class Duel(RoundRules):
    id = "duel"
    seconds = 40.0
    order = (0,)

    def shares(self, bill: Bill) -> tuple[float, float]:
        """Of the bill's seconds, for each team's clock."""
        return 1.0, 1.0

    def banks(self, bill: Bill, stretch: tuple[float, float]) -> tuple[float, float]:
        first, second = (
            bill.seconds * a * b for a, b in zip(self.shares(bill), stretch, strict=True)
        )
        return round(first), round(second)

    def begin(self, bill: Bill, deal: Deal, before: Sequence[Turn[Any]]) -> Turn[Any]:
        banks = self.banks(bill, deal.stretch)
        box = word_box(bill, deal, banks[deal.team])
        return Bout(deal, box, banks=banks, stints=(Stint(deal.team, 0.0, 0),))

    def play_seconds(self, seconds: float) -> float:
        return 2 * seconds * _USED_SHARE * (1 + _MACHINE_SHARE)

    def winner(self, turns: Sequence[Turn[Any]]) -> int | None:
        return 1 - int(turns[0].box.team)


RULES = Duel()
