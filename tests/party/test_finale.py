"""The replay of the best shouts, and the evening's tally."""

import numpy as np

from loudlib._audio.samples import RATE
from loudlib._games.clue.deck import ClueWord
from loudlib._hearing.engine import Heard
from loudlib._lists.library import Library
from loudlib._party.lines import WHAT_NEXT
from tests.evening import Evening

LIBRARY = Library(dropped_in=False)


class Recorded(Evening):
    """Each shout is a tone of its own pitch, so that a clip shows which one it was."""

    def __init__(self, *arguments, **plan):
        self.shouts, self.played = {}, []
        super().__init__(*arguments, **plan)
        self.context.speech.play_clip = self.played.append

    sound = None

    def shout(self, word, level=0.1):
        pitch = 0.1 + len(self.shouts) / 100
        self.shouts[word] = np.sin(pitch * np.arange(RATE * 4 // 5), dtype=np.float32) * level
        self.sound = self.shouts[word]
        self.say(word)

    def clip(self, start, end):
        return self.sound

    def replayed(self):
        shown = {}
        for _ in range(80):
            self.wait(0.5)
            if shout := self.view["shout"]:
                shown[shout["label"]] = shout["word"]
        assert [id(self.shouts[word]) for word in shown.values()] == list(map(id, self.played))
        return shown


def librarians(folder=None, **overrides):
    overrides = {"points_to_win": 1, "turn_seconds": 30, **overrides}
    evening = Recorded("librarians", folder, LIBRARY, categories=("animals",), overrides=overrides)
    evening.start()
    evening.shout("lion", level=0.5)
    evening.shout("zebra", level=0.9)  # not lit
    evening.shout("salamander")
    evening.shout("kangaroo")
    evening.shout("bear", level=0.8)
    evening.rule("strike the word")
    evening.until("playing")
    evening.wait(evening.board["clock"]["left"] - 1)
    evening.shout("iguana")
    finish(evening)
    evening.played.clear()  # of the challenged word
    return evening


def finish(evening):
    evening.until("recap")
    evening.start()
    evening.wait(30, step=0.5)
    evening.until("finale")


def test_the_best_words_that_counted_are_played_back_with_their_text(home):
    evening = librarians(home)
    assert evening.replayed() == {
        "The loudest": "lion",
        "The longest word": "salamander",
        "On the buzzer": "iguana",
    }
    assert {path.suffix for path in home.rglob("*.*")} <= {".json", ".jsonl", ".lock", ".log", ""}


def test_the_room_is_told_what_it_can_do_next():
    evening = librarians()
    evening.replayed()
    assert evening.of("said", "text")[-1] == WHAT_NEXT.text


def test_the_option_turns_it_off():
    assert librarians(replay=False).replayed() == {}


def test_a_command_inside_a_clip_is_not_obeyed():
    evening = librarians()
    while not evening.played:
        evening.wait(0.1)
    start = evening.now
    evening.wait(1.5)
    evening.party.hear(Heard("play again", start + 0.4, start + 1.0))
    assert evening.scene == "finale"
    evening.wait(20)
    evening.say("play again")
    assert evening.scene != "finale"


def test_the_tally_runs_through_both_games_and_each_finale_has_its_own_shouts():
    words = "anchor pirate violin dragon castle rocket button carpet teacher mouse flour".split()
    clues = tuple(ClueWord(word, 2) for word in words)
    overrides = {"points_to_win": 1, "turn_seconds": 30}
    evening = Recorded(
        "clue",
        None,
        LIBRARY,
        words=clues,
        names=("Ada", "Bo", "Cy"),
        pile=3,
        categories=("animals",),
        overrides=overrides,
    )
    evening.start()
    while evening.scene != "finale":
        if evening.scene == "playing":
            word = evening.board["word"]
            evening.shout(word, level=0.1 if evening.shouts else 0.5)
        else:
            evening.type("ready")
    assert evening.replayed().keys() == {"The loudest", "The longest word"}
    evening.type("main menu", "loud librarians")
    for _ in range(2):
        evening.start()
        evening.type("lion")
        finish(evening)
        evening.played.clear()
        assert evening.replayed() == {}
        tally = {row["side"]: row["wins"] for row in evening.view["tally"]}
        evening.type("quit the game", "go back", "play again")
    assert tally == {"Team Gertrude": 2, "Team Wilfred": 0, "The players": 1}
    assert "Games tonight: Team Gertrude, 2. Team Wilfred, 0." in evening.of("said", "text")
