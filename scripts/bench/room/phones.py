"""What phones in the players' hands would record, and how a network would deliver it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from loudlib._audio.samples import RATE, Samples, resample
from loudlib._hearing.channels.remote import RemoteStream
from loudlib._hearing.channels.selection import ChannelSelector
from scripts.bench.room.acoustics import gain, reverberated
from scripts.bench.room.scene import Recording, Scene

_RATES = (48_000, 44_100, 48_000, 16_000)
PERIOD = 0.05  # as the phone's page sends
_NETWORK_DELAY, _JITTER, _LOSS = 0.03, 0.005, 0.01  # each way; the loss is of packets
_PACKET = 1400
_RETRANSMISSION = 0.2


@dataclass(frozen=True)
class Upload:
    arrives: float
    number: int
    first: int
    last: int


def with_phones(
    scene: Scene,
    count: int,
    closer: float,
    latest: float,
    rooms: Sequence[Samples],
    rng: np.random.Generator,
    slips: bool = False,
) -> Scene:
    """Phone 1 is player 0's, and so on. The laptop hears what it did.

    Every voice, and the background, reaches every phone by a path of its own. A voice is `closer`
    dB louder at its own phone than at the others.
    """
    background = _background(scene, rooms)
    scene = _with_slips(scene) if slips else scene
    voices = {player: scene.dry_track(player) for player in {said.player for said in scene.said}}
    phones = []
    for holder in range(count):
        sound = np.zeros_like(background)
        for source in (background, *voices.values()):
            far = reverberated(source, rooms[int(rng.integers(len(rooms)))])
            sound += np.pad(far, (int(rng.integers(30, 150)), 0))[: len(sound)]
        if holder in voices:
            sound += voices[holder] * np.sqrt(gain(closer) ** 2 - 1)
        phones.append(_recorded(sound, latest, rng))
    return replace(scene, phones=phones)


def _with_slips(scene: Scene) -> Scene:
    """Every third right guess is said by an Informant instead, as loudly as the Decoder would."""
    slips = [said for said in scene.said if said.role == "guess"][2::3]
    said = [replace(each, player=1) if each in slips else each for each in scene.said]
    return replace(scene, said=said)


def _background(scene: Scene, rooms: Sequence[Samples]) -> Samples:
    """What is left at the laptop without the players, who stand where `Stage.room` put them."""
    background = scene.sound.copy()
    for said in scene.said:
        wet = reverberated(said.dry, rooms[said.player % len(rooms)])
        first = round(said.start * RATE)
        background[first : first + len(wet)] -= wet
    return background


class Network:
    """Delivers the phones' sound with 30 ms of delay, jitter and 1% of packets lost."""

    def __init__(self, phones: Sequence[Recording], origin: float) -> None:
        rng = np.random.default_rng(0)
        self._phones, self._origin = phones, origin
        self._streams = [RemoteStream(phone.rate) for phone in phones]
        uploads = (each for n, phone in enumerate(phones, 1) for each in _uploads(n, phone, rng))
        self._uploads = sorted(uploads, key=lambda upload: -upload.arrives)

    def deliver(self, now: float, channels: ChannelSelector) -> None:
        while self._uploads and self._uploads[-1].arrives <= now:
            upload = self._uploads.pop()
            samples = self._phones[upload.number - 1].samples[upload.first : upload.last]
            stream, arrived = self._streams[upload.number - 1], self._origin + upload.arrives
            channels.feed_close(upload.number, *stream.place(samples, upload.first, arrived))


def _recorded(sound: Samples, latest: float, rng: np.random.Generator) -> Recording:
    """With a phone's own gain, tone, clock and rate, and a delay of up to `latest` seconds."""
    toned = sound - np.float32(rng.uniform(0, 0.4)) * np.roll(sound, 1)
    late = np.pad(toned, (round(rng.uniform(0, latest) * RATE), 0))[: len(sound)]
    rate = _RATES[rng.integers(len(_RATES))]
    drifted = resample(late, RATE, rate * (1 + rng.uniform(-1e-4, 1e-4)))
    return Recording(np.clip(drifted * gain(rng.uniform(-30, -6)), -1, 1), rate)


def _uploads(number: int, phone: Recording, rng: np.random.Generator) -> Iterator[Upload]:
    """One request at a time, each with all the sound since the last."""

    def crossing(size: int) -> float:
        lost = rng.random(1 + size // _PACKET) < _LOSS
        # A loss is noticed by the packets behind it. The last has none, and waits for a timer.
        again = _RETRANSMISSION if lost[-1] else 2 * _NETWORK_DELAY * lost.any()
        return float(_NETWORK_DELAY + rng.exponential(_JITTER) + again)

    first, sent = 0, PERIOD
    while first < len(phone.samples):
        last = min(len(phone.samples), int(sent * phone.rate))
        arrives = sent + crossing(2 * (last - first))
        yield Upload(arrives, number, first, last)
        first, sent = last, max(sent + PERIOD, arrives + crossing(0))
