"""`loudlib models`: list, fetch and remove speech models."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from loudlib._system.trouble import Trouble

# The rest is imported inside each command, so that `loudlib --help` stays quick.

app = typer.Typer(help="List, fetch and remove speech models.")

_Json = Annotated[bool, typer.Option("--json", help="One JSON object a line.")]
_NAME = "A name from `loudlib models`, or vosk, whisper or meaning for the usual one of that kind."


@app.callback(invoke_without_command=True)
def _bare(context: typer.Context, as_json: _Json = False) -> None:
    if context.invoked_subcommand is None:
        list_models(as_json)


@app.command("list")
def list_models(as_json: _Json = False) -> None:
    """Show the models that the game knows or has found, and where they are."""
    rows = _rows()
    width = max(len(row["name"]) for row in rows)
    for row in rows:
        place = row["folder"] or f"not here ({row['megabytes']} MB to fetch)"
        print(json.dumps(row) if as_json else f"{row['name']:{width}}  {row['engine']:7}  {place}")


@app.command()
def fetch(name: Annotated[str | None, typer.Argument(help=_NAME)] = None) -> None:
    """Download a model now, or mend a damaged copy. With no name, the one that the game prefers."""
    from loudlib._hearing.opening import open_model
    from loudlib._models import store
    from loudlib._models.catalogue import known_model
    from loudlib._models.choice import ENGINES, wanted_engine
    from loudlib._models.host import Terminal

    model = known_model(name or wanted_engine() or "vosk")
    if model.kind in ENGINES:
        open_model(model, Terminal())
    else:
        store.fetch(model, Terminal(), again=not model.is_in(model.folder))
    print(f"{model.name} is ready in {model.folder}")


@app.command()
def remove(name: Annotated[str, typer.Argument(help=_NAME)]) -> None:
    """Delete the game's own copy of a model. Folders that you put somewhere are left alone."""
    from loudlib._models import store
    from loudlib._models.catalogue import known_model, store_folder
    from loudlib._models.host import Terminal
    from loudlib._models.search import vosk_folders

    found = {folder.name: folder for folder in (*vosk_folders(), *store.own_copies())}
    folder = store_folder() / name if name in found else known_model(name).folder
    if not (folder.exists() or (name not in found and store.is_unfinished(known_model(name)))):
        theirs = found.get(folder.name)
        where = f" The one in {theirs} is yours to delete." if theirs else ""
        raise Trouble(f"The game has no copy of {folder.name}.{where}")
    store.remove(folder, Terminal())
    print(f"Removed {folder}")


def _rows() -> list[dict[str, Any]]:
    from loudlib._models import store
    from loudlib._models.catalogue import known_models
    from loudlib._models.search import vosk_folders

    def row(name: str, engine: str, folder: Path | None) -> dict[str, Any]:
        return {"name": name, "engine": engine, "folder": folder and str(folder)}

    found = vosk_folders()
    rows = []
    for model in known_models():
        elsewhere = next((each for each in found if each.name == model.name), None)
        folder = model.folder if store.has(model) else elsewhere
        facts = {"megabytes": model.megabytes, "licence": model.licence}
        rows.append(row(model.name, model.kind, folder) | facts)
        found = [each for each in found if each != folder]
    rows += [row(folder.name, "vosk", folder) for folder in found]
    return rows + [row(folder.name, "whisper", folder) for folder in store.own_copies()]
