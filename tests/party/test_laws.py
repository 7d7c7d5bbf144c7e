"""Laws of play that come from the rulebooks and common sense, against anything a room may do.

LOUDLIB_LAWS names the only ones to check, and LOUDLIB_LAW_GAMES how many games to try.
"""

import atexit
import os
import re
import shutil
import tempfile
from functools import cache
from itertools import count
from pathlib import Path

import msgspec
import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from loudlib._games.clue.deck import ClueWord
from loudlib._games.night.kind import all_kinds
from loudlib._lists.library import Library
from loudlib._party.view import ANNOUNCER, Viewer
from loudlib._words.spelling import letter_of
from tests.evening import Evening

LAWS = os.environ.get("LOUDLIB_LAWS", "undo preview tokens clock revealed shown secret resume")
SETTINGS = settings(
    max_examples=int(os.environ.get("LOUDLIB_LAW_GAMES", "6")),
    stateful_step_count=25,
    suppress_health_check=list(HealthCheck),
    phases=[Phase.generate],
)
OF_THE_EVENING = ("said", "obeyed", "scene_began", "clock_started", "clock_stopped")


LISTS = ("ants", "bees", "cats", "dogs", "eels", "fowl")
ANSWERS = [f"{letter}{end}" for letter in "abcdefghijklmnoprstw" for end in ("ozz", "uzk")]


@cache
def library():
    """Short lists, which are quick and in which nothing is a near miss."""
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    for name in LISTS:
        (folder / f"{name}.txt").write_text("\n".join(ANSWERS))
    return Library(sorted(folder.iterdir()), dropped_in=False)


def holds(law, truth, *evidence):
    assert truth or law not in LAWS, (law, *evidence)


class Room(RuleBasedStateMachine):
    length = 30
    rulings = ()

    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.evening = None

    @initialize(seed=st.integers(0, 50))
    def begin(self, seed):
        self.evening = self.open(self.game, self.folder / "data", seed)
        self.play_on()

    def scene(self):
        return self.evening.scene

    def offers(self, command):
        return any(choice["command"] == command for choice in self.evening.view["choices"])

    def press(self, command):
        self.wait(0.6)
        self.evening.press(command, after=0)
        self.watch()

    def wait(self, seconds):
        for _ in range(max(1, round(seconds / 0.6))):
            self.evening.wait(0.6, step=0.6)
            self.watch()

    def wait_while(self, waiting):
        for _ in range(40):
            if waiting():
                self.wait(0.6)

    def say(self, text, **how):
        self.evening.say(text, **how)
        self.watch()

    def pending(self):
        return self.evening.view.get("pending")

    def to_the_clock(self):
        """As far as the turn can go on."""
        for command in ("stand", "carry_on"):
            if self.offers(command) and self.scene() != "menu":
                self.press(command)
        self.wait_while(lambda: self.pending() or self.scene() == "count_in")

    @rule()
    def play_on(self):
        self.to_the_clock()
        for _ in range(4):
            if self.scene() not in ("playing", "finale"):
                self.press("ready")
                self.to_the_clock()

    @rule(seconds=st.sampled_from([1, 4, 16, 31]))
    def dawdle(self, seconds):
        self.wait(seconds)

    @rule(command=st.sampled_from(["pause", "award", "pass_the_card", "move_on", "ready"]))
    def press_twice(self, command):
        before = len(self.evening.of("obeyed"))
        self.press(command)
        self.evening.press(command, after=0)
        self.watch()
        assert len(self.evening.of("obeyed")) <= before + 1

    @rule(
        row=st.sampled_from([0, 0, 0, 1, 2, 3]),
        which=st.integers(0, 2),
        refusals=st.integers(-2, 2),
    )
    def challenge(self, row, which, refusals):
        """With no `row` the ruling goes to the highlighted one. Negative `refusals` let it stay."""
        if refusals % 2:  # so that there is often something to rule on
            self.score()
        self.press("challenge")
        if self.scene() != "challenge":
            return
        self.press(f"number_{row}")
        before = self.evening.view
        self.press(self.rulings[which])
        if not (pending := self.pending()):
            self.press("cancel")
            return self.to_the_clock()
        holds("preview", self.highlighted(self.evening.view) == self.highlighted(before), pending)
        told = len(self.evening.events)
        self.wait_while(self.pending)
        if self.scene() == "finale":
            return
        back = re.search(r"(\d+) seconds? back", pending["outcome"])
        gained = self.challenge_gain(before["board"])
        holds("preview", round(gained) == (int(back[1]) if back else 0), pending, gained)
        self.check_preview(pending, self.highlighted(before), self.evening.events[told:])
        if refusals >= 0:
            self.refuse_and_undo(refusals, before["board"])
        self.to_the_clock()

    def challenge_gain(self, before):
        return self.evening.board["clock"]["left"] - before["clock"]["left"]

    def refuse_and_undo(self, refusals, before):
        for _ in range(refusals):
            self.to_the_clock()
            if self.scene() == "playing":
                self.refusal(before)
        self.press("challenge")
        if self.offers("undo"):
            self.press("undo")
            holds("undo", self.standing(self.evening.board) == self.standing(before), before)

    def highlighted(self, view):
        return next(row for row in view["disputes"] if row["selected"])

    @rule()
    def restart(self):
        if self.scene() == "finale":
            return
        before, could_undo = self.evening.board, self.offers("undo")
        self.evening.close()
        self.evening = self.open(None, self.folder / "data", seed=99)
        self.press("carry_on")
        if "clock" in before:
            holds("resume", self.standing(self.evening.board) == self.standing(before), before)
            self.press("challenge")
            holds("resume", self.offers("undo") or not could_undo)

    @invariant()
    def watch(self):
        board = self.evening and self.evening.view.get("board")
        if board and "clock" in board:
            holds("clock", board["clock"]["left"] <= self.length, board["clock"])
            self.check(board)

    def teardown(self):
        if self.evening and self.scene() != "finale" and "resume" in LAWS:
            self.press("pause")
            copy = shutil.copytree(self.folder / "data", self.folder / "copy")
            resumed = self.open(None, copy, seed=98)
            resumed.press("carry_on")
            holds("resume", self.future(resumed) == self.future(self.evening))
        shutil.rmtree(self.folder)

    def future(self, evening):
        """What happens in the next few turns, if nobody says a word."""
        told = len(evening.events)
        for _ in range(12):
            for command in ("stand", "carry_on", "ready"):
                evening.press(command)
                evening.wait(4, step=2)
        evening.close()
        events = [each for each in evening.events[told:] if each["type"] not in OF_THE_EVENING]
        return [each for each in events if each["type"].endswith(("began", "scored"))][:3]


