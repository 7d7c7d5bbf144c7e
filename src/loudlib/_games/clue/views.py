"""What each viewer is told about a game of Shout the Clue."""

from msgspec.structs import asdict

from loudlib._games.clue.rules.state import Game, Tile
from loudlib._party.kit import ROOM, ClockView, View, Viewer
from loudlib._words.roots import relatives
from loudlib._words.spelling import plain

_RELATIVES_SHOWN = 3


class Informant(View, frozen=True):
    name: str
    constraints: tuple[Tile, ...]


class Fiasco(View, frozen=True):
    start: int
    notches: int


class Standings(View, frozen=True):
    round: int
    rounds: int
    decoder: str
    informants: list[Informant]
    fiasco: Fiasco
    record: str  # that two players have to beat


class Board(Standings, frozen=True):
    codes = ("cards",)

    clock: ClockView
    word: str | None
    forbidden: list[str]  # the word's likeliest relatives
    cards: list[str]
    left: int
    same_root: str
    slip: str | None  # who else said the word; empty if nobody can be named
    half_heard: bool  # or held up, so that it waits for their yes


class StarsView(View, frozen=True):
    names: list[str]  # of those who could have it
    star: str


class Summary(View, frozen=True):
    guessed: list[str]
    missed: list[str]
    notches_after: int
    stars: StarsView
    next: Standings | None


def may_see_the_word(game: Game, viewer: Viewer) -> bool:
    """Not the Decoder, nor the announcer, whom the Decoder hears, nor a seat that is unknown."""
    return viewer == ROOM or any(seat == viewer.seat for seat, _ in game.informants)


def standings(game: Game, record: str = "") -> Standings:
    names = game.setup.names
    return Standings(
        round=len(game.played) + 1,
        rounds=len(game.setup.piles),
        decoder=names[game.decoder],
        informants=[Informant(names[seat], hand) for seat, hand in game.informants],
        fiasco=Fiasco(game.setup.notches, game.notches),
        record=record,
    )


def board(
    game: Game, viewer: Viewer, clock: ClockView, now: float, same_root: str, slip: str | None
) -> Board:
    round_ = game.open_round
    live = round_.live if clock.running else None
    shown = live if may_see_the_word(game, viewer) else None
    return Board(
        **asdict(standings(game)),
        clock=clock,
        word=shown.word if shown else None,
        forbidden=_forbidden(game, shown.word) if shown else [],
        cards=[card.status for card in round_.cards if card.status != "replaced"],
        left=len(round_.pile),
        same_root=same_root if shown else "",
        slip=slip if shown else None,
        half_heard=shown is not None and round_.in_doubt(now),
    )


def _forbidden(game: Game, word: str) -> list[str]:
    """Never another card of this game, which one of those who read it may have to guess."""
    dealt = {plain(each) for pile in (*game.setup.piles, game.setup.spares) for each in pile}
    return [each for each in relatives(word) if plain(each) not in dealt][:_RELATIVES_SHOWN]
