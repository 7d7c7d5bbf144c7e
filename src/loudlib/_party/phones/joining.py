"""The joining screen: the code to scan, how far each phone has got, and the host's controls."""

from functools import lru_cache, partial
from itertools import groupby

from loudlib._party import commands, lines
from loudlib._party.phones import advice
from loudlib._party.phones.holders import Holder
from loudlib._party.phones.service import PhoneService
from loudlib._party.scene import Aside, Choice, Scene
from loudlib._party.view import View, Viewer
from loudlib._phones.messages import Step
from loudlib._system.trouble import Trouble

_PATIENCE_SECONDS = 25.0
_ROWS = 10


class QrCode(View, frozen=True):
    size: int
    path: str  # for SVG, with a line for each run of dark squares


class Row(View, frozen=True):
    name: str
    place: str
    step: str
    advice: str
    loudness: float = 0.0
    command: str = ""


class JoiningView(View, frozen=True):
    codes = ("qr", "code")

    qr: QrCode | None
    host: str
    code: str
    trouble: str
    rows: list[Row]
    checks: tuple[str, ...]


@lru_cache(maxsize=1)
def qr_code(text: str) -> QrCode:
    import segno

    rows, runs = list(segno.make_qr(text, error="m").matrix_iter()), []
    for y, row in enumerate(rows):
        for dark, run in groupby(enumerate(row), key=lambda square: square[1]):
            if dark:
                squares = list(run)
                runs.append(f"M{squares[0][0]} {y}.5h{len(squares)}")
    return QrCode(len(rows), "".join(runs))


class Joining(Aside):
    name = "joining"

    def __init__(self, back: Scene, service: PhoneService) -> None:
        super().__init__(back)
        self._service, self._phones = service, self.context.phones
        self._trouble = ""
        self._welcomed = {n for n, holder in self._phones.holders.items() if holder.heard}

    def enter(self) -> None:
        self._start()

    def choices(self) -> list[Choice]:
        choices = [Choice(commands.PHONES_DONE, self._leave, "once everyone is in")]
        choices += filter(None, map(self._row_choice, range(_ROWS), self._phones.holders.values()))
        if not (invitation := self._service.invitation):
            return [*choices, Choice(commands.TRY_AGAIN, self._start)]
        if invitation.other_addresses and not self._joined:
            choices.append(Choice(commands.OTHER_ADDRESS, partial(self._start, True), place="more"))
        return [*choices, Choice(commands.STOP_PHONES, self._stop, place="more")]

    def tick(self) -> None:
        heard = {number for number, holder in self._phones.holders.items() if holder.heard}
        if heard - self._welcomed:
            self._welcomed |= heard
            self.speech.play("counted")

    def view(self, viewer: Viewer) -> View:
        invitation, holders = self._service.invitation, self._phones.holders.values()
        visitors = [
            Row(f"A phone at {each.address}", "", each.step, advice.STEPS[each.step])
            for each in reversed(self._service.visitors())
        ]
        stuck = not self._joined and not visitors and self.age > _PATIENCE_SECONDS
        return JoiningView(
            qr=qr_code(invitation.link) if invitation else None,
            host=invitation.host if invitation else "",
            code=invitation.code if invitation else "",
            trouble=self._trouble,
            rows=[*map(self._row, range(_ROWS), holders), *visitors][:_ROWS],
            checks=advice.CHECKS if invitation and stuck else (),
        )

    @property
    def _joined(self) -> bool:
        return any(not holder.phone.plugged_in for holder in self._phones.holders.values())

    def _row(self, row: int, holder: Holder) -> Row:
        phone, choice = holder.phone, self._row_choice(row, holder)
        unplugged = phone.plugged_in and phone.step is Step.GONE
        return Row(
            holder.label,
            self._phones.place_name(holder),
            phone.step,
            "Plug it back in." if unplugged else advice.STEPS[phone.step],
            round(phone.loudness, 1),
            choice.command.id if choice else "",
        )

    def _row_choice(self, row: int, holder: Holder) -> Choice | None:
        if not holder.phone.plugged_in:
            remove = partial(self._service.remove, holder.phone.number)
            return Choice(commands.REMOVE_PHONES[row], remove, place="row")
        if self._phones.places_for(holder):
            return Choice(commands.MOVE_MICROPHONES[row], partial(self._move, holder), place="row")
        return None

    def _move(self, holder: Holder) -> None:
        """A microphone has no screen to pick its place on."""
        places, place = list(self._phones.places_for(holder)), self._phones.place(holder)
        after = places.index(place) + 1 if place is not None and place in places else 0
        self._phones.sit(holder, places[after % len(places)])

    def _start(self, elsewhere: bool = False) -> None:
        self.since, self._trouble = self.time.now, ""
        self.speech.hush()  # she may still be telling of the last try
        try:
            self._service.start(elsewhere)
        except Trouble as trouble:
            self._trouble = str(trouble)
            self.speech.say(lines.TROUBLE(cause=trouble))
        else:
            self.speech.say(lines.SCAN_THE_CODE)

    def _leave(self) -> None:
        # Asked for by mistake, the listener must not stay open all evening.
        if not self._joined and not self._service.visitors():
            self._service.stop()
        self.go_back()

    def _stop(self) -> None:
        self._service.stop()
        self.context.notices.post("Phones are off, and this computer is closed to the network.")
        self.go_back()
