"""The end of Shout the Clue. Victory comes at once, so its last card can be challenged here."""

import dataclasses
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from loudlib._games.clue import commands, dealer, lines, summary
from loudlib._games.clue.rounds import DISPUTED_SECONDS, Rounds
from loudlib._games.clue.rules import moves
from loudlib._games.clue.rules.state import Game
from loudlib._party.kit import CHALLENGE_ALONE, Choice, Finale, FinaleView, Table, Viewer, challenge

_OPEN_SECONDS = 2 * DISPUTED_SECONDS  # since the fanfare and the cheering take their share


class ClueFinale(Finale):
    stays_open = True

    def __init__(self, rounds: Rounds, table: Table[Game]) -> None:
        game, context = rounds.players.game, table.keeper.context
        super().__init__(table, lambda: summary.outcome(rounds.players.game, rounds.players.seated))
        self._stars, self._ended = rounds.stars, self.time.now
        self._level = dealer.next_level(context, game.setup.level) if game.won else None
        if self._level:
            self.what_next = lines.NEXT_LEVEL
        self.replay.put_first(*self._stars.encores())
        self._star = game.rounds[-1].star

    def tick(self) -> None:
        if (star := self.keeper.game.rounds[-1].star) != self._star:
            self._star = star
            self.replay.put_first(self._stars.encores()[-1])
        super().tick()

    def choices(self) -> list[Choice]:
        again, *others = super().choices()
        onward = [again]
        if self._level:
            harder = replace(summary.for_a_rematch(self.keeper.game), level=self._level)
            play = partial(self.leave, partial(self.go.game, self.game, harder))
            onward += [
                Choice(commands.NEXT_LEVEL, play, f"{commands.LEVEL_NAMES[self._level]} words")
            ]
            others = [
                dataclasses.replace(c, place="more") if c.place == "main" else c for c in others
            ]
        if self.keeper.game.won and self.time.now - self._ended < _OPEN_SECONDS:
            others += [Choice(CHALLENGE_ALONE, self._challenge, place="more")]
        return [*onward, *others, *self._stars.choices()]

    def _challenge(self) -> None:
        self.keeper.play(moves.Reopen(self.time.now))
        self.take_back()
        challenge(self.table)

    def leave(self, then: Callable[[], None]) -> None:
        self.keeper.close()
        then()

    def view(self, viewer: Viewer) -> FinaleView:
        return replace(super().view(viewer), board=self._stars.view())
