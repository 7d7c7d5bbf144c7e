"""Who holds each phone, and so who spoke."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from string import ascii_uppercase
from typing import Literal

from loudlib._hearing.channels.selection import Focus
from loudlib._hearing.engine import Heard
from loudlib._party.guests import LONGEST_NAME, Guests
from loudlib._party.phones.seating import PASSED_ROUND, Seating
from loudlib._party.phones.service import PhoneService
from loudlib._party.timeline import Timeline
from loudlib._party.view import PhonesView
from loudlib._phones.messages import Phone, Step
from loudlib._play.step import Event
from loudlib._stored.tonight import Guest
from loudlib._system.text import one_line

_NOTICE_SECONDS = 10.0


class PhoneChanged(Event, frozen=True):
    phone: int
    name: str
    step: str


@dataclass(frozen=True)
class Doubt:
    """Of who is holding a phone. It is nobody's until this is answered on it."""

    question: str
    same: Callable[[], None]
    another: Callable[[], None]
    was: Guest | None  # whose it was


@dataclass
class Holder:
    phone: Phone
    guest: Guest | None = None
    typed: str | None = None  # the name given on it: None until asked, and empty if it is shared
    typed_for: Guest | None = None  # whom that stands for, whatever they are called later
    refusal: str = ""  # of the last name given
    doubt: Doubt | None = None
    made: Guest | None = None  # who is a guest only because their name was typed on it
    played: bool = False  # that guest has had a place in a game
    team: int | None = None  # that shares it
    held_by: set[str] = field(default_factory=set)  # every guest that it has belonged to
    passed_round: bool = False
    lost: float | None = None  # when its sound stopped

    @property
    def name(self) -> str | None:
        """Whose it is, or None until it has been asked."""
        return self.guest.name if self.guest and self.guest.name else self.typed

    def give_to(self, guest: Guest) -> None:
        self.guest, self.team, self.passed_round = guest, None, False
        self.held_by.add(guest.id)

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


def _team(place: int) -> Literal[0, 1]:
    return 1 if place else 0


