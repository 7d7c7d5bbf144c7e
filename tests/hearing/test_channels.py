"""Choosing between microphones and naming the speaker, on made-up voices with no recogniser."""

import numpy as np
import pytest

from loudlib._audio.samples import RATE, resample
from loudlib._hearing.channels.attribution import Speaker
from loudlib._hearing.channels.remote import RemoteStream
from loudlib._hearing.channels.selection import ChannelSelector, Focus

WORD = 0.4
BLOCK = RATE // 50


class Room:
    """Players 1 and 2 hold phones 1 and 2, with their own gains and delays. Player 3 has none."""

    def __init__(self, speakers, closer=15, gains=(0.1, 3.0), delays=(0.2, -0.1)):
        rng = np.random.default_rng(0)
        starts = 0.7 + np.cumsum(rng.uniform(0.8, 1.2, len(speakers)))
        self.words = list(zip(speakers, starts, strict=True))
        size = round((starts[-1] + 1.5) * RATE)
        self.voices = np.zeros((4, size), np.float32)
        for speaker, start in self.words:
            self.say(speaker, start)
        self._rng, self._closer, self._gains, self._delays = rng, closer, gains, delays
        self.selector = ChannelSelector()

    def say(self, speaker, start, seconds=WORD):
        rng, count = np.random.default_rng(round(start * 100)), round(seconds * RATE)
        shape = np.abs(np.sin(np.arange(count) * np.pi / (WORD * RATE / 2))) ** 0.5
        self.voices[speaker, round(start * RATE) :][:count] += rng.normal(0, 0.01, count) * shape

    def microphone(self, number):
        sound = self.voices.sum(axis=0) + self._rng.normal(0, 0.001, self.voices.shape[1])
        if number:
            sound += self.voices[number] * (10 ** (self._closer / 20) - 1)
            sound = np.roll(sound, round(self._delays[number - 1] * RATE)) * self._gains[number - 1]
        return sound.astype(np.float32)

    def play(self, lost=lambda number, at: False, echo=None, block=BLOCK):
        room, *phones = (self.microphone(number) for number in range(len(self._gains) + 1))
        heard = room if echo is None else room + echo
        if echo is not None:
            phones[0] += np.roll(echo, round(self._delays[0] * RATE)) * 4 * self._gains[0]
        pieces, self.behind, self.room = [], [], room
        for first in range(0, len(room), block):
            at, part = first / RATE, slice(first, first + block)
            for number, phone in enumerate(phones, 1):
                if not lost(number, at):
                    self.selector.feed_close(number, phone[part], at)
            pieces.append(self.selector.feed(heard[part], room[part]))
            self.behind.append((first + block - sum(map(len, pieces))) / RATE)
        self.sound = np.concatenate([*pieces, self.selector.flush()])
        assert len(self.sound) == len(room)
        return [self.selector.speaker(start, start + WORD) for _, start in self.words]

    def louder(self, start):
        """By how many decibels the engine had this stretch over the room microphone."""
        part = slice(round(start * RATE), round((start + 0.3) * RATE))
        return 20 * np.log10(self.sound[part].std() / self.room[part].std())


TALK = [1, 2, 3, 1, 3, 2, 2, 1, 3, 1, 2, 3]


def test_without_close_microphones_sound_passes_untouched_and_at_once():
    selector, sound = ChannelSelector(), np.arange(333, dtype=np.float32)
    assert np.array_equal(selector.feed(sound, sound), sound)
    assert selector.speaker(0, 0.02) == Speaker()


@pytest.mark.parametrize(("closer", "block"), [(15, BLOCK), (8, BLOCK), (15, 1237)])
def test_each_word_comes_from_its_speakers_phone_whatever_the_gain_and_delay(closer, block):
    room = Room(TALK, closer)
    named = room.play(block=block)
    for (speaker, start), found in list(zip(room.words, named, strict=True))[2:]:
        assert found.microphone == (speaker if speaker < 3 else None)
        assert found.not_from == {1, 2} - {speaker}
        assert room.louder(start) == pytest.approx(closer if speaker < 3 else 0, abs=2.5)
        assert abs(room.louder(start + WORD + 0.05)) < 4  # and not again, a little later


