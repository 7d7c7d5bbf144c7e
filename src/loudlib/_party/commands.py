"""The commands that every game shares. A game's own are in its `commands.py`.

Rulings are whole phrases that nobody says while arguing ("that counts" and "strike it" would not
do). A key is never a letter, since letters are for typing words.
"""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from types import ModuleType

from loudlib._hearing.engine import Vocabulary
from loudlib._understanding.offer import Command, Offer, Request
from loudlib._words.category import Category
from loudlib._words.plurals import key
from loudlib._words.spelling import number_words, plain


def spelled(number: int) -> str:
    return " ".join(number_words(number))


def phrases_of(commands: Iterable[Command]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(phrase for command in commands for phrase in command.phrases))


def offer_of(
    requests: Sequence[Request], vocabulary: Vocabulary, known: Iterable[Command]
) -> Offer:
    """In a turn. `known` are a game's commands, which like those below are never answers."""
    elsewhere = {plain(each.phrase) for each in (*declared_in(sys.modules[__name__]), *known)}
    any_word = vocabulary.free or bool(vocabulary.awaited)
    answers = _keys(vocabulary.answers)
    return Offer(requests, "shouts", answers, any_word, vocabulary.awaited, elsewhere)


@lru_cache(maxsize=4)
def _keys(answers: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(key, answers))


def declared_in(module: ModuleType) -> tuple[Command, ...]:
    return tuple(value for value in vars(module).values() if isinstance(value, Command))


READY = Command(
    "ready", "ready", "Enter", ("we're ready", "we are ready", "I'm ready"), meanings=("ready",)
)
CHALLENGE = Command("challenge", "challenge", " ", amid=True, meanings=("challenge",))
# With the clock stopped, "that was a real challenge" is only talk.
CHALLENGE_ALONE = replace(CHALLENGE, amid=False, early=True)
PAUSE = Command(
    "pause", "pause the game", "Escape", amid=True, short=("pause",), meanings=("pause",)
)
CARRY_ON = Command(
    "carry_on",
    "carry on playing",
    "Enter",
    ("ready", "resume the game"),
    meanings=("carry_on", "ready"),
    question="Carry on?",
)
OTHER_SAVE = Command(
    "other_save", "another saved game", "ArrowRight", repeats=True, meanings=("other_save",)
)
UNPAUSE = CARRY_ON.or_say("carry on", "resume", "continue")
SCORE = Command("score", "what's the score", meanings=("score",), question="The score?")
REPEAT = Command("repeat", "say that again", meanings=("repeat",), question="Shall I repeat that?")
MENU = Command("menu", "main menu", "Escape", meanings=("menu",), question="To the menu?")
QUIT = Command("quit", "quit the game", meanings=("quit",), question="Finished for tonight?")
YES = Command("confirm", "yes definitely", "Enter", ("yes", "yeah", "yep"))
NO = Command("decline", "go back", "Escape", ("no", "nope"))
GO_BACK = Command("back", "go back", "Escape", meanings=("back",))
PLAY_AGAIN = Command("rematch", "play again", "Enter", ("rematch",), meanings=("rematch",))

STAND = Command("stand", "let it stand", "Enter", amid=True, meanings=("stand",))
# What a room says to a challenge that nobody meant. Unlike a ruling, only on its own.
NEVER_MIND = Command("never_mind", "never mind", also=(CARRY_ON.phrase, "carry on"))
STRIKE = Command(
    "strike",
    "strike the word",
    "-",
    ("strike the card",),
    amid=True,
    meanings=("strike",),
    question="Strike {}?",
)
FIX = Command("fix", "fix the spelling", "=", ("fix the word",), meanings=("fix",), costly=True)
REPLAY = Command("replay", "play it back", "/", meanings=("hear_again",))
CANCEL = Command(
    "cancel",
    "cancel ruling",
    "Escape",
    ("cancel the ruling", "cancel"),
    amid=True,
    meanings=("undo", "no"),
)
UNDO = Command(
    "undo",
    "undo the ruling",
    "Backspace",
    ("undo ruling",),
    amid=True,
    meanings=("undo",),
    costly=True,
)
NUMBERS = tuple(
    Command(
        f"number_{n}",
        f"number {spelled(n)}",
        str(n) * (n < 10),
        early=True,
        meanings=("nth",),
        number=n,
    )
    for n in range(1, 21)
)
NEXT_PAGE = Command(
    "next_page",
    "next page",
    "ArrowRight",
    ("next", "more", "three more"),
    repeats=True,
    meanings=("more", "pick"),
    question="Some others?",
)
LAST_PAGE = Command(
    "last_page", "previous page", "ArrowLeft", ("previous",), repeats=True, meanings=("previous",)
)
TICKS = tuple(number.or_say(spelled(n)) for n, number in enumerate(NUMBERS, 1))

