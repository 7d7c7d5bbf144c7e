"""Before the first round of Shout the Clue: the players, the words and the variants."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from loudlib._games.clue import commands, dealer, lines, players
from loudlib._games.clue.deck import packs
from loudlib._games.clue.flags import Flags
from loudlib._games.clue.round_length import length_choices
from loudlib._games.clue.rules import seating
from loudlib._games.clue.rules.state import PILES, ROUND_SECONDS, Setup, Tile, rounds_for
from loudlib._games.clue.rules.transitions import RULES
from loudlib._games.clue.scenes import open_table
from loudlib._party.kit import (
    GO_BACK,
    MENU,
    PHONES_WOULD_HELP,
    READY,
    Candidate,
    Choice,
    Context,
    Found,
    Guest,
    Line,
    Naming,
    OneOf,
    Scene,
    Scorekeeper,
    Seating,
    View,
    Viewer,
    Whom,
    count_of,
    listed,
    seat_names,
)
from loudlib._system.trouble import Trouble

MOST_CARDS = 12


class SetupView(View, frozen=True):
    names: tuple[str, ...]
    pile: int
    tiles: list[Tile]
    own_list: str  # its title
    level: int
    pack: str


def first_scene(context: Context, last: Setup | None) -> Scene:
    flags, guests = context.plan.flags_of(Flags), context.guests
    if flags.names:
        guests.seat(guests.welcome(flags.names, context.notices.post))
        guests.counted = 0 if all(flags.names) else len(flags.names)
        flags.names = ()
    elif last and len(guests.seated) not in PILES:
        guests.set_table(len(last.names))
    return ClueSetup(context, last) if len(guests.seated) in PILES else HowMany(context)


class HowMany(Scene):
    name = "how_many"
    music = True
    game = RULES.game
    _listed = False  # the guest list has answered the question

    def enter(self) -> None:
        self.speech.say(lines.HOW_MANY)

    def list_player(self) -> Callable[[str], None]:
        return lambda id: self.go.to(self)

    def tick(self) -> None:
        if self.visits > 1 and self._listed:
            self.go.to(ClueSetup(self.context))

    def guests_changed(self) -> None:
        self._listed = len(self.context.guests.seated) in PILES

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


def _seat(
    scene: Scene, count: int, last: Setup | None = None, wishes: dealer.Wishes | None = None
) -> None:
    guests = scene.context.guests
    named = [each for each in dict.fromkeys((*guests.seated, *guests.here)) if each.name]

    def sit(table: Sequence[Guest] | None) -> None:
        if table is None:
            guests.set_table(count)
        else:
            guests.seat(table)
        guests.counted = count
        guests.pulled_up.clear()
        scene.go.to(ClueSetup(scene.context, last, wishes))

    try:
        seating.check_players(count)
    except Trouble as trouble:
        scene.complain(trouble)
        return
    if (extra := len(named) - count) <= 0:
        sit(None)
    elif extra <= count:
        _choose(scene, lines.WHO_SITS_OUT, named, extra, sit)
    else:
        _choose(
            scene,
            lines.WHO_PLAYS,
            named,
            count,
            lambda rest: sit([g for g in named if g not in rest]),
        )


def _choose(
    scene: Scene,
    prompt: Line,
    among: Sequence[Guest],
    count: int,
    done: Callable[[Sequence[Guest]], None],
) -> None:
    """Asks until so many have been named, and gives `done` the others."""

    def chosen(places: Sequence[int]) -> None:
        rest = [guest for place, guest in enumerate(among) if place not in places]
        if (more := count - len(set(places))) < 0:
            _choose(scene, prompt, among, count, done)
        elif more:
            _choose(scene, prompt, rest, more, done)
        else:
            done(rest)

    candidates = [Candidate(guest.name, guest.team) for guest in among]
    scene.go.to(Whom(scene, prompt(names=count_of(count, "name")), candidates, chosen))


class ClueSetup(Scene):
    name = "clue_setup"
    music = True
    game = RULES.game

    def __init__(
        self, context: Context, last: Setup | None = None, wishes: dealer.Wishes | None = None
    ) -> None:
        super().__init__(context)
        self._displaced: list[tuple[Guest, Guest]] = []
        self._guests, self._last = context.guests, last
        flags, count = context.plan.flags_of(Flags), len(context.guests.seated)
        self._wishes = dealer.Wishes(flags.pile or PILES[count], flags.seconds or ROUND_SECONDS)
        before = [t for hand in (*last.hands, *last.reserve) for t in hand] if last else []
        if wishes:
            self._wishes = replace(wishes, pile=self._wishes.pile)
        elif last:
            pile = len(last.piles[0]) if len(last.names) == count else self._wishes.pile
            self._wishes = dealer.Wishes(pile, last.seconds, last.level, last.pack)
        self._count, self._out = count, list[str]()
        self._difficult = {n for n, tile in enumerate(before) if tile.difficult}  # by place
        self._hands = dealer.draw_hands(count, context.random, {tile.name for tile in before})

    def guests_changed(self) -> None:
        self._lay_the_table()
        if self.go.scene is self:
            self._say_who_sits_out()

    def let_in(self, guest: Guest) -> None:
        table = self._guests.seated
        if unnamed := [each for each in table if not each.name]:
            self._guests.move(guest, table.index(unnamed[0]))
        elif len(table) < max(PILES):
            self._guests.seat([*table, guest])
        else:
            self.complain(Trouble(f'All {len(table)} seats are taken. Say "swap a guest".'))
            return
        self.speech.say(lines.SEATED(name=guest.name, seat=self._guests.seated.index(guest) + 1))
        self.guests_changed()

    def _lay_the_table(self) -> None:
        self._guests.pull_up_seats(max(PILES))
        count = max(min(PILES), min(len(self._names), max(PILES)))
        if count != len(self._names):
            self._guests.set_table(count)
        if count != self._count:
            self._count, self._hands = count, dealer.draw_hands(count, self.context.random)
            pile = self.context.plan.flags_of(Flags).pile or PILES[count]
            self._wishes = replace(self._wishes, pile=pile)

    def _say_who_sits_out(self) -> None:
        out = [each.name for each in self._guests.here if each.name and each.seat is None]
        if out and out != self._out:
            free = len(self._names) < max(PILES)
            how = f"let {out[0]} play" if free else "swap a guest"
            self.speech.say(lines.SITTING_OUT(names=listed(out), how=how))
        self._out = out

    @property
    def _tiles(self) -> list[Tile]:
        """Those that will be played, unless the room swaps them."""
        count = len(self._guests.seated)
        held = self._hands[: rounds_for(count) if count == 2 else count - 1]
        tiles = enumerate(each for hand in held for each in hand)
        return [dealer.tile(each, n in self._difficult) for n, each in tiles]

    def enter(self) -> None:
        self._lay_the_table()
        if id := dealer.own_list(self.context):  # a short list makes short piles
            words = len(self.context.plan.library.get(id).answers)
            pile = max(1, min(self._wishes.pile, words // rounds_for(len(self._names))))
            self._wishes = replace(self._wishes, pile=pile, pack="")
        self._say_who_sits_out()
        self.speech.say(lines.SEATS)
        if self.context.phones.may_offer(self) and self.visits == 1:
            self.speech.say(PHONES_WOULD_HELP)

    def choices(self) -> list[Choice]:
        flips = [
            Choice(command, partial(self._difficult.symmetric_difference_update, {n}), place="row")
            for n, command in enumerate(commands.FLIP_TILES[: len(self._tiles)])
        ]
        offering = self.context.phones.may_offer(self)  # there is room for two big bubbles
        return [
            Choice(READY, self._start, "to deal the cards"),
            Choice(
                commands.NAME_PLAYERS, partial(self._ask, 0), place="more" if offering else "main"
            ),
            *self.phone_choices("to hear the Decoder"),
            *flips,
            Choice(commands.SWAP_TILES, self._swap, place="hidden" if offering else "more"),
            *self._level_and_pack_choices(),
            *length_choices(self, self._wishes.seconds, self._set_seconds),
            Choice(commands.MORE_CARDS, partial(self._resize, 1), place="row"),
            Choice(commands.FEWER_CARDS, partial(self._resize, -1), place="row"),
            self._words_choice(),
            self.teach_choice(),
            self.options_choice(),
            self.repeat_choice(),
            Choice(GO_BACK, lambda: self.go.to(HowMany(self.context)), place="more"),
            *(
                Choice(command, partial(self._reseat, n), place="meant")
                for n, command in commands.PLAYERS.items()
            ),
        ]

    def _words_choice(self) -> Choice:
        if dealer.own_list(self.context):
            return Choice(commands.USUAL_WORDS, self._use_the_usual_words, place="more")
        return self.shelf_choice()

    def _use_the_usual_words(self) -> None:
        dealer.take_list(self.context, "")
        pile = self.context.plan.flags_of(Flags).pile or PILES[len(self._names)]
        self._wishes = replace(self._wishes, pile=pile)

    def list_player(self) -> Callable[[str], None]:
        return lambda id: self.go.to(self)

    def _level_and_pack_choices(self) -> list[Choice]:
        own = dealer.own_list(self.context) or self.context.plan.flags_of(Flags).words
        themes = OneOf(() if own else tuple(packs()), by_topic=True)
        levels = enumerate(commands.LEVELS[: dealer.hardest(self.context) + 1])
        return [
            *(Choice(command, partial(self._set_level, n), place="row") for n, command in levels),
            Choice(commands.NEXT_LEVEL, self._harder, place="hidden"),
            *(
                Choice(commands.pack(name), partial(self._set_pack, name), place="row")
                for name in themes.names
            ),
            Choice(
                commands.THEME,
                partial(self._pick_theme, themes),
                place="hidden",
                slots=(themes,),
                ask=lambda found: _only(themes, found),
            ),
        ]

    def _set_level(self, level: int) -> None:
        """Mixed words are the whole deck."""
        self._wish(replace(self._wishes, level=level, pack=self._wishes.pack if level else ""))

    def _harder(self) -> None:
        if level := dealer.next_level(self.context, self._wishes.level):
            self._set_level(level)
        else:
            self.speech.say(lines.NO_HARDER)

    def _set_pack(self, pack: str) -> None:
        self._wish(replace(self._wishes, pack=pack))

    def _pick_theme(self, themes: OneOf, found: Found) -> None:
        if not themes.names:
            self.speech.say(lines.OWN_WORDS)
        elif (at := found.likeliest) is None:
            self.speech.say(lines.THEMES(themes=", ".join(themes.names)))
        else:
            self._set_pack(themes.names[at])

    def _wish(self, wishes: dealer.Wishes) -> None:
        self._wishes = wishes
        told = f"{commands.LEVEL_NAMES[wishes.level]} words"
        if wishes.pack:
            told = f"only {wishes.pack}" + f", and {told}" * bool(wishes.level)
        self.speech.say(lines.WORDS(words=told.capitalize()))

    def _set_seconds(self, seconds: float) -> None:
        self._wishes = replace(self._wishes, seconds=seconds)

    def _swap(self) -> None:
        shown = {each.easy.name for hand in self._hands for each in hand}
        self._hands = dealer.draw_hands(len(self._names), self.context.random, shown)

    def _reseat(self, count: int) -> None:
        _seat(self, count, self._last, self._wishes)

    @property
    def _names(self) -> tuple[str, ...]:
        return seat_names(self._guests.seated)

    def seating(self) -> Seating:
        return players.seats(self._guests.seated)

    def _resize(self, change: int) -> None:
        pile = max(1, min(MOST_CARDS, self._wishes.pile + change))
        self._wishes = replace(self._wishes, pile=pile)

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
        """Whoever lost their seat, and has no phone or saved game to keep, was only renamed."""
        for old, new in self._displaced:
            saved = self.context.store.saves.waits_for((old.id, *old.earlier_ids))
            if old.seat is None and not (saved or self.context.phones.has_one(old)):
                self._guests.identify(new, old)
                self._guests.rename(old, new.name)
        self._displaced = []
        self.go.to(self)

    def _start(self) -> None:
        # The reserve is difficult if all that is on show is.
        shown, tiles = self._tiles, [each for hand in self._hands for each in hand]
        flipped = [tile.difficult for tile in shown]
        flipped += [all(flipped)] * (len(tiles) - len(shown))
        difficult = {each.id for each, up in zip(tiles, flipped, strict=True) if up}
        names = self._names
        first = (self._last.first + 1) % len(names) if self._last else None
        try:
            setup = dealer.deal(self.context, names, self._hands, difficult, self._wishes, first)
        except Trouble as trouble:
            self.complain(trouble)
            return
        open_table(Scorekeeper.begin(self.context, RULES, setup, self._guests.seated)).move_on()

    def view(self, viewer: Viewer) -> View:
        wishes, id = self._wishes, dealer.own_list(self.context)
        title = id and self.context.plan.library.title(id)
        return SetupView(self._names, wishes.pile, self._tiles, title, wishes.level, wishes.pack)


def _only(themes: OneOf, found: Found) -> str:
    return "Pick a theme?" if (at := found.likeliest) is None else f"Only {themes.names[at]}?"
