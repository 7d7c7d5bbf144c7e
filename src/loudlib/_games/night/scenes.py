"""The scenes between turns of game night, and the order that they come in."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from loudlib._games.librarians.rules.state import Card
from loudlib._games.night import asking, commands, lines, turns, views
from loudlib._games.night.awards import is_real, who
from loudlib._games.night.dealer import Dealer, team_size
from loudlib._games.night.finale import NightFinale
from loudlib._games.night.kind import all_kinds, kind_of
from loudlib._games.night.rules import moves
from loudlib._games.night.rules.programme import final
from loudlib._games.night.rules.state import MOST_MINUTES, Night, Round
from loudlib._games.night.rules.transitions import step
from loudlib._games.night.rules.turn import Find
from loudlib._party.kit import (
    GUEST_LIST,
    NUMBERS,
    READY,
    TEACH,
    AtTable,
    Choice,
    Counted,
    CountIn,
    Found,
    GuestList,
    Line,
    OneOf,
    Recap,
    Scene,
    Scorekeeper,
    Table,
    View,
    Viewer,
    count_of,
    menu_choice,
    play_on,
)
from loudlib._system.trouble import Trouble

_RUSH_SECONDS = 3.0  # in which the last word can still be challenged
_FROM_THE_NEXT_ROUND = ("kids", "honour", "stuck_rule")


def open_table(keeper: Scorekeeper[Night]) -> Table[Night]:
    now, last = keeper.context.time.now, keeper.last
    if keeper.game.origin is not None:
        if keeper.game.turn:
            keeper.stop_clock(last)
        keeper.play(moves.Away(now, now - last))
    return _table(Dealer(keeper))


def _table(dealer: Dealer) -> Table[Night]:
    """Each turn has its own, since each kind plays and rules differently."""
    keeper = dealer.keeper
    idle = turns.BetweenTurns(keeper)
    score = partial(turns.score, dealer.context.guests)
    recap, next_scene = partial(TurnRecap, dealer), partial(_next_scene, dealer)
    table = Table(keeper, idle, idle, score, recap, next_scene, _amend)
    if keeper.game.turn is None:
        return table
    play = turns.InATurn(keeper)
    return replace(table, play=play, rulings=play.rulings)


def _amend(setting: str) -> Line | None:
    if setting in _FROM_THE_NEXT_ROUND:
        return lines.FROM_THE_NEXT_ROUND
    return None if setting == "teams" else lines.SETS_THE_TURNS


def _next_scene(dealer: Dealer, table: Table[Night]) -> Scene:
    keeper, guests = table.keeper, dealer.context.guests
    if turn := keeper.game.turn:
        teams = guests.as_they_stand()

        def by(find: Find) -> str:
            return who(teams(), find.guest, find.team)

        keeper.highlights.end_turn(
            Counted(
                f.at,
                f.word,
                partial(by, f),
                turn.clock.left(f.at),
                is_real(keeper.context, turn, f),
            )
            for f in turn.finds
        )
        keeper.watchers.clear()
        keeper.play(moves.EndTurn(dealer.context.time.now))
        if keeper.game.round:
            return _count_in(dealer)
    if keeper.game.over:
        return NightFinale(_table(dealer))
    if keeper.game.round is None:
        dealer.announce()
    return Billing(dealer, _table(dealer))


def _count_in(dealer: Dealer) -> Scene:
    turn = dealer.begin_turn()
    team = dealer.context.guests.teams[turn.deal.team]
    return CountIn(_table(dealer), kind_of(dealer.round).opening(turn, team))


def _questions(scene: Scene, dealer: Dealer) -> list[Choice]:
    def say_time_left() -> None:
        night = dealer.keeper.game
        rounds = len(dealer.programme(dealer.bill.kind)) - (night.turn is not None)
        scene.speech.say(_time_left(night, scene.time.now, max(1, rounds)))

    teach = partial(scene.speech.say, kind_of(dealer.round).taught)
    timed = not dealer.keeper.game.setup.only
    return [
        Choice(TEACH, teach, place="hidden"),
        *[Choice(commands.TIME_LEFT, say_time_left, place="hidden")] * timed,
    ]


def _minutes_left(night: Night, now: float) -> int:
    return max(1, math.ceil(night.left(now) / 60))


def _time_left(night: Night, now: float, rounds: int) -> Line:
    minutes = count_of(_minutes_left(night, now), "minute")
    return lines.TIME_LEFT(minutes=minutes, rounds=count_of(rounds, "round"))


class Billing(AtTable[Night]):
    """The scoreboard, the programme and the next round, whose category the team behind picks."""

    name = "night_round"
    music = True
    settling = 0.8
    takes_arrivals = True

    def __init__(self, dealer: Dealer, table: Table[Night], introduced: bool = False) -> None:
        super().__init__(table)
        self._dealer, self._guests, self._introduced = dealer, self.context.guests, introduced
        self._coming, self._recheck = dealer.programme(dealer.bill.kind), False

    @property
    def _unbegun(self) -> bool:
        """Or else the program was closed between two of the round's turns."""
        return not self._dealer.round.turns

    @property
    def _offered(self) -> tuple[Card, ...]:
        return self._dealer.bill.offered if self._unbegun else ()

    def _calls(self) -> list[Line]:
        round_, picker = self._dealer.round, self._dealer.picker()
        team = round_.next_team or 0
        call, name = kind_of(round_).call(self._dealer, team), self._guests.teams[team]
        if self._offered:
            return [*filter(None, [call]), lines.PICK(who=picker.name if picker else name)]
        return [call or (lines.GOES_FIRST if self._unbegun else lines.GOES_NEXT)(team=name)]

    def enter(self) -> None:
        night, kind = self.keeper.game, kind_of(self._dealer.round)
        line = lines.THE_FINAL if kind.rules.finale_of else lines.ROUND
        line = lines.ONLY_ROUND if night.setup.only else line
        new = all(each.bill.kind != kind.rules.id for each in night.played)
        if not self._introduced:
            self._introduced = True
            title = line(round=len(night.played) + 1, title=kind.title)
            self.speech.say(title, kind.taught if new else None)
        self.speech.say(*self._calls())

    def choices(self) -> list[Choice]:
        offered, about = self._offered, (self, self._dealer.bill)
        titles = OneOf(tuple(card.title for card in offered), by_topic=True, alone="obey")
        picks = [
            Choice(number, partial(self._pick, card), place="row", about=about)
            for number, card in zip(NUMBERS, offered, strict=False)
        ]
        by_title = Choice(
            commands.CATEGORY, self._pick_named, place="meant", slots=(titles,), ask=self._which
        )
        ready = Choice(READY, self._start, "to begin", about=about)
        if offered:  # so that a second "ready" for the screen before costs nobody their pick
            ready = replace(
                ready, place="hidden", confirm=True, ask=lambda: "Shall I pick for you?"
            )
        skip = Choice(commands.OTHER_ROUND, self._skip, place="more", about=about)
        if self._dealer.round.rules.finale_of:
            refuse = partial(self.speech.say, lines.FINAL_STAYS)
            skip = Choice(replace(skip.command, costly=False), refuse, place="hidden")
        changes = [
            *asking.kind_choices(self, self._again, self._skip, wary=True),
            Choice(
                commands.LAST_ROUND, partial(self._again, final().id), place="hidden", confirm=True
            ),
            skip,
            asking.minutes_choice(self._end_in, "{} minutes left?", wary=True),
        ]
        return [
            ready,
            *picks,
            *[by_title] * bool(offered),
            *changes * (self._unbegun and not self.keeper.game.setup.only),
            Choice(GUEST_LIST, lambda: self.go.to(GuestList(self)), place="more"),
            *_questions(self, self._dealer),
            *self.phone_choices(),
            replace(self.score_choice(), place="hidden"),
            menu_choice(self),
        ]

    def _start(self) -> None:
        self.go.to(_count_in(self._dealer))

    def _pick(self, card: Card) -> None:
        picker = self._dealer.picker()
        self.keeper.play(moves.Pick(self.time.now, card, picker.id if picker else ""))
        self._start()

    def _nearest(self, found: Found) -> Card:
        return self._offered[found.likeliest or 0]

    def _which(self, found: Found) -> str:
        return f"{self._nearest(found).title}?"

    def _pick_named(self, found: Found) -> None:
        pick = partial(self._pick, self._nearest(found))
        if found.named is None:
            self.context.questions.ask(self._which(found), pick)
        else:
            pick()

    def list_player(self) -> Callable[[str], None] | None:
        library = self.context.plan.library
        if self._unbegun and kind_of(self._dealer.round).own_lists:
            return lambda id: self._pick(Card(id, library.title(id)))
        return None

    def _again(self, kind: str = "", first: Line | None = None) -> None:
        was = self._dealer.bill.kind
        self._dealer.announce(kind)
        self.speech.hush()
        self.speech.say(first)
        self.go.to(Billing(self._dealer, self.table, self._dealer.bill.kind == was), hush=False)

    def _skip(self) -> None:
        self._again(self._dealer.skip())

    def _end_in(self, minutes: int) -> None:
        if not 0 < minutes <= MOST_MINUTES:
            self.complain(Trouble(f"I can go on for {MOST_MINUTES} minutes at most."))
            return
        self.keeper.play(moves.EndIn(self.time.now, minutes))
        self._again(
            first=_time_left(self.keeper.game, self.time.now, len(self._dealer.programme()))
        )

    def guests_changed(self) -> None:
        super().guests_changed()
        self._recheck = True

    def tick(self) -> None:
        """Once this scene is back on, the round must suit those who are now here."""
        if not self._recheck:
            return
        self._recheck, dealer = False, self._dealer
        too_few = dealer.round.rules.least_players > team_size(self._guests)
        if too_few and self._unbegun and not self.keeper.game.setup.only:
            dealer.announce()
            self.go.to(Billing(dealer, self.table), hush=False)
            return
        if self._offered and dealer.offers_too_hard:
            dealer.announce(dealer.bill.kind)
        self._coming = dealer.programme(dealer.bill.kind)

    def amend_rules(self, setting: str) -> Line | None:
        if setting in _FROM_THE_NEXT_ROUND and self._unbegun:
            self._dealer.announce(self._dealer.bill.kind)
            return None
        return super().amend_rules(setting)

    def phone_board(self, viewer: Viewer) -> View:
        return views.scoreboard(self.keeper.game, self._guests)

    def view(self, viewer: Viewer) -> View:
        night, round_ = self.keeper.game, self._dealer.round
        played = (views.Entry(r.bill.kind, kind_of(r).title, r.winner) for r in night.played)
        coming = (views.Entry(each.kind, all_kinds()[each.kind].title) for each in self._coming)
        return views.BillView(
            views.scoreboard(night, self._guests),
            kind_of(round_).taught.text,
            [*played, *coming],
            _minutes_left(night, self.time.now),
            round_.next_team or 0,
            " ".join(line.text for line in self._calls()),
            self._offered,
        )


