"""Before the first round of game night: how long the room has, and who is here."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from loudlib._games.librarians import parts as librarians
from loudlib._games.night import asking, commands, lines, turns
from loudlib._games.night.dealer import team_size
from loudlib._games.night.kind import all_kinds
from loudlib._games.night.rules.programme import programme
from loudlib._games.night.rules.state import LEAST_MINUTES, MOST_MINUTES, Night, Setup
from loudlib._games.night.rules.transitions import RULES
from loudlib._games.night.scenes import open_table
from loudlib._games.night.views import Entry
from loudlib._lists.library import Library
from loudlib._party.kit import (
    MENU,
    MOST_GUESTS,
    READY,
    Choice,
    Context,
    GuestList,
    Launch,
    Scene,
    Scorekeeper,
    Seating,
    View,
    Viewer,
    count_of,
    players_in,
)
from loudlib._system.trouble import Trouble

_USUAL_MINUTES = 30


@dataclass
class Flags:
    """They hold for the first night."""

    minutes: int = 0
    guests: tuple[str, ...] = ()  # empty for those who are only counted


def flags(launch: Launch, library: Library, warn: Callable[[str], None]) -> Flags:
    players = launch.players if launch.game == RULES.game else None
    return Flags(launch.minutes, players_in(players, _check_players))


def _check_players(count: int) -> None:
    if not 2 <= count <= MOST_GUESTS:
        raise Trouble(f"Game night is for 2 to {MOST_GUESTS} players, not {count}.")


def first_scene(context: Context, last: Setup | None) -> Scene:
    asked, guests = context.plan.flags_of(Flags), context.guests
    if asked.guests:
        guests.welcome(asked.guests, context.notices.post)
        guests.set_count(len(asked.guests))
    minutes, asked.minutes, asked.guests = asked.minutes, 0, ()
    scene = HowLong(context)
    if last and last.only and asking.can_play(scene, last.only):
        return _first_round(context, only=last.only)
    return scene.guest_list(minutes) if minutes else scene


def shortcuts(menu: Scene) -> list[Choice]:
    scene = HowLong(menu.context)
    minutes = asking.minutes_choice(partial(scene.choose, menu), "A game night of {} minutes?")
    return [minutes, *asking.kind_choices(menu, partial(_play_one, menu), scene.which_round)]


def _play_one(scene: Scene, kind: str) -> None:
    scene.go.to(_first_round(scene.context, only=kind))


def kinds_in_order(random: Random) -> tuple[str, ...]:
    """One that others are twists on comes first. Those others are then kept apart."""
    kinds = [kind for kind in all_kinds().values() if not kind.rules.finale_of]
    random.shuffle(kinds)
    bases = [k.rules.id for k in kinds if any(k.rules.id == other.comes_after for other in kinds)]
    later = [k.rules.id for k in kinds if k.comes_after]
    rest = [k.rules.id for k in kinds if k.rules.id not in (*bases, *later)]
    for place, kind in enumerate(later):
        rest.insert(2 * place + 1, kind)
    return (*bases, *rest)


def _first_round(context: Context, minutes: int = 0, only: str = "") -> Scene:
    library = context.plan.library
    named = filter(library.is_own, library.named)
    setup = Setup(
        context.guests.teams,
        minutes,
        kinds_in_order(context.random),
        only,
        context.plan.flags_of(librarians.Flags).categories,
        tuple(str(library.path(name).resolve()) for name in named),
    )
    table = open_table(Scorekeeper.begin(context, RULES, setup))
    return table.next_scene(table)


class Length(View, frozen=True):
    command: str
    minutes: int
    rounds: int


class HowLongView(View, frozen=True):
    lengths: list[Length]
    kinds: list[Entry]


class HowLong(Scene):
    name = "how_long"
    music = True
    game = RULES.game

    def enter(self) -> None:
        self._lengths = [
            Length(commands.LENGTHS[n].id, n, self._rounds(n)) for n in commands.USUAL_LENGTHS
        ]
        self.speech.say(lines.HOW_LONG)

    def _rounds(self, minutes: int) -> int:
        night = Night(Setup(minutes=minutes, order=kinds_in_order(Random(0))))
        return len(programme(night, 0.0, team_size(self.context.guests)))

    def choices(self) -> list[Choice]:
        choose = partial(self.choose, self)
        minutes = asking.minutes_choice(choose, "{} minutes?")
        # Here any length of time, or a bare number, is the night's.
        meanings = (*minutes.command.meanings, "seconds", "players")
        return [
            *(
                Choice(c, partial(choose, n), place="row" if c.key else "hidden")
                for n, c in commands.LENGTHS.items()
            ),
            replace(minutes, command=replace(minutes.command, meanings=meanings)),
            Choice(READY, partial(choose, _USUAL_MINUTES), place="hidden"),
            *asking.kind_choices(self, partial(_play_one, self), self.which_round, "row"),
            self.options_choice(),
            *self.phone_choices(),
            Choice(MENU, self.go.menu, place="more"),
        ]

    def choose(self, asked_of: Scene, minutes: int) -> None:
        if LEAST_MINUTES <= minutes <= MOST_MINUTES:
            self.go.to(self.guest_list(minutes))
        else:
            limits = f"{LEAST_MINUTES} to {MOST_MINUTES} minutes"
            asked_of.complain(Trouble(f"A game night takes {limits}. Or ask for just one round."))

    def which_round(self) -> None:
        """Its name was not made out, so the room is shown them all."""
        self.go.to(self)
        self.speech.say(lines.WHICH_ROUND)

    def guest_list(self, minutes: int) -> Scene:
        told = lines.LENGTH(minutes=minutes, rounds=count_of(self._rounds(minutes), "round"))
        return GuestList(self, lambda: self.go.to(_first_round(self.context, minutes)), told)

    def seating(self) -> Seating:
        return turns.seating(self.context.guests, begun=False)

    def view(self, viewer: Viewer) -> View:
        ids = (*kinds_in_order(Random(0)), *all_kinds())
        playable = (id for id in dict.fromkeys(ids) if not asking.lack(self, id))
        kinds = [Entry(id, all_kinds()[id].title) for id in playable]
        return HowLongView(self._lengths, kinds)
