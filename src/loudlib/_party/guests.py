"""Who is here tonight. Names, teams, seats, phones and wins all hang on a guest's id."""

import itertools
import re
import time
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from copy import copy, deepcopy
from random import Random
from secrets import token_hex

from msgspec import structs

from loudlib._party.options import Options
from loudlib._party.phones.seating import Seating
from loudlib._party.view import View
from loudlib._stored.saves import Company
from loudlib._stored.store import Store
from loudlib._stored.tonight import Guest, Handicap, Result, Side, Tonight
from loudlib._system.text import one_line
from loudlib._system.trouble import Trouble
from loudlib._words.decency import is_barred
from loudlib._words.spelling import plain

LONGEST_NAME = 24
MOST_GUESTS = 12
_EVENING_HOURS = 8  # after so long with no play, it is another evening
_SUFFIX = re.compile(r"(?:[js]n?r|ii|iii|iv|esq|ph\.?d|m\.?d|[mo]be|the (?:third|3rd))\.?", re.I)


class WinsView(View, frozen=True):
    side: str
    wins: int


class Guests:
    """Every change is saved at once."""

    def __init__(self, store: Store, options: Options) -> None:
        self._store, self._options = store, options
        self._new_evening = time.time() - store.tonight.last_played > _EVENING_HOURS * 3600
        if self._new_evening:
            store.tonight.guests, store.tonight.results = [], {}
            store.tonight.handicaps = Tonight().handicaps
            store.tonight.lists, store.tonight.shown = {}, {}
        self._tonight: Tonight = store.tonight
        self.left: dict[str, Guest] = {}  # who have said goodbye, by each of their ids
        self.changes = 0
        self.counted = 0  # the number of seats, if the room has chosen one
        self.pulled_up: set[Guest] = set()  # whose seats were added for them, unasked
        self.sitting_out = {each for each in self.here if each.seat is None and self.seated}

    @property
    def here(self) -> list[Guest]:
        return self._tonight.guests

    @property
    def teams(self) -> tuple[str, str]:
        return self._options.shared.teams

    def get(self, id: str) -> Guest | None:
        return next((each for each in self.here if id in (each.id, *each.earlier_ids)), None)

    def called(self, name: str) -> Guest | None:
        named = (each for each in self.here if each.name.casefold() == name.casefold())
        return next(named, None) if name else None

    @property
    def known_names(self) -> tuple[str, ...]:
        """Of those who are here or have been."""
        guests = (*self.here, *self.left.values())
        return tuple(dict.fromkeys(each.name for each in guests if each.name))

    def fault_in(self, name: str, longest: int = LONGEST_NAME) -> str:
        """Why nobody and nothing can be called this, if that is so."""
        if is_barred(name, self._options.shared.kids):
            return "Not in my library! Another name, please."
        return f"That is too long: {longest} letters at most." if len(name) > longest else ""

    def add(self, name: str = "", id: str = "") -> Guest:
        self.here.append(guest := Guest(id or token_hex(4), name))
        self.keep()
        return guest

    def welcome(self, names: Iterable[str], refuse: Callable[[str], None]) -> list[Guest]:
        """A guest for each. One whose name is refused, empty or just their number has none."""
        unnamed, welcomed = [each for each in self.here if not each.name], []
        for number, name in enumerate(names, 1):
            if fault := self.fault_in(name):
                refuse(fault)
            if name not in ("", f"Player {number}") and not fault:
                welcomed.append(self.called(name) or self.add(name))
            else:
                welcomed.append(unnamed.pop(0) if unnamed else self.add())
        return welcomed

    def remove(self, guest: Guest) -> None:
        self.here.remove(guest)
        self.keep()

    def see_off(self, guest: Guest) -> None:
        self.sitting_out.clear()  # there may be room for them now
        self.left |= dict.fromkeys((guest.id, *guest.earlier_ids), guest)
        self.remove(guest)

    def rename(self, guest: Guest, name: str) -> None:
        guest.name = name
        self.keep()

    def identify(self, double: Guest, guest: Guest) -> None:
        """These two are one person."""
        guest.earlier_ids += [double.id, *double.earlier_ids]
        guest.seat = guest.seat if double.seat is None else double.seat
        self.remove(double)

    def merge(self, double: Guest, guest: Guest, table: Sequence[Guest]) -> None:
        """One person was here twice. `table` is that of a game that has begun."""
        waits = [self._store.saves.waits_for((g.id, *g.earlier_ids)) for g in (double, guest)]
        if all(waits) or (double in table and guest in table):
            self.see_off(double)  # a game's seats cannot be joined, so one is left empty
            return
        if double.seat is not None and guest.seat is not None and double not in table:
            if (
                not double.number and double not in self.pulled_up
            ):  # it was a seat that the room had counted
                self.add().seat = double.seat
            double.seat = None
        guest.team = double.team if guest.team is None else guest.team
        if guest.handicap == Handicap():
            guest.handicap = double.handicap
        self.identify(double, guest)
        self.seat(self.seated)

    def as_they_stand(self) -> Callable[[], "Guests"]:
        """For looking back. It gives the teams as they are now, under the names of the moment."""
        then = copy(self)
        then._tonight = structs.replace(self._tonight, guests=deepcopy(self.here))

        def renamed() -> Guests:
            for each in then.here:
                each.name = (self.get(each.id) or self.left.get(each.id) or each).name
            return then

        return renamed

    @property
    def listed(self) -> bool:
        """Whether the room keeps a guest list. If not, these may be only those with phones."""
        return any(each.number for each in self.here)

    def members(self, team: int) -> list[Guest]:
        return [each for each in self.here if each.team == team]

    def empty_team(self) -> int | None:
        """One that has nobody, though the other has people to spare."""
        sizes = [len(self.members(team)) for team in (0, 1)]
        return sizes.index(0) if self.listed and min(sizes) == 0 and max(sizes) > 1 else None

    def label(self, guest: Guest) -> str:
        if guest.name:
            return guest.name
        numbered = [(each.name, each.number or n) for n, each in enumerate(self.here, 1)]
        return _labels(numbered)[self.here.index(guest)]

    def names_in(self, team: int) -> list[str]:
        return list(map(self.label, self.members(team)))

    def deal(self, but: Collection[Guest] = ()) -> None:
        """Everybody gets a number, a seat, and a place in the smaller team, if they have none.
        `but` are given no seat."""
        for guest in self.here:
            taken = {each.number for each in self.here}
            guest.number = guest.number or min(set(range(1, len(self.here) + 1)) - taken)
            if guest.team is None:
                guest.team = 1 if len(self.members(1)) < len(self.members(0)) else 0
        standing = (each for each in self.here if each.seat is None and each not in but)
        self.seat([*self.seated, *standing])

    def shuffle(self, random: Random) -> None:
        for place, guest in enumerate(random.sample(self.here, len(self.here))):
            guest.team = 1 if place % 2 else 0
        self.keep()

    def set_count(self, count: int) -> None:
        """Nobody with a name is sent home by it."""
        while len(self.here) > count and (unnamed := [g for g in self.here if not g.name]):
            self.remove(max(reversed(unnamed), key=lambda g: len(self.members(g.team or 0))))
        for _ in range(count - len(self.here)):
            self.add()
        self.deal()

    def handicap(self, team: int | None, decoder: Guest | None = None) -> Handicap:
        """For a turn: the team's, and that of whoever plays it, which is a Decoder or them all."""
        ours: list[int | Guest] = [] if team is None else [team]
        ours += [decoder] if decoder else [] if team is None else self.members(team)
        each = list(map(self.own_handicap, ours))
        return Handicap(any(h.longer for h in each), any(h.easier for h in each))

    def own_handicap(self, whose: int | Guest) -> Handicap:
        return whose.handicap if isinstance(whose, Guest) else self._tonight.handicaps[whose]

    def set_handicap(self, whose: int | Guest, handicap: Handicap) -> None:
        first, second = self._tonight.handicaps
        if isinstance(whose, Guest):
            whose.handicap = handicap
        else:
            self._tonight.handicaps = (first, handicap) if whose else (handicap, second)
        self.keep()

    def head_starts(self, sides: Sequence[int | Guest] | None = None) -> list[str]:
        """Every handicap in force, or only these sides', for the room to read."""
        having: dict[str, list[str]] = {}
        every: list[int | Guest] = [0, 1, *self.here]
        for side in every if sides is None else sides:
            name = self.label(side) if isinstance(side, Guest) else self.teams[side]
            if told := _told(self.own_handicap(side)):
                having.setdefault(told, []).append(name)
        return [
            f"{listed(names)} {'have' if names[1:] else 'has'} {told}"
            for told, names in having.items()
        ]

    def playing(self, seating: Seating) -> list[int | Guest]:
        """The teams and guests that have a part in that game."""
        if not seating.seated:
            teams = range(len(seating.places))
            return [*teams, *(each for each in self.here if each.team in teams)]
        table = [each for each in self.here if each in seating.seated]
        return [*(n for n in (0, 1) if any(each.team == n for each in table)), *table]

    @property
    def seated(self) -> list[Guest]:
        """Clockwise."""
        seated = (each for each in self.here if each.seat is not None)
        return sorted(seated, key=lambda each: each.seat or 0)

    def seat(self, table: Sequence[Guest]) -> None:
        """Whoever is left out stays at the party, if they have a name or a team."""
        self.sitting_out = {*self.sitting_out, *self.seated}.difference(table)
        for guest in list(self.here):
            if (
                guest.seat is not None
                and guest not in table
                and not guest.name
                and guest.team is None
            ):
                self.here.remove(guest)
            guest.seat = table.index(guest) if guest in table else None
        self.keep()

    def set_table(self, count: int) -> None:
        """Those seated keep their places, and other known guests come before strangers."""
        table = [*self.seated, *(each for each in self.here if each.name and each.seat is None)]
        while len(table) > count and (unnamed := [each for each in table if not each.name]):
            table.remove(unnamed[-1])
        self.seat([*table[:count], *(self.add() for _ in range(count - len(table)))])

    def pull_up_seats(self, most: int) -> None:
        """For newcomers, unless the room chose the number of seats or one is there to be picked."""
        table = self.seated
        new = [g for g in self.here if g.name and g.seat is None and g not in self.sitting_out]
        if new and len(table) != self.counted and all(each.name for each in table):
            new = new[: max(0, most - len(table))]
            self.pulled_up.update(new)
            self.seat([*table, *new])

    def move(self, guest: Guest, seat: int) -> None:
        """They change places with whoever sits there."""
        table = self.seated
        if guest in table:
            table[table.index(guest)] = table[seat]
        table[seat] = guest
        self.seat(table)

    def company(self, at: float) -> Company:
        return Company(at, tuple(deepcopy(self.here)), self._tonight.handicaps)

    def knows_nothing(self) -> bool:
        """Whether the room has yet to say anything of who is here this evening."""
        return self._new_evening and not self.changes

    def differ_from(self, company: Company) -> bool:
        """Whether anybody is missing from their team. Newcomers take nothing from a game."""
        pairs = ((self.get(each.id), each) for each in company.guests if each.team is not None)
        return any(now is None or now.team != then.team for now, then in pairs)

    def bring_back(self, company: Company) -> None:
        """In place of those here. Whoever is among both keeps their name and their phone."""
        back = deepcopy(list(company.guests))
        for guest in back:
            if (known := self.get(guest.id) or self.called(guest.name)) is not None:
                self.here.remove(known)
                ids = dict.fromkeys((*guest.earlier_ids, known.id, *known.earlier_ids))
                guest.name, guest.earlier_ids = known.name, [id for id in ids if id != guest.id]
        self._tonight.guests, self._tonight.handicaps = back, company.handicaps
        self.keep()

    def of_game(self, ids: Sequence[str], names: Sequence[str]) -> list[Guest]:
        """A saved game's players, who are taken to be back if it is another evening."""
        table: list[Guest] = []
        for id, name in zip(ids, names, strict=True):
            renamed = self.left[id].name if id in self.left else ""
            known = self.get(id) or self.called(renamed) or self.called(name)
            if known is None:
                known = self.add(name, id)
            table.append(self.add() if known in table else known)
        return table

    @property
    def shown(self) -> Collection[str]:
        """Every Word card that has been on the screen tonight, in any game."""
        return self._tonight.shown.keys()

    def note_shown(self, word: str, but: Guest | None) -> None:
        """To everybody `but` a Decoder who has their back to it."""
        self._tonight.shown[word] = but.id if but and not self.has_seen(but, word) else ""

    def unaware_of(self, word: str) -> Guest | None:
        """Of a card that has been shown."""
        return self.get(self._tonight.shown.get(word, ""))

    def has_seen(self, guest: Guest | None, word: str) -> bool:
        return word in self.shown and (guest is None or self.unaware_of(word) is not guest)

    def note_win(self, game: str, side: Side, seated: Iterable[Guest] = ()) -> None:
        team = (each for each in self.here if each.team == side)
        self._tonight.results[game] = Result(side, tuple(each.id for each in (*seated, *team)))
        self.keep()

    def take_back_win(self, game: str) -> None:
        self._tonight.results.pop(game, None)
        self.keep()

    def tally(self, sides: Sequence[Side]) -> list[WinsView]:
        """These sides, and then any others that have won."""
        wins = Counter(result.winner for result in self._tonight.results.values())
        shown = dict.fromkeys([*sides, *(side for side, _ in wins.most_common())])
        return [WinsView(s if isinstance(s, str) else self.teams[s], wins[s]) for s in shown]

    def keep(self) -> None:
        self.changes += 1
        self._tonight.last_played = time.time()
        self._store.keep()


