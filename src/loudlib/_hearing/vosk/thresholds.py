"""Every number that decides what Vosk hears. Times are seconds, and levels decibels."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    """How many times an entry is given in the grammar. Each common word is given once."""

    filler: int = 6
    answer: int = 20
    all_answers: int = 6000  # shared out in a long list, which would otherwise match all talk
    everyday: int = 2  # times the weight of another answer
    variant: int = 4  # a plural or other form is this many times rarer than the listed one
    command: int = 40
    all_commands: int = 2000
    awaited: int = 60
    all_expected: int = 6000  # shared out among the expected lines, up to a filler's weight each


@dataclass(frozen=True)
class Activity:
    memory: float = 5.0
    learning: float = 0.6  # until then the "floor" may be a word that the sound began with
    floor: float = 0.25  # the quantile of recent levels that is the room's own
    rise: float = 8.0  # above the floor; babble seldom gets there
    hangover: float = 0.3  # longer than the part of a word that babble can cover
    lead: float = 0.2  # how long before it stands out a word may have begun
    tail: float = 0.16  # and how long afterwards it may go on


@dataclass(frozen=True)
class Endpointing:
    pause: float = 0.14  # too long to be a consonant inside a word
    pause_depth: float = 15.0  # under the loudest of the last second
    dip_depth: float = 4.0
    # How long words have stayed in the partial. A phrase needs a pause, or only a dip if it is
    # stable and followed; other words need both stability and a pause. Overdue ones need neither.
    stable: float = 0.3
    overdue: float = 0.9
    shortest: float = 0.15  # new sound in an utterance
    shortest_when_behind: float = 1.5
    longest: float = 3.0
    # A sentence is left whole, since the words on each side of a cut would lose their context.
    sentence_pause: float = 0.3
    longest_sentence: float = 8.0
    unfinished: float = 0.09  # a word that ends nearer than this to the endpoint may go on
    overlap: float = 0.3  # decoded again after an endpoint in mid-speech, for a word's first sounds
    padding: float = 0.5  # a chunk of the network and its right context
    priming: float = 2.0  # of the latest speech, from which a new decoder learns the voices


@dataclass(frozen=True)
class Segmentation:
    sentence_pause: float = 0.35
    phrase_pause: float = 0.5  # the longest inside a phrase
    background: float = 6.0  # speech this far under a phrase is somebody else's
    partial_lag: float = 1.0  # a word shows in the partial within this time of its start
    longest_talk: float = 1.4
    longest_sentence: float = 7.0


@dataclass(frozen=True)
class Confidence:
    # Log odds, of a phrase against its rivals in the decoder's lattice.
    sure: float = 0.0
    sure_in_talk: float = 2.2
    likely: float = 0.3  # the prior of an answer on one of the expected letters
    unlikely: float = -1.0  # and of one on another, or one already used
    again: float = 0.5  # the weight of an earlier saying
    audible: float = 5.0  # what rises and falls by less was invented: Vosk finds words in hiss
    voiced: float = 0.21  # and in a gust or a clatter, which has no pitch
    # The posterior of each word of a spelling.
    spelled_right: float = 0.5
    overrules: float = 0.8
    # A phrase is background if it is this far under the loudest recent sound, and yet stands
    # no further than this above the usual level.
    background: float = 7.0
    recent: float = 5.0
    longest_shout: float = 1.5  # an unlisted one is worth spelling out
    margin: float = 0.15  # of sound on either side, in a second pass
    clipped: float = 0.04  # the most of a word that a second pass may do without


@dataclass(frozen=True)
class Thresholds:
    weights: Weights = Weights()
    activity: Activity = Activity()
    endpointing: Endpointing = Endpointing()
    segmentation: Segmentation = Segmentation()
    confidence: Confidence = Confidence()
    behind: float = 0.5  # with this much sound waiting, do only what is needed
