"""Who holds each phone, and so who spoke."""

from collections.abc import Callable
from dataclasses import dataclass, field
from string import ascii_uppercase

from loudlib._hearing.channels.selection import Focus
from loudlib._hearing.engine import Heard
from loudlib._party.phones.seating import PASSED_ROUND, Seating
from loudlib._party.phones.service import PhoneService
from loudlib._party.timeline import Timeline
from loudlib._party.view import PhonesView
from loudlib._phones.messages import Phone, Step
from loudlib._play.step import Event

LONGEST_NAME = 20
_NOTICE_SECONDS = 10.0


class PhoneChanged(Event, frozen=True):
    phone: int
    name: str
    step: str


@dataclass
class Holder:
    phone: Phone
    name: str | None = None  # None until asked, and empty for a phone that several share
    places: dict[str, int] = field(default_factory=dict)  # by game
    lost: float | None = None  # when its sound stopped
    looked_in: tuple[str, ...] = ()  # its name, and the places that were last searched for it

    @property
    def letter(self) -> str:
        """Not a number, which would be taken for a seat's or a row's."""
        return ascii_uppercase[(self.phone.number - 1) % 26]

    @property
    def label(self) -> str:
        kind = "Microphone" if self.phone.plugged_in else "Phone"
        return self.name or f"{kind} {self.letter}"

    @property
    def heard(self) -> bool:
        return self.phone.step is Step.HEARD


class Phones:
    """Without a `service`, as in the demo, there are never any."""

    def __init__(self, service: PhoneService | None, time: Timeline) -> None:
        self.service, self._time = service, time
        self.holders: dict[int, Holder] = {}
        self.seating: Seating | None = None
        self._suggested = False

    @property
    def would_help(self) -> bool:
        return self.service is not None and not self.holders

    def worth_suggesting(self) -> bool:
        """Aloud, which is done once an evening."""
        worth, self._suggested = self.would_help and not self._suggested, True
        return worth

    def status(self) -> PhonesView | None:
        if not self.holders and not (self.service and self.service.invitation):
            return None
        return PhonesView(sum(each.heard for each in self.holders.values()), len(self.holders))

    def update(self, seating: Callable[[], Seating | None]) -> list[PhoneChanged]:
        if self.service is None:
            return []
        self.seating, before, changes = seating(), self.holders, []
        self.holders = {}
        for phone in self.service.phones():
            holder = self.holders[phone.number] = before.get(phone.number) or Holder(phone)
            if phone.number not in before or phone.step is not holder.phone.step:
                changes.append(PhoneChanged(phone.number, holder.label, phone.step))
                holder.lost = self._time.now if holder.heard else holder.lost
            holder.phone = phone
            holder.lost = None if holder.heard else holder.lost
            self._seat_by_name(holder)
        self.service.focus(self._focus())
        return changes

    def name(self, holder: Holder, text: str) -> None:
        name = " ".join(text.split())[:LONGEST_NAME].strip()
        others = (each for each in self.holders.values() if each is not holder)
        taken = {each.label.casefold() for each in others if each.phone.step is not Step.GONE}
        twin = f"{name[: LONGEST_NAME - 3]} {holder.letter}"
        holder.name = twin if name.casefold() in taken else name
        self._seat_by_name(holder)
        self._name_the_seat(holder)

    def places_for(self, holder: Holder) -> dict[int, str]:
        """Those that it may take now."""
        seating = self.seating
        if seating is None or (seating.fixed and self.place(holder) is not None):
            return {}
        places = dict(enumerate(seating.places))
        if seating.passed_round:
            places[PASSED_ROUND] = seating.passed_round
        others = (each for each in self.holders.values() if each is not holder)
        taken = {self.place(each) for each in others if each.phone.step is not Step.GONE}
        return {at: name for at, name in places.items() if seating.shared or at not in taken}

    def sit(self, holder: Holder, place: int) -> None:
        seating = self.seating
        if seating is None or place not in self.places_for(holder):
            return
        for other in self.holders.values():
            if not seating.shared and self.place(other) == place:  # its phone has gone
                del other.places[seating.game]
        holder.places[seating.game] = place
        self._name_the_seat(holder)

    def place(self, holder: Holder) -> int | None:
        if self.seating is None:
            return None
        place = holder.places.get(self.seating.game)
        return place if place is not None and place < len(self.seating.places) else None

    def place_name(self, holder: Holder) -> str:
        place = self.place(holder)
        if self.seating is None or place is None:
            return ""
        return self.seating.passed_round if place == PASSED_ROUND else self.seating.places[place]

    def seat(self, holder: Holder) -> int | None:
        """Whose phone it is just now."""
        place = self.place(holder)
        return self.seating.turn if self.seating and place == PASSED_ROUND else place

    def seat_of(self, heard: Heard) -> int | None:
        """Of whoever plainly said it."""
        holder = self.holders.get(heard.microphone or 0)
        return self.seat(holder) if holder else None

    def name_of(self, heard: Heard) -> str:
        holder = self.holders.get(heard.microphone or 0)
        return holder.name or "" if holder else ""

    def rule_out(self, seat: int, heard: Heard) -> bool:
        """Whether this seat has a phone, and plainly did not say it."""
        own = {each.phone.number for each in self._heard_at(seat)}
        return bool(own) and own <= heard.not_from

    def notice(self) -> str:
        lost = [
            each.label
            for each in self.holders.values()
            if each.lost is not None and self._time.now - each.lost < _NOTICE_SECONDS
        ]
        return f"No sound from {', '.join(lost)}: the laptop is listening instead." if lost else ""

    def _heard_at(self, seat: int) -> list[Holder]:
        return [each for each in self.holders.values() if each.heard and self.seat(each) == seat]

    def _focus(self) -> Focus:
        if self.seating is None or self.seating.turn is None:
            return Focus()
        holders = self._heard_at(self.seating.turn)
        return Focus(frozenset(each.phone.number for each in holders), self.seating.only)

    def _name_the_seat(self, holder: Holder) -> None:
        name_it, place = self.seating and self.seating.on_sitting, self.place(holder)
        if name_it and holder.name and place is not None and place != PASSED_ROUND:
            name_it(place, holder.name)

    def _seat_by_name(self, holder: Holder) -> None:
        """A player whom the game already knows need not be asked, even after changing seats.

        One whose seat has gone to another name is asked again, or their phone would be taken for
        that player's.
        """
        seating, place = self.seating, self.place(holder)
        if seating is None or seating.shared or place == PASSED_ROUND:
            return
        name, *names = looked_in = tuple(map(str.casefold, (holder.name or "", *seating.places)))
        if looked_in != holder.looked_in and holder.phone.step is not Step.GONE:
            before, holder.looked_in = holder.looked_in[1:], looked_in
            if name in names:
                self.sit(holder, names.index(name))
            elif name and place is not None and before[place : place + 1] != (names[place],):
                del holder.places[seating.game]