def test_a_soft_start_of_a_word_comes_from_the_phone_too():
    room, hum = Room(TALK), 0.001 * np.sin(np.arange(RATE // 10) * 0.02)  # as of an "m"
    firsts = [round((start - 0.11) * RATE) for speaker, start in room.words[3:] if speaker == 1]
    parts = [slice(first, first + len(hum)) for first in firsts]
    for part in parts:
        room.voices[1, part] += hum
    room.play()
    halves = [slice(part.start, part.start + len(hum) // 2) for part in parts]
    assert min(room.sound[half].std() / room.room[half].std() for half in halves) > 2


def test_two_phones_side_by_side_name_nobody():
    room = Room([1, 3] * 5)
    room.voices[1:3] = room.voices[1] / 2
    assert {(found.microphone, found.not_from) for found in room.play()[2::2]} == {
        (None, frozenset())
    }


def test_a_phone_that_stalls_holds_nobody_up_and_is_used_again_when_it_returns():
    room = Room(TALK, delays=(0, 0))
    start, end = room.words[3][1] + 0.2, room.words[8][1]
    named = room.play(lost=lambda number, at: number == 1 and start < at < end)
    assert max(room.behind) < 0.6
    assert max(room.behind[round((start + 0.7) * 50) : round(end * 50)]) < 0.2  # one onset
    assert [found.microphone for found in named[5:10]] == [2, 2, None, None, 1]
    assert 1 not in named[7].not_from
    assert room.louder(room.words[7][1]) == pytest.approx(0, abs=1)


def test_the_favoured_phone_is_kept_under_talk_that_never_stops():
    room = Room([1, 3] * 6, delays=(0.1, 0))
    room.say(2, 0.1, room.words[-1][1] + 1)
    room.selector.focus = Focus(frozenset({1}), only=True)
    named = room.play()
    assert [found.microphone for found in named[2::2]] == [1] * 5
    assert all(1 in found.not_from for found in named[3::2])
    assert all(room.louder(start) < 3 for _, start in room.words[3::2])


def test_the_announcer_is_not_taken_from_a_phone_beside_the_loudspeaker():
    room = Room([0, 1, 0, 3, 0, 1, 0, 3, 0, 0])
    echo, room.voices[0] = room.voices[0] * 3, 0
    named = room.play(echo=echo)
    assert [found.microphone for found in named[4:]] == [None, 1, None, None, None, None]
    assert all(room.louder(start) < 3 for _, start in room.words[-2:])


@pytest.mark.parametrize("rate", [16_000, 44_100, 48_000])
def test_late_repeated_and_missing_uploads_keep_their_times(rate):
    sound = np.zeros(3 * RATE, np.float32)
    sound[2 * RATE] = 1
    sound, stream, size = resample(sound, RATE, rate), RemoteStream(rate), rate // 20
    clicks = []
    for n in (*range(10), 9, *range(20, 60)):
        arrived = 100 + (n + 1) / 20 + (0.9 if 35 < n < 45 else 0.0)
        samples, start = stream.place(sound[n * size :][:size], n * size, arrived)
        clicks += [start + at / RATE for at in np.flatnonzero(samples > 0.5)]
    assert clicks == [pytest.approx(102, abs=0.002)]


def test_a_phones_fast_clock_does_not_run_away():
    stream, piece = RemoteStream(RATE), np.zeros(RATE, np.float32)
    for second in range(3600):
        _, start = stream.place(piece, second * RATE, (second + 1) * (1 - 2e-4))
    assert start == pytest.approx(3599 * (1 - 2e-4), abs=0.04)
