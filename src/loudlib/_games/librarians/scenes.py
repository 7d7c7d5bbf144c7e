"""The scenes between turns of Really Loud Librarians, and the order that they come in."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from loudlib._games.librarians import commentary, lines, players, summary, views
from loudlib._games.librarians.dealer import Dealer
from loudlib._games.librarians.options import amend
from loudlib._games.librarians.picking import category_choices
from loudlib._games.librarians.picks import Picks
from loudlib._games.librarians.respelling import SpokenWords
from loudlib._games.librarians.rival import RIVAL_SECONDS
from loudlib._games.librarians.rules import moves
from loudlib._games.librarians.rules.state import ANY_CARD, GERTRUDE, Card, Game
from loudlib._games.librarians.rules.transitions import step
from loudlib._games.librarians.rulings import WordRulings
from loudlib._games.librarians.turns import Turns
from loudlib._party.kit import (
    READY,
    AtTable,
    Choice,
    CountIn,
    Finale,
    Line,
    Recap,
    Scene,
    Scorekeeper,
    Table,
    View,
    Viewer,
    count_of,
)
from loudlib._play.step import EDITION


def open_table(keeper: Scorekeeper[Game]) -> Table[Game]:
    dealer, turns = Dealer(keeper), Turns(keeper)
    return Table(
        keeper,
        turns,
        WordRulings(keeper, SpokenWords(keeper, turns)),
        lambda game: summary.score(summary.as_now_named(keeper.context, game)),
        recap=partial(TurnRecap, turns),
        next_scene=partial(_next_scene, dealer),
        amend=partial(amend, keeper),
    )


def _next_scene(dealer: Dealer, table: Table[Game]) -> Scene:
    keeper, now = table.keeper, table.keeper.context.time.now
    if keeper.game.turn:
        keeper.highlights.end_turn(summary.shouts(keeper.context, keeper.game))
        keeper.play(moves.EndTurn(now))
    game = keeper.game
    if game.over:
        return Finale(table, partial(summary.outcome, keeper.context, game))
    if game.cards is None:
        keeper.play(dealer.deal(game))
        return NewRound(table)
    stretch = keeper.context.guests.handicap(game.team).stretch
    seconds = RIVAL_SECONDS if game.rivals_turn else game.setup.seconds * stretch
    keeper.play(moves.BeginTurn(now, seconds, EDITION))
    return CountIn(table, lines.CATEGORY(title=keeper.game.open_turn.card.title))


class NewRound(AtTable[Game]):
    """The score and the new letter tile. The category is still face down."""

    name = "new_round"
    music = True
    settling = 1.5
    between_turns = False

    def enter(self) -> None:
        game = self.keeper.game
        self.speech.say(lines.ROUND(round=game.round))
        if game.new_tile:
            self.speech.say(lines.NEW_TILE(letter=game.new_tile))
        self.speech.prepare(*(lines.CATEGORY(title=card.title) for card in game.cards or ()))

    def choices(self) -> list[Choice]:
        return [Choice(READY, self.table.move_on, "to skip ahead", "more")]

    def tick(self) -> None:
        if self.said_all(least=1.6, most=4.0):
            self.table.move_on()

    def view(self, viewer: Viewer) -> View:
        return views.NewRoundView(views.standings(self.keeper.game), self.keeper.game.new_tile)


class TurnRecap(Recap[Game]):
    def __init__(self, turns: Turns, table: Table[Game]) -> None:
        super().__init__(table)
        self._turns, game = turns, self.keeper.game
        mid_round = game.team == GERTRUDE
        self._picks = Picks(
            self.context,
            lambda: self.keeper.game.setup if mid_round else self.keeper.game.coming,
            (ANY_CARD, game.swapped) if mid_round else game.queued,
            self._swap if mid_round else self._queue,
            self.table.move_on,
            first=int(mid_round),
        )

    def _scored(self) -> moves.RoundScored | None:
        """The round as it would be scored now."""
        _, events = step(self.keeper.game, moves.EndTurn(self.time.now))
        return next((event for event in events if isinstance(event, moves.RoundScored)), None)

    @property
    def deciding(self) -> bool:
        scored = self._scored()
        return scored is not None and max(scored.scores) >= self.keeper.game.setup.target

    @property
    def misheard(self) -> int:
        return players.misheard(self.keeper.game.open_turn)

    @property
    def next_up(self) -> str:
        game = self.keeper.game
        if self.deciding:
            return "to crown the winner"
        return f"next up: {game.setup.teams[1 - game.team]}"

    def verdict(self) -> Line:
        game, scored = self.keeper.game, self._scored()
        if scored is None:
            return lines.MARK_SET(spaces=count_of(game.open_turn.distance, "space"))
        if scored.winner is None:
            return lines.TIE
        team, name = game.setup.teams[scored.winner], commentary.spoken_name(game, scored.winner)
        return lines.ROUND_WON(points=count_of(scored.points, "point"), team=team, name=name)

    def enter(self) -> None:
        game = self.keeper.game
        self._picks.look_again()
        super().enter()
        if self._scored() and not self.deciding:
            self.speech.say(commentary.standing(step(game, moves.EndTurn(self.time.now))[0]))
        sound = summary.is_beyond_doubt(self.context, game.open_turn)
        records = self.context.store.history.records if sound else {}
        self.speech.remark(commentary.on_turn(game, records))
        if self.deciding:
            self.speech.say(lines.WOULD_WIN)
        elif game.setup.rival and game.team == GERTRUDE:
            self.speech.say(lines.RIVAL_NEXT)
        else:
            name = commentary.spoken_name(game, 1 - game.team)
            self.speech.say(lines.TEAM_NEXT(team=game.setup.teams[1 - game.team], name=name))

    def say_score(self) -> None:
        """With the points that have just been announced, or the mark that has just been set."""
        after, _ = step(self.keeper.game, moves.EndTurn(self.time.now))
        self.speech.say(summary.score(after))

    @property
    def _may_pick(self) -> bool:
        return bool(self._picks.teams) and not self.deciding

    def _queue(self, cards: tuple[Card, ...]) -> None:
        self.keeper.play(moves.Queue(self.time.now, cards))

    def _swap(self, cards: tuple[Card, ...]) -> None:
        self.keeper.play(moves.Swap(self.time.now, (*cards, ANY_CARD, ANY_CARD)[1]))

    def choices(self) -> list[Choice]:
        return [
            *super().choices(),
            *(category_choices(self, self._picks) if self._may_pick else ()),
        ]

    def list_player(self) -> Callable[[str], None] | None:
        between_rounds = self._may_pick and self.keeper.game.team != GERTRUDE
        return (
            partial(self._picks.play_first, self.context.plan.library) if between_rounds else None
        )

    def summary(self, viewer: Viewer) -> View:
        game, scored = self.keeper.game, self._scored()
        turn, category = game.open_turn, self._turns.referee.category
        guesses = self._turns.guesses.values()
        return views.Summary(
            counted=[
                structs.replace(slip, by=players.speaker(self.context.guests, word))
                for slip, word in zip(views.slips(turn), turn.words, strict=True)
                if slip.verdict == "accepted"
            ],
            players=players.players(self.context.guests, [turn]),
            stall=None if game.rivals_turn else views.longest_stall(turn, category, guesses),
            round_result=views.RoundResult(scored.winner, scored.points) if scored else None,
            picked=[card.title for card in self._picks.cards.values()],
        )
