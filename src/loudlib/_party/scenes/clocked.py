"""The scenes around a running clock: count-in, play, pause and the recap that follows."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from loudlib._hearing.engine import Vocabulary
from loudlib._party import commands, lines
from loudlib._party.announcing import Line
from loudlib._party.scene import Choice
from loudlib._party.scenes.at_table import InTurn, TableView
from loudlib._party.scenes.challenge import Challenge
from loudlib._party.scenes.leaving import leave_choices, menu_choice
from loudlib._party.table import AnyTable
from loudlib._party.view import View, Viewer
from loudlib._play.rules import State

_BEAT = 0.6
_BEATS = 3
_BEATS_AFTER_A_RULING = 2
_DRAIN_SECONDS = 3.0  # the longest wait for a word that was begun on the buzzer
_LAST_CHANCE_SECONDS = 12.0
_MANY_MISSED = 3


class CountInView(TableView, frozen=True):
    count: int


class PausedView(TableView, frozen=True):
    cause: str


class RecapView(TableView, frozen=True):
    verdict: str
    closing: int | None  # seconds until a turn that would end the game is scored
    summary: View


class _Challengeable(InTurn[State]):
    def leave(self, then: Callable[[], None]) -> None:
        """A turn that is over may have decided the game, which only its recap knows."""
        if self.keeper.turn_over:
            self.go.to(self.table.after_the_turn())
            self.go.scene.leave_when_done(then)
        else:
            then()

    def challenge_choice(self) -> Choice:
        return Choice(commands.CHALLENGE, self._challenge, "to overrule me", about=self.keeper)

    def dispute_choice(self) -> Choice:
        return Choice(
            commands.CHALLENGE_ALONE, self._challenge, "to dispute a word", about=self.keeper
        )

    def stop_for(self, since: float) -> bool:
        """Pause as of when a fault began, if that cost any time."""
        if costly := self.keeper.clock.running(since):
            self.keeper.stop_clock(since)
            self.go.to(Paused(self.table, by_fault=True))
        return costly

    def _challenge(self) -> None:
        self.keeper.stop_clock(self.time.spoken)
        challenge(self.table)

    def undo(self) -> None:
        self.keeper.undo()
        self.go.to(Challenge(self.table, _after_a_ruling, lines.UNDONE))


def challenge(table: AnyTable) -> None:
    table.keeper.context.go.to(Challenge(table, _after_a_ruling))


def play_on(table: AnyTable, beats: int = _BEATS) -> None:
    """Back to the turn from a stopped clock."""
    scene = table.after_the_turn() if table.keeper.turn_over else CountIn(table, beats=beats)
    scene.go.to(scene, hush=False)


_after_a_ruling = partial(play_on, beats=_BEATS_AFTER_A_RULING)


def resume(table: AnyTable, last: float) -> None:
    """Go on with a game just loaded, whose clock was last seen running at `last`."""
    keeper = table.keeper
    if keeper.game.clock is None:
        table.move_on()
        return
    keeper.stop_clock(last)
    keeper.context.go.to(table.after_the_turn() if keeper.turn_over else Paused(table))


class CountIn(_Challengeable[Any]):
    """Holds the clock until the announcer has finished, so that the category is never an answer."""

    name = "count_in"
    expects = "shouts"
    between_turns = False

    def __init__(self, table: AnyTable, line: Line | None = None, beats: int = _BEATS) -> None:
        super().__init__(table)
        self._line, self._beats = line, beats
        self._beat = 0

    @property
    def _count(self) -> int:
        return max(1, math.ceil(self._beats - self.age / _BEAT))

    def enter(self) -> None:
        self.speech.say(self._line, self.table.play.reminder(afresh=bool(self._line)))
        self.speech.prepare(*lines.TIME_CALLS.values(), lines.TIME_UP)

    def choices(self) -> list[Choice]:
        pause = Choice(commands.PAUSE, lambda: self.go.to(Paused(self.table)), place="more")
        challenge = self.challenge_choice()
        if not self.keeper.clock.runs:  # with nothing to protest at yet, a protest is only talk
            challenge = replace(challenge, command=replace(challenge.command, meanings=()))
        return [challenge, *self.undo_choices(), pause]

    def tick(self) -> None:
        if self.context.faults.blocking:
            self.go.to(Paused(self.table, by_fault=True))
        elif self.said_all(least=_BEAT * self._beats, most=8.0):
            self.keeper.start_clock()
            self.go.to(Playing(self.table))
            self.speech.play("go")
        elif self._count != self._beat:
            self._beat = self._count
            self.speech.play("tick")

    def view(self, viewer: Viewer) -> View:
        return CountInView(self.board(viewer), self._count)


class Playing(_Challengeable[Any]):
    name = "playing"
    clock_runs = True
    typing = "Type a word"
    expects = "shouts"
    between_turns = False

    def enter(self) -> None:
        left = self.keeper.clock.left(self.time.now)
        self._calls = [call for call in self.table.play.time_calls if call < left - 3]
        self._buzzed: float | None = None

    def choices(self) -> list[Choice]:
        pause = Choice(self.table.play.pause, self._pause, place="more")
        return [self.challenge_choice(), *self.table.play.choices(), *self.undo_choices(), pause]

    def tick(self) -> None:
        if (fault := self.context.faults.blocking) and self.stop_for(max(fault.since, self.since)):
            return
        if not self.keeper.turn_over:
            self._buzzed = None
            self.keeper.note_time()
            self.table.play.tick()
            if self._calls and self.keeper.clock.left(self.time.now) <= self._calls[0]:
                self.speech.say(lines.TIME_CALLS[self._calls.pop(0)])
        elif self.keeper.clock.left(self.time.now):
            self.go.to(self.table.after_the_turn(), hush=False)
        elif self._buzzed is None:
            self._buzzed = self.time.now
            self.keeper.note_time()
            if not self.table.play.sudden_death:
                self._buzz()
        elif self.time.heard_up_to(self._buzzed, _DRAIN_SECONDS):
            if self.table.play.sudden_death:
                self._buzz()
            self.go.to(self.table.after_the_turn(), hush=False)

    def _buzz(self) -> None:
        self.speech.play("buzzer")
        self.speech.say(lines.TIME_UP)

    def _pause(self) -> None:
        self.keeper.stop_clock(self.time.spoken)
        self.go.to(Paused(self.table))


class Paused(_Challengeable[Any]):
    name = "paused"
    stopped = True

    def __init__(self, table: AnyTable, by_fault: bool = False) -> None:
        super().__init__(table)
        self.waiting_out_a_fault = by_fault
        self._cause = ""

    def enter(self) -> None:
        self._note_cause()
        self.speech.say(lines.PAUSED(cause=self._cause))

    def vocabulary(self) -> Vocabulary:
        return Vocabulary() if self.caught_up else super().vocabulary()

    def choices(self) -> list[Choice]:
        return [
            Choice(commands.UNPAUSE, self._carry_on, "to restart the clock"),
            self.dispute_choice(),
            *self.undo_choices(),
            self.score_choice(),
            self.options_choice(),
            *self.phone_choices(),
            *leave_choices(self),
        ]

    def tick(self) -> None:
        self._note_cause()
        if self.waiting_out_a_fault and not self.context.faults.blocking:
            self._carry_on()

    def _note_cause(self) -> None:
        if fault := self.context.faults.blocking:
            self._cause = fault.cause

    def view(self, viewer: Viewer) -> View:
        return PausedView(self.board(viewer), self._cause)

    def _carry_on(self) -> None:
        self.context.faults.waive()
        self.speech.hush()
        play_on(self.table)


class Recap(_Challengeable[State]):
    """After the buzzer. Nothing is scored until the room moves on."""

    name = "recap"
    music = True
    settling = 0.8  # so that a quick "ready" cannot shut out a challenge

    def enter(self) -> None:
        self._announced = self.verdict()
        self.speech.say(self._announced)

    def verdict(self) -> Line:
        raise NotImplementedError

    @property
    def misheard(self) -> int:
        """How many of the turn's words the game may have missed."""
        return 0

    def _phone_offer(self) -> list[Choice]:
        if self.misheard < _MANY_MISSED or self.deciding or not self.context.phones.may_offer(self):
            return []
        return self.phone_choices("so that I miss fewer words")

    def summary(self, viewer: Viewer) -> View:
        """What the turn brought."""
        return View()

    @property
    def deciding(self) -> bool:
        """Whether scoring this turn would end the game, which then needs no "ready"."""
        raise NotImplementedError

    @property
    def next_up(self) -> str:
        raise NotImplementedError

    def vocabulary(self) -> Vocabulary:
        return Vocabulary() if self.caught_up else super().vocabulary()

    def choices(self) -> list[Choice]:
        return [
            Choice(commands.READY, self.table.move_on, self.next_up),
            self.dispute_choice(),
            *self.undo_choices(),
            *self._phone_offer(),
            self.score_choice(),
            menu_choice(self),
            *self.table.play.late_choices(self.age),
        ]

    def leave(self, then: Callable[[], None]) -> None:
        """To leave is to have no objection, so a game that is decided has its ending first."""
        if self.deciding:
            self.table.move_on()
            self.go.scene.leave_when_done(then)
        else:
            then()

    def tick(self) -> None:
        closes = self.since + _LAST_CHANCE_SECONDS
        if fault := self.context.faults.blocking:
            # A hang is noticed late, so it may turn out to have begun before the buzzer.
            self.since = self.time.now
            self.stop_for(fault.since)
        elif self.verdict() != self._announced:
            self.speech.hush()
            self.enter()
        elif (
            self.time.now >= closes
            and self.time.heard_up_to(closes, _DRAIN_SECONDS)
            and self.deciding
        ):
            self.table.move_on()

    def view(self, viewer: Viewer) -> View:
        closing = max(0, math.ceil(_LAST_CHANCE_SECONDS - self.age)) if self.deciding else None
        return RecapView(self.board(viewer), self.verdict().text, closing, self.summary(viewer))
