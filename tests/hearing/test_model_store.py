"""Getting models and choosing an engine. Every address here is a server of ours on loopback."""

import hashlib
import io
import json
import os
import shutil
import socket
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest
import soundfile
import vosk
from typer.testing import CliRunner

from loudlib._audio.samples import RATE
from loudlib._cli import checks, wordlists
from loudlib._cli.first_engine import FirstEngine
from loudlib._cli.models import app
from loudlib._hearing import opening
from loudlib._hearing.opening import open_engine
from loudlib._hearing.vosk.model import Model
from loudlib._hearing.vosk.trial import check_model
from loudlib._models import catalogue, search, store
from loudlib._models.catalogue import known_model
from loudlib._system import download
from loudlib._system.files import write_atomically
from loudlib._system.trouble import Trouble
from tests.program import loudlib, rows

NAME = "vosk-model-small-en-us-0.15"
# ONNX Runtime reads this setting as it is imported.
BROKEN_LIBRARY = "import os; raise OSError('telemetry off: ' + os.environ['ORT_DISABLE_TELEMETRY'])"


class Files(BaseHTTPRequestHandler):
    """Under /cut/ it never sends more than the first half; under /plain/ it ignores ranges."""

    def do_GET(self):
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        self.server.asked.append((self.path, start))
        body = self.server.files.get(self.path.rpartition("/")[2])
        if body is None or start >= len(body) > 100:
            return self.send_error(404 if body is None else 416)
        page = body.startswith(b"<html")
        start *= not (page or self.path.startswith("/plain/"))
        self.send_response(206 if start else 200)
        self.send_header("Content-Type", "text/html" if page else "application/octet-stream")
        self.send_header("Content-Length", str(len(body) - start))
        self.end_headers()
        self.wfile.write(body[start : len(body) // 2 if self.path.startswith("/cut/") else None])

    def log_message(self, *_):
        pass


class Watching(list):
    """A host who keeps what they are told."""

    def __init__(self, agrees=True):
        self.agrees, self.asked, self.progress = agrees, [], []

    tell = list.append

    def allows(self, model):
        self.asked.append(model.name)
        return self.agrees

    def show_progress(self, model, done):
        self.progress.append(done)


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Files) as server:
        server.files, server.asked = {}, []
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.handle_error = lambda *_: None  # a client may hang up early
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch, server):
    """No model anywhere, and only our server to ask."""
    monkeypatch.setenv("LOUDLIB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("LOUDLIB_VOSK_URL", f"{server.url}/model.zip")
    monkeypatch.setenv("HF_ENDPOINT", server.url)
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "user"))
    for name in (
        "LOUDLIB_ENGINE",
        "VOSK_MODEL_PATH",
        "HF_HUB_ETAG_TIMEOUT",
        "HF_HUB_DOWNLOAD_TIMEOUT",
    ):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(search, "shipped", lambda name: tmp_path / name)


@pytest.fixture
def publish(server, monkeypatch):
    """Serve these bytes as the Vosk model, and pin their hash."""

    def publish(body):
        server.files["model.zip"] = body
        table = catalogue._table()
        sha256 = {f"{NAME}.zip": hashlib.sha256(body).hexdigest()}
        table["model"][0] |= {"size": len(body), "sha256": sha256}
        monkeypatch.setattr(catalogue, "_table", lambda: table)

    return publish


@pytest.fixture
def stand_in(monkeypatch):
    """Whisper reduced to a name and a folder, for tests of the choice alone."""
    whisper, published_copy = known_model("whisper"), store.published_copy
    monkeypatch.setattr(store, "is_prepared", lambda folder: folder.is_dir())
    monkeypatch.setattr(store, "published_copy", lambda m: m == whisper or published_copy(m))
    monkeypatch.setattr(store, "run_in_child", lambda _, __, target, gone: target.mkdir())
    monkeypatch.setattr(opening, "_open_whisper", lambda folder: whisper)
    return whisper


def zipped(folder, **extra):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", strict_timestamps=False) as out:
        for path in folder.rglob("*"):
            out.write(path, f"{NAME}/{path.relative_to(folder).as_posix()}")
        for name, text in extra.items():
            out.writestr(name, text)
    return buffer.getvalue()


