"""Asking for a length of night or a kind of round, in the menu or between rounds."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from loudlib._games.night import commands
from loudlib._games.night.dealer import team_size
from loudlib._games.night.kind import Kind, all_kinds
from loudlib._party.kit import Amount, Choice, Found, OneOf, Place, Scene, spelled
from loudlib._system.trouble import Trouble


def minutes_choice(do: Callable[[int], None], question: str, wary: bool = False) -> Choice:
    """`wary` where talk of the time is commoner than a wish to change the programme."""
    return Choice(
        replace(commands.MINUTES, costly=wary),
        lambda minutes: do(minutes or 0),
        place="meant" if wary else "hidden",
        slots=(Amount("minutes"),),
        ask=lambda minutes: question.format(minutes or "How many"),
    )


def kind_choices(
    scene: Scene,
    do: Callable[[str], None],
    unnamed: Callable[[], None],
    place: Place = "hidden",
    wary: bool = False,
) -> list[Choice]:
    """`wary` where people will be naming the rounds that they see on the programme."""
    kinds = list(all_kinds().values())
    titles = OneOf(tuple(kind.title for kind in kinds))

    def play(id: str) -> None:
        if can_play(scene, id):
            do(id)

    def named(found: Found) -> None:
        id = "" if found.named is None else kinds[found.named].rules.id
        if not id or lack(scene, id):
            unnamed()
        if id:
            play(id)

    def question(found: Found) -> str:
        if found.named is None:
            return "A different round?" if wary else "Just one round?"
        if why_not := lack(scene, kinds[found.named].rules.id):
            return f"{why_not} A different round?"
        return f"Play {titles.names[found.named]}?"

    def printed(kind: Kind) -> Choice:
        why_not = lack(scene, kind.rules.id)
        return Choice(
            replace(kind.command, question=f"Play {kind.title}?"),
            partial(play, kind.rules.id),
            place="hidden" if why_not else place,
            confirm=wary and not why_not,
        )

    command = replace(commands.ONE_ROUND, costly=wary)
    any_ = Choice(command, named, "", "meant" if wary else "hidden", slots=(titles,), ask=question)
    return [*map(printed, kinds), any_]


def lack(scene: Scene, id: str) -> str:
    """Why those who are here cannot play this kind, if that is so."""
    kind = all_kinds()[id]
    short = kind.rules.least_players > team_size(scene.context.guests)
    return f"{kind.title} needs {spelled(kind.rules.least_players)} a team." if short else ""


def can_play(scene: Scene, id: str) -> bool:
    """If not, she says why."""
    if why_not := lack(scene, id):
        scene.complain(Trouble(why_not))
    return not why_not
