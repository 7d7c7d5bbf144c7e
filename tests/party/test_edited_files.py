"""Files in the data folder that are edited or deleted while the game is open."""

import json
import shutil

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


def make_list(evening, title):
    evening.type("show my lists", "make a new list", title, "cat, dog", "all done", "main menu")


@pytest.mark.parametrize("folder", ["categories", "house-words"])
@pytest.mark.parametrize("seconds", [0, 2])
def test_a_deleted_folder_is_written_again_even_if_a_change_remakes_it(
    evening, home, folder, seconds
):
    make_list(evening, "Our zoo")
    evening.store.keep_rulings("animals", {"snark": True})
    before = {path: path.read_bytes() for path in (home / folder).glob("*.txt")}
    shutil.rmtree(home / folder)
    evening.wait(seconds)
    evening.store.keep_rulings("birds", {"jubjub": True})
    evening.store.shelf(evening.plan.library).make("Our farm")
    assert before and {path: path.read_bytes() for path in before} == before
    assert f"{folder} was deleted" in evening.view["notices"][-1]


@pytest.mark.parametrize("name", ["categories/Our zoo.txt", "house-words/animals.txt"])
def test_one_deleted_file_stays_deleted(evening, home, name):
    make_list(evening, "Our zoo")
    evening.store.keep_rulings("animals", {"snark": True})
    (home / name).unlink()
    evening.wait(2)
    assert not (home / name).exists()
