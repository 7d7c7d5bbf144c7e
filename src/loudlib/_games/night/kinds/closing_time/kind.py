"""Closing time, as game night presents it."""

from loudlib._games.night.dealer import Dealer
from loudlib._games.night.kinds.closing_time.rules import RULES
from loudlib._games.night.kinds.duel.kind import TheDuel
from loudlib._party.kit import Line

_CLOCKS = Line("{teams[0]} have {banks[0]} seconds, and {teams[1]} {banks[1]}.")
_HELPED = Line(
    "With the head start, {teams[0]} have {banks[0]} seconds, and {teams[1]} {banks[1]}."
)


class ClosingTime(TheDuel):
    rules = RULES
    title = "Closing time"
    taught = Line(
        "Your points have bought your seconds, and each answer passes the clock across. "
        "The last team with time left wins the whole night."
    )
    easiest = 0.4

    def call(self, dealer: Dealer, team: int) -> Line:
        banks = RULES.banks(dealer.bill, dealer.stretch)
        line = _HELPED if max(dealer.stretch) > 1 else _CLOCKS
        return line(teams=dealer.context.guests.teams, banks=banks)


KIND = ClosingTime()
