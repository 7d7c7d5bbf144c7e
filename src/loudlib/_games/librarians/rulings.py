"""What the room can do to a word in a challenge, each with where it would leave the chain."""

from collections.abc import Sequence

from loudlib._games.librarians import commands
from loudlib._games.librarians.respelling import SpokenWords, by_letter
from loudlib._games.librarians.rules import moves
from loudlib._games.librarians.rules.state import Game, Turn, Word
from loudlib._games.librarians.rules.track import letter_at, lit_letters
from loudlib._games.librarians.views import Pin
from loudlib._party.kit import (
    STRIKE,
    Command,
    Dispute,
    Ruling,
    Rulings,
    Scorekeeper,
    Viewer,
    count_of,
)
from loudlib._words.plurals import key
from loudlib._words.referee import UNCLEAR, is_a_name
from loudlib._words.spelling import letter_of

# Any other word can be picked by saying it.
_USUAL_ROWS, _MOST_ROWS, _GARBLED_ROWS = 6, 12, 2


class WordRulings(Rulings):
    commands = (STRIKE, commands.REMOVE, commands.COUNT)

    def __init__(self, keeper: Scorekeeper[Game], words: SpokenWords) -> None:
        self._keeper, self._name = keeper, words.name
        self._words = self.respelling = words

    @property
    def _turn(self) -> Turn:
        return self._keeper.game.open_turn

    @property
    def _now(self) -> float:
        return self._keeper.context.time.now

    def disputes(self, viewer: Viewer) -> list[Dispute]:
        words = self._turn.words
        latest_first = range(len(words))[::-1]
        garbled = [index for index in latest_first if words[index].said == UNCLEAR]
        legible = [index for index in latest_first if index not in garbled]
        # Noise must not push a word that can still be struck or counted off the screen.
        open_ = [index for index in legible if words[index].verdict not in ("accepted", "repeat")]
        first = [*self._turn.strikable(self._now), *garbled[:_GARBLED_ROWS], *open_][:_MOST_ROWS]
        listed = list(dict.fromkeys((*first, *legible)))[: max(_USUAL_ROWS, len(first))]
        return [self._dispute(index, word, index in listed) for index, word in enumerate(words)]

    def _dispute(self, index: int, word: Word, listed: bool) -> Dispute:
        said = self._name(index)[0]
        reason = word.reason if word.said in (said, UNCLEAR) else f"I heard {word.said}"
        if word.counted and not word.by_ruling:
            reason = f"counted: {reason}"
        refused = word.verdict in ("unknown", "doubtful", "heckle")
        # A cough or an "oh well" is garbled too, but what sounded like a name was surely meant.
        likely = word.counted or (
            refused and (said != UNCLEAR or is_a_name(self._words.guess(index)))
        )
        return Dispute(index, said, word.verdict, reason, likely, listed, self._words.ended(index))

    def ruling(self, command: Command, index: int) -> Ruling | None:
        word = self._turn.words[index]
        if command == STRIKE:
            if (said := self._name(index)[0]) != word.said:
                # The word that the game took it for was never said, and must not be ruled out.
                return self._outcome(
                    command, f"{said} does not fit", moves.Remove(self._now, index)
                )
            return self._outcome(
                command, f"{word.said} does not fit", moves.Strike(self._now, index)
            )
        if command == commands.REMOVE:
            label = f"{word.said} was misheard or a heckle"
            return self._outcome(command, label, moves.Remove(self._now, index))
        return self._count(index, word)

    def _count(self, index: int, word: Word) -> Ruling | None:
        said, answer = self._name(index)
        if word.counted and said == word.said:
            return None
        # The room may overrule a repeat of two names, but one word never counts twice.
        for other in (each for each in self._turn.counted if each is not word):
            same = answer and other.answer == answer and word.verdict != "repeat"
            if same or (said != UNCLEAR and key(other.said) == key(said)):
                return None
        undo = [moves.Remove(self._now, index)] if word.counted else []
        lit = self.letters_for(word)
        label = f"{'it' if said == UNCLEAR else said} should count"
        if not lit and said == UNCLEAR:
            count = moves.Count(self._now, index, "…", "", "")
            return self._outcome(commands.COUNT, label, *undo, count)
        if said != UNCLEAR and (letter_of(said) in lit or not lit):
            count = moves.Count(self._now, index, said, answer, letter_of(said))
            return self._outcome(commands.COUNT, label, *undo, count)
        options = []
        for command, letter in zip(commands.LETTERS, lit, strict=True):
            count = moves.Count(self._now, index, *by_letter(letter), letter)
            named = command.or_say(f"letter {letter}", letter)
            options.append(self._outcome(named, f"or, if it began with {letter}", *undo, count))
        if not all(options):
            return None
        asked = tuple(filter(None, options))
        return Ruling(commands.COUNT, label, outcome="You say it once more", options=asked)

    def letters_for(self, word: Word) -> str:
        """That it had to begin with; none if any would do."""
        return lit_letters(word.chain, self._turn.track)

    def _outcome(self, command: Command, label: str, *made: moves.Move) -> Ruling | None:
        game = self._keeper.preview(*made)
        if game is None or game.turn is None:
            return None
        return Ruling(command, label, made, self.effect(made, game.turn), Pin(game.turn.chain))

    def effect(self, made: Sequence[moves.Move], after: Turn) -> str:
        change = after.chain - self._turn.chain
        letter = letter_at(after.chain, after.track)
        outcome = f"{'On' if change > 0 else 'Back'} {count_of(abs(change), 'space')} to {letter}"
        if not change:
            outcome = f"The chain stays on {letter}"
        if (gain := after.distance - self._turn.distance) != change:
            outcome += f", distance {gain:+}"
        if seconds := round(after.clock.seconds - self._turn.clock.seconds):
            outcome += f", {count_of(seconds, 'second')} back"
        return outcome
