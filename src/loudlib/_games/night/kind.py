"""All that a kind of round hands game night. Each folder in kinds/ has one in its `kind.py`."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from loudlib._games.librarians import parts as librarians
from loudlib._games.night import kinds, lines
from loudlib._games.night.rules.state import Night, Round
from loudlib._games.night.rules.turn import Deal, RoundRules, Turn
from loudlib._games.night.shouting import ChainPlay
from loudlib._party.kit import Bots, Command, Line, Play, Rulings, Scorekeeper, View, count_of

if TYPE_CHECKING:
    from loudlib._games.night.dealer import Dealer


_A_TORRENT = 15  # words


class Kind:
    """As it stands, a turn on the chain. A kind overrides what it does differently."""

    rules: RoundRules
    title: str
    taught: Line  # in two sentences
    comes_after = ""  # a plainer kind that it is a twist on
    picks = True  # the team behind picks its category
    steals = False  # each team also plays the other's category
    easiest = 1.0  # the share of the deck that suits it
    own_lists = False  # whether a host's list does, however short
    bots: type[Bots] = librarians.Shouters
    play: type[ChainPlay] = ChainPlay

    @property
    def command(self) -> Command:
        name = self.title.lower()
        asked = (f"{lead} {name}" for lead in ("play", "let's play", "can we play", "let's do"))
        return Command(f"round_{self.rules.id}", name, also=tuple(asked))

    def deal(self, dealer: "Dealer", deal: Deal) -> Deal:
        """Adds what its turn is played with."""
        return dealer.with_cards(deal, 1)

    def open(self, keeper: Scorekeeper[Night]) -> tuple[Play, Rulings]:
        play = self.play(keeper)
        return play, play.rulings()

    def call(self, dealer: "Dealer", team: int) -> Line | None:
        """What the room must know or do before that team's turn, which the screen shows too."""
        return None

    def opening(self, turn: Turn[Any], team: str) -> Line:
        """Said over the count-in."""
        return lines.CATEGORY(title=turn.deal.cards[0].title)

    def so_far(self, round_: Round, teams: tuple[str, str]) -> Line:
        """After a turn that is not the round's last."""
        turn = round_.turns[-1]
        return lines.TO_BEAT(points=count_of(turn.tally[turn.deal.team] * self.rules.pay, "point"))

    def result(self, round_: Round, teams: tuple[str, str]) -> Line:
        if (winner := round_.winner) is None:
            return lines.ROUND_TIED(points=round_.points[0])
        low, high = sorted(round_.points)
        prize = self.rules.prize(round_.bill, winner)
        return lines.ROUND_WON(team=teams[winner], prize=prize, high=high, low=low)

    def remarks(self, turn: Turn[Any]) -> list[Line]:
        """That fit a turn just played, the most striking first."""
        return [lines.A_TORRENT] * (len(turn.finds) >= _A_TORRENT)

    def rushes(self, round_: Round) -> bool:
        """Whether the next turn starts without a "ready"."""
        return False

    def extra(self, turn: Turn[Any], now: float) -> View | None:
        """What its look needs besides its box's board."""
        return None


@cache
def all_kinds() -> Mapping[str, Kind]:
    return {module.KIND.rules.id: module.KIND for module in kinds.modules("kind")}


def kind_of(round_: Round) -> Kind:
    return all_kinds()[round_.bill.kind]
