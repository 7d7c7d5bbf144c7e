"""Runs a function in a process of its own: for work that may hang, crash or keep its memory.

The two ends send each other pickles. The child ends when its parent does, however that happens.
"""

import contextlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Any

from loudlib._system.stdin import take_stdin
from loudlib._system.trouble import Trouble


class Child:
    """Runs `job(parent, *arguments)`. `gone` is what players are told if it dies or hangs."""

    def __init__(self, job: Callable[..., None], *arguments: object, gone: str) -> None:
        self._gone = gone
        try:
            self._process: Any = subprocess.Popen(
                [sys.executable, "-P", "-c", f"import {__name__} as child; child._main()"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        except OSError as error:
            raise Trouble(f"Cannot start another process: {error.strerror}.") from error
        self.pid: int = self._process.pid
        self.send((job, arguments))

    def send(self, message: object) -> None:
        with contextlib.suppress(OSError, ValueError):  # `receive` will find that it has gone
            pickle.dump(message, self._process.stdin)
            self._process.stdin.flush()

    def receive(self, patience: float | None = None) -> Any:
        """Raises Trouble, and closes it, if it fails or is silent for `patience` seconds."""
        timer = threading.Timer(patience or 0, self.kill)
        if patience:
            timer.daemon = True
            timer.start()
        try:
            message = pickle.load(self._process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            message = Trouble(self._gone)
        finally:
            timer.cancel()
        if isinstance(message, Exception):
            self.close()
            raise message if isinstance(message, Trouble) else Trouble(f"{self._gone} ({message})")
        return message

    def kill(self) -> None:
        """From any thread. The one that receives is woken, and closes it."""
        self._process.kill()

    def close(self) -> None:
        self.kill()
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            self._process.stdout.close()
            self._process.wait(1)
            self._process.stdin.close()


def run_in_child(job: Callable[..., None], *arguments: object, gone: str) -> None:
    """Waits for `job(*arguments)`, and raises its Trouble."""
    with contextlib.closing(Child(_once, job, *arguments, gone=gone)) as child:
        child.receive()


class Parent:
    """The child's end. `send` never waits, so an audio callback may use it."""

    def __init__(self) -> None:
        requests, replies = os.fdopen(take_stdin(), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)  # Libraries and drivers print.
        received: queue.SimpleQueue[Any] = queue.SimpleQueue()
        to_send: queue.SimpleQueue[object] = queue.SimpleQueue()
        self.send, self.receive = to_send.put, received.get

        def write() -> None:
            pickle.dump(to_send.get(), replies)
            replies.flush()

        for step in (write, lambda: received.put(pickle.load(requests))):
            threading.Thread(target=_while_the_parent_lives, args=[step]).start()


def _while_the_parent_lives(step: Callable[[], None]) -> None:
    try:
        while True:
            step()
    finally:
        os._exit(0)  # An orderly exit would call libraries that may never return.


def _once(parent: Parent, job: Callable[..., None], *arguments: object) -> None:
    job(*arguments)
    parent.send(None)


def _main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the game's to answer.
    parent = Parent()
    job, arguments = parent.receive()
    try:
        job(parent, *arguments)
    except Trouble as trouble:
        parent.send(trouble)
    except (Exception, SystemExit) as error:  # which may not survive pickling
        parent.send(Exception(f"{type(error).__name__}: {error}".splitlines()[0][:100]))
    threading.Event().wait()
