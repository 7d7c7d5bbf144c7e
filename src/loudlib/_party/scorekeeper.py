"""Plays a game's moves: each goes through the rules, into the save, and out as events."""

import copy
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from loudlib._party.highlights import Highlights
from loudlib._party.scene import Context
from loudlib._party.view import ClockView
from loudlib._play.clock import Clock
from loudlib._play.record import Record, Undo
from loudlib._play.rules import GameState, Rules, Setup, State
from loudlib._play.step import EDITION, Action, Event, StartClock, StopClock
from loudlib._stored.saves import Chance, Company, Ruled, SavedGame, Tick
from loudlib._stored.tonight import Guest

_TICK_SECONDS = 0.5
_Part = TypeVar("_Part", bound=GameState)


class Scorekeeper(Generic[State]):
    def __init__(self, context: Context, saved: SavedGame) -> None:
        self.context, self._time = context, context.time
        self.rules: Rules[Any, State] = saved.rules
        self.watchers: list[Callable[[Event], None]] = []
        self._rulings_given, self._whole = 0, self
        self.id, self.guests = saved.header.id, saved.header.guests
        self.highlights = Highlights(context.hearing, context.options)
        self._saved = saved
        self._record: Record[Any] = saved.record
        context.store.saves.take_up(saved)
        self._ticked = 0.0
        self._within: Callable[[Any], State] = lambda game: game
        self.wrap: Callable[[Action], Action] = lambda move: move  # a part's, for the save
        context.gate.guard(saved)
        if saved.chance and not self.game.over:
            context.random.go_to(saved.chance.seed, saved.chance.drawn)

    @staticmethod
    def begin(
        context: Context, rules: Rules[Setup, State], setup: Setup, seated: Sequence[Guest] = ()
    ) -> "Scorekeeper[State]":
        return Scorekeeper(context, SavedGame.new(rules, setup, tuple(each.id for each in seated)))

    def part(self, within: Callable[[State], _Part]) -> "Scorekeeper[_Part]":
        """For a game that is played within this one, and shares its save and its watchers."""
        part: Scorekeeper[Any] = copy.copy(self)
        part._within = within
        return part

    @property
    def rulings_given(self) -> int:
        """Or undone."""
        return self._whole._rulings_given

    @property
    def game(self) -> State:
        return self._within(self._record.game)

    @property
    def last(self) -> float:
        """When the save was last added to."""
        return self._saved.last

    @property
    def clock(self) -> Clock:
        clock = self.game.clock
        assert clock is not None
        return clock

    @property
    def turn_over(self) -> bool:
        return self.game.turn_over(self._time.now)

    def play(self, *moves: Action) -> None:
        """They are saved in one write, and before anyone is told of them."""
        chance, position = self._saved.chance, self.context.random.position
        if chance is None or (chance.seed, chance.drawn) != position:
            moves = (*moves, Chance(moves[-1].at, *position))
        if not self._saved.record.moves or any(isinstance(m, StartClock) for m in moves):
            moves = (*moves, *self._new_company(moves[-1].at))
        events, taken = [], []
        try:
            for move in map(self._whole.wrap, moves):
                events += self._saved.take(move)
                taken.append(move)
        finally:  # even if a later one is refused, the save must match the game
            if taken:
                self.context.store.saves.append(self._saved, *taken)
        for event in events:
            self.context.emit(event)
            for watcher in self.watchers:
                watcher(event)

    def note_company(self) -> None:
        if self._record.moves and not self._record.game.over:
            for company in self._new_company(self._time.now):
                self.play(company)

    def _new_company(self, at: float) -> list[Company]:
        company = self.context.guests.company(at)
        return [] if company.is_like(self._saved.company or Company(at)) else [company]

    def preview(self, *moves: Action) -> State | None:
        """The game as these moves would leave it, or None if the rules forbid them."""
        game = self._record.preview(*map(self._whole.wrap, moves))
        return None if game is None else self._within(game)

    def start_clock(self) -> None:
        self.play(StartClock(self._time.now))

    def stop_clock(self, at: float) -> None:
        # Even if it was started only after `at`, as when "challenge" is said in the count-in.
        if any(end > at for _, end in self.clock.runs):
            self.play(StopClock(at))

    def note_time(self) -> None:
        """Keep the save within half a second of the clock, and let it see the buzzer."""
        if self._time.now - self._ticked >= _TICK_SECONDS or self.turn_over:
            self._ticked = self._time.now
            self.play(Tick(self._time.now))

    def rule(self, moves: Sequence[Action]) -> None:
        if moves:
            self._whole._rulings_given += 1
            self.play(*moves, Ruled(self._time.now, len(moves)))

    @property
    def can_undo(self) -> bool:
        if self._saved.undo is None:
            return False
        # The end of a turn may show what was secret, so no undo opens one again.
        undo = Undo(self._time.now, *self._saved.undo, EDITION)
        return not self.turn_over or self._record.undone(undo).turn_over(undo.at)

    def undo(self) -> None:
        """Leaves the clock stopped."""
        if self._saved.undo:
            self.stop_clock(self._time.spoken)
            self._whole._rulings_given += 1
            self.play(Undo(self._time.now, *self._saved.undo, EDITION))

    def close(self) -> None:
        """Nothing more is to be asked about this game."""
        self.context.store.saves.close(self._saved, self._time.now)

    def clock_view(self) -> ClockView:
        now, clock = self._time.now, self.clock
        return ClockView(clock.left(now), clock.seconds, clock.running(now))
