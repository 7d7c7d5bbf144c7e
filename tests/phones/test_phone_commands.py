"""`listen` with phones or a second microphone, and `doctor --phones`."""

import json
import re
import ssl
import subprocess
import time
from contextlib import ExitStack
from http.client import HTTPSConnection

import numpy as np
import soundfile

from loudlib._audio.samples import RATE, resample
from tests.program import LOUDLIB, loudlib, rows
from tests.virtual_room import VirtualRoom, needs_room

TALK = [(1, "well here we go"), (2, "I am not so sure"), (0, "get on with it"), (1, "all right")]
VOICES = ("en-us+m3", "en-us", "en-gb")


def recordings(folder, speak, lines):
    """The flags for a room and two phones, whose holders are 1 and 2. 0 has no phone."""
    flags = []
    for number, (gain, rate, late) in enumerate(
        [(1, RATE, 0), (0.3, 48_000, 0.2), (1, 44_100, 0.1)]
    ):
        voices = [
            np.pad(speak(text, VOICES[who]), 6000 + 700 * n) * (0.6 if 0 < who == number else 0.1)
            for n, (who, text) in enumerate(lines)
        ]
        sound = np.pad(np.concatenate(voices), (round(late * RATE), 0))
        sound += np.random.default_rng(number).normal(0, 0.001, len(sound))
        soundfile.write(path := folder / f"{number}.wav", resample(sound * gain, RATE, rate), rate)
        flags += ["--phone" if number else "--audio", path]
    return flags


def test_listen_takes_each_word_once_and_names_its_phone(tmp_path, speak, vosk_model):
    (words := tmp_path / "animals.txt").write_text("salamander\nbuffalo\nflamingo\ntiger\n")
    said = [(2, "salamander"), (1, "buffalo"), (0, "flamingo")]
    flags = recordings(tmp_path, speak, TALK + said)
    heard = rows(loudlib("listen", "--wordlist", words, "--model", vosk_model, "--json", *flags))
    assert [(row["microphone"] or 0, row["answer"]) for row in heard] == said


def test_with_a_secret_only_the_first_phone_guesses(tmp_path, speak, vosk_model):
    flags = recordings(tmp_path, speak, [*TALK, (2, "salamander"), (1, "salamander")])
    heard = rows(loudlib("listen", "--secret=salamander", "--model", vosk_model, "--json", *flags))
    assert [(row.get("slip"), row.get("answer")) for row in heard] == [
        ("salamander", None),
        (None, "salamander"),
    ]


@needs_room
def test_a_second_microphone_is_a_close_one(tmp_path, speak, vosk_model):
    (words := tmp_path / "animals.txt").write_text("salamander\nflamingo\n")
    files = recordings(tmp_path, speak, [*TALK, (1, "salamander"), (0, "flamingo")])[1:4:2]
    sinks = ("room", "desk")
    devices = (f'pcm.{each} {{ type pulse; device "{each}.monitor" }}\n' for each in sinks)
    (tmp_path / ".asoundrc").write_text("".join(devices))
    command = [*LOUDLIB, "listen", "--wordlist", words, "--model", vosk_model, "--json"]
    command += [f"--microphone={each}" for each in sinks]
    with VirtualRoom() as room, ExitStack() as running:

        def start(*command, **pipes):
            env = room.env | {"HOME": str(tmp_path)}
            return running.enter_context(subprocess.Popen(command, env=env, text=True, **pipes))

        start("pactl", "load-module", "module-null-sink", "sink_name=desk", "norewinds=1").wait()
        listening = start(*command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        running.callback(listening.kill)
        assert any("Listening to room" in line for line in listening.stderr)
        for sink, file in zip(sinks, files, strict=True):
            start("paplay", f"--device={sink}", "--latency-msec=100", file)
        heard = [json.loads(listening.stdout.readline()) for _ in range(2)]
    assert [(row["answer"], row["microphone"]) for row in heard] == [
        ("salamander", 1),
        ("flamingo", None),
    ]


def test_a_phones_recording_needs_the_rooms():
    done = loudlib("listen", "--category=animals", "--phone=a.wav")
    assert (done.returncode, "--phone needs --audio" in done.stderr) == (2, True)


def test_the_doctor_follows_a_phone_step_by_step(home):
    command = [*LOUDLIB, "doctor", "--phones"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as doctor:
        try:
            links = (re.search(r"https://(\S+)/#(\w+)", line) for line in doctor.stdout)
            host, code = next(filter(None, links)).groups()
            trust = ssl.create_default_context(cafile=home / "phones/127.0.0.1.pem")
            phone = HTTPSConnection(host, context=trust)
            phone.connect()
            assert "tap through the warning" in next(doctor.stdout)
            phone.request("POST", "/_join", json.dumps({"code": code}))
            seat = {"X-Seat": json.load(phone.getresponse())["secret"]}
            while doctor.poll() is None:
                try:
                    phone.request("POST", "/_sound?step=heard&version=0", b"\1\1" * 2400, seat)
                    phone.getresponse().read()
                except OSError:
                    break
                time.sleep(0.05)
            assert "its sound arrived" in doctor.communicate()[0]
            assert doctor.returncode == 0
        finally:
            doctor.kill()
