"""Rebuild wordlists/language/pronunciations.txt.xz from the file `cmudict.dict`.

CMUdict is American, in ARPAbet. The natural voices were trained on British symbols in IPA,
whatever their own accent, so vowels are mapped with some help from the spelling.
"""

import argparse
import lzma
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from loudlib._system.folders import shipped


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.split(":") for pair in text.split())


CONSONANTS = _pairs("CH:tʃ DH:ð G:ɡ HH:h JH:dʒ NG:ŋ R:ɹ SH:ʃ TH:θ Y:j ZH:ʒ")
VOWELS = _pairs(
    "AA:ɑː AE:a AH:ʌ AO:ɔː AW:aʊ AY:aɪ EH:ɛ ER:ɜː EY:eɪ IH:ɪ IY:iː OW:əʊ OY:ɔɪ UH:ʊ UW:uː"
)
UNSTRESSED = _pairs("AH:ə ER:ə IY:i")
STRESS = {"0": "", "1": "ˈ", "2": "ˌ"}
# What American English has merged and the spelling still tells apart. The first rule that fits
# gives the vowel. Each has a pattern for the phones, and one for the letters, with the vowel
# in <>. A digit ends each phone that is a vowel.
RULES = [
    (r"<(EH|AE).> R(?! \w+\d)", "", "eə"),  # scarecrow
    ("1 .*<(EH|AO)[02]> R IY0( Z)?$", "", "ə"),  # library
    ("<EH[12]> R", "<a>r(i[aou]|y|ent|ing|e[^a])|<(ai|ea)>", "eə"),  # aquarium
    ("<EH[12]> R", "<a>r", "a"),  # parachute
    (r"<I[HY].> R(?! \w+\d)", "", "iə"),
    ("<I[HY][12]> R", "<e[ae]?>", "iə"),  # cereal
    ("<UH.> R", "", "ʊə"),
    (r"<AY.> R(?! \w+\d)", "", "aɪə"),
    (r"<AW.> R(?! \w+\d)", "", "aʊə"),
    (r"<AO[12]> R \w+\d", "<o>r(r|[aei][^aeiou].|o)|(w|qu)<a>r[ra]", "ɒ"),  # orange
    (r"<AO.> R|<AA.> R(?! \w+\d)", "", ""),
    ("<A[AO].>", "<a>(ll?$|ll[^aeiouy]|lk)|w<a>(ter|l[^l])|<a[uw]>", "ɔː"),  # water, walk
    ("<A[AO].>", "<o>|<o[uw]>(gh$|l)|(wh?|qu)<a>", "ɒ"),
    (r"<ER[12]> \w+\d", "<[iy]>", "ɪɹ"),  # squirrel
    (r"<ER[12]> \w+\d", "", "ʌɹ"),
    (r"<ER0> \w+\d", "", "əɹ"),
    ("<(AH|IH|EH)[02]> S( |$)", "..[ln]<e>ss|r<e>ss$", "ə"),  # witness
    ("<(AH|IH)0>", "^<e>x", "ɛ"),
    ("Y <AH0>", "<u>", "ʊ"),  # ambulance
    ("<AH0>", "^<u>[nmp]|^s<u>b|<u>[^aeioulrsm][^aeiou]*$", "ʌ"),  # unruly, ketchup
    ("<AH0> (N )?JH", ".<a>", "ɪ"),  # cabbage
    ("<AH0> (?!L( |$))[^R]", "<(i|y|ai|ui)>(?!n$)|[^cs]<(i|ai|ui)>n$", "ɪ"),  # animal
    ("<AH0> [^LNMR]", "(^|[^i])<e>", "ɪ"),
    (r"^<AH0>|^\w+( [LRPT])? <AH0> .*1", "<a>", "ɐ"),  # banana
    ("^<AH0>", "", "ɐ"),
    (r"<IY0> (?!Z$)[A-Z]+( |$)", "<[iy]>|^p?[rd]<e>", "ɪ"),  # lollipop
    (r"<IY0> \w+[12]|<IY0> OW0", "", "ɪ"),  # radiator
    (r"(^| )[TDN] <UW.>", "<(u|ew|eu|ue)>", "juː"),  # tulip
    ("<AE[12]> (L )?[VM]", "<a>l[vm]", "ɑː"),
]


def is_vowel(phone: str) -> bool:
    return phone[-1:].isdigit()


def spellings(word: str, count: int) -> list[str]:
    """The word with the letters of each vowel in turn in <>, where they can be told apart."""
    spans = [m.span() for m in re.finditer(r"(?:[aeio]|(?<!q)u)+[wy]?|y(?![aeiou])", word)]
    for start, end in spans[::-1]:
        if len(spans) > count and word[start:end] == "e":  # a silent one
            spans.remove((start, end))
        elif len(spans) < count and end - start > 1:  # two vowels in a row
            spans = sorted({*spans, (start, start + 1), (start + 1, end)} - {(start, end)})
    if len(spans) != count:
        return ["<o>" if "o" in word else ""] * count
    return [f"{word[:start]}<{word[start:end]}>{word[end:]}" for start, end in spans]


def vowel(phones: list[str], at: int, spelt: str) -> str:
    said = " ".join([*phones[:at], f"<{phones[at]}>", *phones[at + 1 :]])
    fitting = (
        v for sounds, letters, v in RULES if re.search(sounds, said) and re.search(letters, spelt)
    )
    name, stress = phones[at][:-1], phones[at][-1]
    return next(fitting, "") or (stress == "0" and UNSTRESSED.get(name)) or VOWELS[name]


def symbols(word: str, phones: list[str]) -> Iterator[str]:
    spelt = iter(spellings(word, sum(map(is_vowel, phones))))
    if phones[-1] == "IY2" and word.endswith("y"):
        phones = [*phones[:-1], "IY0"]
    stressed = False
    for at, (phone, following) in enumerate(pairwise([*phones, ""])):
        if is_vowel(phone):
            # The voices expect no second stress after the main one.
            stress = "" if stressed else STRESS[phone[-1]]
            yield re.sub("^j?", rf"\g<0>{stress}", vowel(phones, at, next(spelt)))
            stressed = stressed or phone[-1] == "1"
        elif phone == "N" and following in ("K", "G"):
            yield CONSONANTS["NG"]
        elif phone != "R" or is_vowel(following):
            yield CONSONANTS.get(phone, phone.lower())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cmudict", type=Path)
    lines = []
    for entry in parser.parse_args().cmudict.read_text("utf-8").splitlines():
        word, *phones = entry.split("#")[0].split()
        if re.fullmatch("[a-z]+('[a-z]+)?", word):  # which leaves out second pronunciations
            lines.append(f"{word} {''.join(symbols(word, phones))}\n")
    target = shipped("wordlists") / "language" / "pronunciations.txt.xz"
    target.write_bytes(lzma.compress("".join(lines).encode()))


if __name__ == "__main__":
    main()
