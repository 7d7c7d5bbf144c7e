"""The first launch begins by proving that the room can be heard."""

from collections.abc import Callable

from loudlib._hearing.engine import Heard
from loudlib._party import commands
from loudlib._party.party import Party
from loudlib._party.scene import Choice, Scene, View

_HINT_SECONDS = 10.0
_GIVE_UP_SECONDS = 45.0


class SoundCheck(Scene):
    name = "sound_check"

    def __init__(self, party: Party, then: Callable[[], None]) -> None:
        super().__init__(party)
        self._then = then
        self._passed = False
        self._heard_speech = False

    def enter(self) -> None:
        self.party.say("Sound check! From where you sit, shout the word on the screen.")

    def choices(self) -> list[Choice]:
        if self._passed:
            return []
        return [
            Choice(commands.SOUND_CHECK, self._pass, place="row"),
            Choice(commands.SKIP_CHECK, self._finish, place="more"),
        ]

    def hear(self, heard: Heard, typed: bool) -> None:
        self._heard_speech = self._heard_speech or not typed

    def tick(self) -> None:
        if self._passed and self.said_all(least=1.5):
            self._finish()
        elif self.age > _GIVE_UP_SECONDS and not self.party.faults.cause("hearing"):
            self._then()  # not marked as done, so the next launch checks again

    def _pass(self) -> None:
        if self.party.faults.cause("hearing"):
            self._then()
            return
        self._passed, self.since = True, self.party.now
        self.party.play("counted")
        self.party.say("Loud and clear!", urgent=True)

    def _finish(self) -> None:
        self.party.store.history.sound_checked = True
        self.party.store.keep()
        self._then()

    def _advice(self) -> str:
        if known := self.party.faults.cause("hearing") or self.party.advice:
            return known
        if self._passed or self.age < _HINT_SECONDS:
            return ""
        if self._heard_speech:
            return "I hear you, but not the word. One voice at a time, facing the laptop."
        return "I hear nothing yet. Shout louder, move the laptop closer or turn its microphone up."

    def view(self) -> View:
        word = commands.SOUND_CHECK.phrase
        return {"word": word, "passed": self._passed, "advice": self._advice()}
