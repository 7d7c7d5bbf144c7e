"""What can be said in Really Loud Librarians, besides the party's commands."""

from dataclasses import replace

from loudlib._games.librarians import phrasings
from loudlib._party.kit import CHALLENGE, PAUSE, READY, SCORE, Command, Cues, phrases_of, spelled
from loudlib._party.kit import phrasings as shared

PLAY = Command(
    "play_librarians",
    "loud librarians",
    "1",
    ("really loud librarians", "play librarians", "librarians"),
    cues=phrasings.PLAY,
)
CARD_NUMBERS = (
    Command("card_0", "mixed cards", "0", cues=phrasings.MIXED_CARDS),
    *(
        Command(f"card_{n}", f"card number {spelled(n)}", str(n), cues=Cues(f"card/number {n}"))
        for n in range(1, 5)
    ),
)
SOLO = Command("solo", "play solo", "5", ("change the rival",), repeats=True, cues=phrasings.SOLO)
MAKE_UP = Command("make_up", "make up a category", "6", cues=phrasings.MAKE_UP)
NAME_TEAMS = Command("name_teams", "name the teams", "0", cues=phrasings.NAME_TEAMS)
PICK = Command("pick", "pick a category", "7", ("choose a category",), cues=phrasings.PICK)
NEXT_PAGE = Command(
    "next_page", "next page", "ArrowRight", ("next", "more"), repeats=True, cues=phrasings.NEXT_PAGE
)
LAST_PAGE = Command(
    "last_page", "previous page", "ArrowLeft", ("previous",), repeats=True, cues=phrasings.LAST_PAGE
)
SHOW_ALL = Command("show_all", "show them all", "0", cues=phrasings.SHOW_ALL)
UNPICK = Command("unpick", "take it back", "Backspace", ("undo", "not that one"))
# While browsing, "next" and "go on" ask for the next page.
PLAY_PICKED = replace(READY, cues=phrasings.PLAY_PICKED)

MOVE_ON = Command("move_on", "move on", "ArrowRight", cues=phrasings.MOVE_ON)
REMOVE = Command("remove", "remove from play", "Delete", amid=True, cues=shared.REMOVE)
COUNT = Command("count", "count the answer", "+", amid=True, cues=shared.COUNT)
LETTERS = tuple(
    Command(f"letter_{n}", f"{place} letter", str(n), (place,))
    for n, place in enumerate(("first", "second", "third"), 1)
)

IN_A_TURN = (CHALLENGE, PAUSE, MOVE_ON, SCORE)


def turn_phrases() -> tuple[str, ...]:
    """What is listened for while the clock runs."""
    return phrases_of(IN_A_TURN)
