"""`loudlib demo`: simulated players, synthetic voices, and the real recogniser."""

import contextlib
import time
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from loudlib._cli import options
from loudlib._cli.options import tell

if TYPE_CHECKING:
    from loudlib._audio.samples import Samples
    from loudlib._play.step import Event

_FINALE_SECONDS = 15.0


def demo(
    game: Annotated[str, options.GAME] = "librarians",
    seed: Annotated[int | None, typer.Option(help="Play the same game each time.")] = None,
    headless: Annotated[
        bool, typer.Option("--headless", help="As fast as it can, with no device or page.")
    ] = False,
    rounds: Annotated[int | None, typer.Option(min=1, help="Stop after this many.")] = None,
    points: Annotated[int, typer.Option(min=1, max=99, help="Points to win.")] = 12,
    minutes: options.Minutes = None,
    players: Annotated[
        str | None, typer.Option(help="A number, or names with commas, where a game asks.")
    ] = None,
    engine: options.Engine = None,
    model: options.Model = None,
    port: options.Port = None,
    no_browser: options.NoBrowser = False,
    as_json: options.Json = False,
) -> None:
    """Watch simulated players play a whole game in synthetic voices."""
    import numpy as np

    from loudlib._announcer.announcer import Announcer
    from loudlib._announcer.voice import Voice
    from loudlib._audio.playback import Playback
    from loudlib._cli.events import EventPrinter
    from loudlib._cli.page import open_display
    from loudlib._games import find_games
    from loudlib._hearing.opening import open_engine
    from loudlib._lists.library import Library
    from loudlib._party.devices import Captions, SoundOut
    from loudlib._party.drivers.demo import Stage
    from loudlib._party.drivers.live import Inbox
    from loudlib._party.options import Launch, Plan
    from loudlib._party.party import Party
    from loudlib._party.sentence_model import open_meanings
    from loudlib._play.step import GameEnd, RoundEnd
    from loudlib._screen.messages import Pressed, Typed
    from loudlib._stored.store import Store

    plan = Plan(Library(dropped_in=False), seed, lessons=False, overrides={"points_to_win": points})
    games = find_games()
    launch = Launch(game, players=players, minutes=minutes or 0)
    plan.flags = (games[game].flags(launch, plan.library, tell),)
    print_event = EventPrinter(games, as_json)
    scored, ends = 0, float("inf")

    def emit(event: "Event", at: float) -> None:
        nonlocal scored, ends
        if ends == float("inf"):
            over = isinstance(event, GameEnd)
            length = {"audio_seconds": round(at, 1)} if over else {}
            print_event(event, at, **length)
            scored += isinstance(event, RoundEnd)
            if over or scored == rounds:
                ends = at + (0 if headless else _FINALE_SECONDS)

    with contextlib.ExitStack() as opened:
        inbox = Inbox()
        display = None if headless else open_display(inbox, port, no_browser, games, demo=True)
        if display:
            opened.callback(display.server.close)
        voice = opened.enter_context(contextlib.closing(Voice()))
        listener = open_engine(engine, model)
        plan.cannot_hear = listener.cannot_hear
        stage = Stage(listener, voice)
        announcer: SoundOut = Captions(lambda: stage.now)
        if display:
            announcer = opened.enter_context(contextlib.closing(Announcer(Playback())))
        party = Party(games, announcer, stage, Store(games.values()), plan, emit)
        party.listener.meanings = open_meanings(fetch=False)
        began = time.monotonic()

        def each_block(block: "Samples") -> bool:
            if display:
                while not inbox.empty():
                    if isinstance(message := inbox.get(), Typed | Pressed):
                        display.take(party, message)
                display.refresh(party)
                display.server.level(min(1.0, 2 * float(np.abs(block).max())), False)
                time.sleep(max(0.0, began + stage.now - time.monotonic()))
            return party.context.time.now < ends

        party.go.open_evening(game)
        stage.run(party, games[game].bots(plan.library, Random(seed)), each_block)


def show_one_round(why: str, engine: str | None, model: Path | None) -> None:
    tell(f"{why} Nobody is at this terminal, so here is one round of the demo.")
    demo(headless=True, rounds=1, engine=engine, model=model)
    print("\nTo play for real, plug in a microphone and run the same command in a terminal.")
    print("Without a microphone you can type the words: add `play --no-microphone`.")
