"""Measure how often the referee takes a phrase for what it means.

A line of a file has a category, phrases that hold an answer but mean something else, "|", and fair
ones. A phrase that is itself listed, or holds no answer, tests nothing and is left out.
"""

import argparse
from pathlib import Path

from loudlib._lists.library import Library
from loudlib._words.matcher import Matcher
from loudlib._words.spelling import bare_words

HELD_OUT = Path(__file__).with_name("meanings-held-out.txt")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default=HELD_OUT)
    parser.add_argument("--mistakes", action="store_true", help="list those judged wrongly")
    parser.add_argument("--lower", action="store_true", help="without capitals, as Vosk writes")
    options = parser.parse_args()
    library = Library(dropped_in=False)
    right: dict[bool, list[bool]] = {False: [], True: []}
    for line in options.file.read_text("utf-8").splitlines():
        if line.startswith("#"):
            continue
        category, phrases = line.split(": ")
        matcher = Matcher(library.get(category))
        for fair, part in zip((False, True), phrases.split(" | "), strict=True):
            for said in (part.lower() if options.lower else part).split("; "):
                found = matcher.find(said)
                if found and found[0].length < len(bare_words(said)):
                    right[fair].append(bool(matcher.meant(said)) == fair)
                    if options.mistakes and not right[fair][-1]:
                        held = [match.form for match in matcher.meant(said) or found]
                        print(f"{'LOST' if fair else 'taken'} {category}: {said} {held}")
    for fair, name in ((False, "Others refused"), (True, "Fair ones accepted")):
        count, total = sum(right[fair]), len(right[fair])
        print(f"{name}: {count} of {total} ({count / total:.1%})")


if __name__ == "__main__":
    main()
