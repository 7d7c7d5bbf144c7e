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
from loudlib._hearing.choose import open_engine, whisper_trouble
from loudlib._hearing.level_meter import SILENT, LevelMeter
from loudlib._hearing.live import NO_SOUND
from loudlib._hearing.microphone import Block, Microphone
from loudlib._hearing.models import store
from loudlib._hearing.models.catalogue import KnownModel, known_model, known_models, wanted_engine
from loudlib._hearing.models.search import vosk_folders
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
    """Loads what a game would, but only ever from a folder that is already here."""
    wanted = wanted_engine(engine)
    known = next((each for each in known_models() if each.name == str(named)), None)
    if named and not known:
        return _load(engine, named)
    if known:
        return _load_known(known)
    damaged: list[str] = []
    for folder in vosk_folders() if wanted != "whisper" else []:
        try:
            return "\n".join(filter(None, [_load("vosk", folder), *damaged, whisper_trouble()]))
        except Trouble as trouble:
            damaged.append(str(trouble))
    if wanted == "whisper" or (wanted is None and store.has(known_model("whisper"))):
        return "\n".join([_load_known(known_model("whisper")), *damaged])
    cure = "Run `loudlib models fetch`" + (
        "." if wanted else ", or `loudlib models fetch whisper`."
    )
    raise Trouble("\n".join([*damaged, f"There is no speech model to use. {cure}"]))


def _load_known(known: KnownModel) -> str:
    cure = f"Run `loudlib models fetch {known.name}`."
    if known.engine == "whisper" and (trouble := whisper_trouble()):
        raise Trouble(f"{trouble} Vosk plays without it: run `loudlib models fetch vosk`.")
    if not store.has(known):
        raise Trouble(f"{known.name} is not on this machine, or not whole. {cure}")
    try:
        if known.engine == "vosk":
            return _load("vosk", known.folder)
        from loudlib._hearing.whisper.engine import WhisperEngine

        WhisperEngine(known.folder)  # `open_engine` would download a damaged copy again.
    except Exception as error:  # numpy and ONNX Runtime share no narrower class
        raise Trouble(f"{known.name} does not load ({type(error).__name__}). {cure}") from error
    return f"Whisper, from {known.folder}"


def _load(engine: str | None, folder: Path) -> str:
    return f"{open_engine(engine, folder).name.title()}, from {folder}"


def lists() -> str:
    library = Library()
    problems, answers = [], 0
    for name in library.categories:
        try:
            answers += len(library.categories[name].answers)
        except Trouble as trouble:
            problems.append(str(trouble))
    if problems := [*library.problems, *problems]:
        raise Trouble("\n".join([*problems, "Mend or remove each file named."]))
    if not library.categories:
        raise Trouble("There are no word lists: install loudlib again.")
    return f"{len(library.categories)} categories, {answers:,} answers"
