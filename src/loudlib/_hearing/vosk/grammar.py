"""A vocabulary as Vosk needs it, and the way back from Vosk's words to its phrases.

A Vosk grammar only weights pairs of words, which can then come out in any order. So whole phrases
are looked for here. It also turns all speech into its own words, so it holds thousands of common
ones for talk to land on. [unk] is as rare as any one of them: as a likely word, it swallows the
players too.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, product
from string import ascii_lowercase

from loudlib._hearing.engine import Vocabulary
from loudlib._hearing.vosk.filler import ASIDES, FILLER
from loudlib._hearing.vosk.model import UNKNOWN, Model
from loudlib._hearing.vosk.spoken import Form, SpokenForms
from loudlib._hearing.vosk.thresholds import Weights
from loudlib._words.forms import other_forms
from loudlib._words.language import common_words, is_word, sound_alikes
from loudlib._words.spelling import words

_LONGEST_GUESS = 20  # letters


class Grammar:
    def __init__(self, vocabulary: Vocabulary, model: Model, weights: Weights) -> None:
        self.vocabulary = vocabulary
        self._phrases: dict[Form, str] = {}
        listed = self._add_phrases(model)
        weight = _weights(vocabulary, weights)
        counts: Counter[Form] = Counter()
        for form, phrase in list(self._phrases.items()):
            counts[form] = max(1, weight[phrase] // (1 if form in listed else weights.variant))
            if len(form) == 1 and phrase not in vocabulary.commands:
                self._add(phrase, [(alike,) for alike in sound_alikes(form[0])])
        lines = {form for text in vocabulary.expected for form in _sayable(text, model)}
        for form, count in sorted(_other_speech(vocabulary, lines, weights).items()):
            if form not in self._phrases and all(map(model.knows, form)):
                counts[form] = count
        self.entries = [" ".join(form) for form in counts.elements()]
        self._lines, self._expected = lines, FILLER.union(*lines)
        self._names = set(self._phrases.values())
        self._openings = {form[:n] for form in self._phrases for n in range(1, len(form))}
        self.longest = max(map(len, self._phrases), default=1)

    def _add_phrases(self, model: Model) -> set[Form]:
        """Returns the forms that say a phrase just as it is listed.

        Where two phrases are said alike, the first to be added keeps the form.
        """
        vocabulary, spoken = self.vocabulary, SpokenForms(model.knows)
        for command in vocabulary.commands:
            self._add(command, spoken.of(command))
        if awaited := vocabulary.awaited:
            self._add(awaited, spoken.variants(awaited, spoken.of(awaited)))
        answers = {answer: spoken.of(answer) for answer in vocabulary.answers}
        for answer, forms in answers.items():
            self._add(answer, forms)
        listed = set(self._phrases)
        for answer, forms in answers.items():
            self._add(answer, spoken.variants(answer, forms))
        for answer, other in other_forms(vocabulary.answers, vocabulary.awaited):
            if all(map(model.knows, other)):
                self._add(answer, [other])
        return listed

    def _add(self, phrase: str, forms: Sequence[Form]) -> None:
        for form in forms:
            self._phrases.setdefault(form, phrase)

    def find(self, said: Sequence[str]) -> Iterator[tuple[int, int, str]]:
        """The start, stop and spelling of each phrase in `said`, taking the longest each time."""
        start = 0
        while start < len(said):
            for stop in range(min(len(said), start + self.longest), start, -1):
                if phrase := self._phrases.get(tuple(said[start:stop])):
                    yield start, stop, phrase
                    start = stop
                    break
            else:
                start += 1

    def phrase(self, said: Sequence[str]) -> str:
        """The one that these words are all of, if any."""
        return self._phrases.get(tuple(said), "")

    def lists(self, name: str) -> bool:
        return name in self._names

    def is_a_line(self, said: Sequence[str]) -> bool:
        """Whether it is word for word what the game expected, or the spelling of a name."""
        return tuple(said) in self._lines or (len(said) > 2 and all(len(w) == 1 for w in said))

    def respelled(self, text: str) -> str:
        """A word on its own is the expected one that it sounds like: "no", and not "know"."""
        return next((word for word in (text, *sound_alikes(text)) if (word,) in self._lines), text)

    def matters(self, phrase: str) -> bool:
        """Beside an awaited answer, the others are only there to soak up the talk."""
        return self.vocabulary.awaits(phrase) if self.vocabulary.awaited else bool(phrase)

    def expects(self, said: Sequence[str]) -> bool:
        """Whether it is a remark or a request, which a pass with no grammar would only garble."""
        return all(word in (self._expected if len(said) > 1 else ASIDES) for word in said)

    def foresees(self, word: str) -> bool:
        return word in self._expected

    def opens(self, said: Sequence[str]) -> bool:
        """Whether a longer phrase begins with these words."""
        return tuple(said) in self._openings

    def trailing(self, said: Sequence[str]) -> int:
        """How many of the last words belong together, allowing for the very last to be cut."""
        counts = range(min(len(said), self.longest), 1, -1)
        return next((count for count in counts if self.opens(said[-count:-1])), 1)


def _weights(vocabulary: Vocabulary, weights: Weights) -> dict[str, int]:
    def shared(total: int, most: int, phrases: Sequence[str]) -> int:
        return max(1, min(most, total // max(1, len(phrases))))

    answer = shared(weights.all_answers, weights.answer, vocabulary.answers)
    command = shared(weights.all_commands, weights.command, vocabulary.commands)
    return (
        dict.fromkeys(vocabulary.answers, 1 if vocabulary.awaited else answer)
        | dict.fromkeys(vocabulary.everyday, answer * weights.everyday)
        | {vocabulary.awaited: weights.awaited}
        | dict.fromkeys(vocabulary.commands, command)
    )


def _sayable(line: str, model: Model) -> Iterator[Form]:
    """Its runs of known words, so that one strange name does not lose the rest."""
    tokens = re.findall(r"\w+(?:'\w+)*", line.lower().replace("’", "'"))
    said = (word for each in tokens for word in ((each,) if model.knows(each) else words(each)))
    return (tuple(run) for known, run in groupby(said, model.knows) if known)


def _other_speech(vocabulary: Vocabulary, lines: set[Form], weights: Weights) -> dict[Form, int]:
    rare = (UNKNOWN, *common_words())
    likely = (*FILLER, *_near_misses(vocabulary.commands), *_look_alikes(vocabulary.awaited))
    spelling = (
        product(ascii_lowercase, repeat=2) if vocabulary.free and vocabulary.sentences else ()
    )
    line = max(1, min(weights.filler, weights.all_expected // max(1, len(lines))))
    return (
        dict.fromkeys((*((word,) for word in rare), *spelling), 1)
        | dict.fromkeys(lines, line)
        | {(word,): weights.filler for word in likely}
    )


def _look_alikes(secret: str) -> Iterator[str]:
    """Wrong guesses such as "parrot", which would be heard as carrot if they had no entry."""
    word = "".join(words(secret))[:_LONGEST_GUESS]
    for at, letter, drop in product(range(len(word)), ("", *ascii_lowercase), (0, 1, 2)):
        if is_word(other := word[:at] + letter + word[at + drop :]):
            yield other


def _near_misses(commands: Sequence[str]) -> Iterator[str]:
    """Words such as "challenger", which would be heard as the command if they had no entry."""
    for command in commands:
        if " " not in command:  # nobody says "pause the gamer"
            yield from (command.removesuffix("e") + ending for ending in ("er", "ers", "ing"))
