"""What people say for an answer that a host wrote down in one way only.

The deck spells out each answer's names. A host writes "Adam Sandler" or "Wall St." and no more.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from loudlib._words.category import Answer, Category
from loudlib._words.kinds import WORD_CLASSES, kinds_of
from loudlib._words.language import FUNCTION_WORDS, OUTBURSTS, common_words, is_word
from loudlib._words.plurals import key, stem
from loudlib._words.spelling import bare_words, words


def _table(text: str) -> dict[str, str]:
    return {short.strip(): said for short, said in (pair.split("=") for pair in text.split(","))}


_SPOKEN = _table(
    """ft=Fort, capt=Captain, cpt=Captain, sgt=Sergeant, lt=Lieutenant, prof=Professor, vs=versus,
    jr=Junior, sr=Senior, ave=Avenue, rd=Road, blvd=Boulevard, sq=Square, ln=Lane, pk=Park,
    bros=Brothers, dept=Department, ltd=Limited, vol=Volume, pt=Part, mtn=Mountain, univ=University,
    intl=International, natl=National, govt=government, xmas=Christmas, bbq=barbecue, n=and, o=of,
    wwi=World War One, ww1=World War One, wwii=World War Two, ww2=World War Two, nyc=New York City,
    usa=United States, uk=United Kingdom, tv=television, lb=pound, oz=ounce, tsp=teaspoon,
    tbsp=tablespoon, km=kilometre, kg=kilogram, w/=with, +=and, @=at"""
)
# These are words too, so they are short forms only with their full stop.
_DOTTED = _table("gen=General, col=Colonel, rev=Reverend, pres=President, co=Company, v=versus")
_AT_THE_END = {"st": "Street", "dr": "Drive", "ft": "feet"}
_SHORT_FORMS = frozenset({*_SPOKEN, *_AT_THE_END})
_SIGNS = (
    (r"\b([A-G])(?:♭|b(?= m(?:aj|in)or))", r"\1 flat"),
    (r"(?:#|\bNo\.) ?(?=\d)", "number "),
    (r"(?<=\d) ?%", " percent"),
    (r"\$([\d,]+)", r"\1 dollars"),
    (r"£([\d,]+)", r"\1 pounds"),
    (r"(?<=\d)°", " degrees "),
    (r"(?<=\w)\.(?=com\b|net\b|js\b)", " dot "),
    (r"(?<=\d)\.(?=\d)", " point "),
)
_LETTERS = re.compile(r"(?![A-G]b )[A-Za-z ]+")  # but "Bb major" has a sign
_TITLES = frozenset(
    """mount lake river cape loch planet isle president king queen prince princess sir dame lord
    lady captain capt doctor professor prof general saint mister mrs miss ms emperor pope""".split()
)
_PARTICLES = frozenset("van von de del da di la le der du bin".split())
_SUBTITLE = re.compile(r": | - |, or,? ")
_INSTALMENT = re.compile(
    r"(episode|part|chapter|vol\.?|volume|book|season|the movie)\b.{0,6}", re.I
)
_NAMED = re.compile(
    r"(?:or|aka|a\.k\.a\.?|also(?: called| known as)?|short for|formerly|US|UK|AmE|BrE)[:,]? (.+)"
)
_LIVING = frozenset({"animal", "plant", "food"})
_SHARED = 0.3  # of a list's answers end in the noun that goes without saying


def other_names(category: Category, only: Iterable[Answer] | None = None) -> dict[str, list[str]]:
    """By each answer's first name. A name is left out if it could point to a second answer."""
    wanted = {key(answer.name) for answer in only} if only is not None else None
    said = [bare_words(answer.name) for answer in category.answers]
    endings = Counter(stem(name[-1]) for name in said if len(name) > 1)
    nouns = {noun for noun, count in endings.items() if count > max(1, _SHARED * len(said))}
    nouns.update(map(stem, words(category.title)))
    hints = defaultdict(list)
    for name, hint in category.hints:
        hints[name].append(hint)
    claims: dict[str, dict[int, tuple[str, bool]]] = defaultdict(dict)
    for n, answer in enumerate(category.answers):
        for form in answer.forms if wanted is None or key(answer.name) in wanted else ():
            for name in (*hints.get(form, ()), *_spoken(form)):
                claims[key(name)].setdefault(n, (name, False))
            for name in _short(form, nouns) if " " in form else ():
                claims[key(name)].setdefault(n, (name, True))
    taken = {key(form) for answer in category.answers for form in answer.forms} if claims else set()
    taken.update(map(key, (*category.struck, *category.refused, "")))
    holders = Counter(part for name in said for part in _parts(name)) if claims else Counter()
    found = defaultdict(list)
    for known, claimed in claims.items():
        (n, (name, short)), *rivals = claimed.items()
        talk = FUNCTION_WORDS.issuperset(words(name)) or name.lower() in OUTBURSTS
        if not (rivals or talk or known in taken or (short and holders[bare_words(name)] > 1)):
            found[category.answers[n].name].append(name)
    return dict(found)


def with_other_names(category: Category, only: Iterable[Answer] | None = None) -> Category:
    found = other_names(category, only)
    answers = (
        replace(each, forms=(*each.forms, *found[each.name])) if each.name in found else each
        for each in category.answers
    )
    return replace(category, answers=tuple(answers))


