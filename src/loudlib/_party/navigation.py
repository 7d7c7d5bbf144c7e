"""Which scene is on, and the way to those that can be reached from anywhere."""

from collections.abc import Callable
from functools import partial
from typing import Any

from loudlib._party.announcing import Line
from loudlib._party.game import Games
from loudlib._party.lists.list_scene import ListScene
from loudlib._party.lists.shelf import ShelfScene
from loudlib._party.phones.joining import Joining
from loudlib._party.scene import Context, Scene
from loudlib._party.scenes.keep_words import ask_to_keep
from loudlib._party.scenes.lesson import Teaching
from loudlib._party.scenes.menu import Menu
from loudlib._party.scenes.options import OptionsScene
from loudlib._party.scenes.sound_check import SoundCheck
from loudlib._party.scorekeeper import Scorekeeper
from loudlib._play.step import Event
from loudlib._stored.saves import SavedGame


class SceneBegan(Event, frozen=True):
    scene: str


class Navigation:
    scene: Scene

    def __init__(self, games: Games) -> None:
        self._games = games
        self.began = 0.0  # the scene
        self.closed = False

    @property
    def _context(self) -> Context:
        return self.scene.context

    def open_evening(self, game: str | None = None) -> None:
        context = self._context
        begin = partial(self._straight_to, game) if game else self.menu
        open_games = context.store.saves.latest()
        for saved in reversed(open_games):
            context.gate.guard_too(saved)
        over = [saved for saved in open_games if saved.over]
        begin = partial(self._ask_about, over, begin)
        unfinished = len(over) < len(open_games)  # the room wants its game back, not a check
        if context.plan.lessons and not (context.store.history.sound_checked or unfinished):
            self.to(SoundCheck(context, begin))
        else:
            begin()

    def to(self, scene: Scene, hush: bool = True) -> None:
        if hush:
            scene.speech.hush()
        scene.speech.begin_scene()
        scene.context.questions.close()
        self.scene = scene
        self.began = scene.since = scene.time.now
        scene.visits += 1
        scene.context.emit(SceneBegan(scene.name))
        scene.enter()

    def menu(self) -> None:
        self.to(Menu(self._context, self._games))

    def options(self) -> None:
        rows = (option for game in self._games.values() for option in game.options)
        self.to(OptionsScene(self.scene, rows))

    def shelf(self) -> None:
        back = self.scene
        while isinstance(back, ListScene):
            back = back.back
        self.to(ShelfScene(back, self._games))

    def lesson(self) -> None:
        back = self.scene
        if lesson := self._games[game := back.home.game].lesson:
            then = back.then if isinstance(back, Teaching) else lambda: back
            self.to(Teaching(self._context, game, lesson(self._context), then, back))
        else:
            back.speech.say(Line(self._games[game].blurb))

    def sound_check(self) -> None:
        self.to(SoundCheck(self._context, partial(self.to, self.scene), self.scene))

    def add_phone(self) -> None:
        if service := self._context.phones.service:
            self.to(Joining(self.scene, service))

    def game(self, id: str, last_setup: object = None, teach: bool = False) -> None:
        context, game = self._context, self._games[id]
        first = partial(game.first_scene, context, last_setup)
        new = not last_setup and id not in context.store.history.lessons_seen
        if game.lesson and (teach or (context.plan.lessons and new)):
            self.to(Teaching(context, id, game.lesson(context), first))
        else:
            self.to(first())

    def close(self) -> None:
        self.closed = True

    def _ask_about(self, over: list[SavedGame], then: Callable[[], None]) -> None:
        """The program was closed before the room said which of these games' rulings to keep."""
        if not over:
            then()
            return
        keeper: Scorekeeper[Any] = Scorekeeper(self._context, over[0])
        rulings = self._games[keeper.rules.game].house_rulings(self._context, keeper.game)
        if not rulings:
            keeper.close()
        ask_to_keep(keeper, rulings, partial(self._ask_about, over[1:], then))

    def _straight_to(self, game: str) -> None:
        saves = self._context.store.saves
        if saves.is_latest(saves.unfinished()):
            self._context.notices.post(
                'There is a saved game to finish. To go on with it, say "main menu".'
            )
        self.game(game)
