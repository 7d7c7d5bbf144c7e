"""The referee: what was heard, judged against one category. Play, `judge` and `listen` share it."""

import math
from dataclasses import dataclass
from typing import Protocol

from loudlib._words.category import Category
from loudlib._words.decency import is_barred, without_rude_words
from loudlib._words.gibberish import is_gibberish
from loudlib._words.kinds import kinds_of
from loudlib._words.language import (
    AFTERTHOUGHTS,
    FILLERS,
    FUNCTION_WORDS,
    HESITATIONS,
    OUTBURSTS,
    is_word,
    without_lead_in,
)
from loudlib._words.matcher import Match, Matcher
from loudlib._words.plurals import key, stem
from loudlib._words.spelling import ARTICLES, bare_words, letter_of, words

UNCLEAR = "???"
_MOST_WORDS = 7  # anything longer is a sentence
_MOST_MISHEARD = 2  # "owl" may come as "oh well", but three small words are talk
# In seconds.
_LONGEST_MUMBLE = 1.5
_SAME_BREATH = 0.12
_AGAIN = 4.0
# The small words of titles. Other function words ("you", "is", "what") is mostly found in talk.
_LINKS = ARTICLES | frozenset(
    """and or of at by for from in into off on out over to up down with new one two all""".split()
)
_URGINGS = frozenset(
    "come on,hang on,hold on,hurry up,shut up,speak up,calm down,slow down,good one,nice one,"
    "another one,next one,no way,out of time,out of ideas".split(",")
)


class Phrase(Protocol):
    """Speech as an engine reports it."""

    @property
    def text(self) -> str: ...
    @property
    def start(self) -> float: ...
    @property
    def end(self) -> float: ...
    @property
    def listed(self) -> bool: ...
    @property
    def doubtful(self) -> bool: ...
    @property
    def alone(self) -> bool: ...


@dataclass(frozen=True)
class Call:
    """`answer` is empty if the word does not fit. Whether its letter is lit is for the rules."""

    said: str
    answer: str
    letter: str
    reason: str
    doubtful: bool = False
    guess: str = ""  # at an unclear word: too likely to be nonsense to show


