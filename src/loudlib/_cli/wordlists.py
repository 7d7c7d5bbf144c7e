"""`loudlib wordlists`: see what the game makes of a list."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from loudlib._cli import options
from loudlib._system.trouble import Trouble

if TYPE_CHECKING:
    from loudlib._hearing.engine import Engine
    from loudlib._lists.library import Library
    from loudlib._lists.reader import Reading

# The rest is imported inside each function, so that `loudlib --help` stays quick.

app = typer.Typer(help="Check word lists.", no_args_is_help=True)

_SHOWN = 12  # of any one kind of finding; --json has them all
_READINGS = 6  # a terminal has room for more than the page


@dataclass
class _Rival:
    description: str
    read: list[str]


@dataclass
class _Report:
    file: str
    id: str = ""
    title: str = ""
    error: str = ""
    answers: int = 0
    everyday: int = 0
    read: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    duplicates: list[str] = field(default_factory=list)
    clashes: list[str] = field(default_factory=list)
    stuck: list[str] = field(default_factory=list)
    thin: list[str] = field(default_factory=list)
    off_track: list[str] = field(default_factory=list)
    cannot_hear: list[str] | None = None  # None if no model was asked
    doubts: list[str] = field(default_factory=list)  # those of the notes that need a look
    fit: bool = False
    readings: list[_Rival] = field(default_factory=list)  # if a doubt leaves more than one
    reading: int = 1  # which of them the rest describes
    playable: bool = False  # as the file is, without picking a reading
    kept: str = ""  # where the clean list went


@app.callback()
def _group() -> None:
    """Keeps `check` a subcommand even when it is the only one."""


@app.command()
def check(
    files: Annotated[
        list[Path] | None,
        typer.Argument(help="Files, or ids from the deck. With none, your own lists."),
    ] = None,
    clue: Annotated[bool, typer.Option("--clue", help="They are for Shout the Clue.")] = False,
    whole_deck: Annotated[bool, typer.Option("--deck", help="Check the deck as well.")] = False,
    hearing: Annotated[
        bool, typer.Option("--hearing", help="Ask the speech model what it cannot hear.")
    ] = False,
    engine: Annotated[str | None, typer.Option(help="Ask this engine: vosk or whisper.")] = None,
    model: Annotated[Path | None, typer.Option(help="Ask the model in this folder.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a list.")] = False,
    reading: Annotated[
        int | None, typer.Option(min=1, help="Take this one of a file's numbered readings.")
    ] = None,
    keep: Annotated[
        bool, typer.Option("--keep", help="Keep what was read as a clean list of your own.")
    ] = False,
) -> None:
    """Say what was read from a list, and whether it is fit to play."""
    from loudlib._lists.library import Library, deck_folder, files_in, own_folder
    from loudlib._system.folders import shipped

    if (reading or keep) and not (files and len(files) == 1 and not files[0].is_dir()):
        raise typer.BadParameter("--reading and --keep take one file.")
    hearing = hearing or engine is not None or model is not None
    # The deck takes seconds to read, which only a person asking after their own lists would mind.
    whole_deck = whole_deck or (not (files or clue) and (as_json or hearing))
    deck = files_in(deck_folder()) if whole_deck else []
    if files:
        paths = [path for file in files for path in _lists_at(file)]
    else:
        paths = [shipped("wordlists") / "clue" / "words.txt"] if clue else files_in(own_folder())
    listener = _installed_engine(engine, model) if hearing else None
    shipped_only, library = Library(dropped_in=False), Library()
    reports = [_report(path, shipped_only, listener, False) for path in deck]
    reports += [_report(path, library, listener, clue, reading, keep) for path in paths]
    if as_json:
        options.show("\n".join(json.dumps(asdict(report)) for report in reports))
    else:
        lines = _summary(reports[: len(deck)]) if deck else []
        lines += [line for report in reports[len(deck) :] for line in _described(report)]
        if not (files or clue):
            lines.append(f"Your own lists go in {own_folder()}")
        options.show("\n".join(lines))
    if any(report.error for report in reports):
        raise typer.Exit(1)


def _lists_at(file: Path) -> list[Path]:
    from loudlib._lists.library import deck_folder, files_in

    if file.is_dir():
        return files_in(file)
    in_deck = deck_folder() / f"{file.name}.txt"
    return [in_deck if str(file) == file.name and not file.exists() and in_deck.exists() else file]


def _installed_engine(name: str | None, model: Path | None) -> "Engine | None":
    from loudlib._cli.first_engine import installed_engine
    from loudlib._models.choice import wanted_engine

    wanted_engine(name)  # A wrong name is refused, where a missing model is only noted.
    try:
        return installed_engine(name, model)
    except Trouble as trouble:
        if model:
            raise
        options.tell(f"Hearing was not checked: {trouble}")
        return None


def _report(
    path: Path,
    library: "Library",
    listener: "Engine | None",
    clue: bool,
    number: int | None = None,
    keep: bool = False,
) -> _Report:
    from loudlib._games import find_games
    from loudlib._lists.reader import readings
    from loudlib._party.game import category_use, secret_use

    try:
        rivals = readings(path, most=_READINGS)
        if number and number > len(rivals):
            raise Trouble(f"{path}: there is no reading {number}; the last is {len(rivals)}")
        reading = rivals[(number or 1) - 1]
        own = reading.category
        category = library.with_includes(path, own)
        if keep and reading.doubts and not number:
            raise Trouble(f"{path}, {reading.doubts[0]}; say which to keep, as in --reading 1")
        kept = _keep(path, reading) if keep else ""
    except Trouble as trouble:
        return _Report(str(path), error=str(trouble))
    missing = [
        f'there is no list "{name}" to include'
        for name in own.includes
        if name not in library.categories
    ]
    found = (secret_use if clue else category_use)(find_games()).check(own, category)
    report = _Report(
        str(path),
        category.id,
        category.title,
        answers=len(category.answers),
        everyday=sum(answer.everyday for answer in category.answers),
        read=_names(reading),
        notes=[*reading.notes, *missing, *found.doubts],
        doubts=[*(() if number else reading.doubts), *missing, *found.doubts],
        duplicates=duplicates(reading),
        clashes=found.clashes,
        stuck=found.stuck,
        thin=found.thin,
        off_track=found.off_track,
        readings=[_Rival(each.description, _names(each)) for each in rivals if rivals[1:]],
        reading=number or 1,
        playable=not rivals[0].unsettled,
        kept=kept,
    )
    if listener:
        report.cannot_hear = listener.cannot_hear(f for each in own.answers for f in each.forms)
    faults = (report.stuck, report.clashes, report.cannot_hear, report.doubts)
    report.fit = bool(report.answers) and not any(faults)
    return report


def _names(reading: "Reading") -> list[str]:
    return [" = ".join(answer.forms) for answer in reading.category.answers]


def _keep(path: Path, reading: "Reading") -> str:
    """A list that is in the player's folder already is replaced, and its old file put away."""
    from loudlib._lists.library import Library, own_folder
    from loudlib._stored.shelf import Shelf
    from loudlib._stored.writes import Writes

    library, writes = Library(), Writes()
    shelved = path.parent.resolve() == own_folder().resolve()
    id = Shelf(library, writes).keep(reading, replacing=reading.category.id if shelved else "")
    if writes.cause:
        raise Trouble(f"The list was not kept: {writes.cause} ({own_folder()}).")
    return str(library.path(id))


