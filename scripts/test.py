"""Set up whatever the tests need, then run pytest with the arguments given.

`--quick` runs only the files in tests/quick.txt, which need no model, browser or sound.
"""

import os
import sys

from bootstrap import PYTHON, ROOT, hand_over, run, set_up

if __name__ == "__main__":
    quick = "--quick" in sys.argv
    arguments = ["@tests/quick.txt" if each == "--quick" else each for each in sys.argv[1:]]
    set_up(for_tests=True, system_packages=not quick)
    # Here and not in a test, so that the download shows its progress.
    for model in () if quick else ("whisper", "whisper-tiny", "meaning"):
        if not run(PYTHON, "-m", "loudlib", "models", "fetch", model):
            print(f"The tests that need {model} will fail.", file=sys.stderr)
    os.chdir(ROOT)
    # Three at a time, since half the time goes in waiting for speech in the virtual room.
    hand_over("pytest", ["-n", "3", "--dist", "loadfile", *arguments])
