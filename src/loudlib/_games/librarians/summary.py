"""Looking back over a game of Really Loud Librarians."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from loudlib._games.librarians import commentary, lines, players, views
from loudlib._games.librarians.categories import can_set_a_record, house_rulings
from loudlib._games.librarians.rules.state import WILFRED, Game, Turn, Word
from loudlib._party.kit import Context, Counted, Line, Outcome, Side, count_of
from loudlib._stored.settings import Best

_STREAK_SECONDS = 10.0


def score(game: Game) -> Line:
    mark = game.mark and lines.MARK_SET(spaces=count_of(game.mark.distance, "space"))
    return lines.SCORE(teams=game.setup.teams, scores=game.scores, mark=mark.text if mark else "")


def progress(context: Context, game: Game) -> str:
    scores = zip(game.setup.teams, game.scores, strict=True)
    told = f"Round {game.round}: " + ", ".join(f"{team} {points}" for team, points in scores)
    # A category that is still face down is not named.
    if turn := game.turn or (game.played[-1] if game.played else None):
        told += f". {turn.card.title}, {count_of(turn.distance, 'space')}"
    return told


def teams_now(context: Context, game: Game) -> tuple[str, str]:
    """A rival keeps its own name."""
    return context.guests.teams[0], (game.setup if game.setup.rival else context.guests).teams[1]


def as_now_named(context: Context, game: Game) -> Game:
    """A finished game takes no more moves, so its teams cannot be renamed by one."""
    return replace(game, setup=structs.replace(game.setup, teams=teams_now(context, game)))


def outcome(context: Context, game: Game) -> Outcome:
    game = as_now_named(context, game)
    sides: tuple[Side, Side] = (0, game.setup.teams[WILFRED] if game.setup.rival else 1)
    return Outcome(
        game.setup,
        lines.VICTORY(team=game.setup.teams[game.winner or 0]),
        f"after {count_of(len(game.played) // 2, 'round')}",
        board=views.standings(game),
        moments=_best_moments(context, game),
        rulings=house_rulings(context, game),
        players=players.players(context.guests, game.played),
        remarks=list(commentary.on_game(game)),
        sides=sides[:: -1 if game.winner else 1],
    )


def shouts(context: Context, game: Game) -> list[Counted]:
    turn = game.open_turn

    def by(word: Word) -> str:
        return players.speaker(context.guests, word) or teams_now(context, game)[turn.team]

    return [
        Counted(
            w.at,
            w.said,
            partial(by, w),
            turn.clock.left(w.at),
            can_set_a_record(context, turn.card, w.said),
        )
        for w in turn.counted
    ]


def is_beyond_doubt(context: Context, turn: Turn) -> bool:
    """Whether its distance can be a record."""
    return all(can_set_a_record(context, turn.card, word.said) for word in turn.counted)


def _best_moments(context: Context, game: Game) -> list[Best]:
    setup = game.setup
    turns = [t for t in game.played if t.counted and not (setup.rival and t.team == WILFRED)]

    def who(turn: Turn) -> str:
        return f"{setup.teams[turn.team]}, {turn.card.title}"

    far, hot, mouthfuls = [], [], []
    for turn in turns:
        words = [w for w in turn.counted if can_set_a_record(context, turn.card, w.said)]
        if is_beyond_doubt(context, turn):
            told = f"{count_of(turn.distance, 'space')}, {who(turn)}"
            far.append(Best(commentary.FURTHEST, turn.distance, told))
        if streak := _streak(turn, words):
            hot.append(
                Best("Hottest ten seconds", streak, f"{count_of(streak, 'word')}, {who(turn)}")
            )
        team = setup.teams[turn.team]
        mouthfuls += [Best("Biggest mouthful", len(w.said), f"{w.said}, {team}") for w in words]
    return [max(kind, key=lambda best: best.value) for kind in (far, hot, mouthfuls) if kind]


def _streak(turn: Turn, words: Sequence[Word]) -> int:
    """A pasted line of answers comes all at one moment, and counts once."""
    times = {turn.clock.used(word.at) for word in words}
    return max((sum(0 <= t - first < _STREAK_SECONDS for t in times) for first in times), default=0)
