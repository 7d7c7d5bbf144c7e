"""`loudlib voices`: list and fetch the announcer's natural voices."""

from typing import Annotated

import typer

from loudlib._cli.options import tell
from loudlib._system.trouble import Trouble


def voices(
    name: Annotated[str | None, typer.Argument(help="Fetch this voice, or mend its files.")] = None,
) -> None:
    """List the announcer's natural voices, or fetch one."""
    from loudlib._models.voices import installed, known_voices

    known = known_voices()
    if name is not None:
        if (wanted := known.get(name.strip().lower())) is None:
            raise Trouble(f"There is no voice called {name!r}. Try {', '.join(known)}.")
        tell(f"Fetching {wanted.name} ({wanted.size / 1e6:.0f} MB).")
        wanted.fetch()
    for voice in known.values():
        absent = f"not here ({voice.size / 1e6:.0f} MB to fetch)"
        print(f"{voice.name:8}  {voice.model if voice.name in installed() else absent}")
