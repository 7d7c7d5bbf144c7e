import os
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile

from loudlib._audio.samples import RATE, resample, silence
from tests.evening import all_commands
from tests.program import loudlib, rows


def test_judge_takes_each_line_on_its_own():
    said = "links\num, a Kangaroo!\nlynx\npolar bears\nthe\n"
    judged = rows(loudlib("judge", "--category=animals", "--letters=lsk", "--json", stdin=said))
    assert [(row["verdict"], row["answer"]) for row in judged] == [
        ("accepted", "lynx"),
        ("accepted", "kangaroo"),
        ("accepted", "lynx"),
        ("wrong_letter", "polar bear"),
        ("unknown", None),
    ]
    assert [row["said"] for row in judged] == said.splitlines()
    assert all(row["reason"] for row in judged)


def test_house_words_are_judged_listed_and_forgotten(home):
    (home / "house-words").mkdir()
    (home / "house-words/animals.txt").write_text("[accepted]\nheffalump\n[refused]\nlion\n")

    def verdicts():
        done = loudlib("judge", "--category=animals", "--json", stdin="heffalumps\nlion")
        return [row["verdict"] for row in rows(done)]

    assert verdicts() == ["accepted", "unknown"]
    assert loudlib("house-words", "forget", "animals", "Lions").returncode == 0
    assert verdicts() == ["accepted", "accepted"]
    assert [row["word"] for row in rows(loudlib("house-words", "--json"))] == ["heffalump"]


def test_categories():
    listed = {row["id"]: row for row in rows(loudlib("categories", "--json"))}
    assert len(listed) == 240
    assert listed["animals"]["answers"] > 600
    assert listed["animals"]["difficulty"] < listed["gemstones"]["difficulty"]


@pytest.mark.parametrize("engine", ["vosk", "whisper"])
def test_listen_to_a_recording(engine, speak, tmp_path, vosk_model, whisper_engine):
    said = ["elephant", "polar bear", "elephant", "challenge"]
    parts = [part for text in said for part in (silence(1.2), 0.5 * speak(text))]
    sound = resample(np.concatenate(parts), RATE, 44_100)
    soundfile.write(tmp_path / "turn.flac", np.column_stack([sound, sound]), 44_100)
    flags = ["--engine", engine, *(["--model", vosk_model] if engine == "vosk" else [])]
    audio = ["--audio", tmp_path / "turn.flac"]
    heard = rows(loudlib("listen", "--category=animals", *audio, "--json", *flags))
    assert [row.get("answer") or row["command"] for row in heard] == said
    starts = np.cumsum([len(part) / RATE for part in parts])[::2]
    assert [row["start"] for row in heard] == pytest.approx(starts, abs=0.35)
    assert all(row["start"] < row["end"] <= row["at"] for row in heard)


