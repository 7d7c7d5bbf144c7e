"""What can go wrong around the real program, apart from sound."""

import os
import shlex
import signal
import socket
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

from loudlib._party.drivers import live
from tests.evening import Evening
from tests.program import PATIENCE, Program

TURN = ["--no-microphone", "--game=librarians", "--category=animals"]


def can_unshare():
    trial = "unshare -rmn sh -c 'mount -t tmpfs none /mnt && ip link set lo up'"
    return subprocess.run(trial, shell=True, capture_output=True).returncode == 0


needs_namespaces = pytest.mark.skipif(not can_unshare(), reason="needs Linux namespaces")


def inside(flags, script):
    return ["unshare", flags, "sh", "-c", f'{script} && exec "$@"', "sh"]


def begin_turn(program):
    program.expect("scene_began")
    program.type("ready", "ready")
    program.expect("clock_started")


def test_closing_the_page_pauses_and_opening_it_resumes_with_no_time_lost():
    with Program(*TURN) as program:
        program.open_page()
        begin_turn(program)
        program.close_page()
        left = program.expect("clock_stopped")["left"]
        assert left > 58
        program.tells("Open it again")
        program.open_page()
        assert program.expect("clock_started")["left"] == left


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_a_laptop_that_sleeps_costs_no_time_and_waits_for_the_room():
    with Program(*TURN, carries_on=False) as program:
        program.open_page()
        begin_turn(program)
        program.process.send_signal(signal.SIGSTOP)
        time.sleep(4)
        program.process.send_signal(signal.SIGCONT)
        assert program.expect("clock_stopped")["left"] > 58
        program.tells("The computer was asleep.")
        program.until(lambda: program.view["scene"] == "paused")
        time.sleep(0.5)
        assert program.view["cause"] == "The computer was asleep."
        program.type("carry on playing")
        program.expect("clock_started")


@pytest.mark.parametrize(
    ("gap", "worked", "asleep"), [(4, 0, True), (4, 0.4, False), (60, 1, True)]
)
def test_slow_work_on_a_busy_computer_is_no_sleep(monkeypatch, gap, worked, asleep):
    evening, turns, told = Evening("librarians"), [], []
    evening.start()

    def now():
        return evening.now + gap * len(turns)

    clocks = SimpleNamespace(monotonic=now, time=now, process_time=lambda: worked * len(turns))
    monkeypatch.setattr(live, "time", clocks)
    monkeypatch.setattr("loudlib._system.sleep.time", clocks)
    display = SimpleNamespace(refresh=turns.append)
    live.run(evening.party, live.Inbox(), display, told.append, until=lambda: len(turns) == 2)
    assert ("The computer was asleep." in told) == asleep


def test_a_second_copy_shows_the_first_ones_page_and_touches_nothing(home, tmp_path):
    with Program(*TURN) as first:
        begin_turn(first)
        first.type("pause the game")
        first.expect("clock_stopped")
        files = {path: path.read_bytes() for path in home.rglob("*.json*")}
        url = first.tells("The game is at").split()[-1]
        with Program(*TURN) as second:
            second.tells(f"Another loudlib is running, at {url}")
            assert second.process.wait(20) == 1
        script, opened = tmp_path / "browser.py", tmp_path / "opened"
        script.write_text("import sys; open(sys.argv[1], 'w').write(sys.argv[2])")
        browser = shlex.join([sys.executable, str(script), str(opened), "%s"])
        command = [sys.executable, "-m", "loudlib", "play", "--no-microphone"]
        subprocess.run(command, env=os.environ | {"BROWSER": browser}, check=True, timeout=60)
        assert opened.read_text().strip() == url
        assert {path: path.read_bytes() for path in home.rglob("*.json*")} == files


def test_a_busy_port_is_worked_round():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with Program(*TURN, "--port", port) as program:
            program.tells(f"Port {port} is busy")
            assert program.open_page()["scene"] == "librarians_setup"


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
def test_ctrl_c_ends_it_quietly():
    with Program(*TURN) as program:
        program.expect("scene_began")
        program.process.send_signal(signal.SIGINT)
        assert program.process.wait(20) == 130


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_it_ends_though_a_library_swallows_the_signal(tmp_path, ending):
    (tmp_path / "onnxruntime.py").write_text(
        "import contextlib, signal, threading\n"
        "if threading.current_thread() is threading.main_thread():\n"
        f"    with contextlib.suppress(BaseException): signal.raise_signal({ending:d})\n"
        "raise ImportError\n"
    )
    with Program(*TURN, env={**os.environ, "PYTHONPATH": str(tmp_path)}) as program:
        assert program.process.wait(PATIENCE) == 128 + ending


def test_bad_files_of_every_kind_are_named_and_the_game_starts(home):
    (home / "categories").mkdir()
    (home / "categories" / "photo.txt").write_bytes(bytes(range(256)))
    (home / "saves").mkdir()
    (home / "saves" / "00001.jsonl").write_text('{"format": 99}\n')
    (home / "settings.json").write_text("{")
    with Program("--no-microphone") as program:
        for cause in ("photo.txt", "from a newer loudlib", "settings.json is damaged"):
            program.tells(cause)
        assert program.open_page()["hearing"]["deaf"]


@needs_namespaces
def test_a_read_only_data_folder(home):
    script = f"mount --bind {home} {home} && mount -o remount,bind,ro {home}"
    with Program(*TURN, within=inside("-rm", script)) as program:
        program.tells("Nothing will be saved: Read-only file system")
        begin_turn(program)


@needs_namespaces
def test_a_full_disk_is_reported_and_the_game_is_saved_once_there_is_room(home):
    script = f"mount -t tmpfs -o size=64k none {home} && ! cat /dev/zero > {home}/filler"
    with Program(*TURN, within=inside("-rm", script)) as program:
        begin_turn(program)
        program.tells("Not saved yet: No space left on device")
        program.type("lion")
        program.expect("accepted")
        seen_from_inside = home.parents[-1] / f"proc/{program.process.pid}/root" / str(home)[1:]
        (seen_from_inside / "filler").unlink()
        [save] = program.until(lambda: list(seen_from_inside.glob("saves/*.jsonl")))
        assert '"lion"' in save.read_text()


@needs_namespaces
@pytest.mark.usefixtures("whisper_engine")
def test_with_a_model_there_it_needs_no_network_and_stores_no_sound(home, tmp_path):
    log = tmp_path / "network.log"
    (tmp_path / "sitecustomize.py").write_text(
        "import sys\n"
        "def note(event, details):\n"
        "    if event in ('socket.connect', 'socket.getaddrinfo', 'socket.sendto'):\n"
        f"        print(event, details, file=open({str(log)!r}, 'a'))\n"
        "sys.addaudithook(note)\n"
    )
    env = {name: value for name, value in os.environ.items() if name != "LOUDLIB_ENGINE"}
    within = inside("-rn", "ip link set lo up")
    with Program(*TURN[1:], within=within, env=env | {"PYTHONPATH": str(tmp_path)}) as program:
        program.tells("Listening with Whisper")
        program.until(
            lambda: program.of("hearing_lost", "cause") or program.of("listening", "engine")
        )
        begin_turn(program)
    assert not log.exists()
    assert {path.suffix for path in home.rglob("*") if path.is_file()} <= {"", ".json", ".jsonl"}
