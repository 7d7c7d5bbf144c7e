"""Looking back over a game of Shout the Clue."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from loudlib._games.clue import commentary, lines, players
from loudlib._games.clue.commands import LEVEL_NAMES
from loudlib._games.clue.rules.state import PILES, Game, Round, Setup
from loudlib._party.kit import Context, Counted, Guest, Line, Outcome, count_of
from loudlib._stored.settings import Best

_LEAST_SECONDS = 0.5  # for a clue to be given; a quicker guess was known, or typed ahead
_SIDES = ("The players", "The bomb")


def score(game: Game) -> Line:
    return (
        lines.SCORE(notches=count_of(game.notches, "notch")) if game.notches else lines.NO_NOTCHES
    )


def progress(context: Context, game: Game) -> str:
    names = [name for seat, name in enumerate(game.setup.names) if seat not in game.empty]
    rounds = len(game.setup.piles)
    guessed = sum(len(round_.guessed) for round_ in game.rounds)
    return (
        f"Shout the Clue, round {len(game.played) + 1} of {rounds}: {', '.join(names)}. "
        f"{guessed} guessed, {count_of(game.notches, 'notch')} left"
    )


def outcome(game: Game, seated: Sequence[Guest]) -> Outcome:
    guessed = sum(len(round_.guessed) for round_ in game.played)
    missed = sum(len(round_.missed) for round_ in game.played)
    return Outcome(
        for_a_rematch(game),
        lines.WON if game.won else lines.LOST,
        f"{count_of(guessed, 'word')} guessed, {missed} missed",
        happy=game.won,
        moments=[*_for_two(game), *_best_moments(game)],
        players=players.players(game),
        remarks=list(commentary.on_game(game)),
        sides=_SIDES if game.won else _SIDES[::-1],
        winners=seated if game.won else (),
    )


def for_a_rematch(game: Game) -> Setup:
    return replace(game.setup, seconds=game.round_seconds)


def record_name(setup: Setup) -> str:
    """Two players have a record of their own for each kind of game. Larger tables have none."""
    if len(setup.names) > 2:
        return ""
    pile = len(setup.piles[0])
    kind = [LEVEL_NAMES[setup.level]] * bool(setup.level) + [setup.pack] * bool(setup.pack)
    kind += [f"piles of {pile}"] * (pile != PILES[2])
    return ", ".join([" and ".join(sorted(setup.names)), *kind])


def _for_two(game: Game) -> list[Best]:
    words = sum(len(round_.caught) for round_ in game.played)
    seconds = sum(r.clock.seconds if r.seconds is None else r.seconds for r in game.played)
    if not (words and (name := record_name(game.setup))):
        return []
    # A round with an award ranks as if it took all its time, which is not how long it took.
    timed = all(round_.seconds is not None for round_ in game.played)
    told = count_of(words, "word") + f" in {count_of(round(seconds), 'second')}" * timed
    return [Best(name, words + 1 / (2 + seconds), told)]


def shouts(table: players.Players) -> list[Counted]:
    round_ = table.game.open_round

    def decoder() -> str:
        return table.game.setup.names[round_.decoder]

    return [Counted(c.laid, c.word, decoder, round_.clock.left(c.laid)) for c in round_.caught]


def _best_moments(game: Game) -> list[Best]:
    """Only guesses that were heard count, since an award can be had for the asking."""
    names, total = game.setup.names, sum(len(round_.caught) for round_ in game.played)
    if not total:
        return []
    quickest = [
        Best(commentary.QUICKEST, -c.seconds, f"{c.word} in {c.seconds:.1f} seconds, {name}")
        for c, name in ((c, names[r.decoder]) for r in game.played for c in r.caught)
        if c.seconds >= _LEAST_SECONDS
    ]
    rounds = [_as_a_record(round_, names[round_.decoder]) for round_ in game.played]
    most = [Best("Most words", total, f"{total} by a table of {len(names)}")]
    return [max(kind, key=lambda best: best.value) for kind in (quickest, rounds, most) if kind]


def _as_a_record(round_: Round, name: str) -> Best:
    value, told = float(len(round_.caught)), count_of(len(round_.caught), "word")
    if (seconds := round_.seconds) is not None:
        # Among equal counts the quicker round is better; the fraction never outweighs a word.
        value += 1 / (2 + seconds)
        told += f" in {count_of(math.ceil(seconds), 'second')}"
    return Best("Best Decoder", value, f"{told}, {name}")
