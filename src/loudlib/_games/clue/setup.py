"""Before the first round of Shout the Clue: the players and the two variants."""

from collections.abc import Callable
from functools import partial

from loudlib._games.clue import commands, dealer, lines, players
from loudlib._games.clue.deck import constraints
from loudlib._games.clue.flags import Flags
from loudlib._games.clue.rules import seating
from loudlib._games.clue.rules.state import PILES, Setup, Tile
from loudlib._games.clue.rules.transitions import RULES
from loudlib._games.clue.scenes import open_table
from loudlib._party.kit import (
    GO_BACK,
    MENU,
    PHONES_WOULD_HELP,
    READY,
    Choice,
    Context,
    Guest,
    Naming,
    Scene,
    Scorekeeper,
    Seating,
    View,
    Viewer,
    seat_names,
)
from loudlib._system.trouble import Trouble

MOST_CARDS = 12


class SetupView(View, frozen=True):
    names: tuple[str, ...]
    pile: int
    tiles: list[Tile]
    own_list: str  # its title


def first_scene(context: Context, last: Setup | None) -> Scene:
    flags, guests = context.plan.flags_of(Flags), context.guests
    if flags.names:
        names, flags.names = seating.given_names(flags.names), ()
        guests.seat([guests.called(name) or guests.add(name) for name in names])
    elif last and len(guests.seated) not in PILES:
        guests.set_table(len(last.names))
    return ClueSetup(context, last) if len(guests.seated) in PILES else HowMany(context)


class HowMany(Scene):
    name = "how_many"
    music = True
    game = RULES.game

    def enter(self) -> None:
        self.speech.say(lines.HOW_MANY)

    def list_player(self) -> Callable[[str], None]:
        return lambda id: self.go.to(self)

    def choices(self) -> list[Choice]:
        counts = [
            Choice(command, partial(_seat, self, n), place="row" if n in PILES else "hidden")
            for n, command in commands.PLAYERS.items()
        ]
        return [
            *counts,
            self.teach_choice(),
            self.repeat_choice(),
            Choice(MENU, self.go.menu, place="more"),
        ]


def _seat(scene: Scene, count: int) -> None:
    try:
        seating.check_players(count)
    except Trouble as trouble:
        scene.complain(trouble)
    else:
        scene.context.guests.set_table(count)
        scene.go.to(ClueSetup(scene.context))


class ClueSetup(Scene):
    name = "clue_setup"
    music = True
    game = RULES.game

    def __init__(self, context: Context, last: Setup | None = None) -> None:
        super().__init__(context)
        self._displaced: list[tuple[Guest, Guest]] = []
        self._guests, names = context.guests, context.guests.seated
        self._pile = (
            len(last.piles[0]) if last else context.plan.flags_of(Flags).pile or PILES[len(names)]
        )
        self._hands = dealer.draw_constraints(context, len(names))
        self._tiles = [each for hand in self._hands for each in hand]
        before = {tile for hand in last.hands for tile in hand} if last else set()
        self._difficult = {c.id for c in constraints() if dealer.tile(c, True) in before}

    def enter(self) -> None:
        if id := dealer.own_list(self.context):  # a short list makes short piles
            words = len(self.context.plan.library.get(id).answers)
            self._pile = max(1, min(self._pile, words // len(self._names)))
        self.speech.say(lines.SEATS)
        if self.context.phones.may_offer(self) and self.visits == 1:
            self.speech.say(PHONES_WOULD_HELP)

    def choices(self) -> list[Choice]:
        flips = [
            Choice(
                command,
                partial(self._difficult.symmetric_difference_update, {each.id}),
                place="row",
            )
            for command, each in zip(commands.FLIP_TILES, self._tiles, strict=False)
        ]
        offering = self.context.phones.may_offer(self)  # there is room for two big bubbles
        return [
            Choice(READY, self._start, "to deal the cards"),
            Choice(
                commands.NAME_PLAYERS, partial(self._ask, 0), place="more" if offering else "main"
            ),
            *self.phone_choices("to hear the Decoder"),
            *flips,
            Choice(commands.MORE_CARDS, partial(self._resize, 1), place="row"),
            Choice(commands.FEWER_CARDS, partial(self._resize, -1), place="row"),
            self._words_choice(),
            self.teach_choice(),
            self.options_choice(),
            self.repeat_choice(),
            Choice(GO_BACK, lambda: self.go.to(HowMany(self.context)), place="more"),
            *(
                Choice(command, partial(_seat, self, n), place="meant")
                for n, command in commands.PLAYERS.items()
            ),
        ]

    def _words_choice(self) -> Choice:
        if dealer.own_list(self.context):
            return Choice(commands.USUAL_WORDS, self._use_the_usual_words, place="more")
        return self.shelf_choice()

    def _use_the_usual_words(self) -> None:
        dealer.take_list(self.context, "")
        self._pile = self.context.plan.flags_of(Flags).pile or PILES[len(self._names)]

    def list_player(self) -> Callable[[str], None]:
        return lambda id: self.go.to(self)

    @property
    def _names(self) -> tuple[str, ...]:
        return seat_names(self._guests.seated)

    def seating(self) -> Seating:
        return players.seats(self._guests.seated)

    def _resize(self, change: int) -> None:
        self._pile = max(1, min(MOST_CARDS, self._pile + change))

    def _ask(self, seat: int) -> None:
        if seat == len(self._names):
            self._named()
        else:
            prompt = lines.WHICH_NAME(seat=seat + 1)
            self.go.to(Naming(self, prompt, partial(self._name, seat), person=True, skippable=True))

    def _name(self, seat: int, name: str | None) -> None:
        if name is None:
            self._named()
            return
        guests = self._guests
        known, there = guests.called(name), guests.seated[seat]
        if known and known.seat is not None and known.seat < seat:
            self._ask(seat)
            self.complain(
                Trouble(f"Two players are called {name}. Give one a nickname or an initial.")
            )
            return
        if known:
            guests.move(known, seat)
        elif name and there.name:  # who may yet be named for another seat
            guests.move(new := guests.add(name), seat)
            self._displaced.append((there, new))
        elif name:
            guests.rename(there, name)
        self._ask(seat + 1)

    def _named(self) -> None:
        """Whoever lost their seat, and has no phone to say who they are, was only renamed."""
        for old, new in self._displaced:
            if old.seat is None and not self.context.phones.has_one(old):
                self._guests.identify(new, old)
                self._guests.rename(old, new.name)
        self._displaced = []
        self.go.to(self)

    def _start(self) -> None:
        try:
            setup = dealer.deal(self.context, self._names, self._hands, self._difficult, self._pile)
        except Trouble as trouble:
            self.complain(trouble)
            return
        open_table(Scorekeeper.begin(self.context, RULES, setup, self._guests.seated)).move_on()

    def view(self, viewer: Viewer) -> View:
        tiles = [dealer.tile(each, each.id in self._difficult) for each in self._tiles]
        id = dealer.own_list(self.context)
        return SetupView(self._names, self._pile, tiles, id and self.context.plan.library.title(id))
