"""What every test shares: private folders, the two models and a synthetic voice."""

import os
import shutil
import socket
import subprocess
import tarfile
from functools import cache
from pathlib import Path

import hypothesis
import numpy as np
import pytest

import loudlib._games
from loudlib._audio.samples import read_sound

hypothesis.settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=50
)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _private_session(tmp_path_factory):
    """Send any download of the Vosk model to a port of our own that refuses it.

    This goes through the environment so that it holds for child processes, and lasts the session
    so that it holds for fixtures of any scope.
    """
    with socket.socket() as refusing, pytest.MonkeyPatch.context() as patch:
        refusing.bind(("127.0.0.1", 0))
        patch.setenv("LOUDLIB_VOSK_URL", f"http://127.0.0.1:{refusing.getsockname()[1]}/vosk.zip")
        # Or each of the many processes that tests start would compile every library afresh.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        patch.setenv("LOUDLIB_PHONE_ADDRESS", "127.0.0.1")
        patch.setenv("LOUDLIB_VOICE", "system")
        patch.setenv("LOUDLIB_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def home(_private_session, tmp_path_factory, monkeypatch):
    """An empty data folder for each test."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("LOUDLIB_HOME", str(folder))
    return folder


@pytest.fixture
def headset(monkeypatch, tmp_path):
    """Plugs in a pretend microphone. What is written to this file goes wrong with it."""
    paths = [str(Path(__file__).parent / "hearing/headset"), os.environ.get("PYTHONPATH", "")]
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, paths)))
    monkeypatch.setenv("HEADSET_FAULT", str(tmp_path / "fault"))
    (tmp_path / "fault").touch()
    return tmp_path / "fault"


@pytest.fixture(scope="session")
def vosk_model(tmp_path_factory):
    """The folder of the tiny test model."""
    folder = tmp_path_factory.mktemp("vosk")
    with tarfile.open(Path(__file__).parent / "vosk_fixture/vosk-model-test-en.tar.xz") as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)  # new in 3.11.4
        archive.extractall(folder)
    return folder / "vosk-model-test-en"


@pytest.fixture(scope="session")
def narrow_vosk_model(vosk_model, tmp_path_factory):
    """The test model with the stock model's beams, as a host's own folder has them."""
    folder = shutil.copytree(vosk_model, tmp_path_factory.mktemp("narrow") / vosk_model.name)
    conf = folder / "conf/model.conf"
    conf.write_text(conf.read_text().replace("=13.0", "=10.0").replace("=4.0", "=2.0"))
    return folder


@pytest.fixture(scope="session")
def whisper_engine():
    """One engine for the whole run, so its times do not start from zero."""
    from loudlib._hearing.opening import open_engine

    return open_engine("whisper")


@pytest.fixture(scope="session")
def speak(tmp_path_factory):
    """`speak(text, voice)` gives espeak-ng's speech, with no silence at either end."""
    path = tmp_path_factory.mktemp("speech") / "line.wav"

    @cache
    def render(text, voice):
        subprocess.run(["espeak-ng", "-v", voice, "-s", "150", "-w", path, "--", text], check=True)
        samples = read_sound(path)
        loud = np.flatnonzero(np.abs(samples) > 0.002)
        return samples[loud[0] : loud[-1] + 1]

    return lambda text, voice="en-us": render(text, voice).copy()


@pytest.fixture
def third_game(monkeypatch):
    """As if tests/third_game/alphabet had been put beside the other games' folders."""
    folder = str(Path(__file__).parent / "third_game")
    monkeypatch.setattr("loudlib._games.__path__", [*loudlib._games.__path__, folder])
