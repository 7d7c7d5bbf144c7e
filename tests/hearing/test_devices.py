"""Devices that a virtual room cannot imitate, behind a stand-in for the sounddevice module."""

import signal
import sys
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
import typer

from loudlib._audio import devices
from loudlib._audio.samples import RATE
from loudlib._audio.tape import StreamClock, Tape
from loudlib._cli.doctor import doctor
from loudlib._hearing.level_meter import PHONE, LevelMeter
from loudlib._hearing.microphone import Microphone
from loudlib._system.trouble import Trouble
from tests.program import Program


def until(condition):
    while not condition():
        time.sleep(0.02)


@pytest.mark.parametrize("fault", ["", "mme", "miswired"])
def test_a_stereo_only_8_khz_device_is_heard_and_known_for_one(headset, fault):
    headset.write_text(fault)
    blocks = []
    with closing(Microphone(None if fault else "headset", blocks.append)) as microphone:
        microphone.start()
        until(lambda: sum(len(block.samples) for block in blocks) > RATE // 2)
    assert microphone.device.startswith("Phone Head") and microphone.rate == 8000
    assert LevelMeter().advice(microphone.rate) == PHONE
    samples = np.concatenate([block.samples for block in blocks])
    assert np.abs(np.fft.rfft(samples, RATE)).argmax() == 440


def test_portaudio_loads_though_it_looks_at_standard_input(headset):
    headset.write_text("windows")
    assert devices.find_device("microphone", None) == "Phone Headset"


@pytest.mark.parametrize("call", ["import", "query_devices", "start"])
def test_hearing_comes_back_though_portaudio_never_returns(headset, monkeypatch, call):
    blocks = []
    with closing(Microphone(None, blocks.append)) as microphone:
        microphone.start()
        until(lambda: blocks)
        with monkeypatch.context() as patch:
            patch.setattr(devices, "PATIENCE", 0.5)
            headset.write_text(f"stall hang:close hang:{call}")
            until(lambda: "has stopped" in microphone.trouble)
            until(lambda: "does not answer" in microphone.trouble)
        blocks.clear()
        headset.write_text("")
        until(lambda: blocks and not microphone.trouble)


@pytest.mark.skipif(sys.platform != "linux", reason="looks for processes in /proc")
@pytest.mark.parametrize("ending", [signal.SIGINT, getattr(signal, "SIGKILL", None)])
def test_quitting_leaves_no_process_though_portaudio_never_returns(headset, vosk_model, ending):
    def holders():
        return [pid for pid in Path(f"{headset}.pids").read_text().split() if running(pid)]

    def running(pid):
        try:
            return Path(f"/proc/{pid}/cmdline").read_bytes()  # empty once it has ended
        except OSError:
            return False

    headset.write_text("hang:close hang:exit")
    with Program("--model", vosk_model) as program:
        program.tells("The game is at")
        until(holders)
        program.process.send_signal(ending)
        program.process.wait(30)
    until(lambda: not holders())


def test_a_missing_portaudio_is_named(headset):
    headset.write_text("missing")
    with pytest.raises(Trouble, match="libportaudio2"):
        devices.find_device("microphone", None)


def test_the_doctor_names_each_fault_and_fetches_nothing(
    headset, monkeypatch, tmp_path, home, capsys
):
    headset.write_text("unplugged")
    monkeypatch.setenv("LOUDLIB_CACHE", str(tmp_path / "cache"))
    (home / "categories").mkdir()
    (home / "categories/empty.txt").touch()
    with pytest.raises(typer.Exit) as left:
        doctor(engine="whisper")
    assert left.value.exit_code == 1
    printed = capsys.readouterr().out
    for named in ("No microphone", "No speaker", "loudlib models fetch whisper", "empty.txt"):
        assert named in printed
    assert not (tmp_path / "cache").exists()


def test_late_callbacks_do_not_move_blocks_but_lost_sound_does():
    clock, rng = StreamClock(), np.random.default_rng(0)
    made = np.arange(200) * 0.02 + np.repeat([100, 100.3], 100)
    lateness = np.r_[0, rng.exponential(0.03, 199)]
    placed = np.array([clock.place(320, stamp) for stamp in made + lateness])
    assert placed[:100] == pytest.approx(made[:100], abs=1e-6)
    assert placed[140:] == pytest.approx(made[140:], abs=0.02)


def test_a_tape_holds_the_latest_of_what_was_written_and_blanks_for_the_rest():
    rng, tape, written = np.random.default_rng(0), Tape(16, np.float32(-1)), {}
    for _ in range(500):  # with gaps, over earlier values, too old, and longer than the tape
        first, values = tape.end + rng.integers(-25, 25), rng.random(rng.integers(20), np.float32)
        tape.write(first, values)
        written |= dict(enumerate(values, first))
        first, last = tape.end + rng.integers(-25, 10, 2)
        kept = [written.get(at, -1) if at >= tape.end - 16 else -1 for at in range(first, last)]
        assert list(tape.read(first, last)) == kept
