"""Asking for shorter or longer rounds, which are this game's own and not the option of turns."""

from collections.abc import Callable
from functools import partial

from loudlib._games.clue import lines
from loudlib._party.kit import Amount, Choice, Command, Scene

_STEPS = {"shorter": -30, "longer": 30, "seconds": 0}
_SHORTEST, _LONGEST = 15, 600


def length_choices(scene: Scene, now: float, change: Callable[[float], None]) -> list[Choice]:
    def wanted(step: int, said: int | None) -> int:
        if said is None or (said - now) * step < 0 or (step < 0 and said * 3 < now):
            said = round(now) + (step if said is None else said * step // abs(step))
        return max(_SHORTEST, min(said, _LONGEST))

    def obey(step: int, said: int | None) -> None:
        change(seconds := wanted(step, said))
        scene.speech.say(lines.ROUND_LENGTH(seconds=seconds))

    def ask(step: int, said: int | None) -> str:
        return f"Rounds of {wanted(step, said)} seconds?"

    return [
        Choice(
            Command(f"round_{meaning}", "round length", meanings=(meaning,)),
            partial(obey, step),
            place="meant",
            slots=(Amount("seconds"),),
            ask=partial(ask, step),
        )
        for meaning, step in _STEPS.items()
    ]
