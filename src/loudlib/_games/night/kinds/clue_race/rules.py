"""Each team has a round of Shout the Clue, with no Constraints, no bomb and a long pile."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self, cast

from loudlib._games.clue.rules import moves as box_moves
from loudlib._games.clue.rules import state, transitions
from loudlib._games.night.rules import moves
from loudlib._games.night.rules.turn import Bill, Deal, Find, RoundRules, Turn
from loudlib._play.rules import Hidden
from loudlib._play.step import Action, Event

DECODER, INFORMANTS = 0, 1  # the box's two seats


@dataclass(frozen=True)
class Heat(Turn[state.Game]):
    carrier, carried = moves.Clues, moves.ClueMove

    def step(self, move: Action, now: float) -> tuple[Self, list[Event]]:
        box, events = transitions.step(self.box, cast(box_moves.Move, move))
        return replace(self, box=box), events

    def carry_over(self, latest: Self) -> Self:
        return replace(self, box=transitions.RULES.carry_over(self.box, latest.box))

    @property
    def finds(self) -> list[Find]:
        round_, deal = self.box.open_round, self.deal
        caught, guessed = round_.caught, (c for c in round_.cards if c.status == "guessed")
        return [Find(c.laid, c.word, deal.team, 1, deal.guest, heard=c in caught) for c in guessed]

    def secrets(self, at: float) -> list[Hidden]:
        """From every phone, since the Decoder's team shares its place."""
        return [replace(each, guesser=None) for each in self.box.secrets(at)]


class ClueRace(RoundRules):
    id = "clue_race"
    seconds = 60.0
    pay = 4
    least_players = 2

    def begin(self, bill: Bill, deal: Deal, before: Sequence[Turn[Any]]) -> Turn[Any]:
        words, count = tuple(names[0] for names in deal.words), len(deal.words) - deal.spares
        setup = state.Setup(
            names=(deal.decoder, "Somebody else"),
            first=DECODER,
            piles=(words[:count],),
            spares=words[count:],
            hands=((),),
            notches=len(words) + 1,
            seconds=round(bill.seconds * deal.stretch[deal.team]),
            other_names={names[0]: names[1:] for names in deal.words if names[1:]},
        )
        box, _ = transitions.step(state.Game(setup), box_moves.BeginRound(0.0, deal.edition))
        return Heat(deal, box)


RULES = ClueRace()
