"""What the doctor tries. Each check says what it found, or raises Trouble with the cure."""

import contextlib
import queue
import time
from pathlib import Path

from loudlib._announcer.mixer import Mixer
from loudlib._announcer.sounds import sound
from loudlib._announcer.speaker import Speaker
from loudlib._announcer.voice import NO_VOICE, Voice
from loudlib._audio.devices import find_device
from loudlib._audio.playback import Playback
from loudlib._audio.samples import RATE
from loudlib._cli.first_engine import installed_engine
from loudlib._hearing.level_meter import SILENT, LevelMeter
from loudlib._hearing.live import NO_SOUND
from loudlib._hearing.microphone import Block, Microphone
from loudlib._hearing.opening import whisper_trouble
from loudlib._lists.library import Library
from loudlib._system.trouble import Trouble

_LISTEN_FOR = 2.2
_PATIENCE = 12.0


def microphone(name: str | None) -> str:
    blocks: queue.SimpleQueue[Block] = queue.SimpleQueue()
    level_meter, heard = LevelMeter(), 0.0
    with contextlib.closing(Microphone(name, blocks.put)) as device:
        device.start()
        deadline = time.monotonic() + _LISTEN_FOR + _PATIENCE
        while heard < _LISTEN_FOR:
            if device.trouble or time.monotonic() > deadline:
                raise Trouble(device.trouble or NO_SOUND)
            with contextlib.suppress(queue.Empty):
                level_meter.take(block := blocks.get(timeout=0.1))
                heard += len(block.samples) / RATE
    found = f'"{device.device}" at {device.rate:.0f} Hz.'
    if level_meter.dead_since is not None:
        raise Trouble(f"{found} {SILENT}\nIf it is noise-gated, talk during this check.")
    return f"{found} {level_meter.advice(device.rate)}".strip()


def speaker(name: str | None) -> str:
    found = find_device("speaker", name)
    mixer = Mixer(Playback())
    mixer.add(sound("go"))
    with contextlib.closing(Speaker(mixer, name)) as device:
        deadline = time.monotonic() + _PATIENCE
        while not mixer.idle and time.monotonic() < deadline:
            time.sleep(0.05)
        time.sleep(0.3)  # for the chime to leave the device's buffer
        if device.trouble or not mixer.idle:
            raise Trouble(
                device.trouble or f'"{found}" takes no sound: try another with --speaker.'
            )
    return f'"{found}". If you heard no chime, turn the volume up.'


def voice() -> str:
    with contextlib.closing(Voice()) as announcer:
        if announcer.render("Testing") is None:
            raise Trouble(NO_VOICE)
        return ", ".join(announcer.voices()) or "the system's own"


def model(engine: str | None, named: Path | None) -> str:
    opened = installed_engine(engine, named)
    return f"{opened.name.title()}, from {opened.folder}\n{whisper_trouble()}".strip()


def lists() -> str:
    library = Library()
    problems, answers = [], 0
    for name in library.categories:
        try:
            answers += len(library.categories[name].answers)
        except Trouble as trouble:
            problems.append(str(trouble))
    if problems := [*library.faults, *problems]:
        raise Trouble("\n".join([*problems, "Mend or remove each file named."]))
    if not library.categories:
        raise Trouble("There are no word lists: install loudlib again.")
    return f"{len(library.categories)} categories, {answers:,} answers"
