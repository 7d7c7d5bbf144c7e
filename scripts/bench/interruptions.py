"""People talk over the announcer in a simulated room: does she yield, and who is heard?

The loop is closed and runs on the sound's own time: the game's mixer, then a room, then the game's
hearing, which makes the mixer duck. docs/announcer.md has the figures.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from loudlib._announcer.mixer import Mixer, Sounding
from loudlib._announcer.music import tune
from loudlib._announcer.natural_voice import NaturalVoice
from loudlib._announcer.sounds import sound
from loudlib._audio.playback import Playback
from loudlib._audio.samples import RATE, Samples, silence
from loudlib._hearing.engine import Engine, Heard, Vocabulary
from loudlib._hearing.opening import open_engine
from loudlib._hearing.pipeline import Pipeline
from loudlib._hearing.shouts import Shouts
from loudlib._system.trouble import Trouble
from loudlib._words.spelling import bare_words
from scripts.bench import kokoro
from scripts.bench.room.acoustics import LEVEL, gain, levelled, pink, reverberated, simulated_room
from scripts.bench.room.table import TALK

# What a player says, and a line of hers that it may be said over.
PHRASES = {
    "ready": "Team Gertrude, you go first. Say ready.",
    "yes": "Strike penguin? Say yes, or no.",
    "skip the lesson": "If you have played before, say skip the lesson.",
    "challenge": "If I get it wrong, shout challenge.",
    "let it stand": "If the word was fair, say let it stand.",
    "no": "Leave this game? Say yes, or no.",
    "play again": "Wilfred has won. Say play again, or main menu.",
    "strike the word": "To take it off, say strike the word.",
    "what's the score": "At any time, ask me what's the score.",
    "show the options": "To change that, say show the options.",
    "carry on": "The game is paused. Say carry on.",
    "go back": "There are no more. Say go back.",
    "main menu": "For the other game, say main menu.",
}
SENTENCES = (
    "get rid of that one",
    "we're good, go on",
    "can you talk a bit less",
    "there are three of us",
    "hang on, that one was fine",
    "make the turns shorter",
    "we know how to play",
    "give us something about food",
    "who is winning",
)
ANSWERS = (
    "ferret tiger rabbit monkey elephant penguin dolphin giraffe camel donkey zebra kangaroo "
    "lizard otter beaver spider turtle chicken gorilla hamster squirrel horse sheep whale snake "
    "parrot badger leopard walrus goat"
).split()
CALLS = ("Ten seconds!", "Bonus!", "Thirty seconds left.", "A token!", "Out goes tiger.")
BETWEEN_TURNS = Vocabulary(tuple(PHRASES), sentences=True)
IN_A_TURN = Vocabulary(("challenge", "pause"), tuple(ANSWERS), frozenset(ANSWERS), "Animals")

_STEP = RATE // 50
_BUFFER = 0.1  # seconds that sound spends in each of the two devices
_DUCKED = 0.5  # of her amplitude


@dataclass(frozen=True)
class Setting:
    echo: float | None = 0.0  # decibels over a player, at the microphone
    late: float = 0.0
    drive: float = 0.0  # how hard the speaker is overdriven
    hiccups: bool = False  # in every line the delay jumps, or the speaker's knob is turned


SETTINGS = {
    "room": Setting(),
    "loud": Setting(echo=12),
    "television": Setting(late=2),
    "distorting": Setting(drive=5),
    "hiccups": Setting(hiccups=True),
    "headphones": Setting(echo=None),
}


@cache
def _voice() -> NaturalVoice:
    return NaturalVoice()


@cache
def line(text: str) -> Samples:
    if (samples := _voice().render(text)) is None:
        raise Trouble("This needs the announcer's voice: `loudlib voices ljspeech` gets it.")
    return samples


class Room:
    """A fresh game in a fresh room, with two people talking 20 dB under the players."""

    def __init__(
        self, engine: Engine, setting: Setting, voices: Sequence[str], seed: int, turn: bool
    ) -> None:
        self.setting, self.rng = setting, np.random.default_rng(seed)
        self.heard: list[Heard] = []
        self.gains: list[float] = []  # hers, at each step
        self._steps = 0
        engine.flush()
        engine.listen_for(IN_A_TURN if turn else BETWEEN_TURNS)
        self._origin, self.pipeline = engine.settled, Pipeline(engine)
        self._playback, self._shouts = Playback(), Shouts(self.pipeline.echo)
        self.mixer = Mixer(self._playback, lambda: self.now)
        self.mixer.turn = turn
        self._late, self._knob = setting.late, 1.0
        self._coming = silence(15)
        self._response = self._speaker_response()
        self._background = self._murmur(voices)

    @property
    def now(self) -> float:
        return self._steps * _STEP / RATE

    def say(self, text: str) -> Sounding:
        if not self.mixer.turn:
            self.mixer.loop(tune())
        return self.mixer.say(line(text))

    def shout(self, dry: Samples, after: float) -> None:
        wet = reverberated(levelled(dry), simulated_room(self.rng))
        self._coming[round(after * RATE) :][: len(wet)] += wet

    def hiccup(self) -> None:
        if self.rng.random() < 0.25:
            self._knob = 2.5 if self._knob == 1 else 1.0
        else:
            self._late = self.setting.late + self.rng.choice([0.003, 0.05, 0.3]) * self.rng.random()

    def run(self, seconds: float, each_step: Callable[[], None] = lambda: None) -> None:
        for _ in range(round(seconds * RATE / _STEP)):
            if self.mixer.idle:
                self.mixer.loop(None)
            played = self.mixer.take(_STEP, self.now)
            cleaned = self.pipeline.echo.process(self._microphone(played), played)
            self._steps += 1
            if self._shouts.found_in(cleaned):
                self._playback.shouted = self.now
            self.gains.append(self.mixer.ducking)
            for each in self.pipeline.recognise(cleaned):
                start, end = each.start - self._origin, each.end - self._origin
                self.heard.append(replace(each, start=start, end=end))
            each_step()

    def _microphone(self, played: Samples) -> Samples:
        if played.any():
            drive = self.setting.drive
            bent = np.tanh(drive * played) / np.sqrt(drive * 1.5) if drive else played
            echo = np.fft.irfft(np.fft.rfft(bent * self._knob, 1 << 14) * self._response)
            self._coming[round((2 * _BUFFER + self._late) * RATE) :][: len(echo)] += echo
        block = self._coming[:_STEP].copy()
        self._coming[:-_STEP], self._coming[-_STEP:] = self._coming[_STEP:], 0
        places = self._steps * _STEP + np.arange(_STEP)
        return np.asarray(block + self._background.take(places, mode="wrap"), np.float32)

    def _speaker_response(self) -> Samples:
        response, voice = simulated_room(self.rng), line(PHRASES["ready"])
        echo = np.convolve(voice, response)
        level = 0 if self.setting.echo is None else gain(self.setting.echo)
        scale = level * np.abs(levelled(echo)).max() / np.abs(echo).max()
        return np.fft.rfft(response * scale, 1 << 14)  # type: ignore[return-value]

    def _murmur(self, voices: Sequence[str]) -> Samples:
        size, talk = 30 * RATE, silence(30)
        for first in (0, 1):
            said = [levelled(kokoro.speak(text, voices[-1 - first])) for text in TALK[first::2]]
            pauses = (silence(self.rng.uniform(0.1, 1)) for _ in range(20))
            dry = np.concatenate([x for pair in zip(pauses, cycle(said)) for x in pair])
            talk += reverberated(dry[:size], simulated_room(self.rng))[:size]
        return np.asarray(talk * (LEVEL / talk.std()) * gain(-20) + pink(size, -35, self.rng))


def _takes(
    texts: Sequence[str], voices: Sequence[str], count: int
) -> Iterator[tuple[str, Samples]]:
    for text, voice in islice(zip(cycle(texts), cycle(voices)), count):
        yield text, kokoro.speak(f"{text.capitalize()}!", voice)


def _was_said(text: str, heard: Sequence[Heard]) -> bool:
    """Surely and by itself, or spelled out exactly."""
    return any(
        bare_words(each.text) == bare_words(text) and each.alone and not each.doubtful
        for each in heard
    )


def phrases(room: Room, voices: Sequence[str], count: int, silent: bool) -> dict[str, object]:
    """Every other phrase is said just as she says it too. She is hushed once it is heard."""
    right, ducks = [], []
    for number, (text, dry) in enumerate(_takes(list(PHRASES), voices, count)):
        hers = PHRASES[text] if number % 2 else str(room.rng.choice(list(PHRASES.values())))
        length = len(line(hers)) / RATE
        after = length - len(dry) / RATE - 0.2 if number % 2 else room.rng.uniform(0.4, length - 1)
        onset, before = room.now + after + 2 * _BUFFER + room.setting.late, len(room.heard)
        sounding = None if silent else room.say(hers)
        room.shout(dry, onset - room.now)

        def obey(text: str = text, since: int = before, said: Sounding | None = sounding) -> None:
            if said and _was_said(text, room.heard[since:]):
                room.mixer.cut(said)

        room.run(after / 2, obey)
        if room.setting.hiccups:
            room.hiccup()
        room.run(max(length + 0.6, after + len(dry) / RATE + 1.5) - after / 2, obey)
        room.run(room.setting.late, obey)
        right.append(_was_said(text, room.heard[before:]))
        down = np.array(room.gains[round(onset * RATE / _STEP) :]) <= _DUCKED
        ducks.append((down.argmax() + 1) * _STEP / RATE + 2 * _BUFFER if down.any() else np.inf)
    figures: dict[str, object] = {"heard": f"{sum(right)}/{count}"}
    figures["while she said it"] = f"{sum(right[1::2])}/{count // 2}"
    if not silent:
        figures["median duck, ms"] = round(1000 * min(9, float(np.median(ducks))))
        figures["ducked in 300 ms"] = f"{sum(each < 0.301 for each in ducks)}/{count}"
    return figures


def sentences(room: Room, voices: Sequence[str], count: int, silent: bool) -> dict[str, object]:
    """People's own words, begun at any point of a line that she carries on with."""
    whole = mixed = nothing = 0
    for text, dry in _takes(SENTENCES, voices, count):
        hers, before = str(room.rng.choice(list(PHRASES.values()))), len(room.heard)
        length = len(line(hers)) / RATE
        after = room.rng.uniform(0.2, length - 0.3) + 2 * _BUFFER + room.setting.late
        if not silent:
            room.say(hers)
        room.shout(dry, after)
        room.run(after * (share := room.rng.random()))
        if room.setting.hiccups:
            room.hiccup()
        room.run(max(length + room.setting.late, after + len(dry) / RATE) + 1.5 - after * share)
        said, heard = bare_words(text), [bare_words(each.text) for each in room.heard[before:]]
        words = {word for each in heard for word in each}
        whole += any(" ".join(said) in " ".join(each) for each in heard)
        mixed += bool(words & _telling_words(hers) - set(said))
        nothing += not words.intersection(said)
    return {"word for word": f"{whole}/{count}", "no word": nothing, "with hers": mixed}