def in_brackets(name: str, text: str, remarks: Sequence[str]) -> Iterator[str]:
    """The names among an answer's remarks: "(US eggplant)", but not "(warm)" or "(1975)"."""
    for remark in (remark for remark in remarks if remark.strip()[0] in "(["):
        inside = remark.strip()[1:-1].strip()
        if found := _NAMED.fullmatch(inside):
            yield from re.split(r", | or |/", found[1])
        elif not re.fullmatch(r"[^\W\d][\w'. -]+", inside):
            continue
        elif not remark.startswith(" ") or not text.partition(remark)[0]:
            if text.count(remark) == 1 and inside not in ("es", "ies"):  # "sweet(corn)"
                yield text.replace(remark, inside).strip()
        elif _is_another_name(name, inside):
            yield inside


def across_slash(forms: tuple[str, ...]) -> tuple[str, ...]:
    """The two sides of "ice/roller skates" share a word, as those of "soda/fizzy drink" do not."""
    first, last = forms[0].split(), forms[-1].split()

    def whole(form: str) -> str:
        both = [f"{form} {' '.join(last[1:])}"] * (len(last) > 1)
        both += [f"{' '.join(first[:-1])} {form}"] * (len(first) > 1)
        known = (name for name in both if kinds_of(name) or _is_an_adjective(form))
        return form if " " in form else next(known, form)

    return tuple(map(whole, forms))


def _is_another_name(name: str, inside: str) -> bool:
    said = words(inside)
    if (
        len(said) > 3
        or len(inside) < 2
        or _is_an_adjective(inside)
        or inside.lower() in WORD_CLASSES
    ):
        return False
    initials = [
        {"".join(w[0] for w in words(text) if w not in FUNCTION_WORDS), key(text)}
        for text in (name, inside)
    ]
    if initials[0] & initials[1] or key(inside) == "".join(word[0] for word in words(name)):
        return True
    own, other = ({kind.rstrip("!") for kind in kinds_of(text)} for text in (name, inside))
    if not FUNCTION_WORDS.isdisjoint(said) or ("Countries" in other) != ("Countries" in own):
        return False
    # Where the tables know both they must be of a kind, and otherwise alike in their capitals.
    if own and other:
        return bool((own & other) - WORD_CLASSES)
    return name[0].isupper() == inside[0].isupper() and not {*said} <= common_words()


def _is_an_adjective(text: str) -> bool:
    return kinds_of(text)[:1] in (["adj"], ["adv"])


def _spoken(form: str) -> Iterator[str]:
    """Its short forms and signs, as they are said."""
    if _LETTERS.fullmatch(form) and _SHORT_FORMS.isdisjoint(form.lower().split()):
        return
    text = form
    for pattern, said in _SIGNS:
        text = re.sub(pattern, said, text)
    parts = text.replace("'n'", " n ").split()
    for n, part in enumerate(parts):
        short, inner = part.lower().strip(".,'"), 0 < n < len(parts) - 1
        if n and not inner and short in _AT_THE_END:
            parts[n] = _AT_THE_END[short]
        elif short in _DOTTED and part.endswith(".") and len(parts) > 1 and part != "V.":
            parts[n] = _DOTTED[short]
        elif short in _SPOKEN and (len(short) > 1 or (inner and not part.endswith("."))):
            parts[n] = _SPOKEN[short]
    if (text := " ".join(parts)) != form:
        yield text


def _short(form: str, nouns: set[str]) -> Iterator[str]:
    """The everyday part of a long name."""
    if len(titles := _SUBTITLE.split(form)) > 1:
        for n, title in enumerate(titles):
            said = bare_words(title)
            telling = len(said) > 1 or (n and said and said[0] not in common_words())
            if telling and not _INSTALMENT.fullmatch(title):
                yield title
        return
    first, *rest = parts = re.sub(r",? (?:Jr|Sr)\.?$", "", form).split()
    if not rest or not (words(first) and words(rest[-1])):
        return
    opening, noun, stem_of_name = words(first)[0], stem(words(rest[-1])[-1]), " ".join(parts[:-1])
    if opening == "to":
        if form[:2] == "to" or rest[0].islower():
            yield " ".join(rest)
        return
    named = (
        first[0].isupper()
        and rest[-1][0].isupper()
        and FUNCTION_WORDS.isdisjoint(words(" ".join(rest)))
    )
    if noun in nouns:
        yield stem_of_name
    elif named and opening in _TITLES:
        yield from (" ".join(rest), rest[-1])
    elif _is_a_breed(form, words(parts[-2]), noun):
        yield stem_of_name
    elif named and len(parts) <= 4 and _is_a_person(form, opening, noun):
        start = next((n for n, part in enumerate(rest) if part.lower() in _PARTICLES), -1)
        yield " ".join(rest[start:])


def _is_a_breed(form: str, before: tuple[str, ...], noun: str) -> bool:
    """As a Labrador retriever is. A sea lion is no "sea", and a polar bear no "polar"."""
    if not before or before[-1] in common_words() or not form[0].isupper():
        return False
    kinds = kinds_of(noun)
    if not kinds or kinds[0].rstrip("!") not in _LIVING or "Person" in kinds_of(form):
        return False
    own = kinds_of(before[-1])
    return not own or (own[0] in ("location", "Location", "Person") and noun not in common_words())


def _is_a_person(form: str, first: str, last: str) -> bool:
    if kinds := kinds_of(form):
        return "Person" in kinds and (not is_word(last) or "Person" in kinds_of(last))
    given = not {"Boys-Names", "Girls-Names"}.isdisjoint(kinds_of(first))
    return given or len(first) == 1 or not (is_word(first) or is_word(last))


def _parts(said: tuple[str, ...]) -> set[tuple[str, ...]]:
    """The runs of words in a name, which a short name could be taken for."""
    ends = range(len(said) + 1)
    return {said[start:end] for start in ends for end in ends[start + 1 : start + 6]}
