"""The end of game night: the winner, the awards and, if they are asked for, the keepsakes."""

from dataclasses import replace

from msgspec.structs import asdict

from loudlib._games.librarians import parts as librarians
from loudlib._games.librarians.rules import state as box
from loudlib._games.night import commands, keepsakes, lines, views
from loudlib._games.night.awards import awards
from loudlib._games.night.kind import kind_of
from loudlib._games.night.rules.state import Night
from loudlib._games.night.rules.words import WordTurn
from loudlib._party.kit import (
    Choice,
    Context,
    Finale,
    Guests,
    HouseRuling,
    Line,
    Outcome,
    Side,
    Table,
    count_of,
)
from loudlib._system.trouble import Trouble


def house_rulings(context: Context, night: Night) -> list[HouseRuling]:
    """A turn of several categories is left out, since a ruling there could be about any."""
    turns = (turn for round_ in night.played for turn in round_.turns)
    played = (t.box.open_turn for t in turns if isinstance(t, WordTurn) and len(t.deal.cards) == 1)
    return librarians.house_rulings(context, box.Game(box.Setup(), played=tuple(played)))


def progress(context: Context, night: Night) -> str:
    scores = zip(context.guests.teams, night.scores, strict=True)
    if night.setup.only and night.round:
        return kind_of(night.round).title
    told = ", ".join(f"{team} {points}" for team, points in scores)
    return f"Game night, round {len(night.played) + 1}: {told}"


def _story(night: Night, winner: int) -> Line:
    behind = [each.bill.scores[winner] < max(each.bill.scores) for each in night.played]
    return lines.TURNED if behind[-1] else lines.CAME_BACK if any(behind) else lines.HELD


def _headline(night: Night, guests: Guests) -> Line:
    won = lines.ONLY_ROUND_WON if night.setup.only else lines.NIGHT_WON
    return lines.DRAWN if night.leader is None else won(team=guests.teams[night.leader])


class NightFinale(Finale):
    def __init__(self, table: Table[Night]) -> None:
        self._night: Night = table.keeper.game
        self._guests = table.keeper.context.guests.as_they_stand()
        super().__init__(table, self._sum_up)
        self._keepsakes = keepsakes.Keepsakes()

    @property
    def _results(self) -> views.Results:
        night, guests = self._night, self._guests()
        return views.Results(
            **asdict(views.scoreboard(night, guests)),
            headline=_headline(night, guests).text,
            winner=night.leader,
            rounds=[
                views.Played(r.bill.kind, kind_of(r).title, r.winner, r.points)
                for r in night.played
            ],
            awards=awards(night, replace(self.context, guests=guests)),
        )

    def _sum_up(self) -> Outcome:
        night, winner = self._night, self._night.leader
        sides: tuple[Side, Side] = (1, 0) if winner else (0, 1)
        length = f"after {count_of(len(night.played), 'round')}"
        return Outcome(
            night.setup,
            _headline(night, self.context.guests),
            kind_of(night.played[-1]).title if night.setup.only else length,
            board=self._results,
            rulings=house_rulings(self.context, night),
            remarks=[] if winner is None or night.setup.only else [_story(night, winner)],
            sides=("Nobody",) if winner is None else sides,
        )

    def enter(self) -> None:
        super().enter()
        if self.visits == 1:
            self.speech.say(*(lines.AWARD(**asdict(a)) for a in self._results.awards))

    def choices(self) -> list[Choice]:
        again, menu, *rest = super().choices()
        keep = Choice(commands.KEEPSAKES, self._keep, "for a picture and the best shouts")
        return [again, keep, replace(menu, place="more"), *rest]

    def _keep(self) -> None:
        shouts = self.keeper.highlights.reel()
        folder = self._keepsakes.folder
        try:
            self._keepsakes.write(self._results, shouts)
        except Trouble as trouble:
            self.complain(trouble)
            return
        what = "The picture and the reel are" if shouts else "The picture is"
        self.context.notices.post(f"{what} in {folder}")
        parent = folder.parent
        self.speech.say(lines.KEPT(what=what, parent=parent.parent.name, folder=parent.name))
