"""What every scene of an open turn has in common."""

from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._party import commands
from loudlib._party.scene import Choice, Scene, View
from loudlib._party.table import AnyTable


class AtTable(Scene):
    hidden = False

    def __init__(self, table: AnyTable) -> None:
        super().__init__(table.party)
        self.table = table

    def vocabulary(self) -> Vocabulary:
        return self.table.vocabulary()

    def hear(self, heard: Heard, typed: bool) -> None:
        # In any scene: a word begun while the clock ran may arrive after it has stopped.
        if self.table.clock.running(heard.start):
            self.table.hear(heard, typed)

    def view(self) -> View:
        return {"game": self.table.game_name, "board": self.table.board(self.hidden)}

    def undo(self) -> None:
        raise NotImplementedError

    def undo_choices(self) -> list[Choice]:
        return [Choice(commands.UNDO, self.undo, place="more")] if self.table.can_undo else []

    def score_choice(self) -> Choice:
        return Choice(commands.SCORE, lambda: self.party.say(self.table.score()), place="more")
