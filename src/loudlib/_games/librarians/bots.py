"""The demo's two teams."""

from random import Random

from loudlib._games.librarians.commands import MOVE_ON
from loudlib._games.librarians.rival import think_of
from loudlib._games.librarians.rules.track import TRACK
from loudlib._games.librarians.views import Board
from loudlib._lists.library import Library
from loudlib._party.kit import CHALLENGE, STRIKE, Bots, Cue, Frame, TableView

_SLIP, _REPEAT = 0.07, 0.05


class Shouters(Bots):
    ruling = STRIKE

    def __init__(self, library: Library, random: Random) -> None:
        super().__init__(library, random)
        self._category = ""
        self._said: list[str] = []

    def play(self, frame: Frame) -> list[Cue]:
        match frame.body:
            case TableView(Board() as board) if board.clock.running:
                stuck = any(c.command == MOVE_ON.id and c.place == "main" for c in frame.choices)
                return [self._cue(board, stuck)]
        return []

    def _cue(self, board: Board, stuck: bool) -> Cue:
        if self._category != board.category:
            self._category, self._said = board.category, []
        verdict = board.words[-1].verdict if board.words else ""
        if verdict == "accepted" and board.distance > 8 and not self.challenged:
            return Cue(CHALLENGE, 0.1)
        if verdict == "doubtful" and self._said and self._said[-2:].count(self._said[-1]) == 1:
            self._said.append(self._said[-1])
            return Cue(self._said[-1], 0.2)
        if stuck:
            return Cue(MOVE_ON, 0.2)
        lit = {ring.letter for ring in board.lit or ()} or set(TRACK)
        luck, pause = self.random.random(), self.random.uniform(0.3, 2.4)
        if luck < _REPEAT and self._said:
            return Cue(self.random.choice(self._said), pause)
        letters = set(TRACK) - lit if luck < _REPEAT + _SLIP else lit
        if answer := think_of(self.library.get(board.category), letters, self._said, self.random):
            self._said.append(answer.name)
        return Cue(answer.name if answer else "um", pause)
