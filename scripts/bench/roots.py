"""Measure the same-root check on labelled pairs.

The TSV's columns are word, other, same_root (1 or 0) and source. A checksum of each pair puts it
in the half that the rules may be tuned on, or in the half that is only reported.
"""

import argparse
import csv
import zlib
from collections import defaultdict
from pathlib import Path

from loudlib._games.clue.deck import clue_words
from loudlib._words.roots import same_root


def share(flags: list[bool]) -> str:
    return f"{sum(flags)}/{len(flags)} ({sum(flags) / max(1, len(flags)):.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tsv", type=Path)
    parser.add_argument("--half", choices=["tuning", "held-out", "both"], default="held-out")
    parser.add_argument("--mistakes", action="store_true", help="list the pairs judged wrongly")
    parser.add_argument("--cards", action="store_true", help="only pairs that hold a shipped card")
    options = parser.parse_args()

    cards = {card.word.lower() for card in clue_words()}
    flagged: dict[tuple[bool, str], list[bool]] = defaultdict(list)
    with options.tsv.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            pair = f"{row['word']} {row['other']}"
            half = "held-out" if zlib.crc32(pair.encode()) % 2 else "tuning"
            chosen = not options.cards or cards & {row["word"], row["other"]}
            if chosen and options.half in (half, "both"):
                related, found = row["same_root"] == "1", same_root(row["word"], row["other"])
                flagged[related, row["source"]].append(found)
                if options.mistakes and found != related:
                    print("missed:" if related else "flagged:", pair)
    for wanted, label in ((True, "true pairs found"), (False, "look-alikes flagged")):
        kinds = {kind: flags for (related, kind), flags in flagged.items() if related == wanted}
        print(f"{label}: {share([flag for flags in kinds.values() for flag in flags])}")
        for kind, flags in sorted(kinds.items()):
            print(f"  {kind}: {share(flags)}")


if __name__ == "__main__":
    main()
