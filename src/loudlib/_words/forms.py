"""Other forms of the same word: spellings, short forms and verb forms."""

import re
from collections.abc import Iterator, Sequence

from loudlib._words.language import FUNCTION_WORDS, is_word, look_up
from loudlib._words.numerals import readings
from loudlib._words.plurals import plural, stem
from loudlib._words.roots import bases
from loudlib._words.spelling import bare_words

_VERBS = 0.7  # the share of its answers that makes a list one of verbs
_SAMPLE = 50
_SIDE = r"((?!(?i:the|an?) )[\w'-]+(?: [\w'-]+)?)"
_PAIR = re.compile(rf"{_SIDE}( and | & ){_SIDE}")
_SPELLED = """a ay, b be bee, c see sea, d dee, f ef eff, g gee, h aitch, i eye, j jay, k kay, l el,
    m em, n en, o oh, p pee pea, q cue queue, r are, s ess, t tea tee, u you, v vee, x ex, y why,
    z zed zee""".split(",")
_LETTERS = {name: names[0] for names in map(str.split, _SPELLED) for name in names}


def spellings(word: str) -> list[str]:
    """British for American and short for long, or the reverse: armour, hippo."""
    found = [other for other in look_up("forms", word) if other.isalpha()]
    if not found and stem(word) != word:
        return [plural(other) for other in spellings(stem(word))]
    return found


def respellings(said: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    for at, word in enumerate(said):
        for other in spellings(word):
            yield (*said[:at], other, *said[at + 1 :])


def swapped(name: str) -> str:
    """A pair the other way round, as "fork and knife" is. Nothing if the name is no pair."""
    found = _PAIR.fullmatch(name)
    return f"{found[3]}{found[2]}{found[1]}" if found else ""


def as_letters(said: tuple[str, ...]) -> str:
    """The initials that were spelled out, as "gee pee you" are. Nothing if they were not."""
    letters = [_LETTERS.get(word, word) for word in said]
    return "".join(letters) if len(said) > 1 and all(len(each) == 1 for each in letters) else ""


def verb_forms(word: str) -> list[str]:
    """All forms of the verb that this is a form of: chop, chopped, chopping."""
    irregular = [verb[1:] for verb in look_up("forms", word) if verb[0] == "<"]
    guesses = (word, *bases(word, "ing"), *bases(word, "ed"), *irregular)
    verb = next((guess for guess in guesses if "verb" in look_up("kinds", stem(guess))), None)
    if verb is None:
        return []
    found = [verb, *(form[1:] for form in look_up("forms", verb) if form[0] == ">")]
    for ending in ("ing", "ed"):
        stems = (verb, verb[:-1], verb + verb[-1], verb[:-1] + "i")
        found += [s + ending for s in stems if verb in bases(s + ending, ending)]
    return [form for form in found if is_word(form) and form not in FUNCTION_WORDS]


def are_verbs(names: Sequence[str]) -> bool:
    """Whether "chopping" should count for chop. Among animals, "badgering" should not."""
    sample = names[:: 1 + len(names) // _SAMPLE]
    verbs = sum(bool(verb_forms(word)) for name in sample for word in bare_words(name)[:1])
    return verbs >= _VERBS * len(sample)


def other_forms(names: Sequence[str], secret: str = "") -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each name with what else counts for it, plurals aside, for an engine to listen for."""
    verbs = not secret and are_verbs(names)
    for name in (secret,) if secret else names:
        said = bare_words(name)
        forms = [*readings(name), *respellings(said)]
        if said and (verbs or secret):
            forms += [(form, *said[1:]) for form in verb_forms(said[0])]
        yield from ((name, form) for form in dict.fromkeys(forms) if form != said)
