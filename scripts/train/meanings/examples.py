"""Reading the example files, and varying their lines as rooms and recognisers do."""

import hashlib
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from loudlib._system.trouble import Trouble
from loudlib._understanding.encoder import spoken
from loudlib._understanding.meaning import EXAMPLES

FOLDER = Path(str(EXAMPLES))
# What `anywhere` stands for in a file's `in:`.
BETWEEN_TURNS = frozenset(
    """menu lesson librarians_setup picking how_many clue_setup recap paused options finale shelf
    one_list""".split()
)
_SLOT = re.compile(r"\{(\w*)\}")
_FILLINGS = 3  # of a line with slots
# Talk gets these too, so that they are evidence of nothing.
_PADDED = ("{lead_in} ...", "{lead_in} ...", "... {tail}", "{lead_in} ... {tail}")
_REASONED = ("... {reason}", "{lead_in} ... {reason}", "{reason} ...", "{reason} ... {tail}")

# Vosk drops these or takes one for another. None of them turns a request round.
_SMALL_WORDS = """a an the it its is that thats this to of for we i you us me and can do just some
    be are were have our my so""".split()
_MISHEARD = {
    "to": "two", "two": "to", "too": "to", "for": "four", "four": "for", "one": "won",
    "right": "write", "hear": "here", "theres": "there", "lets": "let", "whats": "what",
    "turns": "turn", "letters": "letter", "cards": "card", "seconds": "second", "kids": "kid",
    "points": "point", "players": "player", "phones": "phone", "rules": "rule", "teams": "team",
    "honour": "honor", "honor": "honour", "said": "set", "were": "where", "them": "em",
}  # fmt: skip

Said = tuple[str, ...]


@dataclass(frozen=True)
class File:
    meaning: str | None  # None for talk
    situations: frozenset[str]  # empty for all of them
    like: frozenset[str]
    times: int
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Example:
    said: Said
    file: File
    meanings: frozenset[str]  # every one that the line stands under
    line: str


def fingerprint(folder: Path = FOLDER) -> str:
    """Of the examples' names and lines, whatever line ends the checkout has."""
    texts = {p.relative_to(folder).as_posix(): p.read_text("utf-8") for p in folder.rglob("*.txt")}
    return hashlib.sha256(ascii(sorted(texts.items())).encode()).hexdigest()


def read_examples(folder: Path = FOLDER) -> list[Example]:
    slots = {path.stem: path.read_text("utf-8").splitlines() for path in folder.glob("slots/*.txt")}
    paths = sorted([*folder.glob("*.txt"), *folder.glob("talk/*.txt")], key=Path.as_posix)
    files = [_read(path, path.parent != folder, set(slots)) for path in paths]
    named = {file.meaning for file in files}
    under = defaultdict(set)
    for path, file in zip(paths, files, strict=True):
        if unknown := file.like - named:
            raise Trouble(f"{path.name} is like {min(unknown)}, which has no examples.")
        for line in file.lines if file.meaning else ():
            under[line.casefold()].add(file.meaning)
    return [
        Example(said, file, frozenset(under[line.casefold()]), line)
        for file in files
        for line in file.lines
        for said in dict.fromkeys(_variants(line, file, slots))
    ]


def _read(path: Path, talk: bool, slots: set[str]) -> File:
    heads = {"in": "" if talk else "anywhere", "like": "", "times": "1"}
    lines = []
    for line in filter(None, map(str.strip, path.read_text("utf-8").splitlines())):
        if head := re.fullmatch(r"# *(\w+):(.*)", line):
            if head[1] not in heads:
                raise Trouble(f"{path.name}: `{head[1]}:` is none of {', '.join(heads)}.")
            heads[head[1]] = head[2]
        elif unknown := set(_SLOT.findall(line)) - slots:
            raise Trouble(f"{path.name}: there is no slots/{min(unknown)}.txt for {line!r}.")
        elif not line.startswith("#"):
            lines.append(line)
    situations = set(heads["in"].split())
    if "anywhere" in situations:
        situations = situations - {"anywhere"} | BETWEEN_TURNS
    like, times = frozenset(heads["like"].split()), int(heads["times"])
    return File(None if talk else path.stem, frozenset(situations), like, times, tuple(lines))


def _variants(line: str, file: File, slots: dict[str, list[str]]) -> Iterator[Said]:
    # Seeded by the line, so that a new example leaves the others' cached encodings good.
    dice = random.Random(line)

    def fill(text: str) -> str:
        return _SLOT.sub(lambda slot: fill(dice.choice(slots[slot[1]])), text)

    for _ in range(file.times * (_FILLINGS if _SLOT.search(line) else 1)):
        yield spoken(fill(line))
        yield spoken(fill(dice.choice(_PADDED).replace("...", line)))
        yield spoken(fill(dice.choice(_REASONED).replace("...", line)))
        frame = dice.choice(["...", dice.choice(_PADDED + _REASONED)])
        yield _misheard(spoken(fill(frame.replace("...", line))), dice)


def _misheard(said: Said, dice: random.Random) -> Said:
    heard = []
    for word in said:
        chance = dice.random()
        if word in _MISHEARD and chance > 0.7:
            heard.append(_MISHEARD[word])
        elif word not in _SMALL_WORDS or chance > 0.35 or len(said) < 3:
            heard.append(word)
        elif chance < 0.1:
            heard.append(dice.choice(_SMALL_WORDS))
    return tuple(heard) or said
