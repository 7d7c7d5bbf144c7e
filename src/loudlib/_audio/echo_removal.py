"""Takes the game's own sound out of what the microphone heard, and leaves the players in."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from loudlib._audio.echo_path import (
    BINS,
    FRAME,
    LONGEST_DELAY,
    TAPS,
    USUAL_DELAY,
    Drift,
    Echo,
    EchoPath,
    Rival,
    find_delay,
)
from loudlib._audio.residual_echo import Suppressor
from loudlib._audio.samples import RATE, Samples, decibels

_AUDIBLE = 1e-4
_REVERBERATION = TAPS * FRAME
_RECENT = 40 * FRAME  # what the delay is found from, and a new path learnt from
_ROOM = 3 * RATE  # long enough to hold a moment with nobody speaking
_SEARCH_EVERY = 3 * FRAME
_FAR_EVERY = 3  # searches; one that reaches to the longest delay costs double
_NO_ECHO = Echo(np.zeros(FRAME, np.float32), np.zeros(BINS), np.zeros(BINS))
_POOR_LEAK = 0.02
_GOOD_LEAK = 0.05
_BAD_LEAK = 0.2
# The share of the microphone's energy that the subtraction leaves.
_USEFUL, _USELESS, _HARMFUL = 0.4, 0.7, 1.2
_LATELY = 0.85  # of the energy is remembered a frame later
_NO_ECHO_AFTER = LONGEST_DELAY + _RECENT  # of looking for one in vain
_LEARNT_AFTER = 7 * RATE // 2  # of echo


class Cleaned(NamedTuple):
    """One stretch of the room's sound. All are the same length."""

    heard: Samples
    played: Samples
    voices: Samples  # `heard` with the echo taken out
    others: Samples  # the part of `voices` that is too loud to be what the echo left
    delays: Samples  # the echo's, in samples; NaN wherever it has not been found, or has been lost

    @staticmethod
    def joined(stretches: Sequence["Cleaned"]) -> "Cleaned":
        return Cleaned(*np.concatenate(stretches, axis=1))


