"""What one phone is shown, and what it may do."""

import math
from collections.abc import Sequence

from loudlib._party import commands
from loudlib._party.phones.holders import Holder, Phones
from loudlib._party.scene import Scene
from loudlib._party.view import View, Viewer, with_time_left

_BUTTONS = (commands.CHALLENGE.id, commands.READY.id, commands.CARRY_ON.id)
SAME_GUEST, ANOTHER_GUEST = "same", "another"


class Button(View, frozen=True):
    codes = ("id",)

    id: str
    text: str


class HandsetView(View, frozen=True, kw_only=True):
    codes = ("scene", "game")

    scene: str
    name: str | None  # None while it is to be asked for
    refusal: str = ""
    game: str = ""
    question: str = ""
    place: str = ""  # empty until one is picked
    seat: int | None = None
    places: Sequence[Button] = ()
    buttons: Sequence[Button] = ()
    board: View | None = None
    moment: float = 0.0


def buttons(phones: Phones, holder: Holder, scene: Scene) -> list[Button]:
    seating, seat = phones.seating, phones.seat(holder)
    if seating is None or phones.place(holder) is None:
        return []
    allowed: tuple[str, ...] = _BUTTONS + seating.turn_buttons * (seat == seating.turn)
    if scene.age < scene.settling:  # a thumb on its way to "challenge" must not land on "ready"
        allowed = (commands.CHALLENGE.id,)
    if not seating.begun and phones.still_choosing:
        allowed = ()
    offered = (choice.command for choice in scene.choices())
    return [Button(command.id, command.phrase) for command in offered if command.id in allowed]


def handset_view(phones: Phones, holder: Holder, scene: Scene, moment: float) -> HandsetView:
    seating, seat = phones.seating, phones.trusted_seat(holder)
    question = seating.question if seating else ""
    places = [Button(str(at), name) for at, name in phones.places_for(holder).items()]
    if holder.doubt:
        question = holder.doubt.question
        places = [Button(SAME_GUEST, "Yes, that is me"), Button(ANOTHER_GUEST, "No, somebody else")]
    view = HandsetView(
        scene=scene.name,
        game=seating.game if seating else "",
        name=None if holder.refusal else holder.name,
        refusal=holder.refusal,
        question=question,
        place="" if holder.doubt else phones.place_name(holder),
        seat=phones.seat(holder),
        places=places,
        buttons=buttons(phones, holder, scene),
        board=None if seat is None else scene.phone_board(Viewer("seat", seat)),
        moment=moment,
    )
    # In whole seconds, so that it is sent only once a second.
    return scene.context.gate.for_guest(with_time_left(view, math.ceil), view.game, seat)
