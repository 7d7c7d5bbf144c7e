"""Before the first turn of Really Loud Librarians: the categories and the rival."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from loudlib._games.librarians import commands, lines, players
from loudlib._games.librarians.options import Flags, Settings
from loudlib._games.librarians.picking import category_choices
from loudlib._games.librarians.picks import Picks
from loudlib._games.librarians.rival import RIVALS
from loudlib._games.librarians.rules.moves import Queue
from loudlib._games.librarians.rules.state import Setup
from loudlib._games.librarians.rules.track import TRACK
from loudlib._games.librarians.rules.transitions import RULES
from loudlib._games.librarians.scenes import open_table
from loudlib._party.kit import (
    MENU,
    READY,
    Choice,
    Context,
    Scene,
    Scorekeeper,
    Seating,
    View,
    Viewer,
)


class SetupView(View, frozen=True):
    setup: Setup
    rival: str
    picked: list[str]
    members: list[list[str]]  # of each team, from the guest list


class LibrariansSetup(Scene):
    name = "librarians_setup"
    music = True
    game = RULES.game

    def __init__(self, context: Context, last: Setup | None) -> None:
        super().__init__(context)
        self._rival = last.rival if last else 0
        self._picks = Picks(context, self._setup, (), lambda cards: None, self._start)

    def _setup(self) -> Setup:
        settings = self.context.options.of(Settings)
        first, second = self.context.guests.teams
        if self._rival:
            second = f"{RIVALS[self._rival][0].capitalize()} Wilfred"
        return Setup(
            teams=(first, second),
            seconds=settings.turn_seconds,
            target=settings.points_to_win,
            stuck_rule=settings.stuck_rule,
            honour=settings.honour,
            card_number=settings.card_number,
            kids=self.context.options.shared.kids,
            rival=self._rival,
            track=TRACK,
        )

    def enter(self) -> None:
        library, kids = self.context.plan.library, self._setup().kids
        self._picks.look_again()
        for name in library.named:
            if kids and library.is_own(name) and not library.is_for_kids(name):
                cause = "is left out of the children's deck, since it is not marked for children"
                self.context.notices.post(f"{library.title(name)} {cause}.")
        self.speech.say(lines.YOU_GO_FIRST(team=self._setup().teams[0]))

    def choices(self) -> list[Choice]:
        numbers = [
            Choice(command, partial(self.context.options.set, "card_number", number), place="row")
            for number, command in enumerate(commands.CARD_NUMBERS)
        ]
        return [
            Choice(READY, self._start, f"first up: {self._setup().teams[0]}"),
            *numbers,
            Choice(commands.SOLO, self._next_rival, place="row"),
            Choice(commands.TWO_TEAMS, partial(self._play_against, 0), place="hidden"),
            *category_choices(self, self._picks, "row"),
            self.teach_choice(),
            self.options_choice(),
            *self.phone_choices(),
            self.repeat_choice(),
            Choice(MENU, self.go.menu, place="more"),
        ]

    def list_player(self) -> Callable[[str], None]:
        return partial(self._picks.play_first, self.context.plan.library)

    def seating(self) -> Seating:
        return players.seating(self._setup(), begun=False)

    def _next_rival(self) -> None:
        self._play_against((self._rival + 1) % (len(RIVALS) + 1))

    def _play_against(self, rival: int) -> None:
        self._rival = rival
        solo = lines.SOLO(rival=self._setup().teams[1])
        self.speech.say(solo if self._rival else lines.TWO_TEAMS)

    def _start(self) -> None:
        context, library = self.context, self.context.plan.library
        flags, named = context.plan.flags_of(Flags), filter(library.is_own, library.named)
        if flags.first_game:
            flags.first_game = False
            context.store.history.used_categories.difference_update(library.named)
        # These are added only now, since the set-up's view goes to every screen.
        lists = tuple(str(library.path(name).resolve()) for name in named)
        setup = replace(self._setup(), categories=flags.categories, lists=lists)
        keeper = Scorekeeper.begin(context, RULES, setup)
        if self._picks.queue:
            keeper.play(Queue(self.time.now, self._picks.queue))
        open_table(keeper).move_on()

    def view(self, viewer: Viewer) -> View:
        rival = RIVALS[self._rival][0] if self._rival else ""
        picked = [card.title for card in self._picks.cards.values()]
        return SetupView(
            self._setup(), rival, picked, list(map(self.context.guests.names_in, (0, 1)))
        )
