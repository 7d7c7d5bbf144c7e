"""Turning what was heard into shouts, for one category under the room's rulings."""

from loudlib._games.librarians.moves import Shout
from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._words.category import Category
from loudlib._words.language import FILLERS, GLUE, is_word
from loudlib._words.matcher import Matcher
from loudlib._words.plurals import stem
from loudlib._words.spelling import ARTICLES, bare_words, letter_of, words

UNCLEAR = "???"
_MOST_WORDS = 3  # anything longer is a sentence
_LONGEST_MUMBLE = 1.5  # seconds
_LINKS = frozenset({"of", "and", "the"})


def vocabulary_of(category: Category, free: bool = False) -> Vocabulary:
    forms = (form for answer in category.answers for form in answer.forms)
    return Vocabulary(
        answers=tuple(dict.fromkeys((*forms, *category.refused))),
        everyday=frozenset(answer.name for answer in category.answers if answer.everyday),
        topic=category.title,
        free=free,
    )


class Referee:
    def __init__(self, category: Category, honour: bool = False) -> None:
        self.category = category
        self.honour = honour
        self.vocabulary = vocabulary_of(category, free=honour)
        self._matcher = Matcher(category)

    def shouts(self, heard: Heard, typed: bool = False) -> list[Shout]:
        """Talk gives none, so that the screen shows only what was meant as an answer."""
        at, said = heard.start, _trimmed(heard.text)
        if self.honour and not heard.alone:
            return []
        if self.honour and _could_be_an_answer(said) and not self._is_listed(said):
            real = typed or all(map(is_word, said))
            answer = " ".join(map(stem, said)) if real else ""
            reason = "on your honour" if real else "not a word I know"
            return [Shout(at, " ".join(said), answer, letter_of(said[0]), reason, heard.doubtful)]
        # A guess at unlisted speech is no evidence: the engine has weighed it and said no.
        matches = self._matcher.meant(heard.text) if heard.listed or self.honour else []
        if matches and (heard.listed or self._is_listed(said)):
            return [
                Shout(
                    at,
                    m.form,
                    "" if m.refused else m.answer.name,
                    m.letter,
                    m.reason,
                    heard.doubtful,
                )
                for m in matches
            ]
        if typed or (heard.alone and _could_be_an_answer(said)):
            text = " ".join(said) or heard.text
            if known := self._is_listed(said) and self._matcher.find(text)[0]:
                answer = "" if known.refused else known.answer.name
                return [Shout(at, known.form, answer, known.letter, known.reason, doubtful=True)]
            return [Shout(at, text, "", letter_of(text), "not on my list")]
        if heard.alone and not words(heard.text) and heard.end - at < _LONGEST_MUMBLE:
            return [Shout(at, UNCLEAR, "", "", "I didn't catch that")]
        return []

    def name(self, text: str) -> tuple[str, str]:
        """What the room says a word was, as a form and the answer that it is a name for."""
        if self._is_listed(bare_words(text)):
            [match] = self._matcher.find(text)
            return match.form, match.answer.name
        return text, " ".join(map(stem, bare_words(text)))

    def _is_listed(self, said: tuple[str, ...]) -> bool:
        """Whether all of it is one answer, rather than holding one."""
        matches = self._matcher.find(" ".join(said))
        return len(matches) == 1 and matches[0].length == len(said)


def _trimmed(text: str) -> tuple[str, ...]:
    said = words(text)
    while len(said) > 1 and said[0] in FILLERS | ARTICLES:
        said = said[1:]
    return said


def _could_be_an_answer(said: tuple[str, ...]) -> bool:
    if not 0 < len(said) <= _MOST_WORDS:
        return False
    return not {said[0], said[-1]} & GLUE and all(w not in GLUE - _LINKS for w in said)
