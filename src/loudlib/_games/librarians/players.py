"""Phones in Really Loud Librarians: which team each is on, and each player's words."""

from collections.abc import Iterable

from loudlib._games.librarians.rules.state import Setup, Turn, Word
from loudlib._games.librarians.rules.transitions import RULES
from loudlib._party.kit import Guests, PlayerView, Seating, count_of


def seating(setup: Setup, turn: int | None = None, begun: bool = True) -> Seating:
    teams = setup.teams[:1] if setup.rival else setup.teams
    return Seating(game=RULES.game, question="Pick your team", places=teams, turn=turn, begun=begun)


def misheard(turn: Turn) -> int:
    """Words that had to be said again or ruled on. Those on no list may only have been talk."""
    unknown = sum(word.verdict == "unknown" for word in turn.words)
    faults = sum(word.by_ruling or word.verdict in ("doubtful", "removed") for word in turn.words)
    return faults + unknown // 2


def speaker(guests: Guests, word: Word) -> str:
    """As they are called now, if it is known who said it."""
    return guest.name if (guest := guests.get(word.guest)) else word.by


def players(guests: Guests, turns: Iterable[Turn]) -> list[PlayerView]:
    """Whoever got the most words comes first."""
    said: dict[str, list[tuple[Word, bool]]] = {}  # each with whether it landed on a tile
    for turn in turns:
        for word in turn.counted:
            if name := speaker(guests, word):
                said.setdefault(name, []).append((word, word.letter in turn.tiles))
    views = (
        PlayerView(name, [word.said for word, _ in words], *_best(words))
        for name, words in said.items()
    )
    return sorted(views, key=lambda player: -len(player.words))


def _best(words: list[tuple[Word, bool]]) -> tuple[str, str]:
    word, tile = max(words, key=lambda each: (each[1], each[0].spaces, len(each[0].said)))
    return word.said, f"for {count_of(word.spaces, 'space')}{' and a bonus' * tile}"