def left_behind(tmp_path):
    return [path for path in tmp_path.rglob("*") if path.is_file() and path.suffix != ".lock"]


def test_vosk_is_downloaded_once_with_its_bar_on_stderr(publish, server, vosk_model, capsys):
    publish(zipped(vosk_model))
    assert open_engine().name == "vosk"
    out, err = capsys.readouterr()
    assert out == "" and "100%" in err
    server.asked.clear()
    assert open_engine().name == "vosk"
    assert server.asked == [] and capsys.readouterr() == ("", "")


@pytest.mark.parametrize("official", ["/missing.zip", "/cut/model.zip", "/other.zip"])
def test_the_mirror_makes_up_for_the_first_address(publish, server, vosk_model, official):
    publish(zipped(vosk_model))
    server.files["other.zip"] = b"Sign in to use this network"
    model = replace(known_model("vosk"), urls=[server.url + official, server.url + "/model.zip"])
    store.fetch(model, Watching())
    assert store.has(model)


@pytest.mark.parametrize(
    ("path", "cause"),
    [("/cut/model.zip", "broke off"), ("/huge.zip", "wrong hash"), ("/none", "did not send it")],
)
def test_a_failed_download_names_its_cause(publish, server, vosk_model, monkeypatch, path, cause):
    publish(zipped(vosk_model))
    server.files["huge.zip"] = server.files["model.zip"] * 2
    monkeypatch.setenv("LOUDLIB_VOSK_URL", server.url + path)
    with pytest.raises(Trouble, match=cause):
        open_engine("vosk")
    assert not known_model("vosk").folder.exists()


@pytest.fixture
def half_fetched(publish, server, vosk_model):
    """The part that a download left when it was cut off."""
    publish(zipped(vosk_model))
    with pytest.raises(Trouble):
        store.fetch(replace(known_model("vosk"), urls=[f"{server.url}/cut/model.zip"]), Watching())
    server.asked.clear()
    return next(catalogue.store_folder().rglob("*.zip.part"))


def test_a_download_goes_on_where_it_stopped(half_fetched, server, tmp_path):
    server.files["hotel"] = b"<html>Sign in to use this network"
    model = replace(known_model("vosk"), urls=[f"{server.url}/hotel", f"{server.url}/model.zip"])
    store.fetch(model, host := Watching())
    assert store.has(model) and not store.is_unfinished(model)
    assert 0.45 * model.size < server.asked[-1][1] < host.progress[1]
    assert host.progress[-2:] == [model.size, None] and host.asked == []


@pytest.mark.parametrize("mishap", ["ranges ignored", "part damaged", "part already whole"])
def test_a_download_that_cannot_go_on_still_ends_well(half_fetched, server, mishap):
    model = known_model("vosk")
    if mishap == "ranges ignored":
        model = replace(model, urls=[f"{server.url}/plain/model.zip"])
    else:
        half_fetched.write_bytes(b"junk" if mishap == "part damaged" else server.files["model.zip"])
    store.fetch(model, Watching())
    assert store.has(model)


def test_removing_a_model_clears_its_unfinished_download(half_fetched):
    CliRunner().invoke(app, ["remove", "vosk"], catch_exceptions=False)
    assert not half_fetched.exists()


def test_a_rename_that_a_virus_scanner_holds_up_is_tried_again(
    publish, vosk_model, monkeypatch, tmp_path
):
    publish(zipped(vosk_model))
    rename, held = os.replace, set()

    def like_windows(source, target):
        if source not in held:
            held.add(source)
            raise PermissionError(13, "Access is denied")
        rename(source, target)

    monkeypatch.setattr(os, "replace", like_windows)
    store.fetch(known_model("vosk"), Watching())
    write_atomically(tmp_path / "settings.json", b"{}")
    assert len(held) == 3  # the archive, the model and the settings
    assert store.has(known_model("vosk")) and (tmp_path / "settings.json").read_bytes() == b"{}"


