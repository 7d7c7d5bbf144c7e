"""A turn on the chain, with a new category every fifteen seconds."""

from loudlib._games.night.kinds.chain.rules import Chain
from loudlib._games.night.rules.turn import Turn
from loudlib._games.night.rules.words import WordBox

SHELF_SECONDS = 15
GRACE_SECONDS = 2.0  # a word for the last category may have been on somebody's lips


class Reshelving(Chain):
    id = "reshelving"
    seconds = 60.0
    in_steps_of = SHELF_SECONDS


def shelf(turn: Turn[WordBox], at: float, ago: float = 0.0) -> int:
    """Which of the turn's cards was up then. Seconds given back by a ruling go to the last."""
    return min(int(max(0.0, turn.clock.used(at) - ago) // SHELF_SECONDS), len(turn.deal.cards) - 1)


RULES = Reshelving()
