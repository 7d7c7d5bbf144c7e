"""The parts that the party's count-in, play, pause, challenge, recap and finale work with."""

from loudlib._party.kit import (
    STRIKE,
    ClockView,
    Dispute,
    Finale,
    Line,
    Outcome,
    Play,
    Recap,
    Ruling,
    Rulings,
    Table,
    View,
    vocabulary_of,
)
from loudlib._words.referee import Referee

from .rules import End, Name, Strike

SCORE = Line("{letters} letters.")


class Board(View, frozen=True):
    clock: ClockView
    player: int
    words: list[str]


class Relay(Play):
    def __init__(self, keeper):
        self._keeper = keeper
        self._referee = Referee(keeper.context.plan.library.get("animals"))
        self._vocabulary = vocabulary_of(self._referee.category)

    def vocabulary(self):
        return self._vocabulary

    def hear(self, utterance):
        for call in self._referee.judge(utterance.heard, typed=utterance.typed):
            if call.answer and not call.doubtful:
                self._keeper.play(Name(utterance.at, call.answer, call.letter))

    def board(self, viewer, stopped):
        game = self._keeper.game
        player = len(game.words) % game.setup.players + 1
        return Board(self._keeper.clock_view(), player, [word.answer for word in game.words])


class Strikes(Rulings):
    commands = (STRIKE,)

    def __init__(self, keeper):
        self._keeper = keeper

    def disputes(self, viewer):
        words = list(enumerate(self._keeper.game.words))[-3:]
        return [Dispute(n, word.answer, "accepted", f"for {word.letter}") for n, word in words]

    def ruling(self, command, index):
        move = Strike(self._keeper.context.time.now, index)
        if self._keeper.preview(move):
            return Ruling(command, "it is no animal", (move,), "Its letter is free again")


class Tally(Recap):
    deciding = True
    next_up = "to finish"

    def verdict(self):
        return score(self.keeper.game)


def score(game):
    return SCORE(letters=len(game.words))


def finish(table):
    keeper = table.keeper
    keeper.play(End(keeper.context.time.now))
    return Finale(
        table, lambda: Outcome(keeper.game.setup, Line("Well run!"), score(keeper.game).text)
    )


def open_table(keeper):
    return Table(keeper, Relay(keeper), Strikes(keeper), score, recap=Tally, next_scene=finish)
