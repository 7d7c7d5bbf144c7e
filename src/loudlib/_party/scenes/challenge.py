"""The challenge: the clock stands still while the room picks a word and rules on it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from loudlib._hearing.engine import Vocabulary
from loudlib._party import commands, lines
from loudlib._party.announcing import Line
from loudlib._party.questions import Question
from loudlib._party.scene import Choice
from loudlib._party.scenes.at_table import InTurn, TableView
from loudlib._party.scenes.disputes import Disputes
from loudlib._party.table import AnyTable, Ruling
from loudlib._party.view import View, Viewer
from loudlib._understanding.decisions import Utterance
from loudlib._understanding.names import letter_in, mentions_a_letter
from loudlib._understanding.offer import Command, Found, OneOf
from loudlib._words.spelling import letter_of

PENDING_SECONDS = 1.4
_LATE_SECONDS = 1.5  # the longest wait for a "cancel" that was begun in time
_REMINDER_SECONDS = 15.0
# For this long after a ruling that did not fit, naming a word aims the ruling at it.
_WHICH_ONE_SECONDS = 8.0
_PICK = Command("pick_word", "pick the word")
_STAND = Ruling(commands.STAND, "change nothing", outcome="Everything stands")


class DisputeView(View, frozen=True):
    number: int
    text: str
    verdict: str
    reason: str
    selected: bool


class RulingView(View, frozen=True):
    command: str
    label: str
    phrase: str
    outcome: str
    preview: View | None


class ChallengeView(TableView, frozen=True):
    disputes: list[DisputeView]
    rulings: list[RulingView]
    asking_word: bool
    pending: RulingView | None
    pending_seconds: float = PENDING_SECONDS


@dataclass(frozen=True)
class _Given:
    """A ruling as the room gave it. What it does is worked out afresh, as a late word may tell."""

    command: Command
    at: float
    option: int | None = None


class Challenge(InTurn[Any]):
    name = "challenge"
    stopped = True
    between_turns = False

    def __init__(
        self, table: AnyTable, play_on: Callable[[AnyTable], None], line: Line | None = None
    ) -> None:
        super().__init__(table)
        self._play_on, self._line = play_on, line
        self._rulings, self._respelling = table.rulings, table.rulings.respelling
        self._disputes = Disputes(table.rulings, self.time.spoken)
        self.typing = "Type to pick or fix it" if self._respelling else ""
        self._pending: _Given | None = None
        self._asking: Command | None = None  # what the word must be said again for
        self._asked_at = 0.0
        self._letter_only = False  # whether she has gone on to ask for its first letter
        self._unfit: _Given | None = None
        self._replayed = self._reminded = False

    def enter(self) -> None:
        self.speech.play("challenge")
        replaying = self._respelling and self._disputes.selected is not None
        self.speech.say(self._line or (None if replaying else lines.CLOCK_STOPPED))

    def vocabulary(self) -> Vocabulary:
        if self._asking:
            return replace(super().vocabulary(), free=True)
        return (
            Vocabulary(answers=self._disputes.names()) if self.caught_up else super().vocabulary()
        )

    def _ruling(self, command: Command, option: int | None = None) -> Ruling | None:
        """Only ever for the highlighted row."""
        if command == commands.STAND:
            return _STAND
        if (selected := self._disputes.selected) is None or command not in self._rulings.commands:
            return None
        ruling = self._rulings.ruling(command, selected)
        if ruling is None or option is None:
            return ruling
        return ruling.options[option] if ruling.options else None

    def _pending_ruling(self) -> Ruling | None:
        return self._ruling(self._pending.command, self._pending.option) if self._pending else None

    def _on_offer(self) -> list[Ruling]:
        if self._asking:
            asked = self._ruling(self._asking)
            return list(asked.options) if asked else []
        return [*filter(None, map(self._ruling, (commands.STAND, *self._rulings.commands)))]

    def choices(self) -> list[Choice]:
        cancel = Choice(commands.CANCEL, self._cancel, "to think again")
        names = OneOf(self._disputes.names())
        pick = partial(self._pick_by_name, names)
        by_name = Choice(
            _PICK, pick, place="meant", slots=(replace(names, alone="obey", disputed=True),)
        )
        if self._pending:
            return [cancel]
        stand = partial(self._give, commands.STAND)
        never_mind = Choice(commands.NEVER_MIND, stand, place="hidden")
        if asking := self._asking:
            options = enumerate(self._on_offer())
            given = (Choice(o.command, partial(self._give, asking, n), o.label) for n, o in options)
            return [*given, cancel, Choice(commands.STAND, stand, place="hidden"), never_mind]
        choices = [by_name]
        for command in (*self._rulings.commands, commands.STAND):
            choices += [self._choice(command, names), self._in_other_words(command, names)]
        choices.append(never_mind)
        for number, dispute in zip(commands.NUMBERS, self._disputes.rows(), strict=False):
            choices.append(
                Choice(number, partial(self._pick_by_number, dispute.index), place="row")
            )
        if self._respelling and self._disputes.selected is not None:
            choices.append(Choice(commands.FIX, partial(self._ask, commands.FIX), place="more"))
            choices.append(Choice(commands.REPLAY, self._replay, place="more"))
        return [*choices, *self.undo_choices()]

    def _choice(self, command: Command, names: OneOf) -> Choice:
        """Its printed phrase, which is shown for a moment and then applies."""
        ruling, proposed = self._ruling(command), self._proposed

        def give(found: Found) -> None:
            if found.named is not None:
                self._disputes.pick_named(names.names[found.named])
            elif proposed:  # to rule on a word that was just typed is to agree to its spelling
                proposed.yes()
            self._give(command)

        return Choice(
            replace(command, meanings=()),
            give,
            ruling.label if ruling else "",
            "main" if ruling else "hidden",
            (self, self._disputes.selected),
            (names,),
            partial(self._aim_question, command, names),
        )

    @property
    def _proposed(self) -> Question | None:
        question = self.context.questions.open
        return None if question is None or question.in_doubt else question

    def _in_other_words(self, command: Command, names: OneOf) -> Choice:
        """Any other wording gets a question that names the word."""
        row = self._disputes.row
        # Of a refused word, "that's fine" may as well mean that it should count.
        harmless = command == commands.STAND and (
            row is None or row.verdict == "accepted" or not row.likely
        )
        return Choice(
            replace(command, id=f"{command.id}_meant", costly=not harmless),
            lambda found: self._agreed(command),
            place="meant",
            slots=(names,),
            ask=partial(self._aim_question, command, names),
        )

    def _aim_question(self, command: Command, names: OneOf, found: Found) -> str:
        """Highlights the word that the question is about."""
        row = self._disputes.row
        if found.named is not None:
            self._disputes.pick_named(names.names[found.named])
        elif self._ruling(command) is None and not (row and row.verdict == "accepted"):
            rows = (each.index for each in reversed(self._disputes.rows()))
            fitting = next((at for at in rows if self._rulings.ruling(command, at)), None)
            if fitting is not None:
                self._disputes.pick(fitting)
        self._disputes.hold()
        self._replayed = True
        return self._question(command if self._ruling(command) else commands.STAND)

    def _question(self, command: Command) -> str:
        row = self._disputes.row
        word = row.text if row and letter_of(row.text) else "that one"
        if command != commands.STAND:
            return command.question.format(word)
        return f"Let {word} stand?" if row and row.verdict == "accepted" else "Play on as it is?"

    def _agreed(self, command: Command) -> None:
        """The question was the room's moment to think again."""
        self._give(command if self._ruling(command) else commands.STAND)
        if self._pending:
            self._apply()

    def _give(self, command: Command, option: int | None = None) -> None:
        self._cancel()
        self._replayed = True
        given, ruling = _Given(command, self.time.now, option), self._ruling(command, option)
        if ruling is None:
            self._unfit = given
            self.speech.say(lines.RULING_UNFIT)
        elif ruling.options:
            self._ask(command)
        else:
            self._disputes.hold()
            self._pending = given
            self.speech.hush()

    def _ask(self, command: Command, line: Line = lines.WHICH_WORD) -> None:
        self._disputes.hold()
        self._asking, self._asked_at, self.expects = command, self.time.now, "a name"
        self._replayed, self._letter_only = True, line != lines.WHICH_WORD
        self.speech.say(line)

    def undo(self) -> None:
        self.keeper.undo()
        self.speech.say(lines.UNDONE)

    def _cancel(self) -> None:
        self._pending = self._asking = self._unfit = None
        self.expects = "requests"

    def _pick_by_number(self, index: int) -> None:
        self._disputes.pick(index)
        if not self._aim(self.time.spoken):
            self._replay()

    def _aim(self, at: float) -> bool:
        """Give the ruling that was waiting to be told which word it is for, if there is one."""
        waiting = self._unfit
        if waiting and at < waiting.at + _WHICH_ONE_SECONDS:
            self._give(waiting.command)
            return True
        return False

    def _replay(self) -> None:
        self._replayed = True
        if self._respelling and (selected := self._disputes.selected) is not None:
            self._respelling.replay(selected)

    def _pick_by_name(self, names: OneOf, found: Found) -> None:
        if found.named is None:
            return
        self._disputes.pick_named(names.names[found.named])
        self._replayed = True
        self.speech.play("tick")
        self._aim(self.time.spoken)

    def hear(self, utterance: Utterance) -> None:
        respelling, row = self._respelling, self._disputes.row
        if self.keeper.clock.running(utterance.at):
            super().hear(utterance)
        elif self._asking and self._is_about_letters(utterance.heard.text):
            if utterance.at >= self._asked_at:
                self._take_letter(self._asking, utterance)
        elif (
            respelling
            and row
            and not self._pending
            and (word := respelling.word_in(utterance.heard.text))
        ):
            respell = partial(self._respell, row.index, utterance)
            if self._asking and utterance.at >= self._asked_at:
                respell()
            elif utterance.typed:
                self.context.questions.ask(f"Change {row.text} to {word}?", respell)

    def _is_about_letters(self, reply: str) -> bool:
        """Then it is no word, or "letter B" would be played under L."""
        return self._letter_only or bool(letter_in(reply, False)) or mentions_a_letter(reply)

    def _take_letter(self, asking: Command, reply: Utterance) -> None:
        letter, options = letter_in(reply.heard.text, self._letter_only), self._on_offer()
        lit = next((n for n, each in enumerate(options) if letter in each.command.phrases), None)
        if not options:
            self._ask(asking)
        elif lit is not None:
            self._give(asking, lit)
        elif letter:
            self._ask(asking, lines.NOT_LIT(letter=letter))
        elif not reply.faint:
            self._ask(asking, lines.LETTER_AGAIN)

    def _respell(self, index: int, utterance: Utterance) -> None:
        assert self._respelling
        self._respelling.rename(index, utterance.heard, utterance.typed)
        self._disputes.pick(index)
        asking = self._asking
        self._cancel()
        if asking is None or asking == commands.FIX:
            return
        ruling, row = self._ruling(asking), self._disputes.row
        if not (ruling and ruling.options):
            self._give(asking)
        elif utterance.typed and row:
            self._ask(asking, lines.NOT_LIT(letter=letter_of(row.text)))
        else:  # A word that was misheard twice will be misheard again, so ask for less.
            self._ask(asking, lines.WHICH_LETTER)

    def tick(self) -> None:
        if not self._replayed and self.said_all(least=0.6):
            self._replay()
        busy = self._pending or self._asking or self.context.questions.open
        if not (self._reminded or busy) and self.age > _REMINDER_SECONDS:
            self._reminded = True
            self.speech.say(lines.AWAITING_RULING)
        if self._pending is None:
            return
        due = self._pending.at + PENDING_SECONDS
        if self.time.now >= due and self.time.heard_up_to(due, _LATE_SECONDS):
            self._apply()

    def _apply(self) -> None:
        ruling = self._pending_ruling()
        self._cancel()
        if ruling:
            self.keeper.rule(ruling.moves)
            self._play_on(self.table)

    def view(self, viewer: Viewer) -> View:
        pending, selected = self._pending_ruling(), self._disputes.selected
        disputes = [
            DisputeView(number, each.text, each.verdict, each.reason, each.index == selected)
            for number, each in enumerate(self._disputes.rows(viewer), 1)
        ]
        return ChallengeView(
            self.board(viewer),
            disputes,
            list(map(_shown, self._on_offer())),
            asking_word=self._asking is not None,
            pending=_shown(pending) if pending else None,
        )


def _shown(ruling: Ruling) -> RulingView:
    command = ruling.command
    return RulingView(command.id, ruling.label, command.phrase, ruling.outcome, ruling.preview)
