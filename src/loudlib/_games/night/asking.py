"""Asking for a length of night or a kind of round, in the menu or between rounds."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from loudlib._games.night import commands
from loudlib._games.night.dealer import team_size
from loudlib._games.night.kind import all_kinds
from loudlib._party.kit import Amount, Choice, Found, OneOf, Place, Scene, spelled
from loudlib._system.trouble import Trouble


def minutes_choice(do: Callable[[int], None], question: str, wary: bool = False) -> Choice:
    """`wary` where talk of the time is commoner than a wish to change the programme."""
    return Choice(
        replace(commands.MINUTES, costly=wary),
        lambda minutes: do(minutes or 0),
        place="meant",
        slots=(Amount("minutes"),),
        ask=lambda minutes: question.format(minutes or "How many"),
    )


def kind_choices(
    do: Callable[[str], None],
    unnamed: Callable[[], None],
    place: Place = "hidden",
    wary: bool = False,
) -> list[Choice]:
    """`wary` where people will be naming the rounds that they see on the programme."""
    kinds = list(all_kinds().values())
    titles = OneOf(tuple(kind.title for kind in kinds))

    def named(found: Found) -> None:
        if found.named is None:
            unnamed()
        else:
            do(kinds[found.named].rules.id)

    def question(found: Found) -> str:
        if found.named is None:
            return "A different round?" if wary else "Just one round?"
        return f"Play {titles.names[found.named]}?"

    printed = (
        Choice(
            replace(kind.command, question=f"Play {kind.title}?"),
            partial(do, kind.rules.id),
            place=place,
            confirm=wary,
        )
        for kind in kinds
    )
    command = replace(commands.ONE_ROUND, costly=wary)
    return [*printed, Choice(command, named, place="meant", slots=(titles,), ask=question)]


def can_play(scene: Scene, id: str) -> bool:
    """If not, she says why."""
    kind = all_kinds()[id]
    if short := kind.rules.least_players > team_size(scene.context.guests):
        scene.complain(Trouble(f"{kind.title} needs {spelled(kind.rules.least_players)} a team."))
    return not short
