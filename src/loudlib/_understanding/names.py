"""The name in a reply to "what is your name?", whether it was said or spelled."""

import re
from collections.abc import Sequence
from itertools import pairwise

from loudlib._words.language import (
    FILLERS,
    FUNCTION_WORDS,
    HESITATIONS,
    OUTBURSTS,
    common_words,
    first_name_spellings,
    is_first_name,
    is_word,
)
from loudlib._words.plurals import stem
from loudlib._words.spelling import plain, words

_LEAD_IN = re.compile(
    r"^\s*(?:(?:um|uh|er|oh|well|so|okay|ok|hi|hello|hey|no|yeah)\W+)*"
    r"(?:(?:(?:my|our|the|his|her|their)\W+(?:team\W+)?(?:name|category)(?:\W+is|\W?s)"
    r"|(?:i|we|he|she|they|it|this|that)(?:\W+(?:am|are|is|will be)|\W?(?:m|re|s|ll be))"
    r"(?:\W+(?:called|named|spelled|spelt))?"
    r"|(?:you can |just )?call (?:me|us|him|her|it)|i said|how about|let\W?s (?:do|have|be))"
    r"\W+(?=\w))?",
    re.IGNORECASE,
)
_INTRODUCTION = re.compile(r"\b(?:called|named|call us|name\W+is|name\Ws)\b", re.IGNORECASE)
_BEFORE_RENAMING = (
    r"(?:(?:um|uh|er|oh|no|okay|ok|sorry|oops|actually|please|just|let['’]?s"
    r"|(?:can|could|would|will) (?:you|we))\W+)*"
)
_AFTER_RENAMING = r"(?:\W+(?:instead|please|now|from now on|thanks))*"
_NAME_OF = r"(?:{old}['’]?s? name|the name {old})"
# These can mean nothing else, so any name will do, or none.
_RENAMINGS = (
    r"(?:rename|respell) (?:{name}|{old})(?:(?: (?:to|as|into))? (?P<new>.+?))??",
    r"(?:change|correct|edit|fix|update|spell) {name}(?: (?:to|as|into) (?P<new>.+?))?",
    r"(?:correct|edit|fix) {old}(?: (?:to|as|into) (?P<new>.+?))?",
    r"{name} is (?:wrong|misspel(?:t|led)|spel(?:t|led) wrong(?:ly)?)(?P<new>)",
    r"{old} is (?:misspel(?:t|led)|spel(?:t|led) wrong(?:ly)?)(?P<new>)",
    r"{name} (?:is|should be)(?: now| actually| really)?(?: spel(?:t|led))? (?P<new>.+?)",
    r"{old}(?:['’]s| is| should be| wants to be| likes to be| prefers to be| would like to be)"
    r"(?: now| actually| really)? (?:called|named|known as|spel(?:t|led)) (?P<new>.+?)",
    r"{old} ?(?:->|=|→) ?(?P<new>.+?)",
)
# So is "change Tom to the other team", so the new name must be one that could be typed.
_CHANGES = (
    r"(?:change|spell) {old} (?:to|as|into) (?P<new>.+?)",
    r"(?:call|name) {old} (?P<new>.+?)",
    r"{old} goes by (?P<new>.+?)",
    r"(?:it['’]?s|it is|that['’]?s|(?:my|her|his|their) name is|i['’]?m|i am) (?P<new>[^,]+?)"
    r",? not {old}",
)
# So is "Tom is leaving", so an everyday word needs its capital.
_EQUATIONS = (
    r"(?:make {old}|{old}(?: is(?: now| actually| really)?| should be| prefers)) (?P<new>.+?)",
    r"(?P<new>[^,]+?),? not {old}",
    r"(?:it['’]?s |it is |i['’]?m )?not {old},? (?:it['’]?s|it is|i['’]?m|but) (?P<new>.+?)",
)
_LETTERS = {
    name: names[0]
    for names in map(
        str.split,
        "a ay,b be bee,c see sea,d dee,e,f ef eff,g gee,h aitch haitch,i eye,j jay,k kay,l el ell,"
        "m em,n en,o oh,p pea pee,q cue queue,r are,s ess,t tea tee,u you,v vee,w,x ex,y why,"
        "z zed zee".split(","),
    )
    for name in names
}
LETTER_NAMES = (*_LETTERS, "double")
_A_LETTER = rf"(?P<name>double (?:u|you)|{'|'.join(_LETTERS)})"
_ONE_LETTER = re.compile(
    r"(?P<lead>(?:(?:um|er|uh|oh|no|sorry|i think|i said|its?|thats?|was|is|the|an?|capital|letter"
    rf"|start(?:s|ed)?|beg[ia]ns?|with) )*){_A_LETTER}(?P<gloss> (?:for|as in|like) .+)?"
    r"(?: please| i think| not .+)?"
)
# All that stands round the names when people introduce themselves and each other.
_INTRODUCING = frozenset(
    """hi hiya hello hey um uh er oh okay ok so well yeah then also too plus as
    i im me myself we were weve us this that thats it its here heres there theres these
    am is are have got called name names playing my our his her their the little big
    wife husband partner girlfriend boyfriend friend friends brother sister cousin
    son sons daughter daughters kid kids children boy boys girl girls twins
    aunt auntie uncle""".split()
)
_SPELLINGS = (
    ("ph", "f"),
    ("c(?![eiyh])|ch(?=[lr])", "k"),
    ("(?<=[^cst])h", ""),
    ("(?:ie|ey|ee)$|y", "i"),
    (r"(?<=(.))\1+e?$|(?<=(.))\2+", ""),
)
_MOST_WORDS = 12  # in a title
_ANYBODY = "Sam"
_PARTING = re.compile(r"[,;&]|\band\b")
# What is said to her, and is nobody's name.
_REPLYING = frozenset(
    """yes yeah yep yup ok okay sure no nope nah not right correct wrong good fine great thanks
    please sorry oops undo redo cancel delete remove back done finished stop wait help next hello
    hi that thats is it its all y n thank you sounds looks everyone everybody nobody none else
    more hang hold on a sec second minute""".split()
)


