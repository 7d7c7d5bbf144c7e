"""Whether an answer that was found among other words is what the speaker meant.

Losing a fair answer is the worse mistake, so each rule needs evidence against it.
"""

import re
from collections import Counter

from loudlib._words.category import Category
from loudlib._words.forms import are_verbs, verb_forms
from loudlib._words.kinds import WORD_CLASSES, Kinds, is_idiom, kinds_of
from loudlib._words.language import AFTERTHOUGHTS, FILLERS, FUNCTION_WORDS, OUTBURSTS, is_word
from loudlib._words.numerals import is_number
from loudlib._words.plurals import stem
from loudlib._words.spelling import ARTICLES, words

_Words = tuple[str, ...]

# What people say around an answer as they offer it.
_OFFERS = frozenset(
    """about think thinking thought guess reckon suppose bet believe mean meant try trying put add
    take pick choose going gonna gotta hang hold let want need forget forgot remember saw seen
    tell saying shout write accept allow allowed count work fit answer final word also either
    instead course another else more last still even gimme sort kind type dunno part episode
    time today yet listed""".split()
)
_DENIALS = frozenset("isnt arent wasnt aint never without except neither nor".split())
_SMALL_TALK = FUNCTION_WORDS | AFTERTHOUGHTS | OUTBURSTS | _OFFERS | _DENIALS
_POSSESSIVES = frozenset("my your his her our their".split())
_DETERMINERS = ARTICLES | _POSSESSIVES | {"some", "any"}
_BEFORE_A_VERB = frozenset("i you we they he she cant cannot dont wont didnt ill lets".split())
_VERB_TO_COME = re.compile(r"\b(?:(?:have|has|got|need|want|hard|easy|time|how) to|will|must)$")
_NAME_CALLING = re.compile(r"\b(?:youre|you are|hes|shes|he is|she is|dont be)(?: such)?(?: an?)?$")
_AFTER_A_VERB = re.compile(r"(?:(?:with|on|at) )?(?:it(?! is)|me|him|them|us)\b|(?:out|off|up)\b")
_BEING = re.compile(r"\b(?:ill be|will be|im|youre|we are|come|go|get)(?: right| just| so)?$")
_DENIAL = re.compile(
    rf"(?:(?<!why )(?<!or )\bnot|\b(?:{'|'.join(sorted(_DENIALS))})|^no"
    r"|\b(?:any|every)(?:thing|where|one|body) but|\b(?:other|rather) than|\btheres no"
    r"|\b(?:instead|opposite|outside) of|\b(?:apart|aside) from|\bno way (?:is it|its)"
    r"|\b(?:cant|cannot|couldnt|wont) be|\b(?:i never said|i didnt (?:say|mean))"
    r"|\bdont (?:say|mean|want|think its))"
    r"(?: (?:really|even|quite|exactly|for))?$"
)
_LONGEST_COMPOUND = 3
_LONGEST_IDIOM = 5


