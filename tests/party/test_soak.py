"""Random commands at random moments. scripts/check/full_runs.py plays a thousand games of this."""

import json
import os
from random import Random

import pytest

from loudlib._hearing.engine import Heard
from loudlib._lists.library import Library
from loudlib._words.spelling import letter_of
from tests.evening import Evening, all_commands, load_save

GAMES = int(os.environ.get("LOUDLIB_SOAK_GAMES", "16"))
PHRASES = [each.phrase for each in all_commands()]
NOISE = ["", "um", "kazoo", "<b>", "é", "7", "the", "no way", "x" * 300, "a b c d e f g", "猫"]
# The way on from any scene, for a room that only talks.
ONWARD = [
    *["skip the check", "skip the lesson", "let it stand", "cancel ruling", "carry on playing"],
    *["three players", "ready", "loud librarians", "keep the words", "go back"],
    "number one",
]


@pytest.fixture(scope="module")
def library():
    return Library(dropped_in=False)


def good_word(evening, random):
    board = evening.board.get("play", evening.board)  # meddling may have led to a game night
    if "word" in board:
        return board["word"] or "um"
    category = evening.plan.library.categories.get(board["category"])
    names = [answer.name for answer in category.answers] if category else []
    lit = [ring["letter"] for ring in board.get("lit") or ()]
    return random.choice([n for n in names if letter_of(n) in lit] or ["lion", "cat", "dog", "hen"])


def meddle(evening, random):
    party, luck = evening.party, random.random()
    offered = [choice["phrase"] for choice in evening.view["choices"]]
    text = random.choice(random.choice([offered or NOISE, offered or NOISE, PHRASES, NOISE]))
    if text == "yes definitely" and "tonight" in evening.view.get("question", ""):
        return
    if luck < 0.02:
        party.deaf(evening.now - random.uniform(0, 2), "Unplugged.")
        evening.wait(random.randrange(4), step=0.5)
        party.listening("laptop", "whisper")
    elif luck < 0.3:
        party.type(text)
    else:
        start = evening.now - random.uniform(0, 2)
        flags = {name: random.random() < 0.8 for name in ("listed", "alone")}
        party.hear(Heard(text, start, start + 0.5, doubtful=random.random() < 0.1, **flags))


def go_on(evening, random):
    offered = [choice["phrase"] for choice in evening.view["choices"]]
    text = next((phrase for phrase in ONWARD if phrase in offered), "")
    if evening.scene == "playing":
        text = good_word(evening, random) if random.random() < 0.7 else ""
    elif evening.view.get("pending"):
        text = ""
    evening.party.hear(Heard(text, evening.now, evening.now, listed=bool(text)))


@pytest.mark.parametrize("seed", range(GAMES))
def test_no_meddling_breaks_a_game_or_leaves_the_voice_stuck(seed, home, library):
    random = Random(seed)
    short = {"turn_seconds": 20, "points_to_win": 3}
    game = ("librarians", "clue")[seed % 2]
    evening = Evening(game, home, library, seed, lessons=seed % 5 == 0, overrides=short)
    meddling = random.randrange(50, 400)
    for step in range(meddling + 3000):
        if evening.of("game_over"):
            break
        (meddle if step < meddling and random.random() < 0.6 else go_on)(evening, random)
        evening.wait(random.choice([0, 0.5, 1, 1.5, 4]), step=0.5)
        view = json.loads(json.dumps(evening.view))
        assert evening.scene == "playing" or not (view.get("board") or {}).get("clock", {}).get(
            "running"
        )
    assert evening.of("game_over"), evening.view
    evening.close()
    saved = load_save(max((home / "saves").iterdir()))
    assert (saved.damage, saved.record.game.over) == ("", True)
