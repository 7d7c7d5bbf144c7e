"""Everything that can be said to the game.

Rulings are whole phrases that nobody says while arguing ("that counts" and "strike it" would not
do). A key is never a letter, since letters are for typing words.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from loudlib._words.language import FILLERS
from loudlib._words.spelling import number_words, plain, words


@dataclass(frozen=True)
class Command:
    phrase: str
    key: str = ""  # as a browser names it
    also: tuple[str, ...] = ()
    amid: bool = False  # obeyed inside other speech too
    early: bool = False  # obeyed even if begun before the scene was; `amid` implies it

    @property
    def phrases(self) -> tuple[str, ...]:
        return (self.phrase, *self.also)

    def is_in(self, text: str, alone: bool = True) -> bool:
        """Exactly, never by resemblance: "challenger" must not stop the clock."""
        if self.amid:
            return any(f" {plain(phrase)} " in f" {plain(text)} " for phrase in self.phrases)
        return alone and any(_bare(phrase) == _bare(text) for phrase in self.phrases)


def _bare(text: str) -> list[str]:
    said = list(words(text))
    while len(said) > 1 and said[0] in FILLERS:
        del said[0]
    return said[:-1] if said[-1:] == ["please"] else said


def _spelled(number: int) -> str:
    return " ".join(number_words(number))


READY = Command("ready", "Enter", ("we're ready", "we are ready", "I'm ready"))
CHALLENGE = Command("challenge", " ", amid=True)
# With the clock stopped, "that was a real challenge" is only talk.
CHALLENGE_ALONE = Command(CHALLENGE.phrase, CHALLENGE.key, early=True)
PAUSE = Command("pause the game", "Escape", amid=True)
CARRY_ON = Command("carry on playing", "Enter", ("ready", "resume the game"))
SCORE = Command("what's the score")
REPEAT = Command("say that again")
MENU = Command("main menu", "Escape")
QUIT = Command("quit the game")
CONFIRM = Command("yes definitely", "Enter", ("yes",))
GO_BACK = Command("go back", "Escape")
PLAY_AGAIN = Command("play again", "Enter")

MOVE_ON = Command("move on", "ArrowRight")
PASS_THE_CARD = Command("pass the card", "ArrowRight", amid=True)
PASS = Command("pass", early=True)  # only on its own: it turns up in clues
AWARD = Command("award the card", "+", amid=True)

STAND = Command("let it stand", "Enter", amid=True)
STRIKE = Command("strike the word", "-", ("strike the card",), amid=True)
REMOVE = Command("remove from play", "Delete", amid=True)
REPLACE = Command("deal another one", "Delete", amid=True)
COUNT = Command("count the answer", "+", amid=True)
FIX = Command("fix the spelling", "=", ("fix the word",))
REPLAY = Command("play it back", "/")
CANCEL = Command("cancel ruling", "Escape", ("cancel the ruling", "cancel"), amid=True)
UNDO = Command("undo the ruling", "Backspace", ("undo ruling",), amid=True)
NUMBERS = tuple(
    Command(f"number {_spelled(n)}", str(n) * (n < 10), early=True) for n in range(1, 21)
)
LETTERS = tuple(
    Command(f"{place} letter", str(n), (place,))
    for n, place in enumerate(("first", "second", "third"), 1)
)

SOUND_CHECK = Command("library", "Enter", ("ready",), amid=True)
SKIP_CHECK = Command("skip the check", "Escape")
LIBRARIANS = Command("loud librarians", "1", ("really loud librarians", "play librarians"))
CLUE = Command("shout the clue", "2", ("play shout the clue",))
OPTIONS = Command("show the options", "9", ("options",))
TEACH = Command("teach us", "?")
SKIP_LESSON = Command("skip the lesson", "Enter", ("ready",))
KEEP_WORDS = Command("keep the words", "Enter", ("yes",))
FORGET_WORDS = Command("forget them all", "Escape", ("no",))
NAME_IS_RIGHT = Command("that is correct", "Enter", ("that's correct", "yes"))
SKIP_NAME = Command("skip this one", "ArrowRight")

CARD_NUMBERS = (
    Command("mixed cards", "0"),
    *(Command(f"card number {_spelled(n)}", str(n)) for n in range(1, 5)),
)
SOLO = Command("play solo", "5", ("change the rival",))
MAKE_UP = Command("make up a category", "6")
# Two and nine are listened for so that the room can be told why not.
PLAYERS = {
    n: Command(f"{word} players", str(n), (word, f"{word} of us", f"{word} people"))
    for n, word in enumerate(map(_spelled, range(2, 10)), 2)
}
NAME_PLAYERS = Command("name the players", "0")
MORE_CARDS = Command("bigger piles", "+")
FEWER_CARDS = Command("smaller piles", "-")
FLIP_TILES = tuple(Command(f"flip tile {_spelled(n)}", str(n)) for n in range(1, 8))


IN_A_TURN = (CHALLENGE, PAUSE, MOVE_ON, SCORE)


def phrases_of(commands: Iterable[Command]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(phrase for command in commands for phrase in command.phrases))


def turn_phrases() -> tuple[str, ...]:
    """What is listened for while the clock runs in Really Loud Librarians."""
    return phrases_of(IN_A_TURN)


def clue_phrases() -> tuple[str, ...]:
    """What is listened for while the clock runs in Shout the Clue."""
    return phrases_of((CHALLENGE, PAUSE, PASS_THE_CARD, PASS, AWARD))
