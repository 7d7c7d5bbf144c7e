"""Install the last commit as a wheel and from a git URL, and play both games with each.

Each goes into a clean environment outside the checkout, with the newest dependencies that fit, as
a user's `pip install` would take them. The demos listen with the tests' tiny Vosk model, and
Whisper hears one recording.
"""

import json
import os
import socket
import subprocess
import sys
import tarfile
import tempfile
import time
import urllib.request
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FONTS = (".woff2", ".woff", ".ttf", ".otf")
VOSK_MODEL = "vosk-model-test-en"


def run(*command: str | Path) -> str:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
    return done.stdout


def require(holds: object, problem: str) -> None:
    if not holds:
        sys.exit(problem)


def check_files(programs: Path) -> list[str]:
    """Every committed file of the package and the word lists is installed."""
    where = "import loudlib; print(loudlib.__path__[0])"
    package = Path(run(programs / "python", "-c", where).strip())
    require(package.is_relative_to(programs.parent), f"loudlib was imported from {package}")
    listing = run("git", "-C", ROOT, "ls-tree", "-rz", "--name-only", "HEAD", "src", "wordlists")
    names = listing.strip("\0").split("\0")
    for name in names:
        inside = name.removeprefix("src/loudlib/") if name.startswith("src/") else f"_data/{name}"
        require((package / inside).is_file(), f"{name} was not installed")
    require(any(name.endswith(FONTS) for name in names), "no font was installed")
    return names


def check_demos(loudlib: Path) -> None:
    require(run(loudlib, "categories", "--json"), "no category was found")
    for game in ("librarians", "clue"):
        flags = ["--seed=1", "--points=1", "--model", VOSK_MODEL, "--headless", "--json"]
        lines = run(loudlib, "demo", "--game", game, *flags)
        kinds = [json.loads(line)["type"] for line in lines.splitlines()]
        require("accepted" in kinds and kinds[-1] == "game_over", f"the {game} demo did not end")


def check_whisper(loudlib: Path) -> None:
    run("espeak-ng", "-v", "en-us", "-s", "150", "-w", "word.wav", "elephant")
    heard = run(loudlib, "listen", "--engine=whisper", "--category=animals", "--audio=word.wav")
    require("elephant" in heard, f"Whisper heard {heard!r}")


def check_page(loudlib: Path) -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [str(loudlib), "demo", "--model", VOSK_MODEL, "--port", str(port), "--no-browser"]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as demo:
        try:
            for _ in range(120):
                time.sleep(0.5)
                require(demo.poll() is None, "the demo ended before it served the page")
                try:
                    page = direct.open(f"http://127.0.0.1:{port}/", timeout=5).read()
                except OSError:
                    continue
                return require(b"<html" in page, "the page is not HTML")
            sys.exit("the page was never served")
        finally:
            demo.terminate()


def check(folder: Path, requirement: str) -> None:
    venv.create(folder, with_pip=True)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    run(programs / "python", "-m", "pip", "install", "--no-compile", requirement)
    names = check_files(programs)
    check_demos(programs / "loudlib")
    check_whisper(programs / "loudlib")
    check_page(programs / "loudlib")
    print(f"{folder.name}: {len(names)} files, both demos, both engines and the page", flush=True)


def main() -> None:
    url = f"git+{ROOT.as_uri()}"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        os.environ.update(LOUDLIB_ENGINE="", LOUDLIB_HOME=str(folder / "home"))
        for setting in ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE"):
            os.environ.pop(setting, None)
        with tarfile.open(ROOT / f"tests/vosk_fixture/{VOSK_MODEL}.tar.xz") as archive:
            archive.extractall(folder)
        os.chdir(folder)
        try:
            run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", "dist", url)
            check(folder / "wheel", str(next((folder / "dist").glob("*.whl"))))
            check(folder / "git", url)
        finally:
            os.chdir(ROOT)


if __name__ == "__main__":
    main()
