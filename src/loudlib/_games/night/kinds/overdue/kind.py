"""Overdue, as game night presents it."""

from typing import Any

from msgspec import structs

from loudlib._games.night.dealer import Dealer
from loudlib._games.night.kind import Kind
from loudlib._games.night.kinds.overdue.rules import RULES, Steal
from loudlib._games.night.rules.state import Night, Round
from loudlib._games.night.rules.turn import Deal, Turn
from loudlib._games.night.shouting import ChainPlay, OpenPlay
from loudlib._party.kit import Line, Play, Rulings, Scorekeeper, View, count_of

_STAND_BY = Line("{points}, for now. {team}, get ready to steal!")
_STEAL = Line("Steal! {letters}.")
_STOLEN = Line("{team} stole {points}!", variants=("{points} pinched by {team}.",))
_NOTHING_STOLEN = Line("Nothing stolen.", variants=("All returned on time.",))


class Loot(View, frozen=True):
    taken: list[str]  # the words that will not do
    stolen: int


class _Stealing(OpenPlay):
    time_calls = ()


class Overdue(Kind):
    rules = RULES
    title = "Overdue"
    taught = Line(
        "Shout things in the category that start with a lit letter. "
        "Then the other team has ten seconds to steal your points, with any that you missed."
    )
    comes_after = "chain"
    steals = True
    own_lists = True

    def deal(self, dealer: Dealer, deal: Deal) -> Deal:
        if self.rushes(dealer.round):
            return structs.replace(deal, cards=dealer.round.turns[-1].deal.cards)
        return super().deal(dealer, deal)

    def open(self, keeper: Scorekeeper[Night]) -> tuple[Play, Rulings]:
        play = (_Stealing if isinstance(keeper.game.turn, Steal) else ChainPlay)(keeper)
        return play, play.rulings()

    def opening(self, turn: Turn[Any], team: str) -> Line:
        if isinstance(turn, Steal):
            return _STEAL(letters=", ".join(turn.letters))
        return super().opening(turn, team)

    def so_far(self, round_: Round, teams: tuple[str, str]) -> Line:
        turn = round_.turns[-1]
        team = turn.deal.team
        points = count_of(turn.tally[team], "point")
        if not isinstance(turn, Steal):
            return _STAND_BY(points=points, team=teams[1 - team])
        return _STOLEN(team=teams[team], points=points) if turn.finds else _NOTHING_STOLEN

    def rushes(self, round_: Round) -> bool:
        return bool(len(round_.turns) % 2)

    def extra(self, turn: Turn[Any], now: float) -> View | None:
        if not isinstance(turn, Steal):
            return None
        return Loot([word.said for word in turn.taken if turn.is_lit(word.letter)], len(turn.finds))


KIND = Overdue()
