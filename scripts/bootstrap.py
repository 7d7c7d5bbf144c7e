"""The set-up behind play.py, test.py and the launchers.

Standard library only, and readable by an old Python so that it can ask for a newer one. All output
goes to standard error, because the game's `--json` owns standard output.
"""

from __future__ import annotations

import ctypes.util
import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

_WINDOWS = sys.platform == "win32"
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if _WINDOWS else "bin")
PYTHON = BIN / ("python.exe" if _WINDOWS else "python")  # pip's --python needs the whole name
_PACKAGES = "Lib/site-packages" if _WINDOWS else "lib/python*/site-packages"

# Debian's name for each package, and the library that shows it is there.
_LIBRARIES = {"libportaudio2": "portaudio", "espeak-ng": "espeak-ng"}
_TEST_PROGRAMS = {
    "pulseaudio": ["pulseaudio"],
    "pulseaudio-utils": ["paplay"],
    "chromium": ["chromium", "chromium-browser"],
    "espeak-ng": ["espeak-ng"],
    "iproute2": ["ip"],
    "strace": ["strace"],
}
_PINNED = ("--constraint", "constraints.txt")  # relative, because uv splits this path at spaces
_NEW_ENOUGH = "import sys; sys.exit(sys.version_info < (3, 11))"
_HAS_PIP = "import pip, sys; sys.exit(int(pip.__version__.split('.')[0]) < 23)"


