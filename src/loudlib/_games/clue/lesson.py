"""The lesson for Shout the Clue."""

from loudlib._games.clue import lines
from loudlib._games.clue.vocabulary import all_cards, awaiting
from loudlib._hearing.engine import Heard
from loudlib._party.kit import ROOM, Attempt, Context, Lesson, Step, View, Viewer
from loudlib._words.secret import Secret

_PRACTICE = "marmalade"
_STEPS = (
    Step("decoder", lines.LESSON_DECODER),
    Step("clues", lines.LESSON_CLUES),
    Step("constraints", lines.LESSON_CONSTRAINTS),
    Step("fiasco", lines.LESSON_FIASCO),
    Step("challenge", lines.LESSON_CHALLENGE),
    # A step of its own, so that the Decoder does not see the practice word.
    Step("turn_away", lines.LESSON_TURN_AWAY, least=7),
    Step("practice", lines.LESSON_PRACTICE),
)


class Practice(View, frozen=True):
    word: str | None


def lesson(context: Context) -> Lesson:
    vocabulary = awaiting(all_cards([_PRACTICE]), _PRACTICE)
    return Lesson(_STEPS, vocabulary, _judge, _practice, seconds=27)


def _judge(heard: Heard) -> Attempt | None:
    guessed = Secret(_PRACTICE).judge(heard.text).verdict == "accepted"
    return Attempt(_PRACTICE, True, "Got it!") if guessed else None


def _practice(viewer: Viewer) -> View:
    return Practice(_PRACTICE if viewer == ROOM else None)
