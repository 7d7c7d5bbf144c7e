"""The rounds still to come. It is worked out afresh before each, from the time that is left."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from loudlib._games.night.rules.state import Night, round_rules
from loudlib._games.night.rules.turn import RoundRules

# Seconds at each stop: before a round and after a turn. The room's own pace soon outweighs this.
_PAUSE, _PAUSES_ASSUMED = 10.0, 3
_LONGEST_PAUSE = 30.0  # any longer was for pizza, and says nothing of the next
_SHORTEST, _LONGEST = 0.55, 1.3  # times a kind's usual seconds


@dataclass(frozen=True)
class Item:
    kind: str
    seconds: float


def final() -> RoundRules:
    return next(rules for rules in round_rules().values() if rules.finale_of)


def programme(
    night: Night, at: float, team_size: int, stretch: float = 1.0, first: str = ""
) -> list[Item]:
    """The final comes last. `stretch` is by head starts, and `first` a kind that is asked for."""
    if only := night.setup.only:
        return [Item(only, round_rules()[only].seconds)]
    left, pause = night.left(at), _pause(night)

    def length(rounds: Sequence[RoundRules], scale: float) -> float:
        play = sum(each.play_seconds(each.seconds * scale) for each in rounds)
        return play * stretch + pause * sum(map(_stops, rounds))

    def scale_of(rounds: Sequence[RoundRules]) -> float:
        fixed = length(rounds, 0.0)
        return max(_SHORTEST, min(_LONGEST, (left - fixed) / (length(rounds, 1.0) - fixed)))

    def misfit(rounds: Sequence[RoundRules]) -> tuple[int, float]:
        scale = scale_of(rounds)
        return round(abs(length(rounds, scale) - left)), abs(math.log(scale))

    def after(rounds: Sequence[RoundRules], but: str = "") -> RoundRules:
        return next_kind(night, rounds, team_size, but)

    coming = [round_rules()[first]] if first else []
    if not coming and not night.played:
        coming = [after(coming)]
    plans = [coming] if coming[-1:] == [final()] else [[*coming, final()]]
    while length(plans[-1], 1.0) < left and coming[-1:] != [final()]:
        # The final is not to follow the kind that it is a form of.
        plans.append([*coming, after(coming, final().finale_of), final()])
        coming = [*coming, after(coming)]
    if night.played and night.played[-1].bill.kind == final().finale_of and len(plans) > 1:
        plans = [plan for plan in plans if len(plan) > 1]
    best = min(plans, key=misfit)
    scale = scale_of(best)
    return [
        Item(each.id, each.in_steps_of * round(each.seconds * scale / each.in_steps_of))
        for each in best
    ]


def next_kind(
    night: Night, coming: Sequence[RoundRules], team_size: int, but: str = ""
) -> RoundRules:
    """The kind that has waited longest. One that was skipped has had its turn."""
    so_far = [*(each.bill.kind for each in night.played), *(each.id for each in coming)]
    in_order = sorted([*night.skipped, *enumerate(so_far)], key=lambda each: each[0])
    last = {kind: place for place, (_, kind) in enumerate(in_order)}
    kinds = (round_rules()[kind] for kind in night.setup.order if kind != but)
    fitting = (kind for kind in kinds if kind.least_players <= team_size)
    return min(fitting, key=lambda kind: last.get(kind.id, -1))


def _stops(rules: RoundRules) -> int:
    return len(rules.order) + 1


def _pause(night: Night) -> float:
    seconds, stops = _PAUSE * _PAUSES_ASSUMED, _PAUSES_ASSUMED
    for each in night.played:
        dead = each.ended - each.began - sum(turn.clock.used(math.inf) for turn in each.turns)
        seconds += min(dead, _LONGEST_PAUSE * _stops(each.rules))
        stops += _stops(each.rules)
    return seconds / stops
