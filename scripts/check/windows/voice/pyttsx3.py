"""Stands in for Windows' own voices, of which Wine has none, with espeak-ng's on Linux."""

import json
import os
from pathlib import Path
from types import SimpleNamespace
from urllib.request import urlopen

_VOICES = {"David": "en-us", "Zira": "en-us+f2", "Hazel": "en-us+f5"}


class Engine:
    driver_name = "stand-in"

    def __init__(self) -> None:
        self._set: dict[str, object] = {}
        self.setProperty = self._set.__setitem__

    def getProperty(self, _voices: str) -> list[SimpleNamespace]:
        return [SimpleNamespace(name=name, id=id, languages=["en"]) for name, id in _VOICES.items()]

    def save_to_file(self, text: str, file: str) -> None:
        asked = ["-v", self._set["voice"], "-s", str(self._set["rate"]), "--", text]
        speech = urlopen(os.environ["LOUDLIB_UV_URL"], json.dumps(asked).encode()).read()
        Path(file).write_bytes(speech)

    def runAndWait(self) -> None:
        pass
