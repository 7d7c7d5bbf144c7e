"""Photograph every scene of the page, in states reached by playing real games.

python -m scripts.check.screenshots FOLDER [--extremes] [--only TEXT] [--size 1280x720]
python -m scripts.check.screenshots --readme
"""

import argparse
import sys
from pathlib import Path

from tests.screen import gallery
from tests.screen import stand as stands

ROOT = Path(__file__).parents[2]
README_SCENE = "playing-librarians"


def main() -> None:
    parser = argparse.ArgumentParser(description="Photograph every scene of the page.")
    where = parser.add_mutually_exclusive_group(required=True)
    where.add_argument("folder", type=Path, nargs="?")
    where.add_argument("--readme", action="store_true", help="remake docs/images/turn.png")
    parser.add_argument("--extremes", action="store_true", help="with the longest texts and lists")
    parser.add_argument("--only", default="", help="scenes whose name holds this")
    parser.add_argument("--size", action="append", help="WIDTHxHEIGHT; repeatable")
    asked = parser.parse_args()

    views = gallery.scenes()
    if asked.extremes:
        views = gallery.extremes(views)
    if asked.readme:
        shots = [("1280x720", README_SCENE, ROOT / "docs/images/turn.png")]
    else:
        sizes = asked.size or ["1280x720", "1920x1080"]
        names = [name for name in views if asked.only in name]
        shots = [(s, name, asked.folder / s / f"{name}.png") for s in sizes for name in names]

    with stands.chromium() as browser:
        stand = stands.Stand(browser)
        stand.server.level(0.7, False)
        for size, name, path in shots:
            stand.resize(*map(int, size.split("x")))
            stand.show(views[name])
            stand.page.screenshot(path=path)
        stand.close()
    print(f"Pictures made: {len(shots)}")
    if stand.errors:
        sys.exit("\n".join(stand.errors))


if __name__ == "__main__":
    main()
