"""What the process that holds one sound device does. `devices.py` starts it.

It first sends PortAudio's facts about the device. Then, for each block, a microphone sends a Packet
with its sound, and a speaker sends one without and waits for the bytes to play.
"""

import contextlib
import threading
import time
from collections.abc import Callable
from typing import Any, Literal

from loudlib._system.child import Parent
from loudlib._system.trouble import Trouble

Kind = Literal["microphone", "speaker"]
Packet = tuple[float, int, int, bool, bytes]  # when, frames, channels, any lost before, float32

_SIDES = {"microphone": "input", "speaker": "output"}
_BLOCK = 0.02
# Every block passes through the game's Python, so the buffers must outlast a wait for it.
_LATENCY = 0.1


def _import_sounddevice() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise Trouble(
            "PortAudio is missing: install it (on Debian or Ubuntu, "
            "sudo apt install libportaudio2)."
        ) from error
    except Exception as error:  # Importing also starts it, and that can fail.
        raise Trouble(f"The sound system would not start: {error}.") from error
    return sounddevice


def _find(audio: Any, kind: Kind, name: str | None) -> dict[str, Any]:
    side = _SIDES[kind]
    devices: list[dict[str, Any]] = []
    default = None
    with contextlib.suppress(audio.PortAudioError):
        devices = [each for each in audio.query_devices() if each[f"max_{side}_channels"]]
        default = audio.query_devices(kind=side)["index"]
    if not devices:
        raise Trouble(f"No {kind} was found: plug one in, or check the system's sound settings.")
    wanted = (name or "").strip().casefold()
    matches = [each for each in devices if wanted in each["name"].casefold()]
    if not matches:
        names = ", ".join(dict.fromkeys(f'"{each["name"]}"' for each in devices))
        raise Trouble(f'No {kind} has "{name}" in its name. There are: {names}.')
    return min(
        matches, key=lambda each: (each["name"].casefold() != wanted, each["index"] != default)
    )


def _is_wasapi(audio: Any, device: dict[str, Any]) -> bool:
    return "WASAPI" in audio.query_hostapis(device["hostapi"])["name"]


def _true_rate(audio: Any, kind: Kind, device: dict[str, Any]) -> float:
    """MME, Windows' default, gives 44,100 for any device, and cuts names short. WASAPI knows."""
    twins = (
        each
        for each in sorted(audio.query_devices(), key=lambda each: len(each["name"]))
        if each[f"max_{_SIDES[kind]}_channels"]
        and each["name"].startswith(device["name"])
        and _is_wasapi(audio, each)
    )
    return float(next(twins, device)["default_samplerate"])


def _start(audio: Any, kind: Kind, device: dict[str, Any], callback: Callable[..., None]) -> Any:
    opener = audio.RawInputStream if kind == "microphone" else audio.RawOutputStream
    wasapi = _is_wasapi(audio, device)
    most = device[f"max_{_SIDES[kind]}_channels"]
    reason = ""
    for channels in sorted({1, min(2, most), most}):
        stream = None
        try:
            stream = opener(
                device=device["index"],
                samplerate=device["default_samplerate"],
                channels=channels,
                dtype="float32",
                blocksize=round(device["default_samplerate"] * _BLOCK),
                latency=_LATENCY,
                extra_settings=audio.WasapiSettings(auto_convert=True) if wasapi else None,
                callback=callback,
            )
            stream.start()
            return stream
        except audio.PortAudioError as error:
            reason = str(error.args[0]).rpartition(": ")[2]
            if stream is not None:
                stream.close(ignore_errors=True)
    # Windows reports a denied permission as any of several other errors.
    raise Trouble(
        f'The {kind} "{device["name"]}" would not open ({reason}): close other programs that use '
        "it, and check that the system's privacy settings allow it."
    )


def find(parent: Parent, kind: Kind, name: str | None) -> None:
    parent.send(_find(_import_sounddevice(), kind, name))


def hold(parent: Parent, kind: Kind, name: str | None) -> None:
    started = threading.Event()

    # `_times` should say when the block really sounds, but MME and DirectSound give zero for a
    # microphone. The echo's delay is measured instead, buffers included.
    def on_block(buffer: Any, frames: int, _times: object, status: Any) -> None:
        lost = bool(status.input_overflow or status.output_underflow)
        facts = (time.monotonic(), frames, len(buffer) // (4 * frames), lost)
        if kind == "microphone":
            parent.send((*facts, bytes(buffer)))
        elif started.is_set():
            parent.send((*facts, b""))
            buffer[:] = parent.receive()
        else:  # `start` may be waiting for this call to return.
            buffer[:] = bytes(len(buffer))

    audio = _import_sounddevice()
    device = _find(audio, kind, name)
    parent.send(device | {"true_rate": _true_rate(audio, kind, device)})
    _stream = _start(audio, kind, device, on_block)  # which must not be garbage collected
    started.set()
    threading.Event().wait()
