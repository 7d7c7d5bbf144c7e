"""The host's ear: tells `_understanding` what is on offer, and does what it decides."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from loudlib._hearing.engine import Vocabulary
from loudlib._party import commands
from loudlib._party.anywhere import anywhere
from loudlib._party.commands import offer_of, phrases_of
from loudlib._party.game import Games
from loudlib._party.guest_requests import GuestRequests, renamable, takes_renamings
from loudlib._party.navigation import Navigation
from loudlib._party.scene import Choice, Scene
from loudlib._play.step import Event
from loudlib._understanding import listening
from loudlib._understanding.decisions import (
    Answer,
    Ask,
    Decision,
    Ignore,
    Obey,
    Rename,
    Reply,
    Unclear,
    Utterance,
)
from loudlib._understanding.expected import expected
from loudlib._understanding.meaning import Meanings
from loudlib._understanding.offer import Offer, Value
from loudlib._understanding.slots import fill

_QUIET_SECONDS = 0.25  # ends a sentence; an engine settles about this long before a sound, too
_PATIENCE_SECONDS = 3.0
_NOTE_SECONDS = 4.0


class Obeyed(Event, frozen=True):
    command: str
    by: str


class Understood(Event, frozen=True):
    heard: str
    decision: str
    reason: str


class Listener:
    def __init__(self, go: Navigation, games: Games) -> None:
        self.meanings: Meanings | None = None  # until the sentence model is loaded
        self._go, self._games, self._context = go, games, go.scene.context
        self._time, self._questions = self._context.time, self._context.questions
        self._memory = listening.Memory()
        self._note = ("", -math.inf)
        self._anywhere: tuple[object, list[Choice]] = (None, [])

    @property
    def _scene(self) -> Scene:
        return self._go.scene

    @property
    def note(self) -> str:
        text, since = self._note
        return text if self._time.now - since < _NOTE_SECONDS else ""

    def show(self, note: str) -> None:
        self._note = note, self._time.now

    def choices(self) -> list[Choice]:
        """An open question's, then the scene's own, then those of every screen."""
        scene, guests, replies = self._scene, self._context.guests, []
        if question := self._questions.open:
            replies = [
                Choice(command, lambda: None, place="row", about=question)
                for command in (commands.YES, commands.NO)
            ]
        own = scene.choices()
        if not scene.between_turns:
            return [*replies, *own]
        if self._anywhere[0] != (stamp := (scene, scene.visits, scene.expects, guests.changes)):
            self._anywhere = stamp, anywhere(scene, self._games)
        taken = {choice.command.id for choice in own}
        return [*replies, *own, *(c for c in self._anywhere[1] if c.command.id not in taken)]

    def vocabulary(self, choices: Sequence[Choice]) -> Vocabulary:
        own = self._scene.vocabulary()
        return replace(
            own,
            commands=phrases_of(each.command for each in choices if each.place != "meant"),
            sentences=self._scene.expects != "shouts" or self._questions.open is not None,
            expected=own.expected + expected(choices, yes_or_no=not self._scene.clock_runs),
        )

    def hear(
        self, utterance: Utterance, late: Callable[[str | None], bool] = lambda command: False
    ) -> None:
        """`late` tells whether the screen has moved on from what was being typed about."""
        if self._memory.ends_before(utterance):
            self._fall_silent()
        offer = self._offer(utterance.at)
        if utterance.typed and self._scene.expects == "a name":  # even while she is asking
            offer = replace(offer, expects="a name")
        memory, decisions = listening.hear(self._memory, utterance, offer, self.meanings)
        if any(late(_command_in(each)) for each in decisions):
            note = "The screen changed while you typed, so that did nothing"
            decisions = [Ignore(utterance, "it was typed for an earlier view", note)]
        self._act(memory, decisions)

    def tick(self) -> None:
        end = self._memory.sentence_end
        if end is not None and self._time.heard_up_to(end + _QUIET_SECONDS, _PATIENCE_SECONDS):
            self._fall_silent()

    def press(self, choice: Choice) -> None:
        self._obey(choice, fill(choice.slots, "", None), self._time.now, "hand")

    def _fall_silent(self) -> None:
        offer = self._offer(self._memory.sentence[0].at)
        self._act(*listening.fall_silent(self._memory, offer, self.meanings))

    def _offer(self, at: float) -> Offer:
        scene, question = self._scene, self._questions.open
        game, expects = self._games.get(scene.home.game), "requests" if question else scene.expects
        requests = [choice.request for choice in self.choices()]
        offer = offer_of(requests, scene.vocabulary(), game.commands if game else ())
        return replace(
            offer,
            expects=expects,
            any_word=offer.any_word if expects == "shouts" else bool(scene.typing),
            # Whoever guesses a secret sits by the microphone, and the others give clues from afar.
            far_voices=bool(offer.secret) and scene.clock_runs,
            dictation=scene.dictation,
            people=self._context.guests.known_names,
            renamable=tuple(renamable(scene)),
            teams=self._context.guests.teams,
            teams_renamable=takes_renamings(scene),
            began=self._go.began,
            settled=self._go.began + scene.settling,
            question=question.asked if question else None,
            replies=self._context.speech.replies(at),
        )

    def _act(self, memory: listening.Memory, decisions: list[Decision]) -> None:
        self._memory = memory
        for decision in decisions:
            utterance, scene = decision.utterance, self._scene
            by = "hand" if utterance.typed else "voice"
            if not isinstance(decision, Answer):
                kind = type(decision).__name__.lower()
                self._context.emit(Understood(utterance.heard.text, kind, decision.reason))
            match decision:
                case Answer():
                    if scene.dictation and (asked := self._questions.open) and asked.no:
                        self._reply(False, by)  # whoever goes on with the list had not finished
                    scene.hear(utterance)
                case Unclear():
                    self._questions.ask_again()
                case Ignore(note=note) if note:
                    self.show(note)
                case Reply(yes=yes):
                    self._reply(yes, by)
                case Rename(old=old, new=new) if guest := renamable(scene).get(old):
                    self._questions.close()
                    GuestRequests(scene).rename(guest, old, new)
                case Rename(old=old, new=new) if old in (teams := self._context.guests.teams):
                    self._questions.close()
                    GuestRequests(scene).rename_team(teams.index(old), new)
                case Ask(command=command) if choice := self._find(command.id):
                    self._ask(choice, decision, by)
                case Obey(command=command, values=values) if choice := self._find(command.id):
                    if not (utterance.typed or utterance.faint):
                        self._context.hearing.note_request(utterance.heard)
                    self._obey_in_full(choice, values, utterance, by)

    def _obey_in_full(
        self, choice: Choice, values: tuple[Value, ...], utterance: Utterance, by: str
    ) -> None:
        """The rest of the sentence may be for the scene that it opens."""
        scene = self._scene
        self._obey(choice, values, utterance.at, by)
        if self._scene is not scene and not choice.command.is_all_of(utterance.heard.text):
            more = listening.follow_up(utterance, self._offer(utterance.at), self.meanings)
            self._act(self._memory, [more] if more else [])

    def _find(self, id: str) -> Choice | None:
        return next((each for each in self.choices() if each.command.id == id), None)

    def _ask(self, choice: Choice, ask: Ask, by: str) -> None:
        values, said = ask.values, ask.utterance
        # Once the room has said that it was no request, it is taken word for word.
        no = partial(self._scene.hear, replace(said, typed=True)) if ask.or_a_name else None
        agreed = partial(self._obey_in_full, replace(choice, confirm=False), values, said, by)
        if question := choice.question(values):
            self._questions.ask(question, agreed, choice.command, values, in_doubt=True, no=no)

    def _reply(self, yes: bool, by: str) -> None:
        if (question := self._questions.open) is None:
            return
        self._questions.close()
        self._context.speech.hush()
        if not question.in_doubt:
            self._context.emit(Obeyed((commands.YES if yes else commands.NO).phrase, by))
        if yes:
            question.yes()
        elif question.no:
            question.no()

    def _obey(self, choice: Choice, values: tuple[Value, ...], at: float, by: str) -> None:
        context, command = self._context, choice.command
        if command in (commands.YES, commands.NO):
            self._reply(command == commands.YES, by)
            return
        self._time.spoken = min(at, self._time.now)
        self._note = ("", -math.inf)
        self._questions.close()
        context.faults.end("sleep")
        context.notices.put_right()
        context.emit(Obeyed(command.phrase, by))
        if self._scene.expects != "shouts":
            context.speech.hush()  # it was meant for her
        if choice.confirm:
            self._questions.ask(
                choice.question(values), partial(choice.do, *values), command, values
            )
        else:
            choice.do(*values)


def _command_in(decision: Decision) -> str | None:
    if isinstance(decision, Obey | Ask):
        return decision.command.id
    return commands.YES.id if isinstance(decision, Reply) else None
