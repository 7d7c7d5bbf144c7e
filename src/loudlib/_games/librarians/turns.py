"""A turn of Really Loud Librarians while its clock runs."""

from collections import deque
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from string import ascii_uppercase

from loudlib._games.librarians import commands, lines, players, summary, views
from loudlib._games.librarians.categories import referee_for
from loudlib._games.librarians.options import Settings
from loudlib._games.librarians.rival import rivals_moves
from loudlib._games.librarians.rules import moves
from loudlib._games.librarians.rules.state import Game
from loudlib._games.librarians.rules.transitions import may_move_on
from loudlib._hearing.engine import Priors, Vocabulary
from loudlib._party.kit import (
    SCORE,
    Choice,
    Line,
    Play,
    Rehearsal,
    Scorekeeper,
    Seating,
    Utterance,
    View,
    Viewer,
    vocabulary_of,
)
from loudlib._play.step import Event
from loudlib._words.referee import Call, Referee, unclear

_REACTION_SECONDS = 0.3


class Turns(Play):
    def __init__(self, keeper: Scorekeeper[Game]) -> None:
        self._keeper, self._context = keeper, keeper.context
        self._time, self._speech = keeper.context.time, keeper.context.speech
        self.ends: dict[float, float] = {}  # of each spoken word, by its start
        self.guesses: dict[float, str] = {}  # at each garbled word, likewise
        self._judging: tuple[object, Referee, Vocabulary] | None = None
        self._was_lit: deque[tuple[float, str]] = deque(maxlen=8)  # each with when it went
        self._told_stuck = False  # once a game is enough
        keeper.watchers.append(self.announce)
        if self._context.options.of(Settings).read_letters:
            ends = (f"{letter}, {letter}" for letter in ascii_uppercase)
            self._speech.prepare(*(lines.LIT_LETTERS(letters=letters) for letters in ends))

    @property
    def referee(self) -> Referee:
        return self.judges()[0]

    def judges(self) -> tuple[Referee, Vocabulary]:
        game = self._keeper.game
        stamp = (len(game.played), self._keeper.rulings_given)  # either may change what fits
        if self._judging is None or self._judging[0] != stamp:
            referee = referee_for(self._context, game)
            self._judging = stamp, referee, vocabulary_of(referee.category, free=referee.honour)
        return self._judging[1:]

    def vocabulary(self) -> Vocabulary:
        if self._keeper.game.rivals_turn:
            return Vocabulary()
        used = frozenset(word.answer for word in self._keeper.game.open_turn.counted)
        return replace(self.judges()[1], priors=Priors(self.letters, used))

    @property
    def letters(self) -> str:
        """That an answer must begin with; none if any will do."""
        return self._keeper.game.open_turn.lit

    def subject(self) -> Hashable:
        return len(self._keeper.game.played)

    def hear(self, utterance: Utterance) -> None:
        if self._keeper.game.rivals_turn:
            return
        if not utterance.typed:
            self.ends[utterance.at] = utterance.heard.end
        seen = "" if utterance.typed else self._lit_at(utterance.at - _REACTION_SECONDS)
        heckle = utterance.seat not in (None, self._keeper.game.team)
        guest = self._context.phones.guest_of(utterance.heard)
        for call in self._calls(utterance, seen):
            if heckle and not call.answer:  # the other team's chatter is nothing to show
                continue
            lit = self._keeper.game.open_turn.lit
            self._keeper.play(
                moves.Shout(
                    utterance.at,
                    call.said,
                    call.answer,
                    call.letter,
                    call.reason,
                    call.doubtful,
                    seen=seen,
                    by=guest.name if guest else "",
                    guest=guest.id if guest else "",
                    heckle=heckle,
                )
            )
            if self._keeper.game.open_turn.lit != lit:
                self._was_lit.append((self._time.now, lit))

    def _lit_at(self, time: float) -> str:
        """What the screen showed then, if a word has moved the chain since."""
        return next((lit for until, lit in self._was_lit if time < until), "")

    def judge(self, utterance: Utterance) -> Iterable[Call]:
        return self.referee.judge(utterance.heard, utterance.typed)

    def _calls(self, utterance: Utterance, seen: str) -> Iterator[Call]:
        heard, lit = utterance.heard, self.letters + seen
        for call in self.judge(utterance):
            # Talk that is half taken for an answer is not refused as if that had been said.
            talk = call.doubtful and not (heard.alone and heard.listed) and call.letter not in lit
            shown = unclear(call.said * heard.alone) if talk else call
            if shown.guess:
                self.guesses[heard.start] = shown.guess
            yield shown

    def seating(self) -> Seating:
        game = self._keeper.game
        return players.seating(game.setup, game.team if game.turn else None)

    def choices(self) -> list[Choice]:
        # Always listened for, so that the vocabulary holds still through a turn.
        return [
            Choice(
                commands.MOVE_ON, self._slide, "to slide on", "main" if self.stuck else "hidden"
            ),
            Choice(SCORE, lambda: self._speech.say(summary.score(self._keeper.game)), place="more"),
        ]

    def tick(self) -> None:
        game = self._keeper.game
        if game.rivals_turn:
            category, random = self.referee.category, self._context.random
            if made := rivals_moves(game, category, random, self._time.now):
                self._keeper.play(*made)
        elif self.stuck and not self._told_stuck:
            self._told_stuck = True
            self._speech.say(lines.STUCK)

    def reminder(self, afresh: bool) -> Line | None:
        game = self._keeper.game
        if game.rivals_turn or not self._context.options.of(Settings).read_letters:
            return None
        return lines.LIT_LETTERS(letters=", ".join(self.letters)) if self.letters else None

    def board(self, viewer: Viewer, stopped: bool) -> View:
        keeper = self._keeper
        return views.board(keeper.game, keeper.clock_view(), self.referee.honour, stopped)

    @property
    def stuck(self) -> bool:
        return may_move_on(self._keeper.game, self._time.now)

    def _slide(self) -> None:
        if self.stuck:
            self._keeper.play(moves.MoveOn(self._time.now))

    def announce(self, event: Event) -> None:
        speech = self._speech
        match event:
            case moves.TurnBegan():
                self.ends, self.guesses = {}, {}
                speech.prepare(lines.BONUS, lines.STUCK, lines.LAP)
            case moves.Accepted():
                speech.play("counted")
                self._read_letters()
            case moves.MovedOn():
                speech.play("pass")
                self._read_letters()
            case moves.Refused(verdict="wrong_letter"):  # repeating yourself must stay harmless
                speech.play("refused")
            case moves.BonusToken():
                speech.play("bonus")
                speech.say(lines.BONUS)
            case moves.Lap():
                speech.say(lines.LAP)
            case moves.Struck(said=said):
                speech.say(lines.STRUCK(word=said))

    def _read_letters(self) -> None:
        if self._keeper.clock.running(self._time.now) and (letters := self.reminder(afresh=False)):
            self._speech.say(replace(letters, urgent=True))


def rehearse(referee: Referee, lit: str) -> Rehearsal:
    return Rehearsal(
        replace(vocabulary_of(referee.category, free=referee.honour), priors=Priors(lit)),
        commands.IN_A_TURN,
        lambda heard: [
            (call.answer, call.doubtful) for call in referee.judge(heard) if call.answer
        ],
    )
