"""What is made of a phrase while a secret word is live."""

from dataclasses import dataclass
from itertools import dropwhile
from textwrap import wrap
from typing import Literal

from loudlib._words.category import Answer, Category
from loudlib._words.language import FUNCTION_WORDS, is_word
from loudlib._words.matcher import LONGEST_PHRASE, TOO_LONG, Matcher
from loudlib._words.roots import same_root
from loudlib._words.spelling import words


@dataclass(frozen=True)
class Ruling:
    verdict: Literal["accepted", "same_root", "unknown"]
    reason: str
    word: str = ""  # the name that was guessed, or the word that shares a root


class Secret:
    """A word to be guessed, under each of its names."""

    def __init__(self, *names: str) -> None:
        self._names = names
        self._matcher = Matcher(Category("", "", (Answer(names),)))

    def is_in(self, text: str) -> bool:
        """Whether somebody who heard this would have heard the word, or its sound."""
        pieces = (*wrap(text, LONGEST_PHRASE), *filter(is_word, words(text)))
        return any(map(self._matcher.find, pieces))

    def judge(self, text: str) -> Ruling:
        """The word counts wherever it is said: "is it not a carpet" is a guess."""
        if len(text) > LONGEST_PHRASE:
            return Ruling("unknown", TOO_LONG)
        # A sound-alike is found only on its own, and "is it flower" is no less a guess at flour.
        guess = " ".join(dropwhile(FUNCTION_WORDS.__contains__, words(text)))
        if found := self._matcher.find(text) or self._matcher.find(guess):
            return Ruling("accepted", found[0].reason, found[0].form)
        for word in words(text):
            for name in self._names:
                if word not in FUNCTION_WORDS and same_root(word, name):
                    return Ruling("same_root", f"{word} shares a root with {name}", word)
        return Ruling("unknown", "not the word")
