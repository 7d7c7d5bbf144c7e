"""The party: everything that happens is put to it with its time, and it tells the scene."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from loudlib._hearing.engine import Heard, Vocabulary
from loudlib._party.announcing import Speech
from loudlib._party.devices import Hearing, SoundIn, SoundOut
from loudlib._party.game import Games
from loudlib._party.gate import Gate
from loudlib._party.guests import Guests
from loudlib._party.listener import Listener
from loudlib._party.lists.arrivals import Arrivals
from loudlib._party.navigation import Navigation
from loudlib._party.notices import Faults, Notices
from loudlib._party.options import Options, Plan
from loudlib._party.phones.holders import Phones
from loudlib._party.phones.service import PhoneService
from loudlib._party.presses import URGENT, Buttons, Press
from loudlib._party.questions import Questions
from loudlib._party.scene import Choice, Context, Scene
from loudlib._party.timeline import Timeline
from loudlib._party.view import ROOM, ChoiceView, Frame, HearingView, Viewer
from loudlib._play.dice import Dice
from loudlib._play.step import Event
from loudlib._stored.store import Store
from loudlib._system.text import one_line
from loudlib._understanding.decisions import Utterance

_NOTICES_SHOWN = 3
_RETRY_SECONDS = 1.0
LONGEST_TYPED = 400  # twelve of the longest names fit; the page's box states it too


class HearingLost(Event, frozen=True):
    cause: str


class Listening(Event, frozen=True):
    device: str
    engine: str


class Party:
    """Has no clock or thread of its own. Its methods take times on the caller's clock."""

    def __init__(
        self,
        games: Games,
        sound_out: SoundOut,
        sound_in: SoundIn,
        store: Store,
        plan: Plan,
        emit: Callable[[Event, float], None],
        clock: float = 0.0,
        phones: PhoneService | None = None,
    ) -> None:
        time, options = Timeline(clock), Options(store, plan.overrides)
        gate, guests = Gate(options), Guests(store, options)

        def emit_now(event: Event) -> None:
            emit(gate.for_room(event), time.now)

        speech = Speech(sound_out, options, time, emit_now, gate, plan.seed)
        self.go = Navigation(games)
        self.context = Context(
            go=self.go,
            time=time,
            speech=speech,
            questions=Questions(speech, time, emit_now),
            hearing=Hearing(sound_in, time),
            guests=guests,
            gate=gate,
            options=options,
            notices=Notices(time),
            faults=Faults(),
            phones=Phones(phones, guests, time),
            store=store,
            plan=plan,
            random=Dice(plan.seed),
            emit=emit_now,
        )
        self.go.scene = Scene(self.context)
        self._time, self._faults, self._sound_in = time, self.context.faults, sound_in
        self._buttons = Buttons()
        self.listener = Listener(self.go, games)
        self._retry_at = 0.0
        self._arrivals = Arrivals(self.go, games)
        self._vocabulary: Vocabulary | None = None

    @property
    def scene(self) -> Scene:
        return self.go.scene

    @property
    def moment(self) -> float:
        return self._buttons.moment

    def tick(self, clock: float) -> None:
        self._time.now = max(self._time.now, self._time.from_clock(clock))
        if self._time.now >= self._retry_at:
            self._retry_at = self._time.now + _RETRY_SECONDS
            settings = self.context.options.by_name
            self.context.store.retry()
            if settings != self.context.options.by_name:  # their file was edited
                self.context.speech.tune()
        self.context.speech.tick()
        self.listener.tick()
        if not self.context.questions.open:
            self.scene.tick()
        self._arrivals.tick()
        self.update_phones()
        self.context.speech.set_background(self.scene.clock_runs, self.scene.music)
        self._listen()

    def update_phones(self) -> None:
        for change in self.context.phones.update(self.scene.seating):
            self.context.emit(change)

    def settle(self, clock: float) -> None:
        """Every word begun before this has been heard."""
        self._time.settled = self._time.from_clock(clock)

    def deaf(self, since: float, cause: str) -> None:
        self._time.settled = None
        self._faults.begin("hearing", self._time.from_clock(since), cause)
        self.context.emit(HearingLost(cause))

    def listening(self, device: str, engine: str) -> None:
        self._faults.end("hearing")
        self.context.emit(Listening(device, engine))

    def slept(self, since: float) -> None:
        """The room may have left, so no clock runs until somebody gives a command."""
        self._faults.begin("sleep", self._time.from_clock(since), "The computer was asleep.")

    def hear(self, heard: Heard) -> None:
        seat = self.context.phones.seat_of(heard)
        start, end = map(self._time.from_clock, (heard.start, heard.end))
        heard = replace(heard, start=start, end=end)
        self.context.hearing.note(heard)
        if not self.context.speech.may_be_echo(heard):
            self.listener.hear(
                Utterance(heard, seat=seat, faint=self.context.hearing.is_background(heard))
            )
            self._listen()

    def type(self, text: str, moment: float | None = None) -> None:
        """`moment` is when the typing began, or that of the view on which it did."""
        text, now = one_line(text), self._time.now
        self._by_hand()
        self.context.notices.put_right()
        if len(text) > LONGEST_TYPED:
            cause = f"That is too long to type: {LONGEST_TYPED} characters at most."
            self.context.notices.complain(cause)
            return
        self._listen()
        self._buttons.miss(None, now)
        late = partial(self._came_after, self.moment if moment is None else moment)
        self.listener.hear(Utterance(Heard(text, now, now), typed=True), late)
        self._listen()

    def _came_after(self, moment: float, command: str | None) -> bool:
        """Whether what a command, or with none an answer, would land on is newer than a view."""
        if moment >= self.moment or command in URGENT:
            return False
        if command and (since := self._buttons.since(command)) is not None:
            return since > moment
        if not self.scene.clock_runs:
            return self.go.began > moment
        asked = self._buttons.asked
        return asked > moment and self._time.now >= asked + self.scene.grace

    def press(self, press: Press) -> None:
        choices = self._buttoned(self.listener.choices())
        self._buttons.note(self.scene, choices)
        choice = next((each for each in choices if each.command.id == press.command), None)
        if choice is None:
            self._buttons.miss(press.phone, self._time.now)
        elif self._buttons.admit(press, choice, self._time.now):
            self._by_hand()
            self.listener.press(choice)
            self._listen()
        elif self._buttons.is_insistent(press.phone):
            self.listener.show("The screen has changed. Wait a second, then press once")

    def drop(self, name: str, data: bytes) -> None:
        """A list file, or text that was pasted."""
        self._arrivals.drop(name, data)
        self._listen()

    def _by_hand(self) -> None:
        if not self.scene.waiting_out_a_fault:
            self._faults.waive()  # the room can evidently play without hearing

    @staticmethod
    def _buttoned(choices: list[Choice]) -> list[Choice]:
        return [choice for choice in choices if choice.place != "meant"]

    def _listen(self) -> None:
        choices = self.listener.choices()
        self._buttons.note(self.scene, self._buttoned(choices))
        vocabulary = self.listener.vocabulary(choices)
        if vocabulary != self._vocabulary:
            self._vocabulary = vocabulary
            self._sound_in.listen_for(vocabulary)

    def notices(self) -> list[str]:
        context = self.context
        if (engines := context.hearing.engines) and engines.current:
            context.notices.post_once([engines.failure])
        context.notices.post_once([*context.store.problems, context.speech.out.trouble])
        return [
            *context.notices.current(),
            *filter(None, [context.hearing.advice, context.phones.notice(), context.store.unsaved]),
        ]

    def _head_starts(self) -> list[str]:
        guests = self.context.guests
        every = guests.head_starts()
        seating = self.scene.home.seating() if every else None
        return guests.head_starts(guests.playing(seating)) if seating else every

    def view(self, viewer: Viewer = ROOM) -> Frame:
        scene, question = self.scene, self.context.questions.open
        frame = Frame(
            scene=scene.name,
            game=scene.game,
            choices=[
                ChoiceView(c.command.id, c.command.phrase, c.command.key, c.label, c.place)
                for c in self._buttoned(self.listener.choices())
            ],
            typing=scene.typing,
            caption=self.context.speech.out.caption,
            question=question.asked.text if question else "",
            note=self.listener.note,
            notices=self.notices()[-_NOTICES_SHOWN:],
            head_starts=self._head_starts(),
            hearing=HearingView(self._faults.cause("hearing")),
            phones=self.context.phones.status(),
            moment=self.moment,
            body=scene.view(viewer),
        )
        return frame if scene.shows_hosts_list else self.context.gate.for_room(frame)
