"""A category and its answers."""

from dataclasses import dataclass, field

from loudlib._words.plurals import key


@dataclass(frozen=True)
class Answer:
    """One thing that fits, under each of its names. Saying two of them is a repeat."""

    forms: tuple[str, ...]
    everyday: bool = False

    @property
    def name(self) -> str:
        return self.forms[0]


@dataclass(frozen=True)
class Category:
    id: str
    title: str
    answers: tuple[Answer, ...]
    kids: bool = False
    includes: tuple[str, ...] = ()  # ids of lists that the library merges into `answers`
    small: str = ""  # why the list is naturally short
    refused: tuple[str, ...] = ()  # words that the house has ruled out
    # For `other_names`: what brackets hint at, beside the answer's name, and what the host struck.
    hints: tuple[tuple[str, str], ...] = field(default=(), compare=False)
    struck: tuple[str, ...] = ()

    def allowed_names(self, answer: Answer) -> tuple[str, ...]:
        """A ruling bans one name: with "Siam" struck, "Thailand" still counts."""
        refused = set(map(key, self.refused))
        return tuple(form for form in answer.forms if not refused or key(form) not in refused)
