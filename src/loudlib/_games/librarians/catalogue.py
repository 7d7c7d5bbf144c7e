"""The categories that a room can pick from, and finding one by what it is called."""

from collections.abc import Iterable
from functools import cached_property

from rapidfuzz import fuzz, process

from loudlib._lists.library import Library
from loudlib._party.kit import Intent
from loudlib._words.language import FUNCTION_WORDS
from loudlib._words.plurals import key, stem
from loudlib._words.spelling import words

SPOKEN_OWN = 100  # of the newest own lists are listened for; any can be browsed or typed
_VAGUE = FUNCTION_WORDS | {"things", "thing", "kinds", "types"}
_ASKING = _VAGUE | set("lets play pick choose want take try about please category list".split())
_TYPO = 85  # the least likeness, out of 100


class Catalogue:
    """Own lists first, then the deck by title. Only own lists that are shown or picked are read."""

    def __init__(self, library: Library, kids: bool) -> None:
        self._library, self._kids = library, kids

    @cached_property
    def own(self) -> list[str]:
        library = self._library
        return [name for name in library.own if not self._kids or library.is_for_kids(name)]

    @cached_property
    def ids(self) -> list[str]:
        library = self._library
        deck = [
            name
            for name, header in library.deck.items()
            if (header.kids or not self._kids) and not library.is_own(name)
        ]
        return [*self.own, *sorted(deck, key=lambda name: library.title(name).casefold())]

    def reachable(self, typed: bool) -> list[str]:
        return self.ids if typed else [*self.own[:SPOKEN_OWN], *self.ids[len(self.own) :]]

    def titles(self, ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self._library.title, ids)))

    def spoken(self) -> tuple[str, ...]:
        """The titles, and each word that tells one from the rest: "beach", "kitchen"."""
        titles = self.titles(self.reachable(typed=False))
        keywords = (word for title in titles for word in words(title) if _is_keyword(word))
        phrases: dict[str, str] = {}
        for phrase in (*titles, *keywords):
            phrases.setdefault(key(phrase), phrase)
        return tuple(phrases.values())

    def called(self, text: str, among: Iterable[str]) -> str | None:
        """The one with this title, or with this for its file's name."""
        wanted = key(text)
        named = (name for name in among if wanted in (key(self._library.title(name)), key(name)))
        return next(named, None) if wanted else None

    def asked_for(self, sentence: Intent) -> str | None:
        """The one title that is all there is to a request, as in "can we play birds, please?"."""
        if sentence.heard.doubtful or not sentence.heard.alone:
            return None
        wanted, among = _keywords(sentence.heard.text), self.reachable(sentence.by_hand)
        found = [name for name in among if _keywords(self._library.title(name)) == wanted]
        return found[0] if wanted and len(found) == 1 else None

    def search(self, text: str) -> list[str]:
        """Those with all these words in their title, or else the one that was mistyped."""
        titles = {name: self._library.title(name).casefold() for name in self.ids}
        wanted = _keywords(text)
        found = [name for name in titles if wanted <= set(map(stem, words(titles[name])))]
        if wanted and found:
            return found
        near = process.extractOne(text.casefold(), titles, scorer=fuzz.ratio, score_cutoff=_TYPO)
        return [near[2]] if near else []


def _keywords(text: str) -> set[str]:
    return {stem(word) for word in words(text) if word not in _ASKING}


def _is_keyword(word: str) -> bool:
    return len(word) > 2 and word not in _VAGUE
