"""Whether a phrase in the best reading counts, is worth asking about, or was only talk."""

import math
from dataclasses import dataclass

DOUBTFUL = -1.3


@dataclass(frozen=True)
class Evidence:
    odds: float  # log odds of the readings that hold the phrase against those that do not
    log_p: float  # of the phrase, by Whisper alone
    rival: float  # the same for the likeliest real words without it
    rarity: float
    clause: int  # other words in its clause, asides and listed ones apart
    followed: bool  # by one of those
    talk: int  # such words nearby that were about as loud
    under: float  # dB under the loudest recent sound
    seconds: float
    letters: int
    words: int
    glue: bool  # it is made of words like "can" and "well"
    command: bool
    clipped: bool  # its window began in the middle of a sound: "(bal)ance" is no "challenge"
    crowd: bool  # a Clue round, in which the words around it are likely to be other people's
    secret: bool


def sureness(evidence: Evidence) -> float:
    """Above 0 a phrase counts, and above `DOUBTFUL` it is worth asking about."""
    judge = _command if evidence.command else _guess if evidence.secret else _answer
    return judge(evidence) - 7 * max(0.0, 0.25 - evidence.seconds)  # squeezed in, not spoken


def _answer(it: Evidence) -> float:
    """A logistic regression on the benchmark's tuning half, rounded."""
    sure = (
        1.6
        + 0.45 * min(it.odds, 5)
        + 0.7 * it.log_p
        + 0.45 * it.rarity
        - 1.4 * math.exp(it.rival)
        - 1.8 * math.log1p(min(it.talk, 6))
        - 0.2 * min(max(it.under - 4, 0), 10)
        - 1.5 * it.glue
    )
    sure = min(sure, it.odds - 0.3)  # between two close answers, ask
    return min(sure - 3, -0.1) if it.followed or it.clause > 6 else sure


def _guess(it: Evidence) -> float:
    """The Decoder may bury the word in a sentence, and the others never stop talking."""
    return min(it.odds - 1.6, it.log_p + 5.5 + 0.5 * it.rarity - 2 * it.clipped)


def _command(it: Evidence) -> float:
    if it.crowd and it.words > 2:  # clues never add up to a whole phrase by chance
        return min(it.odds + 0.8, it.log_p + 11.5) - 3 * math.exp(it.rival)
    if it.clause > 2 * it.crowd:
        return min(it.odds - 4, 2 * (it.log_p + 1))
    if it.crowd and it.clipped:
        return DOUBTFUL  # until a closer look, with more of the sound before it
    # The shorter the command, the more words there are that sound like it.
    allowance = min(4 + 0.4 * it.letters, 9.2) - 3 * math.exp(it.rival)
    if not it.crowd:
        allowance -= 0.2 * max(it.under - 6, 0) + 0.7 * math.log1p(it.talk)
    return min(it.odds - 0.8, it.log_p + allowance)
