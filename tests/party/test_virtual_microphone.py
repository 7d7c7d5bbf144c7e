"""The real program in a room where its own speaker is heard by its own microphone."""

import time

import pytest

from loudlib._audio.samples import silence
from tests.program import Program
from tests.virtual_room import VirtualRoom, needs_room

pytestmark = needs_room
VOICES = ("en-us", "en-gb", "en-us+m3")


@pytest.fixture
def room():
    with VirtualRoom() as room:
        yield room


@pytest.fixture(params=["whisper", "vosk"])
def engine(request):
    if request.param == "vosk":
        return ["--engine=vosk", "--model", request.getfixturevalue("vosk_model")]
    request.getfixturevalue("whisper_engine")
    return ["--engine=whisper"]


@pytest.fixture
def shouter(room, speak):
    """`shout(text, event, **fields)` says it as a player would: again, if nothing happens."""

    def make(program):
        def shout(text, kind, **fields):
            for voice in VOICES:
                room.play(0.5 * speak(text, voice))
                try:
                    return program.expect(kind, patience=6, **fields)
                except AssertionError:
                    if voice == VOICES[-1]:
                        raise

        return shout

    return make


def test_a_turn_by_voice(room, shouter, engine):
    flags = ["--game=librarians", "--category=animals", "--seed=1", *engine]
    with Program(*flags, env=room.env) as program:
        shout = shouter(program)
        program.open_page()
        program.expect("listening")
        program.until(lambda: not program.view["caption"])
        assert not program.of("obeyed", "command"), "the announcer's own ready was obeyed"
        shout("ready", "round_began")
        program.expect("clock_started")
        shout("salamander", "accepted", answer="salamander", lit="KBI")
        shout("elephant", "refused", verdict="wrong_letter")
        shout("buffalo", "accepted", answer="buffalo", lit="IDF")
        shout("salamander", "refused", verdict="repeat")
        shout("flamingo", "accepted", answer="flamingo", lit="GNC")
        time.sleep(1)  # or "flamingo" is taken for the challenge's lead-in
        stopped = shout("challenge", "clock_stopped")
        time.sleep(3)  # the announcer speaks, and "flamingo" is played back into the room
        shout("strike the word", "struck", said="flamingo", lit="IDF")
        assert program.expect("clock_started")["left"] == stopped["left"]
        shout("dolphin", "accepted", answer="dolphin")
        assert program.of("accepted", "answer") == ["salamander", "buffalo", "flamingo", "dolphin"]
        assert program.of("obeyed", "command") == ["ready", "challenge", "strike the word"]
        assert not any("speaker" in line or "voice" in line for line in program.told)


def test_a_round_of_shout_the_clue_by_voice(room, shouter, engine, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text(
        "elephant\numbrella\nhospital\nbanana\ncomputer\ndinosaur\nlibrary\ntomato\npiano"
    )
    flags = ["--game=clue", "--players=3", "--pile=3", "--wordlist", words, "--seed=1", *engine]
    with Program(*flags, env=room.env) as program:
        shout = shouter(program)
        program.open_page()
        program.expect("listening")
        program.type("ready")
        program.until(lambda: program.view["scene"] == "briefing" and not program.view["caption"])
        shout("ready", "round_began")

        def live():
            time.sleep(1)
            return program.until(lambda: program.view["board"]["word"])

        first = live()
        shout(first, "accepted", answer=first)
        passed = live()
        shout("pass the card", "passed")
        shout("challenge", "clock_stopped")
        shout("let it stand", "obeyed", command="let it stand")
        program.expect("clock_started")
        shout(live(), "accepted", left=1)
        shout(passed, "accepted", answer=passed, left=0)
        program.expect("scene_began", scene="recap")


@pytest.mark.parametrize("engine", ["vosk"], indirect=True)
def test_unplugging_the_microphone_in_mid_turn(room, shouter, engine):
    with Program("--game=librarians", "--category=animals", *engine, env=room.env) as program:
        program.open_page()
        program.expect("listening")
        program.type("ready", "ready")
        program.expect("clock_started")
        room.play(silence(1))
        left = program.view["board"]["clock"]["left"]
        room.stop()
        stopped = program.expect("clock_stopped")["left"]
        assert stopped == pytest.approx(left, abs=1)
        assert "microphone" in program.until(lambda: program.view.get("cause"))
        room.restart()
        assert program.expect("clock_started")["left"] == stopped
        shouter(program)("salamander", "accepted", answer="salamander")
