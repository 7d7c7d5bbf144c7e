"""After each turn on the chain, the other team has ten seconds on its category and last letters.

Each word that the first team did not find takes one from its tally, while it has any.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from loudlib._games.night.kinds.chain.rules import Chain
from loudlib._games.night.rules.turn import Bill, Deal, Pair, Turn, for_team
from loudlib._games.night.rules.words import OpenTurn, word_box

STEAL_SECONDS = 10.0


@dataclass(frozen=True)
class Steal(OpenTurn):
    loot: int = 0  # all that there is to take

    @property
    def tally(self) -> Pair:
        words = len(self.finds)
        return for_team(self.deal.team, words, -min(words, self.loot))


class Overdue(Chain):
    id = "overdue"
    seconds = 50.0
    order = (0, 1, 1, 0)

    def begin(self, bill: Bill, deal: Deal, before: Sequence[Turn[Any]]) -> Turn[Any]:
        if not len(before) % 2:
            return super().begin(bill, deal, before[:1])
        robbed = before[-1].box.open_turn
        box = word_box(bill, deal, STEAL_SECONDS * deal.stretch[deal.team], before[-1:])
        return Steal(deal, box, robbed.lit, tuple(robbed.counted), before[-1].tally[robbed.team])

    def play_seconds(self, seconds: float) -> float:
        return 2 * (seconds + STEAL_SECONDS)


RULES = Overdue()
