"""The wake lock, on an imitation of a Mac."""

import os
import subprocess
import sys

import pytest

ON_A_MAC = """
import platform, sys
platform.system = lambda: "Darwin"
from loudlib._system.sleep import staying_awake
with staying_awake():
    sys.stdin.read()
"""


@pytest.mark.skipif(os.name == "nt", reason="caffeinate is imitated by a shell script")
def test_caffeinate_keeps_the_display_on_until_the_game_is_killed(tmp_path):
    (tmp_path / "caffeinate").write_text('#!/bin/sh\necho "$1" >&2\nshift\n"$@"\necho ended >&2')
    (tmp_path / "caffeinate").chmod(0o755)
    env = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", ON_A_MAC], env=env, **pipes) as game:
        assert game.stderr.readline() == "-d\n"
        game.kill()
        assert game.stderr.readline() == "ended\n"
