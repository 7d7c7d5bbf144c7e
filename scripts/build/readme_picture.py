"""Remake the README's moving picture: synthetic voices play a turn through the real recogniser."""

import io
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from PIL import Image

from loudlib._announcer.natural_voice import NaturalVoice
from loudlib._audio.samples import Samples
from loudlib._games import find_games
from loudlib._games.librarians.options import Flags
from loudlib._hearing.opening import open_engine
from loudlib._lists.library import Library
from loudlib._party.devices import Captions
from loudlib._party.drivers.demo import Stage
from loudlib._party.options import Plan
from loudlib._party.party import Party
from loudlib._stored.store import Store
from tests.screen import stand as stands

ROOT = Path(__file__).parents[2]
PICTURE = ROOT / "docs/images/play.gif"
SEED, SECONDS, FRAME_SECONDS = 18, 30.0, 0.5
SPEED = 1.5


def play() -> list[tuple[dict[str, Any], float]]:
    """The view and the room's loudness, at each frame from the first count-in on."""
    games, frames = find_games(), list[tuple[dict[str, Any], float]]()
    plan = Plan(Library(dropped_in=False), SEED, lessons=False, flags=(Flags(("animals",)),))
    with closing(NaturalVoice()) as voice:
        stage = Stage(open_engine("whisper"), voice)
        captions, store = Captions(lambda: stage.now), Store(games.values())
        party = Party(games, captions, stage, store, plan, lambda event, at: None)
        due = 0.0

        def film(block: Samples) -> bool:
            nonlocal due
            if (frames or party.scene.name == "count_in") and stage.now >= due:
                due = stage.now + FRAME_SECONDS - 0.01
                view = party.view().for_page()
                view["demo"] = True
                view["board"]["clock"]["running"] = False  # or the page would run it on
                frames.append((view, 2 * float(np.abs(block).max())))
            return len(frames) * FRAME_SECONDS < SECONDS

        party.go.open_evening("librarians")
        stage.run(party, games["librarians"].bots(plan.library, Random(SEED)), film)
    return frames


def main() -> None:
    frames, pictures = play(), []
    with stands.chromium() as browser:
        stand = stands.Stand(browser, width=960, height=540)
        for view, loudness in frames:
            stand.server.level(loudness, False)
            stand.show(view)
            picture = Image.open(io.BytesIO(stand.page.screenshot())).convert("RGB")
            pictures.append(picture.quantize(96, dither=Image.Dither.NONE))
        stand.close()
    first, *rest = pictures
    first.save(PICTURE, append_images=rest, duration=1000 * FRAME_SECONDS / SPEED, loop=0)
    print(f"{PICTURE}: {PICTURE.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
