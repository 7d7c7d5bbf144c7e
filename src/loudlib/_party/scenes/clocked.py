"""The scenes around a running clock: count-in, play, pause and the recap that follows."""

import math

from loudlib._hearing.engine import Vocabulary
from loudlib._party import commands
from loudlib._party.scene import Choice, View, or_say
from loudlib._party.scenes.at_table import AtTable
from loudlib._party.scenes.challenge import Challenge
from loudlib._party.scenes.leaving import leave_choices
from loudlib._party.scenes.options import options_choice
from loudlib._party.table import AnyTable

_BEAT = 0.8
_BEATS = 3
_DRAIN_SECONDS = 3.0  # the longest wait for a word that was begun on the buzzer
_LAST_CHANCE_SECONDS = 12.0
_CALLS = {60: "One minute.", 30: "Thirty seconds.", 10: "Ten seconds!"}
TIME_UP = "Time's up!"


class _Challengeable(AtTable):
    def challenge_choice(self) -> Choice:
        return Choice(commands.CHALLENGE, self._challenge, "to overrule me")

    def dispute_choice(self) -> Choice:
        return Choice(commands.CHALLENGE_ALONE, self._challenge, "to dispute a word")

    def stop_for(self, since: float) -> bool:
        """Pause as of when a fault began, if that cost any time."""
        if costly := self.table.clock.running(since):
            self.table.stop_clock(since)
            self.party.go(Paused(self.table, by_fault=True))
        return costly

    def _challenge(self) -> None:
        self.table.stop_clock(self.party.spoken)
        self.party.go(Challenge(self.table, play_on))

    def undo(self) -> None:
        self.table.undo()
        self.party.go(Challenge(self.table, play_on, "Ruling undone."))


def play_on(table: AnyTable) -> None:
    """Back to the turn from a stopped clock."""
    table.party.go(table.recap() if table.finished() else CountIn(table), hush=False)


def resume(table: AnyTable, last: float) -> None:
    """Go on with a game just loaded, whose clock was last seen running at `last`."""
    if not table.is_open:
        table.move_on()
        return
    table.stop_clock(last)
    table.party.go(table.recap() if table.finished() else Paused(table))


class CountIn(_Challengeable):
    """Holds the clock until the announcer has finished, so that the category is never an answer."""

    name = "count_in"

    def __init__(self, table: AnyTable, line: str = "") -> None:
        super().__init__(table)
        self._line = line
        self._beat = 0

    @property
    def _count(self) -> int:
        return max(1, math.ceil(_BEATS - self.age / _BEAT))

    def enter(self) -> None:
        for line in filter(None, (self._line, self.table.reminder(afresh=bool(self._line)))):
            self.party.say(line)
        self.party.mouth.prepare([*_CALLS.values(), TIME_UP])

    def choices(self) -> list[Choice]:
        pause = Choice(commands.PAUSE, lambda: self.party.go(Paused(self.table)), place="more")
        return [self.challenge_choice(), *self.undo_choices(), pause]

    def tick(self) -> None:
        if self.party.faults.blocking:
            self.party.go(Paused(self.table, by_fault=True))
        elif self.said_all(least=_BEAT * _BEATS, most=8.0):
            self.table.start_clock()
            self.party.go(Playing(self.table))
            self.party.play("go")
        elif self._count != self._beat:
            self._beat = self._count
            self.party.play("tick")

    def view(self) -> View:
        return {**super().view(), "count": self._count}


class Playing(_Challengeable):
    name = "playing"
    typing = "Type a word"

    def enter(self) -> None:
        left = self.table.clock.left(self.party.now)
        self._calls = [call for call in self.table.time_calls if call < left - 3]
        self._buzzed: float | None = None

    def choices(self) -> list[Choice]:
        pause = Choice(commands.PAUSE, self._pause, place="more")
        return [self.challenge_choice(), *self.table.playing_choices(), pause]

    def tick(self) -> None:
        party, table = self.party, self.table
        if (fault := party.faults.blocking) and self.stop_for(max(fault.since, self.since)):
            return
        if not table.finished():
            table.note_time()
            table.tick()
            if self._calls and table.clock.left(party.now) <= self._calls[0]:
                party.say(_CALLS[self._calls.pop(0)])
        elif table.clock.left(party.now):
            party.go(table.recap())
        elif self._buzzed is None:
            self._buzzed = party.now
            table.note_time()
            party.play("buzzer")
            party.say(TIME_UP, urgent=True)
        elif party.heard_up_to(self._buzzed, _DRAIN_SECONDS):
            party.go(table.recap(), hush=False)

    def _pause(self) -> None:
        self.table.stop_clock(self.party.spoken)
        self.party.go(Paused(self.table))


class Paused(_Challengeable):
    name = "paused"
    hidden = True

    def __init__(self, table: AnyTable, by_fault: bool = False) -> None:
        super().__init__(table)
        self.waiting_out_a_fault = by_fault
        self._cause = ""

    def enter(self) -> None:
        self._note_cause()
        self.party.say(f"Paused. {self._cause}".strip())

    def choices(self) -> list[Choice]:
        carry_on = or_say(commands.CARRY_ON, "carry on", "resume", "continue")
        return [
            Choice(carry_on, self._carry_on, "to restart the clock"),
            self.dispute_choice(),
            self.score_choice(),
            options_choice(self),
            *leave_choices(self),
        ]

    def tick(self) -> None:
        self._note_cause()
        if self.waiting_out_a_fault and not self.party.faults.blocking:
            self._carry_on()

    def _note_cause(self) -> None:
        if fault := self.party.faults.blocking:
            self._cause = fault.cause

    def view(self) -> View:
        return {**super().view(), "cause": self._cause}

    def _carry_on(self) -> None:
        self.party.faults.waive()
        self.party.mouth.hush()
        play_on(self.table)


class Recap(_Challengeable):
    """After the buzzer. Nothing is scored until the room moves on."""

    name = "recap"
    settling = 1.5  # so that a quick "ready" cannot shut out a challenge

    def enter(self) -> None:
        self._announced = self.verdict()
        self.party.say(self._announced)

    def verdict(self) -> str:
        raise NotImplementedError

    @property
    def deciding(self) -> bool:
        """Whether scoring this turn would end the game, which then needs no "ready"."""
        raise NotImplementedError

    @property
    def next_up(self) -> str:
        raise NotImplementedError

    def vocabulary(self) -> Vocabulary:
        caught_up = self.party.settled is None or self.party.settled >= self.since
        return Vocabulary() if caught_up else super().vocabulary()

    def choices(self) -> list[Choice]:
        return [
            Choice(commands.READY, self.table.move_on, self.next_up),
            self.dispute_choice(),
            *self.undo_choices(),
            self.score_choice(),
            self.repeat_choice(),
            *leave_choices(self),
        ]

    def tick(self) -> None:
        party, closes = self.party, self.since + _LAST_CHANCE_SECONDS
        if fault := party.faults.blocking:
            # A hang is noticed late, so it may turn out to have begun before the buzzer.
            self.since = party.now
            self.stop_for(fault.since)
        elif self.verdict() != self._announced:
            party.mouth.hush()
            self.enter()
        elif party.now >= closes and party.heard_up_to(closes, _DRAIN_SECONDS) and self.deciding:
            self.table.move_on()

    def view(self) -> View:
        closing = max(0, math.ceil(_LAST_CHANCE_SECONDS - self.age)) if self.deciding else None
        return {**super().view(), "closing": closing, "verdict": self.verdict()}
