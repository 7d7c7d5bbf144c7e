"""The way to each situation in which a room may ask for something."""

from tests.evening import Evening
from tests.phone_evening import PretendService

# A game, then what is typed, which scene is waited for, or how many seconds pass.
_TURN = ("librarians", "ready", "@playing", "kiwi")
_LAST_TURN = (60, "@recap", "ready", "@playing", 60, "@recap", "ready")
_WAYS = {
    "menu": (None,),
    "options": ("librarians", "show the options"),
    "lesson": ("librarians", "teach us"),
    "librarians_setup": ("librarians",),
    "picking": ("librarians", "pick a category"),
    "librarians_turn": _TURN,
    "paused": (*_TURN, "pause the game"),
    "challenge": (*_TURN, "challenge"),
    "recap": (*_TURN, 60, "@recap"),
    "question": (None, "quit the game"),
    "finale": (*_TURN, *_LAST_TURN),
    "keep_words": (
        *(*_TURN, "desk", "challenge", "count the answer", 2, "@playing"),
        *(*_LAST_TURN, "play again"),
    ),
    "clue_setup": ("clue", "four players"),
    "clue_round": ("clue", "four players", "ready", "ready", "@playing"),
}
# Some requests make sense only after something else.
_WAYS_FOR = {
    ("menu", "carry_on"): (*_TURN, "pause the game", "main menu", "yes"),
    ("picking", "undo"): ("librarians", "pick a category", "number one"),
    ("challenge", "count"): ("librarians", "ready", "@playing", "kiwi?", "challenge"),
    ("challenge", "undo"): (*_TURN, "challenge", "strike the word", 2, "@playing", "challenge"),
}


def reach(situation, library=None, meaning="", settings=()):
    game, *steps = _WAYS_FOR.get((situation, meaning), _WAYS[situation])
    ends = {"points_to_win": 1} if situation in ("finale", "keep_words") else {}
    evening = Evening(
        game, library=library, categories=("animals",), overrides=ends, phones=PretendService()
    )
    for step in steps:
        if isinstance(step, int):
            evening.wait(step, step=step / 2)
        elif step[0] == "@":
            while evening.scene != step[1:]:
                assert evening.now < 300, evening.scene
                evening.wait(1, step=1)
        elif step[-1] == "?":
            evening.say(step[:-1], doubtful=True)
        else:
            evening.type(step)
    for name, value in {**dict.fromkeys(ends, 12), **dict(settings)}.items():
        evening.context.options.set(name, value)
    # Long enough for her to finish, and for no bare yes to be taken as a reply to her.
    evening.wait(*((2, 1) if situation in ("question", "lesson") else (14, 2)))
    evening.events.clear()
    return evening
