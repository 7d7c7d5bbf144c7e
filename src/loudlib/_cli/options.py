"""The flags that several commands share."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from loudlib._games import game_ids
from loudlib._system.text import printable
from loudlib._system.trouble import Trouble

if TYPE_CHECKING:
    from loudlib._words.referee import Referee

PORT = 8737


def _known_game(id: str | None) -> str | None:
    if id is not None and id not in game_ids():
        raise typer.BadParameter(f"{id!r} is not one of {', '.join(game_ids())}.")
    return id


GAME = typer.Option("--game", callback=_known_game, help=f"One of {', '.join(game_ids())}.")
Engine = Annotated[
    str | None, typer.Option("--engine", help="vosk or whisper. Also LOUDLIB_ENGINE.")
]
Minutes = Annotated[int | None, typer.Option(min=15, max=90, help="Of a game night.")]
Model = Annotated[Path | None, typer.Option("--model", help="A speech model's folder.")]
Microphone = Annotated[
    str | None, typer.Option("--microphone", help="Part of a microphone's name.")
]
Microphones = Annotated[
    list[str] | None,
    typer.Option("--microphone", help="Part of a microphone's name. Again for a close one."),
]
Json = Annotated[bool, typer.Option("--json", help="One JSON object a line, and nothing else.")]
Port = Annotated[int | None, typer.Option("--port", min=0, max=65535, help="For the page.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Serve the page without opening it.")]
CategoryId = Annotated[
    str | None, typer.Option("--category", help="An id from `loudlib categories`.")
]
Wordlist = Annotated[
    list[Path] | None, typer.Option("--wordlist", help="A list file to use instead. Repeatable.")
]
Letters = Annotated[
    str | None, typer.Option("--letters", help="The lit letters, such as LSK. All, if left out.")
]


def find_microphones(names: list[str] | None) -> None:
    """Refuses a name that fits no device, and a device that is named twice."""
    from loudlib._audio.devices import find_device

    found = [find_device("microphone", name) for name in names or [""]]
    if twice := next((device for device in found if found.count(device) > 1), None):
        raise Trouble(f'--microphone names "{twice}" twice. Give more of each name.')


def tell(line: str) -> None:
    print(printable(line), file=sys.stderr, flush=True)


def show(line: str) -> None:
    """Names and words come from files and the room, so none may steer the terminal."""
    print(printable(line), flush=True)


def lit_letters(letters: str | None) -> str:
    """In capitals, or none if all are lit."""
    lit = (letters or "").upper().replace(",", "").replace(" ", "")
    if letters is not None and not lit.isalpha():
        raise Trouble(f'--letters takes letters, such as LSK, not "{letters}".')
    return lit


def check_secret(secret: str, *for_a_category: object) -> None:
    from loudlib._words.spelling import words

    if any(for_a_category):
        raise typer.BadParameter("--secret cannot go with --category, --wordlist or --letters.")
    if not words(secret):
        raise Trouble(f'--secret takes a word, not "{secret}".')


def chosen_referee(category: str | None, wordlist: list[Path] | None) -> "Referee":
    """As a turn on those lists together would have, house words included."""
    from loudlib._lists.house import ruled
    from loudlib._lists.library import Library
    from loudlib._lists.reader import playable, read
    from loudlib._stored.store import house_words
    from loudlib._system.folders import data_folder
    from loudlib._words.decency import is_barred
    from loudlib._words.merging import merged
    from loudlib._words.referee import Referee

    library = Library()
    if wordlist:
        # Each is read first to refuse a bad file, where the library would only note it.
        ids = [library.add(path, playable(read(path))) for path in wordlist]
    elif category:
        ids = [category]
    else:
        raise Trouble("Name a list with --category ID or --wordlist FILE.")
    lists = [library.get(id) for id in ids]
    for doubt in library.doubts:
        tell(doubt)
    rulings: dict[str, bool] = {}
    for each in lists:
        try:
            rulings |= house_words(data_folder()).read(each.id)
        except Trouble as trouble:
            tell(str(trouble))
    listed = lists[0]
    if len(lists) > 1:
        title = " and ".join(each.title for each in lists)
        answers = merged(answer for each in lists for answer in each.answers)
        listed = replace(listed, title=title, answers=answers)
    rulings = {word: fits for word, fits in rulings.items() if not is_barred(word, kids=False)}
    return Referee(ruled(listed, rulings), honour=not listed.answers)