def set_up(for_tests: bool, system_packages: bool = True) -> None:
    # iCloud marks all that is in .venv as hidden, and Python ignores a hidden .pth file.
    paths = [str(ROOT / "src"), os.environ.get("PYTHONPATH", "")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    try:
        with _one_at_a_time():
            _make_environment()
            _install_python_packages(for_tests)
            if system_packages:
                _install_system_packages(_missing_system_packages(for_tests))
    except OSError as error:
        sys.exit(f"Cannot set up {VENV}: {error.strerror or error}.")
    except KeyboardInterrupt:
        sys.exit(130)


def hand_over(module: str, arguments: list[str]) -> NoReturn:
    """Become one of the environment's modules, so that signals and the exit code are its own."""
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
    command = [str(PYTHON), "-P", "-m", module, *arguments]
    if not _WINDOWS:
        os.execv(command[0], command)
    with subprocess.Popen(command) as process:
        while True:
            try:
                sys.exit(process.wait())
            except KeyboardInterrupt:  # the program got it too, and decides
                continue


def run(*command: str | Path, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else sys.stderr
    try:
        return not subprocess.call(
            command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        )
    except OSError:
        return False


def _tell(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """An impatient host starts the launcher twice, and one set-up would clear the other's work."""
    with Path(__file__).open("rb") as file:
        if not _lock(file.fileno()):
            _tell("Waiting for the set-up in another window.")
            while not _lock(file.fileno()):
                time.sleep(0.5)
        yield


def _lock(file: int) -> bool:
    try:
        if _WINDOWS:
            import msvcrt

            os.lseek(file, 1 << 30, os.SEEK_SET)  # past the end, since a locked byte is unreadable
            msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return not isinstance(error, (BlockingIOError, PermissionError))  # a disk without locks
    return True


def _base_python() -> str:
    pythons = [sys.executable, *(f"python3.{minor}" for minor in (13, 12, 11, 14, 15))]
    python = next((each for each in pythons if run(each, "-c", _NEW_ENOUGH, quiet=True)), None)
    if python is None:
        sys.exit(f"loudlib needs Python 3.11 or newer, and this is {platform.python_version()}.")
    return python


def _make_environment() -> None:
    if run(PYTHON, "-c", _NEW_ENOUGH, quiet=True):
        return
    python = _base_python()
    _tell(f"Making a Python environment in {VENV}")
    if not run(python, "-m", "venv", "--clear", "--without-pip", VENV):
        sys.exit(f"Cannot make a Python environment in {VENV}.")


def _pip() -> list[str | Path]:
    """The system's pip if it has one, since giving the environment its own takes seconds."""
    if run(python := _base_python(), "-c", _HAS_PIP, quiet=True):
        return [python, "-m", "pip", "--python", PYTHON]
    if not run(PYTHON, "-m", "ensurepip", quiet=True):
        # Debian and Ubuntu keep this part of Python in a package of its own.
        ask = "import sys; print('python3.%d-venv' % sys.version_info.minor, end='')"
        package = subprocess.check_output([str(PYTHON), "-c", ask], text=True)
        if not (_apt_install([package]) and run(PYTHON, "-m", "ensurepip", quiet=True)):
            sys.exit(f"{python} cannot install packages without its ensurepip module.")
    return [PYTHON, "-m", "pip"]


def _install_python_packages(for_tests: bool) -> None:
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    digest = hashlib.sha256(wanted).hexdigest()
    # The developers' tools name their folder. The game does not, and may be moved with no network.
    with_tools = f"{digest} {ROOT.as_uri()}"
    stamp = VENV / "installed.txt"
    done = stamp.read_text() if stamp.exists() else ""
    if done == with_tools or (done.startswith(digest) and not for_tests):
        return
    _tell("Installing Python packages, this once.")
    if not _install(".[dev]" if for_tests else "."):
        sys.exit(
            "Cannot install the Python packages (see above). The first start needs the internet."
        )
    _point_at_source()
    if not any(VENV.glob(f"{_PACKAGES}/onnxruntime")):
        _tell("There is no onnxruntime for this Python, so no Whisper and no natural voice.")
        _tell(f"The game plays without them. To have them, delete {VENV} and use Python 3.13.")
    elif not for_tests and not run(PYTHON, "-m", "loudlib", "models", "fetch", "meaning"):
        _tell("Until the game has fetched that, it understands only the phrases on the screen.")
    stamp.write_text(with_tools if for_tests else digest)


def _install(project: str) -> bool:
    uv = os.environ.get("LOUDLIB_UV") or _uv_from_pip()  # A launcher brings its own.
    options: list[str | Path] = [*_PINNED, "--system-certs", "--python", PYTHON]
    if not sys.stderr.isatty():
        options.append("--quiet")
    if _WINDOWS:
        options.append("--link-mode=copy")  # OneDrive refuses hard links.
    return uv is not None and run(uv, "pip", "install", *options, "--editable", project)


def _uv_from_pip() -> Path | None:
    """uv is several times quicker than pip at the rest."""
    pip, quiet = _pip(), ["--quiet", "--disable-pip-version-check"]
    if not run(*pip, "install", *quiet, *_PINNED, "--prefer-binary", "uv"):
        return None
    if mirror := _pips_mirror(pip):
        os.environ.setdefault("UV_DEFAULT_INDEX", mirror)
    return BIN / "uv"


def _pips_mirror(pip: list[str | Path]) -> str:
    """uv does not read pip's settings. The environment's are listed first, and overrule."""
    listed = subprocess.run([*pip, "config", "list"], capture_output=True, text=True).stdout
    return found[1] if (found := re.search(r"\.index-url='(.*)'", listed)) else ""


def _point_at_source() -> None:
    """The installer wrote the clone's path in UTF-8, but Windows before Python 3.13 reads such a
    file in the local code page, and may then not start. A relative path has no accents."""
    for file in VENV.glob(f"{_PACKAGES}/*loudlib*.pth"):
        file.write_text(os.path.relpath(ROOT / "src", file.parent), "ascii")


def _missing_system_packages(for_tests: bool) -> list[str]:
    if platform.system() != "Linux":  # where the wheels bring PortAudio and the system has a voice
        return ["espeak-ng"] if for_tests and not shutil.which("espeak-ng") else []
    missing = [name for name, lib in _LIBRARIES.items() if not ctypes.util.find_library(lib)]
    if for_tests:
        path = f"{os.environ.get('PATH', '')}:/usr/sbin:/sbin"
        for name, programs in _TEST_PROGRAMS.items():
            if not any(shutil.which(program, path=path) for program in programs):
                missing.append(name)
        plugin = "alsa-lib/libasound_module_pcm_pulse.so"
        if not any(any(Path("/usr").glob(f"{lib}/{plugin}")) for lib in ("lib*", "lib/*")):
            missing.append("libasound2-plugins")
    return sorted(set(missing))


def _install_system_packages(packages: list[str]) -> None:
    """The game runs without them, deaf or mute, so a refusal stops nothing and is remembered."""
    if not packages:
        return
    refused = VENV / "not-installed.txt"
    if refused.exists() and refused.read_text().split() == packages:
        _tell(f"Still missing: {' '.join(packages)}. Delete {refused} to be asked again.")
    elif not _apt_install(packages) and sys.stdin.isatty():
        refused.write_text(" ".join(packages))


def _apt_install(packages: list[str]) -> bool:
    names = " ".join(packages)
    if not (shutil.which("apt-get") and Path("/etc/debian_version").exists()):
        _tell(f"Please install what Debian calls {names} with this system's package manager.")
        return False
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    apt = ["apt-get"] if root else ["sudo", "apt-get"]
    update = [*apt, "update", "-qq"]
    install = [*apt, "install", "-qq", "-y", "--no-install-recommends", *packages]
    _tell(f"Some system packages are missing:\n    {' '.join(update)} && {' '.join(install)}")
    if not (root or _agrees()):
        return False
    os.environ.setdefault("DEBIAN_FRONTEND", "noninteractive")
    run(*update)  # one broken source fails this, though the others may do
    if not (installed := run(*install)):
        _tell(f"Could not install {names}.")
    return installed


def _agrees() -> bool:
    if not sys.stdin.isatty():
        return False
    print("Run that now? [Y/n] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")