FETCH = Command("fetch", "download it", "Enter", ("yes", "y"))
FETCH_AGAIN = Command("fetch_again", "try again", "=")
BY_KEYBOARD = Command("by_keyboard", "play by keyboard", "Escape", ("no", "n"))
CHECK_SOUND = Command(
    "check_sound", "check the sound", "/", ("sound check",), meanings=("check_sound",)
)
FULL_SCREEN = Command("full_screen", "full screen", also=("use the television",))
CHANGE_ENGINE = Command(
    "engine", "change the engine", "ArrowRight", meanings=("change_engine",), costly=True
)
TURN_DOWN = Command("turn_down", "lower the volume", "-")
CHECK_LATER = Command(
    "check_later", "check it later", "Enter", ("ready", "not now"), meanings=("ready", "skip")
)
SKIP_CHECK = Command("skip_check", "skip the check", "Escape")
OPTIONS = Command("options", "show the options", "9", ("options",), meanings=("options",))
CLOSE_OPTIONS = replace(
    GO_BACK,
    also=(MENU.phrase, "all done", "done", "ready"),
    meanings=("done", "back"),
    question="All done?",
)
TEACH = Command("teach", "teach us", "?", meanings=("teach",), question="Shall I explain?")
SKIP_LESSON = Command(
    "skip_lesson", "skip the lesson", "Enter", ("ready", "skip"), meanings=("skip", "ready")
)
KEEP_WORDS = Command("keep_words", "keep the words", "Enter", ("yes",), meanings=("keep", "yes"))
FORGET_WORDS = Command(
    "forget_words", "forget them all", "Escape", meanings=("forget", "no"), costly=True
)
MY_LISTS = Command("my_lists", "show my lists", also=("my lists",), meanings=("my_lists",))
NAME_IS_RIGHT = Command("name_is_right", "that is correct", "Enter", meanings=("yes",)).or_say(
    "that's correct", "yes", "correct", "that's right", "yeah", "yep"
)
NAME_IS_WRONG = Command(
    "name_is_wrong", "that's wrong", also=("that is wrong", "wrong", "no", "nope"), meanings=("no",)
)
SPELL = Command("spell", "let me spell it", meanings=("spell",))
SKIP_NAME = Command("skip_name", "skip this one", "ArrowRight", ("skip",), meanings=("skip",))

GUEST_LIST = Command("guest_list", "guest list", also=("the guest list",), meanings=("guest_list",))
ARRIVE = Command("arrive", "add a guest", "+", meanings=("arrive",))
GONE = Command("gone", "remove a guest", "Delete", meanings=("gone",))
SWAP = Command("swap", "swap a guest", "ArrowRight", meanings=("swap",))
SHUFFLE = Command("shuffle", "shuffle the teams", "=", repeats=True, meanings=("shuffle",))
HEAD_START = Command(
    "head_start", "head start", "*", meanings=("head_start",), question="A head start?"
)
EASY_CARDS = Command("easy_cards", "easy categories", meanings=("easy_cards",))
NO_HEAD_START = Command("no_head_start", "no head start", meanings=("no_head_start",))
HEAD_COUNTS = tuple(
    Command(f"guests_{n}", f"{spelled(n)} of us", meanings=("players",), number=n).or_say(
        spelled(n), f"{spelled(n)} players", f"{spelled(n)} people"
    )
    for n in range(1, 21)
)

ADD_PHONE = Command(
    "add_phone", "add a phone", "#", ("add another phone", "add phones"), meanings=("add_phone",)
)
PHONES_DONE = Command(
    "phones_done",
    "all done",
    "Enter",
    ("ready", GO_BACK.phrase, "done"),
    meanings=("done", "back", "ready"),
)
STOP_PHONES = Command(
    "stop_phones", "stop using phones", "Delete", meanings=("stop_phones",), costly=True
)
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
