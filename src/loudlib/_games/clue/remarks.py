"""The librarian's asides in Shout the Clue. She would like some quiet."""

from loudlib._party.kit import remark

RECORD = remark(
    "{word}, in record time.",
    "{word}! A house record.",
    "{word}. Never been quicker.",
)
QUICK = remark(
    "{word}, so soon? Suspicious.",
    "{word}! I'd barely sat down.",
    "{word}. That was quick.",
    "{word}! Do you read minds?",
    "{word}. Did you peek?",
    "{word}, just like that.",
)
ON_THE_BRINK = remark(
    "I'm moving the rare books.",
    "Is anyone else smelling smoke?",
    "I'll be under my desk.",
    "We are not insured for this.",
)
RECOVERED = remark(
    "A comeback. Who knew?",
    "So you can do it.",
    "Quite the plot twist.",
)
EARLY = remark(
    "Early, too. More quiet for me.",
    "With time to spare. Spend it silently.",
    "Efficient. Deafening, but efficient.",
    "If only you returned books so fast.",
)
BLANK = remark(
    "All that noise, for nothing.",
    "A mystery with no ending.",
    "Have you tried louder? Please don't.",
)
POOR = remark(
    "Communication is on the third floor.",
    "I understood them. Sadly.",
    "Something was lost in translation.",
    "Clear as a wet newspaper.",
    "Have you all met before?",
)
NEARLY = remark(
    "Someone tore out the last page.",
    "So close. So loud.",
    "One short of a full set.",
    "I'll waive the fine, this once.",
)

FLAWLESS = remark(
    "Not one word missed. I have nothing to complain of, and I hate it.",
    "Flawless. Now do it in a whisper.",
)
ESCAPED = remark(
    "By one notch. I have aged a whole volume.",
    "One notch to spare. I had already packed.",
)
WON = remark(
    "The library stands. My nerves do not.",
    "And still that was louder than the bomb.",
    "You may each have a bookmark.",
)
LOST_EARLY = remark(
    "I had hardly finished the preface.",
    "That was brief. There goes the poetry section.",
)
LOST = remark(
    "Well. At least it's quiet now.",
    "That is coming out of your late fees.",
    "Who is going to put all that back in order?",
)
