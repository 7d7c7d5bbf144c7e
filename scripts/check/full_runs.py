"""The long versions of the tests that CI runs briefly. Name some, or all are run."""

import os
import subprocess
import sys
from pathlib import Path

_LOSSES = "tests/party/test_nothing_lost.py"
RUNS = {
    "soak": (["tests/party/test_soak.py"], {"LOUDLIB_SOAK_GAMES": "1000"}),
    "laws": (["tests/party/test_laws.py"], {"LOUDLIB_LAW_GAMES": "100"}),
    "evenings": (["tests/party/test_evening_laws.py"], {"LOUDLIB_EVENINGS": "300"}),
    "kills": ([_LOSSES, "-k", "kills"], {"LOUDLIB_SCENE_KILLS": "1000"}),
    "program-kills": (["tests/party/test_kills.py"], {"LOUDLIB_KILLS": "100"}),
    "disk": ([_LOSSES, "-k", "full_disk"], {"LOUDLIB_FILLS": "100"}),
    "phones": (["tests/phones/test_real_phones.py"], {"LOUDLIB_PHONE_GAMES": "librarians clue"}),
}


def main() -> int:
    names = sys.argv[1:] or list(RUNS)
    if not set(names) <= set(RUNS):
        sys.exit(f"Usage: full_runs.py [{' | '.join(RUNS)}]")
    failed = 0
    for tests, size in (RUNS[name] for name in names):
        command = [sys.executable, "-m", "pytest", "-qs", "--timeout=7200", *tests]
        failed |= subprocess.call(command, cwd=Path(__file__).parents[2], env=os.environ | size)
    return failed


if __name__ == "__main__":
    sys.exit(main())