def _described(report: _Report) -> list[str]:
    if report.error:
        return [report.error]
    size = f"{report.answers:,} answer{'s' * (report.answers != 1)}"
    size += f", {report.everyday:,} everyday" if report.everyday else ""
    size += "" if report.answers or report.doubts else ", so it is played under honour rules"
    lines = [f'{report.file}: "{report.title}" ({report.id}), {size}']
    for label, items in (
        ("Read", report.read),
        ("The chain gets stuck at", report.stuck),
        ("Fewer than three everyday answers at", report.thin),
        ("Never lit, as the track lacks the letter", report.off_track),
        ("The engine cannot hear", report.cannot_hear),
    ):
        if items:
            lines.append(f"  {label}: {', '.join(_some(items))}")
    notes = [note for note in report.notes if note not in report.doubts]
    doubts = [f"Look at this: {doubt}" for doubt in report.doubts]
    for items in (notes, report.duplicates, report.clashes, doubts):
        lines += [f"  {item}" for item in _some(items)]
    if report.doubts and not report.kept and (report.readings or not report.playable):
        for number, rival in enumerate(report.readings, 1):
            shown = ", ".join(rival.read[:_SHOWN]) + ", ..." * (len(rival.read) > _SHOWN)
            lines.append(f"  Reading {number}. {rival.description} ({len(rival.read):,}): {shown}")
        state = "Reading 1 is played" if report.playable else "It is not played"
        lines.append(f"  {state} until you settle this with --reading NUMBER --keep.")
    if report.kept:
        lines.append(f"  Kept as {report.kept}")
    if report.fit:
        lines.append("  Fit to play.")
    return lines


def _summary(deck: list[_Report]) -> list[str]:
    """The shipped lists in a few lines, and in full only those with a fault."""
    lines = [f"The deck: {len(deck)} categories, {sum(len(r.read) for r in deck):,} answers"]
    if unheard := sum(len(report.cannot_hear or ()) for report in deck):
        lines.append(f"  The engine cannot hear {unheard:,} names; give an id to see which.")
    faulty = (r for r in deck if r.error or r.stuck or r.duplicates or r.clashes)
    return lines + [line for report in faulty for line in _described(report)]


def _some(items: list[str]) -> list[str]:
    if len(items) <= 2 * _SHOWN:
        return items
    return [*items[:_SHOWN], f"and {len(items) - _SHOWN:,} more"]


def duplicates(reading: "Reading") -> list[str]:
    """Names that the file gives twice, if only as a plural or spaced differently."""
    from loudlib._words.plurals import key

    first: dict[str, int] = {}
    found, unit = [], reading.unit
    for index, item in enumerate(reading.listed):
        for form in item.forms:
            if (earlier := first.setdefault(key(form), index)) != index:
                where = reading.listed[earlier].line
                found.append(f'{unit} {item.line}: "{form}" is already on {unit} {where}')
    return found
