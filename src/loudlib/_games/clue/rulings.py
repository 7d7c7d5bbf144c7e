"""What the room can do to a card in a challenge."""

from loudlib._games.clue.commands import AWARD_RULING, REPLACE
from loudlib._games.clue.rounds import DISPUTED_SECONDS, Rounds
from loudlib._games.clue.rules import moves
from loudlib._games.clue.rules.state import Card, Game
from loudlib._party.kit import (
    STRIKE,
    Command,
    Dispute,
    Ruling,
    Rulings,
    Scorekeeper,
    Viewer,
    count_of,
)

_RULINGS = {
    STRIKE: (moves.Strike, "a rule was broken", "counts as missed"),
    AWARD_RULING: (moves.Award, "the guess was right", "counts as guessed"),
    REPLACE: (moves.Replace, "nobody guessed it", "goes, no penalty"),
}


class CardRulings(Rulings):
    commands = tuple(_RULINGS)

    def __init__(self, keeper: Scorekeeper[Game], rounds: Rounds) -> None:
        self._keeper, self._rounds, self._time = keeper, rounds, keeper.context.time

    def disputes(self, viewer: Viewer) -> list[Dispute]:
        round_, root = self._keeper.game.open_round, self._rounds.same_root
        guessed = [i for i, card in enumerate(round_.cards) if card.status == "guessed"]
        live = round_.pile[0] if round_.pile else None
        last = max(guessed, key=lambda i: round_.cards[i].laid, default=None)
        likely = live
        # Just after a guess the quarrel is about that guess, unless the next card has been flagged.
        if last is not None:
            laid = round_.cards[last].laid
            flags = [flag.card for flag in (root, self._rounds.slip) if flag]
            fresh = round_.clock.used(self._time.now) - round_.clock.used(laid) < DISPUTED_SECONDS
            flagged = live is not None and round_.cards[live].word in flags
            if live is None or (fresh and not flagged):
                likely = last
        return [
            self._dispute(index, card, index == live, index == likely)
            for index, card in enumerate(round_.cards)
            if card.seen
        ]

    def _dispute(self, index: int, card: Card, live: bool, likely: bool) -> Dispute:
        over, root = self._keeper.turn_over, self._rounds.same_root
        verdict: str = "live" if live else "passed" if card.status == "pile" else card.status
        reason = ("on show at the buzzer" if over else "on show") if live else verdict
        # From every viewer, since the Decoder may well turn round to join the argument.
        secret = not (card.caught or over)
        if root and root.card == card.word:
            reason += "; same root heard" if secret else f"; someone said {root.said}"
        if card.slipped:
            slip = self._rounds.slip
            by = slip.by if slip and slip.card == card.word else ""
            reason += f"; said by {by or 'another voice'}"
        text = f"Card {index + 1}" if secret else card.word
        return Dispute(index, text, verdict, reason, likely)

    def ruling(self, command: Command, index: int) -> Ruling | None:
        kind, label, outcome = _RULINGS[command]
        move = kind(self._time.now, index)
        after = self._keeper.preview(move)
        if after is None:
            return None
        if command == REPLACE and after.spares_used == self._keeper.game.spares_used:
            outcome += ", and no card replaces it"
        if seconds := round(after.open_round.clock.seconds - self._keeper.clock.seconds):
            outcome += f", {count_of(seconds, 'second')} back"
        return Ruling(command, label, (move,), f"{self._rounds.name_of(index)} {outcome}")