def alike(names: Sequence[str], at: int) -> list[int]:
    """The places of all that this one may have been taken for: Zoë and Zoe, Jon and John."""
    return [n for n, name in enumerate(names) if not _sounds(name).isdisjoint(_sounds(names[at]))]


def _sounds(name: str) -> set[str]:
    """As a slot matches it, and roughly as it is said."""
    said = words(re.sub("^(Team|The) ", "", name))
    sound = "".join(said)
    for spelling, sounded in _SPELLINGS:
        sound = re.sub(spelling, sounded, sound)
    return {"".join(map(stem, said)), sound}


def of_anybody(sentence: str, people: Sequence[str]) -> str:
    """With one common name in place of these, and of a first name that it begins with."""
    opening = re.match(r"\w*", sentence)
    first = first_name_spellings().get(plain(opening[0])) if opening else None
    found = {*people, *([first] if first and first.lower() not in FUNCTION_WORDS else [])}
    either = "|".join(map(re.escape, sorted(found, key=len, reverse=True)))
    return (
        re.sub(rf"(?i)(?<!\w)(?:{either})(?=s?(?!\w))", _ANYBODY, sentence) if found else sentence
    )


def is_a_reply(text: str) -> bool:
    """As "no", "undo" and "that is correct" are."""
    return _REPLYING.issuperset(words(text))


def is_a_noise(word: str) -> bool:
    """It begins no name, as "well" and "so" may."""
    return word in _REPLYING or word in HESITATIONS


def could_be_typed_name(text: str) -> bool:
    said = words(text)
    return len(said) <= 2 and FUNCTION_WORDS.isdisjoint(said) and not is_a_reply(text)


def are_typed_names(text: str) -> bool:
    """Whether they can be nothing else, as "Priya, Sam 2", "J.R." and "Kid 1" cannot."""
    parts = [re.findall(r"[^\W_]+(?:['’]\w+)?", part) for part in _PARTING.split(text)]
    return not is_a_reply(text) and all(map(_is_only_a_name, filter(None, parts)))


def _is_only_a_name(typed: list[str]) -> bool:
    if typed[0][0].isdigit() or any(re.search(r"['’](?:s|t|m|re|ll|ve)$", w) for w in typed):
        return False
    marks = [each.isdecimal() or len(each) == 1 for each in typed]
    if marks == [False, True] and typed[0].istitle():
        return True
    rest = (plain(each) for each, mark in zip(typed, marks, strict=True) if not mark)
    return all(each in first_name_spellings() or not is_word(each) for each in rest)


