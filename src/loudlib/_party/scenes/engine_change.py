"""Changing the speech engine, from the options or on the sound check's advice."""

from collections.abc import Callable
from functools import partial

from loudlib._hearing.engine_switch import EngineSwitch
from loudlib._models.host import UNASKED_MEGABYTES
from loudlib._party import lines
from loudlib._party.scene import Scene
from loudlib._system.trouble import Trouble

_OFFER_SECONDS = 20.0  # She takes eight to make it, and the room may want a word about it.


def change_engine(scene: Scene, engines: EngineSwitch, then: Callable[[], None]) -> None:
    engine = engines.other
    megabytes = engines.megabytes_for(engine)
    if megabytes is None:
        scene.complain(Trouble(f"{engine.title()} cannot run here: `loudlib doctor` says why."))
    elif megabytes > UNASKED_MEGABYTES:
        question = lines.FETCH_ENGINE(engine=engine.title(), megabytes=megabytes)
        scene.context.questions.ask(question.text, partial(_change, scene, engines, then))
    else:
        _change(scene, engines, then)


def offer_whisper(scene: Scene, then: Callable[[], None] = lambda: None) -> None:
    """Asks, if Vosk is listening and Whisper could. A yes is the consent to its download."""
    engines = scene.context.hearing.engines
    if not engines or engines.busy or engines.current != "vosk":
        return
    if (megabytes := engines.megabytes_for("whisper")) is None:
        return
    how = f"Download its {megabytes} megabytes while you play?" if megabytes else "Change to it?"
    question = f"I may hear you better with Whisper, a bigger pair of ears. {how}"
    yes = partial(_change, scene, engines, then)
    scene.context.questions.ask(question, yes, seconds=_OFFER_SECONDS)


def _change(scene: Scene, engines: EngineSwitch, then: Callable[[], None]) -> None:
    engine = engines.other
    line = lines.FETCHING_ENGINE if engines.megabytes_for(engine) else lines.CHANGING_ENGINE
    engines.change_to(engine)
    scene.context.options.set("engine", engine)
    then()
    scene.speech.say(line(engine=engine.title()))


def engine_shown(engines: EngineSwitch) -> str:
    if (fetch := engines.fetch) and fetch.stage == "downloading":
        return f"fetching {fetch.engine.title()}: {100 * fetch.done // fetch.megabytes}%"
    if engines.busy:
        return f"starting {engines.wanted.title()}"
    return f"from {engines.current.title() or 'none'} to {engines.other.title()}"
