"""Play the party scene to the real program, with its page open and its announcer talking.

It needs Linux, with the virtual microphone and the browser that the tests use.
"""

import argparse
import os
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from loudlib._audio.samples import RATE
from loudlib._system.trouble import Trouble
from loudlib._words.plurals import key
from scripts.bench.room.live_phone import LivePhone
from scripts.bench.room.machine import memory_mb, processor_seconds
from scripts.bench.room.phones import with_phones
from scripts.bench.room.scene import Scene
from scripts.bench.room.scenes import build
from scripts.bench.room.voices import open_voices
from tests import program as programs
from tests import virtual_room as rooms
from tests.screen import stand as stands

TURN = 60  # seconds
_PLAYED = TURN - 2
_LATEST = 6.0  # a verdict later than this is about some other word
_LOOPBACK = "127.0.0.1"
_LOUDER = 3  # the players, so that they are about as loud as the announcer


class Timed(list[Any]):
    """Stands in for the program's list of events, to note when each arrives."""

    def append(self, event: dict[str, Any]) -> None:
        super().append(event | {"arrived": time.monotonic()})


def _begin_turn(program: Any) -> None:
    while program.view["scene"] not in ("count_in", "playing"):
        if program.view["scene"] != "recap" or not program.view["caption"]:
            program.type("ready")
        time.sleep(1)
    program.expect("clock_started")


def _join(program: Any, scene: Scene, home: Path) -> list[LivePhone]:
    if not scene.phones:
        return []
    program.type("add a phone")
    code, host = program.until(lambda: program.view.get("code")), program.view["host"]
    phones = [
        LivePhone(each, host, code, home / f"phones/{_LOOPBACK}.pem") for each in scene.phones
    ]
    program.until(lambda: len(program.view["rows"]) == len(phones))
    program.type("all done")
    return phones


def _delays(program: Any, scene: Scene, first: int, began: float) -> Iterator[tuple[float, float]]:
    """For each word that was heard right: when in the turn it ended, and its delay in ms."""
    verdicts = [event for event in program.events if event["type"] in ("accepted", "refused")]
    for said in scene.said:
        if first <= said.start and said.end <= first + _PLAYED:
            ended = began + said.end - first
            delays = (e["arrived"] - ended for e in verdicts if key(e["said"]) == key(said.text))
            if delay := next((each for each in delays if -0.5 < each < _LATEST), None):
                yield said.end - first, 1000 * delay


def bench(options: argparse.Namespace, scene: Scene, home: Path) -> None:
    answers = (answer.name for answer in scene.cues[0].category.answers)
    (home / "bench.txt").write_text("\n".join(answers), "utf-8")
    flags = ["--game=librarians", "--category=bench", "--points=99", f"--seconds={TURN}"]
    flags += ["--wordlist", str(home / "bench.txt"), "--engine", options.engine]
    flags += ["--model", options.model] if options.model else []
    timed: list[tuple[float, float]] = []
    with rooms.VirtualRoom() as room, stands.chromium() as browser:
        with programs.Program(*flags, env=room.env) as program:
            program.expect("listening", patience=600)  # so that the next start is a warm one
        launched = time.monotonic()
        with programs.Program(*flags, env=room.env) as program:
            program.expect("listening")
            print(f"listening after {time.monotonic() - launched:.1f} s", flush=True)
            program.events = Timed(program.events)
            program.open_page()
            address = re.findall(r"http://\S+/", program.tells("The game is at"))[0]
            stands.open_page(browser, []).goto(address)
            phones = _join(program, scene, home)
            for turn in range(options.turns):
                _begin_turn(program)
                first, began = turn * _PLAYED, time.monotonic()
                spent = processor_seconds(program.process.pid)
                for phone in phones:
                    phone.play(first, _PLAYED)
                room.play(_LOUDER * scene.sound[first * RATE : (first + _PLAYED) * RATE])
                load = (processor_seconds(program.process.pid) - spent) / _PLAYED
                program.until(lambda: program.view["scene"] == "recap")
                timed += _delays(program, scene, first, began)
                memory = memory_mb(program.process.pid)
                print(f"turn {turn + 1}: {memory} MB, {load:.3f} of a core", flush=True)
            lost = len(program.of("hearing_lost", "cause"))
    spoken = sum(said.end <= options.turns * _PLAYED for said in scene.said)
    print(f"{len(timed)} of {spoken} words heard; hearing lost {lost} times")
    thirds = [(f"from {n} to {n + 20} s", n, n + 20) for n in range(0, TURN, 20)]
    for name, start, end in [("in all", 0, TURN), *thirds]:
        if len(delays := [delay for at, delay in timed if start <= at < end]) > 1:
            slow = statistics.quantiles(delays, n=20, method="inclusive")[-1]
            print(f"{name}: median {statistics.median(delays):.0f} ms, 95% {slow:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--engine", choices=("whisper", "vosk"), default="whisper")
    add("--model", help="a model's folder or name")
    add("--voices", type=Path, nargs="+", help="folders of recordings (default: synthetic voices)")
    add("--turns", type=int, default=4, choices=range(1, 61), metavar="1..60")
    add("--phones", type=int, default=0, choices=range(9), help="that send their sound over HTTPS")
    options = parser.parse_args()
    with open_voices(options.voices, "report") as voices:
        scene = build("party", voices, words=options.turns * TURN * 2 // 3)
        scene = with_phones(scene, options.phones, 15, 0, voices.rooms, np.random.default_rng(1))
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(LOUDLIB_HOME=home, LOUDLIB_PHONE_ADDRESS=_LOOPBACK)
        bench(options, scene, Path(home))


if __name__ == "__main__":
    try:
        main()
    except Trouble as trouble:
        sys.exit(str(trouble))
