"""Set up whatever the tests need, then run pytest with the arguments given."""

import os
import sys

from bootstrap import PYTHON, ROOT, hand_over, run, set_up

if __name__ == "__main__":
    set_up(for_tests=True)
    # Here and not in a test, so that the download shows its progress.
    for model in ("whisper", "whisper-tiny", "meaning"):
        if not run(PYTHON, "-m", "loudlib", "models", "fetch", model):
            print(f"The tests that need {model} will fail.", file=sys.stderr)
    os.chdir(ROOT)
    # Three at a time, since half the time goes in waiting for speech in the virtual room.
    hand_over("pytest", ["-n", "3", "--dist", "loadfile", *sys.argv[1:]])
