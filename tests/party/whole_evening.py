"""A whole evening, in which the room may do anything, and the laws that hold throughout.

It knows no game: it presses what is on offer, lets each game's demo players take the turns, and
reads secrets from `Rules.secrets`. A game that is added to the menu is covered as it stands.
"""

import json
import re
import shutil
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from random import Random
from unittest.mock import patch

import msgspec
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from loudlib._games import find_games
from loudlib._games.clue.deck import ClueWord
from loudlib._lists.library import Library
from loudlib._party.commands import CHALLENGE
from loudlib._party.scorekeeper import Scorekeeper
from loudlib._phones.messages import Step
from loudlib._words.roots import relatives
from tests.evening import load_save
from tests.full_disk import FullDisk
from tests.phone_evening import PhoneEvening

NAMES = ("Ada", "Grace", "Alan", "Edsger")
SLUR = "spastic"
REPLIES = ("yes", "no", "ok", "undo", "that is correct")
TYPED = (*NAMES, *REPLIES, SLUR, f"the {SLUR}s", "12", "30 seconds", "<b>", "x" * 200, "ñ\0")
TALK = (
    "has anybody seen where I left my glasses",
    "my sister is moving to Leeds in the spring",
    "these crisps have gone a bit soft",
    "we had to wait an hour for the bus on Sunday",
    "that was quite a challenging week at work",
    "the dog ate half of the birthday cake",
)
# The first are in her own lines, or on the phones.
SECRETS = """laptop library team clue screen room rule clock word seat phone letter bomb shelf
    anchor pirate violin dragon castle rocket walrus teapot cactus ladder mirror pillow""".split()
_STEP = 0.6
_ANY = st.integers(0, 59)


@cache
def _library():
    return Library(dropped_in=False)


class Broken(AssertionError):
    """Its first argument names the law."""


def holds(law, truth, *evidence):
    if not truth:
        raise Broken(law, *evidence)


def _is_in(word, text):
    return re.search(rf"\b{re.escape(word)}\b", text, re.IGNORECASE)


def _texts(part):
    """The values in a view, without their fields' names."""
    if isinstance(part, dict | list | tuple):
        values = part.values() if isinstance(part, dict) else part
        return [text for value in values for text in _texts(value)]
    return [part] if isinstance(part, str) else []


