"""The rows of a challenge, and which of them is highlighted."""

from loudlib._party.table import Dispute, Rulings
from loudlib._party.view import ROOM, Viewer
from loudlib._words.spelling import letter_of

# A word that ends this soon before "challenge" is its lead-in: "wait" may be heard as "wheat".
_LEAD_IN_SECONDS = 0.7  # nobody reads a refusal and objects sooner
_COUNTED_LEAD_IN_SECONDS = 0.3


class Disputes:
    def __init__(self, rulings: Rulings, challenged: float) -> None:
        """`challenged` is when the shout of "challenge" began."""
        self._rulings, self._challenged = rulings, challenged
        self._picked: int | None = None

    def rows(self, viewer: Viewer = ROOM) -> list[Dispute]:
        """One that was picked by name comes last, so that the others keep their numbers."""
        disputes = self._rulings.disputes(viewer)
        rows = [d for d in disputes if d.listed and (_counted(d) or not self._leads_in(d))]
        return rows + [d for d in disputes if d.index == self._picked and d not in rows]

    @property
    def selected(self) -> int | None:
        if self._picked is not None:
            return self._picked
        best = max(reversed(self.rows()), key=self._rank, default=None)
        return best.index if best else None

    @property
    def row(self) -> Dispute | None:
        selected = self.selected
        return next((each for each in self.rows() if each.index == selected), None)

    def pick(self, index: int) -> None:
        self._picked = index

    def hold(self) -> None:
        """Keep the highlight where it is, whatever words arrive late."""
        self._picked = self.selected

    def names(self) -> tuple[str, ...]:
        texts = (dispute.text for dispute in self._rulings.disputes(ROOM))
        return tuple(dict.fromkeys(filter(letter_of, texts)))

    def pick_named(self, name: str) -> None:
        called = (each for each in self._rulings.disputes(ROOM) if each.text == name)
        if best := max(reversed(list(called)), key=self._rank, default=None):
            self._picked = best.index

    def _rank(self, dispute: Dispute) -> tuple[bool, bool]:
        return dispute.likely and not self._leads_in(dispute), dispute.likely

    def _leads_in(self, dispute: Dispute) -> bool:
        seconds = _COUNTED_LEAD_IN_SECONDS if _counted(dispute) else _LEAD_IN_SECONDS
        return dispute.ended is not None and self._challenged - dispute.ended < seconds


def _counted(dispute: Dispute) -> bool:
    return dispute.verdict == "accepted"