class Librarians(Room):
    game = "librarians"
    rulings = ("strike", "remove", "count")

    def open(self, game, folder, seed):
        overrides = {"turn_seconds": self.length}
        return Evening(game, folder, library(), seed, overrides=overrides, categories=LISTS)

    @rule(words=st.lists(st.tuples(st.integers(1, 5), st.sampled_from("ffffud")), max_size=4))
    def shout(self, words):
        """So many spaces ahead; and fair, unlisted or doubtful."""
        for ahead, kind in words:
            if self.scene() == "playing":
                board = self.evening.board
                letter = board["track"][(board["chain"] + ahead) % 20].lower()
                ending = "ingbat" if kind == "u" else ("ozz", "uzk")[len(board["words"]) % 2]
                if kind == "u":
                    self.evening.type(letter + ending)
                else:
                    self.say(letter + ending, doubtful=kind == "d")

    def score(self):
        self.shout([(3, "f")])

    def refusal(self, before):
        """A word that was fair before the ruling, if it is not now."""
        letter = before["track"][(before["chain"] + 3) % 20]
        self.evening.type("qqq" if letter in self.evening.lit else f"{letter.lower()}uzk")

    def standing(self, board):
        return board["chain"], board["distance"], board["tokens"]

    def turn(self):
        return self.evening.party.scene.keeper.game.turn

    def check_preview(self, pending, row, events):
        holds("preview", self.evening.board["chain"] == pending["preview"]["chain"], pending)
        ruled = next(each for each in events if each["type"] in ("struck", "removed", "accepted"))
        holds("preview", ruled["said"] == row["text"], ruled, row)

    def check(self, board):
        track = board["track"]
        landings = {
            next(n for n in range(word.chain + 1, 999) if track[n % 20] == letter_of(word.said))
            for word in self.turn().counted
        }
        on_tiles = sum(track[n % 20] in board["tiles"] for n in landings)
        holds("tokens", board["tokens"] == min(6, on_tiles), board)


class Clue(Room):
    game = "clue"
    length = 90
    rulings = ("strike", "award", "replace")
    # Some are in the announcer's own lines.
    words = (
        *("screen", "ten seconds", "one minute", "clock", "left", "number", "back", "time"),
        *("anchor", "pirate", "violin", "dragon", "castle", "rocket", "walrus", "teapot", "cactus"),
    )

    def __init__(self):
        super().__init__()
        self.shown, self.revealed, self.read = set(), set(), (None, 0)

    def open(self, game, folder, seed):
        words = tuple(ClueWord(word, 2) for word in self.words)
        names = ("Ada", "Grace", "Alan")
        return Evening(game, folder, library(), seed, words=words, names=names, pile=3)

    @rule(guesses=st.lists(st.booleans(), max_size=2))
    def guess(self, guesses):
        for doubtful in guesses:
            if self.scene() == "playing" and (word := self.evening.board["word"]):
                self.say(word, doubtful=doubtful)

    def score(self):
        self.guess([False])

    def refusal(self, before):
        self.say(self.evening.board["word"] or "um", doubtful=True)
        self.wait(4)

    def standing(self, board):
        return board["cards"], board["left"], board["fiasco"]

    def check_preview(self, pending, row, events):
        if not pending["outcome"].startswith("Number "):
            holds("preview", pending["outcome"].lower().startswith(row["text"].lower()), row)
            return
        number = int(pending["outcome"].split()[1])
        holds("preview", all(each.get("card", number) == number for each in events), events)
        holds("preview", number == row["number"] or not row["text"].startswith("Card"), row)

    def check(self, board):
        evening, game = self.evening, self.evening.party.scene.keeper.game
        over = game.round.over(evening.context.time.now)
        secrets = [] if over else [game.round.cards[index].word for index in game.round.pile]
        first = self.read[1] if self.read[0] is evening else 0
        news, self.read = evening.events[first:], (evening, len(evening.events))
        for won in (each["answer"] for each in news if each["type"] == "accepted"):
            holds("shown", won in self.shown, won)
        self.shown.add(board["word"])
        holds("revealed", board["word"] not in self.revealed, board["word"])
        self.revealed.update(evening.view.get("summary", {}).get("missed", ()))
        briefed = [n for n, each in enumerate(news) if each.get("scene") == "briefing"]
        news = news[max(briefed, default=0) :]  # nothing had been dealt before that
        said = " ".join(each["text"].lower() for each in news if each["type"] == "said")
        holds("secret", not any(re.search(rf"\b{word}\b", said) for word in secrets), said, secrets)
        for viewer in (ANNOUNCER, Viewer("seat", game.decoder)):
            told = msgspec.json.encode(evening.party.view(viewer).body).decode()
            holds("secret", not any(f':"{word}"' in told for word in secrets), told)


