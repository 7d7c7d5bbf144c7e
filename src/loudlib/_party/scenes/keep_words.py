"""Asking which of a game's rulings become house words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from loudlib._party import commands, lines
from loudlib._party.scene import Choice, Scene
from loudlib._party.scorekeeper import Scorekeeper
from loudlib._party.view import View, Viewer

_PAGE = 6


@dataclass(frozen=True)
class HouseRuling:
    category: str
    title: str
    word: str
    fits: bool


class HouseRulingView(View, frozen=True):
    word: str
    title: str
    fits: bool
    ticked: bool


class KeepWordsView(View, frozen=True):
    words: list[HouseRulingView]


def ask_to_keep(
    keeper: Scorekeeper[Any], rulings: Sequence[HouseRuling], then: Callable[[], None]
) -> None:
    if rulings:
        keeper.context.go.to(KeepWords(keeper, rulings, then))
    else:
        then()


class KeepWords(Scene):
    name = "keep_words"
    music = True

    def __init__(
        self, keeper: Scorekeeper[Any], rulings: Sequence[HouseRuling], then: Callable[[], None]
    ) -> None:
        super().__init__(keeper.context)
        self._keeper, self._then = keeper, then
        self._page, self._rest = rulings[:_PAGE], rulings[_PAGE:]
        self._ticked = set(range(len(self._page)))

    def enter(self) -> None:
        self.speech.say(lines.KEEP_RULINGS)

    def choices(self) -> list[Choice]:
        ticks = [
            Choice(number, partial(self._ticked.symmetric_difference_update, {n}), place="row")
            for n, number in enumerate(commands.TICKS[: len(self._page)])
        ]
        keep = Choice(commands.KEEP_WORDS, self._keep, "to remember the ticked ones")
        return [
            keep,
            Choice(commands.FORGET_WORDS, self._close, ask=self._about_forgetting),
            *ticks,
        ]

    def _about_forgetting(self) -> str:
        count = len(self._page) + len(self._rest)
        few = {1: self._page[0].word, 2: "both"}
        return f"Forget {few.get(count) or f'all {commands.spelled(count)}'}?"

    def _keep(self) -> None:
        for index in sorted(self._ticked):
            ruling = self._page[index]
            self.context.store.keep_rulings(ruling.category, {ruling.word: ruling.fits})
        if self._rest:
            ask_to_keep(self._keeper, self._rest, self._then)
        else:
            self._close()

    def _close(self) -> None:
        self._keeper.close()
        self._then()

    def view(self, viewer: Viewer) -> View:
        return KeepWordsView(
            [
                HouseRulingView(ruling.word, ruling.title, ruling.fits, n in self._ticked)
                for n, ruling in enumerate(self._page)
            ]
        )
