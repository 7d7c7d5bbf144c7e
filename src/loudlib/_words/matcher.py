"""Finding a category's answers in what was said.

At each word the longest answer wins. A stretch is tried exactly, then ignoring spaces, then as a
plural, then in another form, and as a sound-alike if it is all that was said. Near spellings come
last and only repair what is not a real word: by spelling alone Austria is closer to Australia than
mice is to mouse.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, islice, product

from rapidfuzz import fuzz, process

from loudlib._words.category import Answer, Category
from loudlib._words.forms import as_letters, respellings, swapped, verb_forms
from loudlib._words.language import FUNCTION_WORDS, is_word, sound_alikes
from loudlib._words.meaning import Meaning, is_bare
from loudlib._words.numerals import is_number, readings
from loudlib._words.plurals import key, singulars, stem
from loudlib._words.spelling import ARTICLES, bare_words, letter_of, words

LONGEST_PHRASE = 1000  # characters; nothing is found in a longer text
TOO_LONG = f"longer than {LONGEST_PHRASE:,} characters"

_NEAR_SCORE = 84
_NEAR_MARGIN = 6  # over the best other answer
_NEAR_LETTERS = 5
_MOST_WORDS = 12
_MOST_INITIALS = 5
_MOST_SOUNDINGS = 32
_PAUSE = re.compile(r"[,;:!?…—]+(?![0-9]{3})|(?<=\w\w)\.+(?=\s)|\s-+\s")

_Entry = tuple[Answer, str]  # an answer and one of its forms
_Words = tuple[str, ...]


@dataclass(frozen=True)
class Match:
    answer: Answer
    form: str  # the name that was said, as the list spells it
    reason: str
    refused: bool = False  # the house has ruled that it does not fit
    length: int = 0  # how many of the words said it took up

    @property
    def letter(self) -> str:
        return letter_of(self.form)


@dataclass(frozen=True)
class _Place:
    """A match, and the words on either side as far as a pause or another match."""

    match: Match
    before: _Words
    said: _Words
    after: _Words

    @property
    def misnumbered(self) -> bool:
        """A sequel counts as its first film, but "Henry the fifth" is not Henry VIII."""
        following = [word for word in self.after if word != "the"][:1]
        numbered = any(map(is_number, words(self.match.answer.name)[-1:]))
        return numbered and any(map(is_number, following))


class Matcher:
    def __init__(self, category: Category) -> None:
        self._exact: dict[_Words, _Entry] = {}
        self._joined: dict[str, _Entry] = {}
        self._singular: dict[str, _Entry] = {}
        self._initials: dict[str, _Entry] = {}
        self._near: dict[str, dict[str, _Entry]] = {}  # by first letter, which a repair must keep
        self._refused = {key(word) for word in category.refused}
        self._meaning = Meaning(category)
        ruled_out = (Answer((word,)) for word in category.refused)
        for answer in (*category.answers, *ruled_out):
            for form in answer.forms:
                if said := bare_words(form):
                    self._add(said, (answer, form))
        for answer in category.answers:
            for form in answer.forms:
                for said in readings(form):
                    self._exact.setdefault(said, (answer, form))
                    self._joined.setdefault("".join(said), (answer, form))
                if (pair := swapped(form)) and key(form) not in self._refused:
                    self._exact.setdefault(bare_words(pair), (answer, pair))
                if form.isupper() and 1 < len(letters := "".join(words(form))) <= _MOST_INITIALS:
                    self._initials.setdefault(letters, (answer, form))
        # One more than the longest form, since "ladybird" may come as "lady bird".
        longest = max(map(len, [*self._exact, *self._initials]), default=0)
        self._span = min(_MOST_WORDS, longest + 1)

    def find(self, text: str) -> list[Match]:
        """Every answer in the text, in the order said."""
        return [place.match for place in self._places(text)]

    def meant(self, text: str) -> list[Match]:
        """As `find`, without those that are denied, are part of something else, or are talk."""
        places = self._places(text)
        if len(places) == 2 and not places[0].after and not _PAUSE.search(text.rstrip("!?. ")):
            first, second = places
            if self._meaning.spoils(first.said, second.said, second.after):
                return []
        capitals = {word for token in text.split() if token.istitle() for word in words(token)}
        return [
            place.match
            for place in places
            if self._meaning.holds(place.before, place.said, place.after, capitals)
            and not place.misnumbered
        ]

    def _places(self, text: str) -> list[_Place]:
        if len(text) > LONGEST_PHRASE:
            return []
        clauses = [words(clause) for clause in _PAUSE.split(text)]
        said = tuple(word for clause in clauses for word in clause)
        pauses = [0, *accumulate(map(len, clauses))]
        found = []
        start = 0
        while start < len(said):
            opening = max(pause for pause in pauses if pause <= start)
            closing = min(pause for pause in pauses if pause > start)
            length, match = self._longest(said, start, said[opening:start], closing)
            if match:
                found.append((start, start + length, replace(match, length=length)))
            start += length
        stops = pauses + [stop for _, stop, _ in found]
        starts = pauses + [start for start, _, _ in found]
        return [
            _Place(
                match,
                said[max(at for at in stops if at <= start) : start],
                said[start:stop],
                said[stop : min(at for at in starts if at >= stop)],
            )
            for start, stop, match in found
        ]

    def _add(self, said: _Words, entry: _Entry) -> None:
        self._exact.setdefault(said, entry)
        self._joined.setdefault("".join(said), entry)
        for singular in _singular_keys(said):
            self._singular.setdefault(singular, entry)
        folded = _fold("".join(said))
        self._near.setdefault(folded[0], {}).setdefault(folded, entry)

    def _longest(
        self, said: _Words, start: int, before: _Words, pause: int
    ) -> tuple[int, Match | None]:
        lengths = range(min(self._span, len(said) - start), 0, -1)
        stretches = [said[start : start + length] for length in lengths]
        sure = None
        for stretch in stretches:
            bare = is_bare(before, said[start + len(stretch) : pause])
            if match := self._sure(stretch, len(said) == 1, bare):
                sure = stretch, match
                break
        for stretch in stretches:
            if sure and len(stretch) <= len(sure[0]):
                return len(sure[0]), sure[1]
            # A repair may lengthen a sure answer ("pencil sharpner") but never pad one.
            match = self._repair(stretch)
            if match and not (sure and match.answer == sure[1].answer):
                return len(stretch), match
        return 1, None

    def _sure(self, said: _Words, whole: bool, bare: bool) -> Match | None:
        if entry := self._exact.get(said):
            return self._match(entry, "on the list")
        if said[0] in ARTICLES:
            entry = self._as_plural(said)
            own = entry and bare_words(entry[1])[0] == said[0]  # "A-frames", but not "a corn"
            return self._match(entry, "singular or plural") if entry and own else None
        if FUNCTION_WORDS.issuperset(said) and not whole:
            return None
        if entry := self._joined.get("".join(said)):
            return self._match(entry, "spaced differently")
        if entry := self._as_plural(said):
            return self._match(entry, "singular or plural")
        for other in respellings(said):
            if entry := self._joined.get("".join(other)) or self._as_plural(other):
                return self._match(entry, "another form of the word")
        for verb in verb_forms(said[0]) if self._meaning.verbs else ():
            if entry := self._exact.get((verb, *said[1:])):
                return self._match(entry, "a form of the verb")
        if not bare:
            return None
        if entry := self._initials.get(as_letters(said)):
            return self._match(entry, "spelled out")
        soundings = product(*((word, *sound_alikes(word)) for word in said))
        for sounding in islice(soundings, 1, _MOST_SOUNDINGS):
            if entry := self._joined.get("".join(sounding)) or self._as_plural(sounding):
                return self._match(entry, "sounds the same")
        return None

    def _as_plural(self, said: _Words) -> _Entry | None:
        return next((self._singular[k] for k in _singular_keys(said) if k in self._singular), None)

    def _repair(self, said: _Words) -> Match | None:
        folded = _fold("".join(said))
        if len("".join(said)) < _NEAR_LETTERS or all(map(is_word, said)):
            return None
        if said[0] in FUNCTION_WORDS or said[-1] in FUNCTION_WORDS:
            return None
        near = self._near.get(folded[0], {})
        ranked = process.extract(
            folded, list(near), scorer=fuzz.ratio, score_cutoff=_NEAR_SCORE - _NEAR_MARGIN
        )
        if not ranked or ranked[0][1] < _NEAR_SCORE:
            return None
        spelling, score, _ = ranked[0]
        entry = near[spelling]
        if is_number(said[-1]) and said[-1] != words(entry[1])[-1]:
            return None  # Henry V is no slip for Henry VIII
        rivals = (other for name, other, _ in ranked if near[name][0] != entry[0])
        if score - next(rivals, 0) < _NEAR_MARGIN or abs(len(spelling) - len(folded)) > 2:
            return None
        return self._match(entry, "nearly the same spelling")

    def _match(self, entry: _Entry, reason: str) -> Match:
        answer, form = entry
        if self._refused and key(form) in self._refused:
            return Match(answer, form, "the house ruled it out", refused=True)
        if form != answer.name:
            reason = f"another name for {answer.name}"
        return Match(answer, form, reason)


def _singular_keys(said: _Words) -> Iterator[str]:
    yield "".join(map(stem, said))
    for singular in singulars(said[-1]):
        yield "".join(said[:-1]) + singular


def _fold(spelling: str) -> str:
    """Smooth out the commonest ways to spell one sound."""
    spelling = re.sub("ck|c(?![eiyh])", "k", spelling.replace("ph", "f"))
    return re.sub(r"(.)\1+", r"\1", spelling[0] + spelling[1:].replace("y", "i"))
