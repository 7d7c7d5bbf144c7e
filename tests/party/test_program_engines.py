"""The real program getting its model, changing engines, and keeping to itself."""

import re
import shutil
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.program import Program


class SlowHub(BaseHTTPRequestHandler):
    """Sends three megabytes of a file, and the rest only when the test lets it."""

    def do_GET(self):
        if "whisper" not in self.path:
            return self.send_error(404)
        self.server.asked.append(self.path)
        self.send_response(200)
        self.end_headers()
        self.wfile.write(bytes(3_100_000))
        self.server.released.wait(120)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch, headset):
    """On a machine with no model, where Vosk's cannot be had."""
    with ThreadingHTTPServer(("127.0.0.1", 0), SlowHub) as server:
        server.asked, server.released = [], threading.Event()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        for name in ("LOUDLIB_CACHE", "HF_HUB_CACHE", "HOME"):
            monkeypatch.setenv(name, str(tmp_path / "bare"))
        for name in ("LOUDLIB_ENGINE", "VOSK_MODEL_PATH"):
            monkeypatch.delenv(name, raising=False)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.released.set()
        server.shutdown()


def test_the_page_opens_first_asks_and_shows_the_download(hub):
    with Program() as program:
        program.open_page()
        program.tells("Type yes or no")
        program.until(lambda: "MB?" in program.view.get("title", ""))
        assert hub.asked == []
        program.press("fetch")
        program.until(lambda: program.view["detail"].startswith("3 of"))
        hub.released.set()
        program.until(lambda: "wrong hash" in program.view["detail"])
        program.press("by_keyboard")
        program.expect("scene_began", scene="menu")


def test_with_no_host_the_download_goes_ahead_and_its_failure_ends_a_named_engine(hub):
    hub.released.set()
    with Program("--engine=whisper") as program:
        program.type("no")  # meant for the game
        program.tells("wrong hash")
        assert program.process.wait(40) == 1


def test_the_engine_changes_without_a_restart_and_stays_changed(
    headset, vosk_model, whisper_engine, monkeypatch
):
    monkeypatch.delenv("LOUDLIB_ENGINE", raising=False)
    monkeypatch.setenv("VOSK_MODEL_PATH", str(vosk_model))
    with Program() as program:
        program.expect("listening", engine="vosk")
        program.type("options", "change the engine")
        program.expect("listening", engine="whisper")
    with Program() as program:
        assert program.expect("listening")["engine"] == "whisper"


def test_whisper_is_fetched_while_they_play_and_the_next_evening_gets_the_rest(
    hub, vosk_model, monkeypatch
):
    monkeypatch.setenv("VOSK_MODEL_PATH", str(vosk_model))
    with Program(lessons=True) as program:
        program.expect("listening", engine="vosk")
        program.type("skip the check")
        assert "969 megabytes" in program.expect("asked")["question"]
        assert hub.asked == []
        program.type("yes")
        program.until(lambda: hub.asked)
        program.type("options")
        program.expect("scene_began", scene="options")
    hub.asked.clear()
    with Program() as program:
        program.expect("listening", engine="vosk")
        assert "whisper-small" in program.until(lambda: hub.asked)[0]


def test_an_engine_that_is_ready_in_mid_turn_waits_for_its_end(
    headset, vosk_model, whisper_engine, monkeypatch
):
    monkeypatch.delenv("LOUDLIB_ENGINE", raising=False)
    monkeypatch.setenv("VOSK_MODEL_PATH", str(vosk_model))
    with Program("--game=librarians", "--category=animals", "--seconds=5") as program:
        program.expect("listening", engine="vosk")
        program.type("change the engine", "ready", "ready")
        program.expect("round_began")
        program.expect("scene_began", scene="recap")
        program.expect("listening", engine="whisper")


@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
@pytest.mark.parametrize("engine", ["vosk", "whisper"])
def test_a_whole_game_tries_no_connection_beyond_loopback(engine, request, headset, tmp_path):
    """By its system calls, since a library's own threads never tell Python of theirs."""
    model = request.getfixturevalue("vosk_model" if engine == "vosk" else "whisper_engine")
    flags = ["--model", model] if engine == "vosk" else ["--engine=whisper"]
    flags += ["--game=librarians", "--category=animals", "--seed=1", "--seconds=5", "--points=1"]
    log = tmp_path / "calls"
    calls = "trace=bind,connect,sendto,sendmsg,sendmmsg"
    with Program(*flags, within=["strace", "-Df", "--seccomp-bpf", "-e", calls, "-o", log]) as game:
        game.open_page()
        game.expect("listening", engine=engine)
        game.type("ready", "ready")
        game.expect("clock_started")
        game.type("salamander")

        def over():
            time.sleep(0.6)  # Quicker presses would be one double click.
            if game.view["scene"] == "recap" and not game.view.get("closing"):
                game.press("ready")
            elif game.view["scene"] == "paused":  # on a machine too busy to hear
                game.press("carry_on")
            return game.of("game_over", "scores")

        game.until(over, patience=120)
    addresses = re.findall(r'sin6?_port=htons\((\d+)\).*?"([\d.a-f:]+)"', log.read_text())
    assert {host for _, host in addresses} - {"::1"} == {"127.0.0.1"}  # the page's, at least
    assert "53" not in dict(addresses)  # A name look-up may begin on loopback.
