"""The options in force: the stored settings, under whatever was asked for at launch."""

from collections.abc import Mapping
from typing import TypeVar

import msgspec

from loudlib._stored.store import Store

_Settings = TypeVar("_Settings", bound=msgspec.Struct)


class Options:
    def __init__(self, store: Store, overrides: Mapping[str, object]) -> None:
        self._store, self._overrides = store, dict(overrides)

    def of(self, kind: type[_Settings]) -> _Settings:
        """The party's `Settings`, or a game's."""
        return msgspec.convert(self._store.settings | self._overrides, kind)

    def get(self, name: str) -> object:
        return self._overrides.get(name, self._store.settings[name])

    def set(self, name: str, value: object) -> None:
        self._overrides.pop(name, None)
        self._store.settings[name] = value
        self._store.keep()
