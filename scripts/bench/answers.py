"""Measure the shipped lists against what people said, through the game's own matcher.

The TSV's columns are category (an id of the deck), answer, and count (how many people gave it).
An answer is accepted if the matcher takes it for something on the list, with every letter lit.
"Whole" is stricter: it leaves out "drill" found in "electric drill".

Two of the TSV's categories are unrelated if people gave no answer to both. This looks at the
people's answers only, never at the lists.
"""

import argparse
import csv
from collections import Counter, defaultdict
from pathlib import Path

from loudlib._lists.library import Library
from loudlib._words.matcher import Matcher
from loudlib._words.plurals import key


def share(flags: list[bool]) -> str:
    return f"{sum(flags)}/{len(flags)} {sum(flags) / max(1, len(flags)):6.1%}"


def is_whole(matcher: Matcher, said: str) -> bool:
    found = matcher.meant(said)
    # A plural, a sound-alike or a mended spelling is about as long as the name that it matched.
    return len(found) == 1 and len(key(said)) - len(key(found[0].form)) < 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tsv", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the answers judged wrongly")
    options = parser.parse_args()

    given: dict[str, Counter[str]] = defaultdict(Counter)
    with options.tsv.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            given[row["category"]][row["answer"]] += int(row["count"])
    keys = {name: set(map(key, answers)) for name, answers in given.items()}
    library = Library(dropped_in=False)

    totals: dict[str, list[bool]] = defaultdict(list)
    titles = ("given by 2+", "all distinct", "whole", "unrelated", "any other")
    print(f"{'':22}", *(f"{title:>17}" for title in titles))
    for name, answers in sorted(given.items()):
        if name not in library.categories:
            print(f"{name:22} is not in the deck")
            continue
        matcher = Matcher(library.get(name))
        accepted = {said: bool(matcher.meant(said)) for said in answers}
        foreign = [
            (said, keys[name].isdisjoint(keys[other]), bool(matcher.meant(said)))
            for other in given
            if other != name
            for said in given[other]
        ]
        columns = (
            [accepted[said] for said, count in answers.items() if count > 1],
            list(accepted.values()),
            [is_whole(matcher, said) for said in answers],
            [taken for _, unrelated, taken in foreign if unrelated],
            [taken for _, _, taken in foreign],
        )
        print(f"{name:22}", *(f"{share(flags):>17}" for flags in columns))
        for title, flags in zip(titles, columns, strict=True):
            totals[title] += flags
        if options.misses:
            missed = (f"{said} ({n})" for said, n in answers.most_common() if not accepted[said])
            wrong = (said for said, unrelated, taken in foreign if unrelated and taken)
            print("  refused:", ", ".join(missed))
            print("  unrelated but accepted:", ", ".join(wrong))
    print(f"{'all':22}", *(f"{share(totals[title]):>17}" for title in titles))


if __name__ == "__main__":
    main()
