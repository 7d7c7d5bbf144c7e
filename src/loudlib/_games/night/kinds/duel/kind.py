"""The duel, as game night presents it."""

import math
from typing import Any

from loudlib._games.night.kind import Kind
from loudlib._games.night.kinds.duel.rules import RULES, Bout
from loudlib._games.night.rules.state import Night, Round
from loudlib._games.night.rules.turn import Turn
from loudlib._games.night.shouting import OpenPlay
from loudlib._party.kit import Line, View, count_of, remark

_OPENING = Line("{title}! {team} first.")
_WON = Line(
    "{team} win, with {seconds} to spare!", variants=("{team} outlast them, by {seconds}!",)
)
_CLOSE_SECONDS, _LONG = 5.0, 20
_CLOSE = remark("By the width of a bookmark.", "I nearly dropped my stamp.")
_RALLY = remark("{answers} answers. I've a stiff neck.", "{answers} answers, and no blood.")


class Clocks(View, frozen=True):
    """The holder's is the board's own."""

    banks: tuple[float, float]
    waiting: float
    answers: tuple[int, int]


def _bout(turn: Turn[Any]) -> Bout:
    assert isinstance(turn, Bout)
    return turn


class _Play(OpenPlay):
    time_calls = ()
    sudden_death = True

    def tick(self) -> None:
        if not self.night.clock.running(self._time.now):  # an answer just beat the buzzer
            self.night.start_clock()

    def effect(self, after: Night) -> str:
        was, bout, now = _bout(self.turn), _bout(after.open_turn), self._time.now
        back = max(round(bout.left(team, now) - was.left(team, now)) for team in (0, 1))
        next_ = f"{self._context.guests.teams[bout.holder]} to answer"
        return f"{count_of(back, 'second')} back; {next_}" if back > 0 else next_


class TheDuel(Kind):
    rules = RULES
    title = "The duel"
    taught = Line(
        "No letters: one answer stops your clock and starts theirs. "
        "The first team to run out of time loses."
    )
    easiest = 0.6
    play = _Play

    def opening(self, turn: Turn[Any], team: str) -> Line:
        return _OPENING(title=turn.deal.cards[0].title, team=team)

    def result(self, round_: Round, teams: tuple[str, str]) -> Line:
        bout = _bout(round_.turns[0])
        left = max(1, round(bout.left(1 - bout.holder, math.inf)))
        return _WON(team=teams[1 - bout.holder], seconds=count_of(left, "second"))

    def remarks(self, turn: Turn[Any]) -> list[Line]:
        bout = _bout(turn)
        close = bout.left(1 - bout.holder, math.inf) < _CLOSE_SECONDS
        return [_CLOSE] * close + [_RALLY(answers=len(bout.finds))] * (len(bout.finds) >= _LONG)

    def extra(self, turn: Turn[Any], now: float) -> View:
        bout = _bout(turn)
        return Clocks(bout.banks, bout.left(1 - bout.holder, now), bout.tally)


KIND = TheDuel()