def renaming_in(
    text: str, people: Sequence[str], teams: Sequence[str], typed: bool
) -> tuple[str, str] | None:
    """Which of these people is to be called what. The new name is empty if none is given."""
    of_teams = {"team", *(word for team in teams for word in words(team))}
    mentioned = (each for each in people if each.casefold() in text.casefold())
    for person in sorted(mentioned, key=len, reverse=True):
        old, others = re.escape(person), [plain(each) for each in people if each != person]
        for wording in (*_RENAMINGS, *_CHANGES, *_EQUATIONS):
            if (new := _new_name(text, wording, old)) is None:
                continue
            name = person_in(new, any_word=wording in _RENAMINGS)
            if wording in _RENAMINGS:
                if typed or name or not new or wording == _RENAMINGS[0]:
                    return person, capitalised(new) if typed else name
            elif any(f" {other} " in f" {plain(new)} " for other in others):
                continue  # "remove Tom not Ada"
            elif new != person and not of_teams.issuperset(words(new)):
                marked = wording in _CHANGES or new[:1].isupper()
                if name or (typed and marked and could_be_typed_name(new)):
                    return person, capitalised(new) if typed else name
    return None


def team_renaming_in(text: str, teams: Sequence[str], typed: bool) -> tuple[str, str] | None:
    """As `renaming_in`. Any words can name a team, so a looser wording needs their capital."""
    for team in sorted(teams, key=len, reverse=True):
        short = re.sub("^(Team|The) ", "", team)
        if short.casefold() not in text.casefold():
            continue
        old = rf"(?:the )?(?:team )?{re.escape(short)}(?: team)?"
        for wording in (*_RENAMINGS, *_CHANGES):
            new = _new_name(text, wording, old)
            if new is not None and (wording in _RENAMINGS or (typed and not new.islower())):
                return team, capitalised(new if typed else title_in(new))
    return None


def _new_name(text: str, wording: str, old: str) -> str | None:
    """None if it is not so worded. `old` is a pattern."""
    pattern = wording.format(old=old, name=_NAME_OF.format(old=old))
    whole = _BEFORE_RENAMING + pattern + _AFTER_RENAMING
    found = re.fullmatch(whole, text.strip(" .!?"), re.IGNORECASE)
    return (found["new"] or "").strip('"“” ') if found else None


def are_surely_names(typed: str, people: Sequence[str]) -> bool:
    """Known names are, and what has a name's capitals and is not all everyday words."""
    here = set(map(plain, people))

    def is_one(part: str) -> bool:
        said = re.findall(r"[^\W\d_]{2,}", part.lower())
        if plain(part) in here or all(map(is_first_name, said)):
            return True
        ends = (part.split()[0], part.split()[-1])
        small = [word for word in part.split() if word in FUNCTION_WORDS]
        capitals = not (part.isupper() or small or any(map(str.islower, ends)))
        unusual = set(said) - here - common_words() - FUNCTION_WORDS - OUTBURSTS - _REPLYING
        numbered = len(said) == 1 and ends[0] != ends[1]  # "Kid 1"
        return capitals and (numbered or bool(unusual))

    parts = filter(words, _PARTING.split(typed))
    return is_introduction(typed) or ("?" not in typed and all(map(is_one, parts)))


def is_a_roll_call(typed: str, people: Sequence[str]) -> bool:
    """Where nobody was asked for a name, capitals prove nothing: "Lol" is written as "Xiadani" is.
    So a name that she does not know must stand beside two that she does."""
    here = set(map(plain, people))

    def is_known(part: str) -> bool:
        said = re.findall(r"[^\W\d_]{2,}", part)
        numbered = len(said) < 2 and len(re.findall(r"[^\W_]+", part)) > len(
            said
        )  # "Kid 1", "J.R."
        return plain(part) in here or numbered or any(map(is_first_name, said[:1]))

    known = list(map(is_known, filter(words, _PARTING.split(typed))))
    enough = sum(known) >= min(2, len(known))
    return is_introduction(typed) or (enough and are_surely_names(typed, people))


def without_lead_in(reply: str) -> str:
    """ "We're called the owls" gives "the owls"."""
    return _LEAD_IN.sub("", reply).strip(" .,!?")


