"""Who sits where in Shout the Clue, and each player's words."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from loudlib._games.clue import commands
from loudlib._games.clue.rules.seating import given_names
from loudlib._games.clue.rules.state import Game
from loudlib._games.clue.rules.transitions import RULES
from loudlib._party.kit import Guest, PlayerView, Scorekeeper, Seating, seat_names


class Players:
    """The guests in the seats of a game in progress."""

    def __init__(self, keeper: Scorekeeper[Game]) -> None:
        self._keeper, self._guests = keeper, keeper.context.guests
        self._ids = keeper.guests

    @property
    def seated(self) -> list[Guest]:
        found = list(map(self._guests.get, self._ids))
        if not found or None in found or len(set(found)) < len(found):
            names = given_names(self._keeper.game.setup.names)
            self._ids = tuple(self._guests.of_game(self._ids, names))
            found = list(map(self._guests.get, self._ids))
        return list(filter(None, found))

    @property
    def game(self) -> Game:
        """With the players called what they are called now."""
        game = self._keeper.game
        return replace(game, setup=structs.replace(game.setup, names=seat_names(self.seated)))

    def seating(self) -> Seating:
        """The Decoder's phone is the one to hear while the clock runs, and then only."""
        game = self._keeper.game
        return replace(
            seats(self.seated),
            begun=True,
            turn=None if game.over else game.decoder,
            only=bool(game.clock and game.clock.running(self._keeper.context.time.now)),
            fixed=game.round is not None,
            turn_buttons=(commands.PASS_THE_CARD.id,),
        )


def seats(seated: Sequence[Guest]) -> Seating:
    return Seating(
        game=RULES.game,
        question="Pick your seat",
        places=seat_names(seated),
        seated=seated,
        begun=False,
        passed_round="Pass it to each Decoder",
    )


def players(game: Game) -> list[PlayerView]:
    views = []
    for seat in dict.fromkeys(round_.decoder for round_ in game.played):
        rounds = [round_ for round_ in game.played if round_.decoder == seat]
        name, words = game.setup.names[seat], [word for each in rounds for word in each.guessed]
        caught = (card for each in rounds for card in each.caught)
        if best := min(caught, key=lambda card: card.seconds, default=None):
            views.append(PlayerView(name, words, best.word, f"in {best.seconds:.1f} seconds"))
        elif words:
            views.append(PlayerView(name, words, words[0], "by a ruling"))
    return sorted(views, key=lambda player: -len(player.words))
