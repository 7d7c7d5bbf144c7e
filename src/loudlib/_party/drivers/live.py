"""The one loop of live play. Every other thread only puts things on its queue."""

import contextlib
import math
import queue
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from loudlib._hearing import reports
from loudlib._party.drivers.display import Display
from loudlib._party.drivers.relay import Relay
from loudlib._party.party import Party
from loudlib._party.sentence_model import open_meanings
from loudlib._phones.messages import FromPhone
from loudlib._screen.messages import Message
from loudlib._system.log import log_error, log_file
from loudlib._system.sleep import SleepDetector
from loudlib._system.stopping import stop_if_asked
from loudlib._system.terminal import typed_lines
from loudlib._understanding.meaning import Meanings

_TICK = 0.05
_WAKING_SECONDS = 4.0
_BROKEN_SECONDS = 1.0


@dataclass(frozen=True)
class TerminalLine:
    text: str
    began: float | None


Input = reports.Report | Message | TerminalLine | FromPhone | Meanings
Inbox = queue.SimpleQueue[Input]


def read_terminal(inbox: Inbox) -> None:
    """Lines typed in the terminal count as typed on the page."""

    def read() -> None:
        with contextlib.suppress(OSError, ValueError):
            for text, began in typed_lines():
                inbox.put(TerminalLine(text, began))

    if sys.stdin:
        threading.Thread(target=read, name="terminal", daemon=True).start()


def load_meanings(party: Party, inbox: Inbox) -> None:
    """The first evening starts with the printed phrases, while the sentence model is fetched."""

    def fetch() -> None:
        if meanings := open_meanings(fetch=True):
            inbox.put(meanings)

    party.listener.meanings = open_meanings(fetch=False)
    if party.listener.meanings is None:
        threading.Thread(target=fetch, name="sentence model", daemon=True).start()


def run(
    party: Party,
    inbox: Inbox,
    display: Display,
    tell: Callable[[str], None],
    until: Callable[[], bool] = lambda: False,
) -> None:
    sleep = SleepDetector()
    faults = party.context.faults
    healthy_at, woke = time.monotonic(), -math.inf
    told: set[str] = set()
    relay = Relay(party)
    while not (party.go.closed or until()):
        stop_if_asked()
        arrived = []
        with contextlib.suppress(queue.Empty):
            arrived.append(inbox.get(timeout=_TICK))
            while True:
                arrived.append(inbox.get_nowait())
        now = time.monotonic()
        if (since := sleep.slept_since()) is not None:
            party.slept(since)
            woke = now
        healthy = _attempt(party, partial(party.tick, now))
        for each in arrived:
            _attempt(party, partial(_take, party, display, relay, each))
        if engines := party.context.hearing.engines:
            engines.may_change = party.scene.between_turns and not party.context.questions.open
        healthy &= _attempt(party, partial(display.refresh, party))
        _attempt(party, relay.refresh)
        if healthy:
            healthy_at = now
        elif now - healthy_at > _BROKEN_SECONDS:  # the scene cannot go on; the menu offers the save
            healthy_at = now
            _attempt(party, party.go.menu)
        # A sleep stops the microphone too, which is no reason to check its plug.
        hearing = faults.cause("hearing") if now - woke > _WAKING_SECONDS else ""
        news = {*party.notices(), hearing, faults.cause("sleep"), faults.cause("screen")}
        news.add(party.listener.note)
        for line in news - told - {""}:
            tell(f"{line} ({display.url})" if line == faults.cause("screen") else line)
        told = news


def _attempt(party: Party, work: Callable[[], None]) -> bool:
    """A fault of ours costs only the piece of work that met it."""
    try:
        work()
    except BrokenPipeError:
        raise
    except Exception as error:
        log_error(error)
        party.context.notices.post(f"Sorry, the game tripped over itself. See {log_file()}.")
        return False
    return True


def _take(party: Party, display: Display, relay: Relay, arrived: Input) -> None:
    match arrived:
        case reports.Heard():
            party.hear(arrived)
        case reports.Settled(at):
            party.settle(at)
        case reports.Level(loudness, clipping):
            display.server.level(loudness, clipping)
        case reports.Deaf(since, cause):
            party.deaf(since, cause)
        case reports.Listening(device, engine):
            party.listening(device, engine)
        case reports.Advice(text):
            party.context.hearing.advice = text
        case TerminalLine(text, began):
            party.type(text, None if began is None else party.context.time.from_clock(began))
        case Meanings():
            party.listener.meanings = arrived
        case FromPhone():
            relay.take(arrived)
        case reports.SpeakerEcho():
            party.context.hearing.echo = arrived
        case _:
            display.take(party, arrived)
