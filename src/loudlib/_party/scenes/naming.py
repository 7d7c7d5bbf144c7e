"""Asking the room for a word or a name that may be on no list."""

import re
from collections.abc import Callable
from dataclasses import replace

from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._party import commands
from loudlib._party.commands import Command
from loudlib._party.party import Party
from loudlib._party.scene import Choice, Scene, View, or_say
from loudlib._words.language import FILLERS, GLUE
from loudlib._words.spelling import words

_MOST_WORDS = 6
_MOST_LETTERS = 40
_LEAD_IN = re.compile(
    r"^\W*(my name( is|'s)|i'm|i am|call me|we're|we are|it( is|'s| was)|(i|he|she|they) said)\W+",
    re.IGNORECASE,
)
# Any other reply to the draft would take its place as the name.
_RIGHT = or_say(commands.NAME_IS_RIGHT, "correct", "that's right", "yeah", "yep")
_WRONG = Command("that's wrong", also=("that is wrong", "wrong", "no", "nope"))


class Naming(Scene):
    """Calls `done` with what was said or typed, with "" for a skip, or with None to go back."""

    name = "naming"
    typing = "Or type it"

    def __init__(
        self,
        party: Party,
        prompt: str,
        done: Callable[[str | None], None],
        likely: Vocabulary | None = None,
        confirm: bool = True,
        skippable: bool = False,
    ) -> None:
        super().__init__(party)
        self._prompt, self._done = prompt, done
        self._vocabulary = replace(likely or Vocabulary(), free=True)
        self._confirm, self._skippable = confirm, skippable
        self._draft = ""

    def enter(self) -> None:
        self.party.say(self._prompt)

    def vocabulary(self) -> Vocabulary:
        return self._vocabulary

    def choices(self) -> list[Choice]:
        choices = []
        if self._draft:
            choices.append(Choice(_RIGHT, lambda: self._done(self._draft)))
            choices.append(Choice(_WRONG, self._ask_again, place="hidden"))
        if self._skippable:
            choices.append(Choice(or_say(commands.SKIP_NAME, "skip"), lambda: self._done("")))
        return [*choices, Choice(commands.GO_BACK, lambda: self._done(None), place="more")]

    def _ask_again(self) -> None:
        self._draft = ""
        self.party.say(self._prompt, urgent=True)

    def hear(self, heard: Heard, typed: bool) -> None:
        text = heard.text if typed else _LEAD_IN.sub("", heard.text)
        said, text = words(text), text.strip(" .,!?")[:_MOST_LETTERS]
        # Will and May are names, and a draft can be said again.
        glue = FILLERS if self._confirm and len(said) == 1 else GLUE
        talk = len(said) > _MOST_WORDS or glue.issuperset(said) or heard.start < self.since
        if not said or (talk and not typed):
            return
        if typed or not self._confirm:
            self._done(text)
        else:
            self._draft = text

    def view(self) -> View:
        return {"prompt": self._prompt, "draft": self._draft}
