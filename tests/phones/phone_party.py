"""The real program and Chromium phones, each on a host of its own, joined by virtual cables.

Run as `unshare -rn python phone_party.py SCENARIO MODEL`, which makes this process the laptop, on a
network with nothing else on it. A phone's microphone is a sound file. To say something, every
phone is given a new file and its microphone is cut off, as by a call, so that its page reopens it.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
from playwright.sync_api import Error, expect, sync_playwright

from loudlib._audio.samples import RATE, read_sound, resample
from tests.program import Program
from tests.virtual_room import VirtualRoom

LAPTOP = "10.77.0.1"
VOICES = ("en-us", "en-gb", "en-us+m3")
CLOSER = 5.6  # 15 dB
ANIMALS = ("salamander", "buffalo", "flamingo", "dolphin", "elephant", "lion")
SMALL_TALK = "well here we go"
# Holds each microphone back until `openAt`, so that all the files and the room start together.
IN_STEP = """
const open = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
if (open) navigator.mediaDevices.getUserMedia = async (wanted) => {
  await new Promise((done) => setTimeout(done, window.openAt - Date.now() || 0));
  return (window.stream = await open(wanted));
};"""
LAYOUT = (Path(__file__).parents[1] / "screen" / "layout.js").read_text()


def run(command):
    subprocess.run(command.split(), check=True)


@cache
def speech(text, voice):
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        subprocess.run(["espeak-ng", "-v", voice, "-s", "150", "-w", file.name, text], check=True)
        return read_sound(Path(file.name))


class Phone:
    def __init__(self, party, number):
        self.cable, self.number = f"phone{number}", number
        self.file = party.folder / f"{self.cable}.wav"
        self.rate, self.gain = (48_000, 44_100, 48_000)[number], (1.0, 0.3, 0.6)[number]
        self.record(np.zeros(1, np.float32))
        host = party.opened.enter_context(subprocess.Popen(["unshare", "-n", "sleep", "3600"]))
        party.opened.callback(host.kill)
        while Path(f"/proc/{host.pid}/ns/net").readlink() == Path("/proc/self/ns/net").readlink():
            time.sleep(0.01)
        inside = f"nsenter -t {host.pid} -n"
        run(f"ip link add {self.cable} master wifi up type veth peer name wlan netns {host.pid}")
        run(f"{inside} ip address add 10.77.0.{10 + number}/24 dev wlan")
        # An IPv6 address would come a second or two later, and Chromium would drop its requests.
        run(f"{inside} ip link set wlan addrgenmode none")
        run(f"{inside} ip link set wlan up")
        launcher = party.folder / self.cable
        launcher.write_text(f'#!/bin/sh\nexec {inside} {shutil.which("chromium")} "$@"\n')
        launcher.chmod(0o700)
        flags = ["--disable-gpu", "--no-proxy-server", "--use-fake-ui-for-media-stream"]
        flags += ["--use-fake-device-for-media-stream"]
        flags += [f"--use-file-for-fake-audio-capture={self.file}"]
        browser = party.playwright.chromium.launch(executable_path=launcher, args=flags)
        party.opened.callback(browser.close)
        self.tabs = browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True)
        self.tabs.on("weberror", lambda error: party.errors.append(str(error.error)))
        self.tabs.add_init_script(IN_STEP)
        self.page = self.tabs.new_page()

    def record(self, sound):
        sound = np.pad(sound, (0, 60 * RATE))
        sound += np.random.default_rng(self.number).normal(0, 0.001, len(sound))
        soundfile.write(self.file, resample(sound * self.gain, RATE, self.rate), self.rate)

    def tap(self, name):
        self.page.get_by_role("button", name=name).tap()

    def shows(self, text, picture=""):
        expect(self.page.locator("body")).to_contain_text(text)
        if picture:
            self.page.wait_for_timeout(400)
            if folder := os.environ.get("LOUDLIB_PICTURES"):
                self.page.screenshot(path=Path(folder, f"{picture}.png"))
            assert not (faults := self.page.evaluate(LAYOUT, 0.85)), (picture, faults)

    def stops_recording(self):
        self.page.wait_for_function("() => !stream.active", polling=100)

    def connect(self, connected):
        run(f"ip link set {self.cable} {'master wifi' if connected else 'nomaster'}")


class PhoneParty:
    def __init__(self, opened, model, *flags):
        self.opened, self.phones, self.errors = opened, [], []
        self.folder = Path(opened.enter_context(tempfile.TemporaryDirectory()))
        (self.folder / "categories").mkdir()
        (self.folder / "categories/zoo.txt").write_text("\n".join(ANIMALS))
        self.room = opened.enter_context(VirtualRoom())
        self.playwright = opened.enter_context(sync_playwright())
        env = self.room.env | {"LOUDLIB_PHONE_ADDRESS": LAPTOP, "LOUDLIB_HOME": str(self.folder)}
        flags = ("--phones", "--seed=1", "--model", model, *flags)
        self.program = opened.enter_context(Program(*flags, env=env))
        opened.callback(lambda: print(*self.program.told, sep=""))  # such as why it paused
        self.program.open_page()

    @property
    def view(self):
        return self.program.view

    def until(self, found):
        return self.program.until(found)

    def join(self, name, place=None):
        self.phones.append(phone := Phone(self, len(self.phones)))

        def reached(step):
            self.until(lambda: self.view["rows"][phone.number :] and self._step(phone) == step)

        with suppress(Error):
            phone.page.goto(f"https://{self.view['host']}/#{self.view['code']}")
        reached("warned")
        phone.page.click("#details-button")
        phone.page.click("#proceed-link")
        reached("joined")
        phone.shows("Lend me your microphone", "microphone")
        phone.tap("Tap, then allow")
        reached("heard")
        phone.shows("your name?", "name")
        phone.page.get_by_role("textbox").fill(name)
        phone.tap("That’s me" if name else "sharing")
        if place:
            phone.shows("Pick your", f"place-{len(self.phones)}")
            phone.tap(place)
        phone.shows("You’re in!", "in")
        return phone

    def _step(self, phone):
        return self.view["rows"][phone.number]["step"]

    def say(self, *lines):
        """Each line is who says it (a phone, or None) and what. Small talk comes first."""
        heard = [phone for phone in self.phones if self._heard(phone)]
        lines = [*((who, SMALL_TALK) for who in (*heard, None, *heard)), *lines]
        tracks = {who: [] for who in (None, *self.phones)}
        for n, (who, text) in enumerate(lines):
            voice = speech(text, VOICES[who.number if who else -1])
            pause = 0.2 + 0.13 * (n % 3) if text == SMALL_TALK else 1.0
            voice = np.pad(voice * 0.15, round(pause * RATE / 2))
            for listener, track in tracks.items():
                track.append(voice * (CLOSER if who and who is listener else 1))
        for phone in heard:
            phone.record(np.concatenate(tracks[phone]))
        start = time.time() + 2
        for phone in heard:
            cut = "(at) => { window.openAt = at; stream.getTracks()[0].stop(); }"
            phone.page.evaluate(cut, start * 1000)
        room = np.pad(np.concatenate(tracks[None]), (0, RATE))
        room += np.random.default_rng(9).normal(0, 0.001, len(room))
        time.sleep(max(0, start - time.time()))
        self.room.play(room)

    def _heard(self, phone):
        changes = (e for e in reversed(self.program.events) if e["type"] == "phone_changed")
        return next(e for e in changes if e["phone"] == phone.number + 1)["step"] == "heard"

    def vanish(self, phone):
        phone.connect(False)
        self.program.expect("phone_changed", phone=phone.number + 1, step="gone")
        self.until(lambda: any("laptop is listening" in each for each in self.view["notices"]))
        phone.shows("Out of touch", "lost")

    def come_back(self, phone):
        phone.connect(True)
        self.program.expect("phone_changed", phone=phone.number + 1, step="heard")

    def start_turn(self):
        time.sleep(1)  # or the tap is taken for the second half of a double click
        self.until(lambda: not self.view["caption"])
        self.phones[0].tap("ready")
        self.program.expect("clock_started")

    def credited(self, phone, name):
        """A word heard through that phone. On a busy machine it may stall, and miss one."""
        for animal in ANIMALS[:4]:
            self.until(lambda: self._heard(phone))
            self.say((phone, animal))
            with suppress(AssertionError):
                self.program.until(lambda: any(by == name for *_, by in self.words()), 5)
                break
        return next(text for text, _, by in self.words() if by == name)

    def words(self):
        return [(w["text"], w["verdict"], w["by"]) for w in self.view["board"]["words"]]


LIBRARIANS = ("--game=librarians", "--category=zoo", "--points=1")


def short(opened, model):
    party = PhoneParty(opened, model, *LIBRARIANS, "--seconds=200")
    ann = party.join("Ann", "Team Gertrude")
    party.program.type("all done")
    party.program.expect("listening")
    party.start_turn()
    ann.shows(party.credited(ann, "Ann"), "turn")
    party.vanish(ann)
    party.come_back(ann)
    ann.tap("challenge")
    party.program.expect("clock_stopped")
    ann.shows("Challenge!", "challenge")
    return party


def scans_again(party, phone):
    first, second = phone.page, phone.tabs.new_page()
    second.goto(f"https://{party.view['host']}/#{party.view['code']}")
    phone.shows("another tab", "another-tab")
    phone.stops_recording()
    first.close()
    phone.page = second
    phone.shows("You’re in!")
    assert len(party.view["rows"]) == len(party.phones)


def stays_away(party, phone):
    party.until(lambda: party.view["rows"][phone.number]["step"] == "heard")
    party.vanish(phone)
    phone.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 60_000; }")
    phone.stops_recording()
    party.come_back(phone)


def pack_up(party, first, second):
    party.program.type("main menu", "add a phone")
    party.until(lambda: party.view["scene"] == "joining")
    scans_again(party, first)
    stays_away(party, first)
    party.program.type("remove number two")
    second.shows("not in the game", "removed")
    second.stops_recording()
    party.program.type("stop using phones")
    first.stops_recording()


def librarians(opened, model):
    party = PhoneParty(opened, model, *LIBRARIANS, "--seconds=75")
    program = party.program
    ann, bob = party.join("Ann", "Team Gertrude"), party.join("Bob", "Team Wilfred")
    program.type("all done")
    party.start_turn()
    party.say((ann, "salamander"), (bob, "buffalo"))
    party.until(lambda: party.words()[-1:] == [("buffalo", "heckle", "Bob")])
    assert ("salamander", "accepted", "Ann") in party.words()
    bob.shows("no heckling", "heckle")
    party.vanish(ann)
    party.say((ann, "buffalo"))
    party.until(lambda: ("buffalo", "accepted", "") in party.words())
    party.come_back(ann)
    party.say((ann, "flamingo"))
    party.until(lambda: ("flamingo", "accepted", "Ann") in party.words())
    program.expect("scene_began", scene="recap", patience=90)
    ann.shows("spaces", "recap")
    bob.page.reload()
    bob.shows("Team Wilfred")
    party.start_turn()
    party.say((bob, "lion"))
    party.until(lambda: ("lion", "accepted", "Bob") in party.words())
    program.expect("game_over", patience=120)
    ann.shows("flamingo", "own-words")
    assert [player["name"] for player in party.view["players"]] == ["Ann", "Bob"]
    return party


def clue(opened, model):
    words = Path(opened.enter_context(tempfile.TemporaryDirectory()), "words.txt")
    words.write_text("\n".join(ANIMALS))
    flags = ("--game=clue", "--players=Bartholomew,Ann,Cy", "--pile=1", "--wordlist", words)
    party = PhoneParty(opened, model, *flags)
    program = party.program
    passed, cy = party.join("", "Pass it to each Decoder"), party.join("Cy")
    program.type("all done", "ready")
    passed.shows("turn your back", "briefing-decoder")
    cy.shows("Hide this", "briefing-informant")

    def begin():
        party.start_turn()
        return party.until(lambda: party.view["board"].get("word"))

    def next_round(word):
        program.expect("accepted", answer=word)
        program.expect("scene_began", scene="recap")
        passed.shows("turn your back")

    word = begin()
    cy.shows(word, "informant")
    passed.shows("Guess into", "decoder")
    assert word not in passed.page.content()
    party.say((cy, word))
    cy.shows("Cy said the word", "slip")
    assert not program.of("accepted", "answer")
    party.say((passed, word))
    next_round(word)
    word = begin()
    party.vanish(passed)
    party.say((passed, word))
    program.until(lambda: word in program.of("accepted", "answer"))
    party.come_back(passed)
    word = begin()
    cy.shows("Cy, you guess")
    assert word not in cy.page.content()
    party.say((cy, word))
    program.expect("game_over", won=True)
    cy.shows(word)
    pack_up(party, passed, cy)
    return party


if __name__ == "__main__":
    expect.set_options(timeout=30_000)
    assert not subprocess.check_output(["ip", "link", "show", "up"]), "use `unshare -rn`"
    run("ip link set lo up")
    run("ip link add wifi up type bridge")
    run(f"ip address add {LAPTOP}/24 dev wifi")
    with ExitStack() as opened:
        scenario = {"short": short, "librarians": librarians, "clue": clue}[sys.argv[1]]
        assert not (errors := scenario(opened, sys.argv[2]).errors), errors
