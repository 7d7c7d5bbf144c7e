"""Where things live. `LOUDLIB_HOME` and `LOUDLIB_CACHE` move the user's folders."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent.parent


def shipped(name: str) -> Path:
    """`wordlists` or `models`: inside the wheel once installed, else at the top of the checkout."""
    packed = _PACKAGE / "_data" / name
    return packed if packed.is_dir() else _PACKAGE.parent.parent / name


def data_folder() -> Path:
    """What the user would miss: saves, settings, house words and their own lists."""
    return Path(os.environ.get("LOUDLIB_HOME") or platformdirs.user_data_dir("loudlib", False))


def cache_folder() -> Path:
    """What can be fetched or made again: models and rendered lines."""
    return Path(os.environ.get("LOUDLIB_CACHE") or platformdirs.user_cache_dir("loudlib", False))


def keepsakes_folder() -> Path:
    """Where people look for pictures, unless their folders have been moved."""
    home = os.environ.get("LOUDLIB_HOME")
    return Path(home, "keepsakes") if home else platformdirs.user_pictures_path() / "Loudlib"
