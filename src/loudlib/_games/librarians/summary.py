"""Looking back over a game of Really Loud Librarians."""

from loudlib._games.librarians import commentary, lines, players, views
from loudlib._games.librarians.categories import house_rulings
from loudlib._games.librarians.rules.state import WILFRED, Game, Turn
from loudlib._party.kit import Context, Counted, Line, Outcome, Side, count_of
from loudlib._stored.settings import Best
from loudlib._words.decency import is_rude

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


def outcome(context: Context, game: Game) -> Outcome:
    sides: tuple[Side, Side] = (0, game.setup.teams[WILFRED] if game.setup.rival else 1)
    return Outcome(
        game.setup,
        lines.VICTORY(team=game.setup.teams[game.winner or 0]),
        f"after {count_of(len(game.played) // 2, 'round')}",
        board=views.standings(game),
        moments=_best_moments(game),
        rulings=house_rulings(context, game),
        players=players.players(context.guests, game.played),
        remarks=list(commentary.on_game(game)),
        sides=sides[:: -1 if game.winner else 1],
    )


def shouts(game: Game) -> list[Counted]:
    turn = game.open_turn
    team = game.setup.teams[turn.team]
    return [Counted(w.at, w.said, w.by or team, turn.clock.left(w.at)) for w in turn.counted]


def _best_moments(game: Game) -> list[Best]:
    setup = game.setup
    turns = [t for t in game.played if t.counted and not (setup.rival and t.team == WILFRED)]
    if not turns:
        return []

    def who(turn: Turn) -> str:
        return f"{setup.teams[turn.team]}, {turn.card.title}"

    far = max(turns, key=lambda turn: turn.distance)
    hot = max(turns, key=_streak)
    mouthfuls = [
        Best("Biggest mouthful", len(word.said), f"{word.said}, {setup.teams[turn.team]}")
        for turn in turns
        for word in turn.counted
        if not is_rude(word.said)
    ]
    return [
        Best(commentary.FURTHEST, far.distance, f"{count_of(far.distance, 'space')}, {who(far)}"),
        Best("Hottest ten seconds", _streak(hot), f"{count_of(_streak(hot), 'word')}, {who(hot)}"),
        *sorted(mouthfuls, key=lambda best: -best.value)[:1],
    ]


def _streak(turn: Turn) -> int:
    times = [turn.clock.used(word.at) for word in turn.counted]
    return max(sum(0 <= time - first < _STREAK_SECONDS for time in times) for first in times)
