"""Carries taps from the phones to the party, and each phone's view back."""

import math

import msgspec

from loudlib._party.party import Party
from loudlib._party.phones.handset import SAME_GUEST, buttons, handset_view
from loudlib._party.presses import Press
from loudlib._phones.messages import FromPhone

_REFRESH_SECONDS = 0.1


class Relay:
    def __init__(self, party: Party) -> None:
        self._party, self._phones = party, party.context.phones
        self._refreshed = -math.inf

    def take(self, message: FromPhone) -> None:
        party, phones = self._party, self._phones
        party.update_phones()  # it may have joined, or the scene changed, since the last tick
        if (holder := phones.holders.get(message.number)) is None:
            return
        if message.kind == "pressed":
            shown = any(each.id == message.text for each in buttons(phones, holder, party.scene))
            party.press(Press(message.text if shown else "", message.moment, message.number))
            return
        guests, seating = party.context.guests, phones.seating
        here, changed = set(guests.here), False
        if message.kind == "name":
            phones.name(holder, message.text)
        elif holder.doubt:
            phones.tell_apart(holder, same=message.text == SAME_GUEST)
        else:
            for place in phones.places_for(holder):
                if str(place) == message.text:
                    phones.sit(holder, place)
                    changed = bool(seating and not seating.seated)
        if seating and seating.seated and not seating.begun:
            changed |= not here.issuperset(guests.here)  # a newcomer needs a seat
        if changed or not here.issubset(guests.here):  # two have turned out to be one
            party.scene.home.guests_changed()

    def refresh(self) -> None:
        party, phones, now = self._party, self._phones, self._party.context.time.now
        if phones.service and phones.holders and now - self._refreshed >= _REFRESH_SECONDS:
            self._refreshed = now
            party.update_phones()
            for number, holder in phones.holders.items():
                view = handset_view(phones, holder, party.scene, party.moment)
                phones.service.show(number, msgspec.json.encode(view))
