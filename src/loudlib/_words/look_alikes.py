"""Letters of other alphabets, and decorated ones, as the English letters that they look like."""

import re
import unicodedata
from functools import lru_cache

# Each begins with the English letter. Cyrillic, Greek, Armenian, Cherokee, and a few signs.
_GROUPS = """aаАαΑɑДΛᎪ bВвЬьБΒβᏴ cсСϲϹς¢©Ꮯ dԁԀĐđᎠ eеЕєЄεΕ€ΣƐɛᎬ fϜϝғҒ gԌԍցᏀ hнНһҺΗհᎻ iіІӀӏιΙıɩᎥ
    jјЈϳͿᎫ kкКκΚĸᏦ lŁłᏞ mмМΜᎷ nпПИηΝոŋ oоОοΟσօՕØø pрРρΡÞþᏢ qԛԚ rгГяЯ®Ꭱ sѕЅՏᏚ tтТτΤ†Ꭲ uиυμµцЦսՍʊ
    vνѵѴᏙ wшШԝԜωᎳ xхХχΧ yуУүҮγΥ zΖᏃ""".split()
_ENGLISH = {char: group[0] for group in _GROUPS for char in group[1:]}
# "ƒ" is LATIN SMALL LETTER F WITH HOOK, and "ꜰ" LATIN LETTER SMALL CAPITAL F.
_NAMED = re.compile(r"(?:LATIN|REGIONAL)\b.* LETTER (?:SMALL |CAPITAL |SCRIPT )*([A-Z])(?: WITH|$)")


@lru_cache(maxsize=4096)
def as_english(char: str) -> str:
    """Nothing for an accent or an invisible character, and two letters for a ligature."""
    if char.isascii():
        return char
    if unicodedata.category(char) in ("Mn", "Me", "Cf"):
        return ""
    if letter := _ENGLISH.get(char):
        return letter.upper() if char.isupper() else letter
    if named := _NAMED.search(unicodedata.name(char, "")):
        return named[1] if char.isupper() else named[1].lower()
    parts = unicodedata.normalize("NFKD", char)
    return char if parts == char else "".join(map(as_english, parts))
