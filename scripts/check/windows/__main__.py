"""Try the game on Windows, under Wine, from a folder with spaces and accents in its name.

It starts the launcher, runs the tests that need no browser, and plays both games through the
virtual microphone. Arguments that it does not know go to pytest.
"""

import argparse
import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest

from loudlib._system.folders import cache_folder
from scripts.check.windows.machine import LAUNCHER, NEEDS, ROOT, Machine
from tests import program

_STEPS = ("launcher", "tests", "games")
_LEFT_OUT = (
    "--ignore-glob=tests/screen/test_*page*",
    # Wine 8 refuses the certificate too, but as an "invalid parameter".
    "--deselect=tests/cli/test_download.py::test_a_certificate_that_nobody_trusts_is_named",
)
_NO_NETWORK = ("unshare", "--map-root-user", "--net")


def check_launcher(machine: Machine) -> bool:
    def start(expected: str, status: int, releases: str = "", within: tuple[str, ...] = ()) -> bool:
        url = f"{os.environ['LOUDLIB_UV_URL']}{releases}"
        ended, told = machine.run(*LAUNCHER, "categories", within=within, LOUDLIB_UV_URL=url)
        return ended == status and expected in told

    machine.forget_the_set_up()
    return (
        start("Check the internet connection", 1, "/missing")
        and start("it was not run", 1, "/altered")
        and not any((machine.game / ".uv").iterdir())
        and start("Animals", 0)
        and start("Animals", 0, within=_NO_NETWORK)
    )


def run_tests(machine: Machine, arguments: list[str]) -> bool:
    """By the README's command, on the host's own Python."""
    return machine.run(machine.python, "scripts/test.py", *_LEFT_OUT, *arguments)[0] == 0


def play_games(machine: Machine, arguments: list[str]) -> bool:
    """The tests stay on Linux, to shout into the room. The game that they start is on Windows."""

    class OnWindows:
        @pytest.fixture(autouse=True)
        def _by_the_launcher(self, monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
            kill = program.Program.kill
            monkeypatch.chdir(machine.game)
            monkeypatch.setattr(program, "LOUDLIB", ["wine", *LAUNCHER])
            monkeypatch.setattr(program.Program, "kill", lambda p: (machine.switch_off(), kill(p)))
            yield

    games = [str(ROOT / "tests/party/test_virtual_microphone.py"), "-k", "by_voice", "-v"]
    return pytest.main([*games, *arguments], plugins=[OnWindows()]) == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--only", choices=_STEPS, action="append", help="repeatable")
    parser.add_argument("--folder", type=Path, default=cache_folder() / "windows")
    asked, for_pytest = parser.parse_known_args()
    if missing := [name for name in NEEDS if not shutil.which(name)]:
        sys.exit(f"Install {', '.join(missing)} first. CONTRIBUTING.md names the packages.")
    machine = Machine(asked.folder.resolve())
    machine.build()
    steps = {
        "launcher": lambda: check_launcher(machine),
        "tests": lambda: run_tests(machine, for_pytest),
        "games": lambda: play_games(machine, for_pytest),
    }
    with machine.running():
        passed = {name: steps[name]() for name in asked.only or _STEPS}
    for name, well in passed.items():
        print(f"{name}: {'passed' if well else 'FAILED'}")
    sys.exit(not all(passed.values()))


if __name__ == "__main__":
    main()
