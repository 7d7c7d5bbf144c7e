"""Files in the data folder that are edited while the game is open."""

import json

import pytest

from tests.evening import Evening


@pytest.fixture
def evening(home):
    evening = Evening(folder=home)
    evening.context.options.set("music", False)
    yield evening
    evening.close()


@pytest.mark.parametrize("seconds", [0, 2])
def test_an_edited_setting_is_taken_up_and_outlasts_the_next_change(evening, home, seconds):
    path = home / "settings.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"turn_seconds": 45}))
    evening.wait(seconds)
    evening.context.options.set("kids", True)
    for settings in (json.loads(path.read_text()), evening.context.options.by_name):
        assert (settings["turn_seconds"], settings["kids"], settings["music"]) == (45, True, False)


@pytest.mark.parametrize("name", ["settings", "history", "tonight"])
def test_an_edit_that_cannot_be_used_is_kept_and_told_of(evening, home, name):
    (home / f"{name}.json").write_text('{"volume": ')
    evening.wait(2)
    evening.store.history.sound_checked = True
    evening.context.guests.add("Ada")
    evening.context.options.set("kids", True)
    assert (home / f"{name}.edited-1").read_text() == '{"volume": '
    assert f"{name}.edited-1" in evening.view["notices"][-1]
