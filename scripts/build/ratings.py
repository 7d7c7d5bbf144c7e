"""Rebuild wordlists/ratings.tsv by simulated play. Run it after changing a shipped list."""

from loudlib._games.librarians.difficulty import simulate
from loudlib._lists.library import Library
from loudlib._system.folders import shipped


def main() -> None:
    rows = ["id\tanswers\tdistance\tchecksum\n"]
    for name, category in Library(dropped_in=False).categories.items():
        rating = simulate(category)
        rows.append(f"{name}\t{rating.answers}\t{rating.distance}\t{rating.checksum}\n")
    (shipped("wordlists") / "ratings.tsv").write_text("".join(rows), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
