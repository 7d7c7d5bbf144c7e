"""The night's awards. One microphone cannot tell voices apart, so some go to a whole team."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from loudlib._games.librarians.parts import can_set_a_record
from loudlib._games.night.rules.state import Night
from loudlib._games.night.rules.turn import Find, Turn
from loudlib._party.kit import Context, Guests, View, count_of, listed

_MOST = 4
_LONGEST_ROLL = 20  # letters that fit on one line of an award


class Award(View, frozen=True):
    label: str
    who: str
    feat: str


def who(guests: Guests, id: str, team: int) -> str:
    """That guest, or else everybody in a small team, or else the team."""
    guest, members = guests.get(id), guests.members(team)
    if guest:
        return guests.label(guest)
    named = members and all(each.name for each in members)
    roll = listed(guests.names_in(team))
    return (
        roll if named and (len(roll) <= _LONGEST_ROLL or len(members) == 1) else guests.teams[team]
    )


def is_real(context: Context, turn: Turn[Any], find: Find) -> bool:
    cards = turn.deal.cards
    return not cards or any(can_set_a_record(context, card, find.word) for card in cards)


def awards(night: Night, context: Context) -> list[Award]:
    """Spread among as many people as they can be."""
    earned = list(_earned(night, context))
    firsts = [a for n, a in enumerate(earned) if all(a.who != b.who for b in earned[:n])]
    return list(dict.fromkeys((*firsts, *earned)))[:_MOST]


def _earned(night: Night, context: Context) -> Iterator[Award]:
    guests = context.guests
    turns = [turn for round_ in night.played for turn in round_.turns]
    shouted = [f for t in turns if t.deal.cards for f in t.finds if is_real(context, t, f)]
    if voices := Counter(filter(None, (guests.get(find.guest) for find in shouted))):
        [(guest, count)] = voices.most_common(1)
        yield Award("Walking dictionary", guests.label(guest), count_of(count, "word"))
    decoded = [(sum(f.heard for f in turn.finds), turn) for turn in turns if turn.deal.decoder]
    if any(count for count, _ in decoded):
        count, turn = max(decoded, key=lambda each: each[0])
        name = guests.label(found) if (found := guests.get(turn.deal.guest)) else turn.deal.decoder
        yield Award("Mind reader", name, f"{count_of(count, 'card')} guessed")
    if picks := [r for r in night.played if r.picked and r.winner == r.bill.first]:
        best = max(picks, key=lambda each: max(each.points) - min(each.points))
        title = best.picked.title if best.picked else ""
        yield Award("Shrewdest pick", who(guests, best.picker, best.bill.first), title)
    for team in (night.leader or 0, 1 - (night.leader or 0)):
        ours = [find for find in shouted if find.team == team]
        every = [f for t in turns if t.deal.cards for f in t.finds if f.team == team]
        # If the very last was no real word, an earlier one must not be passed off as it.
        if ours and team == (night.leader or 0) and ours[-1] == every[-1]:
            last = ours[-1]
            yield Award("The last word", who(guests, last.guest, team), f"“{last.word}”")
        elif ours:
            long = max(ours, key=lambda find: len(find.word))
            yield Award("A fine mouthful", who(guests, long.guest, team), f"“{long.word}”")
