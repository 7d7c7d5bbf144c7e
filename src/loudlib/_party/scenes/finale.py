"""The end of a game: the winner and the best moments."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from loudlib._party import commands, lines
from loudlib._party.announcing import Line
from loudlib._party.guests import WinsView
from loudlib._party.scene import Choice
from loudlib._party.scenes.at_table import AtTable
from loudlib._party.scenes.keep_words import HouseRuling, ask_to_keep
from loudlib._party.scenes.leaving import menu_choice, quit_choice
from loudlib._party.scenes.shout_replay import ShoutReplay, ShoutView
from loudlib._party.table import AnyTable
from loudlib._party.view import View, Viewer
from loudlib._stored.settings import Best
from loudlib._stored.tonight import Guest, Side
from loudlib._words.decency import bleeped, is_rude

# On show, when the room has already asked for something else.
_LEAST_SECONDS, _MOST_SECONDS = 8.0, 60.0


class PlayerView(View, frozen=True):
    name: str
    words: list[str]
    best_word: str
    feat: str  # what made it their best moment


@dataclass(frozen=True)
class Outcome:
    setup: object  # for a rematch
    headline: Line
    detail: str
    happy: bool = True
    board: View | None = None
    moments: Sequence[Best] = ()
    rulings: Sequence[HouseRuling] = ()
    players: Sequence[PlayerView] = ()  # those whose voices could be told apart
    remarks: Sequence[Line] = ()  # that fit, the most striking first
    sides: Sequence[Side] = ()  # for the evening's tally, the winner first
    winners: Sequence[Guest] = ()  # if they are not a team


class MomentView(View, frozen=True):
    label: str
    text: str
    new_record: bool
    record: str


class FinaleView(View, frozen=True):
    headline: str
    detail: str
    happy: bool
    board: View | None
    moments: list[MomentView]
    tally: list[WinsView]
    shout: ShoutView | None
    players: Sequence[PlayerView]


class PlayersView(View, frozen=True):
    headline: str
    happy: bool
    players: Sequence[PlayerView]


class Finale(AtTable[Any]):
    name = "finale"
    in_a_game = False
    what_next = lines.WHAT_NEXT
    stays_open = False  # to more moves, so that its own kind must close the save

    def __init__(self, table: AnyTable, look_back: Callable[[], Outcome]) -> None:
        """`look_back` is called again whenever a name may have changed."""
        super().__init__(table)
        self._look_back = look_back
        self._earlier_records = dict(self.context.store.history.records)
        self._latest: tuple[object, Outcome, list[MomentView]] | None = None
        outcome = self._outcome
        self._rulings = outcome.rulings
        self.replay = ShoutReplay(self.context, self.keeper.highlights)
        self._announced = False
        self._onward: Callable[[], None] | None = None
        if outcome.sides:
            self.context.guests.note_win(self.keeper.id, outcome.sides[0], outcome.winners)
        if not (self._rulings or self.stays_open):
            self.keeper.close()

    @property
    def _outcome(self) -> Outcome:
        return self._as_now_named()[0]

    @property
    def _moments(self) -> list[MomentView]:
        return self._as_now_named()[1]

    def _as_now_named(self) -> tuple[Outcome, list[MomentView]]:
        guests, store = self.context.guests, self.context.store
        names = guests.teams, [each.name for each in guests.here]
        if self._latest is None or self._latest[0] != names:
            outcome, store.history.records = self._look_back(), dict(self._earlier_records)
            self._latest = names, outcome, list(map(self._against_the_record, outcome.moments))
            store.keep()
        return self._latest[1:]

    def take_back(self) -> None:
        """The game is not over after all."""
        self.context.store.history.records = self._earlier_records
        self.context.guests.take_back_win(self.keeper.id)

    def _against_the_record(self, best: Best) -> MomentView:
        records = self.context.store.history.records
        best = Best(best.label, best.value, bleeped(best.text, obscenities=True))
        old = records.get(best.label)
        if new := old is None or best.value > old.value or is_rude(old.text):
            records[best.label] = best
        return MomentView(best.label, best.text, new, records[best.label].text)

    def enter(self) -> None:
        if self._announced:  # The room has come back from the options.
            self._onward = None
            return
        self._announced = True
        self.speech.play("fanfare" if self._outcome.happy else "bomb")
        score = replace(self.table.score(self.keeper.game), talk="normal")
        self.speech.say(self._outcome.headline, score)
        self.speech.remark(self._outcome.remarks)

    def _best_moment(self) -> Line | None:
        """The first game of all sets every record, which is no news."""
        broken = [m for m in self._moments if m.new_record and m.label in self._earlier_records]
        line = lines.NEW_RECORD if broken else lines.BEST_MOMENT
        return next((line(label=m.label, text=m.text) for m in broken or self._moments), None)

    def _tally(self) -> Line | None:
        sides = self._outcome.sides
        tally = self.context.guests.tally(sides)[: len(sides)]
        told = " ".join(f"{each.side}, {each.wins}." for each in tally)
        return lines.TALLY(wins=told) if sum(each.wins for each in tally) > 1 else None

    def tick(self) -> None:
        self.replay.tick()
        if self.replay.over and not self.music:
            self.music = True
            what_next = None if self._onward else self.what_next
            self.speech.say(self._best_moment(), self._tally(), what_next)
        elif self._onward and self.music and self.said_all(_LEAST_SECONDS, _MOST_SECONDS):
            self.leave(self._onward)

    def leave_when_done(self, then: Callable[[], None]) -> None:
        self._onward = then

    def choices(self) -> list[Choice]:
        again = partial(self.go.game, self.game, self._outcome.setup)
        return [
            Choice(commands.PLAY_AGAIN, partial(self.leave, again), "for a rematch"),
            replace(menu_choice(self), label="to choose a game", place="main"),
            quit_choice(self),
            self.repeat_choice(),
            replace(self.score_choice(), place="hidden"),
        ]

    def leave(self, then: Callable[[], None]) -> None:
        rulings, self._rulings = self._rulings, ()
        ask_to_keep(self.keeper, rulings, then)

    def amend_rules(self, setting: str) -> None:
        return None

    def phone_board(self, viewer: Viewer) -> View:
        return PlayersView(self._outcome.headline.text, self._outcome.happy, self._outcome.players)

    def view(self, viewer: Viewer) -> FinaleView:
        outcome = self._outcome
        return FinaleView(
            outcome.headline.text,
            outcome.detail,
            outcome.happy,
            outcome.board,
            self._moments,
            self.context.guests.tally(outcome.sides),
            self.replay.view(),
            outcome.players,
        )
