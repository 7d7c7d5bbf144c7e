import numpy as np
import pytest

from loudlib._audio.samples import RATE
from loudlib._hearing.whisper.voice_activity import AudioBuffer, Endpoint, find_segment


def last_segment(*stretches):
    """Each stretch is (seconds, dB) of noise."""
    rng, audio = np.random.default_rng(0), AudioBuffer()
    for seconds, level in stretches:
        audio.add(rng.normal(0, 10 ** (level / 20), round(seconds * RATE)).astype(np.float32))
    return find_segment(audio, 0, audio.frames)


@pytest.mark.parametrize("level", [-200, -60, -10])
def test_steady_noise_is_no_segment(level):
    assert last_segment((3, level)) is None


@pytest.mark.parametrize("floor", [-70, -30])
def test_a_segment_is_judged_against_the_room(floor):
    segment = last_segment((2, floor), (0.5, floor + 20), (0.3, floor))
    assert segment.endpoint == Endpoint.FINAL
    assert (segment.start, segment.end) == pytest.approx((200, 250), abs=4)


def test_the_hush_inside_a_word_does_not_end_it():
    assert last_segment((2, -60), (0.3, -30), (0.15, -60)).endpoint == Endpoint.EARLY


def test_a_shout_is_over_though_murmur_goes_on():
    assert last_segment((2, -50), (0.5, -25), (0.45, -42)).endpoint == Endpoint.FINAL
