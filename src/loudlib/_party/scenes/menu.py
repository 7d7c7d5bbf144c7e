"""The menu: pick a game, or go on with a saved one."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, time
from functools import partial

from loudlib._party import commands, lines
from loudlib._party.announcing import Line
from loudlib._party.game import Games
from loudlib._party.guests import MOST_GUESTS, roll_of
from loudlib._party.scene import Choice, Context, Scene
from loudlib._party.scenes.clocked import resume
from loudlib._party.scenes.leaving import quit_choice
from loudlib._party.scorekeeper import Scorekeeper
from loudlib._party.view import View, Viewer
from loudlib._stored.saves import Company, SavedGame
from loudlib._understanding.offer import Command

PUT_AWAY = Command("put_away", "put it away", "Delete", ("put this game away",))
BRING_BACK = Command("bring_back", "bring it back", "Backspace")
_PUT_AWAY = Line("Shelved. Nothing is ever thrown out here.", ("Shelved.",), urgent=True)
_ROOM_FOR = 3  # bubbles besides the usual ones, before they would all have to shrink


class GameView(View, frozen=True):
    id: str
    command: str
    title: str
    blurb: str


class MenuView(View, frozen=True):
    games: list[GameView]
    saved: str | None
    saves: int
    place: int  # of the one on show, from 1
    began: str


class Menu(Scene):
    name = "menu"
    music = True

    def __init__(self, context: Context, games: Games) -> None:
        super().__init__(context)
        self._games = games
        self._teach = False
        self._saves, self._place = context.store.saves, 0
        self._shown = self._look_at(0)
        # Once another game has been played since, a saved one is there only for the asking.
        self._offering = self._saves.is_latest(self._shown)

    def enter(self) -> None:
        self.speech.say(lines.WELCOME_BACK if self._offering else lines.WELCOME)

    def choices(self) -> list[Choice]:
        games = [
            Choice(game.command, partial(self.go.game, id, teach=self._teach), place="row")
            for id, game in self._games.items()
        ]
        by_place = [
            Choice(_nth(game.command, n), game.do, place="meant") for n, game in enumerate(games, 1)
        ]
        onward = [Choice(commands.READY, games[0].do, "for the first game", "more")]
        onward = onward * (not self._offering) + self._save_choices()
        crowded = len(onward) > _ROOM_FOR
        teach = Choice(commands.TEACH, self._offer_lesson, place="hidden")
        more = [
            self.options_choice(),
            self.shelf_choice(),
            *self.phone_choices(),
            quit_choice(self),
            replace(self.repeat_choice(), place="hidden" if crowded else "more"),
        ]
        shortcuts = (choice for game in self._games.values() for choice in game.shortcuts(self))
        return [*onward, *games, *by_place, teach, *more, *shortcuts]

    def _save_choices(self) -> list[Choice]:
        choices = []
        if shown := self._shown:
            resume_, about = partial(self._resume, shown), (self, shown)
            choices.append(
                Choice(commands.CARRY_ON, resume_, "for the saved game", about=about)
                if self._offering
                else Choice(replace(commands.CARRY_ON, key=""), resume_, "", "more", about)
            )
            if self._saves.count > 1:
                next_ = partial(self._show, self._place + 1)
                choices.append(Choice(commands.OTHER_SAVE, next_, place="more"))
            choices.append(Choice(PUT_AWAY, partial(self._put_away, shown), "", "more", about))
        if self._saves.any_put_away:
            choices.append(Choice(BRING_BACK, self._bring_back, place="more"))
        return choices

    def _offer_lesson(self) -> None:
        self._teach = True
        self.speech.say(lines.PICK_FIRST)

    def list_player(self) -> Callable[[str], None] | None:
        game = next((id for id, game in self._games.items() if game.categories), None)
        return (lambda _: self.go.game(game)) if game else None  # a new list is dealt first

    def _look_at(self, place: int) -> SavedGame | None:
        if saved := self._saves.unfinished(place):
            self._place = place % self._saves.count
            self.context.gate.guard_too(saved)
        return saved

    def _show(self, place: int) -> None:
        self._shown = self._look_at(place)
        self._offering = self._shown is not None
        if saved := self._shown:
            self.speech.say(lines.SAVED_GAME(progress=self._progress(saved)))

    def _put_away(self, saved: SavedGame) -> None:
        self._saves.put_away(saved)
        self._shown, self._offering = self._look_at(self._place), False
        self.speech.say(_PUT_AWAY)

    def _bring_back(self) -> None:
        self._saves.bring_back()
        self._show(0)

    def _progress(self, saved: SavedGame) -> str:
        told = self._games[saved.rules.game].progress(self.context, saved.record.game)
        roll = roll_of(saved.company) if saved.company and not saved.header.guests else ""
        return f"{told}. With {roll}" if roll else told

    def _resume(self, saved: SavedGame) -> None:
        guests, company, last = self.context.guests, saved.company, saved.last
        self.time.skip_to(last + 1)
        if company and (guests.knows_nothing() or (company.guests and not guests.here)):
            guests.bring_back(company)
            if roll := roll_of(company, MOST_GUESTS):
                self.context.notices.post(
                    f'Welcome back, {roll}. To change that, say "guest list".'
                )
        table = self._games[saved.rules.game].open_table(Scorekeeper(self.context, saved))
        resume(table, last)
        self.go.scene.home.amend_rules("teams")  # which may have been renamed since
        # A game with seats finds its own players.
        if company and not saved.header.guests and guests.differ_from(company):
            question = f"This game was left with {roll_of(company)}. Go back to those teams?"
            self.context.questions.ask(question, partial(self._bring_guests_back, company))

    def _bring_guests_back(self, company: Company) -> None:
        self.context.guests.bring_back(company)
        scene = self.go.scene
        scene.home.guests_changed()
        self.go.to(scene)  # so that she calls on the right people

    def view(self, viewer: Viewer) -> View:
        games = [GameView(id, g.command.id, g.title, g.blurb) for id, g in self._games.items()]
        if (saved := self._shown) is None:
            return MenuView(games, None, 0, 0, "")
        began = _when(saved.header.began) if saved.header.began else ""
        return MenuView(games, self._progress(saved), self._saves.count, self._place + 1, began)


def _nth(command: Command, number: int) -> Command:
    """As in "the second one"."""
    return replace(command, id=f"{command.id}_by_place", key="", meanings=("nth",), number=number)


def _when(began: datetime) -> str:
    today = date.today()
    day = f"{began.day} {began:%B}" + f" {began.year}" * (began.year != today.year)
    day = {0: "today", 1: "yesterday"}.get((today - began.date()).days, day)
    return day if began.time() == time() else f"{day} at {began:%H:%M}"
