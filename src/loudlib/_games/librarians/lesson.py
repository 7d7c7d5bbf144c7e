"""The lesson for Really Loud Librarians."""

from operator import attrgetter

from loudlib._games.librarians import lines, views
from loudlib._games.librarians.rules.track import TRACK, lit_letters, spaces_to
from loudlib._hearing.engine import Heard
from loudlib._party.kit import Attempt, Context, Lesson, Step, View, vocabulary_of
from loudlib._words.referee import Call, Referee

_STEPS = (
    Step("teams", lines.LESSON_TEAMS),
    Step("letters", lines.LESSON_LETTERS),
    Step("chain", lines.LESSON_CHAIN),
    Step("tiles", lines.LESSON_TILES),
    Step("challenge", lines.LESSON_CHALLENGE),
    Step("practice", lines.LESSON_PRACTICE),
)


class Practice(View, frozen=True):
    title: str
    track: str
    lit: list[views.Ring]


def lesson(context: Context) -> Lesson:
    category = context.plan.library.get("animals")
    referee = Referee(category)

    def judge(heard: Heard) -> Attempt | None:
        return max(map(_attempt, referee.judge(heard)), key=attrgetter("passed"), default=None)

    practice = Practice(category.title, TRACK, views.rings(lit_letters(0), ""))
    return Lesson(_STEPS, vocabulary_of(category), judge, lambda _: practice)


def _attempt(call: Call) -> Attempt:
    if call.answer and (spaces := spaces_to(0, call.letter)):
        return Attempt(call.said, True, f"That moves you +{spaces}!")
    return Attempt(call.said, False, f"{'wrong letter' if call.answer else call.reason}. Again!")
