"""Asking the room for a name: a player's, a team's or a category's."""

from collections.abc import Callable
from dataclasses import replace

from loudlib._hearing.engine import Vocabulary
from loudlib._party import commands, lines
from loudlib._party.announcing import Line
from loudlib._party.guests import LONGEST_NAME
from loudlib._party.scene import Aside, Choice, Scene
from loudlib._party.view import View, Viewer
from loudlib._system.trouble import Trouble
from loudlib._understanding import names
from loudlib._understanding.decisions import Utterance
from loudlib._words.language import first_names

_SAME_VOICE_DECIBELS = 8.0


class NamingView(View, frozen=True):
    prompt: str
    draft: str


class Naming(Aside):
    """Calls `done` with the name that was typed or confirmed, "" for a skip, or None to go back."""

    name = "naming"
    typing = "Or type it"
    expects = "a name"
    between_turns = False

    def __init__(
        self,
        back: Scene,
        prompt: Line,
        done: Callable[[str | None], None],
        likely: tuple[str, ...] = (),
        person: bool = False,
        skippable: bool = False,
        longest: int = LONGEST_NAME,
    ) -> None:
        super().__init__(back)
        self._prompt, self._done, self._longest = prompt, done, longest
        self._person, self._skippable = person, skippable
        if person:
            here = (guest.name for guest in self.context.guests.here if guest.name)
            likely = tuple(dict.fromkeys((*likely, *here, *first_names())))
        self._vocabulary = Vocabulary(answers=likely, free=True, expected=names.LETTER_NAMES)
        self._draft, self._drafted = "", 0.0
        self._loudness: float | None = None  # of the voice that gave the draft
        self._wrong = 0

    def enter(self) -> None:
        self.speech.say(self._prompt)

    def vocabulary(self) -> Vocabulary:
        return self._vocabulary

    def choices(self) -> list[Choice]:
        choices = []
        if self._draft:
            draft = (self, self._draft)
            choices.append(Choice(commands.NAME_IS_RIGHT, self._confirm, about=draft))
            choices.append(Choice(commands.NAME_IS_WRONG, self._ask_again, place="more"))
        if self._skippable:
            choices.append(Choice(commands.SKIP_NAME, lambda: self._done("")))
        spell = Choice(commands.SPELL, lambda: self._ask_again(lines.SPELL_IT), place="more")
        return [*choices, spell, Choice(commands.GO_BACK, lambda: self._done(None), place="more")]

    def _confirm(self) -> None:
        if self.time.spoken >= self._drafted:
            self._done(self._draft)
        else:  # it was a yes to an earlier draft
            self.speech.say(lines.IS_IT(name=self._draft))

    def _ask_again(self, line: Line | None = None) -> None:
        self._draft, self._wrong = "", self._wrong + 1
        self.speech.say(
            line or (lines.SPELL_IT if self._wrong > 1 else replace(self._prompt, urgent=True))
        )

    def hear(self, utterance: Utterance) -> None:
        text = utterance.heard.text
        if utterance.typed:
            name = names.as_typed(text)
        elif utterance.at < self.since or self._is_another_voice(utterance):
            return
        else:
            name = names.person_in(text, not self._draft) if self._person else names.title_in(text)
        name = names.capitalised(name)
        if name:
            self.context.notices.put_right()
        doubted = self._person and not names.are_surely_names(text, self.context.guests.known_names)
        if fault := self.context.guests.fault_in(name, self._longest):
            self.complain(Trouble(fault))
        elif name and utterance.typed and not (doubted and name != self._draft):
            self._done(name)
        elif name and name != self._draft:
            self._draft, self._drafted = name, self.time.now
            loudness = self.context.hearing.loudness
            self._loudness = None if utterance.typed else loudness(utterance.heard)
            self.speech.say(lines.IS_IT(name=name))

    def _is_another_voice(self, utterance: Utterance) -> bool:
        hearing, first = self.context.hearing, self._loudness if self._draft else None
        loudness = hearing.loudness(utterance.heard)
        fainter = (
            first is not None and loudness is not None and loudness < first - _SAME_VOICE_DECIBELS
        )
        return fainter or utterance.faint

    def view(self, viewer: Viewer) -> View:
        return NamingView(self._prompt.text, self._draft)
