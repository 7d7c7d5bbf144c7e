"""The launchers for macOS and Linux, fetching a pretend uv from a server on loopback.

scripts/check/windows runs the one for Windows, with the real uv.
"""

import hashlib
import io
import os
import re
import select
import shutil
import subprocess
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from scripts.check.platforms import launcher_pins

pytestmark = pytest.mark.skipif(os.name == "nt", reason="they are shell scripts")
ROOT = Path(__file__).parents[2]
LINUX, MAC = "Play on Linux.sh", "Play on Mac.command"
UV = b'#!/bin/sh\nprintf "%s\\n" "$PWD" "$@"\nexit "${STATUS:-0}"\n'
TOOLS = "sh dirname sed mkdir rm tar gzip chmod mv ln sha256sum shasum curl wget".split()


class Releases(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz") as archive:
            member = tarfile.TarInfo(f"{Path(self.path).name.removesuffix('.tar.gz')}/uv")
            member.size = len(self.server.uv)
            archive.addfile(member, io.BytesIO(self.server.uv))
        body = self.server.alter(packed.getvalue())
        self.send_response(self.server.status)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Download:
    """Unpacked on a computer that has the system's tools, and no Python."""

    def __init__(self, folder, server):
        self.folder, self.tools, self.server = folder / "Zoë's fête (2)", folder / "bin", server
        (self.folder / "scripts").mkdir(parents=True)
        for name in (LINUX, MAC, "scripts/launch.sh"):
            shutil.copy(ROOT / name, self.folder / name)
        pins, digest = (ROOT / "scripts/uv.txt").read_text(), hashlib.sha256(UV).hexdigest()
        (self.folder / "scripts/uv.txt").write_text(re.sub("[0-9a-f]{64}", digest, pins))
        self.tools.mkdir()
        for path in filter(None, map(shutil.which, TOOLS)):
            (self.tools / Path(path).name).symlink_to(path)
        self.pretend_to_be("Linux x86_64")
        url = f"http://127.0.0.1:{server.server_port}"
        self.env = {"PATH": str(self.tools), "LOUDLIB_UV_URL": url}

    def install(self, name, script):
        (self.tools / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.tools / name).chmod(0o755)

    def pretend_to_be(self, system):
        name, chip = system.split()
        self.install(
            "uname", f"case $1 in -sm) echo {system};; -m) echo {chip};; *) echo {name};; esac"
        )

    def start(self, *arguments, launcher=LINUX, stdin=subprocess.DEVNULL):
        pipes = {"stdin": stdin, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        command = [self.folder / launcher, *arguments]
        return subprocess.Popen(command, cwd="/", env=self.env, encoding="utf-8", **pipes)

    def run(self, *arguments, launcher=LINUX):
        process = self.start(*arguments, launcher=launcher)
        self.printed, self.told = process.communicate(timeout=60)
        return process.returncode


@pytest.fixture
def download(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Releases) as server:
        server.asked, server.uv, server.status, server.alter = [], UV, 200, bytes
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield Download(tmp_path, server)
        server.shutdown()


@pytest.mark.parametrize(
    ("launcher", "system", "target"),
    [
        (LINUX, "Linux x86_64", "x86_64-unknown-linux-gnu"),
        (LINUX, "Linux aarch64", "aarch64-unknown-linux-gnu"),
        (MAC, "Darwin arm64", "aarch64-apple-darwin"),
        (MAC, "Darwin x86_64", "x86_64-apple-darwin"),
    ],
)
def test_uv_is_fetched_once_and_runs_the_readmes_script(download, launcher, system, target):
    download.pretend_to_be(system)
    for _ in range(2):
        assert download.run("--players", "Ann, Bob", launcher=launcher) == 0, download.told
        folder, *arguments = download.printed.splitlines()
        assert download.folder.samefile(folder)
        assert arguments[-3:] == ["scripts/play.py", "--players", "Ann, Bob"]
    assert download.server.asked == [f"/{launcher_pins()['version']}/uv-{target}.tar.gz"]


@pytest.mark.skipif(not shutil.which("wget"), reason="needs wget")
def test_wget_will_do(download):
    (download.tools / "curl").unlink(missing_ok=True)
    assert download.run() == 0


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"uv": UV + b"# altered"}, "was not run"),
        ({"alter": lambda _: b"<html>Sign in to the hotel's network"}, "was not run"),
        ({"alter": lambda body: body[:40]}, "was not run"),
        ({"status": 503}, "Check the internet connection"),
    ],
)
def test_a_bad_download_is_neither_run_nor_kept(download, monkeypatch, fault, message):
    with monkeypatch.context() as patch:
        for name, value in fault.items():
            patch.setattr(download.server, name, value)
        assert (download.run(), download.printed) == (1, "")
    assert message in download.told
    assert list((download.folder / ".uv").iterdir()) == []
    assert download.run() == 0


def test_two_double_clicks_both_start(download):
    both = [download.start(), download.start()]
    assert all("scripts/play.py" in each.communicate(timeout=60)[0] for each in both)


def test_a_computer_without_wheels_is_told_so(download):
    download.pretend_to_be("Linux armv7l")
    assert download.run() == 1
    assert "does not run on this kind of computer" in download.told


@pytest.mark.parametrize(("status", "waits"), [(0, False), (130, False), (2, True)])
def test_the_window_stays_open_after_a_failure_only(download, status, waits):
    keyboard, terminal = os.openpty()
    download.env["STATUS"] = str(status)
    os.write(keyboard, b"\n")
    process = download.start(stdin=terminal)
    told = process.communicate(timeout=60)[1]
    unread = bool(select.select([terminal], [], [], 0)[0])
    assert (process.returncode, "Press Enter" in told, unread) == (status, waits, not waits)
    os.close(keyboard)
    os.close(terminal)


def test_a_file_manager_that_gives_no_window_gets_one(download):
    download.install("konsole", 'echo window; shift; exec "$@"')
    download.env["DISPLAY"] = ":9"
    assert download.run() == 0
    assert download.printed.startswith("window\n") and "scripts/play.py" in download.printed


def test_the_launchers_uv_is_the_one_that_is_tested():
    assert f"\nuv=={launcher_pins()['version']}\n" in (ROOT / "constraints.txt").read_text()


def test_cmd_gets_its_carriage_returns():
    text = (ROOT / "Play on Windows.bat").read_bytes()
    assert text.isascii() and text.count(b"\n") == text.count(b"\r\n")