class Night(Room):
    game = "night"
    length = 90
    rulings = ("strike", "remove", "count")

    @initialize(seed=st.integers(0, 50))
    def begin(self, seed):
        self.evening = self.open(None, self.folder / "data", seed)
        kinds = list(all_kinds().values())
        self.evening.type("game night", "ninety minutes", "ready")
        self.evening.type(kinds[seed % len(kinds)].title, "yes")
        self.play_on()

    def open(self, game, folder, seed):
        return Evening(game, folder, library(), seed, categories=LISTS)

    @rule(kinds=st.lists(st.sampled_from("ffffud"), max_size=4))
    def shout(self, kinds):
        """Fair, unlisted or doubtful."""
        for kind in kinds:
            if self.scene() == "playing":
                play = self.evening.board["play"]
                lit = [ring["letter"].lower() for ring in play.get("lit", ())]
                used = self.evening.of("accepted", "answer")
                fair = (w for w in ANSWERS if w not in used and (not lit or w[0] in lit))
                word = play.get("word") or next(fair, "um")
                self.say(word[0] + "ingbat" if kind == "u" else word, doubtful=kind == "d")

    def score(self):
        self.shout("f")

    def refusal(self, before):
        self.evening.type("qqq")

    def standing(self, board):
        return board["tally"], board["team"], board["teams"]

    def challenge_gain(self, before):
        """A duel's ruling may put the other team on the clock."""
        board = self.evening.board
        if "banks" not in (board["extra"] or ()):
            return super().challenge_gain(before)
        then, now = (
            {each["team"]: each["clock"]["left"], 1 - each["team"]: each["extra"]["waiting"]}
            for each in (before, board)
        )
        holds("clock", all(now[n] <= board["extra"]["banks"][n] for n in (0, 1)), board)
        return max(now[n] - then[n] for n in (0, 1))

    def check_preview(self, pending, row, events):
        if "to answer" in pending["outcome"]:
            board = self.evening.board
            holds("preview", board["teams"][board["team"]]["name"] in pending["outcome"], pending)

    def check(self, board):
        holds("tokens", min(board["tally"]) >= 0, board)


TestLibrarians, TestClue, TestNight = Librarians.TestCase, Clue.TestCase, Night.TestCase
TestLibrarians.settings = TestClue.settings = TestNight.settings = SETTINGS

# A way to break each law that chance may take long to find.
HARD_CASES = {
    "undo": (Librarians, [("challenge", 0, 0, 1)]),
    "preview": (Clue, [("guess", [False]), ("dawdle", 16), ("challenge", 0, 2, -2)]),
    "tokens": (Librarians, [("shout", [(3, "u"), (3, "f")]), ("challenge", 1, 2, -2)]),
    "clock": (Clue, [("dawdle", 6), ("press", "award"), ("challenge", 1, 2, -2)]),
    "revealed": (Clue, [("guess", [False] * 2), ("dawdle", 9), ("challenge", 0, 0, 0)]),
    "shown": (Clue, [("dawdle", 95), ("challenge", 1, 1, -2), ("challenge", 2, 1, -2)]),
    "secret": (Clue, [("dawdle", 85)]),
    "resume": (Librarians, [("challenge", 0, 0, -1), ("restart",)]),
}


def has_a_tile_on_k(seed):
    evening = Evening("librarians", None, library(), seed, categories=LISTS)
    evening.type("ready")
    return evening.board["tiles"] == "K"


@pytest.mark.parametrize("law", HARD_CASES)
def test_a_hard_case(law):
    kind, steps = HARD_CASES[law]
    room = kind()
    room.begin(seed=next(filter(has_a_tile_on_k, count())))
    for name, *arguments in steps:
        getattr(room, name)(*arguments)
    room.to_the_clock()
    room.watch()
    room.teardown()
