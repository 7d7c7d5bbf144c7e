"""Saying it again: what was heard doubtfully counts the second time."""

from loudlib._play.step import SAY_AGAIN_SECONDS


class Doubts:
    def __init__(self) -> None:
        self._heard: dict[str, float] = {}

    def sure_of(self, text: str, at: float, doubtful: bool) -> bool:
        before = self._heard.pop(text, None)
        if doubtful and (before is None or at - before > SAY_AGAIN_SECONDS):
            self._heard[text] = at
            return False
        return True
