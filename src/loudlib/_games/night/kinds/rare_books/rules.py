"""Any answer in the category counts. An everyday one scores one, and any other three."""

from collections.abc import Sequence
from typing import Any

from loudlib._games.librarians.rules.state import Word
from loudlib._games.night.rules.turn import Bill, Deal, RoundRules, Turn
from loudlib._games.night.rules.words import OpenTurn, word_box

RARE = 3


class Browse(OpenTurn):
    def worth(self, word: Word) -> int:
        """Nothing is known to be rare on a list that marks no everyday answers, nor unheard."""
        everyday = self.deal.everyday
        return RARE if everyday and word.answer and word.answer not in everyday else 1


class RareBooks(RoundRules):
    id = "rare_books"
    seconds = 40.0

    def begin(self, bill: Bill, deal: Deal, before: Sequence[Turn[Any]]) -> Turn[Any]:
        return Browse(deal, word_box(bill, deal, bill.seconds * deal.stretch[deal.team]))


RULES = RareBooks()