class Meaning:
    def __init__(self, category: Category) -> None:
        self._kinds = Kinds(category)
        names = [answer.name for answer in category.answers]
        self.verbs = are_verbs(names)
        # What answers here are called: "tree" in "oak tree", "sauce" wherever several end with it.
        endings = Counter(stem(said[-1]) for said in map(words, names) if len(said) > 1)
        self._nouns = {word for word, count in endings.items() if count > 1}
        self._nouns.update(map(stem, words(f"{category.id} {category.title}")))

    def holds(self, before: _Words, answer: _Words, after: _Words, capitals: set[str]) -> bool:
        """`before` and `after` reach to the nearest pause, or to the next answer.

        `capitals` are the words that were written with one.
        """
        if not (before or after):
            return True
        lead = before
        while lead and lead[-1] not in _SMALL_TALK:
            lead = lead[:-1]
        modifiers = before[len(lead) :]
        return not (
            _denied(lead)
            or not self._kinds.opposites.isdisjoint(modifiers)
            or (bool(modifiers) and self._kinds.is_contrary((modifiers[-1], *answer)))
            or self._named_otherwise(before, answer, after, capitals)
            or self._describes(after)
            or (not self.verbs and _in_talk(lead, modifiers, answer, after))
            or (not self.verbs and self._takes_an_object(answer, after))
            or (not self.verbs and _in_an_idiom(before, answer, after))
            or (not self._kinds.are_people and _calls_names(lead, answer))
        )

    def spoils(self, first: _Words, second: _Words, after: _Words) -> bool:
        """Whether two answers in a row are one other thing: "cherry tomato soup", "glass key"."""
        denied = first[-1] in self._kinds.opposites and second[-1] not in self._kinds.opposites
        compound = self._kinds.is_something_else(" ".join((*first, *second)), " ".join(second))
        denied = denied or self._kinds.is_contrary((*first, *second))
        return denied or compound or self._describes(after)

    def _takes_an_object(self, answer: _Words, after: _Words) -> bool:
        """As in "seal the envelope", but not "orange the fruit" or "Shrek the third"."""
        if len(answer) > 1 or len(after) < 2 or after[0] not in _DETERMINERS:
            return False
        noun = after[1]
        glossing = noun in _SMALL_TALK or is_number(noun) or stem(after[-1]) in self._nouns
        return not glossing and "verb" in kinds_of(answer[0])

    def _describes(self, after: _Words) -> bool:
        """English puts the kind of thing last: a guinea pig is no country, an oak tree an oak."""
        last = None
        for word in after:
            if word in _SMALL_TALK or word.endswith("ly") or is_number(word):
                break
            last = word
        if last is None or not is_word(last) or stem(last) in self._nouns:
            return False
        return not (last.endswith("ing") and not kinds_of(last) and verb_forms(last))

    def _named_otherwise(
        self, before: _Words, answer: _Words, after: _Words, capitals: set[str]
    ) -> bool:
        name = " ".join(answer)
        for left in range(min(len(before), _LONGEST_COMPOUND - 1), -1, -1):
            for right in range(min(len(after), _LONGEST_COMPOUND - 1 - left), -1, -1):
                phrase = (*before[len(before) - left :], *answer, *after[:right])
                edges = {*phrase[:left][:1], *after[:right][-1:]}
                if not edges or edges & _SMALL_TALK or any(map(is_number, after[:right])):
                    continue
                if self._kinds.is_something_else(" ".join(phrase), name, capitals >= {*phrase}):
                    return True
        surname = after and capitals >= {*answer, after[0]} and not is_word(after[0])
        if surname and after[0] not in _SMALL_TALK and not self._kinds.are_people:
            return "Person" in kinds_of(after[0]) or not kinds_of(after[0])
        if not before or before[-1] in _SMALL_TALK:
            return False
        return self._kinds.is_someone_else(before[-1], name, capitals >= {before[-1], *answer})


def is_bare(before: _Words, after: _Words) -> bool:
    """Whether only hesitation surrounds a word, so that nothing says how it is spelled."""
    return (FILLERS | ARTICLES | AFTERTHOUGHTS).issuperset((*before, *after))


def _denied(lead: _Words) -> bool:
    if lead == ("no", "a") or lead == ("no", "an"):  # a correction, said without a pause
        return False
    while lead and lead[-1] in _DETERMINERS:
        lead = lead[:-1]
    return bool(_DENIAL.search(" ".join(lead)))


def _in_an_idiom(before: _Words, answer: _Words, after: _Words) -> bool:
    reach = _LONGEST_IDIOM - len(answer)
    # One more word makes no idiom of "like, thunder", nor of "a pencil in the drawer".
    led = bool(before) and before[-1] not in FILLERS | _OFFERS | {"have", "for"}
    return any(
        is_idiom((*before[len(before) - left :], *answer, *after[:right]))
        for left in range(min(len(before), reach) + 1)
        for right in range(min(len(after), reach - left) + 1)
        if left + right > 1 or (left and led)
    )


def _calls_names(lead: _Words, answer: _Words) -> bool:
    """As "you're such a pig" does. "She's a nurse" offers a job."""
    return bool(_NAME_CALLING.search(" ".join(lead))) and kinds_of(answer[-1])[:1] != ["person!"]


def _in_talk(lead: _Words, modifiers: _Words, answer: _Words, after: _Words) -> bool:
    """Whether it is a sentence's verb or adverb, or the object of a verb that offers nothing."""
    kinds = kinds_of(answer[0]) if len(answer) == 1 else []
    previous = lead[-1] if lead else ""
    if previous in _DETERMINERS:
        content = [word for word in lead if word not in FUNCTION_WORDS]
        if not content or content[-1] in _SMALL_TALK:
            return previous in _POSSESSIVES and lead[-2:-1] in (("hold",), ("on",), ("off",))
        return "of" not in lead and bool(verb_forms(content[-1]))
    subject = previous in _BEFORE_A_VERB and lead[-2:] != ("thank", "you")
    if not modifiers and (subject or _VERB_TO_COME.search(" ".join(lead))):
        if "verb" in kinds or (len(answer) == 1 and verb_forms(answer[0])):
            return True
    elif "verb" in kinds and _AFTER_A_VERB.match(" ".join(after)):
        return True
    return bool(WORD_CLASSES & {*kinds[:1]} and not modifiers and _BEING.search(" ".join(lead)))
