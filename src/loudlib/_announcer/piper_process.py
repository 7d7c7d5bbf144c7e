"""The child process that runs Piper voices on onnxruntime, behind everything else the laptop does.

The piper-tts package is GPL, so it is not used: a voice is one ONNX graph from phonemes to sound.
"""

import ctypes
import io
import json
import os
import sys
from functools import cache
from typing import Any

import numpy as np
import soundfile

from loudlib._models.voices import installed, known_voices
from loudlib._words.pronunciation import phonemes

# How far the sound and the rhythm vary from one rendering to the next. Less than Piper's own
# 0.667 and 0.8, since a slurred rendering would stay in the cache.
_SOUND_NOISE = 0.2
_RHYTHM_NOISE = 0.3
# The voices learnt from long sentences, and gabble short ones: how much to stretch, by length.
_LENGTHS, _STRETCHES = (35, 70), (1.2, 1.0)
_MOST_PHONEMES = 500  # memory grows with the square of this
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


class Piper:
    def __init__(self) -> None:
        _give_way()
        self._load = cache(self._open)

    def voices(self) -> list[str]:
        return installed()

    def render(self, text: str, voice: str, speed: float) -> bytes:
        session, config = self._load(voice)
        ids = config["phoneme_id_map"]
        if not (sounds := phonemes(text)[:_MOST_PHONEMES]):
            return b""
        # Training put "^" first, "$" last and "_" between all symbols.
        symbols = [ids[symbol][0] for symbol in "_".join(f"^{sounds}$")]
        stretch = np.interp(len(sounds), _LENGTHS, _STRETCHES) / speed
        inputs = {
            "input": np.array([symbols], np.int64),
            "input_lengths": np.array([len(symbols)], np.int64),
            "scales": np.array([_SOUND_NOISE, stretch, _RHYTHM_NOISE], np.float32),
        }
        samples = session.run(None, inputs)[0].ravel()
        file = io.BytesIO()
        soundfile.write(file, samples, config["audio"]["sample_rate"], "FLOAT", format="WAV")
        return file.getvalue()

    def _open(self, voice: str) -> tuple[Any, dict[str, Any]]:
        import onnxruntime

        files = known_voices()[voice]
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False  # or the longest line's memory is kept for good
        session = onnxruntime.InferenceSession(files.model, options, ["CPUExecutionProvider"])
        return session, json.loads(files.config.read_bytes())


def _give_way() -> None:
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(5)
