"""Reshelving, as game night presents it."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cache

from msgspec import structs

from loudlib._games.librarians import parts as librarians
from loudlib._games.night.dealer import Dealer
from loudlib._games.night.kind import Kind
from loudlib._games.night.kinds.reshelving.rules import GRACE_SECONDS, RULES, SHELF_SECONDS, shelf
from loudlib._games.night.rules.state import Night
from loudlib._games.night.rules.turn import Deal, Turn
from loudlib._games.night.rules.words import WordBox
from loudlib._games.night.shouting import ChainPlay
from loudlib._hearing.engine import Vocabulary
from loudlib._party.kit import Line, Scorekeeper, Utterance, View, Viewer, vocabulary_of
from loudlib._words.referee import Call, Referee

_CHANGE = Line("{title}!", urgent=True)


class Shelves(View, frozen=True):
    count: int
    place: int
    seconds: int


class _Play(ChainPlay):
    time_calls = ()  # she has the categories to call
    grace = GRACE_SECONDS

    def __init__(self, keeper: Scorekeeper[Night]) -> None:
        super().__init__(keeper)
        self._cards = keeper.game.open_turn.deal.cards
        self._judges = cache(self._judges_of)
        self._called = self._shelf(self._time.now)
        self._speech.prepare(*(_CHANGE(title=card.title) for card in self._cards[1:]))
        for place in range(len(self._cards)):  # now, while no clock runs
            self._judges(place, keeper.rulings_given)

    def _shelf(self, at: float, ago: float = 0.0) -> int:
        return shelf(self.night.game.open_turn, at, ago)

    def subject(self) -> Hashable:
        return self._shelf(self._time.now)

    def _judges_of(self, place: int, rulings_given: int) -> tuple[Referee, Vocabulary]:
        game = self.box.game
        game = replace(game, turn=replace(game.open_turn, card=self._cards[place]))
        referee = librarians.referee_for(self._context, game)
        vocabulary = vocabulary_of(referee.category, free=referee.honour)
        if place:  # the last shelf's words may still be on their way
            before = self._judges(place - 1, rulings_given)[0].category
            answers = (*vocabulary.answers, *vocabulary_of(before).answers)
            vocabulary = replace(vocabulary, answers=tuple(dict.fromkeys(answers)))
        return referee, vocabulary

    def judges(self) -> tuple[Referee, Vocabulary]:
        return self._judges(self._shelf(self._time.now), self.night.rulings_given)

    def judge(self, utterance: Utterance) -> Iterator[Call]:
        places = dict.fromkeys(self._shelf(utterance.at, ago) for ago in (0.0, GRACE_SECONDS))
        referees = (self._judges(place, self.night.rulings_given)[0] for place in places)
        verdicts = [list(each.judge(utterance.heard, utterance.typed)) for each in referees]
        yield from next((v for v in verdicts if any(call.answer for call in v)), verdicts[0])

    def tick(self) -> None:
        super().tick()
        if (place := self._shelf(self._time.now)) != self._called:
            self._called = place
            self._speech.play("pass")
            self._speech.say(_CHANGE(title=self._cards[place].title))

    def board(self, viewer: Viewer, stopped: bool) -> View:
        card = self._cards[self._shelf(self._time.now)]
        return structs.replace(super().board(viewer, stopped), **structs.asdict(card))


class Reshelving(Kind):
    rules = RULES
    title = "Reshelving"
    taught = Line(
        "Shout things in the category that start with a lit letter. "
        "But I change the category every fifteen seconds."
    )
    comes_after = "chain"
    easiest = 0.5
    play = _Play

    def deal(self, dealer: Dealer, deal: Deal) -> Deal:
        seconds = dealer.bill.seconds * deal.stretch[deal.team]
        return dealer.with_cards(deal, math.ceil(round(seconds) / SHELF_SECONDS))

    def extra(self, turn: Turn[WordBox], now: float) -> View:
        return Shelves(len(turn.deal.cards), shelf(turn, now), SHELF_SECONDS)


KIND = Reshelving()