def _telling_words(text: str) -> set[str]:
    """Those that the people in the background do not say too."""
    return {word for word in bare_words(text) if len(word) > 3} - set(bare_words(" ".join(TALK)))


def answers(room: Room, voices: Sequence[str], count: int, silent: bool) -> dict[str, object]:
    """A call falls due within half a second of each answer's start, before it or after."""
    right, waits = [], []
    for (text, dry), call in zip(_takes(ANSWERS, voices, count), cycle(CALLS)):
        before = len(room.heard)
        room.shout(dry, 0.8)
        room.run(0.6 + room.rng.uniform(-0.5, 0.5))
        if not silent:
            if call == "Bonus!":
                room.mixer.add(sound("bonus"))
            sounding, due = room.say(call), room.now
            while not sounding.begun:
                room.run(_STEP / RATE)
            waits.append(room.now - due)
        room.run(2 + room.setting.late)
        right.append(any(h.text == text and not h.doubtful for h in room.heard[before:]))
    figures: dict[str, object] = {"counted": f"{sum(right)}/{count}"}
    figures["missed"] = [n for n, counted in enumerate(right) if not counted]
    return figures | ({"longest wait": round(max(waits), 2)} if waits else {})


def alone(room: Room, voices: Sequence[str], count: int, silent: bool) -> dict[str, object]:
    """She says phrases or answers, bare and in sentences, and replays players who say them."""
    listed = ANSWERS if room.mixer.turn else list(PHRASES)
    own = lines = ducked = 0
    first = int(room.rng.integers(len(listed)))
    for number, (text, clip) in enumerate(islice(_takes(listed, voices, 99), first, first + count)):
        before, began = len(room.heard), len(room.gains)
        hers = PHRASES.get(text, f"Out goes {text}.") if number % 3 == 1 else f"{text}."
        if number % 3 == 2:
            sounding = room.mixer.add(reverberated(clip, simulated_room(room.rng))[: len(clip)])
        else:
            sounding = room.say(hers)
        length = len(sounding.rest) / RATE
        room.run(length * (share := room.rng.random()))
        if room.setting.hiccups:
            room.hiccup()
        room.run(length * (1 - share))
        lines += len(room.gains) - began
        ducked += sum(each <= _DUCKED for each in room.gains[began:])
        room.run(1.5 + room.setting.late)
        said = _telling_words(hers) | {text}
        own += any(said.intersection(bare_words(each.text)) for each in room.heard[before:])
    return {"own words": f"{own}/{count}", "ducked for nobody": f"{ducked / lines:.0%}"}


