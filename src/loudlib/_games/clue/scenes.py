"""The scenes between rounds of Shout the Clue, and the order that they come in."""

from dataclasses import replace
from functools import partial

from loudlib._games.clue import commands, commentary, dealer, lines, summary, views
from loudlib._games.clue.finale import ClueFinale
from loudlib._games.clue.round_length import length_choices
from loudlib._games.clue.rounds import Rounds
from loudlib._games.clue.rules import moves
from loudlib._games.clue.rules.state import Game
from loudlib._games.clue.rules.transitions import step
from loudlib._games.clue.rulings import CardRulings
from loudlib._party.kit import (
    READY,
    AtTable,
    Choice,
    Context,
    CountIn,
    Line,
    Recap,
    Scene,
    Scorekeeper,
    Seating,
    Table,
    TableView,
    View,
    Viewer,
    count_of,
    leave_choices,
)
from loudlib._play.step import EDITION


def open_table(keeper: Scorekeeper[Game]) -> Table[Game]:
    rounds = Rounds(keeper)
    rounds.players.take_attendance()
    rulings = CardRulings(keeper, rounds)
    return Table(
        keeper,
        rounds,
        rulings,
        summary.score,
        partial(_after_a_round, rounds),
        partial(_next_scene, rounds),
    )


def _scored(rounds: Rounds, now: float) -> Game:
    """The game as it would stand if the round were scored now."""
    return step(rounds.players.game, moves.EndRound(now))[0]


def _after_a_round(rounds: Rounds, table: Table[Game]) -> Scene:
    keeper, now = table.keeper, table.keeper.context.time.now
    if keeper.game.open_round.pile and not keeper.game.open_round.revealed:
        keeper.play(moves.Reveal(now))
        rounds.note_who_knows()
    return _next_scene(rounds, table) if _scored(rounds, now).won else RoundRecap(rounds, table)


def _next_scene(rounds: Rounds, table: Table[Game]) -> Scene:
    keeper = table.keeper
    if briefed := keeper.game.round is not None:  # by its recap
        keeper.highlights.end_turn(summary.shouts(rounds.players))
        keeper.play(moves.EndRound(keeper.context.time.now))
    if keeper.game.over:
        return ClueFinale(rounds, table)
    return _begin_round(rounds, table) if briefed else Briefing(rounds, table)


def _begin_round(rounds: Rounds, table: Table[Game]) -> Scene:
    rounds.players.take_attendance()
    rounds.learn_the_decoder()
    context, game = table.keeper.context, rounds.players.game
    guest, setup = rounds.players.seated[game.decoder], game.setup
    handicap, count = context.guests.handicap(guest.team, guest), len(setup.piles[0])
    dealt = [word for pile in (*setup.piles, setup.spares) for word in pile]
    pile = own = setup.piles[len(game.played)]
    if handicap.easier:
        easy = dealer.easy_words(context, setup.names, guest, count, 1, dealt)
        pile = tuple(clue.word for clue in easy) if len(easy) == count else own
    if pile is own:
        pile = dealer.unseen_pile(context, setup, own, guest)
    instead = () if pile == own else pile
    table.keeper.play(moves.BeginRound(context.time.now, EDITION, handicap.stretch, instead))
    game = rounds.players.game
    decoder, cards = game.setup.names[game.decoder], len(game.open_round.cards)
    return CountIn(table, lines.CARDS(decoder=decoder, cards=cards))


def _standings(context: Context, game: Game) -> views.Standings:
    record = context.store.history.records.get(summary.record_name(game.setup))
    return views.standings(game, record.text if record else "")


def _changes(scene: AtTable[Game]) -> list[Choice]:
    """To the next round."""
    keeper, time = scene.keeper, scene.time

    def swap() -> None:
        keeper.play(moves.SwapTiles(time.now))
        scene.speech.say(lines.SWAPPED)

    def set_seconds(seconds: float) -> None:
        keeper.play(moves.SetSeconds(time.now, seconds))

    swaps = [Choice(commands.SWAP_TILES, swap, place="more")] * bool(keeper.game.setup.reserve)
    return [*swaps, *length_choices(scene, keeper.game.round_seconds, set_seconds)]


