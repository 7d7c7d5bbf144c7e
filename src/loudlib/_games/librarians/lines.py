"""What the announcer says in Really Loud Librarians."""

from loudlib._party.kit import Line

LESSON_TEAMS = Line("Split into two teams. You take turns against the clock.")
LESSON_LETTERS = Line("Shout things that fit the category and start with a lit letter.")
LESSON_CHAIN = Line("Each word moves you along. The third letter moves you furthest.")
LESSON_TILES = Line(
    "The team that gets further scores a point, plus one for each bonus tile it hit."
)
LESSON_CHALLENGE = Line("If I miss a word, say it again. If I get it wrong, shout challenge.")
LESSON_PRACTICE = Line("Try it! Shout an animal that starts with L, S or K.")

_READY, _OBJECT = ("ready", ""), ("challenge", "ready")
YOU_GO_FIRST = Line(
    "{team} first. Ready?",
    variants=("{team} to begin. Ready?", "{team}, you open. Ready?"),
    replies=_READY,
)
SOLO = Line("You against {rival}.", urgent=True)
TWO_TEAMS = Line("Two teams.", urgent=True)
WHICH_CATEGORY = Line("What is your category?")
WHICH_OF = Line("Which one, {team}?", urgent=True)
PICKED = Line("{title} for {team}.", urgent=True)
PICK_TOO = Line("And {team}?")
TAKEN_BACK = Line("Taken back.", urgent=True)
READY = Line("Ready?", replies=_READY)
FROM_THE_NEXT_ROUND = Line("From the next round.")
WHICH_TEAM = Line("What is the {which} team called?")

SCORE = Line("{teams[0]}, {scores[0]}. {teams[1]}, {scores[1]}. {mark}")
LEADING = Line(
    "{team} ahead, {high} to {low}.",
    variants=(
        "{high} to {low}, for {team}.",
        "{team} in front, {high} to {low}.",
        "{team} on top, {high} to {low}.",
        "Advantage {team}, {high} to {low}.",
    ),
)
NEW_LEADER = Line(
    "A new leader! {team}, {high} to {low}.",
    variants=(
        "Plot twist! {team}, {high} to {low}.",
        "The lead changes hands. {high} to {low}.",
        "And now it's {team}, {high} to {low}.",
    ),
)
COMEBACK = Line(
    "A comeback! {team}, {high} to {low}.",
    variants=(
        "Back from the dead! {team}, {high} to {low}.",
        "Look who's back. {team}, {high} to {low}.",
    ),
)
NEARLY_WON = Line(
    "{team} nearly there, {high} to {low}.",
    variants=("Last chapter? {team}, {high} to {low}.", "Quiet is near. {team}, {high} to {low}."),
)
CAUGHT_UP = Line(
    "All square at {points}!",
    variants=("Level at {points}. How tidy.", "{points} each. We'll be here all night."),
)
STILL_LEVEL = Line(
    "Still level at {points}.", variants=("{points} each, as before.", "No change. {points} each.")
)
ROUND = Line("Round {round}.", talk="chatty")
NEW_TILE = Line(
    "New bonus letter: {letter}.",
    variants=("A bonus on: {letter}.", "New tile: {letter}.", "Bonus letter: {letter}."),
)
CATEGORY = Line("{title}!")
LIT_LETTERS = Line("{letters}.")
BONUS = Line("Bonus!", variants=("A token!", "Bonus tile!"), talk="normal")
LAP = Line("A whole lap!", variants=("Full circle!", "Right round!"), talk="chatty")
STUCK = Line("Stuck? You can move on.", talk="normal")
STRUCK = Line("Out goes {word}.", talk="normal", urgent=True)

MARK_SET = Line(
    "{spaces} to beat.",
    variants=("{spaces}, noted.", "That's {spaces}.", "{spaces} to chase.", "I count {spaces}."),
)
TIE = Line(
    "A tie! Nobody scores.",
    variants=(
        "A tie. All that noise for nothing.",
        "A tie. You could have just whispered.",
        "A tie. No points, and no peace.",
        "A tie. Equally loud, equally pointless.",
    ),
)
ROUND_WON = Line(
    "{points} to {team}!",
    variants=(
        "{points} for {name}.",
        "{name}, {points}.",
        "That's {points}, {name}.",
        "{name}, have {points}.",
        "{points}, stamped for {name}.",
    ),
)
WOULD_WIN = Line(
    "That would win it. Any objections?",
    variants=("That would settle it. Any objections?", "That would end it. Any complaints?"),
    replies=_OBJECT,
)
RIVAL_NEXT = Line(
    "Ready to watch your rival?",
    variants=("Ready for your rival?", "Your rival awaits. Ready?"),
    talk="normal",
    replies=_READY,
)
TEAM_NEXT = Line(
    "Ready, {team}?",
    variants=(
        "Ready, {name}?",
        "{name}, all set?",
        "Shall we, {name}?",
        "You're up, {name}. Ready?",
    ),
    talk="normal",
    replies=_READY,
)
VICTORY = Line(
    "Victory for {team}!",
    variants=("The game goes to {team}!", "A happy ending for {team}!", "All hail {team}!"),
)
