"""Rebuild kinds.txt, opposites.txt and forms.txt in wordlists/language, from WordNet and the deck.

Usage: python -m scripts.build.meanings [WORDNET_FOLDER]   (default: that of Debian's wordnet-base)
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import permutations
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from loudlib._lists.library import deck_folder
from loudlib._lists.reader import read_list
from loudlib._system.folders import shipped
from loudlib._words.language import FUNCTION_WORDS, is_word
from loudlib._words.plurals import key, stem
from loudlib._words.roots import bases, regular_parts
from loudlib._words.spelling import bare_words

CLASSES = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
# WordNet's files of nouns, which are numbered from 3.
KINDS = """thing act animal artifact attribute body cognition communication event feeling food group
    location motive object person phenomenon plant possession process quantity relation shape state
    substance time""".split()
COLOURS = "red orange yellow green blue purple pink brown black white grey gray".split()
MATERIALS = "wood metal plastic glass paper fabric stone rubber leather ceramic concrete".split()
# Artifacts that fill a list by themselves. The first that fits is used: a van is a container too.
SORTS = {
    "musical_instrument": "=instrument",
    "furniture": "=furniture",
    "clothing": "=clothing",
    "footwear": "=clothing",
    "conveyance": "=vehicle",
    "container": "=container",
}
# In the deck's other lists of names, those that begin with an adjective may be plain speech.
NAMES_OF_PEOPLE = """actors authors singers famous-athletes famous-people-from-history
    book-characters cartoon-characters disney-characters superheroes-and-villains""".split()
NAMES_OF_GROUPS = ["sports-teams", "bands"]
NAMED_FOR_THEIR_KIND = ["famous-landmarks", "rivers-lakes-and-seas", "holidays-and-festivals"]

Table = Mapping[str, Iterable[str]]


@dataclass(eq=False)
class Sense:
    word_class: str
    kind: str
    names: list[str]
    links: list[tuple[str, str]]
    definition: set[str]


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._at: dict[str, Sense] = {}
        self.senses: dict[str, list[Sense]] = defaultdict(list)  # commonest first in each class
        self.uses: Counter[tuple[str, str]] = Counter()
        for word_class, letter in CLASSES.items():
            for line in self._lines(folder / f"data.{word_class}"):
                head, gloss = line.split(" | ", 1)
                fields = head.split()
                end = 4 + 2 * int(fields[3], 16)
                links = fields[end + 1 : end + 1 + 4 * int(fields[end])]
                self._at[letter + fields[0]] = Sense(
                    word_class,
                    KINDS[int(fields[1]) - 3] if word_class == "noun" else word_class,
                    [name.split("(")[0] for name in fields[4:end:2]],
                    [(links[n], links[n + 2] + links[n + 1]) for n in range(0, len(links), 4)],
                    set(re.findall("[a-z]+", gloss.split('"')[0])),
                )
            for fields in map(str.split, self._lines(folder / f"index.{word_class}")):
                self.senses[fields[0]] += [self._at[letter + n] for n in fields[-int(fields[2]) :]]
        for name, _, count in map(str.split, self._lines(folder / "cntlist.rev")):
            word, place = name.split("%")
            self.uses[word, [*CLASSES, "adj"][int(place[0]) - 1]] += int(count)
        self.irregular = [line.split() for line in self._lines(folder / "verb.exc")]

    @staticmethod
    def _lines(path: Path) -> list[str]:
        return [line for line in path.read_text().splitlines() if not line.startswith(" ")]

    def of(self, word: str, word_class: str) -> list[Sense]:
        """The word's senses in this class, leaving out names."""
        senses = self.senses.get(word, ())
        return [s for s in senses if s.word_class == word_class and word in s.names]

    def linked(self, senses: Iterable[Sense], *signs: str) -> list[Sense]:
        return [self._at[place] for s in senses for sign, place in s.links if sign in signs]

    def above(self, sense: Sense) -> list[Sense]:
        found = [sense]
        for each in found:
            found += self.linked([each], "@", "@i")
        return found


def wordnet_kinds(wordnet: WordNet) -> dict[str, list[str]]:
    table: dict[str, list[str]] = defaultdict(list)
    # A word's own senses come before those of words with its key, such as its plural.
    for word in sorted(wordnet.senses, key=len):
        said = bare_words(word)
        if not said or not all(map(is_word, said)):
            continue
        classes = {sense.word_class for sense in wordnet.senses[word] if word in sense.names}
        linked = 2 < len(said) < 6 and not FUNCTION_WORDS.isdisjoint(said) and "noun" not in classes
        if classes and (linked or (word.count("_") == 1 and classes <= {"verb", "adv"})):
            table["_".join(map(stem, said))].append("=idiom")
        if len(said) > 3:
            continue
        for sense in sorted(wordnet.senses[word], key=lambda s: -wordnet.uses[word, s.word_class]):
            if sense.word_class != "noun":
                table[key(word)] += [sense.kind] if len(said) == 1 else []
                continue
            told = {n.split("_")[-1] for s in wordnet.above(sense) for n in s.names if n != word}
            headed = any(
                len(head) > 2 and head != word and word.lower().endswith(head)
                for head in told | sense.definition
                if head.islower()
            )
            if wordnet.linked([sense], "@i") and (sense.kind == "person" or not headed):
                table[key(word)].append(sense.kind.title())
            else:
                table[key(word)].append(sense.kind + "!" * (not headed))
            if sense.kind == "artifact":
                above = {name for each in wordnet.above(sense) for name in each.names[:1]}
                table[key(word)].append(next((SORTS[s] for s in SORTS if s in above), "=other"))
    return table


