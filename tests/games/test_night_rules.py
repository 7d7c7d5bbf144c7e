"""The programme and the final, on simulated nights. scripts/bench/night_odds.py plays many more."""

from itertools import pairwise
from random import Random

import pytest

from loudlib._games.night.kinds.closing_time.rules import RULES as FINAL
from loudlib._games.night.rules.turn import Bill
from scripts.bench import night_odds


@pytest.mark.parametrize("minutes", [15, 17, 23, 40, 90])
@pytest.mark.parametrize("pause, stretch", [(5, 1.0), (20, 1.0), (10, 1.6)])
def test_any_room_finishes_on_time(monkeypatch, minutes, pause, stretch):
    monkeypatch.setattr(night_odds, "PAUSE", pause)
    play = night_odds.Play(night_odds.ROOMS[1], (1.0, 1.0), (stretch, 1.0), Random(minutes))
    night = play.night(minutes)
    kinds = [each.rules.finale_of or each.bill.kind for each in night.played]
    assert play.now == pytest.approx(minutes * 60, rel=0.1)
    assert all(a != b for a, b in pairwise(kinds))
    assert night.leader == night.played[-1].winner
    for each in night.played:
        assert each.winner is None or each.points[each.winner] > each.points[1 - each.winner]


def test_a_lead_buys_seconds_but_even_a_routed_team_gets_some():
    scores = ((0, 0), (150, 130), (130, 150), (2000, 0))
    banks = [FINAL.banks(Bill(FINAL.id, 45, 0, each), (1, 1)) for each in scores]
    assert banks == [(45, 45), (47, 43), (43, 47), (79, 11)]
