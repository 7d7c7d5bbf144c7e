"""Restart the sound server again and again under one game, which must obey a shout after each.

It needs Linux, with the virtual microphone that the tests use.
"""

import argparse
import os
import signal
import statistics
import sys
import tarfile
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np

from loudlib._announcer.voice import Voice
from loudlib._audio.samples import RATE, Samples
from tests import program as programs
from tests import virtual_room as rooms

TESTS = Path(__file__).resolve().parents[2] / "tests"

_COMMANDS = {"menu": "show the options", "options": "go back"}  # by scene
_PATIENCE = 90.0
_HISS = np.random.default_rng(0).normal(0, 0.001, RATE // 4)


def restart(program: Any, room: Any, shouts: dict[str, Samples]) -> float:
    """Seconds from the server's return until the game listens again."""
    first = len(program.events)

    def happened(kind: str) -> bool:
        return any(event["type"] == kind for event in program.events[first:])

    room.stop()
    program.until(lambda: happened("hearing_lost"), _PATIENCE)
    room.restart()
    first, back = len(program.events), time.monotonic()
    # The virtual room has no noise of its own, and pure silence is taken for a muted microphone.
    program.until(lambda: room.play(_HISS) or happened("listening"), _PATIENCE)
    waited = time.monotonic() - back
    while not happened("obeyed"):
        assert time.monotonic() < back + _PATIENCE, ("Not heard", program.events[first:])
        room.play(shouts[program.of("scene_began", "scene")[-1]])
        time.sleep(0.7)
    return waited


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=100)
    times = parser.parse_args().times
    with tempfile.TemporaryDirectory() as folder, rooms.VirtualRoom() as room:
        os.environ.update(LOUDLIB_HOME=folder, LOUDLIB_CACHE=folder, LOUDLIB_VOICE="system")
        with tarfile.open(TESTS / "vosk_fixture/vosk-model-test-en.tar.xz") as archive:
            archive.extractall(folder)
        with closing(Voice()) as voice:
            shouts: dict[str, Any] = {at: voice.render(text) for at, text in _COMMANDS.items()}
        with programs.Program("--model", f"{folder}/vosk-model-test-en", env=room.env) as program:
            program.expect("listening", _PATIENCE)
            waits = []
            for number in range(1, times + 1):
                waits.append(restart(program, room, shouts))
                print(f"{number}: listening after {waits[-1]:.1f} s", file=sys.stderr, flush=True)
            program.process.send_signal(signal.SIGINT)
            program.process.wait(_PATIENCE)
    middle, worst = statistics.median(waits), max(waits)
    print(
        f"Heard after all {times} restarts. Back in {middle:.1f} s (median), {worst:.1f} s at most."
    )


if __name__ == "__main__":
    main()
