"""A game night on pretend time, played by the demo's players."""

from functools import cache
from random import Random

from loudlib._games import find_games
from loudlib._lists.library import Library
from tests.evening import Evening

GUESTS = ("Sam", "Priya", "Tom", "Ada", "Omar", "Grace")


@cache
def library():
    return Library(dropped_in=False)


class Night(Evening):
    def __init__(self, game="night", **asked):
        super().__init__(game, library=asked.pop("library", library()), **asked)
        self._bots = find_games()["night"].bots(self.plan.library, Random(asked.get("seed", 1)))

    @classmethod
    def of_one(cls, kind, **asked):
        """With its clock running."""
        night = cls(None, **{"categories": ("animals",), **asked})
        night.type(kind)
        night.start()
        return night

    @property
    def state(self):
        return self.party.scene.home.keeper.game

    @property
    def words(self):
        return [(word["text"], word["verdict"]) for word in self.board["play"]["words"]]

    @property
    def lit(self):
        return "".join(ring["letter"] for ring in self.board["play"]["lit"])

    def answer(self, ring=0):
        """An unused everyday one, if there is one, with a lit letter if any is."""
        used = set(self.of("accepted", "answer"))
        answers = self.plan.library.get(self.board["play"]["category"]).answers
        fitting = [a for a in answers if a.name not in used and " " not in a.name]
        fitting = [a for a in fitting if a.name[0].upper() in self.lit or not self.lit]
        wanted = self.lit[ring : ring + 1]
        return max(fitting, key=lambda a: (a.name[0].upper() == wanted, a.everyday)).name

    def until(self, scene, patience=200):
        end = self.now + patience
        while self.scene != scene:
            assert self.now < end, f"still in {self.scene}, waiting for {scene}"
            self.wait(0.25, step=0.25)

    def play(self, done=lambda night: night.scene == "finale", dawdle=1.0, pace=1.0):
        """The room hears her out, and then takes `dawdle` seconds more between turns."""
        while not done(self):
            assert self.now < 7000, self.scene
            scene, cues = self.party.scene, self._bots.next_cues(self.party.view())
            if not cues:
                self.wait(1, step=1)
                continue
            cue = cues[0]
            seconds = (cue.after + 1.2) * pace if self.scene == "playing" else cue.after + dawdle
            self.wait(seconds, step=seconds)
            if self.party.scene is scene:
                self.party.type(getattr(cue.say, "phrase", cue.say))

    def play_to(self, scene, kind):
        self.play(lambda n: n.scene == scene and n.board["kind"] == kind)
