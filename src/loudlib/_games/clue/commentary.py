"""What the librarian notices between rounds, and the line that it calls for."""

import math
from collections.abc import Iterator, Mapping

from loudlib._games.clue import remarks
from loudlib._games.clue.rules.state import Game, Round
from loudlib._party.kit import Line
from loudlib._stored.settings import Best

QUICKEST = "Quickest guess"  # a house record's name; its value is minus the seconds
_QUICK_SECONDS = 4.0


def on_round(scored: Game, records: Mapping[str, Best]) -> Iterator[Line]:
    """Whatever could be said of the last round played, the most striking first."""
    *earlier, round_ = scored.played
    seconds, word = _quickest(round_)
    to_beat = [_quickest(each)[0] for each in earlier]
    if QUICKEST in records and seconds < min([-records[QUICKEST].value, *to_beat]):
        yield remarks.RECORD(word=word)
    if round_.missed and scored.notches == 1 and not scored.over:
        yield remarks.ON_THE_BRINK
    if not round_.missed and earlier and _went_badly(earlier[-1]):
        yield remarks.RECOVERED
    if not round_.guessed:
        yield remarks.BLANK
    elif _went_badly(round_):
        yield remarks.POOR
    if seconds <= _QUICK_SECONDS:
        yield remarks.QUICK(word=word)
    if len(round_.missed) == 1:
        yield remarks.NEARLY
    elif not round_.missed and (round_.seconds or math.inf) < round_.clock.seconds * 2 / 3:
        yield remarks.EARLY


def on_game(game: Game) -> Iterator[Line]:
    if game.won and game.notches == game.setup.notches:
        yield remarks.FLAWLESS
    elif game.won and game.notches == 1:
        yield remarks.ESCAPED
    elif not game.won and len(game.played) <= len(game.setup.piles) / 2:
        yield remarks.LOST_EARLY
    yield remarks.WON if game.won else remarks.LOST


def _went_badly(round_: Round) -> bool:
    return len(round_.missed) >= max(2, len(round_.guessed))


def _quickest(round_: Round) -> tuple[float, str]:
    guesses = ((card.seconds, card.word[0].upper() + card.word[1:]) for card in round_.caught)
    return min(guesses, default=(math.inf, ""))
