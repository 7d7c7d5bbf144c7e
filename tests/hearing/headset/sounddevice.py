"""Stands in for sounddevice: a microphone that is stereo only and 8 kHz only, with 440 Hz on its
right channel. The file that HEADSET_FAULT names says what is wrong with it just now."""

import atexit
import math
import os
import stat
import threading
import time
from array import array
from itertools import count
from pathlib import Path
from types import SimpleNamespace

FAULT = Path(os.environ["HEADSET_FAULT"])
HEADSET = {
    "name": "Phone Headset",
    "index": 0,
    "hostapi": 0,
    "default_samplerate": 8000.0,
    "max_input_channels": 2,
    "max_output_channels": 0,
}

PortAudioError = RuntimeError


def has(fault):
    return fault in FAULT.read_text().split()


def enter(call):
    if has(f"hang:{call}"):
        threading.Event().wait()


def query_devices(kind=None):
    enter("query_devices")
    if has("mme"):  # which cuts names short and resamples, whatever the device
        mme = HEADSET | {"name": "Phone Head", "default_samplerate": 44_100.0}
        return mme if kind else [mme, HEADSET | {"index": 1, "hostapi": 1}]
    return HEADSET if kind else [HEADSET] * (not has("unplugged"))


def query_hostapis(index):
    return {"name": ["MME", "Windows WASAPI"][index] if has("mme") else "ALSA"}


def RawInputStream(samplerate, channels, callback, **_):
    if (samplerate, channels) != (44_100 if has("mme") else 8000, 2):
        raise RuntimeError("Error opening RawInputStream: Invalid number of channels")
    status = SimpleNamespace(input_overflow=False, output_underflow=False)

    def run():
        began = time.monotonic()
        for first in count(0, 160):
            time.sleep(max(0, began + (first + 160) / samplerate - time.monotonic()))
            if has("stall"):
                return
            tone = (
                math.sin(math.tau * 440 * n / samplerate) / 2 for n in range(first, first + 160)
            )
            left = -has("miswired")
            frames = array("f", [value for right in tone for value in (left * right, right)])
            callback(frames.tobytes(), 160, None, status)

    def start():
        enter("start")
        threading.Thread(target=run, daemon=True).start()

    return SimpleNamespace(start=start, close=lambda **_: enter("close"))


with Path(f"{FAULT}.pids").open("a") as pids:
    print(os.getpid(), file=pids)
if has("missing"):
    raise OSError("PortAudio library not found")
if has("windows") and stat.S_ISFIFO(os.fstat(0).st_mode):
    threading.Event().wait()  # as a DLL does there, while the pipe is being read
enter("import")
atexit.register(enter, "exit")