def add_the_deck(table: dict[str, list[str]], deck: Mapping[str, list[str]]) -> None:
    """Names go by the lists that hold them, and other phrases by what those lists are full of."""
    names: dict[str, list[str]] = defaultdict(list)
    phrases: dict[str, list[str]] = {}
    in_capitals = set()
    for title, forms in deck.items():
        if sum(form[0].isupper() for form in forms) > 0.8 * len(forms):
            for form in () if title in NAMED_FOR_THEIR_KIND else forms:
                said = bare_words(form)
                describes = len(said) > 1 and "adj" in table.get(key(said[0]), ())
                if title in NAMES_OF_PEOPLE + NAMES_OF_GROUPS or not describes:
                    names[key(form)] += [title.title(), *["Person"] * (title in NAMES_OF_PEOPLE)]
                else:
                    in_capitals.add(key(form))
            continue
        known = (table.get(key(form), ()) for form in forms)
        counts = Counter(k for ks in known for k in [k.rstrip("!") for k in ks][:1] if k in KINDS)
        usual = [kind for kind, count in counts.items() if count >= 0.08 * counts.total()]
        for form in forms:
            said = bare_words(form)
            if len(said) == 2 and said[-1] in form and not table.get(key(form)):
                describes = table.get(key(said[0]), [])[:1] in (["adj"], ["verb"], [])
                # The narrowest list says most: a rubber duck floats, but it is a toy.
                narrowest = min(phrases.get(key(form), KINDS), usual, key=len)
                phrases[key(form)] = KINDS if describes else narrowest
    for name, kinds in phrases.items():
        if set(kinds) == set(KINDS):
            names.pop(name, None)
        else:
            table[name] = kinds
    for name, kinds in names.items():
        # The deck's lists tell a country from a state, which WordNet's kinds do not.
        known_as = table.get(name, [])
        table[name] = [k for k in known_as if is_word(name) or k.islower()] + kinds
    for name in in_capitals:
        table[name] = [*table.get(name, ()), "=name"]


def opposites(wordnet: WordNet, deck: Mapping[str, list[str]]) -> Table:
    usual = {word: wordnet.of(word, "adj")[:2] for word in wordnet.senses if is_word(word)}
    table: dict[str, set[str]] = {}
    for word in (word for word in usual if wordnet.uses[word, "adj"]):
        senses = wordnet.of(word, "adj")
        heads = [s for s in senses if wordnet.linked([s], "!")] or wordnet.linked(senses[:1], "&")
        near = heads + wordnet.linked(heads[:1], "^")
        far = wordnet.linked(near, "!")
        # Melting ice is only on its way to being something else.
        far += [sense for sense in wordnet.linked(far, "&") if "becoming" not in sense.definition]
        near += wordnet.linked(heads, "&")
        against, along = (
            {name for s in side for name in s.names if s in usual.get(name, ())}
            for side in (far, near)
        )
        table[word] = against - along | {n for s in wordnet.linked(heads, "!") for n in s.names[:1]}
    things = {
        title.rsplit("-", 1)[1]: set(map(bare_words, forms))
        for title, forms in deck.items()
        if title.startswith("things-that-are-")
    }
    for one, other in permutations(things, 2):
        # By their first senses, or things that are soft would deny what is loud.
        first, second = (wordnet.of(quality, "adj")[:1] for quality in (one, other))
        if first and wordnet.linked(first, "!") == second != []:
            table[one] |= participles(wordnet, one, other, table[one])
            # WordNet has no adjective "iced", but in the deck it turns a hot thing into a cold one.
            turning = {word for word, *rest in things[other] if tuple(rest) in things[one]}
            table[one] |= {word for word in turning if word.endswith(("ing", "ed", "en"))}
    for quality, own in things.items():
        # Slushy snow is as cold as slush is.
        named = {word for word in table.get(quality, ()) if (*regular_parts(word),) in own}
        table[quality] = table.get(quality, set()) - {word for word in named if word.endswith("y")}
    shades = colours(wordnet)
    table |= {colour: set().union(*shades.values()) - shades[colour] for colour in shades}
    made_of = materials(wordnet)
    for material, names in made_of.items():
        others = set().union(*made_of.values()) - names
        table |= dict.fromkeys(names & {material, material + "en"}, others)
    return {word: sorted(filter(is_word, found - FUNCTION_WORDS)) for word, found in table.items()}


