"""The dry sound that examples are mixed from: the train part's recordings, and synthetic speech."""

import json
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

import numpy as np
import onnx
import onnxruntime

from loudlib._audio.samples import RATE, Samples, read_sound, resample
from loudlib._models.voices import known_voices
from loudlib._words.pronunciation import phonemes
from scripts.bench.room import split
from scripts.bench.room.acoustics import levelled, trimmed
from scripts.train.adapter import texts

# A call is said on its own, a carried call ends a short phrase, and a remark is short talk.
Kind = Literal["call", "carried", "remark", "talk", "noise"]
_PIPER = ("ljspeech", "john")  # cori is kept for the benchmark alone
_FLITE = ("kal16", "awb", "rms", "slt")
_PIPER_SHARE, _FLITE_SHARE = (2000, 300), (900, 180)  # calls and sentences for each voice
_DURATIONS = "/Ceil_output_0"  # of each symbol, in Piper's graph


@dataclass(frozen=True)
class Clip:
    kind: Kind
    source: str  # recorded, piper or flite
    speaker: str
    text: str
    sound: Samples
    edges: tuple[int, ...] = ()  # the sample at which each word begins and the last ends, if known
    call: str = ""  # the end of a carried call's text


def recordings(folders: Sequence[Path]) -> Iterator[Clip]:
    for row in (*split.words(folders), *split.noises(folders)):
        if row.part == "train":
            kind: Kind = "noise" if row.source == "esc10" else "talk"
            if row.style in ("calm", "child"):
                kind = "remark" if " " in row.text else "call"
            sound = levelled(trimmed(read_sound(row.path)))
            yield Clip(kind, "recorded", row.speaker, row.text, sound)


class _Piper:
    def __init__(self, name: str, rng: np.random.Generator) -> None:
        files, self._name, self._rng = known_voices()[name], name, rng
        files.fetch()
        model, options = onnx.load(files.model), onnxruntime.SessionOptions()
        model.graph.output.add(name=_DURATIONS)
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(model.SerializeToString(), options)
        self._config = json.loads(files.config.read_bytes())

    def say(self, kind: Kind, text: str, call: str = "") -> Clip:
        rng, rate = self._rng, self._config["audio"]["sample_rate"]
        symbols = "_".join(f"^{phonemes(text + rng.choice(list('!!..?,')))}$")
        stretch = rng.uniform(1.1, 1.6) if kind == "call" else rng.uniform(0.85, 1.25)
        inputs = {
            "input": np.array([[self._config["phoneme_id_map"][s][0] for s in symbols]], np.int64),
            "input_lengths": np.array([len(symbols)], np.int64),
            "scales": np.array([rng.uniform(0.2, 0.6), stretch, rng.uniform(0.2, 0.6)], np.float32),
        }
        samples, durations = (each.ravel() for each in self._session.run(None, inputs))
        sound = levelled(resample(samples, rate))
        if kind != "talk":
            return Clip(kind, "piper", self._name, text, trimmed(sound), call=call)
        ends = np.cumsum(durations) * len(sound) / durations.sum()
        edges = [ends[0], *(ends[at] for at, s in enumerate(symbols) if s == " "), ends[-5]]
        known = tuple(map(int, edges)) if len(edges) == len(text.split()) + 1 else ()
        return Clip(kind, "piper", self._name, text, sound, known)


class _Flite:
    def __init__(self, name: str, rng: np.random.Generator) -> None:
        self._name, self._rng = name, rng

    def say(self, kind: Kind, text: str, call: str = "") -> Clip:
        stretch = f"duration_stretch={self._rng.uniform(0.85, 1.25):.2f}"
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "said.wav"
            command = ["flite", "-voice", self._name, "--setf", stretch, "-t", text, "-o", path]
            subprocess.run(list(map(str, command)), check=True)
            sound = levelled(trimmed(read_sound(path)))
        return Clip(kind, "flite", self._name, text, sound, call=call)


def _spoken_by(name: str, wordnet: Path, seed: int) -> list[Clip]:
    rng = np.random.default_rng([seed, *name.encode()])
    voice = _Piper(name, rng) if name in _PIPER else _Flite(name, rng)
    calls, lines = _PIPER_SHARE if name in _PIPER else _FLITE_SHARE
    called = texts.calls(wordnet, calls, rng)
    clips = [voice.say("call", text) for text in called]
    for call in map(str, rng.choice(called, lines // 3)):
        clips.append(voice.say("carried", f"{rng.choice(texts.CARRIERS)} {call}", call))
    remarks = (*texts.remarks(), *map(str, rng.choice(texts.talk(wordnet, 5), lines // 3)))
    clips += [voice.say("remark", text) for text in remarks]
    clips += [voice.say("talk", str(text)) for text in rng.choice(texts.talk(wordnet, 11), lines)]
    clips += [voice.say("noise", text) for text in texts.LAUGHS * 3]
    return [clip for clip in clips if is_sound(clip)]


def is_sound(clip: Clip) -> bool:
    """Given one word, Piper sometimes rambles on."""
    return clip.source != "piper" or len(clip.sound) / RATE < 0.4 + 0.095 * len(clip.text)


def synthetic(wordnet: Path, seed: int) -> list[Clip]:
    with ProcessPoolExecutor() as workers:
        spoken = workers.map(partial(_spoken_by, wordnet=wordnet, seed=seed), (*_PIPER, *_FLITE))
        return [clip for clips in spoken for clip in clips]
