"""LiveHearing and announcer on real PortAudio, with a virtual microphone that hears the speaker."""

import threading
import time
from contextlib import closing

import numpy as np
import pytest
import typer

from loudlib._announcer.announcer import Announcer
from loudlib._audio.devices import find_device
from loudlib._audio.playback import Playback
from loudlib._audio.samples import RATE
from loudlib._cli.doctor import doctor
from loudlib._hearing.engine import Vocabulary
from loudlib._hearing.level_meter import SILENT
from loudlib._hearing.live import SLOW, LiveHearing
from loudlib._hearing.opening import open_engine
from loudlib._hearing.reports import Advice, Deaf, Heard, Level, Listening, Settled, SpeakerEcho
from loudlib._system.trouble import Trouble
from tests.virtual_room import VirtualRoom, needs_room

pytestmark = needs_room

VOCABULARY = Vocabulary(("ready", "challenge"), ("tiger", "elephant", "rabbit", "monkey"))


@pytest.fixture
def room(monkeypatch):
    with VirtualRoom() as room:
        for name, value in room.variables.items():
            monkeypatch.setenv(name, value)
        yield room


def until(condition, patience=20):
    deadline = time.monotonic() + patience
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


class Reports(list):
    def of(self, *kinds):
        return [report for report in self if isinstance(report, kinds)]

    def state(self, kind):
        return next((last for last in self.of(Deaf, Listening)[-1:] if type(last) is kind), None)

    def words(self):
        """All that has been said so far."""
        now = time.monotonic()
        until(lambda: any(settled.at > now for settled in self.of(Settled)))
        return [heard.text for heard in self.of(Heard) if heard.listed]


def listening(engine, playback=None):
    reports = Reports()
    hearing = LiveHearing(engine, playback or Playback(), reports.append)
    hearing.listen_for(VOCABULARY)
    hearing.start()
    return closing(hearing), reports


