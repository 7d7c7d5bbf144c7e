"""The best performance of a round: naming it, and its clip for the finale."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from loudlib._audio.samples import Samples
from loudlib._games.clue import commands, lines
from loudlib._games.clue.nearness import loudness
from loudlib._games.clue.players import Players
from loudlib._games.clue.rules import moves
from loudlib._games.clue.rules.state import Game
from loudlib._games.clue.views import StarsView
from loudlib._party.kit import Choice, Command, Encore, Found, OneOf, Scorekeeper, ShoutView

_SHORTEST, _LONGEST = 0.8, 4.0  # seconds of a clip
_BY_NAME = Command("star_by_name", "give a star")
_NONE = Found()


@dataclass(frozen=True, eq=False)
class _Take:
    sound: Samples
    card: str
    seat: int | None  # only a close microphone can tell


class Stars:
    def __init__(self, keeper: Scorekeeper[Game], players: Players) -> None:
        self._keeper, self._context, self._players = keeper, keeper.context, players
        self._takes: dict[tuple[str, int | None], _Take] = {}
        self._clips: dict[int, Samples] = {}  # by round

    def record(self, card: str, start: float, end: float, seat: int | None = None) -> None:
        """Clues for this card. The loudest are kept, of each seat and of the room."""
        if end - start < _SHORTEST or not self._context.options.shared.replay:
            return
        if (sound := self._context.hearing.clip(max(start, end - _LONGEST), end)) is not None:
            kept = self._takes.get((card, seat))
            if kept is None or loudness(sound) > loudness(kept.sound):
                self._takes[card, seat] = _Take(sound, card, seat)

    def new_round(self) -> None:
        self._takes = {}

    def choices(self) -> list[Choice]:
        game = self._players.game
        seats = sorted(dict(game.rounds[-1].informants()))
        names = OneOf(tuple(game.setup.names[seat] for seat in seats))
        cards = OneOf(tuple(card.word for card in game.rounds[-1].cards if card.seen))

        def name(who: Found, card: Found = _NONE) -> None:
            if (at := 0 if len(seats) == 1 else who.named) is None:
                self._context.speech.say(lines.NAME_THE_BEST)
            else:
                self._give(seats[at], "" if card.named is None else cards.names[card.named])

        def ask(who: Found, card: Found = _NONE) -> str:
            return "Give a star?" if who.named is None else f"A star for {names.names[who.named]}?"

        return [
            *(
                Choice(commands.star(seat, each), partial(self._give, seat), place="row")
                for seat, each in zip(seats, names.names, strict=True)
            ),
            Choice(commands.BEST_PERFORMANCE, name, place="hidden", slots=(names, cards), ask=ask),
            # She asks whose was the best, so a name alone may be the answer.
            Choice(_BY_NAME, name, place="meant", slots=(replace(names, alone="ask"),), ask=ask),
        ]

    def _give(self, seat: int, card: str = "") -> None:
        self._keeper.play(moves.Honour(self._context.time.now, seat))
        game = self._players.game
        takes = [take for take in self._takes.values() if take.seat in (seat, None)]
        if takes:
            best = max(takes, key=lambda t: (t.card == card, t.seat == seat, loudness(t.sound)))
            self._clips[len(game.rounds) - 1] = best.sound
        self._context.speech.say(lines.STAR(name=game.setup.names[seat]))

    def view(self) -> StarsView:
        game = self._players.game
        names, latest = game.setup.names, game.rounds[-1]
        seats = sorted(dict(latest.informants()))
        return StarsView(
            [names[s] for s in seats], "" if latest.star is None else names[latest.star]
        )

    def encores(self) -> list[Callable[[], Encore]]:
        rounds = enumerate(self._keeper.game.rounds)
        return [partial(self._encore, n, each.star) for n, each in rounds if each.star is not None]

    def _encore(self, number: int, star: int) -> Encore:
        game = self._players.game
        name = game.setup.names[star]
        part = " and ".join(tile.name for tile in dict(game.rounds[number].informants())[star])
        view = ShoutView("Best performance", part.rstrip("?"), name)
        return Encore(lines.BEST_PERFORMANCE(name=name, part=part), view, self._clips.get(number))
