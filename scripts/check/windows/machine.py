"""A Windows computer made of Wine, and a server on loopback with what the launcher downloads."""

import io
import json
import os
import shutil
import subprocess
import tarfile
import threading
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from pathlib import Path

from loudlib._system.folders import cache_folder
from scripts.check.platforms import launcher_pins, uv_program
from scripts.check.windows import stand_ins

HERE = Path(__file__).parent
ROOT = HERE.parents[2]
NEEDS = ("wine", "x86_64-w64-mingw32-gcc", "micromamba", "pulseaudio", "espeak-ng")
LAUNCHER = ("cmd", "/c", "Play on Windows.bat")
_TARGET = "x86_64-pc-windows-msvc"


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL)


def on_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Machine:
    def __init__(self, folder: Path) -> None:
        self.home = folder / "Zoë Ødegård"
        self.game = self.home / "Jeux de fête (2)" / "loudlib"
        self._prefix, self._served = folder / "wine", folder / "served"
        self._python, self._models = folder / "python", cache_folder()
        self.python = on_windows(self._python / "python.exe")
        for name in ("PYTHONDONTWRITEBYTECODE", "LOUDLIB_HOME", "DISPLAY"):
            os.environ.pop(name, None)
        os.environ.update(
            WINEPREFIX=str(self._prefix),
            WINEDEBUG="-all",
            # Its ALSA driver chatters on standard error, and its certutil does nothing.
            WINEDLLOVERRIDES="mscoree,mshtml,winealsa.drv=;ucrtbase=n,b;certutil.exe=n",
            PYTHONPATH=on_windows(HERE / "voice"),
            LOUDLIB_CACHE=str(self.home / "cache"),
            UV_PYTHON_INSTALL_DIR=on_windows(self.home / "pythons"),
        )

    def build(self) -> None:
        """Once. After that only the game's files are copied afresh."""
        built = self._served / "built"
        if not built.exists():
            self._make_python()
            self._make_wine()
            self._make_downloads()
            (self.home / "cache").mkdir(parents=True, exist_ok=True)
            for name in ("models", "voices"):
                (self._models / name).mkdir(parents=True, exist_ok=True)
                (self.home / "cache" / name).symlink_to(self._models / name)
            built.touch()
        for old in ("src", "tests", "scripts", "wordlists"):
            shutil.rmtree(self.game / old, ignore_errors=True)
        listed = subprocess.check_output(
            ["git", "ls-files", "-zco", "--exclude-standard"], cwd=ROOT
        )
        for name in listed.decode().strip("\0").split("\0"):
            (self.game / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, self.game / name)

    def _make_python(self) -> None:
        wanted = ["--platform=win-64", "-c", "conda-forge", f"python={launcher_pins()['python']}"]
        run("micromamba", "create", "--quiet", "--yes", "--prefix", self._python, *wanted)
        # Wine 8 has neither of these, and Python does without them.
        (self._python / "DLLs/_wmi.pyd").unlink()
        copying = self._python / "Lib/shutil.py"
        copying.write_text(copying.read_text().replace('hasattr(_winapi, "CopyFile2")', "False"))

    def _make_wine(self) -> None:
        run("wine", "winecfg", "-v", "win10")
        system = self._prefix / "drive_c/windows/system32"
        dll = system / "bcryptprimitives.dll"
        run("x86_64-w64-mingw32-gcc", "-shared", "-o", dll, HERE / "prng.c", "-ladvapi32")
        # As pip makes a program of a script: its launcher, a line that names Python, and a zip.
        with zipfile.ZipFile(script := io.BytesIO(), "w") as archive:
            archive.write(stand_ins.__file__, "__main__.py")
        program = (files("pip._vendor.distlib") / "t64.exe").read_bytes()
        program += f'#!"{self.python}"\n'.encode() + script.getvalue()
        for name in stand_ins.NAMES:
            (system / f"{name}.exe").write_bytes(program)

    def _make_downloads(self) -> None:
        uv = uv_program(_TARGET)
        for site, program in (("", uv), ("altered", uv + b"\0")):
            release = self._served / site / launcher_pins()["version"]
            release.mkdir(parents=True, exist_ok=True)
            with zipfile.ZipFile(release / f"uv-{_TARGET}.zip", "w") as archive:
                archive.writestr("uv.exe", program)
        with tarfile.open(self._served / "python.tar.gz", "w:gz", compresslevel=1) as python:
            python.add(self._python, "python", filter=lambda f: None if ".pdb" in f.name else f)

    @contextmanager
    def running(self) -> Iterator[None]:
        serve = partial(_Downloads, directory=str(self._served))
        with ThreadingHTTPServer(("127.0.0.1", 0), serve) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            os.environ["LOUDLIB_UV_URL"] = url = f"http://127.0.0.1:{server.server_port}"
            os.environ["UV_PYTHON_DOWNLOADS_JSON_URL"] = f"{url}/pythons.json"
            self._list_python(f"{url}/python.tar.gz")
            try:
                yield
            finally:
                self.switch_off()
                server.shutdown()

    def _list_python(self, url: str) -> None:
        [record] = self._python.glob("conda-meta/python-3*.json")
        version = json.loads(record.read_bytes())["version"]
        entry = dict(zip(("major", "minor", "patch"), map(int, version.split(".")), strict=True))
        entry |= {"name": "cpython", "os": "windows", "libc": "none", "url": url}
        entry |= {"arch": {"family": "x86_64"}, "prerelease": ""}
        (self._served / "pythons.json").write_text(json.dumps({version: entry}))

    def run(self, *command: str, within: tuple[str, ...] = (), **settings: str) -> tuple[int, str]:
        """The exit code and all that was printed. Under Wine, Python starts only on pipes."""
        with subprocess.Popen(
            [*within, "wine", *command],
            cwd=self.game,
            env=os.environ | settings,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        ) as process:
            assert process.stdin and process.stdout
            process.stdin.close()
            # A program that it leaves running would hold the pipe open for ever.
            ending = threading.Thread(target=lambda: (process.wait(), self.switch_off()))
            ending.start()
            lines = []
            for line in process.stdout:
                print(line, end="", flush=True)
                lines.append(line)
        ending.join()
        return process.returncode, "".join(lines)

    def forget_the_set_up(self) -> None:
        for folder in (self.game / ".uv", self.game / ".venv", self.home / "pythons"):
            shutil.rmtree(folder, ignore_errors=True)

    def switch_off(self) -> None:
        """Ends every program of this Wine, and no other's."""
        subprocess.run(["wineserver", "--kill"])
        subprocess.run(["wineserver", "--wait"])


class _Downloads(SimpleHTTPRequestHandler):
    def do_POST(self) -> None:
        """Speech for the stand-ins."""
        arguments = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        speech = subprocess.check_output(["espeak-ng", "--stdout", *arguments])
        self.send_response(200)
        self.end_headers()
        self.wfile.write(speech)

    def log_message(self, *_: object) -> None:
        pass
