"""`loudlib judge` and `loudlib categories`: the lists, with no sound."""

import json
import sys
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from loudlib._cli import options
from loudlib._system.trouble import Trouble

if TYPE_CHECKING:
    from loudlib._words.referee import Referee
    from loudlib._words.secret import Secret

_Verdict = tuple[str, str | None, str]  # with the answer and the reason
_LONGEST_LINE = 4096  # bytes


def judge(
    category: options.CategoryId = None,
    wordlist: options.Wordlist = None,
    letters: options.Letters = None,
    secret: Annotated[
        str | None, typer.Option(help="Judge as Shout the Clue would while this word is live.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Judge each line of standard input as if it had been shouted."""
    from loudlib._games import find_games
    from loudlib._hearing.engine import Heard
    from loudlib._party.game import category_use, secret_use
    from loudlib._party.sentence_model import open_meanings
    from loudlib._understanding.decisions import Answer, Obey, Utterance
    from loudlib._understanding.listening import Memory, hear
    from loudlib._words.secret import Secret

    if secret is None:
        lit = set(options.lit_letters(letters)) or None
        referee = options.chosen_referee(category, wordlist)
        turn, verdict_on = (
            category_use(find_games()).rehearse(referee, ""),
            partial(_as_an_answer, referee, lit),
        )
    else:
        options.check_secret(secret, category, wordlist, letters)
        turn = secret_use(find_games()).rehearse(secret, "")
        verdict_on = partial(_as_a_guess, Secret(secret), secret)
    offer, meanings = turn.offer, open_meanings(fetch=False)
    for said in _lines():
        _, (decision,) = hear(Memory(), Utterance(Heard(said, 0, 0), typed=True), offer, meanings)
        verdict, answer, reason = (
            verdict_on(said) if isinstance(decision, Answer) else ("unknown", None, decision.reason)
        )
        if isinstance(decision, Obey):
            reason = f'it asks for "{decision.command.phrase}"'
        row = {"said": said, "verdict": verdict, "answer": answer, "reason": reason}
        text = f"{said}: {verdict.replace('_', ' ')}" + f" ({answer})" * bool(answer)
        options.show(json.dumps(row) if as_json else f"{text}, {reason}")


def _lines() -> Iterator[str]:
    read = partial(sys.stdin.buffer.readline, _LONGEST_LINE + 1)
    for number, line in enumerate(iter(read, b""), 1):
        if len(line) > _LONGEST_LINE:
            raise Trouble(f"Line {number} is longer than {_LONGEST_LINE} bytes, the limit.")
        yield line.decode("utf-8-sig", "replace").strip()


def _as_an_answer(referee: "Referee", lit: set[str] | None, said: str) -> _Verdict:
    from loudlib._hearing.engine import Heard

    calls = referee.judge(Heard(said, 0, 0), typed=True)
    fitting = [call for call in calls if call.answer and not call.doubtful]
    if good := [call for call in fitting if lit is None or call.letter in lit]:
        return "accepted", good[0].answer, good[0].reason
    if fitting:
        return "wrong_letter", fitting[0].answer, f"{fitting[0].letter} is not lit"
    return "unknown", None, calls[0].reason


def _as_a_guess(secret: "Secret", word: str, said: str) -> _Verdict:
    ruling = secret.judge(said)
    return ruling.verdict, None if ruling.verdict == "unknown" else word, ruling.reason


def categories(as_json: options.Json = False) -> None:
    """List the categories, yours included."""
    from loudlib._games import find_games
    from loudlib._lists.library import Library
    from loudlib._party.game import category_use

    library, rate = Library(), category_use(find_games()).rate
    assert rate
    headers = library.headers
    for problem in library.problems:
        options.tell(problem)
    for name, header in sorted(headers.items()):
        answers, difficulty = rate(library, name)
        row = {"id": name, "title": header.title, "answers": answers}
        row |= {"difficulty": difficulty, "kids": header.kids}
        size = f"{answers:5} answers, difficulty {difficulty:.2f}"
        options.show(json.dumps(row) if as_json else f"{name:36} {header.title:40} {size}")
