"""Whether a phrase that the decoder found counts, is worth asking about, or was only talk."""

import math
from collections.abc import Mapping
from typing import Literal

from loudlib._audio.samples import Samples
from loudlib._hearing.engine import Vocabulary
from loudlib._hearing.vosk.filler import FILLER
from loudlib._hearing.vosk.grammar import Grammar
from loudlib._hearing.vosk.levels import peak_level, usual_level
from loudlib._hearing.vosk.segmentation import Segment
from loudlib._hearing.vosk.thresholds import Confidence
from loudlib._words.language import sound_alikes
from loudlib._words.spelling import letter_of

Verdict = Literal["sure", "doubtful", "talk"]
_SUREST = 0.99  # Vosk says 1 whenever its beam has lost every rival


def chances_of(segment: Segment, grammar: Grammar) -> dict[str, float]:
    """What it may have been, by its sound alone: phrases as they are listed, and other words."""
    found = {segment.phrase or segment.text: segment.confidence}
    for text, chance in segment.words[0].rivals if len(segment.words) == 1 else ():
        name = grammar.phrase(text.split()) or text
        found[name] = found.get(name, 0.0) + chance
    return found


def supported(
    chances: Mapping[str, float], support: Mapping[str, float], limits: Confidence
) -> dict[str, float]:
    """The chances once earlier sayings have been added in."""
    raised = {
        name: chance * math.exp(limits.again * support.get(name, 0))
        for name, chance in chances.items()
    }
    total = sum(raised.values()) + max(0.0, 1 - sum(chances.values()))
    return {name: chance / total for name, chance in raised.items()}


def verdict(segment: Segment, chance: float, vocabulary: Vocabulary, limits: Confidence) -> Verdict:
    if not segment.phrase:
        return "talk"
    posterior = min(max(chance, 1 - _SUREST), _SUREST)
    odds = math.log(posterior / (1 - posterior)) - vocabulary.caution
    if not vocabulary.awaits(segment.phrase):
        odds += _prior(segment.phrase, vocabulary, limits)
        if not segment.alone and len(segment.words) == 1:
            word = segment.words[0].text  # in a sentence, "knot" is "not"
            filler = not FILLER.isdisjoint((word, *sound_alikes(word)))
            buried = segment.follows_talk and segment.precedes_talk
            return "talk" if filler or buried or odds < limits.sure_in_talk else "sure"
    return "sure" if odds >= limits.sure else "doubtful"


def is_background(segment: Segment, recent: Samples, limits: Confidence) -> bool:
    loudest, usual = peak_level(recent), usual_level(recent)
    return segment.level < min(loudest - limits.background, usual + limits.background)


def _prior(answer: str, vocabulary: Vocabulary, limits: Confidence) -> float:
    """It only moves the bar, so it cannot turn a word into one on a likelier letter."""
    priors = vocabulary.priors
    if answer in priors.used:
        return limits.unlikely
    if not priors.initials:
        return 0.0
    return limits.likely if letter_of(answer) in priors.initials else limits.unlikely