class Referee:
    def __init__(self, category: Category, honour: bool = False, kids: bool = False) -> None:
        self.category = category
        self.honour, self._kids = honour, kids
        self._matcher = Matcher(category)
        self._last: Phrase | None = None  # if it was speech that is not on the list

    def judge(self, heard: Phrase, typed: bool = False) -> list[Call]:
        """Talk gives none, so that the screen shows only what was meant as an answer."""
        if self.bars(heard.text):  # an answer that is sworn at is still an answer
            matches = self._matcher.meant(without_rude_words(heard.text)) if heard.listed else []
            return [_call(match, heard.doubtful) for match in matches]
        return [call for call in self._calls(heard, typed) if not self.bars(call.said)]

    def bars(self, text: str) -> bool:
        """Whether it is too rude to count or be shown. What the list itself holds is not."""
        return is_barred(text, self._kids) and not any(
            is_barred(match.form, self._kids) for match in self._matcher.find(text)
        )

    def _calls(self, heard: Phrase, typed: bool) -> list[Call]:
        last, self._last = self._last, None if typed or heard.listed else heard
        pause = heard.start - last.end if last else math.inf
        if last and heard.listed and pause < _SAME_BREATH:
            # An engine reports "not snow" and "Kevin Bacon" in two pieces.
            phrase = f"{last.text} {heard.text}"
            if not self._matcher.meant(phrase):
                return [unclear(phrase)]
        return self._judge(heard, typed, last.text if last and pause < _AGAIN else "")

    def _judge(self, heard: Phrase, typed: bool, before: str) -> list[Call]:
        # Nobody types a hesitation, so "Like a Boss" is L.
        said = bare_words(heard.text) if typed and self.honour else _trimmed(heard.text)
        if self.honour and not heard.alone:
            return []
        whole = self._whole(said)
        sure = typed or (key(heard.text) == key(before) and not _is_an_outburst(said))
        if self.honour and said and not whole and (call := _on_honour(heard, said, sure)):
            return [call]
        if heard.listed and (matches := self._matcher.meant(heard.text)):
            return [_call(match, heard.doubtful) for match in matches]
        if typed or (heard.alone and is_a_name(heard.text)):
            # The engine has weighed the list and said no, so its guess is worth only a question.
            if whole:
                return [_call(whole, doubtful=not self.honour)]
            text = " ".join(said) or heard.text
            if typed or self.can_spell(text, heard.doubtful, before):
                return [Call(text, "", letter_of(text), "not on my list")]
            return [unclear(text)]
        short = len(said) <= _MOST_MISHEARD and heard.end - heard.start < _LONGEST_MUMBLE
        talk = " ".join(said) in OUTBURSTS | _URGINGS | HESITATIONS
        return [unclear(heard.text)] if heard.alone and short and not talk else []

    def can_spell(self, text: str, doubtful: bool, before: str = "") -> bool:
        """Whether an engine's spelling may be shown as what was said: "loves camps" may not."""
        said = bare_words(text)
        known = (len(said) == 1 and is_word(said[0])) or bool(kinds_of(text))
        return (known and not doubtful) or key(text) == key(before) or self._whole(said) is not None

    def offered(self, sentence: str) -> str:
        """The word in a reply to "what was it?", or nothing if the reply is only talk."""
        said = _trimmed(without_lead_in(sentence))
        if said[: len(said) // 2] * 2 == said:  # said twice, to be clear
            said = said[: len(said) // 2]
        return " ".join(said) if is_a_name(" ".join(said)) or self._whole(said) else ""

    def name(self, text: str) -> tuple[str, str]:
        """What the room says a word was, as a form and the answer that it is a name for."""
        match = self._whole(bare_words(text))
        return (match.form, match.answer.name) if match else (text, text)

    def _whole(self, said: tuple[str, ...]) -> Match | None:
        """The answer that all of it is, rather than holds."""
        return next((m for m in self._matcher.find(" ".join(said)) if m.length == len(said)), None)


def _call(match: Match, doubtful: bool) -> Call:
    answer = "" if match.refused else match.answer.name
    return Call(match.form, answer, match.letter, match.reason, doubtful)


def _trimmed(text: str) -> tuple[str, ...]:
    said = words(text)
    while len(said) > 1 and said[0] in FILLERS | ARTICLES:
        said = said[1:]
    return said


def unclear(guess: str = "") -> Call:
    return Call(UNCLEAR, "", "", "I didn't catch that", guess=guess)


def _on_honour(heard: Phrase, said: tuple[str, ...], sure: bool) -> Call | None:
    """What may be talk or a mishearing counts only when `sure`: typed, or said twice."""
    name = is_a_name(heard.text) or _in_title_case(heard.text)
    sentence = (
        len(said) > _MOST_WORDS or said[0] in FUNCTION_WORDS - _LINKS or _is_an_outburst(said)
    )
    if sentence and not (sure or name):
        return None
    if not heard.text.isupper() and any(map(is_gibberish, said)):
        return (
            Call(" ".join(said), "", letter_of(said[0]), "not a word that I know") if sure else None
        )
    doubtful = not sure and (heard.doubtful or not (name and all(map(is_word, said))))
    answer = " ".join(map(stem, said))
    return Call(" ".join(said), answer, letter_of(said[0]), "on your honour", doubtful)


def is_a_name(text: str) -> bool:
    """As "owl", "Inside Out" or "Lord of the Rings" is, and "pass me a beer" is not."""
    said = _trimmed(text)
    if not 0 < len(said) <= _MOST_WORDS or _is_an_outburst(said):
        return False
    return (FUNCTION_WORDS - _LINKS).isdisjoint(said) and said[-1] not in ARTICLES | {
        "of",
        "and",
        "or",
    }


def _is_an_outburst(said: tuple[str, ...]) -> bool:
    return " ".join(said) in OUTBURSTS | _URGINGS or (AFTERTHOUGHTS | FUNCTION_WORDS).issuperset(
        said
    )


def _in_title_case(text: str) -> bool:
    """An engine that knows "Catch Me If You Can" writes it so."""
    large = [word for word in text.strip(".!?").split() if word.lower() not in _LINKS]
    return len(large) > 1 and all(word.isalpha() and word.istitle() for word in large)
