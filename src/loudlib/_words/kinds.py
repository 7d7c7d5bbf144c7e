"""What sort of thing a category holds, and whether a longer phrase is still one of them.

scripts/build/meanings.py gives each word, compound and name its kinds, commonest first. A name's
kinds have a capital. A "!" marks what is no sort of its last word, as a hot dog is no dog. After
an "=" comes an artifact's sort, or "name" for what is a name only with its capitals. The words of
an idiom are joined by "_".
"""

import re
from collections import Counter
from functools import cached_property

from loudlib._words import contraries
from loudlib._words.category import Category
from loudlib._words.language import is_word, look_up
from loudlib._words.plurals import key, stem
from loudlib._words.spelling import plain, words

WORD_CLASSES = frozenset({"verb", "adj", "adv"})

_SAMPLE = 150  # answers that are enough to tell what a list holds
# Shares of a list's answers.
_MOSTLY = 0.5
_ONE_SORT = 0.3
_OFTEN = 0.2
_SOMETIMES = 0.03
_TELLING = frozenset({"animal", "plant", "food"})  # two artifacts need have nothing in common
_TITLES = frozenset("mister mrs ms sir sergeant colonel professor saint uncle aunt".split())


def kinds_of(text: str) -> list[str]:
    return [kind for kind in _row(text) if kind[0] != "="]


def is_idiom(said: tuple[str, ...]) -> bool:
    return bool(look_up("kinds", "_".join(map(stem, said))))


def _row(text: str) -> list[str]:
    return look_up("kinds", key(text)) or look_up("kinds", "".join(words(text)))


def _sorts(text: str) -> list[str]:
    return [mark for mark in _row(text) if mark[0] == "=" and mark != "=name"]


def _noun_kinds(text: str) -> list[str]:
    return [kind for kind in kinds_of(text) if kind not in WORD_CLASSES]


def _is_plain(kind: str) -> bool:
    return kind.islower() and not kind.endswith("!")


class Kinds:
    def __init__(self, category: Category) -> None:
        self._category = category

    @cached_property
    def opposites(self) -> frozenset[str]:
        """The words that deny what the title asks for: "warm" among things that are cold."""
        title = plain(self._category.title)
        asked = re.findall(r"\b(?:are|is|made of|made from) (\w+)(?: or (\w+))?", title)
        qualities = {word for pair in asked or [title.split()[:-1][:1]] for word in pair}
        denials = {word for quality in qualities for word in look_up("opposites", quality)}
        return frozenset((denials | contraries.denials(title)) - qualities)

    def is_contrary(self, phrase: tuple[str, ...]) -> bool:
        """Whether the deck knows it for the opposite, as a polar bear is among black things."""
        return key(" ".join(phrase)) in self._contrary_names

    @cached_property
    def _contrary_names(self) -> frozenset[str]:
        return contraries.listed_under(self.opposites)

    @cached_property
    def _shares(self) -> dict[str, float]:
        answers = self._category.answers
        names = [answer.name for answer in answers[:: 1 + len(answers) // _SAMPLE]]
        # An unknown name is a person in a list of names, but a brand among drinks.
        strangers = sum(name[:1].isupper() for name in names) >= _MOSTLY * len(names)
        counts: Counter[str] = Counter()
        known = 0
        for name in names:
            kinds = _noun_kinds(name)
            found = {kind.rstrip("!") for kind in kinds[:1]}
            if found == {"artifact"}:
                found.update(_sorts(name)[:1])
            if name[:1].isupper() and (kinds or strangers):
                found |= {kind for kind in kinds if kind[0].isupper()} if kinds else {"Person"}
            counts.update(found)
            known += bool(found)
        return {kind: count / known for kind, count in counts.items()}

    @property
    def are_people(self) -> bool:
        return self._shares.get("Person", 0) >= _OFTEN

    def is_something_else(self, phrase: str, answer: str, capitals: bool = False) -> bool:
        """Whether a known compound or name that holds the answer is another kind of thing."""
        if capitals and "=name" in _row(phrase) and not self.are_people:
            return True
        kinds, own = _noun_kinds(phrase), _noun_kinds(answer)
        if not kinds or self._is_another_sort(phrase, answer):
            return bool(kinds)
        # A word with one meaning keeps it at the end of a plain compound: morning dew.
        if len(own) == 1 and phrase.endswith(answer) and all(map(_is_plain, kinds)):
            return False
        return not any(self._fits(kind, answer) for kind in kinds)

    def is_someone_else(self, before: str, answer: str, capitals: bool) -> bool:
        """Whether a title or a given name turns the answer into a surname: Susan Bacon."""
        kinds = kinds_of(before)
        given = not {"Boys-Names", "Girls-Names"}.isdisjoint(kinds)
        if capitals and "adj" not in kinds and not self.are_people:
            ranked = kinds[:1] == ["person!"] and "animal!" not in kinds
            if given or ranked or not (kinds or is_word(before)):
                return True
        plainly = before in _TITLES or (given and not any(map(str.islower, kinds)))
        return plainly and not self._fits("Person", answer)

    def _is_another_sort(self, phrase: str, answer: str) -> bool:
        """As an oil drum is among instruments, though both are artifacts."""
        wanted = {sort for sort in _sorts(answer) if self._shares.get(sort, 0) >= _ONE_SORT}
        sorts = _sorts(phrase)
        return bool(wanted - {"=other"} and sorts) and wanted.isdisjoint(sorts)

    def _fits(self, marked: str, answer: str) -> bool:
        kind = marked.rstrip("!")
        share = self._shares.get(kind, 0)
        own = [each.rstrip("!") for each in _noun_kinds(answer)]
        if kind[0].isupper():
            only_a_name = not any(map(str.islower, own))  # Einstein, but not Swift
            return share >= _OFTEN or (only_a_name and own[:1] in ([], [kind]))
        if kind != marked:
            return kind in _TELLING and share >= _MOSTLY
        # Among fish a skate is the animal, though it is more often the boot.
        meant = max(own, key=lambda each: self._shares.get(each, 0), default="")
        return share >= (_SOMETIMES if kind == meant else _OFTEN)
