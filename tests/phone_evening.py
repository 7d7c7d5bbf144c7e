"""An evening on pretend time, with pretend phones in place of the listener."""

import itertools
import json

from loudlib._hearing.channels.selection import Focus
from loudlib._party.drivers.relay import Relay
from loudlib._party.phones.service import Invitation
from loudlib._phones.messages import FromPhone, Phone, Step
from loudlib._system.trouble import Trouble
from tests.evening import Evening


class PretendService:
    def __init__(self):
        self.invitation, self.trouble = None, ""
        self.joined, self.visiting, self.sent = {}, [], {}
        self.focused = Focus()

    def start(self, elsewhere=False):
        if self.trouble:
            raise Trouble(self.trouble)
        self.invitation = Invitation("192.168.100.200:8738", "WMWMWM", other_addresses=True)

    def stop(self):
        self.invitation, self.joined = None, {}

    def phones(self):
        return list(self.joined.values())

    def visitors(self):
        return self.visiting

    def show(self, number, view):
        self.sent.setdefault(number, []).append(view.decode())

    def remove(self, number):
        del self.joined[number]

    def focus(self, focus):
        self.focused = focus


class PhoneEvening(Evening):
    def __init__(self, *arguments, **named):
        self.service, self._numbers = PretendService(), itertools.count(1)
        super().__init__(*arguments, phones=self.service, **named)
        self._relay = Relay(self.party)

    def wait(self, seconds, step=0.1):
        for _ in range(round(seconds / step)):
            super().wait(step, step)
            self._relay.refresh()

    def join(self, name, place=None):
        assert self.service.invitation, "nothing is listening"
        number = next(self._numbers)
        self.set_step(number, Step.HEARD)
        self.tap(number, "name", name)
        if place:
            self.pick(number, place)
        return number

    def set_step(self, number, step):
        self.service.joined[number] = Phone(number, step, 0.6 * (step is Step.HEARD))
        self.wait(0.2)

    def tap(self, number, kind, text):
        self._relay.take(FromPhone(number, kind, text))
        self.wait(0.6)

    def pick(self, number, place):
        (id,) = (each["id"] for each in self.screen(number)["places"] if each["text"] == place)
        self.tap(number, "place", id)

    def screen(self, number):
        return json.loads(self.service.sent[number][-1])

    def say_into(self, number, text):
        """With no `number`, it is plainly from none of the phones."""
        self.say(text, microphone=number, not_from=frozenset(self.service.joined) - {number})
