"""`loudlib play`: an evening with the microphone, the announcer and the page."""

import contextlib
import gc
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from loudlib._cli import options
from loudlib._cli.options import tell
from loudlib._cli.page import has_browser, open_display, show_running_game
from loudlib._system.trouble import Trouble

if TYPE_CHECKING:
    from loudlib._hearing.engine import Engine
    from loudlib._party.options import Plan

_TYPE_INSTEAD = "Play with the keyboard: type each word and press Enter."


def play(
    game: Annotated[str | None, options.GAME] = None,
    category: Annotated[
        list[str] | None, typer.Option(help="Deal only this category. Repeatable.")
    ] = None,
    wordlist: Annotated[
        list[Path] | None,
        typer.Option(help="Your own list, dealt first; with --game clue, its words. Repeatable."),
    ] = None,
    clue_words: Annotated[
        list[Path] | None, typer.Option(help="Your own words for Shout the Clue. Repeatable.")
    ] = None,
    players: Annotated[
        str | None,
        typer.Option(help="For Shout the Clue or game night: a number, or names with commas."),
    ] = None,
    pile: Annotated[int | None, typer.Option(min=1, max=12, help="Word cards each.")] = None,
    seconds: Annotated[int | None, typer.Option(min=5, max=600, help="Of a turn or round.")] = None,
    points: Annotated[int | None, typer.Option(min=1, max=99, help="Points to win.")] = None,
    minutes: options.Minutes = None,
    seed: Annotated[int | None, typer.Option(help="Shuffle the same way each time.")] = None,
    no_lessons: Annotated[
        bool, typer.Option("--no-lessons", help="Skip the sound check and the lessons.")
    ] = False,
    engine: options.Engine = None,
    model: options.Model = None,
    microphones: options.Microphones = None,
    no_microphone: Annotated[
        bool, typer.Option("--no-microphone", help="Play by keyboard alone.")
    ] = False,
    phones: Annotated[bool, typer.Option("--phones", help="Begin by letting phones join.")] = False,
    speaker: Annotated[str | None, typer.Option(help="Part of a speaker's name.")] = None,
    port: options.Port = None,
    no_browser: options.NoBrowser = False,
    as_json: options.Json = False,
) -> None:
    """Play. This is what plain `loudlib` does."""
    from loudlib._audio.devices import find_device
    from loudlib._cli.demo import show_one_round
    from loudlib._games import find_games
    from loudlib._party.game import make_plan
    from loudlib._party.options import Launch

    launch = Launch(
        game,
        category or (),
        wordlist or (),
        clue_words or (),
        players,
        pile or 0,
        seconds or 0,
        points or 0,
        minutes or 0,
    )
    plan = make_plan(find_games(), launch, tell)
    plan.seed, plan.lessons = seed, not no_lessons
    asked = {"turn_seconds": seconds, "points_to_win": points}
    plan.overrides = {name: value for name, value in asked.items() if value}
    if speaker:
        find_device("speaker", speaker)
    if not no_microphone:
        try:
            options.find_microphones(microphones)
        except Trouble as trouble:
            if microphones:
                raise
            # Whoever names a port or reads the events means to drive the game some other way.
            if port is None and not (no_browser or as_json or phones or _at_terminal()):
                show_one_round(str(trouble), engine, model)
                return
    hearing = None if no_microphone else (engine, model, microphones or [])
    _evening(plan, game, hearing, phones, speaker, port, no_browser, as_json)


def _at_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def _evening(
    plan: "Plan",
    game: str | None,
    hearing: tuple[str | None, Path | None, list[str]] | None,
    phones: bool,
    speaker: str | None,
    port: int | None,
    no_browser: bool,
    as_json: bool,
) -> None:
    from loudlib._announcer.announcer import Announcer
    from loudlib._audio.playback import Playback
    from loudlib._cli.events import EventPrinter
    from loudlib._cli.first_engine import FirstEngine
    from loudlib._games import find_games
    from loudlib._hearing.channels.sources import CloseSources
    from loudlib._hearing.live import LiveHearing
    from loudlib._party.devices import NoMicrophone, SoundIn
    from loudlib._party.drivers import live
    from loudlib._party.party import Party
    from loudlib._party.phones.service import PhoneService
    from loudlib._stored.store import Store
    from loudlib._system.folders import data_folder
    from loudlib._system.sleep import staying_awake

    # A full collection stops every thread for longer than the speaker's buffer lasts. She then
    # stutters, and her echo moves. Little that lives long enough to need one is ever garbage.
    gc.set_threshold(*gc.get_threshold()[:2], 2**31 - 1)
    inbox, playback = live.Inbox(), Playback()
    games = find_games()
    sound_in: SoundIn = NoMicrophone()
    sources = CloseSources()
    first: FirstEngine | None = None
    with contextlib.ExitStack() as opened:
        store = opened.enter_context(contextlib.closing(Store(games.values(), data_folder())))
        if store.taken:
            show_running_game(store, no_browser)
            return
        announcer = opened.enter_context(contextlib.closing(Announcer(playback, speaker)))
        if hearing:
            engine, model, names = hearing
            room, sources = next(iter(names), None), CloseSources(names[1:])
            first = FirstEngine(engine, model, _at_terminal() or (has_browser() and not no_browser))
            sound_in = listening = LiveHearing(
                first.engines.take, playback, inbox.put, room, sources
            )
            opened.callback(listening.close)

            def listen_with(new: "Engine") -> None:
                plan.cannot_hear = new.cannot_hear
                listening.renew_engine()

            first.start(str(store.settings["engine"]), listen_with)
        display = open_display(inbox, port, no_browser, games)
        opened.callback(display.server.close)
        store.note_page(display.url)
        opened.enter_context(staying_awake())
        emit = EventPrinter(games, as_json)
        pages = {id: each.page for id, each in games.items()}
        service = PhoneService(pages, sources, inbox.put)
        opened.callback(service.stop)
        party = Party(games, announcer, sound_in, store, plan, emit, time.monotonic(), service)
        live.load_meanings(party, inbox)
        # What a script pipes in is for the game, and must not answer a question about a download.
        if typing := _at_terminal():
            live.read_terminal(inbox)
        deaf = first.wait(party, inbox, display) if first else "The microphone is switched off."
        if deaf:
            party.deaf(time.monotonic(), f"{deaf} {_TYPE_INSTEAD}")
        for problem in plan.library.problems:
            tell(problem)
            party.context.notices.post(problem)
        party.go.open_evening(game)
        if phones:
            party.go.add_phone()
        if not typing:
            live.read_terminal(inbox)
        live.run(party, inbox, display, tell)