class WholeEvening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home, self._exit = Path(tempfile.mkdtemp()), ExitStack()
        self._exit.callback(shutil.rmtree, self.home)
        self.disk = self._exit.enter_context(FullDisk(self.home))
        self.evening, self.definitions = None, find_games()
        self.games = {}  # by id, each as it was last played
        self.opened = []  # the ids of those taken up since the launch, the latest last
        self.read = {}  # who was to guess each word that the room has seen
        begin = Scorekeeper.__init__

        def note(keeper, context, saved):
            self.games[saved.header.id] = saved
            self.opened.append(saved.header.id)
            begin(keeper, context, saved)

        self._exit.enter_context(patch.object(Scorekeeper, "__init__", note))

    def teardown(self):
        if self.evening:  # Windows deletes no file that is open.
            self.disk.full = False
            self.evening.close()
        self._exit.close()

    @initialize(seed=st.integers(0, 999), game=_ANY)
    def begin(self, seed, game):
        self.random = Random(seed)
        self.launch()
        for name in NAMES[:3]:
            self.join(name)
        self.choose_game(game)

    def launch(self, words=SECRETS):
        self.opened, self.secrets, self.told = [], set(), 0
        self.owners = defaultdict(set)  # the guests that each phone has belonged to
        self.bots = {id: g.bots(_library(), self.random) for id, g in self.definitions.items()}
        self.evening = PhoneEvening(
            folder=self.home,
            library=_library(),
            seed=self.random.randrange(999),
            overrides={"points_to_win": 1, "turn_seconds": 5},
            categories=("animals", "fruits"),
            words=tuple(ClueWord(word, 2) for word in words),
            pile=1,
            seconds=8,
        )
        self.evening.service.start()

    # What the room does

    def wait(self, seconds=_STEP):
        for _ in range(max(1, round(seconds / _STEP))):
            self.watch()
            self.evening.wait(_STEP, step=_STEP)
        self.watch()
        if self.evening.party.go.closed:
            self.restart()

    def type(self, *texts):
        for text in texts:
            self.evening.party.type(text)
            self.wait()

    @rule(which=_ANY, twice=st.booleans())
    def press(self, which, twice):
        if choices := self.evening.view["choices"]:
            before = len(self.evening.of("obeyed"))
            self.evening.press(choices[which % len(choices)]["command"], after=0)
            self.watch()
            if twice and (choices := self.evening.view["choices"]):
                self.evening.press(choices[which % len(choices)]["command"], after=0.1)
                obeyed = self.evening.of("obeyed", "command")[before:]
                holds("press", len(set(obeyed)) <= 1, obeyed)
        self.wait()

    @rule(text=st.sampled_from(TYPED))
    def type_anything(self, text):
        self.type(text)

    @rule(cues=st.sampled_from([4, 12, 40]))
    def play(self, cues):
        for _ in range(cues):
            frame = self.evening.party.view()
            if not (bots := self.bots.get(frame.game)) or frame.scene == "finale":
                break
            cue = next(iter(bots.next_cues(msgspec.structs.replace(frame, caption=""))), None)
            self.type(getattr(cue.say, "phrase", cue.say)) if cue else self.wait(2 * _STEP)

    @rule()
    def insist_after_the_buzzer(self):
        """Each of a turn's commands that outlasts it is given again and again."""
        for _ in range(20):
            self.play(int(self.evening.scene != "playing"))
        during = self.phrases() * (self.evening.scene == "playing")
        for _ in range(200):
            if self.evening.scene == "playing":
                self.wait()
        late = [each for each in self.phrases() if each in during]
        for phrase in sorted(late, key=CHALLENGE.phrase.__eq__):  # which leaves the screen
            self.type(*[phrase] * 3)

    def phrases(self):
        return [each["phrase"] for each in self.evening.view["choices"]]

    @rule()
    def insist_in_every_game(self):
        """Few evenings are tried, and chance alone would seldom bring each game to its buzzer."""
        for which in range(len(self.definitions)):
            self.choose_game(which)
            self.insist_after_the_buzzer()

    def to_the_menu(self):
        for text in ("go back", "let it stand", "pause the game", "main menu", "yes") * 2:
            if self.evening.scene != "menu":
                self.type(text)

    @rule(which=_ANY)
    def choose_game(self, which):
        self.to_the_menu()
        games = list(self.definitions.values())
        self.type(games[which % len(games)].command.phrase)
        self.play(12)

    @rule(which=_ANY)
    def ask_for_one_round(self, which):
        self.to_the_menu()
        rounds = [c for c in self.evening.view["choices"] if c["command"].startswith("round_")]
        self.type(*(each["phrase"] for each in rounds[which % max(1, len(rounds)) :][:1]))
        self.play(12)

    @rule(further=st.integers(0, 2))
    def resume(self, further):
        self.to_the_menu()
        self.type(*["another saved game"] * further, "carry on playing")

    @rule(asked=st.sampled_from(["teach us", "show the options", "say that again", "add a phone"]))
    def ask(self, asked):
        self.type("pause the game", asked)
        self.wait(12 if asked == "teach us" else 1)

    @rule(names=st.permutations(NAMES))
    def rename(self, names):
        asking = [c["phrase"] for c in self.evening.view["choices"] if "name" in c["command"]]
        self.type(*asking[:1] or ("pause the game", "show the options", "name the teams"))
        for name in names:
            self.type(*[name] * (self.evening.scene == "naming"))

    @rule(
        name=st.sampled_from(NAMES),
        asked=st.sampled_from(["swap {}", "{} has left", "{}'s here", "shuffle the teams"]),
    )
    def move_a_guest(self, name, asked):
        self.type("pause the game", asked.format(name))
        self.type(*["yes"] * bool(self.evening.question))
        self.type(*["carry on playing"] * (self.evening.scene == "paused"))
        self.wait(5)

    @rule(which=_ANY, undo=st.booleans())
    def challenge(self, which, undo):
        self.type("challenge")
        if rulings := self.evening.view.get("rulings"):
            self.type(rulings[which % len(rulings)]["phrase"])
            self.wait(6)
            self.type(*["undo the ruling"] * undo)

    @rule(name=st.sampled_from((*NAMES, "", SLUR)))
    def join(self, name):
        if self.evening.service.invitation and len(self.evening.service.joined) < 6:
            self.evening.join(name)
            self.wait()

    @rule(
        phone=_ANY, which=_ANY, what=st.sampled_from(["places", "buttons", "name", "sleep", "wake"])
    )
    def use_a_phone(self, phone, which, what):
        evening = self.evening
        if not (joined := list(evening.service.joined)):
            return
        number = joined[phone % len(joined)]
        if what in ("sleep", "wake"):
            evening.set_step(number, Step.GONE if what == "sleep" else Step.HEARD)
        elif what == "name":
            evening.tap(number, "name", NAMES[which % len(NAMES)])
        elif offered := evening.screen(number)[what]:
            kind = "place" if what == "places" else "pressed"
            evening.tap(number, kind, offered[which % len(offered)]["id"])
        self.wait()

    @rule(name=st.sampled_from(NAMES), which=_ANY, same=st.booleans())
    def correct_a_typo(self, name, which, same):
        """A phone joins under a wrong name and takes a place, and then gives the right one."""
        evening, guests = self.evening, self.evening.context.guests
        if not evening.service.invitation or len(evening.service.joined) >= 6:
            return
        number = evening.join(typo := f"{name}x")
        if places := evening.screen(number)["places"]:
            evening.tap(number, "place", places[which % len(places)]["id"])
        self.wait()
        evening.tap(number, "name", name)
        while evening.screen(number)["places"][:1] == [{"id": "same", "text": "Yes, that is me"}]:
            asked = evening.screen(number)["question"]
            evening.tap(number, "place", "same" if same or typo in asked else "another")
        holds("ghost", guests.called(typo) is None, guests.known_names)
        self.wait()

    @rule(full=st.booleans())
    def fill_the_disk(self, full):
        self.disk.full = full

    @rule(sentence=st.sampled_from(TALK))
    def talk(self, sentence):
        evening = self.evening
        if evening.party.scene.expects == "a name":
            return
        before, told = self.stored(), len(evening.events)
        evening.say(sentence, listed=False)
        done = [each for each in evening.events[told:] if each["type"] in ("obeyed", "accepted")]
        rival = evening.view.get("board", {}) and evening.board.get("simulated")
        holds("talk", (rival or not done) and self.stored()[0] == before[0], sentence, done)
        self.wait()

    @rule()
    def restart(self):
        self.disk.full = False
        before = self.stored()
        self.evening.close()
        played = {id: game for id, game in self.games.items() if game.record.moves}
        files = sorted(self.home.rglob("*.jsonl"), key=lambda path: path.name)
        found = {game.header.id: game for game in map(load_save, files)}
        for id, game in played.items():
            holds("kept", id in found and found[id].record.game == game.record.game, game.header)
        away = len(list(self.home.glob("saves/put-away/*")))
        self.launch()
        self.watch()
        holds("kept", self.stored() == before, before, self.stored())
        unfinished = sum(not game.over for game in played.values())
        holds("kept", self.evening.store.saves.count + away == unfinished, unfinished)

    # The laws

    def stored(self):
        store = self.evening.store
        kept = (store.settings, store.tonight.guests), store.tonight.results, store.history.records
        return json.loads(msgspec.json.encode(kept))

    def watch(self):
        evening = self.evening
        news, self.told = evening.events[self.told :], len(evening.events)
        view = evening.view
        screens = {
            n: evening.screen(n) for n in evening.service.joined if n in evening.service.sent
        }
        holds("decent", SLUR not in f"{news} {view} {screens} {self.stored()}".lower(), view)
        before, self.secrets = self.secrets, set(self.hidden())
        self.keep_secrets(before & self.secrets, news, screens)
        self.deal_nothing_known(view)
        called = {guest.name.lower() for guest in evening.context.guests.here}
        holds("names", called.isdisjoint(REPLIES), called)
        named = [guest.name.lower() for guest in evening.context.guests.here if guest.name]
        holds("names", len(named) == len(set(named)), named)
        finished = sum(game.over for game in self.games.values())
        wins = sum(side.wins for side in evening.context.guests.tally(()))
        holds("tally", wins == finished, wins, finished)

    def hidden(self):
        """Each word with its game and guesser. One that was dealt again is the later game's."""
        dealt_since = ""
        for id in dict.fromkeys(reversed(self.opened)):
            game = self.games[id]
            for each in game.secrets():
                if not _is_in(each.names[0], dealt_since):
                    yield each.names[0], id, each.guesser
            dealt_since += str(game.header.setup)

    def keep_secrets(self, secrets, news, screens):
        guests, holders = self.evening.context.guests, self.evening.context.phones.holders
        for number, holder in holders.items():
            self.owners[number].update([holder.guest.id] if holder.guest else [])
        said = " ".join(each["text"] for each in news if each["type"] == "said")
        for word, id, guesser in secrets:
            holds("secret", not _is_in(word, said), word, said)
            seats = self.games[id].header.guests
            guest = guests.get(seats[guesser]) if seats and guesser is not None else None
            for number, screen in screens.items():
                hers = guesser is None or guest in map(guests.get, self.owners[number])
                shown = _texts({**screen, "scene": "", "game": ""})
                telling = {word, *relatives(word)}
                holds("secret", not hers or telling.isdisjoint(shown), word, screen)

    def deal_nothing_known(self, view):
        on_show = _texts(view.get("board")) if view["scene"] == "playing" else ()
        for word, id, guesser in self.secrets:
            holds("secret", self.read.get((id, word), guesser) == guesser, word)
            if word in on_show and id == self.opened[-1] and guesser is not None:
                self.read[id, word] = guesser
