"""When to decode, and how far to search. Times are frames of 10 ms, and levels are dB.

These follow from how long speech sounds and pauses last, and from what a laptop can afford. The
chance that a phrase was said is fitted instead: see calibration.py.
"""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class VoiceActivity:
    memory: int = 400  # how far back the room's level is judged
    above_silence: float = 10
    above_floor: float = 8  # a peak that is lower is not speech
    rise: float = 5
    rise_frames: int = 5
    # A segment's edges are just above the murmur, but within these ranges of its floor and peak.
    edge_above_murmur: float = 3
    edge_above_floor: tuple[float, float] = (5, 12)
    edge_under_peak: tuple[float, float] = (28, 7)
    onset_under_peak: tuple[float, float] = (15, 9)  # fainter talk before a shout is no part of it
    onset_above_murmur: float = 8
    soft_onset: int = 25  # as long as an unstressed syllable
    onset_gap: int = 6
    # An endpoint is a hush of some length, or that long a fade from the last strong frame.
    early_hush: int = 4
    final_hush: int = 22  # longer than the closure of a "t" or a "k"
    strong_under_peak: float = 14
    early_fade: int = 8
    tail: int = 16  # of a word, after its last strong frame
    cut_after: int = 10  # its end, at the earliest
    final_fade: int = 34
    clean_range: float = 30  # so far above the floor, a weak sound is still the word
    click: int = 8  # no word is shorter
    breath: int = 16
    breath_under: float = 20
    background_under: float = 8
    background_above_murmur: float = 10


@dataclass(frozen=True)
class Streaming:
    tick: int = 2  # decisions fall on this grid, whatever the size of the blocks
    lead: int = 22  # sound kept before a segment
    longest: int = 220  # talk is decoded at this length without waiting for a pause
    longest_sentence: int = 700  # the same between turns, where a cut would garble a request
    comma: int = 45  # the longest pause inside such a sentence
    longest_early: int = 150  # anything longer waits for its final endpoint
    early_margin: float = 1.3  # more confidence, for a phrase to count at an early endpoint
    clear_log_p: float = -0.5  # a transcript this likely is not decoded again
    put_off: int = 20  # how much longer to listen when a window ends in mid-word
    hold: int = 60  # the longest pause inside a phrase
    hold_answer: int = 42  # the same, when what came before is an answer that is kept waiting
    overlap: int = 70  # of one window of talk with the next, where no word marks the place
    least_step: int = 50
    players: int = 5  # how many of their phrases set the players' level
    faint: float = 12  # under that level
    steady: float = 18  # above the murmur, at most
    # In place of the priors that were fitted on turns: here, most speech is meant for the game.
    between_turns: tuple[tuple[str, float], ...] = (("answer", 3.5), ("command", 4), ("pieces", 0))
    # Seconds behind, at which the engine...
    hurry: float = 0.5  # ...searches less and skips quiet voices
    drop_talk: float = 1.5  # ...skips long talk
    drop_all: float = 3.0
    hurry_under: float = 6


@dataclass(frozen=True)
class Spotting:
    window: int = 160
    hop: int = 60  # so a phrase of up to a second is whole in some window
    hurried_hop: int = 100
    margin: int = 24  # a phrase that ends nearer to the window's end waits for the next window
    # In place of the fitted ones, so that the search scores the awaited phrase however faint.
    priors: tuple[tuple[str, float], ...] = (
        ("answer", 7),
        ("command", 4),
        ("further", -6),
        ("pieces", 0),
    )
    variant: float = -4  # as in `Search`, but "letters" is how "lettuce" gets in
    only_talk: float = 0.9  # when it is this likely that nothing was called, none is looked for
    longest_remark: int = 400  # one that outlasts a window is written out again, whole
    longest_call: int = 7  # tokens
    clear_log_p: float = -0.7  # other words are reported if they are as likely as this


class Beam(NamedTuple):
    width: int
    reach: float  # hypotheses this far behind the best are dropped
    unaided_reach: float  # the same without their priors


class Beams(NamedTuple):
    full: Beam = Beam(12, 7, 4)
    early: Beam = Beam(5, 3.5, 3)  # enough to be sure of a clear word, and no more
    narrow: Beam = Beam(3, 7, 4)  # for talk, or in a hurry
    spotting: Beam = Beam(8, 7, 4)


@dataclass(frozen=True)
class Search:
    narrowest: int = 3  # a beam narrows to this as a transcript grows
    unaided: int = 3  # places in the beam for the best hypotheses without their priors
    give_up: float = 3  # the search ends when all that go on are this far behind one that is done
    shortlist: int = 80  # tokens looked at after each hypothesis
    first_shortlist: int = 400  # and at the start, where the doubt is widest
    free: int = 3  # of which this many are followed wherever they lead
    variant: float = -2.3  # the prior of a plural or another spelling. The recordings have none
    tokens_a_second: int = 6
    least_tokens: int = 4


@dataclass(frozen=True)
class Context:
    """How other speech near a phrase is taken."""

    nearby: int = 300  # for how long talk is remembered
    same_breath: int = 30
    as_loud: float = 6
    longest_clause: int = 6  # other words, beyond which an answer at their end is only talk
    shout_under: float = 6  # a sound that could not be read is reported if it is as loud as this
    longest_shout: int = 150
    noise_log_p: float = -0.2  # unless it is as likely as this to be no word at all
    trusted_log_p: float = -1.0  # for each word, of a spelling that may be shown
    legible_log_p: float = -3.5  # for each word, of one that is given at all


class Bar(NamedTuple):
    """The chance from which a phrase counts, and from which it is worth asking about."""

    accept: float
    ask: float


class Bars(NamedTuple):
    answer: Bar = Bar(0.55, 0.3)
    repeated: Bar = Bar(0.35, 0.3)  # a word that fails twice makes a player give up
    in_talk: Bar = Bar(0.8, 0.6)
    command: Bar = Bar(0.8, 0.5)  # a false one stops the clock
    between_turns: Bar = Bar(0.6, 0.45)
    secret: Bar = Bar(0.75, 0.6)  # two doubts count, and two wrong guesses may each draw one
    awaited_command: Bar = Bar(0.7, 0.5)
    support: float = 2  # from earlier sayings, for a phrase to be taken as repeated
    clear: float = 0.5  # lit letters have no say in a word that the model finds this likely


ACTIVITY, STREAMING, SPOTTING = VoiceActivity(), Streaming(), Spotting()
BEAMS, SEARCH, CONTEXT, BARS = Beams(), Search(), Context(), Bars()
