"""Who said a word, from how loud it was at each microphone. In doubt, nobody is named."""

from dataclasses import dataclass

import numpy as np

from loudlib._hearing.channels.channel import Powers, moving_sums, power_ratio

ROOM = 0  # close microphones are numbered from 1

_BEATS = power_ratio(2)
_ALONE = power_ratio(6)  # with no other phone to bear it out
_SMOOTHED = 7  # frames
_NAMED = 0.55  # of the word
_BEATEN = 0.3
_NO_RIVAL = 0.05
_RULED_OUT = 0.22
_PRESENT = 0.9


@dataclass(frozen=True)
class Evidence:
    """Powers by frame. `powers` and `bars` have a row for each of `numbers`."""

    numbers: list[int]
    powers: Powers
    room: Powers  # the room microphone, less the announcer
    echo: Powers  # the announcer, at the room microphone
    leads: Powers  # each one's `Calibration.lead`, as a column
    bars: Powers  # what each must pass for its holder to be speaking


@dataclass(frozen=True)
class Speaker:
    microphone: int | None = None
    not_from: frozenset[int] = frozenset()


def who_spoke(word: Evidence, chosen: Powers) -> Speaker:
    """`chosen` is the microphone that the engine was given in each frame."""
    numbers = np.array(word.numbers)
    powers, room = _smooth(word.powers), _smooth(word.room)
    given = chosen == numbers[:, None]
    # A frame counts by how loud the engine had it, so the quiet around a word counts for little.
    weights = np.where(given.any(axis=0), (powers * given).sum(axis=0), room) ** 0.75
    if not weights.sum():
        return Speaker()
    weights /= weights.sum()
    leads = powers > _smooth(word.bars)
    # Two phones side by side both lead. Only a voice of its own puts one above the other.
    second = np.sort(powers, axis=0)[-2] * _BEATS if len(numbers) > 1 else room * _ALONE
    wins = leads & (powers > second)
    won = wins @ weights
    direct = (given & leads) @ weights
    best = int(direct.argmax() if direct.max() > _NAMED else won.argmax())
    rival = np.delete(won, best).max(initial=0)
    # A holder is also heard through other microphones, but so is anyone who spoke with them.
    if (direct[best] > _NAMED and won[best] > _BEATEN) or (
        won[best] > _NAMED and rival < _NO_RIVAL
    ):
        return Speaker(word.numbers[best], frozenset(word.numbers) - {word.numbers[best]})
    present = ~np.isnan(word.powers) @ weights > _PRESENT
    possible = (powers > word.leads * room) & (powers * _BEATS > powers.max(axis=0))
    silent = possible @ weights < _RULED_OUT
    return Speaker(None, frozenset(numbers[present & silent].tolist()))


def _smooth(powers: Powers) -> Powers:
    edges = [(0, 0)] * (powers.ndim - 1) + [(_SMOOTHED // 2, _SMOOTHED // 2)]
    return moving_sums(np.pad(powers, edges), _SMOOTHED)
