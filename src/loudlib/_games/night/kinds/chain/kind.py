"""The chain, as game night presents it."""

from loudlib._games.night.kind import Kind
from loudlib._games.night.kinds.chain.rules import RULES
from loudlib._party.kit import Line


class TheChain(Kind):
    rules = RULES
    title = "The chain"
    taught = Line(
        "Shout things in the category that start with a lit letter. "
        "Each space that you move is a point, and a star is two more."
    )
    own_lists = True


KIND = TheChain()
