"""Rebuild wordlists/language/pronunciations.txt.xz from the file `cmudict.dict`.

CMUdict is American, in ARPAbet. The natural voices were trained on British symbols in IPA,
whatever their own accent, so vowels are mapped with some help from the spelling.
"""

import argparse
import lzma
import re
from collections.abc import Iterator
from pathlib import Path

from loudlib._system.folders import shipped


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.split(":") for pair in text.split())


CONSONANTS = _pairs("CH:tʃ DH:ð G:ɡ HH:h JH:dʒ NG:ŋ R:ɹ SH:ʃ TH:θ Y:j ZH:ʒ")
VOWELS = _pairs(
    "AA:ɑː AE:a AH:ʌ AO:ɔː AW:aʊ AY:aɪ EH:ɛ ER:ɜː EY:eɪ IH:ɪ IY:iː OW:əʊ OY:ɔɪ UH:ʊ UW:uː"
)
UNSTRESSED = _pairs("AH:ə ER:ə IY:i")
BEFORE_R = _pairs("EH:eə IH:iə IY:iə UH:ʊə AY:aɪə AW:aʊə")
STRESS = {"0": "", "1": "ˈ", "2": "ˌ"}


def is_vowel(phone: str) -> bool:
    return phone[-1:].isdigit()


def spellings(word: str, count: int) -> list[str]:
    """The letters of each of `count` vowels, or the whole word where they cannot be told apart."""
    groups = re.findall(r"(?:w|qu)a|[aeiou]+[wy]?|y(?![aeiou])", word)
    if len(groups) > count:  # a silent e
        groups.reverse()
        while len(groups) > count and "e" in groups:
            groups.remove("e")
        groups.reverse()
    return groups if len(groups) == count else [word] * count


def vowel(phones: list[str], at: int, spelt: str) -> str:
    name, stress = phones[at][:-1], phones[at][-1]
    following, later = [*phones[at + 1 :], "", ""][:2]
    closed_by_r = following == "R" and not is_vowel(later)
    short_o = re.search("(?<!o)o(?![aouw])|wa$|qua$" if name == "AO" else "o|wa|qua", spelt)
    if name in ("AA", "AO") and short_o and not (closed_by_r or (name, following) == ("AO", "R")):
        return "ɔː" if (spelt, following) == ("wa", "L") else "ɒ"
    if name == "AA" and spelt in ("au", "aw"):
        return VOWELS["AO"]
    if name in BEFORE_R and (closed_by_r or (following == "R" and spelt in ("ai", "ea", "ee"))):
        return BEFORE_R[name]
    if name == "ER" and is_vowel(following):
        return "əɹ" if stress == "0" else "ʌɹ"
    if (name, stress) == ("AH", "0"):
        if spelt in ("e", "i") and following not in ("", "L", "N", "M", "R"):
            return "ɪ"
        return "ə" if at else "ɐ"
    return UNSTRESSED[name] if stress == "0" and name in UNSTRESSED else VOWELS[name]


def symbols(word: str, phones: list[str]) -> Iterator[str]:
    spelt = iter(spellings(word, sum(map(is_vowel, phones))))
    if phones[-1] == "IY2" and word.endswith("y"):
        phones = [*phones[:-1], "IY0"]
    stressed = False
    for at, phone in enumerate(phones):
        if is_vowel(phone):
            # The voices expect no second stress after the main one.
            yield ("" if stressed else STRESS[phone[-1]]) + vowel(phones, at, next(spelt))
            stressed = stressed or phone[-1] == "1"
        elif phone != "R" or any(map(is_vowel, phones[at + 1 : at + 2])):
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
