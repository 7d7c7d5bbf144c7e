"""The challenge: the clock stands still while the room picks a word and rules on it."""

import math
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial

from loudlib._hearing.engine import Heard
from loudlib._party import commands
from loudlib._party.commands import Command
from loudlib._party.scene import Choice, View
from loudlib._party.scenes.at_table import AtTable
from loudlib._party.scenes.naming import Naming
from loudlib._party.table import AnyTable, Dispute, Ruling

PENDING_SECONDS = 2.5
_LATE_SECONDS = 1.5  # the longest wait for a "cancel" that was begun in time
_REMINDER_SECONDS = 15.0
_STAND = Ruling(commands.STAND, "change nothing", outcome="Everything stands")
# What a room says to a challenge that nobody meant. Unlike a ruling, only on its own.
_NEVER_MIND = Command("never mind", also=(commands.CARRY_ON.phrase, "carry on"))


class Challenge(AtTable):
    name = "challenge"
    hidden = True

    def __init__(
        self, table: AnyTable, play_on: Callable[[AnyTable], None], line: str = "Clock stopped."
    ) -> None:
        super().__init__(table)
        self._play_on = play_on
        self.typing = "Type what the word really was" if table.names_words else ""
        self._line = line
        self._picked: int | None = None
        self._asking: Ruling | None = None
        # Kept as a recipe, since a late word can change what the ruling does.
        self._pending: tuple[Callable[[], Ruling | None], float] | None = None
        self._replayed = self._reminded = False

    def enter(self) -> None:
        if self._line:
            self.party.play("challenge")
            self.party.say(self._line)
            self.table.open_challenge()
        self._line = ""

    @property
    def _selected(self) -> int | None:
        if self._picked is not None:
            return self._picked
        disputes = self.table.disputes()
        likely = [dispute for dispute in disputes if dispute.likely] or disputes
        return likely[-1].index if likely else None

    def _ruling(self, command: Command) -> Ruling | None:
        """For the selected word; if nobody picked one, for the latest word that it fits."""
        selected = self._selected
        if selected is None:
            return None
        others = [] if self._picked is not None else self.table.disputes()
        latest_first = sorted(others, key=lambda dispute: dispute.at)[::-1]
        for index in (selected, *(dispute.index for dispute in latest_first)):
            if ruling := self.table.ruling(command, index):
                return replace(ruling, about=index)
        return None

    def _option(self, command: Command, place: int) -> Ruling | None:
        ruling = self._ruling(command)
        if not ruling or not ruling.options:
            return None
        return replace(ruling.options[place], about=ruling.about)

    def choices(self) -> list[Choice]:
        cancel = Choice(commands.CANCEL, self._cancel, "to think again")
        if self._pending:
            return [cancel]
        if asking := self._asking:
            recipes = (partial(self._option, asking.command, n) for n in range(len(asking.options)))
            return [*filter(None, map(self._offer, recipes)), cancel]
        recipes = (partial(self._ruling, command) for command in self.table.rulings_offered)
        choices = [*filter(None, (self._offer(lambda: _STAND), *map(self._offer, recipes)))]
        offered = {choice.command.phrase for choice in choices}
        unfit = (command for command in self.table.rulings_offered if command.phrase not in offered)
        choices += [Choice(command, self._refuse, place="hidden") for command in unfit]
        choices.append(Choice(_NEVER_MIND, partial(self._propose, lambda: _STAND), place="hidden"))
        for number, dispute in zip(commands.NUMBERS, self.table.disputes(), strict=False):
            choices.append(Choice(number, partial(self._pick, dispute), place="row"))
        if self.table.names_words and self._selected is not None:
            choices.append(Choice(commands.FIX, self._ask_name, place="more"))
            choices.append(Choice(commands.REPLAY, self._replay, place="more"))
        return [*choices, *self.undo_choices()]

    def _offer(self, recipe: Callable[[], Ruling | None]) -> Choice | None:
        ruling = recipe()
        if ruling is None:
            return None
        return Choice(ruling.command, partial(self._propose, recipe), ruling.label)

    def _propose(self, recipe: Callable[[], Ruling | None]) -> None:
        ruling = recipe()
        if ruling and ruling.options:
            self._asking = ruling
            self.party.say("What did it start with?", urgent=True)
        else:
            self._pending = (recipe, self.party.now + PENDING_SECONDS)

    def undo(self) -> None:
        self.table.undo()
        self.party.say("Ruling undone.", urgent=True)

    def _refuse(self) -> None:
        self.party.say("That ruling can't apply here. See the ones on the screen.", urgent=True)

    def _cancel(self) -> None:
        self._pending = self._asking = None

    def _pick(self, dispute: Dispute) -> None:
        self._picked = dispute.index
        self._replay()

    def _replay(self) -> None:
        self._replayed = True
        if (selected := self._selected) is not None:
            self.table.replay(selected)

    def _ask_name(self) -> None:
        def named(text: str | None) -> None:
            self._rename(text)
            self.party.go(self)

        prompt = "What was the word?"
        self.party.go(Naming(self.party, prompt, named, self.table.vocabulary(), confirm=False))

    def _rename(self, text: str | None) -> None:
        if text and (selected := self._selected) is not None:
            self._picked = selected
            self._cancel()
            self.table.rename(selected, text)

    def hear(self, heard: Heard, typed: bool) -> None:
        if typed and self.table.names_words:
            self._rename(heard.text)
        else:
            super().hear(heard, typed)

    def tick(self) -> None:
        if not self._replayed and self.said_all(least=0.8):
            self._replay()
        if not self._reminded and not self._pending and self.age > _REMINDER_SECONDS:
            self._reminded = True
            self.party.say("To play on, say one of the rulings on the screen.", "normal")
        due = self._pending[1] if self._pending else math.inf
        if self._pending and self.party.now >= due and self.party.heard_up_to(due, _LATE_SECONDS):
            ruling = self._pending[0]()
            self._cancel()
            if ruling:
                self.table.rule(ruling)
                self._play_on(self.table)

    def view(self) -> View:
        pending = self._pending[0]() if self._pending else None
        given = pending or self._asking
        selected = self._selected if given is None or given.about is None else given.about
        offered = [_STAND, *filter(None, map(self._ruling, self.table.rulings_offered))]
        return {
            **super().view(),
            "disputes": [
                {**asdict(dispute), "number": number, "selected": dispute.index == selected}
                for number, dispute in enumerate(self.table.disputes(), 1)
            ],
            "rulings": list(map(_shown, self._asking.options if self._asking else offered)),
            "asking_letter": self._asking is not None,
            "pending": {**_shown(pending), "seconds": PENDING_SECONDS} if pending else None,
        }


def _shown(ruling: Ruling) -> View:
    return {
        "phrase": ruling.command.phrase,
        "label": ruling.label,
        "outcome": ruling.outcome,
        "chain": ruling.chain,
    }