@pytest.mark.parametrize("outside", ["../../../escaped.txt", "{tmp}/escaped.txt"])
def test_a_path_outside_the_folder_is_refused(publish, vosk_model, tmp_path, outside):
    publish(zipped(vosk_model, **{outside.format(tmp=tmp_path): "out"}))
    with pytest.raises(Trouble, match="outside its folder"):
        open_engine("vosk")
    assert [path.name for path in left_behind(tmp_path)] == [f"{NAME}.zip"]


def test_what_a_killed_download_left_is_cleared(publish, vosk_model):
    publish(zipped(vosk_model))
    half = catalogue.store_folder() / f".{NAME}.part/new/{NAME}/am"
    half.mkdir(parents=True)
    assert open_engine().name == "vosk"
    assert not half.exists()


def test_two_copies_at_once_share_one_download(publish, server, vosk_model):
    publish(zipped(vosk_model))
    with ThreadPoolExecutor() as pool:
        list(pool.map(store.fetch, [known_model("vosk")] * 2, [Watching()] * 2))
    assert store.has(known_model("vosk"))
    assert len(server.asked) == 1


def test_whisper_stands_in_only_until_vosk_can_be_had(
    stand_in, publish, vosk_model, monkeypatch, server
):
    publish(zipped(vosk_model))
    monkeypatch.setattr(download, "PATIENCE", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        monkeypatch.setenv("LOUDLIB_VOSK_URL", f"http://127.0.0.1:{mute.getsockname()[1]}/m.zip")
        assert open_engine(host=(told := Watching())) is stand_in
    assert "did not answer" in told[0] and "Whisper" in told[0]

    monkeypatch.setenv("LOUDLIB_VOSK_URL", f"{server.url}/model.zip")
    monkeypatch.setattr(download, "PATIENCE", 30)
    assert open_engine() is stand_in and server.asked == []  # Nobody is kept waiting twice.
    store.fetch(known_model("vosk"), Watching())
    assert open_engine().name == "vosk"


def test_whisper_fetched_by_name_never_sends_for_vosk(stand_in, server):
    open_engine("whisper")
    assert open_engine(host=(told := Watching())) is stand_in
    assert server.asked == [] and "loudlib models fetch" in told[0]


def test_a_big_download_waits_for_a_yes(server):
    with pytest.raises(Trouble, match="was not downloaded"):
        open_engine(host=(host := Watching(agrees=False)))
    assert host.asked == [known_model("whisper").name]
    assert server.asked == [("/model.zip", 0)]


@pytest.mark.parametrize(
    ("engine", "typed", "fetched"),
    [(None, "\n", False), (None, "y\n", True), ("whisper", "", True)],
)
def test_a_terminal_asks_unless_the_engine_was_named(server, monkeypatch, engine, typed, fetched):
    class Keyboard(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr("sys.stdin", Keyboard(typed))
    monkeypatch.setattr("sys.stderr", Keyboard())
    with pytest.raises(Trouble):
        open_engine(engine)
    assert any("/resolve/" in path for path, _ in server.asked) == fetched


def test_vosk_plays_without_onnxruntime(vosk_model, tmp_path, server, speak):
    for library in ("onnxruntime", "onnx"):
        (tmp_path / f"{library}.py").write_text(BROKEN_LIBRARY)
    soundfile.write(sound := tmp_path / "tiger.wav", speak("tiger"), RATE)
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    listen = partial(
        loudlib, "listen", env=os.environ | {"PYTHONPATH": path, "ORT_DISABLE_TELEMETRY": "0"}
    )
    heard = listen("--category=animals", "--audio", sound, "--model", vosk_model, "--json")
    assert [row["answer"] for row in rows(heard)] == ["tiger"]
    refused = listen("--category=animals", "--audio", sound, "--engine=whisper")
    assert refused.returncode == 1 and "needs onnxruntime" in refused.stderr
    assert "telemetry off: 1" in refused.stderr
    assert server.asked == []


def test_a_copy_in_the_hugging_face_cache_is_found(tmp_path):
    model = replace(known_model("whisper"), sha256={"a": hashlib.sha256(b"").hexdigest()})
    folder = tmp_path / f"hub/models--openai--{model.name}/snapshots/{model.revision}"
    folder.mkdir(parents=True)
    (folder / "a").touch()
    assert search.published_copy(model) == folder


def test_a_model_in_models_is_used_and_another_programs_is_not(vosk_model, tmp_path):
    shutil.copytree(vosk_model, tmp_path / "user/.cache/vosk/vosk-model-en-in")
    shutil.copytree(vosk_model, tmp_path / "models/anything")
    assert search.vosk_folders() == [tmp_path / "models/anything"]


@pytest.mark.parametrize(
    ("saved", "named", "environment", "chosen"),
    [
        ("", None, "", "vosk"),
        ("whisper", None, "", "whisper"),
        ("whisper", "vosk", "", "vosk"),
        ("whisper", None, "vosk", "vosk"),
    ],
)
def test_the_doctor_and_the_list_check_use_the_engine_that_play_does(
    stand_in, vosk_model, home, monkeypatch, saved, named, environment, chosen
):
    whisper = SimpleNamespace(name="whisper", folder=store.fetch(stand_in, Watching()))
    monkeypatch.setattr(opening, "_open_whisper", lambda _: whisper)
    monkeypatch.setenv("VOSK_MODEL_PATH", str(vosk_model))
    monkeypatch.setenv("LOUDLIB_ENGINE", environment)
    (home / "settings.json").write_text(json.dumps({"format": 2, "engine": saved}))
    (play := FirstEngine(named, None, False)).start(saved, lambda _: None)
    play.engines.wait()
    assert play.engines.current == wordlists._installed_engine(named, None).name == chosen
    assert checks.model(named, None).startswith(chosen.title())
    assert [path.name for path in home.iterdir()] == ["settings.json"]


def test_a_saved_engine_never_costs_a_download(vosk_model, monkeypatch, server):
    monkeypatch.setenv("VOSK_MODEL_PATH", str(vosk_model))
    assert open_engine(saved="whisper").name == "vosk" and server.asked == []


def test_the_doctor_names_a_damaged_copy_and_fetches_nothing(publish, vosk_model, server):
    publish(zipped(vosk_model))
    os.truncate(store.fetch(known_model("vosk"), Watching()) / "graph/HCLr.fst", 100)
    with pytest.raises(Trouble, match=r"damaged.*models fetch"):
        checks.model("vosk", None)
    assert len(server.asked) == 1


def test_a_model_of_another_kind_is_kept_as_it_comes_and_mended(server, monkeypatch):
    server.files["model.onnx"], table = b"weights", catalogue._table()
    sha256 = {"onnx/model.onnx": hashlib.sha256(b"weights").hexdigest()}
    row = {"name": "other", "kind": "text", "licence": "MIT", "size": 7, "sha256": sha256}
    table["model"].append(row)
    monkeypatch.setattr(catalogue, "_table", lambda: table)
    file = store.fetch(known_model("other"), Watching()) / "onnx/model.onnx"
    file.write_bytes(b"damaged")
    CliRunner().invoke(app, ["fetch", "other"], catch_exceptions=False)
    assert file.read_bytes() == b"weights"
    with pytest.raises(Trouble, match="neither"):
        open_engine(model=Path("other"))


def test_vosk_model_path_may_name_the_model_or_its_parent(vosk_model, monkeypatch):
    for named in (vosk_model, vosk_model.parent):
        monkeypatch.setenv("VOSK_MODEL_PATH", str(named))
        assert search.vosk_folders() == [vosk_model]


@pytest.mark.parametrize("short_names", [True, False])
def test_vosk_opens_under_an_accented_name_on_windows(
    vosk_model, tmp_path, monkeypatch, short_names
):
    folder = shutil.copytree(vosk_model, tmp_path / "José")
    load, began_in = vosk.Model, Path.cwd()

    def shorten(path, buffer, _):
        buffer.value = str(vosk_model) if short_names else path

    windll = SimpleNamespace(kernel32=SimpleNamespace(GetShortPathNameW=shorten))
    monkeypatch.setattr("ctypes.windll", windll, raising=False)
    monkeypatch.setattr("loudlib._hearing.vosk.model.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(vosk, "Model", lambda path: load(path.encode("ascii").decode()))
    assert Model(folder).knows("tiger")
    assert Path.cwd() == began_in


def test_an_archive_put_in_models_needs_no_network(publish, server, vosk_model, tmp_path):
    publish(zipped(vosk_model))
    (tmp_path / "models").mkdir()
    (tmp_path / f"models/{NAME}.zip").write_bytes(server.files["model.zip"])
    assert open_engine().name == "vosk"
    assert server.asked == []


@pytest.mark.parametrize("part", ["am/final.mdl", "graph/HCLr.fst", "graph/Gr.fst"])
def test_a_model_damaged_since_it_last_worked_gets_one_line(vosk_model, tmp_path, capfd, part):
    folder = shutil.copytree(vosk_model, tmp_path / "mine")
    check_model(folder)
    os.truncate(folder / part, 20_000)
    with pytest.raises(Trouble, match="is damaged"):
        open_engine(model=folder)
    assert capfd.readouterr() == ("", "")


def test_our_own_damaged_copy_is_replaced(publish, vosk_model):
    publish(zipped(vosk_model))
    os.truncate(store.fetch(known_model("vosk"), Watching()) / "graph/HCLr.fst", 100)
    assert open_engine(host=(told := Watching())).name == "vosk"
    assert len(told) == 1 and "damaged" in told[0]


def test_the_environment_picks_the_engine_but_a_folder_overrules_it(
    stand_in, vosk_model, monkeypatch, server
):
    monkeypatch.setenv("LOUDLIB_ENGINE", "whisper")
    assert open_engine() is stand_in
    assert open_engine(model=vosk_model).name == "vosk"
    assert server.asked == []


def test_bad_choices_are_named(vosk_model, tmp_path):
    (tmp_path / "broken").mkdir()
    for name in known_model("whisper").sha256:
        (tmp_path / "broken" / name).write_text("{}")
    for name, model, message in [
        ("sphinx", None, "no engine called 'sphinx'"),
        (None, tmp_path / "nowhere", "no model folder"),
        (None, tmp_path, "neither a Vosk nor a Whisper"),
        ("whisper", vosk_model, "is a Vosk model"),
        (None, tmp_path / "broken", "Whisper model in .* is damaged"),
    ]:
        with pytest.raises(Trouble, match=message):
            open_engine(name, model)


@pytest.mark.parametrize(("served", "cause"), [(True, "wrong hash"), (False, "did not send it")])
def test_a_failed_whisper_download_leaves_nothing(server, tmp_path, served, cause):
    if served:
        server.files = dict.fromkeys(known_model("whisper").sha256, b"{}")
    with pytest.raises(Trouble, match=cause):
        open_engine("whisper")
    assert left_behind(tmp_path / "cache") == []


def test_a_cache_that_cannot_be_written_is_named(tmp_path, vosk_model):
    (tmp_path / "cache").write_text("a file where the folder should be")
    with pytest.raises(Trouble, match="LOUDLIB_CACHE"):
        open_engine("vosk")
    assert open_engine(model=vosk_model).name == "vosk"


def test_the_models_command_fetches_lists_and_removes(publish, vosk_model):
    def run(*args):
        return CliRunner().invoke(app, args, catch_exceptions=False).stdout

    publish(zipped(vosk_model))
    assert "not here" in run().splitlines()[0]
    assert "is ready" in run("fetch")
    assert json.loads(run("--json").splitlines()[0])["folder"] == str(known_model("vosk").folder)
    assert "Removed" in run("remove", "vosk")
    assert "not here" in run("list").splitlines()[0]
    with pytest.raises(Trouble, match="no copy"):
        run("remove", NAME)
    with pytest.raises(Trouble, match="no model called"):
        run("remove", "..")


def test_remove_leaves_the_users_own_folder(vosk_model, tmp_path):
    mine = shutil.copytree(vosk_model, tmp_path / "models/mine")
    result = CliRunner().invoke(app, ["remove", "mine"])
    assert "yours to delete" in str(result.exception)
    assert mine.is_dir()