def _told(handicap: Handicap) -> str:
    more = f"{handicap.stretch - 1:.0%} more time"
    return " and ".join([more] * handicap.longer + ["easy categories"] * handicap.easier)


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def roll_of(company: Company, most: int = 4) -> str:
    """Enough of their names to tell one party from another."""
    names = [guest.name for guest in company.guests if guest.name][:most]
    others = len(company.guests) - len(names)
    rest = f"{others} {'more' if names else 'players'}"
    return listed([*names, *[rest] * (others > (not names))])


def with_suffixes(parts: Iterable[str]) -> list[str]:
    """The names in what was parted at its commas: "Jr." is nobody."""
    names: list[str] = []
    for part in parts:
        if names and names[-1] and _SUFFIX.fullmatch(part):
            names[-1] += f", {part}"
        else:
            names.append(part)
    return names


def seat_names(table: Iterable[Guest]) -> tuple[str, ...]:
    """Those who gave no name are called by their number."""
    return _labels([(guest.name, n) for n, guest in enumerate(table, 1)])


def _labels(guests: Sequence[tuple[str, int]]) -> tuple[str, ...]:
    """Each name, or else number. One that somebody has taken for a name gives way to a spare."""
    taken = {plain(name) for name, _ in guests}
    spares = (f"Player {n}" for n in itertools.count(max((n for _, n in guests), default=0) + 1))
    labels = []
    for name, number in guests:
        numbers = itertools.chain([f"Player {number}"], spares)
        labels.append(name or next(each for each in numbers if plain(each) not in taken))
        taken.add(plain(labels[-1]))
    return tuple(labels)


def players_in(flag: str | None, check_count: Callable[[int], None]) -> tuple[str, ...]:
    """The names in `--players`, with an empty one for each who is only counted."""
    if not (flag := one_line(flag or "").strip(", ")):
        return ()
    names = with_suffixes(name.strip() for name in flag.split(","))
    if long := next((name for name in names if len(name) > LONGEST_NAME), None):
        raise Trouble(f"The name {long} is too long: {LONGEST_NAME} letters at most.")
    check_count(int(flag) if flag.isdecimal() else len(names))
    folded = [name.casefold() for name in names if name]
    if twice := next((name for name in names if folded.count(name.casefold()) > 1), None):
        raise Trouble(f"Two players are called {twice}. Give one a nickname or an initial.")
    return ("",) * int(flag) if flag.isdecimal() else tuple(names)