def as_typed(reply: str) -> str:
    """Whoever types "Oh Deer" or "Panic!" means all of it. "We're called" is no part of a name."""
    lead_in = _LEAD_IN.match(reply)
    says_so = lead_in and re.search(r"(?i)called|name", lead_in[0])
    return capitalised(_LEAD_IN.sub("", reply) if says_so else reply.strip())


def capitalised(name: str) -> str:
    """But not "iPhones" or "deVries", whose capitals are meant."""
    return name[:1].upper() + name[1:] if name.partition(" ")[0].islower() else name


def is_introduction(sentence: str) -> bool:
    """ "Call us the owls" is one, and "let's have new names" is not."""
    lead_in = _LEAD_IN.match(sentence)
    return bool(lead_in and _INTRODUCTION.search(lead_in[0]))


def letter_in(reply: str, asked_for: bool) -> str:
    """The letter that is all its point: "it starts with B". Unasked, "a bee" is a word."""
    if not (found := _ONE_LETTER.fullmatch(" ".join(words(reply)))):
        return ""
    name = found["name"]
    marked = len(name) == 1 or found["gloss"] or re.search("letter|with|capital", found["lead"])
    return _LETTERS.get(name, "w").upper() if asked_for or marked else ""


def mentions_a_letter(reply: str) -> bool:
    return bool(re.search(rf"\bletter {_A_LETTER}\b", " ".join(words(reply))))


def spelled(reply: str) -> str:
    """The letters, if that is all that it holds: "M A U", "em, ay, you", "double E"."""
    said = " ".join(words(reply)).replace("double you", "w")
    letters = re.sub(r"\bdouble (\w+)", r"\1 \1", said).split()
    return "".join(map(_LETTERS.__getitem__, letters)) if _LETTERS.keys() >= set(letters) else ""


def person_in(reply: str, any_word: bool) -> str:
    """Nothing for a sentence, which is somebody else's talk. With `any_word`, one alone will do."""
    name = without_lead_in(reply)
    said = [word for word in words(name) if word not in ("here", "please")]
    if len(letters := spelled(name) or spelled(reply)) > 2:
        return letters.capitalize()
    if len(said) > 3 and len(letters := spelled(" ".join(said[1:]))) > 2:  # "Jon, J O N"
        return letters.capitalize()
    said = list(dict.fromkeys(said))
    known = [first_name_spellings().get(word) for word in said]
    if not 0 < len(said) <= 2:
        return ""
    # An ordinary word is a name only if it was given as one: "I'm Bunny".
    introduced = len(words(name)) < len([word for word in words(reply) if word not in FILLERS])
    introduced |= any_word and len(said) == 1 and said[0] not in OUTBURSTS | FILLERS
    pairs = list(zip(said, known, strict=True))
    if all(name or not is_word(w) or (introduced and w not in FUNCTION_WORDS) for w, name in pairs):
        return " ".join(name or word.capitalize() for word, name in pairs)
    return ""


def people_in(reply: str, typed: bool) -> list[str]:
    """Of a roll call: "Sam, Priya and Tom". Nobody, if any part of it is only talk."""
    parts = filter(words, _PARTING.split(reply))
    if typed:
        return list(map(as_typed, parts))
    if len(letters := spelled(reply)) > 2:
        return [letters.capitalize()]
    people = [name for part in parts for name in _introduced(part)]
    return list(dict.fromkeys(people)) if all(people) else []


def _introduced(part: str) -> list[str]:
    """ "This is my wife Jessica" gives Jessica, "hi" nobody, and talk an empty name."""
    said = words(part)
    rest = [word for word in said if word not in _INTRODUCING]
    if said[0] in ("is", "are") or any(a == "the" and b in rest for a, b in pairwise(said)):
        return [""]  # "is Tom here", "we have the bill"
    if all(known := [first_name_spellings().get(word, "") for word in rest]):
        return known
    return [person_in(part, any_word=False) or person_in(" ".join(rest), any_word=False)]


def title_in(reply: str) -> str:
    """Of a team or a category."""
    title = without_lead_in(reply)
    if len(letters := spelled(title)) > 2:
        return letters
    said = words(title)
    return "" if len(said) > _MOST_WORDS or FUNCTION_WORDS.issuperset(said) else title