def test_words_count_but_the_announcer_does_not_even_after_a_restart(room, vosk_model, speak):
    playback = Playback()
    opened, reports = listening(lambda: open_engine("vosk", vosk_model), playback)
    with opened as hearing, closing(Announcer(playback)) as announcer:
        announcer.say("Hello.")
        assert until(lambda: reports.state(Listening)).engine == "vosk"
        lines = ["Say challenge.", "Tiger.", "Team Gertrude, say ready."]
        for line in lines:
            announcer.say(line)
        until(lambda: not announcer.busy)
        assert playback.played(time.monotonic() - 2, RATE).any()
        before = time.monotonic()
        room.play(speak("ready"))
        after = time.monotonic()
        assert reports.words() == ["ready"]
        word = reports.of(Heard)[-1]
        assert before - 0.2 < word.start < word.end < after + 0.5
        assert max(level.loudness for level in reports.of(Level)) > 0.5
        assert np.abs(hearing.clip(word.start, word.end)).max() > 0.1
        assert hearing.clip(before - 500, before - 499) is None

        stopped = time.monotonic()
        room.stop()
        deaf = until(lambda: reports.state(Deaf))
        assert deaf.since == pytest.approx(stopped, abs=0.7)
        assert "microphone" in deaf.cause
        assert "speaker" in until(lambda: announcer.trouble)
        room.restart()
        until(lambda: reports.state(Listening) and not announcer.trouble)
        announcer.say("Monkey.")
        until(lambda: not announcer.busy)
        before = time.monotonic()
        room.play(speak("elephant"))
        assert reports.words() == ["ready", "elephant"]
        assert playback.played(before - 1.5, RATE * 3 // 2).any()
        assert reports.of(Heard)[-1].start == pytest.approx(before, abs=1)


def test_an_urgent_line_cuts_the_sound_of_the_last(room):
    playback = Playback()
    with closing(Announcer(playback)) as announcer:
        announcer.say("This goes on and on and on. " * 5)
        until(lambda: playback.played(time.monotonic() - 0.2, RATE // 10).any())
        cut = time.monotonic()
        announcer.say("Stop!", urgent=True)
        until(lambda: not announcer.busy)
        sounding = np.count_nonzero(playback.played(cut, 10 * RATE)) / RATE
        assert 0.1 < sounding < 1.5


def test_she_ducks_for_a_voice_even_while_the_engine_is_thinking(room, speak):
    playback, thought = Playback(), threading.Event()
    opened, reports = listening(lambda: Moody(thought.wait), playback)
    voice = speak("never mind all that", "en-us+f3")
    with opened, closing(Announcer(playback)) as announcer:

        def level(seconds):
            return playback.played(time.monotonic() - seconds, round(seconds * RATE)).std()

        def ducks():
            room.play(voice)
            return level(0.5) < full / 3

        try:
            announcer.say("This goes on and on and on and on and on and on and on and on " * 12)
            until(lambda: reports.of(SpeakerEcho))
            time.sleep(4)  # While her echo is being learnt, a voice cannot be told from it.
            full = level(4)
            # Once might be a stray dip. How soon she ducks is tested on a simulated clock.
            until(lambda: all(ducks() for _ in range(3)))
        finally:
            thought.set()
        until(lambda: level(0.5) > full * 0.8)


class Moody:
    """An engine that does as it is told."""

    name = "moody"
    settled = 0.0

    def __init__(self, mood):
        self.mood = mood

    def listen_for(self, vocabulary):
        self.vocabulary = vocabulary

    def feed(self, samples, behind=0.0):
        mood, self.mood = self.mood, None
        if mood and self.settled > 0.3:
            mood()
        elif mood:
            self.mood = mood
        self.settled += len(samples) / RATE
        return []

    def flush(self):
        return []


def test_a_slow_change_of_engine_is_not_passed_off_as_listening(room):
    (may_open := threading.Event()).set()
    opened, reports = listening(lambda: may_open.wait(20) and Moody(None))
    with opened as hearing:
        until(lambda: reports.state(Listening))
        may_open.clear()
        hearing.renew_engine()
        assert "starting" in until(lambda: reports.state(Deaf)).cause
        may_open.set()
        until(lambda: reports.state(Listening))


@pytest.mark.parametrize(
    ("mood", "limit", "cause", "engines"),
    [
        (lambda: 1 / 0, {}, "division by zero", 2),
        (lambda: time.sleep(60), {"stuck_after": 0.5}, "stopped answering", 2),
        (lambda: time.sleep(1), {"shed_after": 0.5}, "cannot keep up", 1),
    ],
    ids=["fails", "hangs", "falls behind"],
)
def test_hearing_returns_after_a_bad_engine(room, monkeypatch, mood, limit, cause, engines):
    for name, seconds in (limit | {"warm_up": 0}).items():
        monkeypatch.setattr(LiveHearing, name, seconds)
    made = []

    def engine():
        made.append(Moody(None if made else mood))
        return made[-1]

    opened, reports = listening(engine)
    with opened:
        room.play(np.full(160, 0.1))  # Any sound shows that the microphone is not muted.
        until(lambda: any(cause in deaf.cause for deaf in reports.of(Deaf)))
        until(lambda: reports.state(Listening))
    assert len(made) == engines
    assert made[-1].vocabulary == VOCABULARY


@pytest.mark.parametrize(("warm_up", "advice"), [(60, []), (0, [SLOW])])
def test_lateness_is_not_mentioned_while_the_browser_starts(room, monkeypatch, warm_up, advice):
    monkeypatch.setattr(LiveHearing, "warm_up", warm_up)
    monkeypatch.setattr(LiveHearing, "late_after", 0.3)
    engine = Moody(lambda: time.sleep(1))
    opened, reports = listening(lambda: engine)
    with opened:
        until(lambda: engine.settled > 2)
    assert [each.text for each in reports.of(Advice)][:1] == advice


def test_a_microphone_that_has_only_given_zeros_is_deaf_until_it_sounds(room, speak):
    opened, reports = listening(lambda: Moody(None))
    with opened:
        assert until(lambda: reports.state(Deaf)).cause == SILENT
        room.play(speak("hello"))
        until(lambda: reports.state(Listening))


def test_an_unknown_name_lists_those_that_exist(room):
    name = find_device("microphone", None)
    assert find_device("microphone", name[1:].upper()) == name
    with pytest.raises(Trouble, match=f'"trombone".*"{name}"'):
        find_device("microphone", "trombone")


def test_the_doctor_finds_a_working_room_well(room, vosk_model, capsys):
    hiss = np.random.default_rng(0).normal(0, 0.01, 3 * RATE)
    playing = threading.Thread(target=room.play, args=(hiss,))
    playing.start()
    with pytest.raises(typer.Exit) as left:
        doctor(model=vosk_model)
    playing.join()
    assert [line.split()[:2] for line in capsys.readouterr().out.splitlines()] == [
        ["ok", part]
        for part in ("microphone", "speaker", "voice", "model", "lists", "phones", "log")
    ]
    assert left.value.exit_code == 0
