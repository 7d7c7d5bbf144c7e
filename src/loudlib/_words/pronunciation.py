"""Text into phonemes: British English in IPA, as the natural voices were trained on."""

import re
from functools import cache, lru_cache

from rapidfuzz.distance import Levenshtein

from loudlib._words.language import lines_of, look_up
from loudlib._words.spelling import words

_VOWEL = re.compile("[aeiouɐɑɒɔəɛɜɪʊʌ]+ː?")
_SPEECH_SOUND = re.compile("aɪ|aʊ|eɪ|əʊ|ɔɪ|tʃ|dʒ|[^ˈˌː .,!?:;]")
_SHORTEST_PART = 3  # of a compound
_LONGEST_WORD = 40
# For a word that the dictionary lacks. At each letter the first pattern that matches applies.
_SILENT_E = "(?=[^aeiouy]es?$)"
_OPEN = "(?=[^aeiouy][aio])"
_LETTER_RULES = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        rule.split(" ")
        for rule in (
            "tion ʃən,sion ʒən,ture tʃə,ous$ əs,t?ch tʃ,sch sk,sh ʃ,ph f,th θ,wh w,ck k,qu kw,"
            "^kn n,igh aɪ,[gk]h k,dge? dʒ,ng(?![aeiou]) ŋ,n(?=[kg]) ŋ,c(?=[eiy]) s,c k,q k,"
            "g(?=[ey]) dʒ,g ɡ,j dʒ,^x z,x ks,y(?=[aeiou]) j,(?<=[aeiou])h$ ,(?<=[^aeiou])le$ əl,"
            "e[ea] iː,ie$ i,ie iː,ey$ i,[ae][iy] eɪ,oo uː,o[aw] əʊ,ou aʊ,o[iy] ɔɪ,a[uw] ɔː,"
            "ew juː,ue uː,ar(?![aeiouyr]) ɑː,or(?![aeiouyr]) ɔː,er(?=s?$) ə,"
            "[eiu]r(?![aeiouyr]) ɜː,r ɹ,"
            f"a{_SILENT_E} eɪ,e{_SILENT_E} iː,[iy]{_SILENT_E} aɪ,o{_SILENT_E} əʊ,u{_SILENT_E} uː,"
            f"(?<=..[^aeiou])e(?=s?$) ,ah?$ ə,[eiy]$ i,i(?=[aou]) i,o$ əʊ,u$ uː,"
            f"a{_OPEN} ɑː,i{_OPEN} iː,o{_OPEN} əʊ,u{_OPEN} uː,e ɛ,[iy] ɪ,o ɒ,u ʌ"
        ).split(",")
    )
]


def phonemes(text: str) -> str:
    """With the punctuation that shapes the tune. Empty if no word has English letters."""
    clauses = []
    for clause, mark in re.findall(r"(.+?)([,.:;!?]+(?=\s|$)|$)", text.replace("’", "'")):
        said = [word for token in clause.split() for word in _words_of(token)]
        sounds = [sound for word in said if (sound := _sound_of(word))]
        if not sounds:
            continue
        for at, following in enumerate(sounds[1:]):
            if sounds[at] == "ðə" and _VOWEL.match(following.lstrip("ˈˌ")):
                sounds[at] = "ðɪ"
        # At the end of a clause "a" is the letter, and no small word is swallowed.
        last = {"ɐ": "eɪ", "tə": "tuː"}.get(sounds[-1], sounds[-1])
        sounds[-1] = last if "ˈ" in last else _stressed(last.replace("ˌ", ""))
        clauses.append(" ".join(sounds) + (mark[:1] or "."))
    return " ".join(clauses)


@lru_cache(maxsize=1024)
def speech_sounds(text: str) -> tuple[str, ...]:
    """Its vowels and consonants, without stress or length."""
    return tuple(_SPEECH_SOUND.findall(phonemes(text)))


def sound_close(one: str, other: str) -> bool:
    """Whether they share half of their sounds, as "beagle" and "eagle" do."""
    return Levenshtein.normalized_distance(speech_sounds(one), speech_sounds(other)) <= 0.5


def is_in_dictionary(word: str) -> bool:
    return bool(_listed_sound(word))


def _listed_sound(word: str) -> str:
    return _corrections().get(word) or "".join(look_up("pronunciations", word))


@cache
def _corrections() -> dict[str, str]:
    lines = lines_of("pronunciations-own.txt")
    return dict(line.split(" ") for line in lines if not line.startswith("#"))


def _words_of(token: str) -> list[str]:
    bare = token.strip("\"'()“”‘")
    if "'" in bare and is_in_dictionary(bare.lower()):  # "we'll" is not "well"
        return [bare.lower()]
    if re.fullmatch("[A-Z]{2,3}", bare) and not is_in_dictionary(bare.lower()):
        return list(bare.lower())
    return list(words(re.sub(r"^[-−](?=\d)", "minus ", bare)))


def _sound_of(word: str) -> str:
    if sound := _listed_sound(word):
        return sound
    word = re.sub("[^a-z]", "", word)[:_LONGEST_WORD]
    if word.endswith("s") and (one := _listed_sound(word[:-1])):
        return one + ("ɪz" if one[-1] in "szʃʒ" else "s" if one[-1] in "ptkfθ" else "z")
    cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
    for cut in sorted(cuts, key=lambda cut: abs(2 * cut - len(word))):
        first, second = _listed_sound(word[:cut]), _listed_sound(word[cut:])
        if len(word) > 2 * _SHORTEST_PART and first and second:
            return _stressed(first) + second.replace("ˈ", "")
    return _guess(word)


def _guess(word: str) -> str:
    sound, at = "", 0
    while at < len(word):
        rules = ((rule.match(word, at), said) for rule, said in _LETTER_RULES)
        said, at = next(((said, m.end()) for m, said in rules if m), (word[at], at + 1))
        sound += said
    sound = re.sub(r"(.)\1+", r"\1", sound)
    vowels = list(_VOWEL.finditer(sound))
    # Most such words are names and borrowings, stressed on the last syllable but one.
    start = vowels[-2].start() if len(vowels) > 1 else 0
    return sound[:start] + _stressed(sound[start:])


def _stressed(sound: str) -> str:
    return sound if "ˈ" in sound else _VOWEL.sub(r"ˈ\g<0>", sound, count=1)
