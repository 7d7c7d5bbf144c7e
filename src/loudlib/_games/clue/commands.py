"""What can be said in Shout the Clue, besides the party's commands."""

from dataclasses import replace

from loudlib._games.clue import phrasings
from loudlib._party.kit import CHALLENGE, PAUSE, Command, phrases_of, spelled

PLAY = Command("play_clue", "shout the clue", "2", ("play shout the clue",), cues=phrasings.PLAY)
# Two and nine are listened for so that the room can be told why not.
PLAYERS = {
    n: Command(f"players_{n}", f"{word} players", str(n), cues=phrasings.head_count(n)).or_say(
        word, f"{word} of us", f"{word} people", f"there are {word} of us", f"we are {word}"
    )
    for n, word in enumerate(map(spelled, range(2, 10)), 2)
}
NAME_PLAYERS = Command("name_players", "name the players", "0", cues=phrasings.NAME_PLAYERS)
MORE_CARDS = Command("more_cards", "bigger piles", "+", repeats=True, cues=phrasings.MORE_CARDS)
FEWER_CARDS = Command("fewer_cards", "smaller piles", "-", repeats=True, cues=phrasings.FEWER_CARDS)
FLIP_TILES = tuple(Command(f"flip_{n}", f"flip tile {spelled(n)}", str(n)) for n in range(1, 8))

PASS_THE_CARD = Command(
    "pass_the_card", "pass the card", "ArrowRight", amid=True, cues=phrasings.PASS_THE_CARD
)
# Only on its own: it turns up in clues.
PASS = Command("pass", "pass", early=True, cues=phrasings.PASS)
AWARD = Command("award", "award the card", "+", amid=True, cues=phrasings.AWARD)
REPLACE = Command(
    "replace",
    "deal another one",
    "Delete",
    ("remove from play",),
    amid=True,
    cues=phrasings.REPLACE,
)
# In a challenge the other game's words do too, so that a room learns one set of rulings.
AWARD_RULING = replace(AWARD, also=("count the answer",), cues=phrasings.AWARD_RULING)

IN_A_ROUND = (CHALLENGE, PAUSE, PASS_THE_CARD, PASS, AWARD)


def clue_phrases() -> tuple[str, ...]:
    """What is listened for while the clock runs."""
    return phrases_of(IN_A_ROUND)
