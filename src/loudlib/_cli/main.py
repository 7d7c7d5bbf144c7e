"""The `loudlib` command. Each subcommand imports what it needs when it runs, to keep help quick."""

import contextlib
import importlib.metadata
import io
import os
import sys
from typing import Annotated

import typer

from loudlib._cli import demo, doctor, house, judge, listen, models, play, replay, voices, wordlists
from loudlib._cli.options import tell
from loudlib._system.stopping import stop_on_signals
from loudlib._system.trouble import Trouble

_app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _command in (play.play, demo.demo, listen.listen, judge.judge, judge.categories):
    _app.command()(_command)
_app.add_typer(wordlists.app, name="wordlists")
_app.add_typer(house.app, name="house-words")
_app.add_typer(models.app, name="models")
_app.command()(voices.voices)
_app.command()(replay.replay)
_app.command()(doctor.doctor)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"loudlib {importlib.metadata.version('loudlib')}")
        raise typer.Exit


@_app.callback()
def _top(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A hands-free party game: shout words at your laptop. With no command, it plays."""


def main() -> None:
    arguments = sys.argv[1:]
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        arguments.insert(0, "play")
    _prepare_streams()
    stop_on_signals()
    try:
        _app(arguments, prog_name="loudlib")
    except Trouble as trouble:
        tell(f"loudlib: {trouble}")
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        _flush()


def _prepare_streams() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old Windows console cannot show every name


def _flush() -> None:
    """A reader that has gone, as `head` does, is no error."""
    try:
        sys.stdout.flush()
    except BrokenPipeError:
        with contextlib.suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
