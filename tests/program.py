"""The real `loudlib play` in a process of its own, with its events and its page's view."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

LOUDLIB = [sys.executable, "-m", "loudlib"]
PATIENCE = 90  # seconds: enough for a start on a tenth of a core
# A shell's background job ignores Ctrl-C, and would pass that on to the program.
signal.signal(signal.SIGINT, signal.default_int_handler)


def loudlib(*arguments, stdin="", env=None, timeout=400):
    command = [*LOUDLIB, *map(str, arguments)]
    done = subprocess.run(
        command, input=stdin, capture_output=True, text=True, env=env, timeout=timeout
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def rows(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


class Program:
    def __init__(
        self, *arguments, env=None, within=(), lessons=False, carries_on=True, stdin=subprocess.PIPE
    ):
        """With `carries_on`, play resumes when a busy machine's stall is taken for a sleep."""
        flags = ["--json", "--no-browser", "--port=0", *map(str, arguments)]
        flags += [] if lessons else ["--no-lessons"]
        self.process = subprocess.Popen(
            [*within, *LOUDLIB, "play", *flags],
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env=env or os.environ,
        )
        self.events, self.told, self.view = [], [], {}
        self._read, self._carries_on = 0, carries_on
        self._pages = ExitStack()
        self._readers = [
            self._follow(self.process.stdout, self._note),
            self._follow(self.process.stderr, self.told.append),
        ]

    def _note(self, line):
        self.events.append(event := json.loads(line))
        if self._carries_on and self.process.stdin and "was asleep" in event.get("text", ""):
            with suppress(OSError, ValueError):  # It may just have been killed.
                self.type("carry on playing")

    def _follow(self, source, take):
        def follow():
            try:
                for line in source:
                    take(line)
            except ConnectionClosed:
                pass

        thread = threading.Thread(target=follow, daemon=True)
        thread.start()
        return thread

    def until(self, found, patience=PATIENCE):
        deadline = time.monotonic() + patience
        while not (result := found()):
            assert time.monotonic() < deadline, (self.events[-12:], self.told)
            time.sleep(0.02)
        return result

    def expect(self, kind, patience=PATIENCE, **fields):
        """The next such event after the last one expected."""
        wanted = {"type": kind, **fields}.items()

        def found():
            later = enumerate(self.events[self._read :], self._read + 1)
            return next(((n, event) for n, event in later if wanted <= event.items()), None)

        self._read, event = self.until(found, patience)
        return event

    def of(self, kind, field):
        return [event[field] for event in self.events if event["type"] == kind]

    def tells(self, text):
        return self.until(lambda: next((line for line in self.told if text in line), None))

    def type(self, *lines):
        for line in lines:
            print(line, file=self.process.stdin, flush=True)

    def open_page(self):
        address = re.search(r"http://(\S+)/", self.tells("The game is at"))[1]
        self._page = self._pages.enter_context(connect(f"ws://{address}/_socket", proxy=None))

        def take(frame):
            if view := json.loads(frame).get("view"):
                self.view = view

        self._follow(self._page, take)
        return self.until(lambda: self.view)

    def press(self, command):
        time.sleep(0.5)  # to read the screen
        self._page.send(json.dumps({"pressed": command}))

    def close_page(self):
        self._pages.close()

    def kill(self):
        self.process.kill()
        self.process.wait()
        for reader in self._readers:
            reader.join(5)
        self.close_page()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        with self.process:
            assert not any("Traceback" in line for line in self.told), "".join(self.told)
