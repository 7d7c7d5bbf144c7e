"""The laws of a whole evening hold, and each of them catches its fault when that is put back.

LOUDLIB_EVENINGS says how many evenings to try.
"""

import os

from hypothesis import HealthCheck, Phase, settings

from tests.party.whole_evening import WholeEvening

TestWholeEvening = WholeEvening.TestCase
TestWholeEvening.settings = settings(
    max_examples=int(os.environ.get("LOUDLIB_EVENINGS", "4")),
    stateful_step_count=30,
    suppress_health_check=list(HealthCheck),
    phases=[Phase.generate],
)
