"""What can be said at game night, besides the party's commands and those of the boxes."""

from loudlib._party.kit import Command, spelled

PLAY = Command(
    "play_night", "game night", "3", ("play game night", "games night"), meanings=("play_night",)
)
_ALSO = {30: ("half an hour",), 60: ("an hour", "one hour"), 90: ("an hour and a half",)}
LENGTHS = {
    minutes: Command(f"minutes_{minutes}", f"{spelled(minutes)} minutes", str(key)).or_say(
        *_ALSO.get(minutes, ())
    )
    for key, minutes in enumerate((15, 20, 30, 45, 60, 90), 1)
}
MINUTES = Command("minutes", "minutes to play", meanings=("minutes",))
ONE_ROUND = Command("one_round", "one round", meanings=("one_round",))
CATEGORY = Command("category", "pick a category", meanings=("category",))
KEEPSAKES = Command("keepsakes", "save the keepsakes", "+", ("keepsakes",), meanings=("keepsakes",))
