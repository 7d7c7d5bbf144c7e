"""A duel in which the night's points buy the seconds. Whoever wins it wins the night."""

import math

from loudlib._games.night.kinds.duel.rules import Duel
from loudlib._games.night.rules.turn import Bill

# scripts/bench/night_odds.py shows what these do to a team's chances.
_STEEPNESS = 0.042
_LEAST_SHARE = 0.25


class ClosingTime(Duel):
    id = "closing_time"
    seconds = 45.0
    finale_of = Duel.id

    def shares(self, bill: Bill) -> tuple[float, float]:
        """Luck grows as the root of the points scored, so a lead is weighed against that."""
        first, second = bill.scores
        lead = (first - second) / math.sqrt(first + second + 1)
        share = max(_LEAST_SHARE, min(2 - _LEAST_SHARE, 1 + _STEEPNESS * lead))
        return share, 2 - share

    def prize(self, bill: Bill, winner: int) -> int:
        gap = max(bill.scores) - bill.scores[winner]
        return gap + super().prize(bill, winner)


RULES = ClosingTime()
