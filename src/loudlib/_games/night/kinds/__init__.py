"""One folder a kind of round. They are found by looking."""

import pkgutil
from importlib import import_module
from types import ModuleType


def modules(name: str) -> list[ModuleType]:
    """The one of this name in each folder."""
    folders = (each.name for each in pkgutil.iter_modules(__path__) if each.ispkg)
    return [import_module(f"{__name__}.{folder}.{name}") for folder in folders]
