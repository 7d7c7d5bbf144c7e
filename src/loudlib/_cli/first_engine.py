"""The engine that an evening begins with: which one, and the wait for its model."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec

from loudlib._cli.options import tell
from loudlib._hearing.engine import Engine
from loudlib._hearing.engine_switch import EngineSwitch
from loudlib._hearing.opening import open_engine
from loudlib._models import store
from loudlib._models.catalogue import known_model
from loudlib._models.choice import wanted_engine
from loudlib._party.drivers import live
from loudlib._party.drivers.display import Display
from loudlib._party.party import Party
from loudlib._party.scenes.fetching import Fetching
from loudlib._stored.settings import Settings
from loudlib._system.folders import data_folder
from loudlib._system.trouble import Trouble


def installed_engine(name: str | None, model: Path | None) -> Engine:
    """The one that an evening would begin with. Nothing is downloaded."""
    settings = Settings()
    with suppress(OSError, ValueError, msgspec.MsgspecError):  # Play says what is wrong with it.
        text = (data_folder() / "settings.json").read_text("utf-8-sig")
        settings = msgspec.json.decode(text, type=Settings)
    return open_engine(name, model, saved=settings.engine, fetch=False)


class FirstEngine:
    def __init__(self, name: str | None, model: Path | None, host_is_here: bool) -> None:
        self.engines = EngineSwitch(self._attended)
        self._name, self._model, self._host_is_here = name, model, host_is_here
        self._named = bool(name or model)
        self._display: Display | None = None

    def start(self, saved: str, opened: Callable[[Engine], None]) -> None:
        self.engines.start(self._name, self._model, saved, opened)
        if self._named:  # A wrong flag is refused before the page opens.
            self.engines.wait()
            self._refuse_failure()

    def wait(self, party: Party, inbox: live.Inbox, display: Display) -> str:
        """Shows any download on the page. Says why there is no engine, if there is none."""
        engines = party.context.hearing.engines = self.engines
        self._display = display
        engines.wait()
        if engines.busy or not engines.current:
            party.go.to(scene := Fetching(party.context, engines, self._attended))
            live.run(party, inbox, display, tell, until=lambda: scene.over)
        if engines.current:
            self._fetch_the_rest(party.context.options.shared.engine)
            return ""
        if self._named and not self._attended():
            self._refuse_failure()
        return engines.failure or "There is no speech model yet."

    def _fetch_the_rest(self, chosen: str) -> None:
        """A download that the host agreed to may have outlasted the evening."""
        overruled = self._named or wanted_engine() or chosen in ("", self.engines.wanted)
        if not overruled and store.is_unfinished(known_model(chosen)):
            self.engines.change_to(chosen)

    def _attended(self) -> bool:
        return self._host_is_here or (self._display is not None and self._display.watched)

    def _refuse_failure(self) -> None:
        if self.engines.failure:
            raise Trouble(self.engines.failure)
