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
_REFUSING = re.compile(r"(?i)\W*(?:no|not|(?:please )?(?:don['’]?t|do not)) (?P<what>[^,]+)")
_NOT = re.compile(r"(?i)(?<=\w)(?:n['’]?t| not| never)\b")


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
    if _refuses_a_printed_phrase(text, meant, offer):
        return True
    if meant.likelihood < LIKELY or not (affirmed := _affirmed(text, meant)):
        return False
    rest = request_in(affirmed, offer, meanings)
    # In "Tom isn't playing any more" the "not" is what asks, so the rest is less sure.
    least = LIKELY if meant.likelihood < CERTAIN else meant.likelihood
    return rest is not None and rest.meaning == meant.meaning and rest.likelihood >= least


def _refuses_a_printed_phrase(text: str, meant: Meant, offer: Offer) -> bool:
    """ "No sound check" asks for nothing, though "no action replay" does."""
    refusal = _REFUSING.match(text)
    if not refusal or meant.meaning.endswith("_off") or meant.meaning.startswith("no_"):
        return False
    refused = [r.command.id for r in offer.requests if r.command.is_all_of(refusal["what"])]
    if words(text)[0] != "no":
        return meant.command.id in refused
    corrects = meant.command.id in refused and not _DECLINING.match(text)  # "no main menu"
    return bool(refused) and not corrects


def _affirmed(text: str, meant: Meant) -> str:
    """Without its "no", where that can only be about the request: "that shouldn't count" is one."""
    if (declined := _DECLINING.match(text)) and meant.likelihood < CERTAIN:
        return declined["what"] or declined["not"]
    if not any(getattr(value, "every", ()) for value in meant.values):  # no guest is named
        return ""
    # It must follow a verb: "remove Tom not Ada" denies nothing.
    head, *rest = _NOT.split(re.sub(r"(?i)\bwon['’]?t", "will not", text))
    verb = re.search(r"(?i)(?:['’]s|\b(?:is|are|has|have|was|were|do|does|did|will))$", head)
    if not verb or len(rest) != 1 or "," in text:
        return ""
    return rest[0] if head.strip().lower() == "do" else head + rest[0]


def agreement(text: str, meanings: Meanings | None) -> tuple[float, float]:
    """How likely it is to be a yes, and a no. The plainest need no model."""
    said = set(words(text)) - {"please", "thanks"}
    if said and (said <= _YES or said <= _NO):
        return float(said <= _YES), float(said <= _NO)
    weights = meanings.weigh(text, ("yes", "no")) if meanings else {}
    return weights.get("yes", 0.0), weights.get("no", 0.0)


def likelihood_of(text: str, among: Collection[str], meanings: Meanings | None) -> float:
    return sum(meanings.weigh(text, among).values()) if meanings else 0.0
