"""The scenes between rounds of Shout the Clue, and the order that they come in."""

from functools import partial

from loudlib._games.clue import commands, commentary, lines, summary, views
from loudlib._games.clue.players import Players
from loudlib._games.clue.rounds import Rounds
from loudlib._games.clue.rules import moves
from loudlib._games.clue.rules.state import Game
from loudlib._games.clue.rules.transitions import step
from loudlib._games.clue.rulings import CardRulings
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
    TableView,
    View,
    Viewer,
    count_of,
    leave_choices,
)
from loudlib._play.step import EDITION


def open_table(keeper: Scorekeeper[Game]) -> Table[Game]:
    rounds = Rounds(keeper)
    rulings = CardRulings(keeper, rounds)
    return Table(
        keeper,
        rounds,
        rulings,
        summary.score,
        partial(RoundRecap, rounds),
        partial(_next_scene, rounds.players),
    )


def _next_scene(players: Players, table: Table[Game]) -> Scene:
    keeper = table.keeper
    if keeper.game.round:
        keeper.highlights.end_turn(summary.shouts(players.game))
        keeper.play(moves.EndRound(keeper.context.time.now))
    if keeper.game.over:
        return Finale(table, summary.outcome(players.game, players.seated))
    return Briefing(players, table)


class Briefing(AtTable[Game]):
    name = "briefing"
    music = True
    settling = 0.8

    def __init__(self, players: Players, table: Table[Game]) -> None:
        super().__init__(table)
        self._players = players

    def enter(self) -> None:
        decoder = views.standings(self._players.game).decoder
        if self.keeper.game.played:
            self.speech.say(lines.NEXT_DECODER(decoder=decoder))
        else:
            self.speech.say(
                lines.YOU_DECODE(decoder=decoder), lines.HOW_TO_PASS, lines.READ_YOUR_RULE
            )

    def choices(self) -> list[Choice]:
        ready = Choice(READY, self._begin_round, "once the Decoder is seated")
        asking = [self.score_choice(), self.repeat_choice()]
        return [ready, *self.phone_choices(), *asking, *leave_choices(self)]

    def _begin_round(self) -> None:
        self.keeper.play(moves.BeginRound(self.time.now, EDITION))
        self.go.to(CountIn(self.table, lines.CARDS(cards=len(self.keeper.game.open_round.cards))))

    def view(self, viewer: Viewer) -> View:
        return TableView(views.standings(self._players.game))

    def phone_board(self, viewer: Viewer) -> View:
        return views.standings(self._players.game)


class RoundRecap(Recap[Game]):
    def __init__(self, rounds: Rounds, table: Table[Game]) -> None:
        super().__init__(table)
        self._rounds = rounds

    def _scored(self) -> Game:
        """The game as it would stand if the round were scored now."""
        return step(self._rounds.players.game, moves.EndRound(self.time.now))[0]

    @property
    def deciding(self) -> bool:
        return self._scored().over

    @property
    def misheard(self) -> int:
        return len(self.keeper.game.open_round.missed)

    @property
    def next_up(self) -> str:
        after = self._scored()
        return "to see how it ends" if after.over else f"{after.setup.names[after.decoder]} is next"

    def verdict(self) -> Line:
        round_ = self.keeper.game.open_round
        if not round_.missed:
            return lines.CLEAN_SWEEP
        notches = count_of(len(round_.missed), "notch")
        return lines.TOKEN_DROPS(guessed=len(round_.guessed), notches=notches)

    def enter(self) -> None:
        round_ = self.keeper.game.open_round
        if round_.pile and not round_.revealed:
            self.keeper.play(moves.Reveal(self.time.now))
        super().enter()
        self.speech.remark(commentary.on_round(self._scored(), self.context.store.history.records))
        self.speech.say(lines.TURN_ROUND, lines.OBJECTIONS if self.deciding else lines.THEN_READY)

    def say_score(self) -> None:
        """With the drop that has just been announced."""
        self.speech.say(summary.score(self._scored()))

    def choices(self) -> list[Choice]:
        # For an award that was begun as the buzzer went.
        late = [Choice(commands.AWARD, self._rounds.award, place="hidden")] * (self.age < 3)
        return [*super().choices(), *late]

    def summary(self, viewer: Viewer) -> View:
        round_ = self.keeper.game.open_round
        return views.Summary(round_.guessed, round_.missed, self._scored().notches)