def participles(wordnet: WordNet, quality: str, opposite: str, denials: set[str]) -> set[str]:
    """Of the verbs that take the quality away: "chilled" and "cooled" for hot."""
    [sense, *_] = wordnet.of(opposite, "adj")
    signs = {word for word in denials if wordnet.uses[word, "adj"] > 3}
    signs |= {name for noun in wordnet.linked([sense], "+") for name in noun.names}
    found = set()
    for verb in filter(is_word, wordnet.senses):
        for each in wordnet.of(verb, "verb")[:3]:
            # To lose heat is to cool. WordNet spells it both ways.
            if signs & each.definition and not each.definition & {quality, "lose", "loose"}:
                gradual = each.definition & {"become", "make", "cause", "change"}
                endings = ("ed",) if gradual else ("ed", "ing")
                found |= {verb.removesuffix("e") + ending for ending in endings}
    return found


def colours(wordnet: WordNet) -> dict[str, set[str]]:
    """Each colour with its shades, but not those that are also things, as cherry and lemon are."""
    found = {colour: {colour} for colour in COLOURS}
    for word in filter(is_word, wordnet.senses.keys() - found.keys()):
        kinds = {sense.kind for sense in wordnet.of(word, "noun")}
        for sense in wordnet.of(word, "adj")[:1] if kinds <= {"attribute", "person"} else ():
            heads = {name for head in wordnet.linked([sense], "&") for name in head.names}
            if heads & {"chromatic", "achromatic"}:
                for colour in found.keys() & {*sense.names, *sense.definition}:
                    found[colour].add(word)
    found["grey"] = found["gray"] = found["grey"] | found["gray"]
    return found


def materials(wordnet: WordNet) -> dict[str, set[str]]:
    """Each material with its sorts: oak is wood, and steel is metal."""
    found = {name: {name, *filter(is_word, [name + "en"])} for name in MATERIALS}
    found["paper"].add("cardboard")  # which WordNet files under packing
    for word in filter(is_word, wordnet.senses):
        for sense in wordnet.of(word, "noun")[:1]:
            names = {name for above in wordnet.above(sense) for name in above.names}
            if sense.kind in ("substance", "plant") or "fabric" in names:
                for material in names & found.keys():
                    found[material].add(word)
    return found


def forms(wordnet: WordNet) -> Table:
    """Other spellings and short forms, and irregular verb forms marked with ">" and "<"."""
    table: dict[str, set[str]] = defaultdict(set)
    for word, senses in wordnet.senses.items():
        for other in {name for s in senses for name in s.names if word in s.names} - {word}:
            if not (is_word(word) and is_word(other)) or word[0] != other[0]:
                continue
            short, long = sorted((word, other), key=len)
            if long.startswith(short) or short in regular_parts(long):
                first = wordnet.of(long, "noun")[:1]
                clipped = len(short) > 2 and len(long) - len(short) > 2 and not regular_parts(long)
                same = clipped and first and first == wordnet.of(short, "noun")[:1]
                same = same or (long[len(short) :] in ("ue", "me", "te", "l") and len(short) > 4)
            else:
                edits = 2 if len(short) > 4 else 1
                near = len(short) > 3 and Levenshtein.distance(word, other) <= edits
                same = near and set(senses) <= set(wordnet.senses[other])
                same = same or (near and re.sub("ou(?=[rl])", "o", long) == short)
            # Made with another ending, it is another word: furry and furred.
            if same and not set(regular_parts(word)) & set(regular_parts(other)):
                table[word].add(other)
                table[other].add(word)
    for form, verb, *_ in wordnet.irregular:
        regular = verb in bases(form, "ed") + bases(form, "ing")
        if is_word(form) and is_word(verb) and form != verb and not regular:
            table[form].add("<" + verb)
            table[verb].add(">" + form)
    return {word: sorted(others) for word, others in table.items()}


def main() -> None:
    wordnet = WordNet(Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/wordnet"))
    deck = {
        path.stem: [form for answer in read_list(path).answers for form in answer.forms]
        for path in sorted(deck_folder().glob("*.txt"))
    }
    kinds = wordnet_kinds(wordnet)
    add_the_deck(kinds, deck)
    tables = {"kinds": kinds, "opposites": opposites(wordnet, deck), "forms": forms(wordnet)}
    for name, table in tables.items():
        lines = (" ".join([word, *dict.fromkeys(row)]) for word, row in table.items() if row)
        text = "".join(f"{line}\n" for line in sorted(lines))
        (shipped("wordlists") / "language" / f"{name}.txt").write_text(text, "utf-8")


if __name__ == "__main__":
    main()
