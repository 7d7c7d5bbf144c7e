"""What is typed in the terminal belongs to the screen and the card that its first key met."""

import os
import time

import pytest

from tests.evening import Evening
from tests.party.test_guests import LIBRARY, NAMES
from tests.program import Program

termios = pytest.importorskip("termios")


@pytest.mark.parametrize("command", ["pass", "skip", "pass the card", "award the card"])
def test_typing_begun_on_one_card_does_nothing_to_the_next(command):
    evening = Evening("clue", library=LIBRARY, names=NAMES)
    evening.start()
    evening.wait(1)
    began = evening.now
    evening.say(evening.board["word"])
    evening.party.type(command, began)
    assert (len(evening.of("accepted")), evening.of("passed")) == (1, [])


def test_a_line_is_for_the_screen_of_its_first_key_and_the_terminal_is_left_as_found():
    keyboard, terminal = os.openpty()
    found = termios.tcgetattr(terminal)

    def keys(text):
        os.write(keyboard, text.encode())
        time.sleep(0.5)

    with Program("--no-microphone", "--game=clue", "--players=3", stdin=terminal) as program:
        program.expect("scene_began", scene="clue_setup")
        program.open_page()
        keys("rea")
        program.press("ready")
        program.until(lambda: program.view["scene"] != "clue_setup")
        keys("dy\n")
        program.tells("The screen changed while you typed")
        assert program.of("obeyed", "command") == ["ready"]
        keys("wrong\x15show the é\x7flists\x17options\n")
        program.expect("obeyed", command="show the options")
        program.process.terminate()
        program.process.wait(30)
    assert termios.tcgetattr(terminal) == found
    os.close(keyboard)
    os.close(terminal)
