"""Turns of shouted answers while their clock runs, and the rulings on them."""

from collections.abc import Sequence

from msgspec import structs

from loudlib._games.librarians import parts as librarians
from loudlib._games.librarians.rules import moves as box_moves
from loudlib._games.librarians.rules import state as box
from loudlib._games.night.rules import moves
from loudlib._games.night.rules.state import Night
from loudlib._games.night.rules.words import OpenTurn
from loudlib._party.kit import Choice, Rulings, Scorekeeper, View, Viewer, count_of
from loudlib._play.step import Event


class ChainPlay(librarians.Turns):
    def __init__(self, keeper: Scorekeeper[Night]) -> None:
        self.night = keeper
        self.box: Scorekeeper[box.Game] = keeper.part(lambda night: night.open_turn.box)
        super().__init__(self.box)

    def rulings(self) -> Rulings:
        return librarians.WordRulings(self.box, librarians.SpokenWords(self.box, self))


class OpenPlay(ChainPlay):
    """With no chain."""

    stuck = False

    @property
    def turn(self) -> OpenTurn:
        turn = self.night.game.open_turn
        assert isinstance(turn, OpenTurn)
        return turn

    @property
    def letters(self) -> str:
        return self.turn.letters

    def choices(self) -> list[Choice]:
        return []

    def rulings(self) -> Rulings:
        return _OpenRulings(self)

    def board(self, viewer: Viewer, stopped: bool) -> View:
        board, turn = super().board(viewer, stopped), self.turn
        assert isinstance(board, librarians.Board)
        words = [
            structs.replace(slip, spaces=turn.worth(turn.words[slip.index]), tile=False)
            for slip in board.words
        ]
        lit = librarians.rings("" if stopped else self.letters, "")
        return structs.replace(board, words=words, lit=lit)

    def announce(self, event: Event) -> None:
        super().announce(event)
        if isinstance(event, moves.Accepted):
            self.night.context.speech.play("bonus" if event.worth > 1 else "counted")

    def effect(self, after: Night) -> str:
        """Of a ruling, for the room to read."""
        team = self.turn.deal.team
        change = after.open_turn.tally[team] - self.turn.tally[team]
        return f"{count_of(abs(change), 'point')} {'fewer' if change < 0 else 'more'}"


class _OpenRulings(librarians.WordRulings):
    def __init__(self, play: OpenPlay) -> None:
        super().__init__(play.box, librarians.SpokenWords(play.box, play))
        self._play = play

    def letters_for(self, word: box.Word) -> str:
        return self._play.letters

    def effect(self, made: Sequence[box_moves.Move], after: box.Turn) -> str:
        night = self._play.night.preview(*made)
        return self._play.effect(night) if night else ""
