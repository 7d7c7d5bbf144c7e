"""The child process that runs pyttsx3, which can hang and only works on a main thread.

It answers each line of JSON on standard input with a sound file, and first of all sends the list
of voices. Every reply is four bytes of length and then that many bytes.
"""

import contextlib
import ctypes
import faulthandler
import json
import os
import queue
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import Any

_WORDS_A_MINUTE = 165
_GIVE_UP_AFTER = 60.0
_ESPEAK = {
    "adam": "en-us",
    "beth": "en-us+f2",
    "carl": "en-us+m3",
    "dora": "en-us+f5",
    "eric": "en-us+m7",
    "fred": "en-us+m4",
}
# macOS lists dozens of joke voices as English, so its good ones go first.
_CLEAR = ("samantha", "daniel", "karen", "alex", "moira", "tessa", "zira", "david", "hazel")


def _new_engine() -> Any:
    """A fresh engine for each line: on Windows a used one cuts off all that follows."""
    import pyttsx3

    return pyttsx3.Engine()


def _find_voices() -> dict[str, str]:
    engine = _new_engine()
    if engine.driver_name == "espeak":
        _settle(engine)
        # It seeds its breath noise from the time of day, and a seeded demo should repeat exactly.
        with contextlib.suppress(OSError, AttributeError, TypeError):
            ctypes.CDLL(None).srand(1)
        return _ESPEAK
    found: dict[str, str] = {}
    with contextlib.suppress(Exception):  # On Windows one odd voice fails the whole list.
        for voice in engine.getProperty("voices"):
            if any(str(language).lower().startswith("en") for language in voice.languages):
                found.setdefault(voice.name.removeprefix("Microsoft ").split()[0].lower(), voice.id)
    names = [name for name in _CLEAR if name in found] or list(found)
    return {name: found[name] for name in names[:6]}


def _render(text: str, voice: str | None, speed: float) -> bytes:
    engine = _new_engine()
    _settle(engine)
    if voice:
        engine.setProperty("voice", voice)
    engine.setProperty("rate", round(_WORDS_A_MINUTE * speed))
    _settle(engine)
    with tempfile.TemporaryDirectory(prefix="loudlib-") as folder:
        path = Path(folder) / "line.wav"
        engine.save_to_file(text, str(path))
        engine.runAndWait()
        _settle(engine)
        return path.read_bytes() if path.exists() else b""


def _settle(engine: Any) -> None:
    """Let espeak's own thread catch up.

    Otherwise `runAndWait` may cancel the settings that are still queued there, and it returns
    before the file is written.
    """
    if engine.driver_name == "espeak":
        from pyttsx3.drivers import _espeak

        engine.proxy.setBusy(False)
        while _espeak.IsPlaying():
            time.sleep(0.0005)


def _read_requests(requests: queue.Queue[bytes]) -> None:
    for line in sys.stdin.buffer:
        requests.put(line)
    os._exit(0)  # The pipe closes when the game ends, however it ends.


def main() -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # pyttsx3 prints.
    requests: queue.Queue[bytes] = queue.Queue()

    def reply(data: bytes) -> None:
        faulthandler.cancel_dump_traceback_later()
        replies.write(len(data).to_bytes(4, "big") + data)
        replies.flush()

    # This timer ends the process even if a driver hangs with the interpreter locked.
    faulthandler.dump_traceback_later(_GIVE_UP_AFTER, exit=True)
    voices = _find_voices()
    reply(json.dumps(list(voices)).encode())
    threading.Thread(target=_read_requests, args=(requests,), daemon=True).start()
    while True:
        text, voice, speed = json.loads(requests.get())
        faulthandler.dump_traceback_later(_GIVE_UP_AFTER, exit=True)
        default = _ESPEAK["adam"] if voices is _ESPEAK else None
        reply(_render(text, voices.get(voice, default), speed))


if __name__ == "__main__":
    try:
        main()
    finally:
        os._exit(1)  # An ordinary exit would wait for the lock on standard input.
