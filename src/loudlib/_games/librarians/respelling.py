"""Finding out what a disputed word really was: by ear, or by asking."""

from loudlib._games.librarians.rules import moves
from loudlib._games.librarians.rules.state import Game
from loudlib._games.librarians.turns import Turns
from loudlib._hearing.engine import Heard
from loudlib._party.kit import Scorekeeper
from loudlib._words.referee import UNCLEAR
from loudlib._words.spelling import letter_of

_MOST_WORDS = 4  # in an answer that is on no list


def by_letter(letter: str) -> tuple[str, str]:
    """A word known only by its letter names no answer, so it is never a record or a house word."""
    return f"{letter}…", ""


class SpokenWords:
    def __init__(self, keeper: Scorekeeper[Game], turns: Turns) -> None:
        self._keeper, self._turns, self._hearing = keeper, turns, keeper.context.hearing

    def name(self, index: int) -> tuple[str, str]:
        """The word's form as the room now knows it, and the answer that it names."""
        for each, said, answer in reversed(self._keeper.game.open_turn.respelled):
            if each == index:
                return said, answer
        word = self._keeper.game.open_turn.words[index]
        if word.answer or word.counted or word.by_ruling or word.said == UNCLEAR:
            return word.said, word.answer
        return self._turns.referee.name(word.said)

    def ended(self, index: int) -> float | None:
        return self._turns.ends.get(self._keeper.game.open_turn.words[index].at)

    def guess(self, index: int) -> str:
        """What the engine made of a garbled word."""
        return self._turns.guesses.get(self._keeper.game.open_turn.words[index].at, "")

    def word_in(self, text: str) -> str:
        word = self._turns.referee.offered(text)
        short = len(word.split()) <= _MOST_WORDS or self._turns.referee.name(word) != (word, word)
        return word if letter_of(word) and short and not self._turns.referee.bars(word) else ""

    def rename(self, index: int, heard: Heard, typed: bool) -> None:
        referee, text = self._turns.referee, self.word_in(heard.text)
        trusted = typed or referee.can_spell(text, heard.doubtful, before=self.guess(index))
        name = referee.name(text) if trusted else by_letter(letter_of(text))
        self._keeper.play(moves.Respell(self._keeper.context.time.now, index, *name))

    def replay(self, index: int) -> None:
        span = self._span(index)
        if span and (clip := self._hearing.clip(*span)) is not None:
            self._keeper.context.speech.play_clip(clip)

    def _span(self, index: int) -> tuple[float, float] | None:
        start = self._keeper.game.open_turn.words[index].at
        return (start, self._turns.ends[start]) if start in self._turns.ends else None
