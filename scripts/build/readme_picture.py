"""Remake the README's moving picture: moments from a game night, played by the demo's players."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from tests.night import GUESTS, Night
from tests.screen import stand as stands

PICTURE = Path(__file__).parents[2] / "docs/images/play.gif"
_SHOUTS = 4  # of each kind of round
_READING, _SHOUTING = 1600, 600  # milliseconds


def moments() -> Iterator[tuple[dict[str, Any], int]]:
    """Each view, and for how long it is shown."""
    night = Night(seed=3)
    night.type("thirty minutes", ", ".join(GUESTS), "ready")
    shown = set()
    while night.scene != "finale":
        if (kind := night.board["kind"]) not in shown:
            shown.add(kind)
            yield night.view, _READING
            night.play(lambda n: n.scene == "playing")
            for _ in range(_SHOUTS):
                count = len(night.of("accepted"))
                night.play(lambda n, count=count: len(n.of("accepted")) > count)
                yield night.view, _SHOUTING
        night.play(lambda n: n.scene == "recap")
        night.play(lambda n: n.scene in ("night_round", "finale"))
    yield night.view, 2 * _READING


def main() -> None:
    pictures, durations = [], []
    with stands.chromium() as browser:
        stand = stands.Stand(browser, width=960, height=540)
        stand.server.level(0.7, False)
        for view, duration in moments():
            stand.show(view)
            picture = Image.open(io.BytesIO(stand.page.screenshot())).convert("RGB")
            pictures.append(picture.quantize(96, dither=Image.Dither.NONE))
            durations.append(duration)
        stand.close()
    first, *rest = pictures
    first.save(PICTURE, append_images=rest, duration=durations, loop=0)
    print(f"{PICTURE}: {PICTURE.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
