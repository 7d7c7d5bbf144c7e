"""A short spoken lesson that ends with a practice word."""

from collections.abc import Callable
from dataclasses import dataclass

from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._party import commands
from loudlib._party.party import Party
from loudlib._party.scene import Choice, Scene, View, or_say


@dataclass(frozen=True)
class Step:
    figure: str  # which drawing the page shows
    line: str
    least: float = 3.0  # seconds on show


@dataclass(frozen=True)
class Course:
    game: str
    steps: tuple[Step, ...]
    practice: str  # the line that asks for the practice word
    vocabulary: Vocabulary
    # What to show for a try: `passed` and `said`, and whatever else the drawing needs.
    judge: Callable[[Heard], View | None]
    prompt: View
    seconds: float = 20.0  # then the lesson ends without the practice word


def teach_once(
    party: Party, course: Callable[[], Course], game: str, then: Callable[[], Scene]
) -> None:
    if party.plan.lessons and game not in party.store.history.lessons_seen:
        party.go(Lesson(party, course(), then))
    else:
        party.go(then())


class Lesson(Scene):
    name = "lesson"
    settling = 1.0
    typing = "Type a word"

    def __init__(self, party: Party, course: Course, then: Callable[[], Scene]) -> None:
        super().__init__(party)
        self._course, self._then = course, then
        self._steps = (*course.steps, Step("practice", course.practice))
        self._step = 0
        self._tried: View | None = None

    @property
    def _practising(self) -> bool:
        return self._step == len(self._course.steps)

    @property
    def _passed(self) -> bool:
        return bool(self._tried and self._tried["passed"])

    def enter(self) -> None:
        self.party.mouth.prepare(step.line for step in self._steps)
        self.party.say(self._steps[0].line)

    def choices(self) -> list[Choice]:
        return [Choice(or_say(commands.SKIP_LESSON, "skip"), self._finish)]

    def vocabulary(self) -> Vocabulary:
        return self._course.vocabulary if self._practising else Vocabulary()

    def hear(self, heard: Heard, typed: bool) -> None:
        if self._practising and not self._passed:
            self._tried = self._course.judge(heard) or self._tried
            if self._passed:
                self.since = self.party.now
                self.party.play("counted")
                self.party.say("That's how it's done!", urgent=True)

    def tick(self) -> None:
        if not self._practising:
            if self.said_all(least=self._steps[self._step].least):
                self._step += 1
                self.since = self.party.now
                self.party.say(self._steps[self._step].line)
        elif self.said_all(least=2.5) if self._passed else self.age > self._course.seconds:
            self._finish()

    def _finish(self) -> None:
        self.party.store.history.lessons_seen.add(self._course.game)
        self.party.store.keep()
        self.party.go(self._then())

    def view(self) -> View:
        step = self._steps[self._step]
        return {
            "game": self._course.game,
            "step": self._step + 1,
            "steps": len(self._steps),
            "figure": step.figure,
            "line": step.line,
            "practice": self._course.prompt,
            "tried": self._tried,
        }
