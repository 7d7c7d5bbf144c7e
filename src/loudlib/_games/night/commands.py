"""What can be said at game night, besides the party's commands and those of the boxes."""

from loudlib._games.night.rules.state import LEAST_MINUTES, MOST_MINUTES
from loudlib._party.kit import Command, spelled

PLAY = Command(
    "play_night", "game night", "3", ("play game night", "games night"), meanings=("play_night",)
)
_ALSO = {30: ("half an hour",), 60: ("an hour", "one hour"), 90: ("an hour and a half",)}
USUAL_LENGTHS = (15, 20, 30, 45, 60, 90)
LENGTHS = {
    n: Command(
        f"minutes_{n}",
        f"{spelled(n)} minutes",
        str(USUAL_LENGTHS.index(n) + 1) if n in USUAL_LENGTHS else "",
        (spelled(n), f"we've got {spelled(n)} minutes", *_ALSO.get(n, ())),
    )
    for n in range(LEAST_MINUTES, MOST_MINUTES + 1, 5)
}
MINUTES = Command("minutes", "minutes to play", meanings=("minutes",))
ONE_ROUND = Command("one_round", "one round", meanings=("one_round",))
OTHER_ROUND = Command(
    "other_round", "skip this round", "ArrowRight", meanings=("other_round",), costly=True
)
LAST_ROUND = Command(
    "last_round", "go to the final", meanings=("last_round",), question="Go to the final now?"
)
TIME_LEFT = Command("time_left", "how long is left", meanings=("time_left",))
CATEGORY = Command("category", "pick a category", meanings=("category",))
KEEPSAKES = Command("keepsakes", "save the keepsakes", "+", ("keepsakes",), meanings=("keepsakes",))
