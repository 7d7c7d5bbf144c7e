"""How often a table that gets four words in five wins Shout the Clue, for each starting space.

The starting spaces in the rules are those that come closest to half.
"""

from itertools import accumulate
from random import Random

from loudlib._games.clue.rules.state import NOTCHES, PILES, rounds_for

GAMES = 20_000
GUESSED = 0.8


def main() -> None:
    random = Random(0)
    for players, pile in PILES.items():
        words = rounds_for(players) * pile
        misses = [sum(random.random() > GUESSED for _ in range(words)) for _ in range(GAMES)]
        # A table wins if it misses fewer words than it has notches.
        wins = list(accumulate((misses.count(n) / GAMES for n in range(words)), initial=0.0))
        best = min(range(words), key=lambda notches: abs(wins[notches] - 0.5))
        used = NOTCHES[players]
        print(f"{players} players: {best} notches is best; the rules' {used} wins {wins[used]:.0%}")


if __name__ == "__main__":
    main()
