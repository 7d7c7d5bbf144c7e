"""The demo's loop: synthetic voices in, through the real recogniser, on the audio's own time."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

import numpy as np

from loudlib._announcer.voice import NO_VOICE, Voice
from loudlib._audio.samples import RATE, Samples, silence
from loudlib._hearing.engine import Engine, Vocabulary
from loudlib._hearing.pipeline import Pipeline
from loudlib._party.bots import Bots, Cue
from loudlib._party.devices import NoMicrophone
from loudlib._party.party import Party
from loudlib._party.presses import Press
from loudlib._system.trouble import Trouble

BLOCK = 0.05
_LEVEL = 0.5
_LEAD = 0.3  # of silence that the recogniser gets before a word
_TAIL = 2.0  # and at most, after one
_REACTION = 0.7  # before a player speaks again
_TRIES = 5  # then a player gives up on a command and presses its key


class Stage(NoMicrophone):
    def __init__(self, engine: Engine, voice: Voice) -> None:
        self._voice, self._voices = voice, voice.voices()
        if not self._voices:
            raise Trouble(f"The demo needs synthetic voices. {NO_VOICE}")
        self._pipeline = Pipeline(engine)
        self._blocks = 0
        self._skipped = -engine.settled  # the party's time less the engine's
        self._coming = silence(0)
        self._idle = True  # the recogniser has had its fill of silence
        self._quiet = _TAIL  # seconds since anybody spoke
        self._tried: tuple[str, object, int] = ("", None, 0)

    @property
    def now(self) -> float:
        return self._blocks * BLOCK

    def listen_for(self, vocabulary: Vocabulary) -> None:
        self._pipeline.engine.listen_for(vocabulary)

    def run(self, party: Party, bots: Bots, each_block: Callable[[Samples], bool]) -> None:
        """Plays until `each_block`, which is given the room's sound, returns False."""
        party.listening("synthetic voices", self._pipeline.engine.name)
        while not party.go.closed and each_block(self._advance(party)):
            heard_out = party.context.time.heard_up_to(self.now - self._quiet, _TAIL)
            if self._quiet >= _TAIL or (self._quiet >= _REACTION and heard_out):
                self._speak(party, bots.next_cues(party.view()), bots.random)

    def _advance(self, party: Party) -> Samples:
        size = round(BLOCK * RATE)
        near = self._coming[: round(_LEAD * RATE)].any()
        self._quiet = 0.0 if len(self._coming) else self._quiet + BLOCK
        block = np.pad(self._coming[:size], (0, max(0, size - len(self._coming))))
        self._coming = self._coming[size:]
        self._blocks += 1
        party.tick(self.now)
        if not near and (self._quiet >= _TAIL or self._idle):
            self._skipped += BLOCK
            self._idle = True
            party.settle(self.now)
            return block
        self._idle = False
        for heard in self._pipeline.feed(block):
            shift = self._skipped
            party.hear(replace(heard, start=heard.start + shift, end=heard.end + shift))
        party.settle(self._pipeline.engine.settled + self._skipped)
        return block

    def _speak(self, party: Party, cues: list[Cue], random: Random) -> None:
        for cue in cues:
            text = cue.say if isinstance(cue.say, str) else cue.say.phrase
            tries = self._tried[2] + 1 if self._tried[:2] == (text, party.scene) else 1
            self._tried = (text, party.scene, tries)
            if not isinstance(cue.say, str) and tries > _TRIES:
                party.press(Press(cue.say.id))
                continue
            speech = self._voice.render(text, random.choice(self._voices), 0.9)
            if speech is not None:
                sound = np.concatenate([silence(cue.after), speech * np.float32(_LEVEL)])
                mixed = np.pad(self._coming, (0, max(0, len(sound) - len(self._coming))))
                mixed[: len(sound)] += sound
                self._coming = mixed
                party.context.speech.play_clip(sound)
