"""The end of a game: the winner, the best moments, and which rulings to keep."""

from collections.abc import Callable
from functools import partial

from loudlib._party import commands
from loudlib._party.scene import Choice, Scene, View, or_say
from loudlib._party.scenes.leaving import ask_to_quit
from loudlib._party.table import AnyTable

_PAGE = 6


class Finale(Scene):
    name = "finale"

    def __init__(self, table: AnyTable) -> None:
        super().__init__(table.party)
        self._table = table
        self._rulings = table.house_rulings()
        records = self.party.store.history.records
        self._moments = []
        for best in table.best_moments():
            new = best.label not in records or best.value > records[best.label].value
            if new:
                records[best.label] = best
            record = records[best.label].text
            self._moments.append(
                {"label": best.label, "text": best.text, "new_record": new, "record": record}
            )
        self.party.store.keep()

    def enter(self) -> None:
        result = self._table.result()
        self.party.play("fanfare" if result["happy"] else "bomb")
        self.party.say(result["headline"])
        self.party.say(self._table.score(), "normal")
        for moment in self._moments[:1]:
            self.party.say(f"{moment['label']}: {moment['text']}.", "chatty")

    def choices(self) -> list[Choice]:
        party = self.party
        again = partial(self._leave, lambda: party.go(party.rematch(self._table)))
        menu = partial(self._leave, lambda: party.go(party.home(party)))
        quit_ = partial(self._leave, lambda: ask_to_quit(self))
        return [
            Choice(or_say(commands.PLAY_AGAIN, "rematch"), again, "for a rematch"),
            Choice(commands.MENU, menu, "to choose a game"),
            Choice(commands.QUIT, quit_, place="more"),
            self.repeat_choice(),
        ]

    def _leave(self, then: Callable[[], None]) -> None:
        page, self._rulings = self._rulings[:_PAGE], self._rulings[_PAGE:]
        if page:
            self.party.go(KeepWords(self._table, page, partial(self._leave, then), then))
        else:
            then()

    def view(self) -> View:
        table = self._table
        return {"game": table.game_name, "result": table.result(), "moments": self._moments}


class KeepWords(Scene):
    name = "keep_words"

    def __init__(
        self,
        table: AnyTable,
        rulings: list[tuple[str, str, str, bool]],
        then: Callable[[], None],
        forget: Callable[[], None],
    ) -> None:
        super().__init__(table.party)
        self._rulings, self._then, self._forget = rulings, then, forget
        self._ticked = set(range(len(rulings)))

    def enter(self) -> None:
        self.party.say("Shall I remember your rulings for next time?")

    def choices(self) -> list[Choice]:
        numbers = (or_say(each, each.phrase.split()[-1]) for each in commands.NUMBERS)
        ticks = [
            Choice(number, partial(self._ticked.symmetric_difference_update, {n}), place="row")
            for n, number in zip(range(len(self._rulings)), numbers, strict=False)
        ]
        keep = Choice(commands.KEEP_WORDS, self._keep, "to remember the ticked ones")
        return [keep, Choice(commands.FORGET_WORDS, self._forget), *ticks]

    def _keep(self) -> None:
        for index in sorted(self._ticked):
            category, _, word, fits = self._rulings[index]
            self.party.store.keep_rulings(category, {word: fits})
        self._then()

    def view(self) -> View:
        return {
            "words": [
                {
                    "number": n + 1,
                    "word": word,
                    "title": title,
                    "fits": fits,
                    "ticked": n in self._ticked,
                }
                for n, (_, title, word, fits) in enumerate(self._rulings)
            ]
        }
