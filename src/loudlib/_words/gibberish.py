"""Telling a fistful of keys from a name that the dictionary lacks."""

from functools import cache

from loudlib._system.folders import shipped


def is_gibberish(word: str) -> bool:
    """Whether it has two runs of three letters that no English word has. Few names do."""
    edged = f"\n{word.removeprefix('mc')}\n"
    runs = (edged[at : at + 3] for at in range(len(edged) - 2))
    return word.isascii() and sum(run not in _english() for run in runs) > 1


@cache
def _english() -> str:
    return (shipped("wordlists") / "language" / "words.txt").read_text("utf-8")
