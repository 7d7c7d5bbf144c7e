"""The child process that runs pyttsx3, which can hang and only works on a main thread."""

import contextlib
import ctypes
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_WORDS_A_MINUTE = 165
_ENGLISH = 0x09  # the low ten bits of a Windows language number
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


class Pyttsx3:
    def __init__(self) -> None:
        self._ids = find_voices(_new_engine())

    def voices(self) -> list[str]:
        return list(self._ids)

    def render(self, text: str, voice: str, speed: float) -> bytes:
        engine = _new_engine()
        _settle(engine)
        # The system's own default may speak another language.
        if chosen := self._ids.get(voice) or next(iter(self._ids.values()), None):
            engine.setProperty("voice", chosen)
        engine.setProperty("rate", round(_WORDS_A_MINUTE * speed))
        _settle(engine)
        with tempfile.TemporaryDirectory(prefix="loudlib-") as folder:
            path = Path(folder) / "line.wav"
            engine.save_to_file(text, str(path))
            engine.runAndWait()
            _settle(engine)
            return path.read_bytes() if path.exists() else b""


def _new_engine() -> Any:
    """A fresh engine for each line: on Windows a used one cuts off all that follows."""
    import pyttsx3

    return pyttsx3.Engine()


def find_voices(engine: Any) -> dict[str, str]:
    """The ids of a few English voices, by first name."""
    if engine.driver_name == "espeak":
        _settle(engine)
        # It seeds its breath noise from the time of day, and a seeded demo should repeat exactly.
        with contextlib.suppress(OSError, AttributeError, TypeError):
            ctypes.CDLL(None).srand(1)
        return _ESPEAK
    found: dict[str, str] = {}
    for name, id in (_on_windows if engine.driver_name == "sapi5" else _listed)(engine):
        found.setdefault(name.removeprefix("Microsoft ").split(" ")[0].lower(), id)
    names = [name for name in _CLEAR if name in found] or list(found)
    return {name: found[name] for name in names[:6]}


def _listed(engine: Any) -> Iterator[tuple[str, str]]:
    with contextlib.suppress(Exception):  # With no list, the default voice can still speak.
        for voice in engine.getProperty("voices"):
            if any(str(language).lower().startswith("en") for language in voice.languages):
                yield voice.name, voice.id


def _on_windows(engine: Any) -> Iterator[tuple[str, str]]:
    """pyttsx3 loses its whole list to one voice with two languages ("409;9") or none."""
    for token in engine.proxy._driver._tts.GetVoices():
        with contextlib.suppress(Exception):
            languages = token.GetAttribute("Language").split(";")
            if any(int(number, 16) & 0x3FF == _ENGLISH for number in languages):
                yield token.GetDescription(), token.Id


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
