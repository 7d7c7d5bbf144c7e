"""Recordings as people really save them."""

import tracemalloc

import numpy as np
import pytest
import soundfile

from loudlib._audio.samples import RATE, read_blocks, read_sound, resample
from loudlib._system.trouble import Trouble

TONE = (0.5 * np.sin(np.arange(44_100) / 20)).astype(np.float32)


@pytest.mark.parametrize("rate", [8_000, RATE, 44_100])
def test_blocks_join_up_to_the_whole_sound(tmp_path, rate):
    soundfile.write(tmp_path / "a.wav", np.column_stack([TONE, TONE]), rate, "FLOAT")
    blocks = list(read_blocks(tmp_path / "a.wav", 700))
    assert {len(block) for block in blocks[:-1]} == {700}
    assert np.concatenate(blocks) == pytest.approx(resample(TONE, rate), abs=1e-4)


def test_a_long_file_is_never_held_whole(tmp_path):
    soundfile.write(tmp_path / "long.wav", np.tile(TONE, 120), 44_100)
    tracemalloc.start()
    assert sum(map(len, read_blocks(tmp_path / "long.wav", 800))) == 120 * RATE
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1_000_000


@pytest.mark.parametrize("rate", [1, 2_000_000_000])
def test_an_impossible_rate_is_refused_before_any_block_is_asked_for(tmp_path, rate):
    soundfile.write(tmp_path / "a.wav", TONE, rate, "PCM_U8")
    with pytest.raises(Trouble, match=f"sample rate is {rate} Hz"):
        read_blocks(tmp_path / "a.wav", 800)


@pytest.mark.parametrize("broken", [np.inf, -np.inf, np.nan, 3e38])
def test_a_broken_sample_is_silenced(tmp_path, broken):
    soundfile.write(tmp_path / "a.wav", np.insert(TONE, 999, broken), 44_100, "FLOAT")
    assert 0.4 < np.abs(read_sound(tmp_path / "a.wav")).max() < 0.7


def test_an_empty_file_is_no_sound(tmp_path):
    soundfile.write(tmp_path / "a.wav", TONE[:0], 44_100)
    assert len(read_sound(tmp_path / "a.wav")) == 0


@pytest.mark.parametrize("gains", [(1, 1), (1, -1), (-1, 0.5), (0, 1, -1), (1, 1, -1, -1)])
def test_channels_of_opposite_phase_do_not_cancel(tmp_path, gains):
    rng = np.random.default_rng(0)
    voice = np.pad(rng.normal(0, 0.1, RATE), (2 * RATE, 0))
    hiss = rng.normal(0, 0.001, (len(voice), len(gains)))
    soundfile.write(tmp_path / "sound.wav", np.outer(voice, gains) + hiss, RATE)
    loudness = read_sound(tmp_path / "sound.wav")[-RATE:].std()
    assert loudness == pytest.approx(0.1 * np.abs(gains).mean(), rel=0.05)


def test_a_voice_memo_is_refused_by_the_name_of_its_format(tmp_path):
    (tmp_path / "memo.wav").write_bytes(b"\0\0\0\x1cftypM4A " + bytes(100))
    with pytest.raises(Trouble, match="it is M4A"):
        read_sound(tmp_path / "memo.wav")
