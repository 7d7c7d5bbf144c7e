"""The page's files, by the path that each is served at."""

from pathlib import Path

_STATIC = Path(__file__).parent / "static"
# Not `mimetypes`: on Windows it asks the registry, which may call a script plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def page_files() -> dict[str, tuple[Path, str]]:
    """Each file with its content type. A path that is not listed here is never opened."""
    files = {
        f"/_static/{path.relative_to(_STATIC).as_posix()}": (path, _TYPES[path.suffix])
        for path in _STATIC.rglob("*")
        if path.suffix in _TYPES
    }
    files["/"] = files.pop("/_static/index.html")
    return files
