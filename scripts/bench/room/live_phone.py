"""A phone's recording, sent to the real program in real time as the phone's page would."""

import json
import ssl
import threading
import time
from http.client import HTTPSConnection
from pathlib import Path

from scripts.bench.room.phones import PERIOD
from scripts.bench.room.scene import Recording


class LivePhone:
    def __init__(self, recording: Recording, host: str, code: str, certificate: Path) -> None:
        self._recording, self._host = recording, host
        self._trust = ssl.create_default_context(cafile=certificate)
        link = HTTPSConnection(host, context=self._trust)
        link.request("POST", "/_join", json.dumps({"code": code}))
        self._seat = {"X-Seat": json.load(link.getresponse())["secret"]}
        link.close()

    def play(self, start: int, seconds: int) -> None:
        """That part of the recording, from now on and in a thread of its own."""
        part = (start, seconds, time.monotonic())
        threading.Thread(target=self._send, args=part, daemon=True).start()

    def _send(self, start: int, seconds: int, began: float) -> None:
        rate, link = self._recording.rate, HTTPSConnection(self._host, context=self._trust)
        samples = (self._recording.samples[start * rate :][: seconds * rate] * 32767).astype("<i2")
        first, version, sent = 0, -1, began
        while first < len(samples):
            time.sleep(max(0.0, sent + PERIOD - time.monotonic()))
            sent = time.monotonic()
            last = int((sent - began) * rate)
            first = max(first, last - rate // 2)
            about = f"step=heard&version={version}&take={start}&rate={rate}&first={first}"
            link.request("POST", f"/_sound?{about}", samples[first:last].tobytes(), self._seat)
            answer = link.getresponse()
            if (news := answer.read()) and answer.status == 200:
                version = json.loads(news)["version"]
            first = last
        link.close()
