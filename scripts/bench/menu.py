"""How long the menu takes to open with many unfinished games.

python -m scripts.bench.menu [--saves 500]
"""

import argparse
import shutil
import tempfile
import time
from pathlib import Path

from loudlib._lists.library import Library
from tests.evening import Evening

_TURNS = 6


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the menu with many saved games.")
    parser.add_argument("--saves", type=int, default=500)
    count, library = parser.parse_args().saves, Library(dropped_in=False)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        evening = Evening("librarians", folder, library, overrides={"points_to_win": 99})
        for _ in range(_TURNS):
            evening.start()
            evening.type("lion", "snake", "kangaroo")
            evening.until("recap")
        evening.close()
        [save] = (folder / "saves").iterdir()
        for number in range(2, count + 1):
            shutil.copy(save, save.with_name(f"{number:05}-2025-01-01.jsonl"))
        print(f"{count} saves of {_TURNS} turns and {save.stat().st_size // 1000} KB each")

        began = time.perf_counter()
        evening = Evening(None, folder, library)
        assert evening.view["saves"] == count
        print(f"At launch: {(time.perf_counter() - began) * 1000:.0f} ms")
        began = time.perf_counter()
        evening.party.go.menu()
        assert evening.view["saves"] == count
        print(f"On each return: {(time.perf_counter() - began) * 1000:.1f} ms")
        evening.close()


if __name__ == "__main__":
    main()
