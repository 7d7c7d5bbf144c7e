"""Leaving a game or the program, which talk must never do by accident."""

from dataclasses import replace
from functools import partial

from loudlib._party import commands, lines
from loudlib._party.scene import Aside, Choice, Scene


class Goodbye(Aside):
    name = "goodbye"
    between_turns = False

    def enter(self) -> None:
        self.speech.say(lines.GOODBYE)

    def tick(self) -> None:
        if self.said_all(least=0.5, most=4.0):
            self.go.close()


def menu_choice(scene: Scene) -> Choice:
    home = scene.home
    command = (
        replace(commands.MENU, question="Leave this game?") if home.in_a_game else commands.MENU
    )
    return Choice(command, partial(home.leave, scene.go.menu), place="more", confirm=home.in_a_game)


def quit_choice(scene: Scene) -> Choice:
    goodbye = partial(scene.home.leave, lambda: scene.go.to(Goodbye(scene)))
    return Choice(commands.QUIT, goodbye, place="more", confirm=True)


def leave_choices(scene: Scene) -> list[Choice]:
    return [menu_choice(scene), quit_choice(scene)]
