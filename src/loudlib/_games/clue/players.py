"""Who sits where in Shout the Clue, and each player's words."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from loudlib._games.clue import commands
from loudlib._games.clue.rules import moves
from loudlib._games.clue.rules.seating import given_names
from loudlib._games.clue.rules.state import PILES, Game
from loudlib._games.clue.rules.transitions import RULES
from loudlib._party.kit import Guest, PlayerView, Scorekeeper, Seating, seat_names


class Players:
    """The guests in the seats of a game in progress."""

    def __init__(self, keeper: Scorekeeper[Game]) -> None:
        self._keeper, self._guests = keeper, keeper.context.guests
        self._ids = keeper.guests

    @property
    def seated(self) -> list[Guest]:
        """One who has left is still in their seat, but not among the guests."""
        found = list(map(self._guests.get, self._ids))
        if found and None not in found and len(set(found)) == len(found):
            return list(filter(None, found))
        names = given_names(self._keeper.game.setup.names)
        ids = [*self._ids, *[""] * (len(names) - len(self._ids))]
        gone = self._gone(ids, names)
        rest = [seat for seat in range(len(names)) if seat not in gone]
        table = self._guests.of_game([ids[n] for n in rest], [names[n] for n in rest])
        seated = gone | dict(zip(rest, table, strict=True))
        self._ids = tuple(seated[seat].id for seat in sorted(seated))
        return [seated[seat] for seat in sorted(seated)]

    def _gone(self, ids: Sequence[str], names: Sequence[str]) -> dict[int, Guest]:
        """By seat. If the game cannot go on without them, they must be back."""
        guests, game, gone = self._guests, self._keeper.game, {}
        for seat, (id, name) in enumerate(zip(ids, names, strict=True)):
            guest = guests.left.get(id) or Guest(id, name)
            left = id in guests.left or seat in game.empty
            if left and not (guests.get(id) or guests.called(guest.name) or self._guesses(seat)):
                gone[seat] = guest
        return gone if len(names) - len(gone) >= min(PILES) else {}

    def _guesses(self, seat: int) -> bool:
        keeper = self._keeper
        return bool(keeper.game.round) and not keeper.turn_over and seat == keeper.game.decoder

    def take_attendance(self) -> None:
        keeper, here = self._keeper, self._guests.here
        empty = tuple(seat for seat, guest in enumerate(self.seated) if guest not in here)
        if empty != keeper.game.empty and not keeper.game.over:
            keeper.play(moves.EmptySeats(keeper.context.time.now, empty))

    def cannot_spare(self, guest: Guest) -> str:
        seated = self.seated
        if guest not in seated:
            return ""
        if sum(each in self._guests.here for each in seated) <= min(PILES):
            return 'This game needs two. Say "main menu" first, and it will wait for you.'
        if self._guesses(seat := seated.index(guest)):
            return f"{seat_names(seated)[seat]} is the Decoder. Tell me again after this round."
        return ""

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
