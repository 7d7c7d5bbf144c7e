"""The long versions of two tests: a soak of 1,000 games, and 100 kills of the real program."""

import os
import subprocess
import sys
from pathlib import Path

RUNS = {
    "soak": ("tests/party/test_soak.py", {"LOUDLIB_SOAK_GAMES": "1000"}),
    "kills": ("tests/party/test_kills.py", {"LOUDLIB_KILLS": "100"}),
}


def main() -> int:
    names = sys.argv[1:] or list(RUNS)
    if not set(names) <= set(RUNS):
        sys.exit(f"Usage: full_runs.py [{' | '.join(RUNS)}]")
    failed = 0
    for test, size in (RUNS[name] for name in names):
        command = [sys.executable, "-m", "pytest", "-q", test]
        failed |= subprocess.call(command, cwd=Path(__file__).parent.parent, env=os.environ | size)
    return failed


if __name__ == "__main__":
    sys.exit(main())
