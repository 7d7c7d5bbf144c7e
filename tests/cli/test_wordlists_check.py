import json

import pytest
from typer.testing import CliRunner

from loudlib._cli.wordlists import app
from loudlib._lists import library
from loudlib._models import choice, store

PETS = "# title: Pets\n[everyday]\ncat\ndog\nCats\nzebra\n[more]\nice challenge\nblorptang\n"


@pytest.fixture(autouse=True)
def no_model(monkeypatch):
    """Whatever this machine has installed, and any download fails the test."""
    monkeypatch.setattr(choice, "vosk_folders", list)
    monkeypatch.setattr(store, "has", lambda model: False)
    monkeypatch.setattr(store, "fetch", lambda *_, **__: pytest.fail("a download began"))


@pytest.fixture
def pets(tmp_path):
    (path := tmp_path / "pets.txt").write_text(PETS)
    return path


def run(*arguments):
    return CliRunner().invoke(app, ["check", *map(str, arguments)], catch_exceptions=False)


def test_what_is_found(pets, vosk_model):
    result = run(pets, "--json", "--engine", "vosk", "--model", vosk_model)
    report = json.loads(result.stdout)
    assert result.exit_code == 0
    assert (report["title"], report["answers"], report["everyday"]) == ("Pets", 5, 3)
    assert report["duplicates"] == ['line 5: "Cats" is already on line 3']
    assert report["clashes"] == ['"ice challenge" would be taken for the command "challenge"']
    assert "LSK" in report["stuck"] and "NCT" not in report["stuck"]
    assert "NCT" in report["thin"]
    assert report["off_track"] == ["zebra"]
    assert report["cannot_hear"] == ["blorptang"]


def test_no_model_is_downloaded(pets):
    result = run(pets, "--engine", "whisper")
    assert result.exit_code == 0
    assert "Read: cat = Cats, dog, zebra" in result.stdout
    assert "The chain gets stuck at: LSK" in result.stdout
    assert "Hearing was not checked" in result.stderr


def test_a_model_is_looked_for_only_when_asked(pets):
    assert run(pets).stderr == ""
    assert "Hearing was not checked" in run(pets, "--hearing").stderr


@pytest.mark.parametrize(
    ("more", "fit"), [("", False), ("\npuffin", True), ("\nwhich bird cannot fly at all?", False)]
)
def test_too_few_words_or_a_doubtful_one_is_not_fit_to_play(tmp_path, more, fit):
    birds = "robin heron raven eagle falcon parrot pigeon magpie turkey penguin toucan sparrow"
    (path := tmp_path / "ours.txt").write_text("\n".join(f"{birds} owl emu".split()) + more)
    assert ("Fit to play" in run(path, "--clue").stdout) == fit


def test_a_bad_file_fails_the_check_but_the_rest_are_read(pets, tmp_path):
    (bad := tmp_path / "bad.csv").write_text('cat\n"dog\n')
    result = run(bad, pets, "birds")
    assert result.exit_code == 1
    assert f"{bad}, line 2: a quotation mark" in result.stdout
    assert '"Pets"' in result.stdout and '"Birds"' in result.stdout


def test_with_no_file_the_players_folder_is_checked(pets, home, monkeypatch):
    monkeypatch.setattr(library, "deck_folder", lambda: pets.parent)
    (home / "categories").mkdir()
    (home / "categories" / "ours.txt").write_text("# title: Things Gran says")
    assert "The deck" not in run().stdout
    assert len(run("--json").stdout.splitlines()) == 2
    shown = run("--deck").stdout
    assert "The deck: 1 categories" in shown
    assert "already on line 3" in shown
    assert '"Things Gran says" (ours), 0 answers, so it is played under honour rules' in shown


def test_the_shipped_clue_words_can_all_be_heard(vosk_model):
    report = json.loads(run("--clue", "--json", "--model", vosk_model).stdout)
    assert report["answers"] >= 600
    assert report["cannot_hear"] == report["clashes"] == report["duplicates"] == []


def test_readings_are_printed_and_one_is_picked_and_kept(tmp_path, home):
    (path := tmp_path / "ideas.csv").write_text("Name,Idea\nAda,tent\nBo,harp")
    shown = run(path).stdout
    assert 'Reading 2. From column 2, "Idea" (2): tent, harp' in shown and "Fit" not in shown
    report = json.loads(run(path, "--json").stdout)
    assert report["doubts"] and report["readings"][1]["read"] == ["tent", "harp"]
    report = json.loads(run(path, "--json", "--reading", 2).stdout)
    assert (report["read"], report["doubts"]) == (["tent", "harp"], [])
    assert run(path, "--reading", 9).exit_code == run(path, "--keep").exit_code == 1
    assert not (home / "categories").exists()
    assert "Kept as" in run(path, "--reading", 2, "--keep").stdout
    assert [answer.name for answer in library.Library().get("ideas").answers] == ["tent", "harp"]


def test_a_list_in_the_folder_is_settled_in_its_place(home):
    (home / "categories").mkdir()
    (path := home / "categories" / "ours.txt").write_text("A\nant\nB\nbat")
    assert json.loads(run(path, "--json").stdout)["read"] == ["A", "ant", "B", "bat"]
    run(path, "--reading", 2, "--keep")
    assert json.loads(run(path, "--json").stdout)["read"] == ["ant", "bat"]
    assert (home / "categories" / "put-away" / "ours.txt").read_text() == "A\nant\nB\nbat"
