import os
from contextlib import closing

import pytest

from loudlib._system.child import Child, Parent, run_in_child
from loudlib._system.trouble import Trouble


def test_what_a_job_prints_does_not_spoil_the_pipe(capfd):
    run_in_child(os.write, 1, b"a driver's chatter", gone="Gone.")
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("job", "argument", "told"), [(os._exit, 1, r"^Gone\.$"), (int, "x", r"^Gone\. \(ValueError")]
)
def test_a_crash_or_an_error_is_one_line_for_the_players(job, argument, told):
    with pytest.raises(Trouble, match=told):
        run_in_child(job, argument, gone="Gone.")


def test_a_silent_child_is_given_up():
    with closing(Child(Parent.__repr__, gone="Gone.")) as child, pytest.raises(Trouble):
        child.receive(0.3)
