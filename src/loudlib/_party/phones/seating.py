"""What a game tells the party so that phones can take places in it."""

from collections.abc import Sequence
from dataclasses import dataclass

from loudlib._stored.tonight import Guest

PASSED_ROUND = -1  # the place of a phone that goes to whoever's turn it is


@dataclass(frozen=True, kw_only=True)
class Seating:
    """A game that offers one has `phone.js` and `phone.css` in its page's folder."""

    game: str
    question: str
    places: tuple[str, ...]  # an index is a `Viewer`'s seat
    seated: Sequence[Guest] = ()  # one in each place. With none, the places are the teams
    begun: bool = True  # or else guests can still change seats
    passed_round: str = ""  # how to offer a phone that follows the turn, if one can
    turn: int | None = None  # whose voice matters now
    only: bool = False  # the others talk on through the turn
    fixed: bool = False  # changing places now could show somebody a secret
    turn_buttons: tuple[str, ...] = ()  # commands for the place whose turn it is
