"""Chromium as a phone, over HTTPS from another host. The full runs play whole games."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.virtual_room import needs_room

HERE = Path(__file__).parent
pytestmark = needs_room


@pytest.mark.timeout(600)
@pytest.mark.parametrize("scenario", os.environ.get("LOUDLIB_PHONE_GAMES", "short").split())
def test_a_phone_joins_is_heard_vanishes_and_returns(scenario, vosk_model):
    if not all(map(shutil.which, ("unshare", "nsenter", "ip", "chromium"))):
        pytest.skip("needs Linux, with iproute2 and chromium")
    if subprocess.run(["unshare", "-rn", "true"]).returncode:
        pytest.skip("this system allows no network namespaces")
    path = os.pathsep.join(filter(None, [str(HERE.parents[1]), os.environ.get("PYTHONPATH")]))
    command = ["unshare", "-rn", sys.executable, HERE / "phone_party.py", scenario, vosk_model]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, check=True)
