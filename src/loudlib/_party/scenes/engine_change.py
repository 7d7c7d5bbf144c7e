"""Changing the speech engine, from the options or on the sound check's advice."""

from collections.abc import Callable

from loudlib._hearing.engine_switch import EngineSwitch
from loudlib._models.host import UNASKED_MEGABYTES
from loudlib._party import lines
from loudlib._party.scene import Scene
from loudlib._system.trouble import Trouble


def change_engine(scene: Scene, engines: EngineSwitch, then: Callable[[], None]) -> None:
    engine = engines.other
    megabytes = engines.megabytes_for(engine)

    def change() -> None:
        engines.change_to(engine)
        scene.context.options.set("engine", engine)
        then()
        line = lines.FETCHING_ENGINE if megabytes else lines.CHANGING_ENGINE
        scene.speech.say(line(engine=engine.title()))

    if megabytes is None:
        scene.complain(Trouble(f"{engine.title()} cannot run here: `loudlib doctor` says why."))
    elif megabytes > UNASKED_MEGABYTES:
        question = lines.FETCH_ENGINE(engine=engine.title(), megabytes=megabytes)
        scene.context.questions.ask(question.text, change)
    else:
        change()


def engine_shown(engines: EngineSwitch) -> str:
    if (fetch := engines.fetch) and fetch.stage == "downloading":
        return f"fetching {fetch.engine.title()}: {100 * fetch.done // fetch.megabytes}%"
    if engines.busy:
        return f"starting {engines.wanted.title()}"
    return f"from {engines.current.title() or 'none'} to {engines.other.title()}"
