"""Her yes-or-no question. It stands over the scene until it is answered or forgotten."""

from collections.abc import Callable
from dataclasses import dataclass

from loudlib._party.announcing import Line, Speech
from loudlib._party.timeline import Timeline
from loudlib._play.step import Event
from loudlib._understanding.offer import Asked, Command, Value

_PATIENCE_SECONDS = 10.0
_LATE_SECONDS = 10.0  # the longest wait for a reply that was begun in time
_AGAIN = Line("Sorry, what was that?", ("Pardon?",), urgent=True)
_NOTHING = Command("", "")


class QuestionAsked(Event, frozen=True, tag="asked"):
    question: str
    command: str


@dataclass(frozen=True, eq=False)
class Question:
    asked: Asked
    yes: Callable[[], object]
    in_doubt: bool  # of what the room wanted; or else it has been obeyed so far
    seconds: float
    no: Callable[[], object] | None


class Questions:
    def __init__(self, speech: Speech, time: Timeline, emit: Callable[[Event], None]) -> None:
        self._speech, self._time, self._emit = speech, time, emit
        self._question: Question | None = None
        self._asked_again: Question | None = None

    @property
    def open(self) -> Question | None:
        question = self._question
        if question is None or self._time.now < (end := question.asked.at + question.seconds):
            return question
        return None if self._time.heard_up_to(end, _LATE_SECONDS) else question

    def ask(
        self,
        text: str,
        yes: Callable[[], object],
        command: Command = _NOTHING,
        values: tuple[Value, ...] = (),
        in_doubt: bool = False,
        seconds: float = _PATIENCE_SECONDS,
        no: Callable[[], object] | None = None,
    ) -> None:
        asked = Asked(text, self._time.now, command, values)
        self._question = Question(asked, yes, in_doubt, seconds, no)
        self._emit(QuestionAsked(text, command.phrase))
        self._speech.ask(Line("{text}", ("Shall I?", "Yes or no?"), urgent=True)(text=text))

    def ask_again(self) -> None:
        """Only once, or she would nag a room that has gone back to its talk."""
        if (question := self.open) and question is not self._asked_again:
            self._asked_again = question
            self._speech.ask(_AGAIN)

    def close(self) -> None:
        self._question = None
