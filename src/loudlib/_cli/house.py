"""`loudlib house-words`: the rulings that the room chose to keep."""

import json
from typing import Annotated

import typer

from loudlib._cli import options
from loudlib._system.folders import data_folder
from loudlib._system.trouble import Trouble

app = typer.Typer(help="List and forget house words.")


@app.callback(invoke_without_command=True)
def _bare(context: typer.Context, as_json: options.Json = False) -> None:
    if context.invoked_subcommand is None:
        list_words(as_json)


@app.command("list")
def list_words(as_json: options.Json = False) -> None:
    """Show every house word."""
    from loudlib._stored.store import house_words

    house, count = house_words(data_folder()), 0
    for category in house.categories():
        try:
            rulings = house.read(category)
        except Trouble as trouble:
            options.tell(str(trouble))
            continue
        count += len(rulings)
        for word, fits in rulings.items():
            row = {"category": category, "word": word, "accepted": fits}
            text = f"{category}: {word} ({'accepted' if fits else 'refused'})"
            options.show(json.dumps(row) if as_json else text)
    options.tell(f"House words in {house.folder}: {count}")


@app.command()
def forget(
    category: Annotated[str, typer.Argument(help="A category's id.")],
    word: Annotated[str | None, typer.Argument(help="With none, all of that category's.")] = None,
) -> None:
    """Forget a house word."""
    from loudlib._stored.store import house_words

    if not (count := house_words(data_folder()).forget(category, word)):
        raise Trouble(f"{category} has no house word{f' {word}' if word else 's'}.")
    options.show(f"Forgot {word or count}.")
