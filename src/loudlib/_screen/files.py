"""The page's files, by the path that each is served at."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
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


@dataclass(frozen=True)
class File:
    source: Path | str  # or its text
    content_type: str

    def read(self) -> bytes:
        return self.source.read_bytes() if isinstance(self.source, Path) else self.source.encode()


def folder_files(prefix: str, folder: Path) -> dict[str, File]:
    return {
        f"{prefix}/{path.relative_to(folder).as_posix()}": File(path, _TYPES[path.suffix])
        for path in folder.rglob("*")
        if path.suffix in _TYPES
    }


def page_files(games: Mapping[str, Path]) -> dict[str, File]:
    """`games` gives each game's page folder. A path that is not listed here is never opened."""
    files = folder_files("/_static", _STATIC)
    for id, page in games.items():
        files |= folder_files(f"/_games/{id}", page) | _kinds_files(f"/_games/{id}", page.parent)
    files["/"] = files.pop("/_static/index.html")
    return files | _gathered("/_games", games, "index.js", "style.css")


def _kinds_files(prefix: str, game: Path) -> dict[str, File]:
    """A game may be made of kinds of round, each with its look in its own folder."""
    ids = sorted(path.parent.name for path in game.glob("kinds/*/look.js"))
    gathered = _gathered(f"{prefix}/kinds", ids, "look.js", "look.css")
    return folder_files(f"{prefix}/kinds", game / "kinds") | gathered if ids else {}


def _gathered(prefix: str, ids: Collection[str], script: str, style: str) -> dict[str, File]:
    scripts = (f'export * as {id} from "{prefix}/{id}/{script}";\n' for id in ids)
    styles = (f'@import "{prefix}/{id}/{style}";\n' for id in ids)
    return {
        f"{prefix}.js": File("".join(scripts), _TYPES[".js"]),
        f"{prefix}.css": File("".join(styles), _TYPES[".css"]),
    }
