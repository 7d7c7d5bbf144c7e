"""Ctrl-C and the system's request to end. A library may swallow the exception, so it is kept."""

import signal
import sys

_asked: list[int] = []


def stop_on_signals() -> None:
    signal.signal(signal.SIGTERM, _stop)
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:  # as it is in a shell's background job
        signal.signal(signal.SIGINT, _stop)


def stop_if_asked() -> None:
    if _asked and _asked[0] == signal.SIGINT:
        raise KeyboardInterrupt
    if _asked:
        sys.exit(128 + _asked[0])


def _stop(number: int, _: object) -> None:
    _asked.append(number)
    stop_if_asked()
