"""Whether a command was meant: not a repeat, not left over from the last screen, not a doubt."""

from loudlib._party.commands import Command
from loudlib._party.doubts import Doubts
from loudlib._party.intent import Intent

_CHORUS_SECONDS = 1.2  # for this long a command is the last one again


class Guards:
    def __init__(self) -> None:
        self.doubts = Doubts()
        self._last: tuple[Command, Intent] | None = None

    def admit(self, command: Command, intent: Intent, settled: float) -> bool:
        """`settled` is when the room can be taken to be speaking to the present scene."""
        # People repeat a command until the screen changes, and must not skip the next screen too.
        if intent.at < settled and not (intent.by_hand or command.amid or command.early):
            return False
        if self._repeats(command, intent):
            return False
        if not self.doubts.sure_of(command.phrase, intent.at, intent.heard.doubtful):
            return False
        self._last, self.doubts = (command, intent), Doubts()
        return True

    def _repeats(self, command: Command, intent: Intent) -> bool:
        if self._last is None:
            return False
        last, given = self._last
        if given.by_hand or intent.by_hand or intent.at - given.at >= _CHORUS_SECONDS:
            return False
        return last.id == command.id or last.is_in(intent.heard.text)
