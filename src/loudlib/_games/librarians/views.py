"""What the page is told about a game of Really Loud Librarians."""

from collections.abc import Iterable
from itertools import pairwise

from msgspec.structs import asdict
from rapidfuzz import fuzz

from loudlib._games.librarians.rules.state import Game, Turn
from loudlib._games.librarians.rules.track import lit_letters
from loudlib._party.kit import ClockView, PlayerView, View
from loudlib._words.category import Category
from loudlib._words.plurals import key
from loudlib._words.referee import UNCLEAR
from loudlib._words.spelling import letter_of

_RECENT = 5
_HINTS = 4
_STALL_SECONDS = 6.0
_ALIKE, _ALIKE_FROM_THE_START = 60, 40  # out of 100


class Ring(View, frozen=True):
    letter: str
    spaces: int
    tile: bool


class Team(View, frozen=True):
    name: str
    score: int


class Standings(View, frozen=True):
    codes = ("track", "tiles", "category")

    track: str
    teams: list[Team]
    target: int
    round: int
    team: int
    tiles: str
    start: int
    winner: int | None


class Mark(View, frozen=True):
    """The turn to beat."""

    chain: int  # where the chain would draw level, since sliding it adds no distance
    distance: int
    laps: int
    lead: int


class Slip(View, frozen=True):
    """A word that was heard, with its verdict."""

    codes = ("verdict",)

    index: int
    text: str
    verdict: str
    reason: str
    spaces: int
    tile: bool
    by: str


class Board(Standings, frozen=True):
    category: str
    title: str
    clock: ClockView
    chain: int
    lit: list[Ring] | None
    distance: int
    laps: int
    tokens: int
    mark: Mark | None
    words: list[Slip]
    honour: bool
    simulated: bool


class NewRoundView(View, frozen=True):
    board: Standings
    tile: str


class Pin(View, frozen=True):
    """Where a ruling would leave the chain."""

    chain: int


class Stall(View, frozen=True):
    codes = ("letters",)

    seconds: int
    letters: str
    answers: list[str]


class RoundResult(View, frozen=True):
    winner: int | None
    points: int


class Summary(View, frozen=True):
    counted: list[Slip]
    players: list[PlayerView]
    stall: Stall | None
    round_result: RoundResult | None
    picked: list[str]


def rings(lit: str, tiles: str) -> list[Ring]:
    return [Ring(letter, n, letter in tiles) for n, letter in enumerate(lit, 1)]


def standings(game: Game) -> Standings:
    setup = game.setup
    teams = list(map(Team, setup.teams, game.scores))
    return Standings(
        setup.track, teams, setup.target, game.round, game.team, game.tiles, game.start, game.winner
    )


def board(game: Game, clock: ClockView, honour: bool, stopped: bool) -> Board:
    turn, mark = game.open_turn, game.mark
    lead = turn.distance - mark.distance if mark else 0
    return Board(
        **asdict(standings(game)),
        category=turn.card.category,
        title=turn.card.title,
        clock=clock,
        chain=turn.chain,
        lit=None if stopped else rings(turn.lit, turn.tiles),
        distance=turn.distance,
        laps=turn.laps,
        tokens=turn.tokens,
        mark=Mark(turn.chain - lead, mark.distance, mark.laps, lead) if mark else None,
        words=_recent(turn),
        honour=honour,
        simulated=game.rivals_turn,
    )


def slips(turn: Turn, first: int = 0) -> list[Slip]:
    shown, reached, landings = [], 0, set()
    for index, word in enumerate(turn.words):
        gain, tile = 0, False
        if word.counted:
            # After a ruling, two words may share their spaces, or one stand on a removed word's.
            landing = word.chain + word.spaces
            gain = max(0, word.distance + word.spaces - reached)
            tile = word.letter in turn.tiles and landing not in landings
            reached = max(reached, word.distance + word.spaces)
            landings.add(landing)
        if index >= first:
            shown.append(Slip(index, word.said, word.verdict, word.reason, gain, tile, word.by))
    return shown


def _recent(turn: Turn) -> list[Slip]:
    """What could not be made out is mostly the team's own talk, and is left for a challenge."""
    last = slips(turn, max(0, len(turn.words) - _RECENT * _RECENT))
    return [slip for slip in last if slip.text != UNCLEAR][-_RECENT:]


def _alike(answer: str, heard: str) -> bool:
    """Loosely: "owl" has been heard as "oil" and as "oh well"."""
    least = _ALIKE_FROM_THE_START if letter_of(answer) == letter_of(heard) else _ALIKE
    return fuzz.ratio(key(answer), key(heard)) >= least


def longest_stall(turn: Turn, category: Category, guesses: Iterable[str] = ()) -> Stall | None:
    """Where the team was stuck longest, with everyday answers that would have moved it on.

    Nothing like a word that was heard, or one of the `guesses` at a garbled one, is suggested: the
    team may well have shouted it.
    """
    clock = turn.clock
    stops = [(clock.used(word.at), word.chain + word.spaces) for word in turn.counted]
    stops += [(clock.used(slide.at), slide.to) for slide in turn.slides]
    ordered = [(0.0, turn.start), *sorted(stops), (clock.seconds, 0)]
    seconds, position = max((end - start, at) for (start, at), (end, _) in pairwise(ordered))
    letters, used = lit_letters(position, turn.track), {word.answer for word in turn.words}
    missed = [*guesses, *(word.said for word in turn.words if not word.counted)]
    fitting = [a for a in category.answers if a.name not in used and a.name not in category.refused]
    fitting = [a for a in fitting if letter_of(a.name) in letters]
    marked = any(answer.everyday for answer in category.answers)
    names = [answer.name for answer in fitting if answer.everyday or not marked]
    names = [name for name in names if not any(_alike(name, text) for text in missed)]
    # One for each letter before a second for any.
    by_letter = [[name for name in names if letter_of(name) == letter] for letter in letters]
    hints = [name for n in range(_HINTS) for column in by_letter for name in column[n : n + 1]]
    if seconds < _STALL_SECONDS or not hints:
        return None
    return Stall(round(seconds), letters, hints[:_HINTS])
