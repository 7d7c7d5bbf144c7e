"""Check that the pinned dependencies have wheels for every platform and Python that we name.

Run it with the environment's Python. `--pin` first rewrites constraints.txt from pyproject.toml,
keeping each version that still fits.
"""

import argparse
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PLATFORMS = (
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
)
PYTHONS = ("3.11", "3.12", "3.13")
# The last release for Intel Macs is also the last for macOS 13, so every Mac gets it.
MAC_PIN = "onnxruntime<1.24; sys_platform == 'darwin'"


def compile_requirements(*options: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--quiet"]
    # srt, which Vosk needs, is plain Python but is published only as source.
    command += ["--only-binary", ":all:", "--no-binary", "srt", "--no-header", "--no-annotate"]
    return subprocess.run([*command, *options], cwd=ROOT, capture_output=True, text=True)


def pin() -> None:
    with tempfile.TemporaryDirectory() as folder:
        (mac := Path(folder, "mac.txt")).write_text(MAC_PIN)
        options = ["--universal", "--extra", "dev", "--python-version", PYTHONS[0]]
        options += ["--fork-strategy", "fewest", "--constraints", str(mac)]
        done = compile_requirements(*options, "--output-file", "constraints.txt")
    if done.returncode:
        sys.exit(done.stderr)
    pins = ROOT / "constraints.txt"
    # pyobjc pins its own parts, and their markers crash pip 24 on many Linux kernels.
    lines = [line for line in pins.read_text().splitlines(True) if not line.startswith("pyobjc-")]
    pins.write_text("".join(lines))


def resolves(platform: str, python: str) -> bool:
    options = ["--python-platform", platform, "--python-version", python]
    done = compile_requirements(*options, "--constraints", "constraints.txt")
    print(
        f"{platform:24} {python}  {'FAILS' if done.returncode else 'resolves'}\n{done.stderr}",
        end="",
    )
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
