"""Kills and a full disk, against the party and its real files, on pretend time.

python tests/party/abuse.py kills COUNT FOLDER
python tests/party/abuse.py fills COUNT FOLDER   # on a small file system of its own
"""

import json
import os
import signal
import sys
import time
from collections import Counter
from contextlib import suppress
from itertools import count, cycle
from pathlib import Path
from random import Random

import msgspec

from loudlib._lists.library import Library
from tests.evening import Evening, load_save
from tests.phone_evening import PhoneEvening

LIBRARY = Library(dropped_in=False)
# Scenes off the usual way, with what is said to get there.
DETOURS = {
    "picking": ["pick a category"],
    "naming": ["make up a category"],
    "shelf": ["show my lists"],
    "lesson": ["teach us"],
    "joining": ["add a phone"],
    "goodbye": ["quit the game", "yes definitely"],
}
USUAL = (
    *("menu", "librarians_setup", "new_round", "count_in", "playing", "paused", "challenge"),
    *("recap", "finale", "keep_words", "clue_setup", "briefing", "options"),
)
SCENES = (*USUAL, *DETOURS, "sound_check", "how_many", "dropped_list")
KILLS_A_FOLDER = len(SCENES)


def open_evening(folder, seed, aim=""):
    asked = {"categories": ("shapes",), "names": ("Ada", "Grace", "Alan"), "pile": 1}
    short = {"turn_seconds": 6, "points_to_win": 1}
    if aim == "how_many":
        del asked["names"]
    evening = PhoneEvening(None, folder, LIBRARY, seed, aim == "sound_check", short, **asked)
    if aim == "how_many":
        evening.context.guests.seat([])
    return evening


def act(evening, random):
    """One thing that a room might do next. It always goes on with a saved game."""
    view, luck = evening.view, random.random()
    scene, game = view["scene"], view["game"]
    if scene == "menu":
        games = ["loud librarians", "shout the clue", "show the options"]
        text = "carry on playing" if view["saved"] else random.choice(games)
    elif scene == "playing" and luck < 0.3:
        text = "challenge" if luck < 0.2 else "pause the game"
    elif scene == "playing" and game == "librarians":
        text = evening.lit[2] + "".join(random.choices("qxz", k=9))
    elif scene == "playing":
        text = view["board"]["word"] or ""
    elif scene == "challenge":
        offered = any(ruling["command"] == "count" for ruling in view["rulings"])
        text = "" if view["pending"] else "count the answer" if offered else "let it stand"
    else:
        special = {"finale": "main menu", "keep_words": "keep the words", "count_in": ""}
        special["options"] = "change the volume" if luck < 0.5 else "go back"
        text = special.get(scene, "ready")
    evening.party.type(text)
    evening.wait(1, step=1)


def of_the_game(events):
    return [
        each
        for each in events
        if each["type"] not in ("said", "obeyed", "asked", "understood", "scene_began")
    ]


def saved_events(folder):
    saves = map(load_save, sorted((folder / "saves").glob("*.jsonl")))
    return json.loads(msgspec.json.encode([e for saved in saves for _, e in saved.events]))


def assert_counted_words_were_kept(evening, events, random):
    while evening.scene != "menu" or evening.view["saved"]:
        act(evening, random)
    evening.close()
    counted = {each["said"] for each in events if each.get("reason") == "counted by the room"}
    assert counted <= set(evening.store.house_rulings("shapes")), counted


def turn_off_towards(evening, aim):
    offered = [choice["phrase"] for choice in evening.view["choices"]]
    if aim == "dropped_list" and evening.party.scene.list_player():
        evening.party.drop("cats.txt", b"tabby\ntom")
    elif aim in DETOURS and DETOURS[aim][0] in offered:
        evening.type(*DETOURS[aim])


def play_until_killed(folder, seed, aim, pipe):
    def note(evening, event, at):
        os.write(pipe, msgspec.json.encode(event) + b"\n")

    Evening._note = note
    evening, random = open_evening(folder, seed, aim), Random(seed)
    for _ in range(2000):
        if random.random() < 0.3:
            turn_off_towards(evening, aim)
        if evening.scene == aim and aim not in USUAL:
            time.sleep(60)
        act(evening, random)
        time.sleep(0.001)  # so that the kill lands in the scene that it was aimed at


def kill_once(folder, seed, scene):
    """The events that were told before the kill."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            play_until_killed(folder, seed, scene, writing)
        finally:
            os._exit(1)
    os.close(writing)
    told = []
    with os.fdopen(reading, "rb") as lines:
        for line in lines:
            told.append(json.loads(line))
            if told[-1].get("scene") == scene:
                time.sleep(Random(seed).uniform(0, 0.002))
                break
        os.kill(child, signal.SIGKILL)
        told += map(json.loads, lines)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL, told[-5:]
    return told


def kills(total, root):
    open_evening(None, 0).start()  # so that no child has to read the lists
    landed, kept = Counter(), []
    for kill, scene in zip(range(total), cycle(SCENES)):
        folder = root / str(kill // KILLS_A_FOLDER)
        told = kill_once(folder, kill, scene)
        landed[[each["scene"] for each in told if each["type"] == "scene_began"][-1]] += 1
        expected, kept = kept + of_the_game(told), saved_events(folder)
        # A move is saved before it is told, so the save may be a little ahead.
        assert kept[: len(expected)] == expected, (kill, scene)
        if (kill + 1) % KILLS_A_FOLDER == 0 or kill + 1 == total:
            evening = open_evening(folder, kill)
            assert evening.store.problems == []
            assert_counted_words_were_kept(evening, kept, Random(kill))
            kept = []
    return dict(landed)


def fills(total, root):
    folder, ballast, warned = root / "data", root / "ballast", 0
    evening, random = open_evening(folder, 0), Random(0)

    def warning():
        return any("Not saved yet" in notice for notice in evening.view["notices"])

    def is_saved():
        volume = evening.store.settings["volume"]
        with suppress(FileNotFoundError):
            volume = json.loads((folder / "settings.json").read_bytes())["volume"]
        told = json.loads(json.dumps(of_the_game(evening.events)))
        return saved_events(folder) == told and volume == evening.store.settings["volume"]

    for _ in range(total):
        with suppress(OSError), ballast.open("wb", buffering=0) as file:
            while True:
                file.write(bytes(1 << 16))
        for step in count():
            act(evening, random)
            if warning() and step > 8:
                break
        warned += 1
        ballast.unlink()
        evening.wait(2, step=1)
        assert not warning()
    assert is_saved()
    assert_counted_words_were_kept(evening, evening.events, random)
    return {"warned": warned, "events": len(of_the_game(evening.events))}


if __name__ == "__main__":
    run = {"kills": kills, "fills": fills}[sys.argv[1]]
    print(json.dumps(run(int(sys.argv[2]), Path(sys.argv[3]))))
