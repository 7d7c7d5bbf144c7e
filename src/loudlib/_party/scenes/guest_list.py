"""The guest list: who is here, and in which team."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from loudlib._hearing.engine import Vocabulary
from loudlib._party import commands, lines
from loudlib._party.announcing import Line
from loudlib._party.guest_requests import TOO_MANY, GuestRequests
from loudlib._party.guests import MOST_GUESTS, listed, with_suffixes
from loudlib._party.phones.seating import Seating
from loudlib._party.scene import Aside, Choice, Scene
from loudlib._party.scenes.naming import Naming
from loudlib._party.view import View, Viewer
from loudlib._stored.tonight import Guest
from loudlib._system.trouble import Trouble
from loudlib._understanding import names
from loudlib._understanding.decisions import Utterance
from loudlib._words.language import first_names


class TeamView(View, frozen=True):
    name: str
    members: list[str]


class GuestListView(View, frozen=True):
    teams: list[TeamView]


def guest_list_choices(scene: Scene) -> list[Choice]:
    """For any screen between turns. Until the room gives names, "Sam's here" is only talk."""
    requests, guests = GuestRequests(scene), scene.context.guests
    show = Choice(commands.GUEST_LIST, lambda: scene.go.to(GuestList(scene)), place="more")
    known = guests.listed or any(each.name for each in guests.seated)
    return [
        *[show] * (not isinstance(scene, GuestList)),
        *requests.head_starts(),
        *(requests.comings_and_goings() if known or scene.takes_arrivals else ()),
    ]


class GuestList(Aside):
    """With `then`, it is a step on the way into a game, and "ready" goes on."""

    name = "guest_list"
    typing = "Or type names"
    expects = "a name"

    def __init__(
        self, back: Scene, then: Callable[[], None] | None = None, first: Line | None = None
    ) -> None:
        super().__init__(back)
        self.game = back.home.game
        self._guests, self._then, self._first = self.context.guests, then, first
        self._vocabulary = Vocabulary(answers=first_names(), free=True)
        self._latest: Guest | None = None  # whose name was heard, and so may be wrong
        self._doubted: list[str] = []  # typed, and not yet said to be names or not
        self._requests: tuple[int, list[Choice]] = (-1, [])

    def enter(self) -> None:
        self._guests.deal()
        self.home.guests_changed()
        self.speech.say(self._first if self.visits == 1 else None)
        self.speech.say(lines.THE_TEAMS if len(self._guests.here) > 1 else lines.WHO_IS_HERE)

    def vocabulary(self) -> Vocabulary:
        return self._vocabulary

    def choices(self) -> list[Choice]:
        if self._requests[0] != self._guests.changes:
            asked = GuestRequests(self)
            self._requests = self._guests.changes, asked.comings_and_goings() + asked.head_starts()
        ready = replace(commands.READY, meanings=("ready", "done", "skip")).or_say("all done")
        label = "to play with these teams" if self._guests.here else "to play without names"
        latest = [self._latest] if self._latest in self._guests.here else []
        return [
            *(
                Choice(commands.NAME_IS_WRONG, partial(self._put_right, g), place="more")
                for g in latest
                if g
            ),
            Choice(ready, self._ready, label),
            *self._requests[1],
            *(
                Choice(c, partial(self._count, c.number or 0), place="hidden")
                for c in commands.HEAD_COUNTS
            ),
            *self.phone_choices(),
            Choice(commands.GO_BACK, self.go_back, place="hidden"),
        ]

    def _ready(self) -> None:
        doubted = [name for name in self._doubted if not self._guests.called(name)]
        if doubted:  # or a guest would be lost to a question that nobody answered
            self._doubted = doubted
            self._ask_about_the_doubted(self._ready)
            self._doubted = []
        elif self._then:
            GuestRequests(self).with_two_teams(self._then)
        else:
            self.go_back()

    def _count(self, count: int) -> None:
        if count > MOST_GUESTS:
            self.complain(TOO_MANY)
        elif count < 2:
            self.complain(Trouble("Two teams need two people."))
        else:
            self._guests.set_count(count)
            self.home.guests_changed()
            self.speech.say(lines.HEAD_COUNT(count=len(self._guests.here)))

    def hear(self, utterance: Utterance) -> None:
        """A plain name gets no question, since the next in a roll call would not wait for it."""
        if not utterance.typed and (utterance.at < self.since or utterance.faint):
            return
        text = utterance.heard.text
        people = names.people_in(text, utterance.typed)
        if utterance.typed:
            people = with_suffixes(people)
            self._admit_typed(list(dict.fromkeys(people)), text)
            self._mention_namesakes(people)
        elif people:
            self.context.notices.put_right()
            for name in (each for each in people if not self._guests.called(each)):
                GuestRequests(self).admit([name], roll_call=True)
                self._latest = self._guests.called(name)
                if self._latest and name not in first_names():
                    self.speech.say(lines.IS_IT(name=name))

    def _mention_namesakes(self, people: list[str]) -> None:
        """A name typed twice is probably two people, who cannot share it."""
        folded = [name.casefold() for name in people]
        twice = (name for name in people if folded.count(name.casefold()) > 1)
        if name := next((each for each in twice if not self._guests.fault_in(each)), ""):
            self.complain(Trouble(f"{name} is there twice. Add the other with an initial."))

    def _admit_typed(self, people: list[str], text: str) -> None:
        if names.is_a_roll_call(text, self._guests.known_names):
            GuestRequests(self).admit(people, roll_call=True)
            return
        people = [n if n.istitle() else names.capitalised(names.without_lead_in(n)) for n in people]
        if fault := next(filter(None, map(self._guests.fault_in, people)), ""):
            self.complain(Trouble(fault))
        if not (people := [each for each in people if not self._guests.fault_in(each)]):
            return
        self._doubted = list(dict.fromkeys((*self._doubted, *people)))  # a roll call does not wait
        self._ask_about_the_doubted(lambda: None)

    def _ask_about_the_doubted(self, then: Callable[[], None]) -> None:
        people = self._doubted

        def settle(welcome: list[str]) -> None:
            self._doubted = []
            GuestRequests(self).admit(welcome, roll_call=True)
            then()

        question = f"Add {'guests' if people[1:] else 'a guest'} called {listed(people)}?"
        self.context.questions.ask(question, partial(settle, people), no=partial(settle, []))

    def _put_right(self, guest: Guest) -> None:
        def named(name: str | None) -> None:
            if name == "" or (name and self._guests.called(name) not in (None, guest)):
                self._guests.remove(guest)
            elif name:
                self._guests.rename(guest, name)
            self._latest = None
            self.go.to(self)

        self.go.to(Naming(self, lines.NAME_AGAIN, named, person=True, skippable=True))

    def tick(self) -> None:
        if any(not guest.number for guest in self._guests.here):  # who has come by phone
            self._guests.deal()
            self.home.guests_changed()

    def seating(self) -> Seating | None:
        teams = Seating(game="", question="Pick your team", places=self._guests.teams, begun=False)
        return self.back.seating() or teams

    def view(self, viewer: Viewer) -> View:
        guests = self._guests
        return GuestListView([TeamView(guests.teams[n], guests.names_in(n)) for n in (0, 1)])
