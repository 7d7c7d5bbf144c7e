"""Ways to say a written phrase in the words that a model knows. Vosk cannot learn new ones."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice, product

from loudlib._words.language import sound_alikes
from loudlib._words.plurals import plural, singulars
from loudlib._words.spelling import ARTICLES, words

Form = tuple[str, ...]

_MOST_FORMS = 6
_LONGEST_WORD = 30
_LONGEST_PHRASE = 20
_TOKEN = re.compile(r"[^\W\d_]+(?:['.-][^\W\d_]+)*")


def _in_a_row(choices: Iterable[Sequence[Form]]) -> list[Form]:
    return [tuple(chain(*parts)) for parts in islice(product(*choices), _MOST_FORMS)]


class SpokenForms:
    def __init__(self, knows: Callable[[str], bool]) -> None:
        self._knows = knows

    def of(self, phrase: str) -> list[Form]:
        """Empty if the model has no way to say it."""
        said = words(phrase)
        if not 0 < len(said) <= _LONGEST_PHRASE:
            return []
        forms = _in_a_row(self._chunk(chunk) for chunk in phrase.split() if words(chunk))
        if not forms and self._knows("".join(said)):
            return [("".join(said),)]
        return forms

    def variants(self, phrase: str, forms: Sequence[Form]) -> list[Form]:
        """What also counts for an answer: no article, closed up, or the other number."""
        forms = [*forms, *(form[1:] for form in forms if len(form) > 1 and form[0] in ARTICLES)]
        said = words(phrase)
        if len(said) > 1 and self._knows("".join(said)):
            forms.append(("".join(said),))
        numbers = [
            (*form[:-1], other)
            for form in forms
            if len(form[-1]) > 2
            for other in (plural(form[-1]), *singulars(form[-1]))
            if len(other) > 2 and self._knows(other)
        ]
        return list(dict.fromkeys([*forms, *numbers]))

    def _chunk(self, chunk: str) -> list[Form]:
        """A stretch between spaces, such as "R2-D2", "jalapeño" or "Rubik's"."""
        said = words(chunk)
        written = chunk.lower().replace("’", "'").strip('.,:;!?"“”‘()')
        forms: list[Form] = []
        if _TOKEN.fullmatch(written) and self._knows(written):
            forms.append((written,))
        if "-" in written:
            forms += _in_a_row(self._chunk(part) for part in chunk.split("-") if words(part))
        elif not forms or written in ("mr", "dr", "st", "mt", "ok"):
            forms += _in_a_row(self._word(word) for word in said)
        if not forms and written.endswith("'s"):
            forms += self._chunk(chunk[: chunk.lower().replace("’", "'").rindex("'s")])
        joined = "".join(said)
        if len(said) > 1 and self._knows(joined):
            forms.append((joined,))
        initials = chunk.isupper() or not re.search("[aeiouy]", joined)
        if initials and len(joined) <= (5 if not forms else 3) and all(map(self._knows, joined)):
            forms.append(tuple(joined))
        return list(dict.fromkeys(form for form in forms if form))

    def _word(self, word: str) -> list[Form]:
        if known := self._known_as(word):
            return [(known,)]
        if len(word) > _LONGEST_WORD:
            return []
        # A compound, cut as evenly as can be: short pieces are rarely said as they are spelled.
        for cut in sorted(range(3, len(word) - 2), key=lambda cut: abs(2 * cut - len(word))):
            if self._knows(word[:cut]) and self._knows(word[cut:]):
                return [(word[:cut], word[cut:])]
        return []

    def _known_as(self, word: str) -> str | None:
        possessive = [word[:-1] + "'s"] if word.endswith("s") else []
        return next(filter(self._knows, (word, *sound_alikes(word), *possessive)), None)
