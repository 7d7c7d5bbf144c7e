"""Rare books, as game night presents it."""

from typing import Any

from msgspec import structs

from loudlib._games.librarians import parts as librarians
from loudlib._games.night.dealer import Dealer
from loudlib._games.night.kind import Kind
from loudlib._games.night.rules.turn import Deal, Turn
from loudlib._games.night.shouting import OpenPlay
from loudlib._party.kit import Cue, Frame, Line, TableView, View, remark

from .rules import RULES  # relative, so that a copy of this folder has its own

_DARING = 0.3
_TREASURE = remark(
    "{word}! That goes under glass.", "{word}. A first edition.", "{word}? Gloves on, please."
)
_PAPERBACKS = remark("Paperbacks, the lot.", "Nothing I haven't three copies of.")


class Cabinet(View, frozen=True):
    worths: list[int]
    latest: str


class _Collectors(librarians.Shouters):
    def play(self, frame: Frame) -> list[Cue]:
        match frame.body:
            case TableView(librarians.Board() as board) if self.random.random() < _DARING:
                answer = self.random.choice(self.library.get(board.category).answers)
                return [Cue(answer.name, 1.5)]
        return super().play(frame)


class RareBooks(Kind):
    rules = RULES
    title = "Rare books"
    taught = Line(
        "No letters: shout anything in the category. "
        "An everyday answer scores one, and a rare one scores three."
    )
    easiest = 0.7
    bots = _Collectors
    play = OpenPlay

    def deal(self, dealer: Dealer, deal: Deal) -> Deal:
        deal = super().deal(dealer, deal)
        listed = dealer.context.plan.library.categories.get(deal.cards[0].category)
        everyday = (each.name for each in (listed.answers if listed else ()) if each.everyday)
        return structs.replace(deal, everyday=tuple(everyday))

    def remarks(self, turn: Turn[Any]) -> list[Line]:
        rare = max((find.word for find in turn.finds if find.star), key=len, default="")
        return [_TREASURE(word=rare.capitalize())] if rare else [_PAPERBACKS] * bool(turn.finds)

    def extra(self, turn: Turn[Any], now: float) -> View:
        finds = turn.finds
        return Cabinet([find.worth for find in finds], finds[-1].word if finds else "")


KIND = RareBooks()
