"""A party on pretend time, driven as a room would drive it."""

from concurrent.futures import Future
from dataclasses import fields, replace
from functools import cache
from importlib import import_module

import msgspec
import numpy as np

from loudlib._audio.samples import RATE
from loudlib._games import find_games, game_ids
from loudlib._games.clue.flags import Flags as ClueFlags
from loudlib._games.librarians.options import Flags as LibrariansFlags
from loudlib._games.night.setup import Flags as NightFlags
from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._lists.library import Library
from loudlib._party import commands
from loudlib._party.devices import Captions, NoMicrophone
from loudlib._party.options import Plan
from loudlib._party.party import Party
from loudlib._party.presses import Press
from loudlib._party.sentence_model import open_meanings
from loudlib._stored import saves
from loudlib._stored.store import Store
from loudlib._words.spelling import letter_of


@cache
def meanings():
    return open_meanings(fetch=False)


def all_commands():
    games = (import_module(f"loudlib._games.{id}.commands") for id in game_ids())
    values = (value for module in (commands, *games) for value in vars(module).values())
    return list(dict.fromkeys(value for value in values if isinstance(value, commands.Command)))


def load_save(path):
    return saves.load(path, (game.rules for game in find_games().values()))


class Engines:
    """Stands in for the engine switch. The other engine is `megabytes` away, and hears `hears`."""

    busy, fetch, failure, told = False, None, "", ""

    def __init__(self, megabytes=0, hears=()):
        self.current = self.wanted = "vosk"
        self.other = "whisper"
        self._megabytes, self._hears = megabytes, set(hears)

    def megabytes_for(self, engine):
        return self._megabytes

    def change_to(self, engine):
        self.other, self.current, self.wanted = self.current, engine, engine

    def try_again(self):
        pass

    def trial(self, clips, vocabulary):
        (result := Future()).set_result([self._hears] * len(clips))
        return result


class Evening(NoMicrophone):
    def __init__(
        self,
        game=None,
        folder=None,
        library=None,
        seed=1,
        lessons=False,
        overrides=(),
        phones=None,
        **asked,
    ):
        """`asked` holds the games' launch flags."""
        self.now = 0.0
        self.events = []
        self.vocabulary = Vocabulary()
        games = find_games()
        flags = tuple(
            kind(**{each.name: asked.pop(each.name) for each in fields(kind) if each.name in asked})
            for kind in (LibrariansFlags, ClueFlags, NightFlags)
        )
        self.store = Store(games.values(), folder)
        self.plan = Plan(library or Library(), seed, lessons, dict(overrides), flags=flags, **asked)
        announcer = Captions(lambda: self.now)
        self.party = Party(games, announcer, self, self.store, self.plan, self._note, phones=phones)
        self.party.listener.meanings = meanings()
        self.context = self.party.context
        self.party.go.open_evening(game)
        self.party.tick(0)

    def _note(self, event, at):
        self.events.append(msgspec.to_builtins(event))

    def listen_for(self, vocabulary):
        self.vocabulary = vocabulary

    @property
    def view(self):
        return self.party.view().for_page()

    @property
    def scene(self):
        return self.party.scene.name

    @property
    def question(self):
        return self.view["question"]

    @property
    def board(self):
        return self.view["board"]

    @property
    def lit(self):
        return "".join(ring["letter"] for ring in self.board["lit"])

    def of(self, kind, field=None):
        return [each[field] if field else each for each in self.events if each["type"] == kind]

    def wait(self, seconds, step=0.1):
        for _ in range(round(seconds / step)):
            self.now = round(self.now + step, 3)
            self.party.tick(self.now)

    def until(self, scene, patience=120):
        end = self.now + patience
        while self.scene != scene:
            assert self.now < end, f"still in {self.scene}, waiting for {scene}"
            self.wait(0.1)

    def type(self, *texts):
        for text in texts:
            self.party.type(text)
            self.wait(0.1)

    def press(self, command, after=0.5):
        """Once the room has had time to read the screen."""
        self.wait(after)
        self.party.press(Press(command))

    def say(self, *texts, late=0.3, **how):
        """Each takes 1.3 seconds in all, and reaches the game `late` after it ends."""
        for text in texts:
            start = self.now
            self.wait(0.5 + late)
            self.party.hear(Heard(text, start, start + 0.5, **how))
            self.wait(max(0, 0.8 - late))

    def breathe(self, *pieces):
        """One breath that the engine reports in pieces, each a text and whether it is listed."""
        start = self.now
        self.wait(0.5 * len(pieces) + 0.3)
        for n, (text, listed) in enumerate(pieces):
            at = start + 0.5 * n
            self.party.hear(Heard(text, at, at + 0.45, listed, alone=False))
        self.wait(0.5)

    def listen(self, engine, sound):
        """Speech that a real engine has to make out. Gives what it reported."""
        engine.flush()
        shift, reported = self.now - engine.settled, []
        for block in np.array_split(sound, max(1, len(sound) * 10 // RATE)):
            engine.listen_for(self.vocabulary)
            self.wait(len(block) / RATE, step=len(block) / RATE)
            for heard in engine.feed(block):
                reported.append(heard)
                self.party.hear(replace(heard, start=heard.start + shift, end=heard.end + shift))
            self.party.settle(engine.settled + shift)
        self.context.time.settled = None
        self.wait(0.1)
        return reported

    def start(self):
        """Say "ready" until the clock runs."""
        while self.scene not in ("new_round", "count_in", "playing"):
            self.say("ready")
        self.until("playing")

    def rule(self, *phrases):
        """Challenge, give a ruling and wait for it to apply."""
        self.say("challenge", *phrases)
        self.wait(2.6)

    def answer(self, ring=2):
        """An unused answer for one of the three lit letters."""
        used = set(self.of("accepted", "answer"))
        answers = self.plan.library.get(self.board["category"]).answers
        letter = self.lit[ring]
        return next(a.name for a in answers if letter_of(a.name) == letter and a.name not in used)

    def close(self):
        self.store.close()
