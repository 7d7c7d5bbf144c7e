"""Open games live in memory, with the disk as their copy; and the menu tells them apart."""

import shutil

import pytest

from loudlib._stored import saves
from tests.evening import Evening, load_save
from tests.full_disk import FullDisk


def animals(home, *words):
    evening = Evening("librarians", home, categories=("animals",))
    evening.start()
    evening.type(*words)
    return evening


def to_the_menu(evening):
    evening.type("pause the game", "main menu", "yes")
    assert evening.scene == "menu"


def distance_after_a_restart(evening, home):
    evening.close()
    again = Evening(folder=home)
    assert (again.view["saves"], again.store.problems) == (1, [])
    again.type("carry on playing")
    return again.board["distance"]


@pytest.mark.parametrize("full_from_the_start", [False, True])
def test_the_menu_on_a_full_disk_loses_nothing(home, full_from_the_start):
    with FullDisk(home) as disk:
        disk.full = full_from_the_start
        evening = animals(home)
        disk.full = True
        for _ in range(2):
            evening.type(evening.answer())
            to_the_menu(evening)
            evening.type("carry on playing", "carry on playing")
            evening.until("playing")
        assert evening.board["distance"] == 6
    assert distance_after_a_restart(evening, home) == 6


@pytest.mark.parametrize("harm", ["folder", "file", "cut short", "at the menu"])
def test_a_save_that_goes_in_mid_game_is_written_again(home, harm):
    evening = animals(home, "kangaroo")
    [save] = (home / "saves").iterdir()
    if harm == "at the menu":
        to_the_menu(evening)
    if harm == "cut short":
        save.write_bytes(save.read_bytes()[:40])
    else:
        save.unlink() if harm == "file" else shutil.rmtree(save.parent)
    evening.wait(2)
    assert not evening.view["notices"]
    assert distance_after_a_restart(evening, home) == 3


@pytest.mark.parametrize("harm", ["folder", "files"])
def test_older_games_are_written_again_when_all_the_saves_go(home, harm):
    animals(home, "kangaroo").close()
    animals(home, "lion").close()
    evening = animals(home, "snake")
    saves = sorted((home / "saves").iterdir())
    older = [save.read_bytes() for save in saves[:2]]
    shutil.rmtree(home / "saves") if harm == "folder" else [save.unlink() for save in saves]
    evening.type("pause the game")
    evening.wait(2)
    assert sorted((home / "saves").iterdir()) == saves
    assert [save.read_bytes() for save in saves[:2]] == older
    assert "Saved games were deleted" in evening.view["notices"][-1]


def test_saves_are_told_apart_and_put_away_without_being_deleted(home):
    animals(home, "kangaroo").close()
    animals(home, "lion").close()
    before = {path.read_bytes() for path in home.rglob("*.jsonl")}
    evening = Evening(folder=home)
    assert evening.view["saved"] == "Round 1: Team Gertrude 0, Team Wilfred 0. Animals, 1 space"
    assert evening.view["began"].startswith(("today at", "yesterday at"))
    evening.say("next saved game")
    assert (evening.view["place"], evening.view["saved"][-8:]) == (2, "3 spaces")
    evening.say("put it away")
    evening.close()
    evening = Evening(folder=home)
    assert (evening.view["saves"], evening.view["saved"][-7:]) == (1, "1 space")
    assert {path.read_bytes() for path in home.rglob("*.jsonl")} == before
    evening.say("bring it back", "carry on playing")
    assert evening.board["distance"] == 3
    assert not list(home.glob("saves/put-away/*"))


def test_a_double_click_puts_away_one_game_and_no_two_buttons_share_a_key(home):
    for _ in range(3):
        animals(home).close()
    evening = Evening(folder=home)
    evening.press("put_away")
    evening.press("put_away", after=0.2)
    keys = [choice["key"] for choice in evening.view["choices"] if choice["key"]]
    assert (evening.view["saves"], len(keys)) == (2, len(set(keys)))


def test_the_menu_replays_only_the_save_on_show(home, monkeypatch):
    animals(home, "kangaroo").close()
    [save] = (home / "saves").iterdir()
    assert load_save(save).header.began
    for number in range(2, 51):
        shutil.copy(save, save.with_name(f"{number:05}-2025-01-01.jsonl"))
    replayed, replay = [], saves.replay
    monkeypatch.setattr(saves, "replay", lambda *what: replayed.append(1) or replay(*what))
    assert (Evening(folder=home).view["saves"], len(replayed)) == (50, 1)
