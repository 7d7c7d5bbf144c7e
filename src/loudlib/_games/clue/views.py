"""What each viewer is told about a game of Shout the Clue."""

from msgspec.structs import asdict

from loudlib._games.clue.rules.state import Game, Tile
from loudlib._party.kit import ROOM, ClockView, View, Viewer
from loudlib._play.step import SAY_AGAIN_SECONDS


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


class Board(Standings, frozen=True):
    codes = ("cards",)

    clock: ClockView
    word: str | None
    cards: list[str]
    left: int
    same_root: str
    slip: str | None  # who else said the word; empty if nobody can be named
    half_heard: bool


class Summary(View, frozen=True):
    guessed: list[str]
    missed: list[str]
    notches_after: int


def may_see_the_word(game: Game, viewer: Viewer) -> bool:
    """Not the Decoder, nor the announcer, whom the Decoder hears, nor a seat that is unknown."""
    return viewer == ROOM or any(seat == viewer.seat for seat, _ in game.informants)


def standings(game: Game) -> Standings:
    names = game.setup.names
    return Standings(
        round=len(game.played) + 1,
        rounds=len(names),
        decoder=names[game.decoder],
        informants=[Informant(names[seat], hand) for seat, hand in game.informants],
        fiasco=Fiasco(game.setup.notches, game.notches),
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
        cards=[card.status for card in round_.cards if card.status != "replaced"],
        left=len(round_.pile),
        same_root=same_root if shown else "",
        slip=slip if shown else None,
        half_heard=bool(live and live.doubted and now - live.doubted < SAY_AGAIN_SECONDS),
    )
