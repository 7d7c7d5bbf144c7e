"""Asking the room for a word or a name that may be on no list."""

from collections.abc import Callable
from dataclasses import replace

from loudlib._hearing.engine import Vocabulary
from loudlib._party import commands
from loudlib._party.announcing import Line
from loudlib._party.intent import Intent
from loudlib._party.scene import Aside, Choice, Scene
from loudlib._party.view import View, Viewer
from loudlib._words.language import FILLERS, FUNCTION_WORDS, without_lead_in
from loudlib._words.spelling import words

_MOST_WORDS = 20
_MOST_LETTERS = 100  # as in a list's title


class NamingView(View, frozen=True):
    prompt: str
    draft: str


class Naming(Aside):
    """Calls `done` with what was said or typed, with "" for a skip, or with None to go back."""

    name = "naming"
    typing = "Or type it"
    expects = "a name"

    def __init__(
        self,
        back: Scene,
        prompt: Line,
        done: Callable[[str | None], None],
        likely: Vocabulary | None = None,
        confirm: bool = True,
        skippable: bool = False,
    ) -> None:
        super().__init__(back)
        self._prompt, self._done = prompt, done
        self._vocabulary = replace(likely or Vocabulary(), free=True)
        self._confirm, self._skippable = confirm, skippable
        self._draft = ""

    def enter(self) -> None:
        self.speech.say(self._prompt)

    def vocabulary(self) -> Vocabulary:
        return self._vocabulary

    def choices(self) -> list[Choice]:
        choices = []
        if self._draft:
            choices.append(Choice(commands.NAME_IS_RIGHT, lambda: self._done(self._draft)))
            choices.append(Choice(commands.NAME_IS_WRONG, self._ask_again, place="hidden"))
        if self._skippable:
            choices.append(Choice(commands.SKIP_NAME, lambda: self._done("")))
        return [*choices, Choice(commands.GO_BACK, lambda: self._done(None), place="more")]

    def _ask_again(self) -> None:
        self._draft = ""
        self.speech.say(replace(self._prompt, urgent=True))

    def hear_sentence(self, intent: Intent) -> None:
        heard, typed = intent.heard, intent.by_hand
        text = heard.text if typed else without_lead_in(heard.text)
        said, text = words(text), text.strip(" .,!?")[:_MOST_LETTERS]
        # Will and May are names, and a draft can be said again.
        small = FILLERS if self._confirm and len(said) == 1 else FUNCTION_WORDS
        talk = len(said) > _MOST_WORDS or small.issuperset(said) or heard.start < self.since
        if not said or (talk and not typed):
            return
        if typed or not self._confirm:
            self._done(text)
        else:
            self._draft = text

    def view(self, viewer: Viewer) -> View:
        return NamingView(self._prompt.text, self._draft)
