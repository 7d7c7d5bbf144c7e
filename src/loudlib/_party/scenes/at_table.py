"""What the scenes of a game in progress have in common."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Generic

from loudlib._hearing.engine import Vocabulary
from loudlib._party import commands
from loudlib._party.announcing import Line
from loudlib._party.phones.seating import Seating
from loudlib._party.scene import Choice, Scene
from loudlib._party.table import Table
from loudlib._party.view import View, Viewer
from loudlib._play.rules import State
from loudlib._stored.tonight import Guest
from loudlib._understanding.decisions import Utterance


class TableView(View, frozen=True):
    board: View


class AtTable(Scene, Generic[State]):
    in_a_game = True

    def __init__(self, table: Table[State]) -> None:
        super().__init__(table.keeper.context)
        self.table, self.keeper = table, table.keeper
        self.game = table.keeper.rules.game

    def seating(self) -> Seating | None:
        return self.table.play.seating()

    def amend_rules(self, setting: str) -> Line | None:
        return self.table.amend(setting)

    def guests_changed(self) -> None:
        self.table.play.guests_changed()
        self.keeper.note_company()

    def cannot_spare(self, guest: Guest) -> str:
        return self.table.play.cannot_spare(guest)

    def cannot_swap(self, guest: Guest) -> str:
        return self.table.play.cannot_swap(guest)

    def score_choice(self) -> Choice:
        return Choice(commands.SCORE, self.say_score, place="more")

    def say_score(self) -> None:
        self.speech.say(self.table.score(self.keeper.game))


class InTurn(AtTable[State]):
    """While a turn is begun and not yet scored."""

    stopped = False

    @property
    def subject(self) -> Hashable:
        return self.table.play, self.table.play.subject()

    @property
    def grace(self) -> float:
        return self.table.play.grace

    def vocabulary(self) -> Vocabulary:
        return self.table.play.vocabulary()

    @property
    def caught_up(self) -> bool:
        """Whether every word begun before this scene has been heard."""
        return self.time.settled is None or self.time.settled >= self.since

    def hear(self, utterance: Utterance) -> None:
        clock, heard = self.keeper.clock, utterance.heard
        began = [start for start, _ in clock.runs if heard.start < start < heard.end]
        if began and not clock.running(heard.start):
            # People shout on "go", and an engine may take the sound before a word for its start.
            utterance = replace(utterance, heard=replace(heard, start=began[-1]))
        # In any scene: a word begun while the clock ran may arrive after it has stopped.
        if clock.running(utterance.at):
            self.keeper.highlights.record(utterance.heard)
            self.table.play.hear(utterance)

    def board(self, viewer: Viewer) -> View:
        return self.table.play.board(viewer, self.stopped)

    def phone_board(self, viewer: Viewer) -> View:
        return self.board(viewer)

    def view(self, viewer: Viewer) -> View:
        return TableView(self.board(viewer))

    def undo(self) -> None:
        raise NotImplementedError

    def undo_choices(self) -> list[Choice]:
        # Against the clock there is no asking, so only its printed phrase will do.
        command = replace(commands.UNDO, meanings=()) if self.expects == "shouts" else commands.UNDO
        return [Choice(command, self.undo, place="more")] if self.keeper.can_undo else []
