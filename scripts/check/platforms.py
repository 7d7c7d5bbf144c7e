"""Check that the pinned dependencies have wheels for every platform and Python that we name.

Run it with the environment's Python. `--pin` first rewrites constraints.txt from pyproject.toml,
keeping each version that still fits, and the launchers' pin of uv to match.
"""

import argparse
import hashlib
import os
import re
import subprocess
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[2]
LAUNCHER_PINS = ROOT / "scripts/uv.txt"


@dataclass(frozen=True)
class Platform:
    name: str
    target: str  # uv's name for it
    macos: int = 0

    def has(self, requirement: Requirement, python: str) -> bool:
        """uv cannot be told the release of a system, so the project's own markers are read here."""
        system = "darwin" if self.macos else "win32" if "windows" in self.target else "linux"
        machine = self.target.partition("-")[0]
        facts = {
            "sys_platform": system,
            "platform_machine": "arm64" if self.macos and machine == "aarch64" else machine,
            "platform_release": f"{self.macos + 9}.6.0",
            "python_version": python,
            "python_full_version": f"{python}.0",
        }
        return requirement.marker is None or requirement.marker.evaluate(facts)


PLATFORMS = (
    Platform("macOS 13, Arm", "aarch64-apple-darwin", macos=13),
    Platform("macOS 14+, Arm", "aarch64-apple-darwin", macos=14),
    Platform("macOS 13+, Intel", "x86_64-apple-darwin", macos=13),
    Platform("Windows, x86-64", "x86_64-pc-windows-msvc"),
    Platform("Linux, x86-64", "x86_64-manylinux_2_28"),
    Platform("Linux, Arm", "aarch64-manylinux_2_28"),
)
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")


def compile_requirements(
    *options: str, given: str = "", macos: int = 0
) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", *options]
    # srt, which Vosk needs, is plain Python but is published only as source.
    command += ["--only-binary", ":all:", "--no-binary", "srt", "--no-header", "--no-annotate"]
    env = os.environ | ({"MACOSX_DEPLOYMENT_TARGET": f"{macos}.0"} if macos else {})
    return subprocess.run(command, input=given, cwd=ROOT, env=env, capture_output=True, text=True)


def pin() -> None:
    options = ["pyproject.toml", "--universal", "--extra", "dev", "--python-version", PYTHONS[0]]
    options += ["--fork-strategy", "fewest", "--output-file", "constraints.txt"]
    done = compile_requirements(*options)
    if done.returncode:
        sys.exit(done.stderr)
    pins = ROOT / "constraints.txt"
    # pyobjc pins its own parts, and their markers crash pip 24 on many Linux kernels.
    lines = [line for line in pins.read_text().splitlines(True) if not line.startswith("pyobjc-")]
    pins.write_text("".join(lines))
    [version] = (line.strip().removeprefix("uv==") for line in lines if line.startswith("uv=="))
    _pin_launcher("version", version)
    for target in launcher_pins().keys() - {"python", "version"}:
        _pin_launcher(target, hashlib.sha256(uv_program(target)).hexdigest())


def launcher_pins() -> dict[str, str]:
    return dict(re.findall(r"^(\w\S*) (\S+)$", LAUNCHER_PINS.read_text(), re.MULTILINE))


def _pin_launcher(name: str, value: str) -> None:
    text = re.sub(f"^{name} .*", f"{name} {value}", LAUNCHER_PINS.read_text(), flags=re.MULTILINE)
    LAUNCHER_PINS.write_text(text, newline="\n")


def uv_program(target: str) -> bytes:
    """The launchers' uv for another platform, out of its wheel."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--target", folder]
        command += ["--python-platform", target, f"uv=={launcher_pins()['version']}"]
        subprocess.run(command, check=True)
        return Path(folder, "bin", "uv.exe" if "windows" in target else "uv").read_bytes()


def resolves(platform: Platform, python: str) -> bool:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needed = [
        each for each in map(Requirement, project["dependencies"]) if platform.has(each, python)
    ]
    done = compile_requirements(
        *["-", "--python-platform", platform.target, "--python-version", python],
        *["--constraints", "constraints.txt"],
        given="\n".join(str(each).partition(";")[0] for each in needed),
        macos=platform.macos,
    )
    engines = "Vosk and Whisper" if "onnxruntime==" in done.stdout else "Vosk only"
    verdict = "FAILS" if done.returncode else engines
    print(f"{platform.name:18} {python}  {verdict}\n{done.stderr}", end="")
    return done.returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pin", action="store_true", help="rewrite constraints.txt first")
    if parser.parse_args().pin:
        pin()
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(lambda pair: resolves(*pair), product(PLATFORMS, PYTHONS)))
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
