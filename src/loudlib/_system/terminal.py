"""Lines of standard input, each with the time of its first key."""

import atexit
import codecs
import contextlib
import os
import re
import sys
import time
from collections.abc import Iterator
from typing import Any

from loudlib._system.stdin import take_stdin

TypedLine = tuple[str, float | None]  # by `time.monotonic`; None from a script, which sees nothing


def typed_lines() -> Iterator[TypedLine]:
    # Unbuffered, since a buffered reader's lock would be held at exit.
    with os.fdopen(take_stdin(), "rb", 0) as source:
        if source.isatty():
            yield from _from_keys(source.fileno())
        else:
            yield from ((line.decode(errors="replace"), None) for line in source)


if sys.platform == "win32":
    import msvcrt

    def _from_keys(terminal: int) -> Iterator[TypedLine]:
        while True:
            while not msvcrt.kbhit():  # which leaves the key to be read
                time.sleep(0.05)
            began = time.monotonic()
            line = b""
            while not line.endswith(b"\n") and (more := os.read(terminal, 4096)):
                line += more
            if not line:
                return
            yield line.decode(errors="replace"), began

else:
    import termios

    def _from_keys(terminal: int) -> Iterator[TypedLine]:
        """A terminal that edits the line itself tells of nothing until Enter."""
        keys = _key_by_key(terminal)
        erasing = {"\b": ".", "\x7f": "."} | {
            keys[key].decode("latin-1"): pattern
            for key, pattern in (
                (termios.VERASE, "."),
                (termios.VWERASE, r"\S*\s*"),
                (termios.VKILL, ".*"),
            )
        }
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        line, began = "", 0.0
        while data := os.read(terminal, 4096):
            now = time.monotonic()
            for char in decoder.decode(data):
                began = began if line.strip() else now
                if char == "\n":
                    yield line, began
                    line = ""
                elif char in erasing:
                    kept = re.sub(erasing[char] + "$", "", line)
                    with contextlib.suppress(OSError):  # It may be open only for reading.
                        os.write(terminal, b"\b \b" * (len(line) - len(kept)))
                    line = kept
                else:
                    line += char

    def _key_by_key(terminal: int) -> list[bytes]:
        """Gives its editing keys. It still echoes, so a kill leaves it usable."""
        try:
            before, mode = termios.tcgetattr(terminal), termios.tcgetattr(terminal)
            mode[3] &= ~(termios.ICANON | termios.ECHOCTL)
            mode[6][termios.VMIN], mode[6][termios.VTIME] = 1, 0
            atexit.register(_restore, os.dup(terminal), before)
            termios.tcsetattr(terminal, termios.TCSANOW, mode)
        except termios.error as error:
            raise OSError(*error.args) from error
        return list(before[6])

    def _restore(terminal: int, mode: list[Any]) -> None:
        with contextlib.suppress(termios.error):  # Its window may have been closed.
            termios.tcsetattr(terminal, termios.TCSANOW, mode)
