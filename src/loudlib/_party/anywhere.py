"""What can be asked for on any screen between turns, whether or not it is shown there."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from loudlib._party import commands, lines
from loudlib._party.game import Games
from loudlib._party.option_rows import SHARED_OPTIONS
from loudlib._party.scene import Choice, Scene
from loudlib._party.scenes.engine_change import change_engine
from loudlib._party.scenes.guest_list import guest_list_choices
from loudlib._party.scenes.leaving import menu_choice, quit_choice


def anywhere(scene: Scene, games: Games) -> list[Choice]:
    # Amid shouts a request is less surely one, so it is asked about.
    wary = scene.expects == "shouts"
    return [
        replace(
            choice,
            command=replace(choice.command, key="", costly=choice.command.costly or wary),
            place="meant" if choice.place == "meant" else "hidden",
        )
        for choice in (*_places(scene), *_games(scene, games), *_options(scene, games))
    ]


def _places(scene: Scene) -> Iterator[Choice]:
    yield from (scene.repeat_choice(), quit_choice(scene), *scene.phone_choices())
    if scene.name != "menu":
        yield menu_choice(scene)
    if scene.name != "options":
        yield scene.options_choice()
    if scene.list_player() and scene.name != "shelf":
        yield scene.shelf_choice()
    yield from guest_list_choices(scene)
    if scene.home.game and scene.name != "lesson":
        yield scene.teach_choice()
    if not scene.name.startswith("sound"):
        yield Choice(commands.CHECK_SOUND, scene.go.sound_check)
    yield Choice(commands.FULL_SCREEN, partial(scene.speech.say, lines.FULL_SCREEN))
    if engines := scene.context.hearing.engines:
        yield Choice(commands.CHANGE_ENGINE, partial(change_engine, scene, engines, lambda: None))


def _games(scene: Scene, games: Games) -> Iterator[Choice]:
    home = scene.home
    other = next((id for id in games if id != home.game), None) if home.game else None
    for id, game in games.items():
        if id == home.game:
            this = partial(scene.speech.say, lines.THIS_GAME(title=game.title))
            yield Choice(game.command, this, place="meant")
        else:
            meanings = game.command.meanings + ("other_game",) * (id == other)
            yield Choice(
                replace(
                    game.command, meanings=meanings, question=f"Play {game.title}?", costly=True
                ),
                partial(home.leave, partial(scene.go.game, id)),
                confirm=home.in_a_game,
            )


def _options(scene: Scene, games: Games) -> Iterator[Choice]:
    for option in (*SHARED_OPTIONS, *(each for game in games.values() for each in game.options)):
        yield from option.requests(scene)
