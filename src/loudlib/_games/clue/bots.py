"""The demo's Decoder and Informants."""

from functools import cached_property

from loudlib._games.clue.commands import CONFIRM, PASS_THE_CARD, PLAYERS
from loudlib._games.clue.views import Board
from loudlib._party.kit import CHALLENGE, Bots, Cue, Frame, TableView

_PASS = 0.12
_HINTS = ("you know this", "think harder", "nearly there", "not quite", "keep going")


class Cluers(Bots):
    _guessing = ""

    def between_turns(self, frame: Frame) -> list[Cue]:
        return [Cue(PLAYERS[4], 0.3)] if frame.scene == "how_many" else super().between_turns(frame)

    def play(self, frame: Frame) -> list[Cue]:
        match frame.body:
            case TableView(Board(word=str(word)) as board):
                return self._cues(board, word)
        return []

    def _cues(self, board: Board, word: str) -> list[Cue]:
        random = self.random
        if not self.challenged and "guessed" in board.cards:
            return [Cue(CHALLENGE, 0.1)]
        if board.half_heard:
            return [Cue(CONFIRM, 0.2)]
        if word == self._guessing:
            self._guessing = ""
            if random.random() < _PASS and board.left > 1:
                return [Cue(PASS_THE_CARD.phrase, 0.2)]
            return [Cue(word, 0.1)]
        self._guessing = word
        related = self._related.get(word, _HINTS)
        clues = [clue for clue in related if word not in clue] or list(_HINTS)
        return [Cue(random.choice(clues), 0.4 + 0.8 * n) for n in range(random.randint(3, 6))]

    @cached_property
    def _related(self) -> dict[str, tuple[str, ...]]:
        """Clues for a word: the smallest category that holds it, and its neighbours there."""
        related = {}
        categories = map(self.library.get, self.library.kids)
        for category in sorted(categories, key=lambda each: -len(each.answers)):
            names = [answer.name for answer in category.answers if answer.everyday]
            for n, name in enumerate(names):
                related[name] = (category.title.lower(), *names[max(0, n - 3) : n + 4])
        return related
