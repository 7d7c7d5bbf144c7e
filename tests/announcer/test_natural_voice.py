"""The natural voice's plumbing, on a tiny graph with a Piper voice's inputs that hums."""

import hashlib
import http.server
import json
import os
import threading
import time
from contextlib import closing
from dataclasses import replace
from functools import partial

import numpy as np
import onnx
import pytest

from loudlib._announcer.natural_voice import NaturalVoice
from loudlib._announcer.renderer import Renderer
from loudlib._audio.samples import RATE
from loudlib._models import voices as voice_files
from loudlib._models.voices import fetch_in_background, installed, known_voices

HUM = """
<ir_version: 8, opset_import: ["": 17]>
hum (int64[1, n] input, int64[1] input_lengths, float[3] scales) => (float[m] output) {
    zero = Constant <value = int64 {0}> ()
    one = Constant <value = int64 {1}> ()
    each = Constant <value = int64 {400}> ()
    symbols = Squeeze (input_lengths)
    count = Mul (symbols, each)
    steps = Range (zero, count, one)
    angles = Cast <to = 1> (steps)
    output = Sin (angles)
}
"""
SYSTEM = np.ones(3, np.float32)


@pytest.fixture(autouse=True)
def _empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LOUDLIB_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("LOUDLIB_VOICE")


def install():
    files = known_voices()["ljspeech"]
    files.model.parent.mkdir(parents=True)
    ids = {chr(code): [1] for code in range(0x400)}
    files.config.write_text(json.dumps({"phoneme_id_map": ids, "audio": {"sample_rate": RATE}}))
    onnx.save(onnx.parser.parse_model(HUM), files.model)
    return files


class System:
    def render(self, text, voice=""):
        return SYSTEM

    def voices(self):
        return ["adam"]

    def close(self):
        pass


class Natural:
    """Renders only while `free` is set."""

    def __init__(self):
        self.names, self.rendered, self.free = ["ljspeech"], [], threading.Event()
        self.free.set()

    def voices(self):
        return list(self.names)

    def load(self, voice):
        return True

    def render(self, text, voice):
        self.free.wait()
        self.rendered.append(text)

    def recall(self, sentence, voice):
        return np.zeros(9, np.float32) if sentence in self.rendered else None

    def close(self):
        self.free.set()


def opened(natural):
    renderer = Renderer(natural, System())
    assert renderer.can_speak()
    return closing(renderer)


def is_natural(renderer, text, patience=60.0):
    due = time.monotonic() + patience
    return renderer.render(text, lambda: due) is not SYSTEM


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_sentences_are_rendered_once_and_kept_for_the_next_evening():
    install()
    with closing(NaturalVoice()) as voice:
        first = voice.render("Hush. The owls have twelve.")
        voice.render("Time!")
    with closing(NaturalVoice()) as voice:
        assert np.allclose(voice.render("Hush. The owls have twelve."), first, atol=1e-4)
        assert len(voice.render("Time! Hush.")) < len(first)
        assert voice.pid is None


@pytest.mark.parametrize("broken", ["onnxruntime", "model"])
def test_the_system_speaks_when_the_natural_voice_is_broken(broken, tmp_path, monkeypatch):
    files = install()
    if broken == "model":
        files.model.write_bytes(b"half a download")
    else:
        (tmp_path / "onnxruntime.py").write_text("raise ImportError('DLL load failed')")
        monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with opened(NaturalVoice()) as renderer:
        assert not is_natural(renderer, "Hush.")
        assert renderer.voices() == ["adam"]


def test_a_system_voice_is_still_a_choice():
    with opened(Natural()) as renderer:
        assert renderer.voices() == ["ljspeech", "adam"]
        assert is_natural(renderer, "Hush.")
        renderer.choose("adam")
        assert not is_natural(renderer, "Hush.")


def test_a_slow_laptop_does_not_keep_the_room_waiting():
    with opened(natural := Natural()) as renderer:
        assert is_natural(renderer, "Kept.")
        natural.free.clear()
        assert not is_natural(renderer, "One.", patience=0.01)
        assert is_natural(renderer, "Kept.", patience=0)
        assert not is_natural(renderer, "Two.", patience=0.01)
        assert not is_natural(renderer, "Three.", patience=0.01)
        assert not is_natural(renderer, "Kept.")  # rather than two voices by turns


def test_nothing_is_rendered_ahead_during_a_turn():
    with opened(natural := Natural()) as renderer:
        renderer.hold(True)
        renderer.prepare(["Much later."])
        renderer.prepare(["Soon. Very soon."])
        assert is_natural(renderer, "Now.")
        time.sleep(0.05)
        assert natural.rendered == ["Now."]
        renderer.hold(False)
        until(lambda: natural.rendered == ["Now.", "Soon.", "Very soon.", "Much later."])


def test_a_voice_that_arrives_in_mid_evening_takes_over():
    natural = Natural()
    natural.names = []
    with opened(natural) as renderer:
        renderer.prepare(["Time!"])
        assert not is_natural(renderer, "Hush.")
        natural.names = ["ljspeech"]
        until(lambda: natural.rendered == ["Time!"])
        assert is_natural(renderer, "Hush.")


def test_the_standard_voice_is_fetched_once_in_the_background(tmp_path, monkeypatch):
    standard = known_voices()["ljspeech"]
    assert standard is next(iter(known_voices().values())) and standard.size < 100e6
    served = tmp_path / standard.repository / "resolve" / standard.revision / standard.file
    served.parent.mkdir(parents=True)
    for path in (served, served.with_suffix(".onnx.json")):
        path.write_bytes(b"voice")
    sha256 = hashlib.sha256(b"voice").hexdigest()
    small = replace(standard, size=5, sha256=sha256, config_sha256=sha256)
    monkeypatch.setitem(known_voices(), "ljspeech", small)
    monkeypatch.setattr(voice_files, "_AFTER_LAUNCH", 0)
    handler = partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("LOUDLIB_VOICE", "system")
        assert fetch_in_background() is None
        monkeypatch.delenv("LOUDLIB_VOICE")
        fetch_in_background().join()
        server.shutdown()
    assert installed() == ["ljspeech"]
    assert fetch_in_background() is None
