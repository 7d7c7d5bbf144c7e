"""The set-up, on clones in awkward folders. Installers are imitated: nothing is downloaded."""

import os
import shutil
import subprocess
import sys
import venv
from importlib import util
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[2] / "scripts"


def load(clone):
    spec = util.spec_from_file_location("bootstrap", clone / "scripts/bootstrap.py")
    spec.loader.exec_module(module := util.module_from_spec(spec))
    return module


@pytest.fixture
def bootstrap(tmp_path, monkeypatch):
    """In a clone whose game only prints its arguments. `works` says which commands succeed."""
    clone = tmp_path / "José's Dokumente"
    for name, text in [
        ("pyproject.toml", ""),
        ("constraints.txt", ""),
        ("src/loudlib/__init__.py", ""),
        ("src/loudlib/__main__.py", "import sys; print(*sys.argv[1:])"),
    ]:
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        (clone / name).write_text(text)
    (clone / "scripts").mkdir()
    for name in ("bootstrap.py", "play.py"):
        shutil.copy(SCRIPTS / name, clone / "scripts")
    module = load(clone)
    venv.create(module.VENV, symlinks=os.name != "nt")
    module.pth = next(module.VENV.glob("**/site-packages")) / "_editable_impl_loudlib.pth"
    module.works = lambda command: True

    def run(*command, quiet=False):
        if "--editable" in command:
            module.pth.write_text(str(clone / "src"), "utf-8")  # as Hatchling does
        return module.works(list(map(str, command)))

    monkeypatch.setattr(module, "run", run)
    monkeypatch.setattr(module, "_missing_system_packages", lambda _: [])
    monkeypatch.setenv("PYTHONPATH", "")
    return module


def test_an_accent_in_the_folder_never_reaches_a_pth_file(bootstrap):
    bootstrap.set_up(for_tests=False)
    assert bootstrap.pth.read_bytes().isascii()
    subprocess.run([bootstrap.PYTHON, "-I", "-c", "import loudlib"], check=True)


def test_the_game_starts_though_python_skips_the_pth_file(bootstrap):
    """As it does once iCloud has marked it hidden."""
    bootstrap.set_up(for_tests=False)
    bootstrap.pth.unlink()
    command = [sys.executable, bootstrap.ROOT / "scripts/play.py", "hello"]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": ""}, capture_output=True)
    assert done.stdout.strip() == b"hello"


def test_a_folder_that_is_moved_plays_with_no_network(bootstrap):
    bootstrap.set_up(for_tests=False)
    moved = load(bootstrap.ROOT.rename(bootstrap.ROOT.with_name("Desktop")))
    moved._install = lambda project: False
    moved.set_up(for_tests=False, system_packages=False)
    subprocess.run([moved.PYTHON, "-I", "-c", "import loudlib"], check=True)


def test_a_second_start_waits_for_the_first_ones_set_up(bootstrap):
    bootstrap.set_up(for_tests=False)
    command = [sys.executable, bootstrap.ROOT / "scripts/play.py", "hello"]
    with bootstrap._one_at_a_time():
        second = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        assert b"Waiting" in second.stderr.readline()
    assert second.communicate()[0].strip() == b"hello"


def test_a_launchers_uv_needs_no_pip(bootstrap, monkeypatch):
    monkeypatch.setenv("LOUDLIB_UV", "own-uv")
    bootstrap.works = lambda command: command[0] == "own-uv"
    assert bootstrap._install(".")


def test_uv_is_told_of_the_mirror_in_pips_settings(bootstrap, monkeypatch):
    listed = "global.extra-index-url='extra'\nglobal.index-url='mirror'\nglobal.timeout='9'"
    bootstrap._pip = lambda: [sys.executable, "-c", f"print({listed!r})"]
    monkeypatch.delenv("UV_DEFAULT_INDEX", raising=False)
    bootstrap.set_up(for_tests=False)
    assert os.environ.pop("UV_DEFAULT_INDEX") == "mirror"


def test_a_python_without_onnxruntime_is_told_what_it_lacks(bootstrap, capsys):
    bootstrap.set_up(for_tests=False)
    assert "no Whisper" in capsys.readouterr().err


def test_a_failed_install_is_tried_again_at_the_next_start(bootstrap):
    bootstrap.works = lambda command: "install" not in command
    for _ in range(2):
        with pytest.raises(SystemExit, match="needs the internet"):
            bootstrap.set_up(for_tests=False)


def test_on_windows_the_installers_are_pointed_at_a_file_that_is_there(bootstrap, monkeypatch):
    """Windows adds ".exe" to a command's first word, but pip adds nothing to its --python."""
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        windows = load(bootstrap.ROOT)
    python, commands = bootstrap.VENV / "Scripts/python.exe", []
    windows.run = lambda *command, quiet=False: not commands.append(command)
    windows._pips_mirror = lambda _: ""
    assert windows._install(".")
    assert {each[each.index("--python") + 1] for each in commands if "--python" in each} == {python}
