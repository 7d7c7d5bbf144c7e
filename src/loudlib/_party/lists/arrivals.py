"""Where a dropped file goes: onto the screen, or into the queue for the next break in play."""

from dataclasses import replace
from functools import partial

from loudlib._party.game import Games
from loudlib._party.lists.dropped import PASTED, Arrival, Refused, first_look, source_of
from loudlib._party.lists.own_list import OwnListScene
from loudlib._party.navigation import Navigation
from loudlib._stored.waiting_lists import WaitingList
from loudlib._system.trouble import Trouble

_LOOK_SECONDS = 2.0  # between looks at the host's folder
_WAIT_SECONDS = 3.0  # so that the room sees its score first


class Arrivals:
    def __init__(self, go: Navigation, games: Games) -> None:
        self._go, self._games, self._context = go, games, go.scene.context
        self._waiting = self._context.store.waiting_lists
        self._look_at = 0.0

    def drop(self, name: str, data: bytes) -> None:
        scene = self._go.scene
        # A file dropped on itself, or on one that was refused, is a correction.
        if isinstance(scene, Refused) or (
            isinstance(scene, Arrival) and scene.source.name == name != PASTED
        ):
            scene.source.settled()
            source = replace(source_of(name, data), onto=scene.source.onto)
            self._go.to(first_look(scene.back, self._games, source))
        elif self._is_a_break():
            onto = scene.id if isinstance(scene, OwnListScene) else ""
            self._go.to(first_look(scene, self._games, replace(source_of(name, data), onto=onto)))
        else:
            when = "next" if isinstance(scene, Arrival) else "at the next break in play"
            try:
                self._waiting.add(WaitingList(name, data))
                self._context.notices.post(f"{name} will be shown {when}.")
            except Trouble as trouble:
                self._context.notices.post(str(trouble))

    def tick(self) -> None:
        scene, context = self._go.scene, self._context
        if context.time.now >= self._look_at and scene.list_player():
            self._look_at = context.time.now + _LOOK_SECONDS
            context.plan.library.refresh()
        idle = scene.expects == "requests" and not context.questions.open
        if self._waiting.unshown and idle and self._is_a_break() and scene.said_all(_WAIT_SECONDS):
            file = self._waiting.unshown.popleft()
            settled = partial(self._waiting.remove, file)
            source = replace(source_of(file.name, file.data), settled=settled)
            self._go.to(first_look(scene, self._games, source))

    def _is_a_break(self) -> bool:
        scene = self._go.scene
        return scene.list_player() is not None and not isinstance(scene, Arrival)
