"""What the announcer says in Shout the Clue. The Decoder cannot see, so all they need is said."""

from loudlib._party.kit import Line

_READY = ("ready", "")
LESSON_DECODER = Line(
    "You all play together. One of you, the Decoder, sits beside the laptop, facing the room."
)
LESSON_CLUES = Line("The rest see a word and shout clues, all at once. Never say the word itself.")
LESSON_CONSTRAINTS = Line("Each of you has a rule that your clues must keep to.")
LESSON_FIASCO = Line("Each word you miss drops the token towards the bomb.")
LESSON_CHALLENGE = Line("If someone cheats, or I get it wrong, shout challenge.")
LESSON_TURN_AWAY = Line("Try it! Pick a Decoder. Decoder, sit beside the laptop, facing the room.")
LESSON_PRACTICE = Line("Everyone else, shout clues for this word.")

HOW_MANY = Line("How many of you are playing?")
SEATS = Line("Number yourselves clockwise. Ready?", replies=_READY)
WHO_SITS_OUT = Line("Who sits out? I need {names}.", ("Who sits out?",))
WHO_PLAYS = Line("Who is playing? I need {names}.", ("Who is playing?",))
SITTING_OUT = Line("Sitting out: {names}. Say {how} to change that.", ("Some sit out.",))
SEATED = Line("{name} takes seat {seat}.", ("Noted.",))
WORDS = Line("{words}.", ("Done.",))
NO_HARDER = Line("I have no harder words. Flip some tiles instead.", ("No harder ones.",))
THEMES = Line("I have {themes}.", ("They are on the screen.",))
OWN_WORDS = Line("Your own words have no themes.")
SWAPPED = Line("New rules. Read yours.", ("Swapped.",))
ROUND_LENGTH = Line("Rounds of {seconds} seconds.", ("{seconds} it is.",))
WHICH_NAME = Line("Player {seat}, what is your name?")

YOU_DECODE = Line(
    "{decoder}, you are the Decoder. Sit beside the laptop, facing the room.",
    ("{decoder} guesses first. Come next to me, with your back to the screen.", "{decoder} first!"),
)
NEXT_DECODER = Line(
    "{decoder}, by the laptop. Tell me when you're ready.",
    ("{decoder} guesses next.",),
    (
        "{decoder}, the hot seat. Ready?",
        "{decoder}, come to my desk. All set?",
        "{decoder}, next to me, please. Ready?",
    ),
    replies=_READY,
)
HOW_TO_PASS = Line("Shout your guesses, or pass.")
READ_YOUR_RULE = Line(
    "Everyone else, read your rule. {decoder}, are you ready?",
    ("{decoder}, all set?",),
    talk="normal",
    replies=_READY,
)
TO_BEAT = Line("Your record is {record}.", talk="normal")
CARDS = Line("{decoder}, no peeking! {cards} to guess.", ("{cards} in all.",))
BACK_TO_IT = Line("{decoder}, no peeking! {left} left.", ("{decoder}, look away!",))
CAUGHT = Line("{word}!", urgent=True)
LEFT = Line("{left} left.", ("{left} more.",))
LAST_ONE = Line("That's the last one.", ("No others remain.",), urgent=True)
STRUCK = Line("{card} is out.", ("Struck.",), urgent=True)
REPLACED = Line("{card} is replaced.", ("Swapped.",), urgent=True)
LEFT_OUT = Line("{card} is left out, with no card to replace it.", ("Gone.",), urgent=True)

SCORE = Line("{notches} from the bomb.", ("{notches} to spare.",))
NO_NOTCHES = Line("The token has reached the bomb.", ("Nothing to spare.",))
CLEAN_SWEEP = Line(
    "You got them all!",
    variants=("Every one!", "A clean sweep!", "All returned on time!", "The whole shelf!"),
)
TOKEN_DROPS = Line(
    "{guessed} guessed. The token drops {notches}.",
    variants=(
        "{guessed} guessed. Down {notches}.",
        "You got {guessed}. That costs {notches}.",
        "{guessed} right. The fine is {notches}.",
        "{guessed} guessed. {notches} nearer the bomb.",
    ),
)
TURN_ROUND = Line("You may look now!", variants=("Eyes front.", "Have a look."), talk="normal")
OBJECTIONS = Line(
    "Any objections?", variants=("Any complaints?",), talk="normal", replies=("challenge", "ready")
)
WHO_WAS_BEST = Line("Whose was the best performance?", ("Who was best?",), talk="normal")
NAME_THE_BEST = Line("Who? Say, star for, and their name.", ("Who gets the star?",))
STAR = Line("A star for {name}!", ("Bravo, {name}!",), ("Bravo, {name}!", "{name}, take a bow."))
BEST_PERFORMANCE = Line("Best performance: {name}, with {part}!", ("Bravo, {name}!",))
NEXT_LEVEL = Line("Play again, or try the next level?")
WON = Line(
    "Victory! The bomb never went off.", variants=("Victory! No bang.", "You win! The bomb sulks.")
)
LOST = Line("Boom! What a fiasco.", variants=("Boom! In a library!", "Boom! Oh, my shelves."))
