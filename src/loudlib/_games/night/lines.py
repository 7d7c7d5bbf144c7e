"""What the announcer says at game night. Each kind of round has more in its folder."""

from loudlib._party.kit import Line, remark

_READY = ("ready", "")
HOW_LONG = Line("How long have you got?")
WHICH_ROUND = Line("Which round? They are along the bottom.", urgent=True)
LENGTH = Line("{minutes} minutes. That's about {rounds}.")
TIME_LEFT = Line("{minutes} left. That's {rounds}.", urgent=True)
SETS_THE_TURNS = Line("That is for the boxes. Tonight, the programme decides.")
FROM_THE_NEXT_ROUND = Line("From the next round.")

ROUND = Line("Round {round}: {title}.", ("Next up.",), ("Next on the shelf: {title}.",))
THE_FINAL = Line("The final: {title}!", ("The last one!",))
FINAL_STAYS = Line("The final decides the night. To put it off, say how long you've got.")
ONLY_ROUND = Line("{title}.")
PICK = Line(
    "{who}, pick a category.",
    ("Pick one.",),
    ("{who}, you're behind, so you choose.", "Your pick, {who}.", "{who}, choose wisely."),
)
GOES_FIRST = Line("{team} first. Ready?", ("Ready?",), ("{team} to begin. Ready?",), replies=_READY)
GOES_NEXT = Line(
    "Ready, {team}?",
    ("Ready?",),
    ("{team}, all set?", "You're up, {team}. Ready?", "Shall we, {team}?"),
    replies=_READY,
)
CATEGORY = Line("{title}!")

TO_BEAT = Line("{points} to beat.", variants=("That's {points}.", "I count {points}."))
ROUND_WON = Line(
    "{team} take it! With {prize} for the win, {high} to {low}.",
    variants=("That one goes to {team}, and {prize} more for winning: {high} to {low}.",),
)
ROUND_TIED = Line("A tie! {points} each.", variants=("{points} each. How tidy.",))
A_TORRENT = remark("I could hardly stamp them fast enough.", "Do breathe.", "My poor ears.")
NEW_LEADER = Line("A new leader!", variants=("Plot twist!", "The lead changes hands."))
LEADING = Line(
    "Tonight, {team} lead by {gap}.",
    variants=("Overall, {team} by {gap}.", "{team} are {gap} ahead tonight."),
)
LEVEL = Line("The night is all square.")
ONWARD = Line("Ready for more?", variants=("Shall we go on?", "Ready?"), replies=_READY)
WOULD_WIN = Line("Any objections?", variants=("Any complaints?",), replies=("challenge", "ready"))
SCORE = Line("{teams[0]}, {scores[0]}. {teams[1]}, {scores[1]}.")

NIGHT_WON = Line("The night goes to {team}!")
ONLY_ROUND_WON = Line("Victory for {team}!")
DRAWN = Line("A dead heat!")
TURNED = remark("Stolen at the door. I saw nothing.", "From behind, and look at you.")
CAME_BACK = remark("A slow start, and look at you.", "I do like a comeback.")
HELD = remark("In front, and stayed there.", "No surprises. I do like that.")
AWARD = Line("{label}: {who}, {feat}.", talk="normal")
KEPT = Line("{what} in your {parent} folder, under {folder}.", urgent=True)
