"""Turns of shouted answers, played on Really Loud Librarians: with its chain, or without."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self, cast

from loudlib._games.librarians.rules import judging, state, transitions
from loudlib._games.librarians.rules import moves as box_moves
from loudlib._games.librarians.rules.state import Word
from loudlib._games.night.rules import moves
from loudlib._games.night.rules.turn import Bill, Deal, Find, Turn
from loudlib._play.clock import Clock
from loudlib._play.step import Action, AgainstTheRules, Event, StartClock, StopClock

Ruling = box_moves.Strike | box_moves.Remove | box_moves.Count


class WordBox(state.Game):
    """Either team may go first."""

    @property
    def team(self) -> int:
        return self.open_turn.team

    @property
    def mark(self) -> state.Turn | None:
        return self.played[-1] if self.played else None


def word_box(bill: Bill, deal: Deal, seconds: float, before: Sequence[Turn[Any]] = ()) -> WordBox:
    """`before` are turns whose distance is to be beaten, and whose rulings hold."""
    setup = state.Setup(stuck_rule=bill.stuck_rule, honour=bill.honour, kids=bill.kids)
    clock = Clock(round(seconds))
    turn = state.Turn(
        deal.team, deal.cards[0], bill.start, bill.tiles, clock, setup.track, deal.edition
    )
    played = tuple(each.box.open_turn for each in before)
    return WordBox(setup, tiles=bill.tiles, start=bill.start, played=played, turn=turn)


@dataclass(frozen=True)
class WordTurn(Turn[WordBox]):
    carrier, carried = moves.Words, moves.WordMove

    @property
    def words(self) -> tuple[Word, ...]:
        return self.box.open_turn.words

    def carry_over(self, latest: Self) -> Self:
        box = transitions.RULES.carry_over(self.box, latest.box)
        return replace(self, box=cast(WordBox, box))

    def with_turn(self, **changes: Any) -> Self:
        return replace(self, box=replace(self.box, turn=replace(self.box.open_turn, **changes)))


@dataclass(frozen=True)
class ChainTurn(WordTurn):
    """Exactly as in the box. A space scores one, and a bonus token two more."""

    def step(self, move: Action, now: float) -> tuple[Self, list[Event]]:
        box, events = transitions.step(self.box, cast(box_moves.Move, move))
        return replace(self, box=cast(WordBox, box)), events

    @property
    def finds(self) -> list[Find]:
        turn = self.box.open_turn
        return [
            Find(word.at, word.said, turn.team, word.spaces, word.guest, word.letter in turn.tiles)
            for word in turn.counted
        ]

    @property
    def tally(self) -> tuple[int, int]:
        turn = self.box.open_turn
        score = turn.distance + 2 * turn.tokens
        return (0, score) if turn.team else (score, 0)


@dataclass(frozen=True)
class OpenTurn(WordTurn):
    """With no chain, each word stands alone: a ruling on one leaves the others as they are."""

    letters: str = ""  # if only these count
    taken: tuple[Word, ...] = ()  # in an earlier turn

    def worth(self, word: Word) -> int:
        return 1

    def team_of(self, index: int) -> int:
        return self.deal.team

    @property
    def finds(self) -> list[Find]:
        return [
            Find(word.at, word.said, self.team_of(index), worth, word.guest, worth > 1)
            for index, word in enumerate(self.words)
            if word.counted and (worth := self.worth(word))
        ]

    def step(self, move: Action, now: float) -> tuple[Self, list[Event]]:
        if isinstance(move, StartClock | StopClock):
            clock, event = self.clock.obey(move)
            return self.with_turn(clock=clock), [event]
        if isinstance(move, box_moves.Shout):
            return self._shout(move)
        if isinstance(move, box_moves.Respell):
            return replace(self, box=cast(WordBox, transitions.step(self.box, move)[0])), []
        if isinstance(move, Ruling):
            return self._rule(move)
        raise AgainstTheRules("there is no chain to move")

    def judge(self, shout: box_moves.Shout) -> tuple[state.Verdict, str]:
        return judging.verdict_on((*self.taken, *self.words), shout, self.is_lit(shout.letter))

    def is_lit(self, letter: str) -> bool:
        return not self.letters or letter in tuple(self.letters)

    def _shout(self, shout: box_moves.Shout) -> tuple[Self, list[Event]]:
        if not self.clock.running(shout.at) or len(self.words) >= judging.MOST_WORDS:
            return self, []
        verdict, reason = self.judge(shout)
        word = Word(shout.at, shout.said, shout.answer, shout.letter, verdict, reason, 0, 0)
        word = replace(word, by=shout.by, guest=shout.guest, unsure=shout.doubtful)
        after = self.with_turn(words=(*self.words, word))
        if word.counted:
            return after, [after._accepted(len(self.words))]
        return after, [box_moves.Refused(word.said, verdict, reason)]

    def _accepted(self, index: int) -> Event:
        word = self.words[index]
        return moves.Accepted(word.answer, word.said, self.team_of(index), self.worth(word))

    def _rule(self, ruling: Ruling) -> tuple[Self, list[Event]]:
        if self.clock.running(ruling.at):
            raise AgainstTheRules("the clock is running")
        if not 0 <= ruling.word < len(self.words):
            raise AgainstTheRules("no such word was said")
        word = self.words[ruling.word]
        if word.counted == isinstance(ruling, box_moves.Count):
            raise AgainstTheRules("that ruling would change nothing")
        if isinstance(ruling, box_moves.Count):
            if ruling.letter and not self.is_lit(ruling.letter):
                raise AgainstTheRules(f"the letters were {self.letters}")
            word = replace(word, said=ruling.said, answer=ruling.answer, letter=ruling.letter)
            word = replace(word, verdict="accepted", reason="counted by the room", by_ruling=True)
        elif isinstance(ruling, box_moves.Strike):
            word = replace(word, verdict="struck", reason="struck by the room")
        else:
            word = replace(word, verdict="removed", reason="misheard or a heckle")
        after = self.with_turn(words=self.box.open_turn.rewritten({ruling.word: word}).words)
        return after, [after._accepted(ruling.word) if word.counted else moves.Struck(word.said)]
