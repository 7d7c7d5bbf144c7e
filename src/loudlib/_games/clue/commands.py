"""What can be said in Shout the Clue, besides the party's commands."""

from dataclasses import replace

from loudlib._party.kit import CHALLENGE, PAUSE, Command, phrases_of, spelled

LEVEL_NAMES = ("mixed", "easy", "medium", "hard")

PLAY = Command(
    "play_clue", "shout the clue", "2", ("play shout the clue",), meanings=("play_clue",)
)
# Nine is listened for so that the room can be told why not.
PLAYERS = {
    n: Command(f"players_{n}", f"{word} players", str(n), meanings=("players",), number=n).or_say(
        word, f"{word} of us", f"{word} people", f"there are {word} of us", f"we are {word}"
    )
    for n, word in enumerate(map(spelled, range(2, 10)), 2)
}
NAME_PLAYERS = Command(
    "name_players", "name the players", "0", meanings=("name_players", "name_teams")
)
USUAL_WORDS = Command("usual_words", "use the usual words", meanings=("usual_words",))
MORE_CARDS = Command("more_cards", "bigger piles", "+", repeats=True, meanings=("more_cards",))
FEWER_CARDS = Command("fewer_cards", "smaller piles", "-", repeats=True, meanings=("fewer_cards",))
FLIP_TILES = tuple(Command(f"flip_{n}", f"flip tile {spelled(n)}", str(n)) for n in range(1, 8))
SWAP_TILES = Command(
    "swap_tiles", "swap the rules", "=", meanings=("swap_tiles",), question="Other clue rules?"
)
LEVELS = tuple(
    Command(f"level_{n}", f"{name} words", meanings=(f"{name}_words",))
    for n, name in enumerate(LEVEL_NAMES)
)
NEXT_LEVEL = Command("next_level", "next level", "ArrowRight", meanings=("next_level",))
THEME = Command("theme", "pick a theme", meanings=("category",))
BEST_PERFORMANCE = Command(
    "best_performance", "best performance", amid=True, meanings=("best_performance",)
)

PASS_THE_CARD = Command(
    "pass_the_card", "pass the card", "ArrowRight", amid=True, meanings=("pass",)
)
# Only on its own: it turns up in clues.
PASS = Command("pass", "pass", also=("skip",), early=True)
# A bare "pause" is the clue "paws".
PAUSE_IN_FULL = replace(PAUSE, short=())
# On offer only just after a guess that was half heard or held up.
CONFIRM = Command("confirm_guess", "that's it", "Enter", amid=True, awaited=True).or_say(
    "yes", "yeah", "yep", "correct", "that's right", "you got it"
)
AWARD = Command("award", "award the card", "+", amid=True)
REPLACE = Command(
    "replace",
    "deal another one",
    "Delete",
    ("remove from play",),
    amid=True,
    meanings=("remove",),
    question="Replace {}?",
)
# In a challenge the other game's words do too, so that a room learns one set of rulings.
AWARD_RULING = replace(AWARD, also=("count the answer",), meanings=("count",), question="Award {}?")

IN_A_ROUND = (CHALLENGE, PAUSE_IN_FULL, PASS_THE_CARD, PASS, AWARD)


def clue_phrases() -> tuple[str, ...]:
    """What is listened for while the clock runs."""
    return phrases_of(IN_A_ROUND)


def pack(name: str) -> Command:
    return Command(f"pack_{name}", f"only {name}", also=(f"{name} only", f"just {name}"))


def star(seat: int, name: str) -> Command:
    """By their number too, since an engine may not know their name."""
    numbered = (f"star for {each} {spelled(seat + 1)}" for each in ("player", "number"))
    return Command(f"star_{seat}", f"star for {name}", str(seat + 1), tuple(numbered))
