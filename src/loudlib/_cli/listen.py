"""`loudlib listen`: what a turn would take from the microphone or a file."""

import contextlib
import json
import queue
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, repeat
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from loudlib._cli import options
from loudlib._cli.options import tell

if TYPE_CHECKING:
    from loudlib._audio.samples import Samples
    from loudlib._hearing.channels.selection import Focus
    from loudlib._hearing.engine import Engine, Heard
    from loudlib._party.game import Rehearsal

_BLOCK = 0.05
_SILENCE_AFTER = 1.5
_SHOWN = 12


def listen(
    category: options.CategoryId = None,
    wordlist: options.Wordlist = None,
    letters: options.Letters = None,
    secret: Annotated[
        str | None, typer.Option(help="Listen as Shout the Clue would while this word is live.")
    ] = None,
    audio: Annotated[Path | None, typer.Option(help="A recording to use instead.")] = None,
    phone: Annotated[
        list[Path] | None,
        typer.Option(help="A phone's recording of the same time as --audio. Repeatable."),
    ] = None,
    engine: options.Engine = None,
    model: options.Model = None,
    microphones: options.Microphones = None,
    as_json: options.Json = False,
) -> None:
    """Print what a turn would take, on any letter and with repeats allowed."""
    from loudlib._audio.samples import RATE, read_blocks
    from loudlib._games import find_games
    from loudlib._hearing.opening import open_engine
    from loudlib._party.doubts import Doubts
    from loudlib._party.game import category_use, secret_use
    from loudlib._party.sentence_model import open_meanings
    from loudlib._phones.limits import MOST_PHONES
    from loudlib._understanding import listening
    from loudlib._understanding.decisions import Answer, Obey, Utterance

    if secret is None:
        referee = options.chosen_referee(category, wordlist)
        turn = category_use(find_games()).rehearse(referee, options.lit_letters(letters))
    else:
        options.check_secret(secret, category, wordlist, letters)
        turn = secret_use(find_games()).rehearse(secret, "")
    turn = replace(turn, vocabulary=turn.listened_for)
    if phone and not audio:
        raise typer.BadParameter("--phone needs --audio, the laptop's own recording.")
    if len(phone or []) > MOST_PHONES:
        raise typer.BadParameter(f"--phone can be given at most {MOST_PHONES} times.")
    blocks = read_blocks(audio, round(_BLOCK * RATE)) if audio else None
    phones = [read_blocks(path, round(_BLOCK * RATE)) for path in phone or []]
    if blocks is None:
        options.find_microphones(microphones)
    opened = open_engine(engine, model)
    if unknown := opened.cannot_hear([secret] if secret else turn.vocabulary.answers):
        more = f" and {len(unknown) - _SHOWN} more" * (len(unknown) > _SHOWN)
        tell(f"This model cannot hear: {', '.join(unknown[:_SHOWN])}{more}.")
    if blocks is None:
        stream = _from_microphone(opened, turn, microphones or [])
    else:
        stream = _from_recording(opened, turn, blocks, phones)
    doubts, memory, meanings = Doubts(), listening.Memory(), open_meanings(fetch=False)
    for heard, at in stream:
        memory, decisions = listening.hear(memory, Utterance(heard), turn.offer, meanings)
        found = [("command", d.command.phrase, False) for d in decisions if isinstance(d, Obey)]
        if any(isinstance(decision, Answer) for decision in decisions):
            meant = "slip" if turn.guesser in heard.not_from else "answer"
            found += [(meant, *answer) for answer in turn.answers(heard)]
        for kind, text, doubtful in found:
            if not doubts.sure_of(f"{kind} {text}", heard.start, doubtful):
                if not as_json:
                    options.show(f"{heard.start:7.2f}  did you say {text}?")
                continue
            times = {"start": heard.start, "end": heard.end, "at": at}
            row = {kind: text, **{k: round(v, 3) for k, v in times.items()}, "held": heard.held}
            line = f"{heard.start:7.2f}  {text}" + " is a slip" * (kind == "slip")
            if heard.microphone:
                line += f"  (microphone {heard.microphone})"
            named = {"microphone": heard.microphone} if phones or (microphones or [])[1:] else {}
            options.show(json.dumps(row | named) if as_json else line)


def _focus(turn: "Rehearsal") -> "Focus":
    from loudlib._hearing.channels.selection import Focus

    return Focus(frozenset({turn.guesser}), only=True) if turn.guesser else Focus()


def _from_recording(
    engine: "Engine",
    turn: "Rehearsal",
    blocks: Iterator["Samples"],
    phones: list[Iterator["Samples"]],
) -> Iterator[tuple["Heard", float]]:
    """As live: a block waits until it has been spoken, and until the one before is done."""
    from loudlib._audio.samples import RATE, silence
    from loudlib._hearing.pipeline import Pipeline

    engine.listen_for(turn.vocabulary)
    pipeline, spoken, free = Pipeline(engine), 0.0, 0.0
    pipeline.channels.focus = _focus(turn)
    origin, after = engine.settled, repeat(silence(_BLOCK), round(_SILENCE_AFTER / _BLOCK))
    for index, block in enumerate(chain(blocks, after)):
        began = time.perf_counter()
        for number, phone in enumerate(phones, 1):
            if (piece := next(phone, None)) is not None:
                pipeline.channels.feed_close(number, piece, origin + index * _BLOCK)
        spoken += len(block) / RATE
        found = pipeline.feed(block, behind=max(0.0, free - spoken))
        free = max(free, spoken) + time.perf_counter() - began
        yield from ((heard, free) for heard in found)
    yield from ((heard, free) for heard in pipeline.flush())


def _from_microphone(
    engine: "Engine", turn: "Rehearsal", names: list[str]
) -> Iterator[tuple["Heard", float]]:
    from loudlib._audio.playback import Playback
    from loudlib._hearing import reports
    from loudlib._hearing.channels.sources import CloseSources
    from loudlib._hearing.live import LiveHearing

    inbox: queue.Queue[reports.Report] = queue.Queue()
    room, close = next(iter(names), None), CloseSources(names[1:])
    close.focus = _focus(turn)
    with contextlib.closing(
        LiveHearing(lambda: engine, Playback(), inbox.put, room, close)
    ) as live:
        live.listen_for(turn.vocabulary)
        began = time.monotonic()
        live.start()
        while True:
            with contextlib.suppress(queue.Empty):  # a timeout lets Ctrl-C through on Windows
                match report := inbox.get(timeout=0.5):
                    case reports.Heard(start=start, end=end):
                        heard = replace(report, start=start - began, end=end - began)
                        yield heard, time.monotonic() - began
                    case reports.Listening(device, name):
                        tell(f"Listening to {device} with {name}. Ctrl-C stops.")
                    case reports.Deaf(cause=text) | reports.Advice(text) if text:
                        tell(text)
