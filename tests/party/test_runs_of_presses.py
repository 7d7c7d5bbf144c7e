"""A run of presses belongs to the view that it began on."""

import pytest

from loudlib._phones.messages import FromPhone
from tests.phone_evening import PhoneEvening


def near_the_buzzer():
    evening = PhoneEvening("librarians", categories=("animals",), overrides={"turn_seconds": 10})
    evening.service.start()
    phone = evening.join("Ada", "Team Gertrude")
    evening.start()
    evening.wait(evening.board["clock"]["left"] - 1)
    return evening, phone


@pytest.mark.parametrize("gap", [0.1, 0.4, 0.8])
@pytest.mark.parametrize("by", ["key", "phone"])
def test_mashing_across_the_buzzer_leaves_the_recap_up_until_a_pause(by, gap):
    evening, phone = near_the_buzzer()

    def press(after):
        evening.wait(after)
        if by == "key":
            evening.press("ready" if evening.scene == "recap" else "", after=0)
        else:
            evening._relay.take(FromPhone(phone, "pressed", "ready"))

    for _ in range(round(8 / gap)):
        press(gap)
    assert evening.scene == "recap" and "press once" in evening.view["note"]
    press(1.1)
    assert evening.scene != "recap"


def test_one_hands_run_does_not_hold_up_another_or_a_challenge():
    evening, phone = near_the_buzzer()
    evening.type("lion")
    for _ in range(12):
        evening.press("", after=0.4)
    evening.press("challenge", after=0.6)
    assert evening.scene == "challenge"

    evening, phone = near_the_buzzer()
    for _ in range(20):
        evening.press("ready", after=0.4)
    assert evening.scene == "recap"
    evening.tap(phone, "pressed", "ready")
    assert evening.scene != "recap"


def test_a_run_takes_one_step_however_long_it_goes_on():
    evening = PhoneEvening("clue", names=("Ada", "Grace", "Alan"))
    for _ in range(12):
        evening.press("ready", after=0.4)
    assert evening.scene == "briefing"


def test_every_quick_press_counts_where_a_button_is_for_repeating():
    evening = PhoneEvening("clue", names=("Ada", "Grace", "Alan"))
    evening.wait(1)
    pile = evening.view["pile"]
    for _ in range(5):
        evening.press("more_cards", after=0.1)
    assert evening.view["pile"] == pile + 5
