"""The sound check: the room shouts a few words, one at a time, as it would in a turn."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from loudlib._hearing.engine import Vocabulary
from loudlib._lists.library import Library
from loudlib._party import commands, lines
from loudlib._party.scene import Choice, Context, Scene
from loudlib._party.scenes.engine_change import offer_whisper
from loudlib._party.scenes.sound_report import CheckedWord, SoundReport, WordView
from loudlib._party.table import vocabulary_of
from loudlib._party.view import View, Viewer
from loudlib._understanding.decisions import Utterance
from loudlib._words.plurals import key

# The first only gets everyone's attention. The rest compete with a whole category, or any engine
# would pass.
WORDS = ("library", "penguin", "tiger", "sheep", "dolphin")
_RIVALS = "animals"
_WORD_SECONDS = 5.0
_HINT_SECONDS = 10.0
_GIVE_UP_SECONDS = 45.0


class SoundCheckView(View, frozen=True):
    checked: list[WordView]
    word: str
    advice: str


class SoundCheck(Scene):
    name = "sound_check"
    expects = "shouts"

    def __init__(
        self,
        context: Context,
        then: Callable[[], None],
        beneath: Scene | None = None,
        repeat: bool = False,
    ) -> None:
        super().__init__(context, beneath)
        self._then = then
        self._first = not (repeat or context.store.history.sound_checked)
        self._shouts: list[CheckedWord] = []
        self._shown = self.time.now  # the present word
        self._first_speech: float | None = None

    @property
    def _word(self) -> str:
        return WORDS[len(self._shouts)]

    def enter(self) -> None:
        self._shown = self.time.now
        self.speech.say(lines.SOUND_CHECK)

    def choices(self) -> list[Choice]:
        return [
            Choice(commands.CHECK_LATER, self._then, place="more"),
            Choice(commands.SKIP_CHECK, self._finish, place="more"),
        ]

    def vocabulary(self) -> Vocabulary:
        return self._vocabulary

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        rivals = vocabulary_of(Library(dropped_in=False).get(_RIVALS))
        return replace(rivals, answers=tuple(dict.fromkeys((*WORDS, *rivals.answers))))

    def hear(self, utterance: Utterance) -> None:
        heard = utterance.heard
        if utterance.typed and key(heard.text) == key(self._word):
            self.context.notices.post("Typing works. I will check the sound another time.")
            self._then()
        if utterance.typed or heard.end < self._shown:
            return
        if self._first_speech is None:
            self._first_speech = self.time.now
        if key(heard.text) == key(self._word):
            self.speech.play("counted")
            self._next(heard.end, right=True)
        elif self._shouts and heard.listed and heard.alone and heard.text not in WORDS:
            self._next(heard.end, right=False)

    def tick(self) -> None:
        if self.context.faults.cause("hearing"):
            self._shown = self.time.now  # No word is missed while nothing can be heard.
        elif self._shouts:
            if self.time.heard_up_to(self._shown + _WORD_SECONDS, patience=2.0):
                self._miss_after(self._shown + _WORD_SECONDS)
        elif self._first_speech is not None:
            self._miss_after(max(self._first_speech, self._shown) + _HINT_SECONDS + _WORD_SECONDS)
        elif self.time.now - self._shown > _GIVE_UP_SECONDS:
            self._then()  # not marked as done, so the next launch checks again

    def _miss_after(self, deadline: float) -> None:
        if self.time.now >= deadline:
            self._next(self.time.now, right=False)

    def _next(self, end: float, right: bool) -> None:
        clip = self.context.hearing.clip(max(self._shown, end - 2 * _WORD_SECONDS), end)
        self._shouts.append(CheckedWord(self._word, right, clip))
        self._shown = self.time.now
        if len(self._shouts) == len(WORDS):
            self._remember(any(shout.heard for shout in self._shouts))
            again = SoundCheck(self.context, self._then, self.beneath, repeat=True)
            shouts = self._shouts[1:]
            self.go.to(SoundReport(again, shouts, self._vocabulary, self._then, self._first))

    def _finish(self) -> None:
        self._remember(True)
        self._then()
        if self._first:
            offer_whisper(self)

    def _remember(self, checked: bool) -> None:
        self.context.store.history.sound_checked = checked
        self.context.store.keep()

    def _advice(self) -> str:
        if known := self.context.faults.cause("hearing") or self.context.hearing.advice:
            return known
        if self._shouts or self.age < _HINT_SECONDS:
            return ""
        if self._first_speech is not None:
            return "I hear you, but not the word. One voice at a time, facing the laptop."
        return "I hear nothing yet. Shout louder, move the laptop closer or turn its microphone up."

    def view(self, viewer: Viewer) -> View:
        done = [WordView(shout.word, shout.heard) for shout in self._shouts]
        to_come = [WordView("", None)] * (len(WORDS) - len(done))
        return SoundCheckView([*done, *to_come], self._word, self._advice())
