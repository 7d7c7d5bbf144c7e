"""The menu: pick a game, or go on with a saved one."""

from collections import deque
from collections.abc import Callable
from functools import partial

from loudlib._party import commands, lines
from loudlib._party.game import Games
from loudlib._party.scene import Choice, Context, Scene
from loudlib._party.scenes.clocked import resume
from loudlib._party.scenes.leaving import ask_to_quit
from loudlib._party.scorekeeper import Scorekeeper
from loudlib._party.view import View, Viewer


class GameView(View, frozen=True):
    id: str
    command: str
    title: str
    blurb: str


class MenuView(View, frozen=True):
    games: list[GameView]
    saved: str | None
    saves: int


class Menu(Scene):
    name = "menu"
    music = True

    def __init__(self, context: Context, games: Games) -> None:
        super().__init__(context)
        self._games = games
        self._teach = False
        self._saves = deque(context.store.saves.unfinished())  # the one on show first
        # Once another game has been played since, a saved one is there only for the asking.
        self._offering = any(map(context.store.saves.is_latest, self._saves))

    def enter(self) -> None:
        self.speech.say(lines.WELCOME_BACK if self._offering else lines.WELCOME)

    def choices(self) -> list[Choice]:
        games = [
            Choice(game.command, partial(self.go.game, id, teach=self._teach), place="row")
            for id, game in self._games.items()
        ]
        if self._offering:
            onward = [Choice(commands.CARRY_ON, self._resume, "for the saved game")]
        else:
            onward = [Choice(commands.READY, games[0].do, "for the first game", "more")]
            onward += [Choice(commands.CARRY_ON, self._resume, place="more")] * bool(self._saves)
        onward += [Choice(commands.OTHER_SAVE, self._show_next, place="more")] * (
            len(self._saves) > 1
        )
        quit_ = Choice(commands.QUIT, lambda: ask_to_quit(self), place="more")
        teach = Choice(commands.TEACH, self._offer_lesson, place="hidden")
        more = [self.options_choice(), *self.phone_choices(), quit_, self.repeat_choice()]
        return [*onward, *games, teach, *more]

    def _offer_lesson(self) -> None:
        self._teach = True
        self.speech.say(lines.PICK_FIRST)

    def list_player(self) -> Callable[[str], None] | None:
        game = next((id for id, game in self._games.items() if game.categories), None)
        return (lambda _: self.go.game(game)) if game else None  # a new list is dealt first

    def _show_next(self) -> None:
        self._saves.rotate(-1)
        self._offering = True
        self.context.gate.guard(self._saves[0].rules.game, self._saves[0].secrets)
        self.speech.say(lines.SAVED_GAME(progress=self._progress()))

    def _progress(self) -> str:
        saved = self._saves[0]
        return self._games[saved.rules.game].progress(saved.record.game)

    def _resume(self) -> None:
        saved = self._saves[0]
        self.time.skip_to(saved.last + 1)
        table = self._games[saved.rules.game].open_table(Scorekeeper(self.context, saved))
        resume(table, saved.last)

    def view(self, viewer: Viewer) -> View:
        games = [GameView(id, g.command.id, g.title, g.blurb) for id, g in self._games.items()]
        return MenuView(games, self._progress() if self._saves else None, len(self._saves))
