"""A short spoken lesson that ends with a practice word."""

from collections.abc import Callable
from dataclasses import dataclass

from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._party import commands, lines
from loudlib._party.announcing import Line
from loudlib._party.scene import Choice, Context, Scene
from loudlib._party.view import View, Viewer
from loudlib._understanding.decisions import Utterance


@dataclass(frozen=True)
class Step:
    figure: str  # which drawing the page shows
    line: Line
    least: float = 3.0  # seconds on show


class Attempt(View, frozen=True):
    said: str
    passed: bool
    remark: str


@dataclass(frozen=True)
class Lesson:
    steps: tuple[Step, ...]  # the last asks for the practice word
    vocabulary: Vocabulary
    judge: Callable[[Heard], Attempt | None]
    practice: Callable[[Viewer], View]  # what the drawings need
    seconds: float = 20.0  # then the lesson ends without the practice word


class LessonView(View, frozen=True):
    step: int
    steps: int
    figure: str
    line: str
    practice: View
    tried: Attempt | None


class Teaching(Scene):
    name = "lesson"
    settling = 1.0
    typing = "Type a word"

    def __init__(
        self,
        context: Context,
        game: str,
        lesson: Lesson,
        then: Callable[[], Scene],
        beneath: Scene | None = None,
    ) -> None:
        super().__init__(context, beneath)
        self.game, self._lesson, self._steps, self.then = game, lesson, lesson.steps, then
        self._step = 0
        self._tried: Attempt | None = None

    @property
    def _practising(self) -> bool:
        return self._step == len(self._steps) - 1

    @property
    def _passed(self) -> bool:
        return bool(self._tried and self._tried.passed)

    def enter(self) -> None:
        self._step, self._tried, self.expects = 0, None, "requests"
        self.speech.prepare(*(step.line for step in self._steps))
        self.speech.say(self._steps[0].line)

    def choices(self) -> list[Choice]:
        return [Choice(commands.SKIP_LESSON, self._finish)]

    def vocabulary(self) -> Vocabulary:
        return self._lesson.vocabulary if self._practising else Vocabulary()

    def hear(self, utterance: Utterance) -> None:
        if self._practising and not self._passed:
            self._tried = self._lesson.judge(utterance.heard) or self._tried
            if self._passed:
                self.since = self.time.now
                self.speech.play("counted")
                self.speech.say(lines.WELL_PRACTISED)

    def tick(self) -> None:
        if not self._practising:
            if self.said_all(least=self._steps[self._step].least):
                self._step += 1
                self.expects = "shouts" if self._practising else "requests"
                self.since = self.time.now
                self.speech.say(self._steps[self._step].line)
        elif self.said_all(least=2.5) if self._passed else self.age > self._lesson.seconds:
            self._finish()

    def _finish(self) -> None:
        self.context.store.history.lessons_seen.add(self.game)
        self.context.store.keep()
        self.go.to(self.then())

    def view(self, viewer: Viewer) -> View:
        step, practice = self._steps[self._step], self._lesson.practice(viewer)
        return LessonView(
            self._step + 1, len(self._steps), step.figure, step.line.text, practice, self._tried
        )
