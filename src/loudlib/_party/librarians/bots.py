"""How a simulated team thinks of answers, for solo play and the demo."""

from collections.abc import Collection
from random import Random

from loudlib._words.category import Answer, Category
from loudlib._words.spelling import letter_of

# A strength's name, and the mean seconds that it needs for a word.
RIVALS = {1: ("sleepy", 11.0), 2: ("keen", 6.5), 3: ("fearsome", 4.0)}


def think_of(
    category: Category, letters: Collection[str], used: Collection[str], random: Random
) -> Answer | None:
    fitting = [a for a in category.answers if letter_of(a.name) in letters and a.name not in used]
    everyday = [answer for answer in fitting if answer.everyday]
    return random.choice(everyday or fitting) if fitting else None
