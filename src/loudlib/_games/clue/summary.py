"""Looking back over a game of Shout the Clue."""

from collections.abc import Sequence

from loudlib._games.clue import commentary, lines, players
from loudlib._games.clue.rules.state import Game
from loudlib._party.kit import Counted, Guest, Line, Outcome, count_of
from loudlib._stored.settings import Best

_SIDES = ("The players", "The bomb")


def score(game: Game) -> Line:
    return lines.SCORE(notches=count_of(game.notches, "notch"))


def progress(game: Game) -> str:
    names, rounds = game.setup.names, (*game.played, *filter(None, [game.round]))
    guessed = sum(len(round_.guessed) for round_ in rounds)
    return (
        f"Shout the Clue, round {len(game.played) + 1} of {len(names)}: {', '.join(names)}. "
        f"{guessed} guessed, {count_of(game.notches, 'notch')} left"
    )


def outcome(game: Game, seated: Sequence[Guest]) -> Outcome:
    guessed = sum(len(round_.guessed) for round_ in game.played)
    missed = sum(len(round_.missed) for round_ in game.played)
    return Outcome(
        game.setup,
        lines.WON if game.won else lines.LOST,
        f"{count_of(guessed, 'word')} guessed, {missed} missed",
        happy=game.won,
        moments=_best_moments(game),
        players=players.players(game),
        remarks=list(commentary.on_game(game)),
        sides=_SIDES if game.won else _SIDES[::-1],
        winners=seated if game.won else (),
    )


def shouts(game: Game) -> list[Counted]:
    round_ = game.open_round
    decoder, guessed = game.setup.names[round_.decoder], round_.guessed
    cards = (card for card in round_.cards if card.word in guessed)
    return [Counted(card.laid, card.word, decoder, round_.clock.left(card.laid)) for card in cards]


def _best_moments(game: Game) -> list[Best]:
    names = game.setup.names
    guesses = [(c, r) for r in game.played for c in r.cards if c.status == "guessed"]
    if not guesses:
        return []
    # An award says nothing of when the word was guessed.
    card, by = min(guesses, key=lambda guess: (not guess[0].caught, guess[0].seconds))
    quickest = f"{card.word} in {card.seconds:.1f} seconds, {names[by.decoder]}"
    # Among equal counts the quicker round is better; the fraction never outweighs a word.
    rounds = [(len(r.guessed) + 1 / (2 + r.clock.used(float("inf"))), r) for r in game.played]
    value, best = max(rounds, key=lambda each: each[0])
    seconds = count_of(round(best.clock.used(float("inf"))), "second")
    told = f"{count_of(len(best.guessed), 'word')} in {seconds}, {names[best.decoder]}"
    return [
        *[Best(commentary.QUICKEST, -card.seconds, quickest)] * card.caught,
        Best("Best Decoder", value, told),
        Best("Most words", len(guesses), f"{len(guesses)} by a table of {len(names)}"),
    ]
