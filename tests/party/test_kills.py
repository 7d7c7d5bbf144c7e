"""Killing the real program at random. scripts/check/full_runs.py does it a hundred times."""

import json
import os
import time
from random import Random

import msgspec
import pytest

from loudlib._lists.library import Library
from loudlib._words.spelling import letter_of
from tests.evening import load_save
from tests.program import Program

KILLS = int(os.environ.get("LOUDLIB_KILLS", "4"))
ANIMALS = [answer.name for answer in Library(dropped_in=False).get("animals").answers]
KEPT = {
    "librarians": ("teams", "tiles", "round", "team", "chain", "distance", "tokens", "words"),
    "clue": ("round", "decoder", "informants", "fiasco", "cards", "left"),
    "night": ("teams", "kind", "round", "team", "tally"),
}


@pytest.fixture
def launch(request):
    def start(*more):
        flags = ["--no-microphone", "--category=animals", "--seconds=8", "--points=99"]
        program = Program(*flags, "--players=8", *more)
        request.addfinalizer(program.kill)
        program.open_page()
        return program

    return start


def play_a_while(program, random):
    until = time.monotonic() + random.uniform(0.1, 8)
    while time.monotonic() < until:
        view = program.view
        board = view.get("board", {})
        if view["scene"] == "challenge":
            line = random.choice(["strike the word", "remove from play", "let it stand"])
        elif view["scene"] != "playing":
            line = "ready"
        elif random.random() < 0.04:
            line = "challenge"
        elif view["game"] == "night":
            lit = [ring["letter"] for ring in board["play"].get("lit") or ()]
            fair = [name for name in ANIMALS if not lit or letter_of(name) in lit]
            line = board["play"].get("word") or random.choice(fair)
        elif view["game"] == "clue":
            line = random.choice([board["word"] or "pass", "pass"])
        else:
            letter = random.choice(board["lit"])["letter"]
            line = random.choice([name for name in ANIMALS if letter_of(name) == letter])
        program.type(line)
        # Sometimes hardly at all, so that the kill lands while the move is being saved.
        time.sleep(max(0, min(random.uniform(0.15, 0.6), until - time.monotonic())))


def of_the_game(events):
    evening = ("said", "obeyed", "understood", "asked", "scene_began", "hearing_lost")
    return [{**event, "at": 0} for event in events if event["type"] not in evening]


@pytest.mark.parametrize("game", KEPT)
def test_the_next_launch_goes_on_from_where_the_game_was(game, home, launch):
    random, kills = Random(KILLS), 0
    program = launch("--game", game)
    while kills < KILLS // 2:
        with program:
            play_a_while(program, random)
        shown, told = program.view.get("board"), of_the_game(program.events)
        program = launch()
        if not shown or not program.view["saved"]:
            assert not shown or not told or told[-1]["type"] == "game_over"
            program.kill()
            program = launch("--game", game)
            continue
        kills += 1
        saved = load_save(max((home / "saves").glob("*.jsonl")))
        kept = of_the_game(json.loads(msgspec.json.encode([event for _, event in saved.events])))
        # A move is saved before it is told, so the save may be ahead by one move's events.
        ahead = next(n for n in range(5) if not told or kept[: len(kept) - n][-len(told) :] == told)
        program.type("carry on playing")
        board = program.until(lambda p=program: p.view.get("board"))
        if "clock" not in shown or "clock" not in board:
            continue
        assert not board["clock"]["running"]
        # The page may not have drawn a move that was made in the last moment.
        just_moved = ahead or saved.last - saved.events[-1][0] < 0.1
        same = all(board[name] == shown[name] for name in KEPT[game])
        assert same or just_moved
        if same:
            assert board["clock"]["left"] == pytest.approx(shown["clock"]["left"], abs=1)
