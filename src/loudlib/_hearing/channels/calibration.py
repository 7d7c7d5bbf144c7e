"""Learns a close microphone's gain: its power over the room microphone's, for far-off sound.

Divided by that, every microphone hears the room alike, and only its holder stands out.
"""

from collections import deque

import numpy as np

from loudlib._hearing.channels.channel import Powers, power_ratio

SEGMENT = 20  # frames: long enough to even out a room's echoes

_LOUD = power_ratio(6)  # over the floor, and within as much of the loud talk
_OWN_VOICE, _PLAINLY_OWN = power_ratio(5), power_ratio(10)  # between two groups of ratios
_LEAST_LEAD, _MOST_LEAD = power_ratio(3), power_ratio(7)
_SAME_GROUP = power_ratio(4)
_FEW = 4  # segments
_UNKNOWN_ECHO = power_ratio(10)


class Calibration:
    """The two noise floors give a first gain, but a fan or a noise gate misleads them. So once
    both the holder and others have been heard, the gain is taken from the others' voices."""

    def __init__(self) -> None:
        self.gain = 1.0
        self.lead = power_ratio(4)  # over the room microphone, above which the holder is speaking
        self.echo = _UNKNOWN_ECHO  # the announcer here, for each unit of it at the room microphone
        self._proven: float | None = None
        self._voices: deque[float] = deque(maxlen=300)
        self._echoes: deque[float] = deque(maxlen=50)

    def learn(self, room: Powers, echo: Powers, close: Powers, fresh: int) -> None:
        """From the same frames of each, of which the last `fresh` segments are new."""
        known = ~np.isnan(room + close)
        if np.count_nonzero(known) < SEGMENT:
            return
        floor, talk = _quantiles(room[known], 0.15, 0.95)
        floors = _quantiles(close[known], 0.15)[0] / floor
        if fresh:
            parts = np.array([room, echo, close])[:, -fresh * SEGMENT :]
            for voice, played, here in parts.reshape(3, fresh, SEGMENT).mean(axis=2).T:
                if np.isnan(here):
                    continue
                if played > _LOUD * voice:
                    self._echoes.append(here / played)
                elif played < voice / 10 and voice > max(floor * _LOUD, talk / _LOUD):
                    self._voices.append(here / voice)
        self._settle(self._proven or floors)
        if len(self._echoes) >= _FEW:
            self.echo = _quantiles(np.array(self._echoes), 0.6)[0] / self.gain

    def _settle(self, expected: float) -> None:
        self.gain = expected
        if len(self._voices) < _FEW:
            return
        ratios = np.sort(self._voices)
        count = _lower_group(np.log(ratios))
        others, own = ratios[count // 2], ratios[(count + len(ratios)) // 2]
        # The holder's own voice varies too, so only a wide gap may overrule the floors.
        gap = _OWN_VOICE if others < expected * _SAME_GROUP else _PLAINLY_OWN
        if count >= max(_FEW, len(ratios) / 8) and len(ratios) - count > 1 and own > others * gap:
            self.gain = self._proven = float(others)
            self.lead = float(np.clip(np.sqrt(own / others), _LEAST_LEAD, _MOST_LEAD))
        elif (middle := float(ratios[len(ratios) // 2])) < expected * _SAME_GROUP:
            self.gain = middle


def _lower_group(ordered: Powers) -> int:
    """How many values lie below the cut that best parts them in two (Otsu's method)."""
    below = np.arange(1, len(ordered))
    sums = np.cumsum(ordered - ordered.mean())[:-1]
    return int(below[(sums**2 / (below * (len(ordered) - below))).argmax()])


def _quantiles(values: Powers, *shares: float) -> list[float]:
    ordered = np.sort(values)
    return [float(ordered[int(share * len(ordered))]) for share in shares]
