"""The demo's room. In a turn, it is the players of that kind of round."""

from random import Random

from msgspec import structs

from loudlib._games.night import commands, views
from loudlib._games.night.kind import all_kinds
from loudlib._lists.library import Library
from loudlib._party.kit import NUMBERS, STRIKE, Bots, Cue, Frame, TableView


class Room(Bots):
    ruling = STRIKE

    def __init__(self, library: Library, random: Random) -> None:
        super().__init__(library, random)
        self._players = {id: kind.bots(library, random) for id, kind in all_kinds().items()}

    def between_turns(self, frame: Frame) -> list[Cue]:
        if frame.scene == "how_long":
            return [Cue(commands.LENGTHS[15], 0.5)]
        if isinstance(frame.body, views.BillView) and frame.body.offered:
            return [Cue(self.random.choice(NUMBERS[: len(frame.body.offered)]), 1.0)]
        return super().between_turns(frame)

    def play(self, frame: Frame) -> list[Cue]:
        match frame.body:
            case TableView(views.Board() as board):
                players = self._players[board.kind]
                players.challenged = self.challenged
                return players.play(structs.replace(frame, body=TableView(board.play)))
        return []
