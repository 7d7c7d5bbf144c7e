"""A Vosk model's files, and the zip that they come in."""

import re
import zipfile
from contextlib import suppress
from pathlib import Path

from loudlib._system.files import write_atomically
from loudlib._system.trouble import Trouble

_BEAMS = {"beam": 13.0, "lattice-beam": 4.0}


def lacking(folder: Path) -> list[str]:
    """The files that `folder` needs before libvosk can be asked to load it."""
    needed = ["am/final.mdl", "conf/mfcc.conf", "conf/model.conf"]
    if not is_static(folder):
        needed += ["graph/HCLr.fst", "graph/Gr.fst"]
    return [name for name in needed if not (folder / name).is_file()]


def is_static(folder: Path) -> bool:
    """The big models come with one fixed graph, and ignore a grammar."""
    return (folder / "graph/HCLG.fst").is_file()


def widen_beams(folder: Path) -> None:
    """With the published 10 and 2, a word's rivals are lost and a wrong word looks certain.

    Only for the game's own copy. One that cannot be changed still plays.
    """
    path = folder / "conf/model.conf"
    with suppress(OSError, Trouble):
        text = wide = path.read_bytes()
        for name, width in _BEAMS.items():
            wide = re.sub(rf"(?m)^--{name}=\S+".encode(), f"--{name}={width}".encode(), wide)
        if wide != text:
            write_atomically(path, wide)


def unpack(archive: Path, folder: Path) -> Path:
    """The one folder that the archive holds."""
    try:
        with zipfile.ZipFile(archive) as zipped:
            for name in zipped.namelist():
                if not (folder / name).resolve().is_relative_to(folder.resolve()):
                    raise Trouble(f"Refusing {archive.name}: {name!r} lies outside its folder.")
            zipped.extractall(folder)
    except zipfile.BadZipFile as error:
        raise Trouble(f"Cannot unpack {archive.name}: {error}.") from error
    inside = list(folder.glob("*"))
    model = inside[0] if len(inside) == 1 else folder
    if missing := lacking(model):
        raise Trouble(f"{archive.name} is not a Vosk model: it has no {missing[0]}.")
    return model
