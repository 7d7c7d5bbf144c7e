"""What the announcer says in the scenes that every game shares."""

from loudlib._party.announcing import Line

WELCOME = Line(
    "Which game? Shout its name, if you must.",
    variants=(
        "Which game? Since you are still here.",
        "Pick a game. I had just found my page.",
        "Pick a game. Nobody ever asks for a book.",
        "Which game? That was a lovely silence.",
    ),
)
WELCOME_BACK = Line("There is a game to finish. Shall we?", replies=("carry_on", ""))
SAVED_GAME = Line("{progress}.", urgent=True)
SOUND_CHECK = Line("Sound check! Shout each word on the screen.")
LOUD_AND_CLEAR = Line("Loud and clear. Unfortunately.", urgent=True)
WORDS_HEARD = Line("I caught {heard} of {of}.", urgent=True)
TURNED_DOWN = Line("Is this better?", urgent=True)
USE_THE_KNOB = Line("This is my quietest. Use the speaker's own control.", urgent=True)
FULL_SCREEN = Line("That takes a click: the square at the bottom right. Keep the laptop near you.")
FETCH_ENGINE = Line("Download {engine}? It is {megabytes} megabytes.")
FETCHING_ENGINE = Line("Fetching {engine}. Play on, and I will change over when it is here.")
CHANGING_ENGINE = Line("Changing to {engine}.", urgent=True)
WELL_PRACTISED = Line("That's how it's done!", variants=("I certainly heard that.",), urgent=True)
OPTION_IS = Line("{value}.", urgent=True)
FROM_THE_NEXT_GAME = Line("From the next game.")
THIS_GAME = Line("This is {title}.")
IS_IT = Line("{name}?", urgent=True)
SPELL_IT = Line("Spell it for me.", urgent=True)
PICK_FIRST = Line("Pick a game, and I will explain it.", urgent=True)
TROUBLE = Line("{cause}", urgent=True)

TIME_CALLS = {
    60: Line("One minute.", ("Sixty to go.",), ("Sixty seconds.", "A minute left.")),
    30: Line("Thirty seconds.", ("Thirty to go.",), ("Half a minute.", "Thirty remain.")),
    10: Line("Ten seconds!", ("Nearly over!",), ("Last ten!", "Final ten!")),
}
TIME_UP = Line(
    "Time's up!",
    ("Stop!",),
    (
        "Quiet, please!",
        "Silence!",
        "That will do!",
        "Hush now!",
        "Time!",
        "Voices down!",
        "At last!",
    ),
    urgent=True,
)
PAUSED = Line("Paused. {cause}", ("Paused.", "Hold everything."))

CLOCK_STOPPED = Line("Clock stopped.", ("Hold everything.",))
UNDONE = Line("Ruling undone.", ("Taken back.",), urgent=True)
WHICH_WORD = Line("Say the word once more, clearly.", urgent=True)
WHICH_LETTER = Line("I missed it again. Which letter did it start with?", urgent=True)
LETTER_AGAIN = Line("Just the letter, please. Which did it start with?", urgent=True)
NOT_LIT = Line("{letter} was not lit. Name another letter, or let it stand.", urgent=True)
RULING_UNFIT = Line(
    "That can't apply here. Which one do you mean?", ("Not possible.",), urgent=True
)
AWAITING_RULING = Line("Does it stand?", talk="normal", replies=("stand", ""))

NEW_RECORD = Line(
    "A house record. {label}: {text}.",
    variants=("One for the archives. {label}: {text}.", "A record, in ink. {label}: {text}."),
    talk="normal",
)
TALLY = Line(
    "Games tonight: {wins}",
    variants=("According to my ledger: {wins}", "The evening so far: {wins}"),
    talk="normal",
)
LOUDEST = Line(
    "I kept the evidence. The loudest:",
    variants=("For the noise complaint, the loudest:", "This one cracked a window. The loudest:"),
    talk="normal",
)
LONGEST = Line(
    "The longest word:",
    variants=("The longest, in one breath:", "The most letters, at least:"),
    talk="normal",
)
ON_THE_BUZZER = Line(
    "And on the buzzer:",
    variants=("And very nearly overdue:", "And as I was locking up:"),
    talk="normal",
)
WHAT_NEXT = Line(
    "A rematch?",
    variants=("Another, I suppose?", "A rematch, or may I read?", "Same again?"),
    talk="normal",
    replies=("rematch", ""),
)
BEST_MOMENT = Line("{label}: {text}.", talk="chatty")
KEEP_RULINGS = Line("Keep your rulings for next time?")
GOODBYE = Line("The library is closed. Do leave quietly.", talk="normal")

WHO_IS_HERE = Line("Call out your names, or how many you are. Then say ready.")
THE_TEAMS = Line("Anybody else? If not, say ready.")
WHO_ARRIVED = Line("Who is joining us?")
NAME_AGAIN = Line("Say that name again, or spell it.")
WHICH_OF_THEM = Line("Those names sound alike. Which one? Say the number.")
WHO_LEFT = Line("Who is leaving?")
WHO_SWAPS = Line("Who is changing teams?")
WHO_SWAPS_SEATS = Line("Who is changing seats?")
SWAPS_WITH = Line("Who changes seats with {name}?", ("With whom?",))
SEATS_SWAPPED = Line("{names} change places.", ("Noted.",))
NEW_NAME = Line("What shall I call {name}?", ("What is the new name?",))
RENAMED = Line("{name} it is.", ("Noted.",))
FOR_WHOM = Line("Who is it for? Say their names, or a team.")
JOINS = Line("{name} joins {team}.", ("Noted.",), ("{name}, you're with {team}.",))
HERE_ALREADY = Line("I have {name} already.", ("Noted.",))
FAREWELL = Line("Goodbye, {name}.", ("Noted.",), ("{name} has checked out.",))
HEAD_COUNT = Line("{count} of you.", urgent=True)
SHUFFLED = Line("Shuffled. No complaints, please.", variants=("New teams.",), urgent=True)
NO_HEAD_START = Line("No head start.", urgent=True)

SCAN_THE_CODE = Line("Point your phone's camera at the code.", ("Look here.",))
PHONES_WOULD_HELP = Line("I would hear you better through your phones.", talk="normal")
