"""What can be said in Really Loud Librarians, besides the party's commands."""

from loudlib._party.kit import CHALLENGE, PAUSE, SCORE, Command, phrases_of, spelled

PLAY = Command(
    "play_librarians",
    "loud librarians",
    "1",
    ("really loud librarians", "play librarians", "librarians"),
    meanings=("play_librarians",),
)
CARD_NUMBERS = (
    Command("card_0", "mixed cards", "0"),
    *(Command(f"card_{n}", f"card number {spelled(n)}", str(n)) for n in range(1, 5)),
)
SOLO = Command("solo", "play solo", "5", ("change the rival",), repeats=True, meanings=("solo",))
TWO_TEAMS = Command("two_teams", "two teams", meanings=("two_teams",))
MAKE_UP = Command("make_up", "make up a category", "6", meanings=("make_up",))
NAME_TEAMS = Command("name_teams", "name the teams", "0", meanings=("name_teams",))
PICK = Command("pick", "pick a category", "7", ("choose a category",), meanings=("pick",))
CATEGORY = Command("category", PICK.phrase, meanings=("category",))
SHOW_ALL = Command("show_all", "show them all", "0", meanings=("show_all",))
UNPICK = Command(
    "unpick", "take it back", "Backspace", ("undo", "not that one"), meanings=("undo",)
)

MOVE_ON = Command("move_on", "move on", "ArrowRight", meanings=("move_on",))
REMOVE = Command(
    "remove", "remove from play", "Delete", amid=True, meanings=("remove",), question="Remove {}?"
)
COUNT = Command(
    "count", "count the answer", "+", amid=True, meanings=("count",), question="Count {}?"
)
LETTERS = tuple(
    Command(f"letter_{n}", f"{place} letter", str(n), (place,))
    for n, place in enumerate(("first", "second", "third"), 1)
)

IN_A_TURN = (CHALLENGE, PAUSE, MOVE_ON, SCORE)


def turn_phrases() -> tuple[str, ...]:
    """What is listened for while the clock runs."""
    return phrases_of(IN_A_TURN)