class EchoRemover:
    """Gives back every sample in order: two frames late, or untouched and at once when nothing
    has been played lately. The result does not depend on how the sound is cut into blocks."""

    def __init__(self) -> None:
        self._heard = np.zeros(_ROOM, np.float32)
        self._played = np.zeros(_RECENT + LONGEST_DELAY + _REVERBERATION + 2 * FRAME, np.float32)
        self._waiting = np.zeros((2, 0), np.float32)
        self._owed = self._waiting  # what has not been given back yet
        self._position = 0  # of the first sample in `_waiting`
        self._working = False
        self._quiet_for = 0
        self._unsearched = self._searches = 0
        self._candidate: int | None = None
        self._path: EchoPath | None = None
        self._rival: Rival | None = None
        self._proven = False
        self._lost = True  # the subtraction has yet to work, or has stopped working
        self._lost_for = self._learnt_for = 0
        self._before = self._after = 0.0  # the energy lately, either side of the subtraction
        self._suppressor = Suppressor()
        self._levels: deque[float] = deque(maxlen=5 * RATE // FRAME)

    @property
    def delay(self) -> float | None:
        return self._path.delay / RATE if self._path else None

    @property
    def level(self) -> float | None:
        """In decibels: the loud parts of the latest echo."""
        return sorted(self._levels)[len(self._levels) * 9 // 10] if self._levels else None

    @property
    def owed(self) -> int:
        """How many samples it is behind."""
        return int(self._owed.shape[1])

    @property
    def learning(self) -> bool:
        """An echo may be coming that is not known yet, and would pass for somebody's voice."""
        if self._lost:
            return self._working and self._lost_for < _NO_ECHO_AFTER
        return self._working and self._learnt_for < _LEARNT_AFTER

    @property
    def _rings_on(self) -> int:
        """For how long after the speaker falls silent its echo may still come."""
        delay = max(USUAL_DELAY, round(self._path.delay)) if self._path else LONGEST_DELAY
        return delay + _REVERBERATION

    def process(self, heard: Samples, played: Samples | None) -> Cleaned:
        block = np.zeros((2, len(heard)), np.float32)
        block[0] = heard
        if played is not None:
            block[1, : len(played)] = played[: len(heard)]
        np.nan_to_num(block, copy=False)
        self._waiting = np.concatenate([self._waiting, block], axis=1)
        self._owed = np.concatenate([self._owed, block], axis=1)
        done = [self._with_delay(block[:, :0])]
        while self._waiting.shape[1] >= (FRAME if self._working else 1):
            piece = self._frame() if self._working else np.tile(self._pass_on(), (2, 1))
            done.append(self._with_delay(piece))
        return self._give(done)

    def flush(self) -> Cleaned:
        rest = np.tile(self._advance(self._waiting.shape[1]), (2, 1))
        return self._give([self._with_delay(each) for each in (self._suppressor.release(), rest)])

    def _with_delay(self, piece: Samples) -> Samples:
        delay = self._path.delay if self._path and not self._lost else np.nan
        return np.vstack([piece, np.full(piece.shape[1], delay, np.float32)])

    def _give(self, pieces: list[Samples]) -> Cleaned:
        voices, others, delays = np.concatenate(pieces, axis=1)
        (heard, played), self._owed = np.split(self._owed, [len(voices)], axis=1)
        return Cleaned(heard, played, voices, others, delays)

    def _advance(self, count: int) -> Samples:
        (heard, played), self._waiting = self._waiting[:, :count], self._waiting[:, count:]
        self._heard = np.concatenate([self._heard, heard])[count:]
        self._played = np.concatenate([self._played, played])[count:]
        self._position += count
        return np.asarray(heard)

    def _pass_on(self) -> Samples:
        sounding = np.abs(self._waiting[1]) > _AUDIBLE
        self._working = bool(sounding.any())
        heard = self._advance(int(sounding.argmax()) if self._working else len(sounding))
        self._quiet_for += len(heard)
        if self._working:
            self._suppressor.begin(self._heard[-max(2 * FRAME, self._position) :])
            if self._path:
                self._path.wait(self._quiet_for - self._rings_on)
        return heard

    def _frame(self) -> Samples:
        heard = self._advance(FRAME)
        sounding = np.abs(self._played[-FRAME:]).max() > _AUDIBLE
        self._quiet_for = 0 if sounding else self._quiet_for + FRAME
        played = self._quiet_for < (self._path.delay + RATE / 4 if self._path else USUAL_DELAY)
        suppressor = self._suppressor
        self._unsearched += FRAME
        # While the subtraction takes something away, the delay must be right.
        doubt = not self._path or self._after > _USELESS * self._before
        if (played or not self._path) and doubt and self._unsearched >= _SEARCH_EVERY:
            self._search()
        echo = self._path.step(heard, self._played) if self._path else _NO_ECHO
        self._race(heard, echo)
        self._before = _LATELY * self._before + float(heard.var())
        self._after = _LATELY * self._after + float((heard - echo.wave).var())
        self._lost = self._after >= (_USEFUL if self._lost else _HARMFUL) * self._before
        self._lost_for = self._lost_for + FRAME if self._lost else 0
        cleaned = suppressor.step(heard, echo)
        if suppressor.echo:
            self._levels.append(decibels(echo.wave))
        if self._path and suppressor.echo:
            self._learnt_for += FRAME
            if suppressor.leak < _GOOD_LEAK:
                self._proven = True
            elif suppressor.leak > _BAD_LEAK:
                self._path.unsettle()
        if self._quiet_for >= self._rings_on:
            self._working = False
            return np.concatenate([cleaned, suppressor.release()], axis=1)
        return cleaned

    def _race(self, heard: Samples, echo: Echo) -> None:
        """A path that fits badly may never mend, so a fresh one is learnt beside it."""
        path, suppressor = self._path, self._suppressor
        poor = suppressor.echo and suppressor.leak > _POOR_LEAK and self._learnt_for > _LEARNT_AFTER
        if path and poor and not self._rival:
            self._rival = Rival(path, self._heard[-_RECENT:], self._played)
        if rival := self._rival:
            rival.step(heard, self._played, echo)
            if rival.has_won:
                self._path = rival.path
            if rival.has_won or rival.has_lost or self._quiet_for >= self._rings_on:
                self._rival = None

    def _search(self) -> None:
        self._unsearched = 0
        known = round(self._path.delay) if self._path else None
        heard = self._heard[-_RECENT:]
        self._searches += 1
        far = max(known or 0, self._candidate or 0) > USUAL_DELAY
        far |= self._candidate is None and self._searches % _FAR_EVERY == 0
        played = self._played[-_RECENT - (LONGEST_DELAY if far else USUAL_DELAY) :]
        delay = find_delay(heard, played, known) if played.any() else None
        before, self._candidate = self._candidate, delay
        if delay is None or before is None or abs(delay - before) > 1:
            return
        self._rival = None
        if not (self._path and self._proven):
            self._path, self._learnt_for = EchoPath(delay, heard, self._played, Drift()), 0
        elif abs(delay - self._path.delay) < FRAME or self._after > _HARMFUL * self._before:
            self._path.move(delay, self._played)
        else:  # Music repeats itself, so the old delay stands until it does harm.
            self._lost = True