SCENES = {
    "phrases": (phrases, False),
    "sentences": (sentences, False),
    "answers": (answers, True),
    "own-phrases": (alone, False),
    "own-answers": (alone, True),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", choices=["vosk", "whisper"])
    parser.add_argument("--model", type=Path)
    parser.add_argument("--part", choices=["tune", "report"], default="report")
    parser.add_argument("--scenes", nargs="+", choices=SCENES, default=list(SCENES))
    parser.add_argument("--settings", nargs="+", choices=SETTINGS, default=list(SETTINGS))
    parser.add_argument("--count", type=int, default=60, help="phrases or lines in a scene")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--silent", action="store_true", help="she says nothing, to compare with")
    options = parser.parse_args()
    engine = open_engine(options.engine, options.model)
    voices = kokoro.TUNE if options.part == "tune" else kokoro.REPORT
    for name in options.scenes:
        scene, turn = SCENES[name]
        for number, setting in enumerate(options.settings):
            room = Room(engine, SETTINGS[setting], voices, 10 * options.seed + number, turn)
            room.run(1)
            if scene is not alone and not options.silent:  # nobody interrupts her first words
                room.say("Welcome to the library. Do keep it down.")
                room.run(4 + room.setting.late)
            figures = scene(room, voices, options.count, options.silent)
            print(f"{name}, {setting}:", "; ".join(f"{k} {v}" for k, v in figures.items()))


if __name__ == "__main__":
    main()