class Phones:
    """Without a `service`, as in the demo, there are never any."""

    def __init__(self, service: PhoneService | None, guests: Guests, time: Timeline) -> None:
        self.service, self._guests, self._time = service, guests, time
        self.holders: dict[int, Holder] = {}
        self.seating: Seating | None = None
        self._offered_by: object = None

    @property
    def would_help(self) -> bool:
        return self.service is not None and not self.holders

    def may_offer(self, scene: object) -> bool:
        """Phones are offered once an evening: by the first scene that has a reason to."""
        if self.would_help and self._offered_by is None:
            self._offered_by = scene
        return self.would_help and self._offered_by is scene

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
            holder.guest = holder.guest and self._guests.get(holder.guest.id)
            if holder.typed_for and (meant := self._guests.get(holder.typed_for.id)):
                holder.typed = meant.name or holder.typed
            if self.seating and self.seating.begun and self.place(holder) is not None:
                holder.played |= holder.guest is holder.made
        self.service.focus(self._focus())
        return changes

    def name(self, holder: Holder, text: str) -> None:
        """A new name may be a correction, or the phone may have changed hands. It asks which,
        unless all that could be lost is a name that was typed on it and never played under."""
        name = one_line(text)
        holder.refusal = self._guests.fault_in(name[:1].upper() + name[1:])
        if holder.refusal:
            return
        holder.typed, holder.typed_for = name, None
        self._end_doubt(holder)
        known, own = self._guests.called(name), holder.guest
        if not name:
            self._share(holder)
        elif known is None or known is own:
            self._call(holder, name)
        elif self._in_touch(known):
            question = f"{known.name} has a phone already. Is that you?"
            apart = partial(self._call, holder, f"{known.name[: LONGEST_NAME - 2]} {holder.letter}")
            self._ask(holder, question, partial(self._become, holder, known), apart)
        else:
            self._become(holder, known)

    def tell_apart(self, holder: Holder, same: bool) -> None:
        if doubt := self._end_doubt(holder):
            (doubt.same if same else doubt.another)()

    def _end_doubt(self, holder: Holder) -> Doubt | None:
        """Gives the phone back to whose it was."""
        if doubt := holder.doubt:
            holder.guest, holder.doubt = doubt.was and self._guests.get(doubt.was.id), None
        return doubt

    def _ask(
        self, holder: Holder, question: str, same: Callable[[], None], another: Callable[[], None]
    ) -> None:
        holder.guest, holder.doubt = None, Doubt(question, same, another, holder.guest)

    def _share(self, holder: Holder) -> None:
        """Its guest stays, but the team's words are not all theirs."""
        if holder.guest and self.seating and not self.seating.seated:
            holder.team, holder.guest = holder.guest.team, None

    def _call(self, holder: Holder, name: str) -> None:
        """By a name that nobody else had when it was typed."""
        own, holder.typed = holder.guest, name

        def rename() -> None:
            if holder.guest and self._guests.called(name) in (None, holder.guest):
                holder.typed_for = holder.guest
                if name != holder.guest.name.lower():  # which is only quicker to type
                    self._guests.rename(holder.guest, name)
            else:
                arrive()

        def arrive() -> None:
            holder.give_to(self._guest_called(holder, name))

        if own and own.name and own is not holder.made and self._guests.called(name) is not own:
            self._ask(holder, f"Is {name} a new name for {own.name}?", rename, arrive)
        else:
            rename()

    def _guest_called(self, holder: Holder, name: str) -> Guest:
        if (guest := self._guests.called(name)) is None:
            guest = holder.made = self._guests.add(name)
            guest.team, holder.played = None if holder.team is None else _team(holder.team), False
        holder.typed_for = guest
        return guest

    def _become(self, holder: Holder, guest: Guest) -> None:
        guests, own = self._guests, holder.guest
        others = (each for each in self.holders.values() if each is not holder)
        shared = any(each.guest is own and each.phone.step is not Step.GONE for each in others)
        double = own if own and own.name and not shared else None

        def settle(same: bool) -> None:
            if now := guests.get(guest.id):
                if same and double and double is not now and double in guests.here:
                    begun = self.seating.seated if self.seating and self.seating.begun else ()
                    guests.merge(double, now, begun)
                holder.give_to(now)
                holder.typed_for = now

        if double and (holder.played or double is not self._own_making(holder)):
            question = f"Are {double.name} and {guest.name} both you?"
            self._ask(holder, question, partial(settle, True), partial(settle, False))
        else:
            settle(True)

    def _own_making(self, holder: Holder) -> Guest | None:
        """Its guest, if no other phone vouches for them either."""
        others = (each.guest for each in self.holders.values() if each is not holder)
        return holder.made if holder.guest is holder.made and holder.made not in others else None

    def places_for(self, holder: Holder) -> dict[int, str]:
        """Those that it may take now."""
        seating = self.seating
        if seating is None or (seating.fixed and self.place(holder) is not None):
            return {}
        places = dict(enumerate(seating.places))
        if seating.begun and not seating.seated and (team := self._needed_in(holder)) is not None:
            return {team: places[team]}
        if seating.passed_round:
            places[PASSED_ROUND] = seating.passed_round
        others = (each for each in self.holders.values() if each is not holder)
        taken = {self.place(each) for each in others if each.phone.step is not Step.GONE}
        taken |= {at for at, guest in enumerate(seating.seated) if guest not in self._guests.here}
        return {at: name for at, name in places.items() if not seating.seated or at not in taken}

    def _needed_in(self, holder: Holder) -> int | None:
        """The team that would have nobody without them. With no guest list, nobody can tell."""
        team = self.place(holder)
        last = team is not None and self._guests.members(team) == [holder.guest]
        return team if last and self._guests.listed else None

    def sit(self, holder: Holder, place: int) -> None:
        seating, guests = self.seating, self._guests
        if seating is None or place not in self.places_for(holder):
            return
        if place == PASSED_ROUND:
            holder.passed_round = True
        elif not (seating.seated or holder.guest or holder.typed):
            holder.team = place
        elif not seating.seated:
            holder.give_to(guest := holder.guest or self._guest_called(holder, holder.typed or ""))
            guest.team = _team(place)
            guests.keep()
        elif (there := seating.seated[place]).name or not holder.typed:
            self._hand_over(holder, there)
        else:
            own = self._guest_called(holder, holder.typed)
            if not seating.begun:
                guests.move(own, place)
            elif own not in seating.seated:
                guests.identify(there, own)
            holder.give_to(there if seating.begun and own in seating.seated else own)

    def _hand_over(self, holder: Holder, guest: Guest) -> None:
        """Tapping a name says "that is me". It changes no name, so a wrong tap costs nothing."""
        before = self._own_making(holder)
        holder.give_to(guest)
        at_the_table = before in (self.seating.seated if self.seating else ())
        if before is None or before is guest or holder.played:
            return
        if not at_the_table or before in self._guests.pulled_up:
            self._guests.remove(before)  # who was only this guest, spelled another way
            self._guests.seat(self._guests.seated)
        elif not before.number:
            self._guests.rename(before, "")  # the seat is free again, as the room counted it

    def has_one(self, guest: Guest) -> bool:
        return any(holder.guest is guest for holder in self.holders.values())

    def _in_touch(self, guest: Guest) -> bool:
        return any(
            h.guest is guest and h.phone.step is not Step.GONE for h in self.holders.values()
        )

    def place(self, holder: Holder) -> int | None:
        seating, guest = self.seating, holder.guest
        if seating and seating.passed_round and holder.passed_round:
            return PASSED_ROUND
        if seating is None:
            return None
        if seating.seated:
            return seating.seated.index(guest) if guest and guest in seating.seated else None
        team = guest.team if guest else holder.team
        return team if team is not None and team < len(seating.places) else None

    def trusted_seat(self, holder: Holder) -> int | None:
        """The seat whose secrets it may see. One that has been the guesser's may be still."""
        seating = self.seating
        if seating and seating.seated and seating.turn is not None:
            guesser = seating.seated[seating.turn]
            if not holder.held_by.isdisjoint((guesser.id, *guesser.earlier_ids)):
                return seating.turn
        return self.seat(holder)

    @property
    def still_choosing(self) -> bool:
        """Whether somebody is in the middle of giving their name or picking their place."""
        return any(
            self.place(each) is None and self.places_for(each)
            for each in self.holders.values()
            if each.phone.step is not Step.GONE and not each.phone.plugged_in
        )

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

    def guest_of(self, heard: Heard) -> Guest | None:
        holder = self.holders.get(heard.microphone or 0)
        return holder.guest if holder else None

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
