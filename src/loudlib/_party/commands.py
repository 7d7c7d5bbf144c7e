"""A command, and those that every game shares. A game's own are in its `commands.py`.

Rulings are whole phrases that nobody says while arguing ("that counts" and "strike it" would not
do). A key is never a letter, since letters are for typing words.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from types import ModuleType

from loudlib._party import phrasings
from loudlib._party.plain_speech.cues import Cues
from loudlib._words.category import Category
from loudlib._words.language import FILLERS
from loudlib._words.plurals import key
from loudlib._words.spelling import number_words, plain, words


@dataclass(frozen=True)
class Command:
    id: str  # what buttons and keys send; unique within a scene
    phrase: str  # what the screen shows
    key: str = ""  # as a browser names it
    also: tuple[str, ...] = ()
    amid: bool = False  # obeyed inside other speech too
    early: bool = False  # obeyed even if begun before the scene was; `amid` implies it
    repeats: bool = False  # meant to be pressed several times running
    short: tuple[str, ...] = ()  # more phrases, which even `amid` leaves to be said alone
    cues: Cues = field(default_factory=Cues)  # for plain speech, beyond its own phrases

    @property
    def phrases(self) -> tuple[str, ...]:
        return (self.phrase, *self.also, *self.short)

    def or_say(self, *phrases: str) -> "Command":
        """With what a room says for it unprompted, where that can mean nothing else."""
        return replace(self, also=(*self.also, *phrases))

    def is_in(self, text: str, alone: bool = True) -> bool:
        """Exactly, never by resemblance: "challenger" must not stop the clock."""
        anywhere = (self.phrase, *self.also) if self.amid else ()
        if any(f" {plain(phrase)} " in f" {plain(text)} " for phrase in anywhere):
            return True
        return alone and self.is_all_of(text)

    def is_all_of(self, text: str) -> bool:
        return any(_bare(phrase) == _bare(text) for phrase in self.phrases)


def _bare(text: str) -> list[str]:
    said = list(words(text))
    while len(said) > 1 and said[0] in FILLERS:
        del said[0]
    return said[:-1] if said[-1:] == ["please"] else said


def spelled(number: int) -> str:
    return " ".join(number_words(number))


def phrases_of(commands: Iterable[Command]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(phrase for command in commands for phrase in command.phrases))


def declared_in(module: ModuleType) -> tuple[Command, ...]:
    return tuple(value for value in vars(module).values() if isinstance(value, Command))


READY = Command(
    "ready", "ready", "Enter", ("we're ready", "we are ready", "I'm ready"), cues=phrasings.READY
)
BEGIN = replace(READY, cues=phrasings.BEGIN)
CHALLENGE = Command("challenge", "challenge", " ", amid=True)
# With the clock stopped, "that was a real challenge" is only talk.
CHALLENGE_ALONE = replace(CHALLENGE, amid=False, early=True, cues=phrasings.CHALLENGE)
PAUSE = Command(
    "pause", "pause the game", "Escape", amid=True, short=("pause",), cues=phrasings.PAUSE
)
CARRY_ON = Command(
    "carry_on", "carry on playing", "Enter", ("ready", "resume the game"), cues=phrasings.CARRY_ON
)
OTHER_SAVE = Command(
    "other_save", "another saved game", "ArrowRight", ("next saved game",), repeats=True
)
UNPAUSE = CARRY_ON.or_say("carry on", "resume", "continue")
SCORE = Command("score", "what's the score", cues=phrasings.SCORE)
REPEAT = Command("repeat", "say that again", cues=phrasings.REPEAT)
MENU = Command("menu", "main menu", "Escape", cues=phrasings.MENU)
QUIT = Command("quit", "quit the game", cues=phrasings.QUIT)
CONFIRM = Command("confirm", "yes definitely", "Enter", ("yes",), cues=phrasings.CONFIRM)
GO_BACK = Command("back", "go back", "Escape", cues=phrasings.GO_BACK)
DECLINE = replace(GO_BACK, also=("no",), cues=phrasings.DECLINE)
PLAY_AGAIN = Command("rematch", "play again", "Enter", ("rematch",), cues=phrasings.PLAY_AGAIN)

STAND = Command("stand", "let it stand", "Enter", amid=True, cues=phrasings.STAND)
# What a room says to a challenge that nobody meant. Unlike a ruling, only on its own.
NEVER_MIND = Command(
    "never_mind", "never mind", also=(CARRY_ON.phrase, "carry on"), cues=phrasings.NEVER_MIND
)
STRIKE = Command(
    "strike", "strike the word", "-", ("strike the card",), amid=True, cues=phrasings.STRIKE
)
FIX = Command("fix", "fix the spelling", "=", ("fix the word",), cues=phrasings.FIX)
REPLAY = Command("replay", "play it back", "/", cues=phrasings.REPLAY)
CANCEL = Command(
    "cancel",
    "cancel ruling",
    "Escape",
    ("cancel the ruling", "cancel"),
    amid=True,
    cues=phrasings.CANCEL,
)
UNDO = Command(
    "undo", "undo the ruling", "Backspace", ("undo ruling",), amid=True, cues=phrasings.UNDO
)
NUMBERS = tuple(
    Command(f"number_{n}", f"number {spelled(n)}", str(n) * (n < 10), early=True)
    for n in range(1, 21)
)
TICKS = tuple(number.or_say(spelled(n)) for n, number in enumerate(NUMBERS, 1))

FETCH = Command("fetch", "download it", "Enter", ("yes", "y"))
FETCH_AGAIN = Command("fetch_again", "try again", "=")
BY_KEYBOARD = Command("by_keyboard", "play by keyboard", "Escape", ("no", "n"))
CHECK_SOUND = Command(
    "check_sound", "check the sound", "/", ("sound check",), cues=phrasings.CHECK_SOUND
)
CHANGE_ENGINE = Command("engine", "change the engine", "ArrowRight", cues=phrasings.CHANGE_ENGINE)
TURN_DOWN = Command("turn_down", "lower the volume", "-", cues=phrasings.TURN_DOWN)
CHECK_LATER = Command("check_later", "check it later", "Enter", ("ready", "not now"))
SKIP_CHECK = Command("skip_check", "skip the check", "Escape", cues=phrasings.SKIP)
OPTIONS = Command("options", "show the options", "9", ("options",), cues=phrasings.OPTIONS)
CLOSE_OPTIONS = replace(
    GO_BACK, also=(MENU.phrase, "all done", "done", "ready"), cues=phrasings.CLOSE_OPTIONS
)
TEACH = Command("teach", "teach us", "?", cues=phrasings.TEACH)
SKIP_LESSON = Command(
    "skip_lesson", "skip the lesson", "Enter", ("ready", "skip"), cues=phrasings.SKIP_LESSON
)
KEEP_WORDS = Command("keep_words", "keep the words", "Enter", ("yes",), cues=phrasings.KEEP_WORDS)
FORGET_WORDS = Command(
    "forget_words", "forget them all", "Escape", ("no",), cues=phrasings.FORGET_WORDS
)
KEEP_LIST = Command("keep_list", "keep it for later", "ArrowRight", ("keep it",))
DISCARD_LIST = Command("discard_list", "forget this list", "Escape", (GO_BACK.phrase, "no"))
# Any other reply to a draft would take its place as the name.
NAME_IS_RIGHT = Command(
    "name_is_right", "that is correct", "Enter", cues=phrasings.NAME_IS_RIGHT
).or_say("that's correct", "yes", "correct", "that's right", "yeah", "yep")
NAME_IS_WRONG = Command(
    "name_is_wrong",
    "that's wrong",
    also=("that is wrong", "wrong", "no", "nope"),
    cues=phrasings.NAME_IS_WRONG,
)
SKIP_NAME = Command("skip_name", "skip this one", "ArrowRight", ("skip",), cues=phrasings.SKIP_NAME)

ADD_PHONE = Command(
    "add_phone", "add a phone", "#", ("add another phone", "add phones"), cues=phrasings.ADD_PHONE
)
PHONES_DONE = Command(
    "phones_done",
    "all done",
    "Enter",
    ("ready", GO_BACK.phrase, "done"),
    cues=phrasings.PHONES_DONE,
)
STOP_PHONES = Command("stop_phones", "stop using phones", "Delete", cues=phrasings.STOP_PHONES)
OTHER_ADDRESS = Command("other_address", "try another address", "ArrowRight")
TRY_AGAIN = Command("try_again", "try again", "=")
REMOVE_PHONES = tuple(
    Command(f"remove_phone_{n}", f"remove number {spelled(n)}") for n in range(1, 11)
)
MOVE_MICROPHONES = tuple(
    Command(f"seat_microphone_{n}", f"change seat {spelled(n)}", repeats=True) for n in range(1, 11)
)


def clashes(category: Category, commands: Sequence[str]) -> list[str]:
    """Names that would be obeyed as a command."""
    said = [(command, f" {plain(command)} ", key(command)) for command in commands]
    found = []
    for form in (form for answer in category.answers for form in answer.forms):
        spoken, known = f" {plain(form)} ", key(form)
        found += [
            f'"{form}" would be taken for the command "{command}"'
            for command, phrase, same in said
            if phrase in spoken or same == known
        ]
    return found
