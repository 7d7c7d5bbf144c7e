"""One of the host's lists, open to be changed."""

import re
from collections.abc import Callable
from functools import partial

from loudlib._hearing.engine import Vocabulary
from loudlib._lists.plain_text import split_answers
from loudlib._party import commands
from loudlib._party.announcing import count_of
from loudlib._party.game import Games
from loudlib._party.lists import wording
from loudlib._party.lists.dropped import Source, first_look
from loudlib._party.lists.list_scene import ListScene, Row, cause_in, sentences
from loudlib._party.scene import Choice, Scene
from loudlib._party.view import View, Viewer
from loudlib._stored.shelf import OwnList
from loudlib._understanding import names
from loudlib._understanding.decisions import Utterance
from loudlib._words.language import OUTBURSTS, is_word
from loudlib._words.plurals import key
from loudlib._words.spelling import plain, words

_MOST_WORDS = 5  # in a spoken answer; more is talk


class OwnListView(View, frozen=True):
    title: str
    count: int
    kids: bool
    kept_from_children: bool
    adding: bool
    rows: list[Row]
    page: int
    pages: int
    doubts: list[str]
    refusal: str


class OwnListScene(ListScene):
    name = "own_list"
    typing = "Type answers, with commas between"

    def __init__(self, back: Scene, games: Games, id: str, adding: bool = False) -> None:
        super().__init__(back, games)
        self.id, self._seen = id, -1
        self._list = OwnList(id, "")
        self._answers: tuple[str, ...] = ()  # for each row, the answer that it names
        self._parted = ("", -1)  # the last line, if commas parted it, and the change that it made
        self._set_adding(adding)

    def _set_adding(self, adding: bool) -> None:
        """While she takes answers down, "music" is one, and no request."""
        self._adding, self.dictation, self.between_turns = adding, adding, not adding
        self.expects = "a name" if adding else "requests"

    def enter(self) -> None:
        if not self._look():
            return
        size = count_of(len(self._list.answers), "answer")
        if self._adding:
            self.speech.say(wording.SAY_ANSWERS)
        elif self.visits == 1 and self._list.fault and self._list.doubts:
            self._read_again()
        elif self.visits == 1:
            opened = wording.OPENED(title=self._list.title, size=size)
            self.speech.say(wording.REFUSED if self._list.fault else opened)

    def tick(self) -> None:
        if self._seen != self.library.changes:
            self._look()

    def _look(self) -> bool:
        if self.id not in self.shelf.ids():
            self.go_back()
            return False
        self._list, self._seen = self.shelf.look(self.id), self.library.changes
        answers = () if self._list.fault else self._list.answers
        self.names = tuple(name for forms in answers for name in forms)
        self._answers = tuple(forms[0] for forms in answers for _ in forms)
        return True

    def choices(self) -> list[Choice]:
        own, rows = self._list, self.row_choices(self._strike, "Strike {}?", costly=True)
        if self.shelf.last_changed == self.id:
            rows.append(Choice(wording.UNDO, self._undo, place="row"))
        if (line := self._parted[0]) and self._parted[1] == self.library.changes:
            rows.append(Choice(wording.ONE_ANSWER, self._join, place="more", about=(self, line)))
        if self._adding:
            return [Choice(wording.ALL_ADDED, partial(self._set_adding, False)), *rows]
        choices = []
        if own.doubts:
            choices.append(Choice(wording.READ_AGAIN, self._read_again, place="row"))
        if not own.fault:
            rename = partial(self._change, self.shelf.rename)
            choices += [
                *self.play_choices(own.kids, "to play it", lambda play: play(self.id)),
                Choice(wording.ADD, self._begin_adding, place="row"),
                Choice(wording.RENAME, partial(self.ask_title, rename), place="row"),
                self.kids_choice(own.kids, partial(self._change, self.shelf.mark_for_kids)),
                self.strike_choice(self._strike, costly=True),
            ]
        back = Choice(commands.GO_BACK.or_say("all done", "done"), self.go_back, place="more")
        return [*choices, Choice(wording.PUT_AWAY, self._put_away, place="row"), *rows, back]

    def vocabulary(self) -> Vocabulary:
        if self._adding:
            return Vocabulary(free=True, expected=names.LETTER_NAMES)
        return Vocabulary(answers=tuple(self.names[at] for at in self.shown))

    def hear(self, utterance: Utterance) -> None:
        heard = utterance.heard
        if utterance.typed:
            found = split_answers(re.sub(r"(?i)^it['’]?s called ", "", heard.text))
        elif self._adding and utterance.at >= self.since:
            faint = self.context.hearing.is_background(heard)
            found = [] if faint else [_spoken(part) for part in re.split(r"[,;]|\. ", heard.text)]
        else:
            return
        if found := [answer.strip() for answer in found if words(answer)]:
            before = self.library.changes
            self.context.notices.put_right()
            self._add(found)
            # Only the host knows whether "Paris, Texas" is a film or two places.
            parted = len(found) > 1 and "," in heard.text and self.library.changes != before
            if utterance.typed and parted:
                self._parted = heard.text, self.library.changes
                self.speech.say(wording.PARTED(size=count_of(len(found), "answer")))

    def _add(self, answers: list[str]) -> None:
        self._change(self.shelf.add, "\n".join(answers))
        last = key(answers[-1].partition("=")[0])
        rows = (at for at in reversed(range(len(self.names))) if key(self.names[at]) == last)
        self.turn_to(next(rows, self.page * self.page_size) // self.page_size)

    def _join(self) -> None:
        self.shelf.undo()
        self._add(split_answers(self._parted[0], ";"))

    def _change(self, change: Callable[..., None], *values: object) -> None:
        self.attempt(change, self.id, *values)
        self._look()

    def _begin_adding(self) -> None:
        self._set_adding(True)
        self.turn_to(-1)
        self.go.to(self)

    def _strike(self, at: int) -> None:
        name = self.names[at]
        self.speech.say(wording.STRUCK(name=name))
        self._change(self.shelf.remove if name == self._answers[at] else self.shelf.strike, name)

    def _undo(self) -> None:
        self.shelf.undo()
        self._look()
        self.speech.say(wording.UNDONE)

    def _put_away(self) -> None:
        self._change(self.shelf.put_away)
        self.speech.say(wording.SHELVED)

    def _read_again(self) -> None:
        def show() -> None:
            read = partial(self.shelf.readings, self.id)
            source = Source(self._list.file.name, read(), onto=self.id, shelved=True, more=read)
            self.go.to(first_look(self, self.games, source))

        self.attempt(show)

    def view(self, viewer: Viewer) -> View:
        own, rows = self._list, []
        for number, at in zip(commands.NUMBERS, self.shown, strict=False):
            name, answer = self.names[at], self._answers[at]
            other = name != answer
            rows.append(Row(number.id, name, f"for {answer}" * other, "other" * other))
        return OwnListView(
            title=own.title,
            count=len(own.answers),
            kids=own.kids,
            kept_from_children=self.kept_from_children(own.kids),
            adding=self._adding,
            rows=rows,
            page=self.page + 1,
            pages=self.pages,
            doubts=[] if own.fault else sentences(own.doubts[:2]),
            refusal=cause_in(own.fault, own.file) if own.fault else "",
        )


def _spoken(text: str) -> str:
    """An answer as it would be written, or nothing for talk."""
    answer = re.sub(r"(?i)^(and|add) ", "", names.title_in(text).strip())
    if len(words(answer)) > _MOST_WORDS or plain(answer) in OUTBURSTS:
        return ""
    # An engine begins whatever it hears with a capital.
    return answer.lower() if answer[1:].islower() and all(map(is_word, words(answer))) else answer
