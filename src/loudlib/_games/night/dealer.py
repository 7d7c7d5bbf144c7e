"""Deals game night: the next round's bill, and each turn's cards."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from msgspec import structs

from loudlib._games.librarians import parts as librarians
from loudlib._games.librarians.rules.state import Card
from loudlib._games.librarians.rules.track import TRACK
from loudlib._games.night.kind import Kind, all_kinds, kind_of
from loudlib._games.night.rules import moves
from loudlib._games.night.rules.programme import Item, next_kind, programme
from loudlib._games.night.rules.state import Night, Round
from loudlib._games.night.rules.turn import Bill, Deal, Turn
from loudlib._party.kit import MOST_GUESTS, Guest, Guests, Scorekeeper
from loudlib._play.step import EDITION

_OFFERED, _TILES = 3, 3
_ALIKE = 8  # a team's category is among so many nearest in difficulty to the other's


def known_members(guests: Guests, team: int) -> list[Guest] | None:
    """None if the room has not said who is here."""
    return guests.members(team) if guests.listed and len(guests.here) > 1 else None


def team_size(guests: Guests) -> int:
    """Of the smaller. A room that has not said is taken to have enough for any round."""
    teams = (known_members(guests, team) for team in (0, 1))
    return min(MOST_GUESTS if members is None else max(1, len(members)) for members in teams)


class Dealer:
    def __init__(self, keeper: Scorekeeper[Night]) -> None:
        self.keeper, self.context = keeper, keeper.context
        self._library, self._guests = self.context.plan.library, self.context.guests
        self._used = self.context.store.history.used_categories
        self._library.add_all(map(Path, keeper.game.setup.lists))

    @property
    def round(self) -> Round:
        return self.keeper.game.open_round

    @property
    def bill(self) -> Bill:
        return self.round.bill

    @property
    def stretch(self) -> tuple[float, float]:
        return self._guests.handicap(0).stretch, self._guests.handicap(1).stretch

    def programme(self, first: str = "") -> list[Item]:
        night, now = self.keeper.game, self.context.time.now
        size, stretch = team_size(self._guests), sum(self.stretch) / 2
        return programme(night, now, size, stretch, first)

    def announce(self, asked_for: str = "") -> None:
        night, context = self.keeper.game, self.context
        item, settings = self.programme(asked_for)[0], context.options.of(librarians.Settings)
        kind, leader = all_kinds()[item.kind], night.leader
        first = len(night.played) % 2 if leader is None else 1 - leader
        bill = Bill(
            item.kind,
            item.seconds,
            first,
            night.scores,
            start=context.random.randrange(len(TRACK)),
            tiles="".join(context.random.sample(TRACK, _TILES)),
            kids=context.options.shared.kids,
            honour=settings.honour,
            stuck_rule=settings.stuck_rule,
        )
        if kind.picks and leader is not None:
            pile = self._pile(kind, bill, first)
            seen = [card.category for each in night.played[-3:] for card in each.bill.offered]
            pile = (
                [name for name in pile if name not in seen] if len(pile) > 2 * len(seen) else pile
            )
            offered = self._draw(pile, _OFFERED, own=kind.own_lists)
            bill = structs.replace(bill, offered=offered if len(offered) > 1 else ())
        self.keeper.play(moves.Announce(context.time.now, bill))

    def skip(self) -> str:
        """The kind to announce in place of this round's."""
        self.keeper.play(moves.Skip(self.context.time.now))
        return next_kind(self.keeper.game, (), team_size(self._guests)).id

    @property
    def offers_too_hard(self) -> bool:
        """For a team that has been given easy categories since the round was announced."""
        hard = (not self._library.is_for_kids(card.category) for card in self.bill.offered)
        return self._easier(kind_of(self.round), self.bill.first) and any(hard)

    def picker(self) -> Guest | None:
        """Of the team that picks, whoever has done so least."""
        picked = [each.picker for each in self.keeper.game.played]
        return self.least(picked, [g for g in self._guests.members(self.bill.first) if g.name])

    def least(self, ids: Sequence[str], among: Sequence[Guest]) -> Guest | None:
        had = list(map(self._guests.get, ids))
        return min(among, key=had.count, default=None)

    def begin_turn(self) -> Turn[Any]:
        team = self.round.next_team
        assert team is not None
        deal = kind_of(self.round).deal(self, Deal(team, EDITION, self.stretch))
        self.keeper.play(moves.BeginTurn(self.context.time.now, deal))
        self._used.update(card.category for card in deal.cards)
        self.context.store.keep()
        self.context.notices.post_once(self._library.problems)
        return self.keeper.game.open_turn

    def with_cards(self, deal: Deal, count: int) -> Deal:
        round_, kind = self.round, kind_of(self.round)
        pile = self._pile(kind, round_.bill, deal.team)
        cards: tuple[Card, ...] = (round_.picked,) if round_.picked and not round_.turns else ()
        if round_.turns and count == 1:
            theirs = round_.turns[0].deal.cards[0].category
            wanted = self._difficulty(theirs)
            others = self._fresh([name for name in pile if name != theirs] or pile, _ALIKE)
            pile = sorted(others, key=lambda name: abs(self._difficulty(name) - wanted))[:_ALIKE]
        spent = [card.category for card in cards]
        cards += self._draw(pile, count - len(cards), spent, kind.own_lists)
        return structs.replace(deal, cards=(cards * count)[:count])

    def _easier(self, kind: Kind, team: int) -> bool:
        """Both teams play the category in a round of one turn, and in one with steals."""
        playing = (0, 1) if kind.steals or len(kind.rules.order) == 1 else (team,)
        return any(self._guests.handicap(each).easier for each in playing)

    def _pile(self, kind: Kind, bill: Bill, team: int) -> list[str]:
        library = self._library
        if chosen := [n for n in self.keeper.game.setup.categories if n in library.categories]:
            return chosen
        kids = bill.kids or self._easier(kind, team)
        shipped = (name for name in library.deck if not library.is_own(name))
        suited = [name for name in shipped if not kids or library.is_for_kids(name)]
        ranked = librarians.pile(suited, self._difficulty, 0)
        return ranked[: round(len(ranked) * kind.easiest)]

    def _fresh(self, pile: Sequence[str], count: int) -> list[str]:
        if sum(name not in self._used for name in pile) < count:
            self._used.difference_update(pile)
        return [name for name in pile if name not in self._used]

    def _draw(
        self, pile: Sequence[str], count: int, but: Collection[str] = (), own: bool = False
    ) -> tuple[Card, ...]:
        """A host's lists come first, until they have been played."""
        library, kids = self._library, self.context.options.shared.kids
        waiting = (n for n in library.own if own and n not in self._used and n not in but)
        drawn = [n for n in waiting if library.is_own(n) and (not kids or library.is_for_kids(n))]
        fresh = self._fresh([name for name in pile if name not in (*but, *drawn)], count)
        drawn += self.context.random.sample(fresh, min(count, len(fresh)))
        return tuple(Card(name, library.title(name)) for name in drawn[:count])

    def _difficulty(self, name: str) -> float:
        known = name in self._library.categories
        return librarians.rating(self._library, name).difficulty if known else 0.0
