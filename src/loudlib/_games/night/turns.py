"""A turn of game night while its clock runs: its kind's play, on the night's scoreboard."""

from collections.abc import Hashable
from dataclasses import replace

from loudlib._games.night import lines, views
from loudlib._games.night.kind import kind_of
from loudlib._games.night.rules.state import Night
from loudlib._games.night.rules.transitions import RULES
from loudlib._hearing.engine import Vocabulary
from loudlib._party.kit import (
    SCORE,
    Choice,
    Command,
    Dispute,
    Guest,
    Guests,
    Line,
    Play,
    Ruling,
    Rulings,
    Scorekeeper,
    Seating,
    Utterance,
    View,
    Viewer,
)
from loudlib._play.step import Action


def seating(guests: Guests, turn: int | None = None, begun: bool = True) -> Seating:
    places = guests.teams
    return Seating(
        game=RULES.game, question="Pick your team", places=places, turn=turn, begun=begun
    )


def score(guests: Guests, night: Night) -> Line:
    return lines.SCORE(teams=guests.teams, scores=night.scores)


class BetweenTurns(Play, Rulings):
    """Nothing is played or disputed, but phones keep their teams."""

    commands = ()

    def __init__(self, keeper: Scorekeeper[Night]) -> None:
        self._keeper, self._guests = keeper, keeper.context.guests

    def vocabulary(self) -> Vocabulary:
        return Vocabulary()

    def hear(self, utterance: Utterance) -> None:
        return None

    def board(self, viewer: Viewer, stopped: bool) -> View:
        return views.scoreboard(self._keeper.game, self._guests)

    def seating(self) -> Seating:
        return seating(self._guests)

    def disputes(self, viewer: Viewer) -> list[Dispute]:
        return []

    def ruling(self, command: Command, index: int) -> Ruling | None:
        return None


class InATurn(Play):
    def __init__(self, keeper: Scorekeeper[Night]) -> None:
        self._keeper, self._context = keeper, keeper.context
        turn, time = keeper.game.open_turn, keeper.context.time

        def wrap(move: Action) -> Action:
            return turn.carrier(time.now, move) if isinstance(move, turn.carried) else move

        keeper.wrap = wrap
        self.play, self.rulings = kind_of(keeper.game.open_round).open(keeper)
        self.time_calls, self.sudden_death = self.play.time_calls, self.play.sudden_death
        self.pause, self.grace = self.play.pause, self.play.grace

    def vocabulary(self) -> Vocabulary:
        return self.play.vocabulary()

    def hear(self, utterance: Utterance) -> None:
        self.play.hear(utterance)

    def subject(self) -> Hashable:
        turn = self._keeper.game.turn
        return turn and (turn.holder, self.play.subject())

    def tick(self) -> None:
        self.play.tick()

    def cannot_spare(self, guest: Guest) -> str:
        return self.play.cannot_spare(guest)

    def cannot_swap(self, guest: Guest) -> str:
        return self.play.cannot_swap(guest)

    def reminder(self, afresh: bool) -> Line | None:
        return self.play.reminder(afresh)

    def choices(self) -> list[Choice]:
        """The score is on the screen, and its box's would be the wrong one."""
        return [each for each in self.play.choices() if each.command != SCORE]

    def late_choices(self, age: float) -> list[Choice]:
        return self.play.late_choices(age)

    def board(self, viewer: Viewer, stopped: bool) -> View:
        keeper, context = self._keeper, self._context
        own = self.play.board(viewer, stopped)
        return views.board(keeper.game, context.guests, keeper.clock_view(), own, context.time.now)

    def seating(self) -> Seating:
        guests, turn = self._context.guests, self._keeper.game.turn
        fixed = any(map(self.cannot_swap, guests.here)) if turn else False
        return replace(seating(guests, turn.holder if turn else None), fixed=fixed)
