"""Which command a whole sentence asks for in the room's own words, and how surely."""

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from loudlib._understanding import names, slots
from loudlib._understanding.meaning import CERTAIN, LIKELY, Meanings
from loudlib._understanding.offer import Command, Offer, OneOf, Request, Value
from loudlib._words.spelling import words

_YES = frozenset("yes yeah yep yup aye okay sure y".split())
_NO = frozenset("no nope nah naw gnaw n".split())
# Any other "no" may begin a correction: "no thirty seconds".
_DECLINING = re.compile(
    r"\W*no (?P<what>\w.*?)\W+(?:thanks?|please|needed|tonight|today|for)\b"
    r"|\W*not (?P<not>[^,]+)$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Meant:
    command: Command
    values: tuple[Value, ...]
    meaning: str
    likelihood: float

    @property
    def reason(self) -> str:
        return f"it means {self.meaning} ({self.likelihood:.0%})"


def request_in(text: str, offer: Offer, meanings: Meanings | None) -> Meant | None:
    """The likeliest, however unlikely."""
    having: dict[str, list[Request]] = defaultdict(list)
    for request in offer.requests:
        for meaning in request.command.meanings:
            having[meaning].append(request)
    if meanings is None or not having:
        return None
    weights = meanings.weigh(text, having)
    if (anybody := names.of_anybody(text, offer.people)) != text:
        # What is asked about a guest must not hang on whether the model has met their name.
        theirs = meanings.weigh(anybody, having)
        likeliest = having[max(theirs, key=theirs.__getitem__)][0]
        if any(isinstance(slot, OneOf) and slot.several for slot in likeliest.slots):
            weights = theirs
    # Meanings that come to the same thing here add up.
    totals: dict[str, float] = defaultdict(float)
    for meaning, weight in weights.items():
        totals[having[meaning][0].command.id] += weight
    meaning = max(weights, key=lambda each: (totals[having[each][0].command.id], weights[each]))
    request, *others = having[meaning]
    likelihood = totals[request.command.id]
    said = words(text)
    if meaning == "nth" and having.get("category") and slots.names_one(said):
        request = having["category"][0]
    if request.command.number is not None:
        family = [request, *others]
        number = slots.place(said, len(family)) if meaning == "nth" else slots.head_count(said)
        if not (numbered := [each for each in family if each.command.number == number]):
            return None
        request = numbered[0]
    values = slots.fill(request.slots, text, meanings) if likelihood >= LIKELY else ()
    return Meant(request.command, values, meaning, likelihood)


def is_declined(text: str, meant: Meant, offer: Offer, meanings: Meanings | None) -> bool:
    """The model can miss a "no": "no tutorial, thanks" then means just what "tutorial" does."""
    declined = _DECLINING.match(text)
    if not declined or not LIKELY <= meant.likelihood < CERTAIN:
        return False
    rest = request_in(declined["what"] or declined["not"], offer, meanings)
    return rest is not None and rest.meaning == meant.meaning and rest.likelihood >= LIKELY


def agreement(text: str, meanings: Meanings | None) -> tuple[float, float]:
    """How likely it is to be a yes, and a no. The plainest need no model."""
    said = set(words(text)) - {"please", "thanks"}
    if said and (said <= _YES or said <= _NO):
        return float(said <= _YES), float(said <= _NO)
    weights = meanings.weigh(text, ("yes", "no")) if meanings else {}
    return weights.get("yes", 0.0), weights.get("no", 0.0)


def likelihood_of(text: str, among: Collection[str], meanings: Meanings | None) -> float:
    return sum(meanings.weigh(text, among).values()) if meanings else 0.0