@pytest.mark.parametrize(
    ("flags", "taken"),
    [
        (["--secret", "Penguin"], ["Penguin", "pass the card", "Penguin"]),
        (["--category", "african-wildlife", "--letters", "e, l"], ["elephant", "giraffe"]),
    ],
)
def test_listen_knowing_what_the_game_knows(flags, taken, speak, tmp_path, vosk_model):
    said = ["elephant", "giraffe"]
    said += ["penguins", "pass the card", "penguin"] if "--secret" in flags else []
    sound = np.concatenate([part for text in said for part in (silence(1), 0.5 * speak(text))])
    sound[99] = np.inf
    soundfile.write(tmp_path / "a.wav", sound, RATE, "FLOAT")
    done = loudlib("listen", *flags, "--audio", tmp_path / "a.wav", "--model", vosk_model, "--json")
    assert [row.get("answer") or row["command"] for row in rows(done)] == taken


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("judge --category animal-farm", "no category"),
        ("judge", "--category ID"),
        ("judge --category animals --letters 123", "takes letters"),
        ("judge --wordlist nowhere.txt", "nowhere.txt"),
        ("listen --secret ?!", "takes a word"),
        ("listen --category animals --audio nowhere.wav", "Cannot read nowhere.wav"),
        ("listen --category animals --audio THIS_FILE", "not WAV"),
        ("demo --headless --model nowhere", "no model folder"),
        ("demo --headless --engine sphinx", "sphinx"),
        ("play --microphone no-such-thing", "microphone|PortAudio"),
        ("--category nonsense", "no category"),
        ("play --players 1", "2 to 8 players, not 1"),
        ("play --players Al,Bo,al", "Two players are called Al"),
        ("replay nowhere.jsonl", "Cannot read"),
        ("replay THIS_FILE", "not a saved game"),
        ("house-words forget animals unicorn", "no house word"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(arguments, cause):
    done = loudlib(*(each.replace("THIS_FILE", __file__) for each in arguments.split(" ")))
    [line] = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    assert any(each in line for each in cause.split("|"))


def test_a_clue_list_too_short_for_the_table(tmp_path):
    (tmp_path / "short.txt").write_text("apple\npear\n")
    done = loudlib("play", "--game=clue", "--players=5", "--wordlist", tmp_path / "short.txt")
    assert "has 2 usable words, and 5 players with 6 cards each need 30" in done.stderr


def test_every_wordlist_is_used(tmp_path):
    (tmp_path / "a.txt").write_text("apple\npear\n")
    (tmp_path / "b.json").write_text('["pears", "plum"]')
    both = ("--wordlist", tmp_path / "a.txt", "--wordlist", tmp_path / "b.json")
    judged = rows(loudlib("judge", "--json", *both, stdin="apple\nplum\n"))
    assert [row["answer"] for row in judged] == ["apple", "plum"]
    assert "has 3 usable words" in loudlib("play", "--game=clue", *both).stderr


def test_help_version_and_a_wrong_flag():
    assert loudlib("--version").stdout.startswith("loudlib 0.")
    assert "demo" in loudlib("--help").stdout
    assert loudlib("demo", "--loudly").returncode == 2


def test_the_librarians_demo_plays_to_a_winner(vosk_model):
    flags = ["--seed=1", "--points=3", "--headless", "--json", "--model", vosk_model]
    events = rows(loudlib("demo", *flags))
    assert events[-1]["type"] == "game_over"
    assert min(events[-1]["scores"]) < 3 <= max(events[-1]["scores"])
    assert {"wrong_letter", "repeat"} <= {event.get("verdict") for event in events}
    assert "struck" in {event["type"] for event in events}
    assert {event["by"] for event in events if event["type"] == "obeyed"} == {"voice"}


def test_the_clue_demo_plays_to_the_end(vosk_model):
    flags = ["--game=clue", "--seed=1", "--headless", "--json", "--model", vosk_model]
    events = rows(loudlib("demo", *flags))
    assert (events[-1]["type"], events[-1]["won"]) == ("game_over", True)
    assert sum(event["type"] == "accepted" for event in events) > 16


@pytest.mark.skipif(
    sys.platform != "linux" or Path("/dev/snd").exists(), reason="needs no sound card"
)
def test_with_no_microphone_and_nobody_there_it_shows_one_round(whisper_engine):
    done = loudlib(env=os.environ | {"PULSE_SERVER": "unix:none", "LOUDLIB_ENGINE": "whisper"})
    assert done.returncode == 0
    assert done.stdout.count("are lit") > 20
    assert done.stdout.count("==") == 2
    assert "To play for real" in done.stdout


def test_every_spoken_command_is_in_the_manual():
    page = (Path(__file__).parents[2] / "docs" / "voice-commands.md").read_text("utf-8")
    known = all_commands()
    assert [each.phrase for each in known if f'"{each.phrase}"' not in page] == []


def test_the_night_demo_plays_a_round_on_vosk(vosk_model):
    flags = ["--game=night", "--minutes=15", "--players=4", "--rounds=1", "--seed=1", "--json"]
    events = rows(loudlib("demo", *flags, "--headless", "--model", vosk_model))
    assert [event["kind"] for event in events if event["type"] == "round_began"] == ["chain"]
    assert events[-1]["type"] == "round_scored" and min(events[-1]["scores"]) > 0
