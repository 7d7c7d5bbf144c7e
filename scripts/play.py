"""Set up whatever is missing, then run `loudlib` with the arguments given."""

import sys

from bootstrap import hand_over, set_up

if __name__ == "__main__":
    set_up(for_tests=False)
    hand_over("loudlib", sys.argv[1:])
