"""Each team has a turn on the chain, from the same space and with the same bonus tiles."""

from collections.abc import Sequence
from typing import Any

from loudlib._games.night.rules.turn import Bill, Deal, RoundRules, Turn
from loudlib._games.night.rules.words import ChainTurn, word_box


class Chain(RoundRules):
    id = "chain"

    def begin(self, bill: Bill, deal: Deal, before: Sequence[Turn[Any]]) -> Turn[Any]:
        return ChainTurn(deal, word_box(bill, deal, bill.seconds * deal.stretch[deal.team], before))


RULES = Chain()
