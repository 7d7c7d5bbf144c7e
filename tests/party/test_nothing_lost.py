"""Saves that hold the whole game, and outlive kills, a full disk and our own errors."""

import json
import os
import queue
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random
from unittest.mock import Mock

import pytest

from loudlib._games.librarians.rules import moves, track
from loudlib._party.drivers import live
from loudlib._play.dice import Dice
from loudlib._play.step import AgainstTheRules
from loudlib._system.log import log_file
from loudlib._system.trouble import Trouble
from tests.evening import Evening, load_save
from tests.party.test_program_faults import inside, needs_namespaces

HERE = Path(__file__).parent
ABUSE = [sys.executable, HERE / "abuse.py"]


def abuse(*command):
    paths = os.pathsep.join([*sys.path])
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, stdout=subprocess.PIPE)
    assert done.returncode == 0
    print(done.stdout.decode())
    return json.loads(done.stdout)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_kills_in_every_scene_lose_nothing(home):
    count = os.environ.get("LOUDLIB_SCENE_KILLS", "22")
    assert sum(abuse(*ABUSE, "kills", count, home).values()) == int(count)


@needs_namespaces
def test_a_full_disk_is_shown_each_time_and_loses_nothing(home):
    count = os.environ.get("LOUDLIB_FILLS", "3")
    small = inside("-rm", f"mount -t tmpfs -o size=8m none {home}")
    assert abuse(*small, *ABUSE, "fills", count, home)["warned"] == int(count)


def animals(home, **asked):
    evening = Evening("librarians", home, categories=("animals",), **asked)
    evening.start()
    return evening


def test_what_is_unsaved_is_written_at_quitting_or_named(home):
    for freed in (True, False):
        evening = Evening(folder=home)
        (home / "settings.json").unlink(missing_ok=True)
        (home / "settings.json").mkdir()
        evening.say("show the options", "change the volume")
        evening.wait(20)
        assert "Not saved yet" in evening.view["notices"][-1]
        if freed:
            (home / "settings.json").rmdir()
            evening.close()
            assert json.loads((home / "settings.json").read_text())["volume"] == 100
        else:
            with pytest.raises(Trouble, match="were not saved"):
                evening.close()


def test_rulings_are_asked_about_at_the_next_launch_and_only_once(home):
    evening = animals(home, overrides={"points_to_win": 1})
    evening.type("lobscouse")
    evening.rule("count the answer")
    while evening.scene != "finale":
        evening.say("ready")
    evening.close()
    evening = Evening(folder=home)
    assert [word["word"] for word in evening.view["words"]] == ["lobscouse"]
    evening.say("keep the words")
    evening.close()
    evening = Evening(folder=home)
    assert (evening.scene, evening.store.house_rulings("animals")) == ("menu", {"lobscouse": True})


def test_a_save_keeps_its_own_track(home, monkeypatch):
    monkeypatch.setattr("loudlib._games.librarians.setup.TRACK", track.TRACK.replace("DFG", "FGD"))
    evening = animals(home)
    evening.type("kangaroo", "fox")
    [save] = (home / "saves").iterdir()
    assert load_save(save).record.game.turn.distance == 6


def test_a_rival_goes_on_at_the_pace_that_it_had(home, tmp_path):
    def words_to_come(evening):
        evening.say("carry on playing")
        evening.until("recap")
        turn = evening.party.scene.keeper.game.turn
        return [word.said for word in turn.words], [turn.clock.used(w.at) for w in turn.words]

    evening = Evening("librarians", home, categories=("animals",), overrides={"turn_seconds": 30})
    evening.say("play solo", "play solo", "play solo")
    evening.start()
    evening.until("recap")
    evening.start()
    evening.wait(4)
    evening.type("pause the game")
    resumed = Evening(folder=shutil.copytree(home, tmp_path / "copy"), seed=2)
    resumed.say("carry on playing")
    words, times = words_to_come(evening)
    assert len(words) > 5
    assert words_to_come(resumed) == (words, pytest.approx(times, abs=0.25))


def test_a_move_is_saved_even_if_the_one_with_it_is_refused(home):
    keeper = animals(home).party.scene.keeper
    at = keeper.context.time.now
    with pytest.raises(AgainstTheRules):
        keeper.play(moves.Shout(at, "kangaroo", "kangaroo", "K"), moves.MoveOn(at))
    [save] = (home / "saves").iterdir()
    assert load_save(save).record.game.turn.distance == keeper.game.turn.distance == 3


def test_every_unfinished_game_is_on_the_menu_and_none_is_copied(home):
    animals(home).close()
    evening = Evening("clue", home, names=("Ada", "Grace", "Alan"))
    evening.start()
    for game in ("librarians", "clue") * 2:
        evening.close()
        evening = Evening(folder=home)
        assert evening.view["saves"] == 2
        evening.say("another saved game", "carry on playing", "carry on playing")
        evening.until("playing")
        assert evening.view["game"] == game
    assert len(list((home / "saves").iterdir())) == 2


def test_an_older_game_does_not_take_over_ready(home):
    animals(home).close()
    evening = Evening("clue", home, names=("Ada", "Grace", "Alan"), pile=1)
    while evening.scene != "finale":
        evening.type(evening.board["word"] if evening.scene == "playing" else "ready")
    evening.say("main menu")
    assert evening.view["saved"].startswith("Round 1")
    evening.say("ready")
    assert evening.scene == "librarians_setup"


def test_format_1_copies_of_one_game_are_offered_once_and_all_kept(home):
    original = max((HERE / "stored/format-1/saves").iterdir())
    (home / "saves").mkdir()
    lines = original.read_bytes().splitlines(keepends=True)
    (home / "saves/00001-a.jsonl").write_bytes(b"".join(lines[:9]))
    shutil.copy(original, home / "saves")
    for _ in range(3):
        evening = Evening(folder=home)
        assert evening.view["saves"] == 1
        evening.say("carry on playing", "carry on playing")
        evening.until("playing")
        evening.close()
    assert (home / "saves" / original.name).read_bytes() == original.read_bytes()
    assert len(list((home / "saves").iterdir())) == 3


@pytest.mark.parametrize("name", ["settings.json", "saves/00001.jsonl"])
def test_endless_nesting_is_damage_like_any_other(home, name):
    (home / "saves").mkdir()
    (home / name).write_text('{"format": 1, "setup": ' + "[" * 100_000)
    assert "damaged" in Evening(folder=home).view["notices"][0]


def test_an_error_costs_only_its_own_input_and_is_logged():
    party, inbox, taken = Evening("librarians").party, queue.SimpleQueue(), []

    def take(party, message):
        taken.append(12 // message)
        party.go.closed = message == 4

    for message in (1, 0, 3, 4):
        inbox.put(message)
    live.run(party, inbox, Mock(take=take), print)
    assert (taken, party.scene.name) == ([12, 4, 3], "librarians_setup")
    assert "Traceback" in log_file().read_text()
    assert str(log_file()) in party.notices()[0]


def test_dice_give_what_their_seed_gives_and_can_be_set_back():
    dice, plain, again = Dice(7), Random(7), Dice()
    assert [dice.random(), dice.choice(range(99))] == [plain.random(), plain.choice(range(99))]
    again.go_to(*dice.position)
    assert again.sample(range(999), 9) == dice.sample(range(999), 9)
