"""Every transition of game night.

A round is announced, the team behind picks its category, and its turns are played by the rules of
its kind. Each team is then paid for its tally, and the winner gets a prize on top. The night ends
with the final, whose winner always finishes ahead. `programme.py` says which round comes next.
"""

from dataclasses import replace

from loudlib._games.clue.rules import transitions as clue
from loudlib._games.librarians.rules import transitions as librarians
from loudlib._games.night.rules import moves
from loudlib._games.night.rules.state import Night, Round, Setup, round_rules
from loudlib._play.rules import Rules
from loudlib._play.step import AgainstTheRules, Event, StartClock, StopClock

_Outcome = tuple[Night, list[Event]]


def step(night: Night, move: moves.Move) -> _Outcome:
    if night.over:
        raise AgainstTheRules("the night is over")
    if night.origin is None:
        night = replace(night, origin=move.at)
    match move:
        case moves.EndIn():
            return replace(night, ends=night.elapsed(move.at) + move.minutes * 60), []
        case moves.Away():
            return replace(night, origin=(night.origin or 0.0) + move.seconds), []
        case moves.Announce():
            return _announce(night, move), []
        case moves.Skip():
            skipped = (len(night.played), _unbegun(night).bill.kind)
            return replace(night, skipped=(*night.skipped, skipped)), []
        case moves.Pick():
            picked = replace(_unbegun(night), picked=move.card, picker=move.guest)
            return replace(night, round=picked), []
        case moves.BeginTurn():
            return _begin_turn(night, move)
    if (turn := night.turn) is None:
        raise AgainstTheRules("no turn has begun")
    if isinstance(move, moves.EndTurn):
        return _end_turn(night, move.at)
    if isinstance(move, StartClock | StopClock):
        turn, events = turn.step(move, move.at)
    elif type(move) is turn.carrier:
        turn, events = turn.step(move.move, move.at)
    else:
        raise AgainstTheRules("that move is of another kind of round")
    return replace(night, turn=turn), events


def _carry_over(restored: Night, latest: Night) -> Night:
    return replace(latest, turn=restored.open_turn.carry_over(latest.open_turn))


_HARMLESS = librarians.RULES.harmless + clue.RULES.harmless
RULES = Rules(Setup, moves.Move, Night, step, _HARMLESS, _carry_over, Night.secrets)


def _unbegun(night: Night) -> Round:
    if night.round is None or night.round.turns or night.turn:
        raise AgainstTheRules("no round is waiting to begin")
    return night.round


def _announce(night: Night, move: moves.Announce) -> Night:
    if move.bill.kind not in round_rules():
        raise AgainstTheRules("there is no such kind of round")
    began = _unbegun(night).began if night.round else night.elapsed(move.at)
    return replace(night, round=Round(move.bill, began))


def _begin_turn(night: Night, move: moves.BeginTurn) -> _Outcome:
    round_, deal = night.round, move.deal
    if night.turn or round_ is None or deal.team != round_.next_team:
        raise AgainstTheRules("it is not that team's turn")
    events: list[Event] = [moves.TurnBegan(deal.team, tuple(card.category for card in deal.cards))]
    if not round_.turns:
        events.insert(0, moves.RoundBegan(len(night.played) + 1, round_.bill.kind))
    return replace(night, turn=round_.rules.begin(round_.bill, deal, round_.turns)), events


def _end_turn(night: Night, at: float) -> _Outcome:
    round_ = replace(night.open_round, turns=(*night.open_round.turns, night.open_turn))
    if round_.next_team is not None:
        return replace(night, round=round_, turn=None), []
    round_ = replace(round_, ended=night.elapsed(at))
    night = replace(night, played=(*night.played, round_), round=None, turn=None)
    scored = moves.RoundScored(round_.bill.kind, round_.winner, round_.points, night.scores)
    return night, [scored, moves.GameOver(night.leader, night.scores)] if night.over else [scored]