class TurnRecap(Recap[Night]):
    takes_arrivals = True

    def __init__(self, dealer: Dealer, table: Table[Night]) -> None:
        super().__init__(table)
        self._dealer, self._guests, self._kind = dealer, self.context.guests, kind_of(dealer.round)

    def _scored(self) -> tuple[Night, Round]:
        """The night and this round as they would be if the turn were ended now."""
        after, _ = step(self.keeper.game, moves.EndTurn(self.time.now))
        return after, after.round or after.played[-1]

    @property
    def deciding(self) -> bool:
        return self._scored()[0].over

    @property
    def next_up(self) -> str:
        after, round_ = self._scored()
        if (team := round_.next_team) is not None:
            return f"next up: {self._guests.teams[team]}"
        return "to crown the winner" if after.over else "for the next round"

    def verdict(self) -> Line:
        after, round_ = self._scored()
        tell = self._kind.so_far if after.round else self._kind.result
        return tell(round_, self._guests.teams)

    def _call(self) -> Line | None:
        team = self._scored()[1].next_team
        return None if team is None else self._kind.call(self._dealer, team)

    def enter(self) -> None:
        super().enter()
        after, round_ = self._scored()
        if not (after.over or (after.round and self._kind.rushes(round_))):
            self.speech.remark(self._kind.remarks(round_.turns[-1]))
        if after.over:
            self.speech.say(lines.WOULD_WIN)
        elif (team := round_.next_team) is None:
            self.speech.say(*self._standing(after), lines.ONWARD)
        elif not self._kind.rushes(round_):
            self.speech.say(self._call() or lines.GOES_NEXT(team=self._guests.teams[team]))

    def _standing(self, after: Night) -> list[Line]:
        if (leader := after.leader) is None:
            return [lines.LEVEL]
        gap, changed = max(after.scores) - min(after.scores), self.keeper.game.leader == 1 - leader
        leading = lines.LEADING(team=self._guests.teams[leader], gap=gap)
        return [lines.NEW_LEADER] * changed + [leading] * (len(after.played) > 1)

    def say_score(self) -> None:
        self.speech.say(self.table.score(self._scored()[0]))

    def choices(self) -> list[Choice]:
        return [*super().choices(), *_questions(self, self._dealer)]

    def tick(self) -> None:
        after, round_ = self._scored()
        rushing = after.round and self._kind.rushes(round_) and not self.context.faults.blocking
        if not self.keeper.turn_over:  # an answer that beat the buzzer has only now arrived
            play_on(self.table)
        elif rushing and self.said_all(_RUSH_SECONDS) and self.verdict() == self._announced:
            self.table.move_on()
        else:
            super().tick()

    def summary(self, viewer: Viewer) -> View:
        (after, round_), turn, call = self._scored(), self.keeper.game.open_turn, self._call()
        pay, cards = round_.rules.pay, turn.deal.cards
        return views.Summary(
            turn.deal.decoder
            or (cards[0].title if len(cards) == 1 else f"{len(cards)} categories"),
            [views.Chip(find.word, find.team, find.worth * pay, find.star) for find in turn.finds],
            None if after.round else round_.points,
            None if after.round else round_.winner,
            call.text if call else "",
        )
