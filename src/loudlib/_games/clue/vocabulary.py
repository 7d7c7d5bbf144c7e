"""What the engine listens for while a word is live."""

from collections.abc import Iterable
from dataclasses import replace

from loudlib._games.clue.commands import IN_A_ROUND
from loudlib._games.clue.deck import clue_words
from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._party.kit import Rehearsal
from loudlib._words.secret import Secret


def all_cards(extra: Iterable[str] = ()) -> Vocabulary:
    """Never fewer than the shipped words: an engine told of one word hears it everywhere."""
    shipped = (clue.word for clue in clue_words())
    return Vocabulary(answers=tuple(dict.fromkeys((*shipped, *extra))))


def awaiting(cards: Vocabulary, word: str) -> Vocabulary:
    return replace(cards, awaited=word)


def rehearse(word: str, lit: str) -> Rehearsal:
    secret = Secret(word)

    def catches(heard: Heard) -> list[tuple[str, bool]]:
        caught = secret.judge(heard.text).verdict == "accepted"
        return [(word, heard.doubtful or not heard.listed)] if caught else []

    return Rehearsal(awaiting(all_cards([word]), word), IN_A_ROUND, catches, guesser=1)