class Briefing(AtTable[Game]):
    """Before the first round. Each later one is briefed in the recap of the one before."""

    name = "briefing"
    music = True
    settling = 0.8

    def __init__(self, rounds: Rounds, table: Table[Game]) -> None:
        super().__init__(table)
        self._rounds = rounds

    def enter(self) -> None:
        board = self.phone_board(None)
        self.speech.say(
            lines.TO_BEAT(record=board.record) if board.record else None,
            lines.YOU_DECODE(decoder=board.decoder),
            lines.HOW_TO_PASS,
            lines.READ_YOUR_RULE(decoder=board.decoder),
        )

    def choices(self) -> list[Choice]:
        ready = Choice(READY, self._begin, "from the Decoder, once seated")
        asking = [self.score_choice(), self.repeat_choice()]
        return [ready, *_changes(self), *self.phone_choices(), *asking, *leave_choices(self)]

    def guests_changed(self) -> None:
        before = self.keeper.game.decoder
        super().guests_changed()
        if self.keeper.game.decoder != before:
            self.speech.say(lines.NEXT_DECODER(decoder=self.phone_board(None).decoder))

    def _begin(self) -> None:
        self.go.to(_begin_round(self._rounds, self.table))

    def view(self, viewer: Viewer) -> View:
        return TableView(self.phone_board(viewer))

    def phone_board(self, viewer: Viewer | None) -> views.Standings:
        return _standings(self.context, self._rounds.players.game)


class RoundRecap(Recap[Game]):
    def __init__(self, rounds: Rounds, table: Table[Game]) -> None:
        super().__init__(table)
        self._rounds = rounds

    def _scored(self) -> Game:
        return _scored(self._rounds, self.time.now)

    def _next(self) -> views.Standings | None:
        return None if (after := self._scored()).over else _standings(self.context, after)

    @property
    def deciding(self) -> bool:
        return self._scored().over

    @property
    def misheard(self) -> int:
        return len(self.keeper.game.open_round.missed)

    @property
    def next_up(self) -> str:
        return (
            f"from {after.decoder}, once seated"
            if (after := self._next())
            else "to see how it ends"
        )

    def verdict(self) -> Line:
        round_ = self.keeper.game.open_round
        if not round_.missed:
            return lines.CLEAN_SWEEP
        notches = count_of(len(round_.missed), "notch")
        return lines.TOKEN_DROPS(guessed=len(round_.guessed), notches=notches)

    def enter(self) -> None:
        super().enter()
        game, after = self.keeper.game, self._next()
        self.speech.remark(commentary.on_round(self._scored(), self.context.store.history.records))
        if game.open_round.missed:
            self.speech.say(lines.TURN_ROUND)
        if after and not game.played and len(game.setup.names) > 2 and self.visits == 1:
            self.speech.say(lines.WHO_WAS_BEST)
        self.speech.say(lines.NEXT_DECODER(decoder=after.decoder) if after else lines.OBJECTIONS)

    def guests_changed(self) -> None:
        before = self._scored().decoder
        super().guests_changed()
        if self._scored().decoder != before and (after := self._next()):
            self.speech.say(lines.NEXT_DECODER(decoder=after.decoder))

    def tick(self) -> None:
        if self._scored().won:  # by a late award
            self.table.move_on()
        else:
            super().tick()

    def say_score(self) -> None:
        """With the drop that has just been announced."""
        self.speech.say(summary.score(self._scored()))

    def choices(self) -> list[Choice]:
        changes = [] if self.deciding else _changes(self)
        return [*super().choices(), *self._rounds.stars.choices(), *changes]

    def seating(self) -> Seating | None:
        """For the next round, so that phones can change hands."""
        seating, after = super().seating(), self._scored()
        if seating is None or after.over:
            return seating
        return replace(seating, turn=after.decoder, fixed=False)

    def phone_board(self, viewer: Viewer) -> View:
        return self._next() or super().phone_board(viewer)

    def summary(self, viewer: Viewer) -> View:
        round_, stars = self.keeper.game.open_round, self._rounds.stars.view()
        notches = self._scored().notches
        return views.Summary(round_.guessed, round_.missed, notches, stars, self._next())
