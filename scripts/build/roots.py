"""Rebuild wordlists/language/roots.txt: on each line a word, then the words it is made from.

Usage: python -m scripts.build.roots [WORDNET_FOLDER]   (default: that of Debian's wordnet-base)

Spelling proposes the parts, and WordNet must bear them out: by a link between the two words, or
by naming the part where it defines the whole.
"""

import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

from rapidfuzz.distance import Prefix

from loudlib._system.folders import shipped
from loudlib._words.language import FUNCTION_WORDS, is_word, look_up
from loudlib._words.plurals import singulars
from loudlib._words.roots import bases, regular_parts

KINDS = ("noun", "verb", "adj", "adv")
# These make a new word from almost anything, and seldom end a word by chance.
SURE_ENDINGS = "ness less ful fully hood ship like ward wards dom".split()
OTHER_ENDINGS = """er or ar ist ism ian an al ial ic ical y ey ie ly ish en ify ize ise ment ion
    ation ition ity ety ty ous ious ive ative able ible ance ence ant ent ery ry ary ory age ure
    ess ette let ling ee eer th ed ing some ate ine aire ice ac""".split()
SURE_PREFIXES = "un non over under out mid super anti semi mini multi micro after back".split()
OTHER_PREFIXES = "re dis mis pre in im ir il en em de sub inter fore up down co a be bi tri".split()
AFFIXES = frozenset(SURE_ENDINGS + OTHER_ENDINGS + SURE_PREFIXES + OTHER_PREFIXES) - {"back"}
# Two words may be one stem with any two of these: prophe-cy and prophe-t, surge-on and surge-ry.
STEM_ENDINGS = frozenset(
    [*OTHER_ENDINGS, "", *"e s t m a o on cy ce sis tic tist try ics ician icity ement".split()]
)
FAMILIAR = 12  # uses in all of WordNet's definitions and examples


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.kinds: dict[str, set[str]] = defaultdict(set)
        self.linked: dict[str, set[str]] = defaultdict(set)
        self.defined_by: dict[str, set[str]] = defaultdict(set)
        self.irregular: dict[str, set[str]] = defaultdict(set)
        self.uses: Counter[str] = Counter()
        senses = {}
        for kind in KINDS:
            for line in (folder / f"data.{kind}").read_text().splitlines():
                if not line.startswith(" "):
                    head, gloss = line.split(" | ", 1)
                    fields = head.split()
                    end = 4 + 2 * int(fields[3], 16)
                    names = [name.split("(")[0] for name in fields[4:end:2]]
                    links = fields[end + 1 : end + 1 + 4 * int(fields[end])]
                    senses[fields[2].replace("s", "a"), fields[0]] = kind, names, links, gloss
            for line in (folder / f"{kind}.exc").read_text().splitlines():
                form, *plain = line.split()
                if kind in ("noun", "verb") or not form.endswith(("er", "est")):
                    self.irregular[form].update(plain)
        self.synonyms: dict[str, set[str]] = defaultdict(set)
        for kind, names, links, gloss in senses.values():
            self.uses.update(re.findall("[a-z]+", gloss))
            about = [gloss.split('"')[0], *names]
            for at in range(0, len(links), 4):
                sign, place, letter, ends = links[at : at + 4]
                others = senses[letter.replace("s", "a"), place][1]
                if sign in "@!":  # what it is a kind of, and its opposite
                    about += others
                elif sign in "+\\<" and ends != "0000":
                    one, other = names[int(ends[:2], 16) - 1], others[int(ends[2:], 16) - 1]
                    self.linked[one.lower()].add(other.lower())
                    self.linked[other.lower()].add(one.lower())
            told = set(re.findall("[a-z]+", " ".join(about).lower()))
            told |= {part for word in told if word.endswith("s") for part in singulars(word)}
            told |= {base for word in told for end in ("ed", "ing") for base in bases(word, end)}
            for name in filter(str.islower, names):
                self.kinds[name].add(kind)
                self.defined_by[name] |= told
                self.synonyms[name].update(filter(str.islower, names))
        self.defines: dict[str, set[str]] = defaultdict(set)
        for name, told in self.defined_by.items():
            for other in told:
                if other[:3] == name[:3]:
                    self.defines[other].add(name)

    def parts(self, word: str) -> set[str]:
        return self._taken_apart(word) | self._relatives(word)

    def _relatives(self, word: str) -> set[str]:
        """Shorter words that are its other spellings, its clippings, or its stem ended anew."""
        found = {other for other in look_up("forms", word) if other.isalpha()}
        for other in self.synonyms.get(word, ()):
            clipped = word.startswith(other) or (word.endswith(other) and other not in AFFIXES)
            if (clipped and len(other) > 2) or Prefix.similarity(word, other) > 5:
                found.add(other)
        for other in self.defined_by.get(word, set()) | self.defines.get(word, set()):
            shared = Prefix.similarity(word, other)
            for cut in range(max(4, shared - 2), shared + 1):
                if {word[cut:], other[cut:]} <= STEM_ENDINGS and other in self.kinds:
                    found.add(other)
        return {o for o in found - FUNCTION_WORDS if (len(o), o) < (len(word), word) and is_word(o)}

    def _taken_apart(self, word: str) -> set[str]:
        found = self._inflected(word)
        if word not in self.kinds and found:
            return found
        found |= self._derived(word) - FUNCTION_WORDS
        # A word that is already explained is split only if both halves are borne out as well.
        found = found or self._prefixed(word)
        return found | self._compound(word, 2 if found else 0)

    def _is(self, word: str, kind: str) -> bool:
        return kind in self.kinds.get(word, ())

    def _familiar(self, word: str) -> bool:
        return len(word) >= 3 and word in self.kinds and self.uses[word] >= FAMILIAR

    def _told(self, word: str, part: str) -> bool:
        return part in self.kinds and part in self.defined_by.get(word, ())

    def _inflected(self, word: str) -> set[str]:
        if word in self.irregular:
            return {base for base in self.irregular[word] if base in self.kinds} - {word}
        found = [base for base in singulars(word) if is_word(base)]
        found += [b for end in ("ing", "ed") for b in bases(word, end) if self._is(b, "verb")]
        if not self._is(word, "noun"):
            found += [b for end in ("er", "est") for b in bases(word, end) if self._is(b, "adj")]
        return set(sorted(found, key=lambda base: -self.uses[base])[:1])

    def _derived(self, word: str) -> set[str]:
        # Of two linked words, the shorter stands for the root.
        found = {
            other
            for other in self.linked.get(word, ())
            if (len(other), other) < (len(word), word)
            and is_word(other)
            and (other in word or other[0] == word[0])
        }
        for ending in SURE_ENDINGS:
            found.update(b for b in bases(word, ending) if len(b) > 3 and b in self.kinds)
        # A long word is seldom another and an ending by chance.
        for ending in OTHER_ENDINGS:
            found.update(b for b in bases(word, ending)[:1] if len(b) > 6 and b in self.kinds)
        for ending in SURE_ENDINGS + OTHER_ENDINGS:
            found.update(base for base in bases(word, ending) if self._told(word, base))
        return found

    def _prefixed(self, word: str) -> set[str]:
        rests = {p: word[len(p) :] for p in SURE_PREFIXES + OTHER_PREFIXES if word.startswith(p)}
        return {
            rest
            for prefix, rest in rests.items()
            if len(rest) >= 3
            and rest not in AFFIXES
            and (self._told(word, rest) or (prefix in SURE_PREFIXES and self._familiar(rest)))
        } | ({"back"} if self._familiar(rests.get("back", "")) else set())

    def _compound(self, word: str, least_told: int) -> set[str]:
        splits = []
        for cut in range(3, len(word) - 2):
            halves = head, tail = word[:cut], word[cut:]
            told = sum(self._told(word, half) for half in halves)
            real = all(self._told(word, half) or self._familiar(half) for half in halves)
            ending = tail in AFFIXES and not self._told(word, tail)
            # With nothing to bear it out, a half of three letters is too often chance: car-pet.
            likely = told or min(len(head), len(tail)) > 3
            # A telling tail makes up for a head that is no word now: were-wolf, cob-web.
            if not real and told and len(tail) > 3 and self._told(word, tail) and not ending:
                splits += [] if least_told else [(0, 0, (tail, tail))]
            if real and likely and told >= least_told and not ending:
                splits.append((told, min(self.uses[head], self.uses[tail]), halves))
        return set(max(splits)[2]) - FUNCTION_WORDS if splits else set()


def main() -> None:
    wordnet = WordNet(Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/wordnet"))
    folder = shipped("wordlists") / "language"
    lines = []
    for word in (folder / "words.txt").read_text("utf-8").split():
        parts = wordnet.parts(word)
        known = parts or word in wordnet.kinds or word in FUNCTION_WORDS
        if known and parts != set(regular_parts(word)):
            lines.append(" ".join([word, *sorted(parts)]) + "\n")
    (folder / "roots.txt").write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
