"""The librarian's asides in Really Loud Librarians. She would like some quiet."""

from loudlib._party.kit import remark

RECORD = remark(
    "A house record. How noisy.",
    "A record. I shall file it.",
    "A record! I felt the shelves move.",
    "That's a record. Don't gloat.",
    "A new record, I regret to say.",
)
ROUT = remark(
    "That was hardly polite.",
    "I'll file that under tragedy.",
    "Do leave them some dignity.",
    "Self help is upstairs.",
    "I had to look away.",
    "That belongs in true crime.",
    "Not so much a contest as a lecture.",
    "Please weep quietly.",
)
CLOSE = remark(
    "By the width of a page.",
    "I nearly dropped my stamp.",
    "Close. I almost gasped.",
    "Just by a comma.",
    "A thriller. How vulgar.",
    "I had to fetch my glasses.",
    "All that noise, for so little.",
    "A bookmark between them.",
)
BEST_WORD = remark(
    "{word}! Somebody reads.",
    "{word}. Show off.",
    "{word}. I rather liked that.",
    "{word}! Now spell it.",
    "{word}. Lovely, if whispered.",
    "{word}! Such syllables.",
    "{word}. I may have that framed.",
    "{word}. Who taught you that?",
    "{word}! At that volume.",
    "{word}. A fine long word.",
)
BLANK = remark(
    "Not one word. Bliss.",
    "My ideal visitors.",
    "A blank page. So restful.",
    "Best turn I ever heard.",
)
SLOW = remark(
    "More of a short story.",
    "A slim volume.",
    "We do lend dictionaries.",
    "Almost peaceful. Thank you.",
    "I've read longer receipts.",
    "Brief. I like brief.",
)
FAST = remark(
    "This is a library!",
    "My poor ears.",
    "They heard that in the basement.",
    "You've woken the poets.",
    "No running in the aisles.",
    "There goes my tea.",
    "I trained for years for this.",
    "Do you people never breathe?",
)

WON_FROM_BEHIND = remark(
    "And from so far behind. I love a twist.",
    "What a comeback. Long overdue, too.",
    "A comeback! I had already shelved them.",
)
WON_NARROWLY = remark(
    "Right down to the last page.",
    "So close that I forgot to shush you.",
    "A narrow win, at a very wide volume.",
)
WON_EASILY = remark(
    "A rout. {loser}, the picture books are by the door.",
    "A rout. {loser}, thank you for keeping it down.",
    "That was a rout. I have seen fairer fights with a shredder.",
)
WON = remark(
    "Please celebrate in a whisper.",
    "Your prize is that I say nothing to the manager.",
    "Glory is due back in three weeks.",
    "I would clap, but one of us has standards.",
)
